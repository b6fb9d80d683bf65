"""Rates, in words."""

from collections.abc import Sequence

from onemb_desktop.analysis.value.pricing import is_believable, price
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rates import BLS, STARTER, STATISTICS, Found, RateScope, ScopeRate, Wage
from onemb_desktop.summaries.parts.numerals import count, money, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone

_SHORT_SOURCE = 28


def _origin(rate: Rate) -> str:
    if rate.source == STARTER:
        return tr("starter rate")
    source = "BLS" if rate.source == BLS else rate.source.partition(", ")[0]
    source = source if len(source) <= _SHORT_SOURCE else source[: _SHORT_SOURCE - 1] + "…"
    year = str(rate.year) if rate.year and str(rate.year) not in source else ""
    return " ".join(filter(None, (source, year, rate.statistic and tr(STATISTICS[rate.statistic]))))


def rate_arithmetic(rate: Rate, settings: Settings) -> str:
    """How the hourly rate comes about: BLS 2024 mean $87.86 × 1.3."""
    places = max(2, -int(rate.wage.normalize().as_tuple().exponent))
    wage, hours = money(rate.wage, rate.currency, places=min(places, 6)), plain(settings.hours_per_year)
    amount = {
        Period.HOUR: wage,
        Period.MONTH: tr("{wage} a month × 12 ÷ {hours}", wage=wage, hours=hours),
        Period.YEAR: tr("{wage} a year ÷ {hours}", wage=wage, hours=hours),
    }[rate.per]
    text = f"{_origin(rate)} {amount}".strip()
    if rate.benefits_included:
        return tr("{rate}, benefits included", rate=text)
    return f"{text} × {plain(settings.benefits_factor)}"


def rate_source(rate: Rate) -> str:
    occupation = f"{rate.occupation} ({rate.code})" if rate.code else rate.occupation
    year = None if str(rate.year) in rate.source else rate.year
    parts = occupation, rate.industry, rate.region, year, rate.source
    if not any(parts):
        return tr("Not stated")
    return ", ".join(map(str, filter(None, (*parts, rate.statistic and tr(STATISTICS[rate.statistic])))))


def hourly(rate: Rate, settings: Settings) -> str:
    return money(price(rate, settings), rate.currency, always_cents=True)


def doubt_about(rate: Rate, settings: Settings) -> str:
    question = tr(
        "{amount} an hour is hard to believe. Is the wage for an hour, a month or a year?",
        amount=hourly(rate, settings),
    )
    return "" if is_believable(rate, settings) else question


def rate_in_full(rate: Rate, settings: Settings) -> str:
    return tr("{rate} an hour ({arithmetic})", rate=hourly(rate, settings), arithmetic=rate_arithmetic(rate, settings))


def rate_with_source(rate: Rate, settings: Settings) -> str:
    return tr("{rate}. Source: {source}.", rate=rate_in_full(rate, settings), source=rate_source(rate))


def scope_name(scope: RateScope) -> str:
    domain = scope.domain or tr("No domain")
    return f"{domain} · {scope.subset}" if scope.subset else domain


def scope_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Domain"), tr("A subset's rate outranks its domain's, and a task's own outranks both.")),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Own rate"), tr("These tasks keep a rate of their own, whatever is chosen here."), True),
        Column(tr("No rate"), tr("These tasks have no rate, so their hours give no value."), True),
        Column(tr("An hour"), tr("With benefits."), numeric=True),
        Column(tr("Occupation")),
        Column(tr("Arithmetic")),
    )


def scope_row(row: ScopeRate, settings: Settings) -> tuple[Cell, ...]:
    named = (
        Cell(scope_name(row.scope)),
        count(row.tasks),
        count(row.overridden) if row.overridden else Cell(""),
        Cell(f"{row.lacking:,}" if row.lacking else "", tone=Tone.BAD, order=row.lacking),
    )
    if row.rate is None:
        why = (
            tr("Not chosen")
            if row.lacking
            else tr("Set per task")
            if row.overridden == row.tasks
            else tr("Set per subset")
        )
        return (*named, Cell("–", tone=Tone.MUTED), Cell(why, tone=Tone.MUTED), Cell(""))
    tone = Tone.MUTED if row.inherited else Tone.PLAIN
    occupation = ", ".join(filter(None, (row.rate.occupation, row.rate.industry, row.rate.region)))
    return (
        *named,
        Cell(hourly(row.rate, settings), tone=tone, order=float(price(row.rate, settings))),
        Cell(tr("As its domain") if row.inherited else occupation, tone=tone),
        Cell(rate_arithmetic(row.rate, settings), tone=Tone.MUTED),
    )


def scopes(rows: Sequence[ScopeRate], settings: Settings) -> Table:
    cells = tuple(scope_row(row, settings) for row in rows)
    return Table(tr("Rates in use"), scope_columns(), cells, tr("There are no tasks yet."))


def coverage(rows: Sequence[ScopeRate]) -> str:
    domains = [row for row in rows if not row.scope.subset]
    tasks, lacking = sum(row.tasks for row in domains), sum(row.lacking for row in domains)
    if not tasks:
        return tr("There are no tasks yet.")
    if not lacking:
        return tr("Every task has a rate.")
    if lacking == tasks:
        return tr("No task has a rate yet.")
    return trn("{n} task of {all:,} has no rate yet.", "{n} tasks of {all:,} have no rate yet.", lacking, all=tasks)


def starter_lines(plan: Sequence[tuple[RateScope, Rate]], settings: Settings) -> list[str]:
    return [tr("{scope}: {rate} an hour", scope=scope_name(scope), rate=hourly(rate, settings)) for scope, rate in plan]


def periods() -> dict[Period, str]:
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


def wage_row(wage: Wage, settings: Settings) -> tuple[Cell, ...]:
    rate = wage.rate()
    about = " · ".join(filter(None, (tr("group") if wage.group else "", wage.industry)))
    order = float(price(rate, settings))
    return (
        Cell(f"{wage.occupation} · {about}" if about else wage.occupation),
        Cell(wage.code, tone=Tone.MUTED),
        Cell(wage.region),
        Cell(str(wage.year or "")),
        Cell(money(rate.wage, wage.currency, always_cents=wage.per is Period.HOUR), periods()[wage.per], order=order),
        Cell(tr("included") if wage.benefits_included else f"× {plain(settings.benefits_factor)}", tone=Tone.MUTED),
        Cell(hourly(rate, settings), order=order),
        Cell(tr("Starter: {source}", source=wage.source) if wage.starter else wage.source, tone=Tone.MUTED),
    )


def library(found: Found, settings: Settings) -> Table:
    rows = tuple((Cell(str(wage.id), order=wage.id), *wage_row(wage, settings)) for wage in found.wages)
    return Table(tr("Rate library"), (Column(tr("No."), numeric=True), *wage_columns()), rows, how_many(found))


def how_many(found: Found) -> str:
    if not found.total:
        return tr("No rate matches. Try part of a title, or import a wage table.")
    if found.total > len(found.wages):
        return tr("The first {n:,} of {all:,} rates. Search to narrow them.", n=len(found.wages), all=found.total)
    return trn("{n} rate", "{n} rates", found.total)


def figure_options(wage: Wage) -> list[tuple[str, str]]:
    """Each figure in words, with its statistic."""
    return [
        (f"{tr(STATISTICS[name]).capitalize()}: {money(amount, wage.currency)} {periods()[wage.per]}", name)
        for name, amount in wage.figures
    ]


def top_code_note(wage: Wage) -> str:
    if not wage.top_coded:
        return ""
    names = tr(", ").join(tr(STATISTICS[name]) for name in STATISTICS if name in wage.top_coded)
    return tr("Not known, being at or above the highest wage that the source publishes: {names}.", names=names)
