"""How much a task's estimates differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from statistics import median

from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.terms import Provenance
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask


class EstimateStatus(StrEnum):
    NONE = "none"
    SUGGESTED = "accepted-suggestion"
    ONE = "one-estimate"
    FAR_APART = "far-apart"
    CLOSE = "close"


@dataclass(frozen=True)
class TaskHours:
    task: str
    title: str
    standing: EstimateStatus
    hours: Decimal | None
    lowest: Decimal | None
    highest: Decimal | None
    ratio: Decimal | None
    """The largest of the likely hours over the smallest, where there are several."""
    estimates: tuple[Estimate, ...]


@dataclass(frozen=True)
class HoursSpread:
    tasks: tuple[TaskHours, ...]
    counts: dict[EstimateStatus, int]
    total: Decimal
    usual_ratio: Decimal | None
    """The median of the tasks' ratios."""
    stand_ins: int
    """Estimates that are simulated or model-labelled."""


def mean_hours(estimates: Sequence[Estimate]) -> Decimal:
    return sum((one.hours for one in estimates), Decimal(0)) / len(estimates)


def far_apart(estimates: Sequence[Estimate]) -> bool:
    """Whether the largest is over twice the smallest. The rounding lets 40 minutes be exactly twice 20."""
    hours = [one.hours for one in estimates]
    return bool(hours) and round(max(hours) - 2 * min(hours), 12) > 0


def task_hours(task: EstimatedTask | TaskFacts) -> TaskHours:
    if not (estimates := task.estimates):
        return TaskHours(task.key, task.title, EstimateStatus.NONE, None, None, None, None, ())
    ratio = lowest = highest = None
    if len(estimates) > 1:
        standing = EstimateStatus.FAR_APART if far_apart(estimates) else EstimateStatus.CLOSE
        ratio = max(one.hours for one in estimates) / min(one.hours for one in estimates)
    else:
        standing = EstimateStatus.SUGGESTED if estimates[0].suggested else EstimateStatus.ONE
    if ratio or estimates[0].low or estimates[0].high:
        lowest = min(one.low or one.hours for one in estimates)
        highest = max(one.high or one.hours for one in estimates)
    return TaskHours(task.key, task.title, standing, mean_hours(estimates), lowest, highest, ratio, estimates)


def count_stand_in_estimates(tasks: Iterable[EstimatedTask | TaskFacts]) -> int:
    """Count the simulated and model-labelled estimates, whether or not their tasks are valued or excluded."""
    return sum(estimate.provenance != Provenance.GENUINE for task in tasks for estimate in task.estimates)


def spread(tasks: Sequence[EstimatedTask | TaskFacts]) -> HoursSpread:
    rows = tuple(map(task_hours, tasks))
    ratios = [row.ratio for row in rows if row.ratio]
    return HoursSpread(
        rows,
        {standing: sum(row.standing is standing for row in rows) for standing in EstimateStatus},
        sum((row.hours for row in rows if row.hours), Decimal(0)),
        median(ratios) if ratios else None,
        count_stand_in_estimates(tasks),
    )
