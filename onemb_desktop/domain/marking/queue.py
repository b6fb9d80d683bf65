"""What the window shows of tasks and responses. Nothing here names a model."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, Mark
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import CriterionId, ResponseId, TaskId


@dataclass(frozen=True)
class MarkingSheet:
    """One response beside its rubric, with one expert's marks."""

    task: Task
    response: ResponseId
    text: str
    files: tuple[str, ...]
    marks: dict[CriterionId, Mark]
    flags: dict[CriterionId, Flag]
    blind: bool
    """The expert has seen no verdict or colleague's mark on this response."""
    cut_off: bool
    """The model reached its token limit, or refused."""
    digest: str | None = None
    """Names the text and files. A response that only marks brought in can get one text, lose it, and get another."""

    def has_same_text(self, other: "MarkingSheet | None") -> bool:
        """Say whether the other sheet is for this response, with the same text and files."""
        return other is not None and self.response == other.response and self.digest == other.digest


class QueueItem(NamedTuple):
    response: ResponseId
    task: TaskId
    leaves: int
    """How many criteria there are to mark."""


@dataclass(frozen=True)
class Queue:
    """One expert's responses, in their order."""

    items: tuple[QueueItem, ...]
    answered: dict[ResponseId, int]
    """How many criteria this expert has dealt with on each."""
    covered: frozenset[ResponseId]
    """Finished by some other expert."""
    seconds: dict[ResponseId, float]
    """This expert's active time on each."""
    bookmark: ResponseId | None
    """Where this expert stopped."""
    require_note: bool
    drawn: frozenset[ResponseId] = frozenset()
    """The random sample, which comes first."""
    batch_of: Mapping[ResponseId, int] = field(default_factory=dict)
    """The batch of each of those that has one. Earlier batches come first."""

    def places_in_task(self) -> dict[ResponseId, int]:
        """Return each response's place among its task's, from 0."""
        seen: Counter[TaskId] = Counter()
        places = {}
        for item in self.items:
            places[item.response] = seen[item.task]
            seen[item.task] += 1
        return places
