"""Version 1 of the evidence's JSON, from which `schemas/evidence.schema.json` is made.

Signed reports hold these keys, so none is ever renamed or removed. A key added later needs a default.
"""

import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, WithJsonSchema

from onemb_desktop.domain.judging.judges import Mode
from onemb_desktop.domain.project.settings import ValueBasis
from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportSection
from onemb_desktop.domain.report.page_texts import PassageSource
from onemb_desktop.domain.terms import Caveat, Period, RaterKind, Scheme


def _one_of(words: type[StrEnum]) -> WithJsonSchema:
    """Describe a vocabulary by its words alone, so that the schema does not name its class."""
    return WithJsonSchema({"enum": [word.value for word in words]})


Number = Annotated[
    Decimal, Field(gt=-(10**15), lt=10**15), WithJsonSchema({"type": "string", "description": "A decimal number."})
]


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)


class EvidenceHeader(_Part):
    """What every version begins with."""

    format: Literal["onemb-evidence"]
    version: int


class MoneyV1(_Part):
    amount: Number
    currency: str


class SettingsV1(_Part):
    pass_mark: Number = Decimal("0.7")
    kappa_bar: Number = Decimal("0.6")
    epsilon: Number = Decimal("0.2")
    benefits_factor: Number = Decimal("1.3")
    hours_per_year: Number = Decimal(2080)
    value_basis: Annotated[ValueBasis, _one_of(ValueBasis)] = ValueBasis.ESTIMATE
    require_note: bool = False
    local_only: bool = False
    random_sample: bool = False
    approved_only: bool = False
    allow_na: bool = False
    score_allowance: Number = Decimal(5)


class EstimateV1(_Part):
    rater: str | None
    hours: Number
    provenance: Literal[0, 1, 2] = 0
    low: Number | None = None
    high: Number | None = None
    steps: tuple[tuple[str, Number], ...] = ()
    note: str = ""
    suggested: bool = False


class RateV1(_Part):
    wage: Number
    currency: str
    per: Annotated[Period, _one_of(Period)] = Period.HOUR
    benefits_included: bool = False
    source: str = ""
    occupation: str = ""
    region: str = ""
    year: int | None = None
    code: str = ""
    statistic: str = ""
    p25: Number | None = None
    p75: Number | None = None
    industry: str = ""


class TaskV1(_Part):
    key: str
    title: str = ""
    domain: str = ""
    subset: str = ""
    scheme: Annotated[Scheme, _one_of(Scheme)] = Scheme.EXPERT
    estimates: tuple[EstimateV1, ...] = ()
    rate: RateV1 | None = None
    given: MoneyV1 | None = None
    tags: tuple[str, ...] = ()
    tuning: bool = False
    time_sensitivity: str = ""
    excluded_because: str | None = None
    lite: bool = False
    stratum: int | None = Field(default=None, description="Its part of the sample for hours, if it could be drawn.")
    drawn_for_hours: bool = False


class ScaleV1(_Part):
    labels: tuple[str, ...] = Field(min_length=2, max_length=11)
    credits: tuple[Annotated[float, Field(ge=0, le=1)], ...] = Field(description="Empty on a named scale.")


class CriteriaV1(_Part):
    """Every node of every rubric, in columns, sorted by task."""

    task: list[int]
    parent: list[int] = Field(description="-1 at the top of a rubric.")
    weight: list[float]
    types: tuple[tuple[str, ...], ...] = ()
    ids: tuple[int, ...] = ()
    scales: tuple[ScaleV1, ...] = Field(default=(), description="Those besides yes and no.")
    scale: tuple[int, ...] = Field(
        default=(), description="0 for yes and no, or else a place among the scales, from 1. Empty where all are 0."
    )
    shared: tuple[Annotated[int, Field(ge=-1, lt=10**6)], ...] = Field(
        default=(), description="The same number for a criterion that tasks share, or else -1. Empty where all are -1."
    )


class ResponsesV1(_Part):
    task: list[int]
    keys: tuple[tuple[str, str, int], ...] = Field(description="Each response's model, condition and sample.")
    cut_off: tuple[int, ...] = ()
    length: tuple[int, ...] = ()
    ids: tuple[int, ...] = ()
    human: tuple[int, ...] = ()
    costs: tuple[tuple[int, MoneyV1], ...] = ()


class ModelVersionV1(_Part):
    """What a judge's server reported its model to be."""

    name: str
    first_day: datetime.date
    last_day: datetime.date


class LaterRunV1(_Part):
    number: int
    versions: tuple[ModelVersionV1, ...]


class UnseenV1(_Part):
    rater: int
    response: int
    verdicts: int
    is_unread: bool


class RaterV1(_Part):
    name: str
    kind: Annotated[RaterKind, _one_of(RaterKind)]
    tuned: bool = False
    is_panel: bool = False
    consistency: float | None = None
    cost_per_thousand: MoneyV1 | None = None
    versions: tuple[ModelVersionV1, ...] = ()
    later_run: LaterRunV1 | None = None
    put_away: bool = False
    read_before: int = 0


class MarksV1(_Part):
    """Each rater's standing marks and rulings on the current wording of leaves, in columns; first repeat only."""

    response: list[int]
    criterion: list[int]
    rater: list[int]
    kind: list[int]
    answer: list[int]
    blind_answer: list[int]
    provenance: list[int]
    blind_provenance: list[int]
    version: tuple[int, ...] = Field(
        default=(), description="A place among the judge's versions, or -1. Empty unless some judge has several."
    )


class BatchesV1(_Part):
    number: list[int] = Field(description="For each drawn response, its batch, from 1.")
    bar: Number = Field(description="The bar for κ when it was drawn.")
    stopped_after: int | None = None


class DrawV1(_Part):
    """Each response of the frame was as likely to be drawn as any other."""

    frame: list[int]
    drawn: list[int]
    batches: BatchesV1 | None = None


class ExchangeV1(_Part):
    currency: str
    rates: dict[str, Number]
    date: datetime.date


class AccuracyV1(_Part):
    """How far suggested hours miss. It takes the prompts to measure, so a reader cannot recompute it."""

    tasks: int
    error: float
    median_error: float
    within_range: float


class EvidenceV1(_Part):
    settings: SettingsV1
    tasks: tuple[TaskV1, ...]
    criteria: CriteriaV1
    responses: ResponsesV1
    raters: tuple[RaterV1, ...]
    marks: MarksV1
    draws: tuple[DrawV1, ...] = ()
    seconds_per_mark: float | None = None
    earlier_samples: int = 0
    exchange: ExchangeV1 | None = None
    model_costs: tuple[tuple[str, str, MoneyV1], ...] = Field(
        default=(), description="By model and condition, the stated cost of a response that has none recorded."
    )
    caveats: tuple[Annotated[Caveat, _one_of(Caveat)], ...] = ()
    later_marks: MarksV1 | None = Field(default=None, description="The verdicts of each judge's later run.")
    earlier_hours_samples: int = 0
    unseen: tuple[UnseenV1, ...] = ()
    suggestion_accuracy: AccuracyV1 | None = None


class OptionsV1(_Part):
    kind: Annotated[ReportKind, _one_of(ReportKind)] | None = None
    sections: tuple[Annotated[ReportSection, _one_of(ReportSection)], ...] | None = None
    title: str = ""
    language: Annotated[ReportLanguage, _one_of(ReportLanguage)] = ReportLanguage.ENGLISH
    paper: Annotated[Paper, _one_of(Paper)] = Paper.A4
    hide_names: bool = False
    rater: str | None = None
    domains: tuple[str, ...] = ()
    subsets: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    judge: str | None = None


class HashesV1(_Part):
    """SHA-256, in the evidence's order; empty where the project has no text."""

    prompts: tuple[str, ...]
    responses: tuple[str, ...]
    criteria: tuple[str, ...] = Field(description="The first 16 digits, of each wording with its scale.")


class WithdrawalV1(_Part):
    label: str
    reason: str
    marks: int
    had_estimates: bool = False
    judges: tuple[str, ...] = ()


class SettingChangeV1(_Part):
    """One that was made when the project already had marks."""

    name: str
    old: str
    new: str


class GroundsV1(_Part):
    project: str
    options: OptionsV1
    evidence: EvidenceV1
    hashes: HashesV1
    project_tasks: int
    project_responses: int
    withdrawals: tuple[WithdrawalV1, ...] = ()
    changes: tuple[SettingChangeV1, ...] = ()


class PrintedV1(_Part):
    """A line of page one."""

    key: str
    label: str
    text: str


class ModelSetupV1(_Part):
    model: str
    host: str = Field(description="Empty for the signer's own computer.")
    mode: Annotated[Mode, _one_of(Mode)]
    max_tokens: int
    temperature: float | None
    efforts: tuple[str, ...]
    guidance: str
    examples: int
    template: str
    digest: str
    sees_pictures: bool = False


class JudgeSetupV1(_Part):
    name: str
    model: ModelSetupV1 | None = None
    members: tuple[str, ...] = ()
    arbiter: str = ""


class ExampleV1(_Part):
    response: int = Field(ge=0)
    criterion: int = Field(ge=0)
    wording: str
    passage: str
    source: Annotated[PassageSource, _one_of(PassageSource)]
    reason: str


Character = Annotated[str, Field(min_length=1, max_length=1)]
FontUnits = Annotated[int, Field(ge=-16_000, le=16_000)]


class BorrowedFontV1(_Part):
    """A font besides Roboto. With its measures a reader sets the same pages, whatever fonts they have."""

    units_per_em: int = Field(ge=16, le=16_384)
    sizes: dict[
        Character, tuple[Annotated[int, Field(ge=0, le=65_535)], FontUnits, FontUnits, FontUnits, FontUnits]
    ] = Field(description="Each character's advance, and its left, bottom, right and top.")


class PagesV1(_Part):
    """What the pages print besides figures, and nothing that they do not print."""

    written_at: AwareDatetime
    client: str = ""
    recommendation: str = ""
    has_logo: bool = False
    titles: dict[str, str] = Field(default={}, description="By a task's key.")
    wordings: dict[int, str] = Field(default={}, description="By a criterion's id.")
    shared_wordings: dict[int, str] = Field(default={}, description="By a shared criterion's number.")
    setups: tuple[JudgeSetupV1, ...] = ()
    examples: tuple[ExampleV1, ...] = ()
    lead_chose_examples: bool = False
    throw_away: bool = False
    is_stamped: bool = False
    borrowed_fonts: tuple[BorrowedFontV1, ...] = ()


class AttachmentV1(EvidenceHeader):
    """Rows refer to each other by position, from 0.

    An answer is 0 no, 1 yes, 2 unsure, 3 unscored, 4 cleared, 5 none or 6 not applicable; on another scale, 7 is its
    first level, 8 its second, and so on. A kind is 0 mark or 1 ruling. A provenance is 0 genuine, 1 simulated or
    2 model-labelled.
    """

    model_config = ConfigDict(title="The evidence attached to an onemb report")

    version: Literal[1]
    methods: int = Field(ge=1, description="The version of the methods that gave the figures.")
    made_with: str
    signer: str
    headline: tuple[PrintedV1, ...]
    statements: tuple[PrintedV1, ...]
    figures: dict[str, Any]
    grounds: GroundsV1
    pages: PagesV1 | None = None
