"""What an expert tells the audit lead, beside their marks."""

from dataclasses import dataclass
from enum import StrEnum

from onemb_desktop.domain.terms import ResponseId


class RemarkKind(StrEnum):
    COMMENT = "comment"
    """On a whole response."""
    DECLINE = "decline"
    """The reason for not taking a task."""
    MESSAGE = "message"
    """It goes with a packet's return."""


@dataclass(frozen=True)
class Remark:
    """A remark as the lead reads it."""

    kind: RemarkKind
    expert: str
    text: str
    task: str = ""
    """The task's key. A message has none."""
    title: str = ""
    response: str = ""
    """The model whose response a comment is on."""
    response_id: ResponseId | None = None
    packet: int | None = None
    """A message's packet, or the packet from which a declined task has yet to be reassigned."""
