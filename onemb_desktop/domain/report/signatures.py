"""Who signs, and what checking a signature found."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Signer:
    name: str
    fingerprint: str
    """The certificate's SHA-256, in groups of four."""


@dataclass(frozen=True)
class Discrepancy:
    """A figure that does not follow from the report's marks, by the methods that the report names."""

    key: str
    printed: str
    recomputed: str


@dataclass(frozen=True)
class NewerFigure:
    """A figure or a finding that is right by the report's methods, and that the newest methods give otherwise."""

    key: str
    printed: str
    newer: str


@dataclass(frozen=True)
class PageDifference:
    """The first thing on a page that is not as the evidence gives it."""

    page: int
    """Counted from 1."""
    printed: str
    expected: str


@dataclass(frozen=True)
class Timestamp:
    """An authority's statement of when the signature existed."""

    time: datetime
    authority: str
    """The name in its certificate."""
    intact: bool
    """It is for this signature, and was signed with that certificate."""
    trusted: bool


@dataclass(frozen=True)
class Recomputation:
    figures: int = 0
    """How many were recomputed."""
    problem: str | None = None
    discrepancies: tuple[Discrepancy, ...] = ()
    methods: int | None = None
    """The version that the report names."""
    newer_findings: tuple[NewerFigure, ...] = ()
    newer_figures: tuple[NewerFigure, ...] = ()
    """A long list is cut short."""
    newer_count: int = 0
    """How many newer figures there are in all."""
    made_with: str = ""
    pages: int = 0
    every_page_checked: bool = False
    """Otherwise only the key figures, findings and limits were looked for, as another release set the pages."""
    page_differences: tuple[PageDifference, ...] = ()


@dataclass(frozen=True)
class ProjectMatch:
    matches: bool
    changes: tuple[str, ...]


@dataclass(frozen=True)
class Verification:
    intact: bool = False
    """The signed bytes are as they were signed."""
    whole_file: bool = False
    """The one signature covers all of the file."""
    trusted: bool = False
    signer: Signer | None = None
    signed_at: datetime | None = None
    """By the signer's own clock."""
    timestamp: Timestamp | None = None
    problem: str | None = None
    """The gravest reason not to rely on it."""
    certificate: str | None = None
    """The signer's, as PEM."""
    recomputed: Recomputation | None = None
    """None for a file that has been changed, whose evidence means nothing."""
    project: ProjectMatch | None = None

    @property
    def unchanged(self) -> bool:
        return self.intact and self.whole_file

    @property
    def figures_follow(self) -> bool:
        return self.recomputed is not None and self.recomputed.problem is None

    @property
    def valid(self) -> bool:
        return self.unchanged and self.trusted and self.figures_follow

    @property
    def passes(self) -> bool:
        """It is valid, and matches any project that it was compared with."""
        return self.valid and (self.project is None or self.project.matches)
