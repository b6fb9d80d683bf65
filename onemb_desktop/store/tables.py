"""The project file's tables. Imported only to create or migrate a file: SQLModel takes a third of a second to load.

Table classes do not validate, so the rules are CHECK constraints. Amounts are decimal text, lists and unknown fields
are JSON text, and times are UTC milliseconds.
"""

from typing import Any

from sqlalchemy import CheckConstraint, Index, UniqueConstraint
from sqlmodel import Field, SQLModel


def _blank(value: str = "") -> Any:
    return Field(sa_column_kwargs={"server_default": value})


class Numbered(SQLModel):
    id: int | None = Field(default=None, primary_key=True)


class Logged(Numbered):
    """A row of an append-only log. (writer, seq) names it in every copy of the file."""

    writer: int
    seq: int
    batch_id: int = Field(foreign_key="batch.id")
    time: int


# The project


class Project(SQLModel, table=True):
    __table_args__ = (CheckConstraint("role IN ('project', 'packet')"),)
    uid: str = Field(primary_key=True)
    role: str
    created: int
    edits: int
    """Counts the writes that an open Mark page must take up."""


class Setting(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


class Batch(Numbered, table=True):
    __table_args__ = (CheckConstraint("kind IN ('sitting', 'import', 'run', 'return')"),)
    uid: str = Field(unique=True)
    kind: str
    label: str
    time: int


class Withdrawal(SQLModel, table=True):
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")
    reason: str
    time: int
    marks: int
    """How many entries it had logged."""


class Source(Numbered, table=True):
    """An imported file, known by what it said."""

    batch_id: int = Field(foreign_key="batch.id")
    fingerprint: str = Field(index=True)
    name: str
    format: str
    caveat: str = _blank()


class Imported(SQLModel, table=True):
    """A task that an import spoke of."""

    __table_args__ = ({"sqlite_with_rowid": False},)
    task_id: int = Field(primary_key=True)
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")


class Repeated(SQLModel, table=True):
    """A mark that a later import also gave, and that outlives the withdrawal of the first."""

    __table_args__ = ({"sqlite_with_rowid": False},)
    entry_id: int = Field(primary_key=True)
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")


class ImportEffect(Numbered, table=True):
    """What an import did outside the logs, so that withdrawing it can undo that."""

    __tablename__ = "import_effect"
    batch_id: int = Field(foreign_key="batch.id", index=True)
    subject: str
    first: int
    last: int
    """The ids of the rows that it added, or twice that of the row that it changed."""
    field: str | None
    old: str | None
    new: str | None


class Change(Logged, table=True):
    """A change of a setting, a weight, a wording or a prompt."""

    subject: str
    subject_key: str
    field: str
    old: str | None
    new: str | None


class Rater(Numbered, table=True):
    __table_args__ = (CheckConstraint("kind IN ('expert', 'judge')"),)
    uid: str = Field(unique=True)
    name: str
    name_key: str = Field(unique=True)
    kind: str
    cost_per_thousand: str | None
    """As stated by the lead, for a judge whose verdicts were imported."""
    currency: str | None
    domains: str = _blank("[]")
    languages: str = _blank("[]")
    """What an expert may be assigned. Empty is any."""
    withdrawn: bool = _blank("0")
    """They came with an import that was withdrawn, and their name is free again."""


# Tasks and responses


class Task(Numbered, table=True):
    __table_args__ = (
        CheckConstraint("scheme IN ('expert', 'healthbench', 'tree')"),
        CheckConstraint("split IN ('tuning', 'measuring')"),
    )
    key: str = Field(unique=True)
    title: str = _blank()
    excerpt: str = _blank()
    """The start of the prompt, which stands in for an absent title."""
    domain: str = _blank()
    subset: str = _blank()
    scheme: str = _blank("expert")
    as_of: str = _blank()
    time_sensitivity: str = _blank()
    tags: str = _blank("[]")
    leaves: int = _blank("0")
    stage: str | None
    split: str | None
    excluded_because: str | None
    meta: str | None


class TaskText(SQLModel, table=True):
    __tablename__ = "task_text"
    task_id: int = Field(primary_key=True, foreign_key="task.id")
    prompt: str = _blank()
    system_prompt: str = _blank()
    reference_answer: str = _blank()


class Criterion(Numbered, table=True):
    __table_args__ = (UniqueConstraint("task_id", "key"),)
    task_id: int = Field(foreign_key="task.id")
    key: str
    parent_id: int | None = Field(foreign_key="criterion.id")
    position: int
    revision: int
    """A hash of the wording. Only marks made on this revision count."""
    weight: float | None
    """Null until somebody states one; it then counts as 1."""
    leaf: bool = _blank("1")
    retired: bool = _blank("0")
    types: str = _blank("[]")
    text: str = _blank()
    rationale: str = _blank()
    meta: str | None


class Revision(SQLModel, table=True):
    """An earlier wording of a criterion."""

    criterion_id: int = Field(primary_key=True, foreign_key="criterion.id")
    revision: int = Field(primary_key=True)
    text: str
    restorable: bool
    """Going back to this wording counts its marks again. False once a prompt or sign has changed under them."""


class Response(Numbered, table=True):
    __table_args__ = (UniqueConstraint("task_id", "model", "condition", "sample"), CheckConstraint("sample >= 0"))
    task_id: int = Field(foreign_key="task.id")
    model: str
    condition: str
    sample: int
    digest: str | None
    """A hash of the text and files; null while the project has neither."""
    length: int | None
    cut_off: bool = _blank("0")
    cost: str | None
    currency: str | None
    meta: str | None


class ResponseText(SQLModel, table=True):
    __tablename__ = "response_text"
    response_id: int = Field(primary_key=True, foreign_key="response.id")
    text: str


class Attachment(Numbered, table=True):
    """A file that belongs to a task, or one file of a response that is a folder."""

    __table_args__ = (CheckConstraint("(task_id IS NULL) != (response_id IS NULL)"),)
    task_id: int | None = Field(foreign_key="task.id", index=True)
    response_id: int | None = Field(foreign_key="response.id", index=True)
    path: str
    data: bytes


# Marks


class Entry(Logged, table=True):
    __table_args__ = (
        UniqueConstraint("writer", "seq", "batch_id"),  # merged again after a withdrawal, it is logged again
        Index("entry_cell", "response_id", "criterion_id"),
        CheckConstraint("answer BETWEEN 0 AND 5 AND kind IN (0, 1) AND provenance BETWEEN 0 AND 2 AND repeat >= 1"),
    )
    rater_id: int = Field(foreign_key="rater.id")
    response_id: int = Field(foreign_key="response.id")
    criterion_id: int = Field(foreign_key="criterion.id")
    revision: int
    kind: int
    repeat: int
    answer: int
    blind: bool
    provenance: int
    note: str
    quote: str | None
    meta: str | None


class Replacement(SQLModel, table=True):
    __table_args__ = ({"sqlite_with_rowid": False},)
    entry_id: int = Field(primary_key=True, foreign_key="entry.id")
    replaced_id: int = Field(primary_key=True, foreign_key="entry.id")


class Current(SQLModel, table=True):
    """Each rater's standing answer and last blind one. Rebuildable from `entry`."""

    __table_args__ = ({"sqlite_with_rowid": False},)
    rater_id: int = Field(primary_key=True)
    response_id: int = Field(primary_key=True)
    criterion_id: int = Field(primary_key=True)
    revision: int = Field(primary_key=True)
    kind: int = Field(primary_key=True)
    repeat: int = Field(primary_key=True)
    entry_id: int
    answer: int
    provenance: int
    blind_answer: int
    blind_provenance: int
    conflict: bool


class OnResponse(SQLModel):
    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    response_id: int = Field(primary_key=True, foreign_key="response.id")


class Exposure(OnResponse, table=True):
    """When an expert was first shown a verdict or a colleague's mark on a response."""

    time: int
    verdict_time: int = Field(primary_key=True)
    """0 for colleagues' marks alone. A verdict seen later adds a second row, with the first one's `time`."""


class ActiveTime(OnResponse, table=True):
    __tablename__ = "active_time"
    seconds: float


class Draft(OnResponse, table=True):
    """A note while it is being typed."""

    criterion_id: int = Field(primary_key=True, foreign_key="criterion.id")
    note: str


class Bookmark(SQLModel, table=True):
    """Where an expert stopped."""

    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    response_id: int = Field(foreign_key="response.id")


class Flag(Logged, table=True):
    __table_args__ = (CheckConstraint("reason IN ('unclear', 'wrong')"),)
    criterion_id: int = Field(foreign_key="criterion.id", index=True)
    revision: int
    rater_id: int = Field(foreign_key="rater.id")
    reason: str | None
    """Null takes the flag back."""
    note: str
    replaces_id: int | None = Field(foreign_key="flag.id")
    rank: str | None
    """Of those that came in returns, the greatest stands, whatever order they were merged in."""


class ReviewStep(Logged, table=True):
    """One step in the review of a task."""

    __tablename__ = "review_step"
    task_id: int = Field(foreign_key="task.id", index=True)
    rater_id: int = Field(foreign_key="rater.id")
    step: str
    note: str
    version: str
    """A hash of the prompt and rubric that the step was taken on."""


# Value


class Estimate(Logged, table=True):
    __table_args__ = (CheckConstraint("CAST(hours AS REAL) > 0"),)
    task_id: int = Field(foreign_key="task.id", index=True)
    rater_id: int | None = Field(foreign_key="rater.id")
    occurrence: int
    """Tells a task's unnamed estimates apart."""
    hours: str | None
    """Null takes the estimate back."""
    low: str | None
    high: str | None
    steps: str | None
    note: str
    provenance: int
    meta: str | None
    replaces_id: int | None = Field(foreign_key="estimate.id")
    rank: str | None
    """As for a flag."""


class Wage(Logged, table=True):
    """An entry of the rate library. The last with each key stands."""

    __table_args__ = (CheckConstraint("per IN ('hour', 'month', 'year')"),)
    key: str = Field(index=True)
    code_key: str = Field(index=True)
    title_key: str = Field(index=True)
    words: str
    removed: bool
    occupation: str
    figures: str
    currency: str
    per: str
    benefits_included: bool
    source: str
    region: str
    year: int | None
    code: str
    industry: str
    is_group: bool
    top_coded: str


class Rate(Numbered, table=True):
    """A rate as it was when chosen, whatever becomes of the library."""

    __table_args__ = (CheckConstraint("CAST(wage AS REAL) > 0 AND per IN ('hour', 'month', 'year')"),)
    wage: str
    currency: str
    per: str
    benefits_included: bool
    source: str
    occupation: str
    region: str
    year: int | None
    code: str
    statistic: str
    p25: str | None
    p75: str | None
    industry: str


class RateChoice(Logged, table=True):
    """The rate for one task, or for a domain and subset."""

    __tablename__ = "rate_choice"
    task_id: int | None = Field(foreign_key="task.id", index=True)
    domain: str | None
    subset: str | None
    """Empty for the whole domain."""
    rate_id: int | None = Field(foreign_key="rate.id")
    """Null takes the choice back."""
    rater_id: int | None = Field(foreign_key="rater.id")


class GivenValue(Logged, table=True):
    __tablename__ = "given_value"
    __table_args__ = (CheckConstraint("CAST(amount AS REAL) >= 0"),)
    task_id: int = Field(foreign_key="task.id", index=True)
    amount: str | None
    """Null takes the value back."""
    currency: str


# Judges, draws and packets


class Judge(SQLModel, table=True):
    """A frozen configuration. A judge whose verdicts were imported has none."""

    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    configuration: str
    tuned: bool
    parent_id: int | None = Field(foreign_key="rater.id")


class Price(Logged, table=True):
    """Per million tokens, for one model at one address."""

    address: str
    model: str
    input: str
    cached: str
    output: str
    currency: str


class Call(Logged, table=True):
    """One attempt. A call that collects a response has no rater."""

    task_id: int = Field(foreign_key="task.id")
    rater_id: int | None = Field(foreign_key="rater.id", index=True)
    response_id: int | None = Field(foreign_key="response.id")
    criterion_id: int | None = Field(foreign_key="criterion.id")
    repeat: int
    model_version: str | None
    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    cost: str | None
    currency: str | None
    seconds: float
    failure: str | None


class CallText(Numbered, table=True):
    """The long part that many requests share."""

    __tablename__ = "call_text"
    digest: str = Field(unique=True)
    text: str


class CallBody(SQLModel, table=True):
    __tablename__ = "call_body"
    call_id: int = Field(primary_key=True, foreign_key="call.id")
    text_id: int = Field(foreign_key="call_text.id")
    left_out: str
    request: str
    reply: str | None


class Draw(Logged, table=True):
    design: str
    extends_id: int | None = Field(foreign_key="draw.id")


class DrawItem(SQLModel, table=True):
    """One response of a draw's frame."""

    __tablename__ = "draw_item"
    __table_args__ = (CheckConstraint("probability BETWEEN 0 AND 1"),)
    draw_id: int = Field(primary_key=True, foreign_key="draw.id")
    response_id: int = Field(primary_key=True, foreign_key="response.id")
    probability: float
    drawn: bool


class Packet(Numbered, table=True):
    """One that was sent out; or, in a packet, itself."""

    uid: str = Field(unique=True)
    rater_id: int = Field(foreign_key="rater.id")
    brief: str
    secret: bytes
    created: int
    pass_share: float | None
    """For a qualification, the share of known answers to match. Never in the packet itself."""


class Alias(SQLModel, table=True):
    packet_id: int = Field(primary_key=True, foreign_key="packet.id")
    alias: str = Field(primary_key=True)
    response_id: int = Field(foreign_key="response.id")
    known: str | None
    """For a qualification, the answer to each criterion."""
    released: bool = _blank("0")
    """It is no longer expected from this packet."""


class PacketTask(SQLModel, table=True):
    """A task whose hours a packet asks for."""

    __tablename__ = "packet_task"
    packet_id: int = Field(primary_key=True, foreign_key="packet.id")
    task_id: int = Field(primary_key=True, foreign_key="task.id")
    released: bool = _blank("0")


class Receipt(SQLModel, table=True):
    """A merged return."""

    batch_id: int = Field(primary_key=True, foreign_key="batch.id")
    packet_id: int = Field(foreign_key="packet.id")
    marks: int
    estimates: int
    trial: str | None
    """A qualification's entries, which stay out of the log of marks and so out of every figure."""


APPEND_ONLY = (
    "batch", "withdrawal", "source", "change", "entry", "replacement", "exposure", "flag", "estimate", "wage",
    "rate", "rate_choice", "given_value", "judge", "price", "call", "call_text", "call_body", "draw", "draw_item",
    "review_step", "receipt",
)  # fmt: skip
REMOVABLE = {
    **dict.fromkeys(("entry", "estimate", "rate_choice", "given_value"), "OLD.batch_id"),
    "replacement": "(SELECT batch_id FROM entry WHERE id = OLD.entry_id)",
}
"""How to find the batch of a row that may be deleted once it is withdrawn, along with what the import created."""
