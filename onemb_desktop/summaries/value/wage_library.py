"""The entries of the rate library, in words and tables."""

from onemb_desktop.analysis.value.hours_times_wage import price
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import STATISTICS, Wage, WageMatches
from onemb_desktop.summaries.parts.numerals import money, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.value.cells import money_cell


def period_names() -> dict[Period, str]:
    return {Period.HOUR: tr("an hour"), Period.MONTH: tr("a month"), Period.YEAR: tr("a year")}


def wage_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Occupation")),
        Column(tr("Code")),
        Column(tr("Region")),
        Column(tr("Year")),
        Column(tr("Wage"), tr("The source's mean, or else the first figure that it gives."), numeric=True),
        Column(tr("Benefits"), tr("Benefits are added only where the source gives wages alone.")),
        Column(tr("An hour"), tr("With benefits."), numeric=True),
        Column(tr("Source")),
    )


def _occupation_in_full(wage: Wage) -> str:
    parts = [wage.occupation]
    if wage.group:
        parts.append(tr("group"))
    if wage.industry:
        parts.append(wage.industry)
    return " · ".join(parts)


def wage_row(wage: Wage, settings: Settings) -> tuple[Cell, ...]:
    rate = wage.rate()
    hourly_rate = price(rate, settings)
    amount = money(rate.wage, wage.currency, always_cents=wage.per is Period.HOUR)
    benefits = tr("included") if wage.benefits_included else f"× {plain(settings.benefits_factor)}"
    source = tr("Starter: {source}", source=wage.source) if wage.starter else wage.source
    return (
        Cell(_occupation_in_full(wage)),
        Cell(wage.code, tone=Tone.MUTED),
        Cell(wage.region),
        Cell(str(wage.year or "")),
        Cell(amount, period_names()[wage.per], order=float(hourly_rate)),
        Cell(benefits, tone=Tone.MUTED),
        money_cell(hourly_rate, rate.currency),
        Cell(source, tone=Tone.MUTED),
    )


def library_table(matches: WageMatches, settings: Settings) -> Table:
    """List entries with their numbers in the library."""
    columns = (Column(tr("No."), numeric=True), *wage_columns())
    rows = tuple((Cell(str(wage.id), order=wage.id), *wage_row(wage, settings)) for wage in matches.wages)
    return Table(tr("Rate library"), columns, rows, empty=describe_match_count(matches))


def describe_match_count(matches: WageMatches) -> str:
    listed = len(matches.wages)
    if not matches.total:
        return tr("No rate matches. Try part of a title, or import a wage table.")
    if matches.total > listed:
        return tr("The first {n:,} of {all:,} rates. Search to narrow them.", n=listed, all=matches.total)
    return trn("{n} rate", "{n} rates", matches.total)


def figure_options(wage: Wage) -> list[tuple[str, str]]:
    """List an entry's figures to choose from: each in words, with its statistic."""
    period = period_names()[wage.per]
    return [
        (f"{tr(STATISTICS[statistic]).capitalize()}: {money(amount, wage.currency)} {period}", statistic)
        for statistic, amount in wage.figures
    ]


def top_code_note(wage: Wage) -> str:
    """Name the figures that are too high for the source to publish. Empty if there are none."""
    if not wage.top_coded:
        return ""
    names = tr(", ").join(tr(name) for statistic, name in STATISTICS.items() if statistic in wage.top_coded)
    return tr("Not known, being at or above the highest wage that the source publishes: {names}.", names=names)
