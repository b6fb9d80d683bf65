"""What a file says, in the product's terms. None means that the file does not say.

These are named tuples because an import makes millions of them. Each begins with its line and, but for a wage,
its task.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.importing.encodings import FileEncoding
from onemb_desktop.domain.importing.mapping import Suggestion, TableMapping
from onemb_desktop.domain.terms import Answer, Caveat, MarkKind, Provenance, RaterKind, Scheme
from onemb_desktop.domain.value.estimates import Steps
from onemb_desktop.domain.value.money import Money, Rate
from onemb_desktop.domain.value.rates import Wage, WageQuery

Files = tuple[tuple[str, bytes], ...]
"""Files by relative path."""


class CriterionRef(NamedTuple):
    """A criterion's id, or else its wording and which occurrence of that wording is meant."""

    key: str | None
    text: str | None = None
    occurrence: int = 1


class ResponseKey(NamedTuple):
    model: str
    condition: str = ""
    sample: int = 1


class TaskRecord(NamedTuple):
    line: int
    task: str
    title: str | None = None
    prompt: str | None = None
    system_prompt: str | None = None
    reference_answer: str | None = None
    domain: str | None = None
    subset: str | None = None
    scheme: Scheme | None = None
    as_of: str | None = None
    time_sensitivity: str | None = None
    tags: tuple[str, ...] | None = None
    meta: str | None = None
    """Fields that the reader does not know, as a JSON object."""


class AttachmentRecord(NamedTuple):
    line: int
    task: str
    path: str
    data: bytes


class CriterionRecord(NamedTuple):
    line: int
    task: str
    ref: CriterionRef
    weight: float | None = None
    types: tuple[str, ...] | None = None
    rationale: str | None = None
    parent: str | None = None
    meta: str | None = None
    implied: bool = False
    """Only a mark speaks of it."""
    scale: str | None = None
    """As `write_scale` gives it."""
    level_guide: str | None = None
    allows_na: bool | None = None


class ResponseRecord(NamedTuple):
    line: int
    task: str
    key: ResponseKey
    text: str | None = None
    files: Files | None = None
    cost: Decimal | None = None
    currency: str | None = None
    meta: str | None = None
    implied: bool = False


class MarkRecord(NamedTuple):
    line: int
    task: str
    response: ResponseKey
    criterion: CriterionRef
    rater: str
    rater_kind: RaterKind | None
    answer: Answer
    """What the mark means on a yes/no criterion; NONE if it can only be a level of another scale."""
    note: str = ""
    kind: MarkKind = MarkKind.MARK
    blind: bool = True
    provenance: Provenance = Provenance.GENUINE
    repeat: int = 1
    meta: str | None = None
    word: str = ""
    """The mark as it was written, by which it is found on its criterion's scale."""


class EstimateRecord(NamedTuple):
    line: int
    task: str
    rater: str | None
    hours: Decimal
    note: str = ""
    provenance: Provenance = Provenance.GENUINE
    meta: str | None = None
    low: Decimal | None = None
    high: Decimal | None = None
    steps: Steps = ()


class RateRecord(NamedTuple):
    line: int
    task: str
    rater: str | None
    rate: Rate


class OccupationRecord(NamedTuple):
    """A rate that is to be looked up in the library."""

    line: int
    task: str
    rater: str | None
    wanted: WageQuery
    statistic: str = ""
    needed: bool = True
    """It is an error if there is no such wage."""


class WageRecord(NamedTuple):
    line: int
    wage: Wage
    """With no source, the file's name stands in."""


class ValueRecord(NamedTuple):
    line: int
    task: str
    value: Money


Record = (
    TaskRecord
    | AttachmentRecord
    | CriterionRecord
    | ResponseRecord
    | MarkRecord
    | EstimateRecord
    | RateRecord
    | OccupationRecord
    | WageRecord
    | ValueRecord
)


@dataclass(frozen=True)
class ImportedFile:
    name: str
    format: str
    repeated: bool
    """The project already has this content, so the file was passed over."""


@dataclass(frozen=True)
class UsedMapping:
    file: str
    title: str
    mapping: TableMapping
    remembered: bool
    taken: list[Suggestion]
    """The suggestions that are a part of it."""
    untaken: list[Suggestion]


@dataclass(frozen=True)
class ImportedRater:
    name: str
    kind: RaterKind | None
    marks: int
    guessed: bool = False
    """Neither the files nor the project said which kind it is."""


class ShownCriterion(NamedTuple):
    text: str
    weight: float | None
    marks: list[MarkRecord]


@dataclass(frozen=True)
class FirstResponse:
    """One response as the files give it, for the user to see that they are read rightly."""

    task: str
    prompt: str
    model: str
    text: str
    criteria: list[ShownCriterion]
    files: tuple[str, ...] = ()


@dataclass
class ImportCounts:
    """How many things of each kind an import touches."""

    tasks: int = 0
    criteria: int = 0
    responses: int = 0
    marks: int = 0
    estimates: int = 0
    rates: int = 0
    values: int = 0
    attachments: int = 0
    wages: int = 0


@dataclass
class ImportResult:
    files: list[ImportedFile] = field(default_factory=list)
    added: ImportCounts = field(default_factory=ImportCounts)
    changed: ImportCounts = field(default_factory=ImportCounts)
    warnings: list[str] = field(default_factory=list)
    expert_marks: bool = False
    """Some of the marks are experts', so it matters whether they were made blind."""
    held_back: int = 0
    """Files and rows that would change something only if the import restated them."""
    dry_run: bool = False
    caveats: tuple[Caveat, ...] = ()
    mappings: list[UsedMapping] = field(default_factory=list)
    unsure_or_unscored: int = 0
    """Of the new and changed marks, those that decide nothing."""
    encodings: dict[str, FileEncoding] = field(default_factory=dict)
    """By the name of each text file."""
    unused: dict[str, list[str]] = field(default_factory=dict)
    """By a table's name, the columns and fields that nothing was made of."""
    raters: list[ImportedRater] = field(default_factory=list)
    """Those with marks in the files."""
    first_response: FirstResponse | None = None
    can_audit: bool = False
    """The project then has both experts' marks and judges' verdicts."""
