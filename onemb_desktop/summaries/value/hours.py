"""Estimates of hours, their spread, and suggestions, in words."""

from collections.abc import Iterable
from decimal import Decimal

from onemb_desktop.analysis.value.hours import EstimateStatus, HoursSpread, TaskHours
from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.summaries.parts.numerals import count, fixed, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.value.estimate_fields import field_titles

_NONE = Cell("–", tone=Tone.MUTED)


def _between(low: Decimal, high: Decimal) -> str:
    return f"{plain(low, 2)}–{plain(high, 2)}"


def _hours(hours: Decimal | None) -> Cell:
    return Cell(plain(hours, 2), order=float(hours)) if hours else _NONE


def lead(found: HoursSpread) -> Lead:
    counts = found.counts
    if not (estimated := len(found.tasks) - counts[EstimateStatus.NONE]):
        return Lead(tr("No task has hours yet."), tr("Ask two or three senior experts to estimate each on their own."))
    finding = tr(
        "Tasks with hours: {n:,} of {all:,}, coming to {total} h.",
        n=estimated,
        all=len(found.tasks),
        total=plain(found.total, 1),
    )
    flags = []
    if n := counts[EstimateStatus.FAR_APART]:
        flags.append(trn("{n} has estimates far apart.", "{n} have estimates far apart.", n))
    if n := counts[EstimateStatus.ONE]:
        flags.append(trn("{n} has only one estimate.", "{n} have only one estimate.", n))
    if n := counts[EstimateStatus.SUGGESTED]:
        flags.append(trn("{n} rests on an accepted suggestion.", "{n} rest on accepted suggestions.", n))
    basis = tr("A task's hours are the mean of its experts' likely hours.")
    if found.usual_ratio:
        ratio = plain(found.usual_ratio, 2)
        basis += " " + tr("Where there are several, the largest is typically {ratio} times the smallest.", ratio=ratio)
    return Lead(finding, " ".join(flags), basis)


def accuracy(found: Suggestions) -> str:
    if not (tested := found.accuracy):
        return found.reason or ""
    sentence = trn(
        "Tried on {n} estimated task with its own hours hidden, suggestions miss by {error} h on average, and the plain"
        " median by {plain} h; the range holds the experts' figure {share}% of the time.",
        "Tried on {n} estimated tasks with their own hours hidden, suggestions miss by {error} h on average, and the"
        " plain median by {plain} h; the range holds the experts' figure {share}% of the time.",
        tested.tasks,
        error=fixed(tested.error, 1),
        plain=fixed(tested.median_error, 1),
        share=fixed(100 * tested.within_range, 0),
    )
    if tested.error >= tested.median_error:
        sentence += " " + tr("Here, similar tasks are no better a guide than the median.")
    return sentence


def standing_titles() -> dict[EstimateStatus, str]:
    return {
        EstimateStatus.FAR_APART: tr("Far apart"),
        EstimateStatus.ONE: tr("One estimate"),
        EstimateStatus.SUGGESTED: tr("Accepted suggestion"),
        EstimateStatus.NONE: tr("No estimate"),
        EstimateStatus.CLOSE: tr("Close together"),
    }


def _remark(task: TaskHours, suggestion: Suggestion | None) -> Cell:
    if suggestion and task.standing is EstimateStatus.NONE:
        return Cell(tr("Suggestion only"), tone=Tone.MUTED)
    sign, tone = {
        EstimateStatus.FAR_APART: ("⚑ ", Tone.BAD),
        EstimateStatus.ONE: ("⚑ ", Tone.PLAIN),
        EstimateStatus.SUGGESTED: ("", Tone.PLAIN),
    }.get(task.standing, ("", Tone.MUTED))
    return Cell(sign + standing_titles()[task.standing], tone=tone)


def task_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(tr("Hours"), tr("The mean of the likely hours, then the lowest and highest that anyone gave."), True),
        Column(tr("Experts"), tr("How many experts estimated the task."), True),
        Column(tr("Spread"), tr("The largest of the likely hours over the smallest. Over 2 is far apart."), True),
        Column(tr("Note")),
    )


def task_row(task: TaskHours, name: str, suggestion: Suggestion | None = None) -> tuple[Cell, ...]:
    hours = _hours(task.hours)
    if task.lowest and task.highest:
        hours = Cell(hours.text, f"({_between(task.lowest, task.highest)})", order=hours.order)
    elif suggestion and not task.estimates:
        hours = Cell(f"({_between(suggestion.low, suggestion.high)})", tone=Tone.MUTED)
    ratio = Cell(f"{plain(task.ratio, 2)}×", order=float(task.ratio)) if task.ratio else _NONE
    return Cell(name), hours, count(sum(not one.suggested for one in task.estimates)), ratio, _remark(task, suggestion)


def tasks(found: HoursSpread) -> Table:
    """The tasks that have hours, by id."""
    rows = tuple(task_row(task, task.task) for task in found.tasks if task.estimates)
    return Table(tr("Hours of each task"), task_columns(), rows)


def whose(estimate: Estimate) -> str:
    name = estimate.rater or tr("Unnamed expert")
    return tr("Suggestion accepted by {name}", name=name) if estimate.suggested else name


def figure(estimate: Estimate | Suggestion) -> str:
    hours = tr("{hours} h", hours=plain(estimate.hours, 2))
    if estimate.low or estimate.high:
        hours += f" ({_between(estimate.low or estimate.hours, estimate.high or estimate.hours)})"
    return hours


def steps(estimate: Estimate) -> str:
    titles = field_titles()
    return " + ".join(f"{titles.get(name, name)} {plain(hours, 2)}" for name, hours in estimate.steps)


def estimates(listed: Iterable[TaskHours]) -> Table:
    """Each expert's figure for each task."""
    columns = (
        Column(tr("Task")),
        Column(tr("Expert")),
        *(Column(title, numeric=True) for title in (tr("Low"), tr("Hours"), tr("High"))),
        Column(tr("Steps")),
        Column(tr("Note")),
    )
    rows = tuple(
        (
            Cell(task.task),
            Cell(whose(one)),
            *map(_hours, (one.low, one.hours, one.high)),
            Cell(steps(one)),
            Cell(one.note),
        )
        for task in listed
        for one in task.estimates
    )
    return Table(tr("Each estimate"), columns, rows)


def suggestions(offered: Iterable[Suggestion]) -> Table:
    columns = (Column(tr("Task")), Column(tr("Suggestion"), numeric=True), Column(tr("Most similar tasks")))
    rows = tuple(
        (
            Cell(one.task),
            Cell(figure(one), order=float(one.hours)),
            Cell(", ".join(f"{near.task} ({plain(near.hours, 2)})" for near in one.neighbours)),
        )
        for one in offered
    )
    return Table(tr("Suggestions, which count in no total until accepted"), columns, rows)
