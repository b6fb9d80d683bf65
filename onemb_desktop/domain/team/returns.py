"""A return: the work that an expert sends back from a packet."""

from dataclasses import dataclass, field
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, Mark, Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.terms import Provenance
from onemb_desktop.domain.value.estimates import Estimate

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


class ReturnedRemark(NamedTuple):
    """The expert's last comment on a response, reason for declining a task, or message."""

    name: Stamp
    edits: int
    """How many times the expert has written it."""
    kind: RemarkKind
    about: str
    """A response's alias or a task's key. A message has neither."""
    text: str
    """Empty if they took it back."""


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
    remarks: tuple[ReturnedRemark, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.marks or self.estimates or self.flags or self.remarks)
