"""A packet: what it says of itself, and how far it has come."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, Mark, Stamp
from onemb_desktop.domain.terms import CriterionId, Provenance
from onemb_desktop.domain.value.estimates import Estimate

FIRST_RELEASE_FOR_PACKETS = "0.2.0"
"""The oldest release that opens the packets which this one writes."""
_ROUNDING_ALLOWANCE = 1e-9
_BARRED_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_RESERVED_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_LONGEST_FILE_STEM = 60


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
    """It asks for marks."""
    hours: bool = False
    """It asks for estimates of hours."""
    due: date | None = None
    encrypted: bool = False

    @property
    def lead_name(self) -> str:
        """What to call the audit lead in a message to the expert."""
        return self.lead or tr("the audit lead")


@dataclass(frozen=True)
class Qualification:
    """An expert's score so far on responses whose answers the project holds."""

    known: int
    """The criteria whose answers are held."""
    answered: int
    matched: int
    pass_share: float

    @property
    def passed(self) -> bool | None:
        """Whether enough answers match; None until every one has been attempted. Unsure matches nothing."""
        if self.answered < self.known:
            return None
        return self.matched >= self.pass_share * self.known - _ROUNDING_ALLOWANCE


@dataclass(frozen=True)
class PacketTally:
    """How much of a packet's work the project has, as of the last merge."""

    responses: int
    finished: int
    tasks: int
    """Those whose hours it asks for."""
    estimated: int
    reassigned: int
    """Responses and tasks that are no longer expected from it, and are in none of the counts above."""
    new_criteria: frozenset[CriterionId]
    """Added or reworded since it was sent, and unmarked on responses that came back whole."""
    qualification: Qualification | None

    @property
    def done(self) -> bool:
        return self.finished == self.responses and self.estimated == self.tasks


@dataclass(frozen=True)
class PacketState:
    """A packet that was sent, as the lead sees it."""

    number: int
    brief: Brief
    created: datetime
    last_merged: datetime | None
    late: bool
    tally: PacketTally

    @property
    def done(self) -> bool:
        return self.tally.done


def count_packets_out(tallies: Iterable[PacketTally]) -> int:
    return sum(not tally.done for tally in tallies)


def count_new_criteria(tallies: Iterable[PacketTally]) -> int:
    return len({criterion for tally in tallies for criterion in tally.new_criteria})


def safe_file_stem(name: str) -> str:
    """Turn an expert's name into one that every system allows for a file."""
    stem = _BARRED_IN_FILE_NAMES.sub("_", name).strip(". ")[:_LONGEST_FILE_STEM]
    if not stem:
        return "expert"
    if _RESERVED_BY_WINDOWS.fullmatch(stem):
        return f"{stem}_"
    return stem


RETURN_ENDING = ".onemb-return"


class ReturnedMark(NamedTuple):
    """One entry of the packet's log of marks."""

    name: Stamp
    time: int
    replaces: tuple[Stamp, ...]
    alias: str
    """The response, by the random name that it has in the packet."""
    criterion: str
    """The criterion's key."""
    revision: int
    mark: Mark
    blind: bool
    provenance: Provenance


class ReturnedEstimate(NamedTuple):
    """The expert's last word on a task's hours."""

    name: Stamp
    edits: int
    """How many times the expert has written it."""
    task: str
    estimate: Estimate | None
    """None if they took it back."""


class ReturnedFlag(NamedTuple):
    """The expert's last word on whether a criterion is at fault."""

    name: Stamp
    edits: int
    """How many times the expert has written it."""
    task: str
    criterion: str
    revision: int
    flag: Flag | None
    """None if they took it back."""


@dataclass(frozen=True)
class Return:
    """All of an expert's work in a packet so far, so that a later return holds every earlier one."""

    project: str
    """The project's uid."""
    packet: str
    """The packet's uid."""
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
