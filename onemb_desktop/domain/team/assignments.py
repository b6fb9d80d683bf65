"""What the lead asks for when assigning, and the plan that results."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.terms import ResponseId, TaskId


class Language(StrEnum):
    ENGLISH = "en"
    """And every other language that is not written in Chinese characters."""
    CHINESE = "zh"


@dataclass(frozen=True)
class Expert:
    """With no domains, or no languages, any will do."""

    name: str
    domains: tuple[str, ...] = ()
    languages: tuple[Language, ...] = ()


class WorkSource(StrEnum):
    SAMPLE = "sample"
    """The random sample or, where none has been drawn, all."""
    ALL = "all"
    QUALIFICATION = "qualification"
    """Responses whose answers the project holds. Every expert gets the same ones."""
    UNFINISHED = "unfinished"
    """What is still expected from an earlier packet."""


@dataclass(frozen=True)
class Assignment:
    experts: tuple[Expert, ...]
    source: WorkSource = WorkSource.SAMPLE
    scope: RunScope = RunScope()  # noqa: RUF009 (it is frozen)
    draw: int | None = None
    """Draw this many responses at random now: into the sample, or for a qualification."""
    packet: int | None = None
    """Whose unfinished work."""
    overlap: int = 1
    again: bool = False
    """Only these experts count towards the overlap, whoever else has done the work."""
    marks: bool = True
    hours: bool = False
    lead: str = ""
    instructions: str = ""
    due: date | None = None
    reference_answers: bool = False
    pass_share: float = 0.8


@dataclass(frozen=True)
class Share:
    """One expert's part."""

    expert: str
    responses: tuple[ResponseId, ...]
    tasks: tuple[TaskId, ...]
    """For hours."""
    marks: int
    hours: float
    """The time that it is expected to take."""
    hours_in_hand: float
    """The same, for what their earlier packets still ask."""
    file: str | None = None


@dataclass(frozen=True)
class Plan:
    shares: tuple[Share, ...]
    seconds_per_mark: float | None
    """None where it has not been measured."""
    warnings: tuple[str, ...]

    @property
    def empty(self) -> bool:
        return not any(share.responses or share.tasks for share in self.shares)
