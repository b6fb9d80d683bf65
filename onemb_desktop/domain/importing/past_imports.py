"""Imports that have been made, and what withdrawing one does."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class PastImport:
    number: int
    files: tuple[str, ...]
    time: datetime
    marks: int
    withdrawn: str | None
    """The reason."""


@dataclass(frozen=True)
class Withdrawn:
    marks: int
    tasks: int
    criteria: int
    responses: int
    restored: int
    """Fields that it had changed, and that are as before."""
    kept: int
    """Additions and changes that stay, because later work rests on them."""
    repeated: int
    """Of its marks, those that still count because a later import gave them too."""
    shares_worth: bool
    """A later import of format 1 may have repeated its hours, rates or values, which need importing again."""
