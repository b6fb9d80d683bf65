"""What the window shows of tasks and responses. Nothing here names a model."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from onemb_desktop.domain.marks import Mark
from onemb_desktop.domain.stages import Stage
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterId, RaterKind, ResponseId, Scheme, TaskId


@dataclass(frozen=True)
class Rater:
    id: RaterId
    uid: str
    name: str
    kind: RaterKind


class Criterion(NamedTuple):
    id: CriterionId
    key: str
    revision: int
    text: str
    weight: float
    types: tuple[str, ...]
    rationale: str
    parent: CriterionId | None
    depth: int
    leaf: bool


@dataclass(frozen=True)
class Task:
    id: TaskId
    key: str
    title: str
    domain: str
    subset: str
    scheme: Scheme
    as_of: str
    time_sensitivity: str
    tags: tuple[str, ...]
    prompt: str
    system_prompt: str
    reference_answer: str
    rubric: tuple[Criterion, ...]
    """Parents before their children, in reading order."""
    attachments: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """One response beside its rubric, with one expert's marks."""

    task: Task
    response: ResponseId
    text: str
    files: tuple[str, ...]
    marks: dict[CriterionId, Mark]
    flags: dict[CriterionId, "Flag"]
    blind: bool
    cut_off: bool
    """The model reached its token limit, or refused."""
    digest: str | None = None
    """Names the text and files. A response that only marks brought in can get one text, lose it, and get another."""


@dataclass(frozen=True)
class Flag:
    reason: str
    """`unclear` or `wrong`."""
    note: str = ""


@dataclass(frozen=True)
class PastMark:
    mark: Mark
    time: datetime
    imported: bool
    counted: bool
    """Made on the criterion's present wording, and not withdrawn."""


@dataclass(frozen=True)
class RaisedFlag:
    criterion: CriterionId
    rater: str
    flag: Flag


class QueueItem(NamedTuple):
    response: ResponseId
    task: TaskId
    leaves: int


@dataclass(frozen=True)
class Queue:
    """One expert's responses, in their order."""

    items: tuple[QueueItem, ...]
    answered: dict[ResponseId, int]
    """How many criteria this expert has dealt with on each."""
    covered: frozenset[ResponseId]
    """Finished by some other expert."""
    seconds: dict[ResponseId, float]
    bookmark: ResponseId | None
    require_note: bool
    drawn: frozenset[ResponseId] = frozenset()
    """The random sample, which comes first."""


class TaskRow(NamedTuple):
    id: TaskId
    key: str
    title: str
    domain: str
    subset: str
    criteria: int
    responses: int
    marked: int
    """Responses that some expert has finished."""
    flags: int
    stage: Stage


@dataclass(frozen=True)
class RaterCount:
    name: str
    kind: RaterKind
    marks: int


@dataclass(frozen=True)
class Status:
    tasks: int
    criteria: int
    responses: int
    marks: int
    raters: tuple[RaterCount, ...]
    readable: int
    """Responses that have a text and a rubric, and can be marked."""
    unmarked: int
    """Readable responses that no expert has finished."""
    valued: int
    sampled: int
    sample_left: int
    """Drawn responses that no expert has finished."""
    held_back: int = 0
    """Responses that would be readable if their tasks were approved."""
    to_review: int = 0
    """Tasks whose review keeps unfinished responses from the experts: drawn ones, where there is a sample."""


@dataclass(frozen=True)
class TeamWork:
    packets_out: int = 0
    rulings: int = 0
    """Marks that wait for one."""
    new_criteria: int = 0
    """Those that packets which are back did not ask about."""


class Version(NamedTuple):
    """Three counters; a change in one means that somebody has written to the project."""

    others: int
    others_by_hand: int
    """Leaves out the verdicts of a run."""
    own: int


@dataclass(frozen=True)
class Said:
    """One rater's standing word on one criterion of one response."""

    rater: str
    rater_kind: RaterKind
    kind: MarkKind
    blind_answer: Answer
    mark: Mark
