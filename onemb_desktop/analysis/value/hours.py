"""Each task's hours, and how much its estimates differ."""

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
    status: EstimateStatus
    hours: Decimal | None = None
    """The mean of the estimates' likely hours."""
    lowest: Decimal | None = None
    highest: Decimal | None = None
    """The least and most that anyone gave. None unless there are several estimates, or one with a range."""
    ratio: Decimal | None = None
    """The largest of the likely hours over the smallest, where there are several."""
    estimates: tuple[Estimate, ...] = ()

    @property
    def expert_count(self) -> int:
        """How many of the estimates are experts' own."""
        return sum(not estimate.suggested for estimate in self.estimates)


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
    return sum((estimate.hours for estimate in estimates), Decimal(0)) / len(estimates)


def _are_far_apart(estimates: Sequence[Estimate]) -> bool:
    """Say whether the largest is over twice the smallest. The rounding lets 40 minutes be exactly twice 20."""
    hours = [estimate.hours for estimate in estimates]
    return round(max(hours) - 2 * min(hours), 12) > 0


def _status(estimates: Sequence[Estimate]) -> EstimateStatus:
    if len(estimates) > 1:
        return EstimateStatus.FAR_APART if _are_far_apart(estimates) else EstimateStatus.CLOSE
    return EstimateStatus.SUGGESTED if estimates[0].suggested else EstimateStatus.ONE


def task_hours(task: EstimatedTask | TaskFacts) -> TaskHours:
    """Sum up a task's estimates."""
    estimates = task.estimates
    if not estimates:
        return TaskHours(task.key, task.title, EstimateStatus.NONE)
    ratio = lowest = highest = None
    if len(estimates) > 1:
        likely = [estimate.hours for estimate in estimates]
        ratio = max(likely) / min(likely)
    if len(estimates) > 1 or estimates[0].low or estimates[0].high:
        lowest = min(estimate.low or estimate.hours for estimate in estimates)
        highest = max(estimate.high or estimate.hours for estimate in estimates)
    return TaskHours(
        task=task.key,
        title=task.title,
        status=_status(estimates),
        hours=mean_hours(estimates),
        lowest=lowest,
        highest=highest,
        ratio=ratio,
        estimates=estimates,
    )


def count_stand_in_estimates(tasks: Iterable[EstimatedTask | TaskFacts]) -> int:
    """Count the simulated and model-labelled estimates, whether or not their tasks are valued or excluded."""
    return sum(estimate.provenance != Provenance.GENUINE for task in tasks for estimate in task.estimates)


def hours_spread(tasks: Sequence[EstimatedTask | TaskFacts]) -> HoursSpread:
    """Sum up the estimates of each task, and of all together."""
    rows = tuple(task_hours(task) for task in tasks)
    ratios = [row.ratio for row in rows if row.ratio]
    return HoursSpread(
        tasks=rows,
        counts={status: sum(row.status is status for row in rows) for status in EstimateStatus},
        total=sum((row.hours for row in rows if row.hours), Decimal(0)),
        usual_ratio=median(ratios) if ratios else None,
        stand_ins=count_stand_in_estimates(tasks),
    )
