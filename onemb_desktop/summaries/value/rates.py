"""A rate in words, and the table of the rates that domains and subsets use."""

from collections.abc import Mapping, Sequence

from onemb_desktop.analysis.value.hours_times_wage import is_believable, price
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rate_scopes import RateScope, ScopeRate
from onemb_desktop.domain.value.rates import BLS, STARTER_SOURCE, STATISTICS
from onemb_desktop.summaries.parts.numerals import count, money, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table, Tone
from onemb_desktop.summaries.value.cells import money_cell

_LONGEST_SHORT_SOURCE = 28
_MOST_WAGE_PLACES = 6


def _statistic_name(rate: Rate) -> str:
    return tr(STATISTICS[rate.statistic]) if rate.statistic else ""


def _short_source(rate: Rate) -> str:
    """Say in a few words where a rate comes from, as in BLS 2024 mean."""
    if rate.source == STARTER_SOURCE:
        return tr("starter rate")
    source = "BLS" if rate.source == BLS else rate.source.partition(", ")[0]
    if len(source) > _LONGEST_SHORT_SOURCE:
        source = source[: _LONGEST_SHORT_SOURCE - 1] + "…"
    year = str(rate.year) if rate.year and str(rate.year) not in source else ""
    return " ".join(filter(None, (source, year, _statistic_name(rate))))


def _wage_per_hour(rate: Rate, settings: Settings) -> str:
    """Write the wage with the arithmetic that makes it hourly."""
    own_places = -int(rate.wage.normalize().as_tuple().exponent)
    wage = money(rate.wage, rate.currency, places=min(max(2, own_places), _MOST_WAGE_PLACES))
    if rate.per is Period.MONTH:
        return tr("{wage} a month × 12 ÷ {hours}", wage=wage, hours=plain(settings.hours_per_year))
    if rate.per is Period.YEAR:
        return tr("{wage} a year ÷ {hours}", wage=wage, hours=plain(settings.hours_per_year))
    return wage


def rate_arithmetic(rate: Rate, settings: Settings) -> str:
    """Say how the hourly rate comes about, as in BLS 2024 mean $87.86 × 1.3."""
    text = f"{_short_source(rate)} {_wage_per_hour(rate, settings)}".strip()
    if rate.benefits_included:
        return tr("{rate}, benefits included", rate=text)
    return f"{text} × {plain(settings.benefits_factor)}"


def rate_source(rate: Rate) -> str:
    """Say in full where a rate comes from, as in Lawyers (23-1011), U.S., 2024, BLS OEWS, mean."""
    occupation = f"{rate.occupation} ({rate.code})" if rate.code else rate.occupation
    year = None if str(rate.year) in rate.source else rate.year
    parts = occupation, rate.industry, rate.region, year, rate.source
    if not any(parts):
        return tr("Not stated")
    return ", ".join(str(part) for part in (*parts, _statistic_name(rate)) if part)


def _price_of_an_hour(rate: Rate, settings: Settings) -> str:
    return money(price(rate, settings), rate.currency, always_cents=True)


def doubt_about_rate(rate: Rate, settings: Settings) -> str:
    """Question a rate that is hard to believe. Empty for any other."""
    if is_believable(rate, settings):
        return ""
    return tr(
        "{amount} an hour is hard to believe. Is the wage for an hour, a month or a year?",
        amount=_price_of_an_hour(rate, settings),
    )


def rate_with_arithmetic(rate: Rate, settings: Settings) -> str:
    amount = _price_of_an_hour(rate, settings)
    return tr("{rate} an hour ({arithmetic})", rate=amount, arithmetic=rate_arithmetic(rate, settings))


def rate_with_source(rate: Rate, settings: Settings) -> str:
    return tr("{rate}. Source: {source}.", rate=rate_with_arithmetic(rate, settings), source=rate_source(rate))


def scope_name(scope: RateScope) -> str:
    domain = scope.domain or tr("No domain")
    return f"{domain} · {scope.subset}" if scope.subset else domain


def which_rate_outranks() -> str:
    return tr("A subset's rate outranks its domain's, and a task's own outranks both.")


def scope_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Domain"), which_rate_outranks()),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Own rate"), tr("These tasks keep a rate of their own, whatever is chosen here."), numeric=True),
        Column(tr("No rate"), tr("These tasks have no rate, so their hours give no value."), numeric=True),
        Column(tr("An hour"), tr("With benefits."), numeric=True),
        Column(tr("Occupation")),
        Column(tr("Arithmetic")),
    )


def scope_row(scope_rate: ScopeRate, settings: Settings) -> tuple[Cell, ...]:
    without_rate = scope_rate.without_rate
    return (
        Cell(scope_name(scope_rate.scope)),
        count(scope_rate.tasks),
        count(scope_rate.with_own_rate) if scope_rate.with_own_rate else Cell(""),
        Cell(f"{without_rate:,}" if without_rate else "", tone=Tone.BAD, order=without_rate),
        *_rate_cells(scope_rate, settings),
    )


def _rate_cells(scope_rate: ScopeRate, settings: Settings) -> tuple[Cell, Cell, Cell]:
    """Make the cells for the price of an hour, the occupation and the arithmetic."""
    rate = scope_rate.rate
    if rate is None:
        return DASH, Cell(_why_no_rate(scope_rate), tone=Tone.MUTED), Cell("")
    if scope_rate.inherited:
        tone = Tone.MUTED
        occupation = tr("As its domain")
    else:
        tone = Tone.PLAIN
        occupation = ", ".join(filter(None, (rate.occupation, rate.industry, rate.region)))
    return (
        money_cell(price(rate, settings), rate.currency, tone=tone),
        Cell(occupation, tone=tone),
        Cell(rate_arithmetic(rate, settings), tone=Tone.MUTED),
    )


def _why_no_rate(scope_rate: ScopeRate) -> str:
    if scope_rate.without_rate:
        return tr("Not chosen")
    if scope_rate.with_own_rate == scope_rate.tasks:
        return tr("Set per task")
    return tr("Set per subset")


def scopes_table(scope_rates: Sequence[ScopeRate], settings: Settings) -> Table:
    rows = tuple(scope_row(scope_rate, settings) for scope_rate in scope_rates)
    return Table(tr("Rates in use"), scope_columns(), rows, empty=tr("There are no tasks yet."))


def describe_coverage(scope_rates: Sequence[ScopeRate]) -> str:
    """Say how many tasks have no rate."""
    domains = [scope_rate for scope_rate in scope_rates if not scope_rate.scope.subset]
    tasks = sum(domain.tasks for domain in domains)
    lacking = sum(domain.without_rate for domain in domains)
    if not tasks:
        return tr("There are no tasks yet.")
    if not lacking:
        return tr("Every task has a rate.")
    if lacking == tasks:
        return tr("No task has a rate yet.")
    return trn("{n} task of {all:,} has no rate yet.", "{n} tasks of {all:,} have no rate yet.", lacking, all=tasks)


def scope_rate_lines(rates: Mapping[RateScope, Rate], settings: Settings) -> list[str]:
    return [
        tr("{scope}: {rate} an hour", scope=scope_name(scope), rate=_price_of_an_hour(rate, settings))
        for scope, rate in rates.items()
    ]
