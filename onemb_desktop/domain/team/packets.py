"""What goes out to an expert, and what comes back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, Mark, Stamp
from onemb_desktop.domain.terms import CriterionId, Provenance
from onemb_desktop.domain.value.estimates import Estimate

RETURN_ENDING = ".onemb-return"
FIRST_RELEASE_FOR_PACKETS = "0.2.0"
"""The oldest release that opens the packets which this one writes."""


@dataclass(frozen=True)
class Brief:
    """All that a packet says of itself."""

    uid: str
    project_uid: str
    project: str
    expert: str
    lead: str = ""
    instructions: str = ""
    marks: bool = True
    hours: bool = False
    due: date | None = None
    encrypted: bool = False


class ReturnedMark(NamedTuple):
    """One entry of the packet's log."""

    name: Stamp
    time: int
    replaces: tuple[Stamp, ...]
    alias: str
    criterion: str
    revision: int
    mark: Mark
    blind: bool
    provenance: Provenance


class ReturnedEstimate(NamedTuple):
    name: Stamp
    edits: int
    """How many times the expert has written it."""
    task: str
    estimate: Estimate | None


class ReturnedFlag(NamedTuple):
    name: Stamp
    edits: int
    task: str
    criterion: str
    revision: int
    flag: Flag | None


@dataclass(frozen=True)
class Return:
    """All of an expert's work in a packet so far, so that a later return holds every earlier one."""

    project: str
    packet: str
    expert: str
    marks: tuple[ReturnedMark, ...] = ()
    estimates: tuple[ReturnedEstimate, ...] = ()
    flags: tuple[ReturnedFlag, ...] = ()
    seconds: dict[str, float] = field(default_factory=dict)
    """Active time, by alias."""
    left_out: int = 0
    """Marks and estimates that were imported into the packet under another name, or on something that it never had."""

    @property
    def empty(self) -> bool:
        return not (self.marks or self.estimates or self.flags)


@dataclass
class MergedFile:
    """What one file brings, or why it cannot be merged."""

    file: str
    expert: str = ""
    marks: int = 0
    """Criteria with a new or changed entry."""
    estimates: int = 0
    flags: int = 0
    problem: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def brings_work(self) -> bool:
        return bool(self.marks or self.estimates or self.flags)


@dataclass(frozen=True)
class Qualification:
    """A qualification so far."""

    known: int
    answered: int
    matched: int
    pass_share: float

    @property
    def passed(self) -> bool | None:
        """None until every known answer has been attempted. Unsure matches nothing."""
        return None if self.answered < self.known else self.matched >= self.pass_share * self.known - 1e-9


@dataclass(frozen=True)
class PacketState:
    number: int
    brief: Brief
    created: datetime
    responses: int
    finished: int
    tasks: int
    """Those whose hours it asks for."""
    estimated: int
    reassigned: int
    """Responses and tasks that are no longer expected from it, and are in none of the counts above."""
    returned: datetime | None
    late: bool
    trial: Qualification | None
    new_criteria: frozenset[CriterionId]
    """Added or reworded since it was sent, and unmarked on responses that came back whole."""

    @property
    def done(self) -> bool:
        return self.finished == self.responses and self.estimated == self.tasks


def count_new_criteria(packets: Iterable[PacketState]) -> int:
    return len({criterion for packet in packets for criterion in packet.new_criteria})


@dataclass(frozen=True)
class Merge:
    number: int
    packet: int
    expert: str
    file: str
    time: datetime
    marks: int
    estimates: int
    withdrawn: str | None
    """The reason."""
