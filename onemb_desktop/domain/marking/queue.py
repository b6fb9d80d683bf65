"""What the window shows of tasks and responses. Nothing here names a model."""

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
    comment: str = ""
    """The expert's, on the whole response."""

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
    declined: dict[TaskId, str] = field(default_factory=dict)
    """The tasks that this expert has declined, each with the reason."""
    unsure: dict[ResponseId, int] = field(default_factory=dict)
    """How many of this expert's marks on each are unsure."""
    allows_side_by_side: bool = True

    def is_finished(self, item: QueueItem) -> bool:
        return self.answered.get(item.response, 0) >= item.leaves

    def is_declined(self, item: QueueItem) -> bool:
        """Say whether a response is left unfinished because its task was declined."""
        return item.task in self.declined and not self.is_finished(item)

    def is_left(self, item: QueueItem) -> bool:
        return not self.is_finished(item) and item.task not in self.declined


class LooseEnd(NamedTuple):
    """A criterion that an expert was unsure of on a response, or has flagged."""

    task: TaskId
    response: ResponseId | None
    """None for a flag, which is on the task's rubric."""
    criterion: CriterionId
    text: str


@dataclass(frozen=True)
class WorkList:
    """What an expert may want to come back to."""

    titles: dict[TaskId, str]
    unsure: list[LooseEnd]
    flagged: list[LooseEnd]
    comments: dict[ResponseId, str]
