"""An expert's hours for a task."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.terms import Provenance, TaskId

STEPS = ("research", "analysis", "writing", "checking")
Steps = tuple[tuple[str, Decimal], ...]
"""Parts of the work, by name, whose hours add up to the estimate."""


@dataclass(frozen=True)
class Estimate:
    rater: str | None
    hours: Decimal
    """The likely hours, which lie between `low` and `high`."""
    provenance: Provenance = Provenance.GENUINE
    low: Decimal | None = None
    high: Decimal | None = None
    steps: Steps = ()
    note: str = ""
    suggested: bool = False
    """A suggestion that a person accepted, and not their own figure."""


class EstimatedTask(NamedTuple):
    """A task with the estimates that stand on it, or with only one expert's."""

    id: TaskId
    key: str
    title: str
    domain: str
    subset: str
    estimates: tuple[Estimate, ...]


@dataclass(frozen=True)
class Accuracy:
    """How near suggestions come when each estimated task's hours are hidden in turn, and suggested from the rest."""

    tasks: int
    error: float
    """The mean absolute error, in hours."""
    median_error: float
    """The same, of answering with the median of all the other tasks."""
    within_range: float
    """The share of the tasks whose hours lie between the suggestion's low and high."""
