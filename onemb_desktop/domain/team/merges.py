"""What merging a return brings into a project."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass
class MergedFile:
    """What one file brings, or why it cannot be merged."""

    file: str
    expert: str = ""
    marks: int = 0
    """Criteria with a new or changed entry."""
    estimates: int = 0
    flags: int = 0
    remarks: int = 0
    problem: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def brings_work(self) -> bool:
        return bool(self.marks or self.estimates or self.flags or self.remarks)


@dataclass(frozen=True)
class MergeResult:
    """What became of each of the files that were merged together."""

    files: tuple[MergedFile, ...]
    dry_run: bool


@dataclass(frozen=True)
class PastMerge:
    """The project's record of a return that it merged."""

    number: int
    packet: int
    expert: str
    file: str
    time: datetime
    marks: int
    estimates: int
    withdrawn_because: str | None
    """None while it still counts."""
