"""What a report's pages print besides figures. The report carries it, so that a reader can set the pages again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from onemb_desktop.domain.judging.judges import Mode
from onemb_desktop.domain.terms import CriterionId

LONGEST_CLIENT = 80
LONGEST_RECOMMENDATION = 700


@dataclass(frozen=True)
class Cover:
    """The lead's own parts of page one."""

    client: str = ""
    recommendation: str = ""
    logo: bytes = b""
    """A PNG of the size that page one has room for."""


@dataclass(frozen=True)
class ModelSetup:
    model: str
    host: str
    """Empty for the lead's own computer."""
    mode: Mode
    max_tokens: int
    temperature: float | None
    efforts: tuple[str, ...]
    guidance: str
    examples: int
    template: str
    digest: str
    """The SHA-256 of all that the judge is sent with every task."""
    sees_pictures: bool = False


@dataclass(frozen=True)
class JudgeSetup:
    """A judge with neither a model nor members had its verdicts imported."""

    name: str
    model: ModelSetup | None = None
    members: tuple[str, ...] = ()
    arbiter: str = ""


class PassageSource(StrEnum):
    EXPERT = "expert"
    JUDGE = "judge"
    SEARCH = "search"
    """Nobody quoted one, so it is the passage most like the criterion."""
    OPENING = "opening"
    """The criterion has no wording to search by."""
    NONE = "none"


@dataclass(frozen=True)
class WorkedExample:
    """The texts of one disagreement. Its two answers are read from the evidence."""

    response: int
    criterion: int
    """Their positions in the evidence."""
    wording: str
    passage: str
    source: PassageSource
    reason: str
    """The judge's."""


@dataclass(frozen=True)
class PageTexts:
    written_at: datetime
    client: str = ""
    recommendation: str = ""
    has_logo: bool = False
    titles: Mapping[str, str] = field(default_factory=dict)
    """By task key."""
    wordings: Mapping[CriterionId, str] = field(default_factory=dict)
    shared_wordings: Mapping[int, str] = field(default_factory=dict)
    """By position among the criteria that tasks share."""
    setups: tuple[JudgeSetup, ...] = ()
    examples: tuple[WorkedExample, ...] = ()
    lead_chose_examples: bool = False
    throw_away: bool = False
    """The signer's identity was made for this one report."""
    is_stamped: bool = False
    """The signature has an authority's timestamp."""


class GlyphSize(NamedTuple):
    """In its font's units. A blank has all four sides at 0."""

    advance: int
    left: int
    bottom: int
    right: int
    top: int


@dataclass(frozen=True)
class BorrowedFont:
    """The measures of the characters that one of the signer's own fonts lent to the report."""

    units_per_em: int
    sizes: Mapping[str, GlyphSize]
