"""Each task's value, with its arithmetic."""

from onemb_desktop.analysis.value.task_values import Range, TaskValue
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.summaries.parts.numerals import money, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.value.rates import rate_arithmetic, rate_source

_NONE = Cell("–", tone=Tone.MUTED)


def remark(task: TaskValue) -> Cell:
    remarks = [] if task.reason is None else [task.reason]
    if task.excluded_because is not None:
        remarks.insert(0, tr("Excluded: {reason}", reason=task.excluded_because))
    if task.far_apart:
        remarks.append(tr("Estimates far apart"))
    if any(one.suggested for one in task.estimates):
        remarks.append(tr("Accepted suggestion"))
    elif len(task.estimates) == 1:
        remarks.append(tr("One estimate"))
    if task.basis is ValueBasis.GIVEN:
        remarks.append(tr("Given directly"))
    if task.given and task.estimated:
        if task.basis is ValueBasis.GIVEN:
            remarks.append(tr("estimated {amount}", amount=money(task.estimated.amount, task.estimated.currency)))
        else:
            remarks.append(tr("given as {amount}", amount=money(task.given.amount, task.given.currency)))
    return Cell(tr("; ").join(remarks), tone=Tone.BAD if task.far_apart else Tone.MUTED)


def arithmetic(task: TaskValue, settings: Settings) -> str:
    """Such as 25 h (2 experts, 20–30) × $114.22 (BLS 2024 mean $87.86 × 1.3). Empty without hours and a rate."""
    if not (task.rate and task.hours and task.hourly_rate):
        return ""
    whose = [trn("{n} expert", "{n} experts", len(task.estimates))]
    if any(one.suggested for one in task.estimates):
        whose = [tr("accepted suggestion")]
    if (ends := task.hours_range) and ends.low != ends.high:
        whose.append(f"{plain(ends.low, 2)}–{plain(ends.high, 2)}")
    hours = tr("{hours} h", hours=plain(task.hours, 4))
    hourly = money(task.hourly_rate, task.rate.currency, always_cents=True)
    return f"{hours} ({tr(', ').join(whose)}) × {hourly} ({rate_arithmetic(task.rate, settings)})"


def _unrounded() -> str:
    return tr("The value is worked out before the hours and the rate are rounded.")


def notes(task: TaskValue) -> list[str]:
    """What else a reviewer would ask of one task's value."""
    said = [remark(task).text]
    if task.rate:
        said.append(tr("Source: {source}", source=rate_source(task.rate)))
    if task.basis is ValueBasis.ESTIMATE:
        said.append(_unrounded())
    for ends, title in (
        (task.by_hours, tr("Lowest to highest hours")),
        (task.by_hours_and_wage, tr("And 25th to 75th percentile wage")),
    ):
        if ends and task.currency:
            said.append(f"{title}: {scenario(ends, task.currency)}")
    return list(filter(None, said))


def scenario(ends: Range, currency: str) -> str:
    return tr("{low} to {high}", low=money(ends.low, currency, places=0), high=money(ends.high, currency, places=0))


def _worth(task: TaskValue) -> Cell:
    if task.value is None or not task.currency:
        return _NONE
    tone = Tone.PLAIN if task.counts else Tone.MUTED
    return Cell(money(task.value, task.currency, always_cents=True), tone=tone, order=float(task.value))


def _value_column() -> Column:
    return Column(tr("Value"), tr("Hours times the rate, or the value given directly."), True)


def columns() -> tuple[Column, ...]:
    about_hours = tr("The mean of the experts' estimates, for a senior professional working without AI.")
    hourly = Column(tr("Per hour"), tr("The wage for one hour, with benefits."), True)
    return Column(tr("Task")), Column(tr("Hours"), about_hours, True), hourly, _value_column(), Column(tr("Note"))


def row(task: TaskValue) -> tuple[Cell, ...]:
    hours = hourly = _NONE
    if task.hours is not None:
        hours = Cell(plain(task.hours, 2), order=float(task.hours))
    if task.rate and task.hourly_rate is not None:
        hourly = Cell(money(task.hourly_rate, task.rate.currency, always_cents=True), order=float(task.hourly_rate))
    return Cell(task.title or task.task), hours, hourly, _worth(task), remark(task)


def table(result: Valuation) -> Table | None:
    """The tasks that have a value or part of one, by id."""
    rows = tuple(
        (
            Cell(task.task),
            _worth(task),
            Cell(arithmetic(task, result.settings), reason=_unrounded() * bool(task.estimated)),
            remark(task),
        )
        for task in result.tasks
        if task.value is not None or task.estimates or task.rate
    )
    heads = Column(tr("Task")), _value_column(), Column(tr("Hours × rate")), Column(tr("Note"))
    kept = [n for n in range(len(heads)) if any(cells[n].text for cells in rows)]
    shown = tuple(tuple(cells[n] for n in kept) for cells in rows)
    return Table(tr("Value of each task"), tuple(heads[n] for n in kept), shown) if rows else None
