"""Estimates of hours, their spread, and suggestions, in words and tables."""

from collections.abc import Iterable
from decimal import Decimal

from onemb_desktop.analysis.value.hours import EstimateStatus, HoursSpread, TaskHours
from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.summaries.parts.numerals import count, fixed, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.value.cells import hours_cell
from onemb_desktop.summaries.value.estimate_fields import field_titles


def hours_range(low: Decimal, high: Decimal) -> str:
    return f"{plain(low, 2)}–{plain(high, 2)}"


def hours_headline(spread: HoursSpread) -> Headline:
    estimated = len(spread.tasks) - spread.counts[EstimateStatus.NONE]
    if not estimated:
        return Headline(
            tr("No task has hours yet."), tr("Ask two or three senior experts to estimate each on their own.")
        )
    finding = tr(
        "Tasks with hours: {n:,} of {all:,}, coming to {total} h.",
        n=estimated,
        all=len(spread.tasks),
        total=plain(spread.total, 1),
    )
    flags = []
    if far_apart := spread.counts[EstimateStatus.FAR_APART]:
        flags.append(trn("{n} has estimates far apart.", "{n} have estimates far apart.", far_apart))
    if with_one := spread.counts[EstimateStatus.ONE]:
        flags.append(trn("{n} has only one estimate.", "{n} have only one estimate.", with_one))
    if suggested := spread.counts[EstimateStatus.SUGGESTED]:
        flags.append(trn("{n} rests on an accepted suggestion.", "{n} rest on accepted suggestions.", suggested))
    basis = tr("A task's hours are the mean of its experts' likely hours.")
    if spread.usual_ratio:
        ratio = plain(spread.usual_ratio, 2)
        basis += " " + tr("Where there are several, the largest is typically {ratio} times the smallest.", ratio=ratio)
    return Headline(finding, " ".join(flags), basis)


def describe_accuracy(suggestions: Suggestions) -> str:
    """Say how far suggestions miss, or else why there are none."""
    accuracy = suggestions.accuracy
    if not accuracy:
        return suggestions.reason or ""
    sentence = trn(
        "Tried on {n} estimated task with its own hours hidden, suggestions miss by {error} h on average, and the plain"
        " median by {plain} h; the range holds the experts' figure {share}% of the time.",
        "Tried on {n} estimated tasks with their own hours hidden, suggestions miss by {error} h on average, and the"
        " plain median by {plain} h; the range holds the experts' figure {share}% of the time.",
        accuracy.tasks,
        error=fixed(accuracy.error, 1),
        plain=fixed(accuracy.median_error, 1),
        share=fixed(100 * accuracy.within_range, 0),
    )
    if accuracy.error >= accuracy.median_error:
        sentence += " " + tr("Here, similar tasks are no better a guide than the median.")
    return sentence


def _status_titles() -> dict[EstimateStatus, str]:
    return {
        EstimateStatus.FAR_APART: tr("Far apart"),
        EstimateStatus.ONE: tr("One estimate"),
        EstimateStatus.SUGGESTED: tr("Accepted suggestion"),
        EstimateStatus.NONE: tr("No estimate"),
        EstimateStatus.CLOSE: tr("Close together"),
    }


def _status_cell(task: TaskHours) -> Cell:
    title = _status_titles()[task.status]
    match task.status:
        case EstimateStatus.FAR_APART:
            return Cell(f"⚑ {title}", tone=Tone.BAD)
        case EstimateStatus.ONE:
            return Cell(f"⚑ {title}")
        case EstimateStatus.SUGGESTED:
            return Cell(title)
        case _:
            return Cell(title, tone=Tone.MUTED)


def _hours_and_range_cell(task: TaskHours) -> Cell:
    hours = hours_cell(task.hours)
    if task.lowest and task.highest:
        return Cell(hours.text, f"({hours_range(task.lowest, task.highest)})", order=hours.order)
    return hours


def _task_hours_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(
            tr("Hours"), tr("The mean of the likely hours, then the lowest and highest that anyone gave."), numeric=True
        ),
        Column(tr("Experts"), tr("How many experts estimated the task."), numeric=True),
        Column(
            tr("Spread"), tr("The largest of the likely hours over the smallest. Over 2 is far apart."), numeric=True
        ),
        Column(tr("Note")),
    )


def _task_hours_row(task: TaskHours) -> tuple[Cell, ...]:
    return (
        Cell(task.task),
        _hours_and_range_cell(task),
        count(task.expert_count),
        Cell(f"{plain(task.ratio, 2)}×", order=float(task.ratio)) if task.ratio else DASH,
        _status_cell(task),
    )


def task_hours_table(spread: HoursSpread) -> Table:
    """List the tasks that have hours, by id."""
    rows = tuple(_task_hours_row(task) for task in spread.tasks if task.estimates)
    return Table(tr("Hours of each task"), _task_hours_columns(), rows)


def describe_estimator(estimate: Estimate) -> str:
    name = estimate.rater or tr("Unnamed expert")
    return tr("Suggestion accepted by {name}", name=name) if estimate.suggested else name


def describe_hours(estimate: Estimate | Suggestion) -> str:
    """Write the likely hours with any range, as in 4 h (3–8)."""
    hours = tr("{hours} h", hours=plain(estimate.hours, 2))
    if estimate.low or estimate.high:
        hours += f" ({hours_range(estimate.low or estimate.hours, estimate.high or estimate.hours)})"
    return hours


def describe_steps(estimate: Estimate) -> str:
    """Write the steps as a sum, as in Research 4 + Writing 2.5."""
    titles = field_titles()
    return " + ".join(f"{titles.get(name, name)} {plain(hours, 2)}" for name, hours in estimate.steps)


def estimates_table(tasks: Iterable[TaskHours]) -> Table:
    """List each expert's figure for each task."""
    columns = (
        Column(tr("Task")),
        Column(tr("Expert")),
        Column(tr("Low"), numeric=True),
        Column(tr("Hours"), numeric=True),
        Column(tr("High"), numeric=True),
        Column(tr("Steps")),
        Column(tr("Note")),
    )
    rows = tuple(_estimate_row(task.task, estimate) for task in tasks for estimate in task.estimates)
    return Table(tr("Each estimate"), columns, rows)


def _estimate_row(task_key: str, estimate: Estimate) -> tuple[Cell, ...]:
    return (
        Cell(task_key),
        Cell(describe_estimator(estimate)),
        hours_cell(estimate.low),
        hours_cell(estimate.hours),
        hours_cell(estimate.high),
        Cell(describe_steps(estimate)),
        Cell(estimate.note),
    )


def suggestions_table(suggestions: Iterable[Suggestion]) -> Table:
    columns = (Column(tr("Task")), Column(tr("Suggestion"), numeric=True), Column(tr("Most similar tasks")))
    rows = tuple(_suggestion_row(suggestion) for suggestion in suggestions)
    return Table(tr("Suggestions, which count in no total until accepted"), columns, rows)


def _suggestion_row(suggestion: Suggestion) -> tuple[Cell, ...]:
    neighbours = ", ".join(f"{neighbour.task} ({plain(neighbour.hours, 2)})" for neighbour in suggestion.neighbours)
    return Cell(suggestion.task), Cell(describe_hours(suggestion), order=float(suggestion.hours)), Cell(neighbours)
