"""Task values and earnings, in words."""

from collections import Counter

from onemb_desktop.analysis.value import TaskValue, Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.settings import Settings, ValueBasis
from onemb_desktop.summaries.numerals import amounts, count, money, plain
from onemb_desktop.summaries.parts import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.rates import rate_arithmetic
from onemb_desktop.summaries.sources import model_name, whose

_NONE = Cell("–", tone=Tone.MUTED)


def lead(result: Valuation) -> Lead:
    valued = len(result.tasks) - result.unvalued
    if not valued:
        return Lead(
            tr("No task has a value yet."), tr("A task needs an expert's hours and a rate, or a value given directly.")
        )
    finding = trn("{n} task is worth {total}.", "{n} tasks are worth {total}.", valued, total=amounts(result.totals))
    basis = [tr("This is the cost of the experts' labour, not savings or revenue.")]
    if len(result.totals) > 1:
        basis.append(tr("Currencies are never added."))
    if any(model.assessed for model in result.models):
        basis.append(
            tr("A model earns a task's value when it scores {mark}%.", mark=plain(100 * result.settings.pass_mark))
        )
        basis.append(whose(result.basis))
    cautions = tuple(tr("The {currency} total mixes wage sources or years.", currency=c) for c in result.mixed_sources)
    rest = trn("{n} task has no value yet.", "{n} tasks have no value yet.", result.unvalued) if result.unvalued else ""
    return Lead(finding, rest, " ".join(basis), cautions)


def earnings(result: Valuation) -> Table | None:
    """Only where a response has been marked."""
    if not any(model.tasks for model in result.models):
        return None
    columns = (
        Column(tr("Model")),
        Column(tr("Earned"), tr("The value of the tasks that the model passes."), True),
        Column(
            tr("Of the value assessed"), tr("The value of the tasks on which marking of its response has begun."), True
        ),
        Column(tr("Undecided"), tr("The value that it could still earn from responses that are incomplete."), True),
        Column(tr("Tasks"), tr("Tasks assessed."), True),
        Column(tr("Unvalued"), tr("Tasks that were assessed and have no value. They never count as zero."), True),
    )
    rows = []
    for model in result.models:
        undecided = {code: amount for code, amount in model.undecided.items() if amount}
        sums = (Cell(amounts(totals)) if totals else _NONE for totals in (model.earned, model.assessed, undecided))
        rows.append((Cell(model_name(model.model, model.condition)), *sums, count(model.tasks), count(model.unvalued)))
    return Table(tr("What each model earns"), columns, tuple(rows))


def remark(task: TaskValue) -> Cell:
    if task.value is None:
        return Cell(task.reason or "", tone=Tone.MUTED)
    remarks = []
    if task.far_apart:
        remarks.append(tr("Estimates far apart"))
    if len(task.estimates) == 1:
        remarks.append(tr("One estimate"))
    if task.basis is ValueBasis.GIVEN:
        remarks.append(tr("Given directly"))
    if task.given and task.estimated:
        if task.basis is ValueBasis.GIVEN:
            remarks.append(tr("estimated {amount}", amount=money(task.estimated.amount, task.estimated.currency)))
        else:
            remarks.append(tr("given as {amount}", amount=money(task.given.amount, task.given.currency)))
    return Cell(tr("; ").join(remarks), tone=Tone.BAD if task.far_apart else Tone.MUTED)


def task_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(
            tr("Hours"), tr("The mean of the experts' estimates, for a senior professional working without AI."), True
        ),
        Column(tr("Per hour"), tr("The wage for one hour, with benefits."), True),
        Column(tr("Value"), tr("Hours times the rate, or the value given directly."), True),
        Column(tr("Note")),
    )


def task_row(task: TaskValue, name: str) -> tuple[Cell, ...]:
    hours = hourly = value = _NONE
    if task.hours is not None:
        hours = Cell(plain(task.hours, 2), order=float(task.hours))
    if task.rate and task.hourly_rate is not None:
        hourly = Cell(money(task.hourly_rate, task.rate.currency, always_cents=True), order=float(task.hourly_rate))
    if task.value is not None and task.currency:
        value = Cell(money(task.value, task.currency, always_cents=True), order=float(task.value))
    return Cell(name), hours, hourly, value, remark(task)


def tasks(result: Valuation) -> Table:
    """The tasks that have a value or part of one, by id."""
    known = (task for task in result.tasks if task.value is not None or task.estimates or task.rate)
    return Table(tr("Value of each task"), task_columns(), tuple(task_row(task, task.task) for task in known))


def arithmetic(task: TaskValue, settings: Settings) -> str:
    if not (task.estimated and task.rate and task.hours):
        return remark(task).text
    hours = tr("{hours} h", hours=plain(task.hours, 2))
    if len(task.estimates) > 1:
        hours += " " + tr("(the mean of {each})", each=", ".join(plain(one.hours) for one in task.estimates))
    total = money(task.estimated.amount, task.estimated.currency)
    return f"{hours} × {rate_arithmetic(task.rate, settings)} = {total}"


def rates(result: Valuation) -> Table | None:
    used = Counter(task.rate for task in result.tasks if task.rate and task.basis is ValueBasis.ESTIMATE)
    rows = tuple(
        (
            Cell(rate_arithmetic(rate, result.settings)),
            Cell(
                ", ".join(map(str, filter(None, (rate.occupation, rate.region, rate.year, rate.source))))
                or tr("Not stated")
            ),
            count(n),
        )
        for rate, n in used.items()
    )
    columns = (Column(tr("Rate")), Column(tr("Source")), Column(tr("Tasks"), numeric=True))
    return Table(tr("Rates"), columns, rows) if rows else None
