"""A packet: what it says of itself, and how far it has come."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import CriterionId, TaskId

FIRST_RELEASE_FOR_PACKETS = "0.2.0"
"""The oldest release that opens the packets which this one writes."""
_ROUNDING_ALLOWANCE = 1e-9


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
    side_by_side: bool = False
    """The expert may mark a task's responses side by side."""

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
    declined: frozenset[TaskId] = frozenset()
    """The tasks that its expert has declined, and that have yet to be reassigned."""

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
