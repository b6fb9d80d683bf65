"""The valuation's totals, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from onemb_desktop.analysis.value.task_values import Range, Total
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import ValueBasis
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.numerals import amounts, count, money, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.value import earnings, task_values
from onemb_desktop.summaries.value.rates import doubt_about, rate_arithmetic, rate_source

_NONE = Cell("–", tone=Tone.MUTED)


def lead(result: Valuation) -> Lead:
    counted = [task for task in result.tasks if task.counts]
    if not counted and any(task.value is not None for task in result.tasks):
        return Lead(tr("Every task that has a value is excluded."))
    if not counted:
        return Lead(
            tr("No task has a value yet."), tr("A task needs an expert's hours and a rate, or a value given directly.")
        )
    finding = trn(
        "{n} task is worth {total}.", "{n} tasks are worth {total}.", len(counted), total=amounts(result.totals)
    )
    estimated = [task for task in counted if task.basis is ValueBasis.ESTIMATE]
    suggested = sum(any(one.suggested for one in task.estimates) for task in estimated)
    rest = (
        conversion(result),
        trn("{n} task has no value yet.", "{n} tasks have no value yet.", result.unvalued) * bool(result.unvalued),
        trn("{n} task is excluded.", "{n} tasks are excluded.", result.excluded) * bool(result.excluded),
    )
    basis = [tr("This is the cost of the experts' labour, not savings or revenue.")]
    if len(result.totals) > 1 and not result.converted:
        basis.append(tr("Currencies are never added."))
    cautions = [tr("The {currency} total mixes wage sources or years.", currency=c) for c in result.mixed_sources]
    doubts = {doubt_about(rate, result.settings) for rate in {task.rate for task in estimated} if rate}
    cautions += sorted(doubts - {""})[:3]
    for n, caution in (
        (sum(task.far_apart for task in estimated), tr("Tasks whose estimates are far apart")),
        (sum(len(task.estimates) == 1 for task in estimated) - suggested, tr("Tasks that rest on one estimate")),
        (suggested, tr("Tasks that rest on an accepted suggestion")),
    ):
        basis += [tr("{what}: {n:,}.", what=caution, n=n)] * bool(n)
    return Lead(finding, " ".join(filter(None, rest)), " ".join(basis), tuple(cautions))


def whose_hours(result: Valuation) -> str:
    estimated = (task for task in result.tasks if task.counts and task.basis is ValueBasis.ESTIMATE)
    names = [one.rater or tr("somebody unnamed") for task in estimated for one in task.estimates if not one.suggested]
    return tr("The hours were estimated by: {names}.", names=some(list(dict.fromkeys(names)))) if names else ""


def conversion(result: Valuation) -> str:
    if not (exchange := result.exchange) or not result.totals.keys() - {exchange.currency}:
        return ""
    if not result.converted:
        lacking = result.totals.keys() - exchange.rates.keys() - {exchange.currency}
        return tr("There is no converted total, since {currency} has no exchange rate.", currency=min(lacking))
    rates = (
        f"1 {code} = {plain(rate, 8)} {exchange.currency}"
        for code, rate in exchange.rates.items()
        if code in result.totals
    )
    return tr(
        "Converted, that is {total} ({rates}, as entered for {date}).",
        total=money(result.converted.amount, exchange.currency),
        rates=tr("; ").join(rates),
        date=exchange.date.isoformat(),
    )


def _scenario(ends: Range | None, one: Total, covered: int) -> Cell:
    if one.value is None or one.currency is None:
        return _NONE
    if ends is None:
        return Cell(money(one.value, one.currency, places=0), tr("(no range)"), Tone.MUTED, order=float(one.value))
    part = tr("({n:,} of {all:,} tasks vary)", n=covered, all=one.tasks) if covered < one.tasks else ""
    return Cell(task_values.scenario(ends, one.currency), part, order=float(ends.high))


def _totals(title: str, first: str, groups: Sequence[Total]) -> Table:
    """A row for each currency of each group, and one for its tasks that have no value."""
    columns = [
        Column(first),
        Column(tr("Value"), tr("The sum of the tasks' values, before any rounding."), True),
        Column(tr("Tasks"), numeric=True),
        Column(
            tr("Lowest to highest hours"),
            tr("A scenario, not a confidence interval: every task at its lowest hours, then at its highest."),
            True,
        ),
        Column(
            tr("And 25th to 75th percentile wage"),
            tr("The lowest hours at the 25th percentile wage, and the highest at the 75th, where those are known."),
            True,
        ),
    ]
    rows = []
    for one in groups:
        parts = ((one.domain, tr("No domain")), (one.subset, tr("No subset")))
        name = " · ".join(part or blank for part, blank in parts if part is not None) or one.currency or tr("Unvalued")
        link = TasksOf(one.domain, one.subset, one.currency)
        worth = Cell(tr("No value yet"), tone=Tone.MUTED)
        if one.value is not None and one.currency:
            worth = Cell(money(one.value, one.currency, always_cents=True), order=float(one.value), link=link)
        by_hours = _scenario(one.by_hours, one, one.with_range)
        by_wage = _scenario(one.by_hours_and_wage or one.by_hours, one, one.with_percentiles)
        rows.append([Cell(name), worth, count(one.tasks, link), by_hours, by_wage])
    shown = 3 + any(one.by_hours for one in groups) + any(one.by_hours_and_wage for one in groups)
    return Table(title, tuple(columns[:shown]), tuple(tuple(row[:shown]) for row in rows))


def totals(result: Valuation) -> list[Table]:
    """A breakdown is left out where it would repeat another."""
    domains = len({one.domain for one in result.by_domain}) > 1
    subsets = len({one.subset for one in result.by_subset}) > 1
    both = len(result.by_domain_and_subset) > max(len(result.by_domain), len(result.by_subset))
    tables = (
        (True, tr("Totals"), tr("Currency"), result.by_currency),
        (domains, tr("Value by domain"), tr("Domain"), result.by_domain),
        (subsets, tr("Value by subset"), tr("Subset"), result.by_subset),
        (both, tr("Value by domain and subset"), tr("Domain and subset"), result.by_domain_and_subset),
    )
    return [_totals(title, first, groups) for wanted, title, first, groups in tables if wanted and result.totals]


def rates(result: Valuation) -> Table | None:
    used = Counter(
        (task.hourly_rate, task.rate.currency, rate_arithmetic(task.rate, result.settings), rate_source(task.rate))
        for task in result.tasks
        if task.rate and task.hourly_rate and task.counts and task.basis is ValueBasis.ESTIMATE
    )
    rows = tuple(
        (Cell(source), Cell(sum_), Cell(money(hourly, code, always_cents=True), order=float(hourly)), count(n))
        for (hourly, code, sum_, source), n in used.items()
    )
    columns = Column(tr("Source")), Column(tr("Rate")), Column(tr("Per hour"), numeric=True)
    return Table(tr("Rates in use"), (*columns, Column(tr("Tasks"), numeric=True)), rows) if rows else None


def blocks(result: Valuation) -> Iterator[Lead | Table | Chart]:
    """All that follows the lead."""
    yield from totals(result)
    yield from earnings.blocks(result)
    yield from filter(None, (rates(result), task_values.table(result)))
