"""What the lead asks for when assigning, and the plan that results."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.terms import ResponseId, TaskId

SECONDS_TO_ESTIMATE = 300
"""How long an expert is expected to spend on one task's estimate."""
USUAL_QUALIFICATION_SIZE = 5
"""The responses in a qualification, unless the lead asks for another number."""


class Language(StrEnum):
    ENGLISH = "en"
    """And every other language that is not written in Chinese characters."""
    CHINESE = "zh"


@dataclass(frozen=True)
class Expert:
    """An expert, and the tasks that they may be given. With no domains, or no languages, any will do."""

    name: str
    domains: tuple[str, ...] = ()
    languages: tuple[Language, ...] = ()


class WorkSource(StrEnum):
    """Where the work to assign comes from."""

    SAMPLE = "sample"
    """The random sample or, where none has been drawn, all. Hours have a sample of their own, which comes first."""
    ALL = "all"
    QUALIFICATION = "qualification"
    """Responses whose answers the project holds. Every expert gets the same ones."""
    UNFINISHED = "unfinished"
    """What is still expected from an earlier packet."""


@dataclass(frozen=True)
class Assignment:
    """What the lead asks for: which work goes to which experts, and what their packets say."""

    experts: tuple[Expert, ...]
    source: WorkSource = WorkSource.SAMPLE
    scope: RunScope = RunScope()  # noqa: RUF009 (it is frozen)
    draw: int | None = None
    """Draw this many responses at random now: into the sample, or for a qualification."""
    packet: int | None = None
    """The number of the packet whose unfinished work is reassigned."""
    declined_only: bool = False
    """Of that work, only the tasks that its expert declined."""
    overlap: int = 1
    """How many experts each response, or each task's estimate, should have."""
    again: bool = False
    """Only these experts count towards the overlap, whoever else has done the work."""
    marks: bool = True
    """The packets ask for marks."""
    hours: bool = False
    """The packets ask for estimates of hours."""
    lead: str = ""
    """The audit lead's name."""
    instructions: str = ""
    due: date | None = None
    reference_answers: bool = False
    """The packets hold the tasks' reference answers."""
    side_by_side: bool = True
    """The experts may mark a task's responses side by side."""
    pass_share: float = 0.8
    """The share of a qualification's known answers that an expert must match."""


@dataclass(frozen=True)
class Share:
    """One expert's part of a plan."""

    expert: str
    responses: tuple[ResponseId, ...]
    tasks: tuple[TaskId, ...]
    """Those whose hours they are to estimate."""
    marks: int
    """The criteria that they have still to answer."""
    hours: float
    """The time that it is expected to take."""
    hours_in_hand: float
    """The same, for what their earlier packets still ask."""
    in_batches: bool = False
    """Some of the responses are in the random sample's batches, and are to be marked in that order."""
    file: str | None = None
    """The path of their packet, once it is written."""

    @property
    def has_work(self) -> bool:
        return bool(self.responses or self.tasks)


@dataclass(frozen=True)
class Plan:
    """Who gets what."""

    shares: tuple[Share, ...]
    seconds_per_mark: float | None
    """None where it has not been measured."""
    warnings: tuple[str, ...]

    @property
    def empty(self) -> bool:
        return not any(share.has_work for share in self.shares)
