"""What a project holds, and what it still waits for."""

from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.domain.terms import RaterKind


@dataclass(frozen=True)
class RaterCount:
    name: str
    kind: RaterKind
    marks: int


@dataclass(frozen=True)
class ProjectStatus:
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
    valuing: bool = False
    """Somebody has begun on hours, rates or values."""


@dataclass(frozen=True)
class Holdings:
    """Which kinds of thing a project has at all. It decides the pages and tabs that show, and is quick to read."""

    tasks: bool
    texts: bool
    """Some response has a text and a rubric."""
    experts_with_marks: int
    verdicts: bool
    sample: bool
    returns: bool
    hours_or_values: bool

    @property
    def marks(self) -> bool:
        return self.verdicts or self.experts_with_marks > 0


@dataclass(frozen=True)
class TeamWork:
    """What the project still waits for from its team."""

    packets_out: int = 0
    rulings: int = 0
    """Marks that wait for a ruling."""
    new_criteria: int = 0
    """Criteria that the packets which are back did not ask about."""


class Version(NamedTuple):
    """Three counters; a change in one means that somebody has written to the project."""

    others: int
    """Changes with every write by another connection."""
    others_by_hand: int
    """Leaves out the verdicts of a run."""
    own: int
    """Changes with every write by this connection."""
