"""What checking this computer, or a project, found."""

from dataclasses import dataclass
from enum import StrEnum


class CheckOutcome(StrEnum):
    OK = "ok"
    WARNING = "warning"
    """onemb works, with a limit."""
    FAILED = "failed"


@dataclass(frozen=True)
class Check:
    key: str
    status: CheckOutcome
    finding: str
    advice: str = ""


@dataclass(frozen=True)
class Soundness:
    """What checking a project file found. The counts are None where it is too damaged to take them."""

    whole: bool
    """It passes SQLite's own check, and every table can be read."""
    broken_links: int | None = None
    """Rows that refer to a row that is missing."""
    stray_marks: int | None = None
    """Standing marks that are not what the log says."""
    damaged_rows: int | None = None
    """In a packet, marks, estimates and flags that differ from their checksums."""

    @property
    def faultless(self) -> bool:
        return self.whole and not (self.broken_links or self.stray_marks or self.damaged_rows)
