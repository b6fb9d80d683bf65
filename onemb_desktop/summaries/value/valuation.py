"""The valuation's totals, and the rates behind them, in words and tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.analysis.value.task_values import Range, TaskValue, Total
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import ValueBasis
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.numerals import amounts, count, money, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.value import earnings, task_values
from onemb_desktop.summaries.value.cells import money_cell
from onemb_desktop.summaries.value.projection import projection_headline
from onemb_desktop.summaries.value.rates import doubt_about_rate, rate_arithmetic, rate_source
from onemb_desktop.summaries.value.sources import source_notes, sources_table

_MOST_DOUBTED_RATES = 3
_MOST_DOMAINS_NAMED = 3


def valuation_blocks(valuation: Valuation) -> Iterator[Headline | Table | Chart]:
    """Yield all that follows the headline."""
    if valuation.projection:
        yield projection_headline(valuation.projection)
    yield from totals(valuation)
    yield from earnings.blocks(valuation)
    if rates_used := rates(valuation):
        yield rates_used
    if each_task := task_values.table(valuation):
        yield each_task


def headline(valuation: Valuation) -> Headline:
    """Say what the tasks are worth, what the totals leave out, and what they rest on."""
    counted = sum(task.is_in_totals for task in valuation.tasks)
    if not counted and any(task.value is not None for task in valuation.tasks):
        return Headline(tr("Every task that has a value is excluded."))
    if not counted:
        return Headline(
            tr("No task has a value yet."), tr("A task needs an expert's hours and a rate, or a value given directly.")
        )
    finding = trn(
        "{n} task is worth {total}.", "{n} tasks are worth {total}.", counted, total=amounts(valuation.totals)
    )
    figures = []
    if conversion := _describe_conversion(valuation):
        figures.append(conversion)
    if valuation.unvalued:
        figures.append(trn("{n} task has no value yet.", "{n} tasks have no value yet.", valuation.unvalued))
    if valuation.excluded:
        figures.append(trn("{n} task is excluded.", "{n} tasks are excluded.", valuation.excluded))
    figures += source_notes(valuation)
    return Headline(finding, " ".join(figures), _describe_basis(valuation), wage_cautions(valuation))


def _valued_by_hours(valuation: Valuation) -> list[TaskValue]:
    """List the tasks in the totals whose value comes from hours and a rate."""
    return [task for task in valuation.tasks if task.is_in_totals and task.basis is ValueBasis.ESTIMATE]


def what_value_means() -> str:
    return tr("This is the cost of the experts' labour, not savings or revenue.")


def _describe_basis(valuation: Valuation) -> str:
    sentences = [what_value_means()]
    if len(valuation.totals) > 1 and not valuation.converted:
        sentences.append(tr("Currencies are never added."))
    tasks = _valued_by_hours(valuation)
    far_apart = sum(task.far_apart for task in tasks)
    on_one_estimate = sum(task.expert_count == 1 for task in tasks)
    for weakness, task_count in (
        (tr("Tasks whose estimates are far apart"), far_apart),
        (tr("Tasks that rest on one estimate"), on_one_estimate),
    ):
        if task_count:
            sentences.append(tr("{what}: {n:,}.", what=weakness, n=task_count))
    sentences.append(explain_benefits(valuation))
    return " ".join(sentences).strip()


def explain_benefits(valuation: Valuation) -> str:
    """Say what the benefits factor is for. Empty where no total uses it."""
    settings = valuation.settings
    adds_benefits = any(task.rate and not task.rate.benefits_included for task in _valued_by_hours(valuation))
    if not adds_benefits or settings.benefits_factor == 1:
        return ""
    return tr(
        "Wages are multiplied by {factor}, the benefits factor, for what an employer pays beyond them, such as"
        " insurance, pensions and payroll taxes.",
        factor=plain(settings.benefits_factor),
    )


def wage_cautions(valuation: Valuation) -> tuple[str, ...]:
    mixed = [
        tr("The {currency} total mixes wage sources or years, or hours with given values.", currency=currency)
        for currency in valuation.mixed_sources
    ]
    rates_used = {task.rate for task in _valued_by_hours(valuation) if task.rate}
    doubts = {doubt_about_rate(rate, valuation.settings) for rate in rates_used} - {""}
    return *mixed, *sorted(doubts)[:_MOST_DOUBTED_RATES]


def _describe_conversion(valuation: Valuation) -> str:
    """Give the converted total with its rates, or say which rate is missing. Empty if there is nothing to convert."""
    exchange = valuation.exchange
    if not exchange:
        return ""
    other_currencies = valuation.totals.keys() - {exchange.currency}
    if not other_currencies:
        return ""
    if not valuation.converted:
        without_rate = other_currencies - exchange.rates.keys()
        return tr("There is no converted total, since {currency} has no exchange rate.", currency=min(without_rate))
    equations = [
        f"1 {currency} = {plain(rate, 8)} {exchange.currency}"
        for currency, rate in exchange.rates.items()
        if currency in valuation.totals
    ]
    return tr(
        "Converted, that is {total} ({rates}, as entered for {date}).",
        total=money(valuation.converted.amount, exchange.currency),
        rates=tr("; ").join(equations),
        date=exchange.date.isoformat(),
    )


def totals(valuation: Valuation) -> list[Table]:
    """Tabulate the totals, what they rest on if that varies, and each breakdown that would not repeat another."""
    if not valuation.totals:
        return []
    tables = [*main_totals(valuation), *finer_totals(valuation)]
    if len({part.source for part in valuation.by_source}) > 1:
        tables.insert(1, sources_table(valuation))
    return tables


def main_totals(valuation: Valuation) -> list[Table]:
    tables = [_totals_table(tr("Totals"), tr("Currency"), valuation.by_currency)]
    if len({total.domain for total in valuation.by_domain}) > 1:
        tables.append(_totals_table(tr("Value by domain"), tr("Domain"), valuation.by_domain))
    return tables


def finer_totals(valuation: Valuation) -> list[Table]:
    tables = []
    if len({total.subset for total in valuation.by_subset}) > 1:
        tables.append(_totals_table(tr("Value by subset"), tr("Subset"), valuation.by_subset))
    by_both = valuation.by_domain_and_subset
    if len(by_both) > max(len(valuation.by_domain), len(valuation.by_subset)):
        tables.append(_totals_table(tr("Value by domain and subset"), tr("Domain and subset"), by_both))
    return tables


def _totals_table(title: str, group_heading: str, groups: Sequence[Total]) -> Table:
    """Give each currency of each group a row, and its tasks that have no value another.

    A range has a column only where some group has that range.
    """
    columns = [
        Column(group_heading),
        Column(tr("Value"), tr("The sum of the tasks' values, before any rounding."), numeric=True),
        Column(tr("Tasks"), numeric=True),
    ]
    rows = [_total_cells(total) for total in groups]
    if any(total.by_hours for total in groups):
        meaning = tr("A scenario, not a confidence interval: every task at its lowest hours, then at its highest.")
        columns.append(Column(tr("Scenario: lowest to highest hours"), meaning, numeric=True))
        for row, total in zip(rows, groups, strict=True):
            row.append(_range_cell(total, total.by_hours, total.with_range))
    if any(total.by_hours_and_wage for total in groups):
        meaning = tr(
            "The lowest hours at the 25th percentile wage, and the highest at the 75th, where those are known."
        )
        columns.append(Column(tr("Scenario: with 25th to 75th percentile wage"), meaning, numeric=True))
        for row, total in zip(rows, groups, strict=True):
            row.append(_range_cell(total, total.by_hours_and_wage or total.by_hours, total.with_percentiles))
    return Table(title, tuple(columns), tuple(map(tuple, rows)))


def _group_name(total: Total) -> str:
    parts = []
    if total.domain is not None:
        parts.append(total.domain or tr("No domain"))
    if total.subset is not None:
        parts.append(total.subset or tr("No subset"))
    return " · ".join(parts) or total.currency or tr("Unvalued")


def _total_cells(total: Total) -> list[Cell]:
    link = TasksOf(total.domain, total.subset, total.currency)
    if total.value is not None and total.currency:
        amount = money_cell(total.value, total.currency, link=link)
    else:
        amount = Cell(tr("No value yet"), tone=Tone.MUTED)
    return [Cell(_group_name(total)), amount, count(total.tasks, link)]


def _range_cell(total: Total, ends: Range | None, varying_tasks: int) -> Cell:
    if total.value is None or total.currency is None:
        return DASH
    if ends is None:
        amount = money(total.value, total.currency, places=0)
        return Cell(amount, tr("(no range)"), tone=Tone.MUTED, order=float(total.value))
    aside = ""
    if varying_tasks < total.tasks:
        aside = tr("({n:,} of {all:,} tasks vary)", n=varying_tasks, all=total.tasks)
    return Cell(task_values.scenario(ends, total.currency), aside, order=float(ends.high))


class _RateAsShown(NamedTuple):
    """Rates that read the same share a row."""

    source: str
    arithmetic: str
    hourly_rate: Decimal
    currency: str


def rates(valuation: Valuation) -> Table | None:
    """Tabulate the rates behind the totals, with how many tasks use each."""
    tasks_per_rate: Counter[_RateAsShown] = Counter()
    domains_of_rate: dict[_RateAsShown, dict[str, None]] = defaultdict(dict)
    for task in _valued_by_hours(valuation):
        if task.rate and task.hourly_rate:
            shown = _RateAsShown(
                source=rate_source(task.rate),
                arithmetic=rate_arithmetic(task.rate, valuation.settings),
                hourly_rate=task.hourly_rate,
                currency=task.rate.currency,
            )
            tasks_per_rate[shown] += 1
            domains_of_rate[shown][task.domain or tr("No domain")] = None
    if not tasks_per_rate:
        return None
    columns = (
        Column(tr("Domain")),
        Column(tr("Source")),
        Column(tr("Rate")),
        Column(tr("Per hour"), numeric=True),
        Column(tr("Tasks"), numeric=True),
    )
    rows = tuple(
        (
            Cell(first_few(list(domains_of_rate[rate]), _MOST_DOMAINS_NAMED)),
            Cell(rate.source),
            Cell(rate.arithmetic),
            money_cell(rate.hourly_rate, rate.currency),
            count(task_count),
        )
        for rate, task_count in tasks_per_rate.items()
    )
    return Table(tr("Rates in use"), columns, rows)
