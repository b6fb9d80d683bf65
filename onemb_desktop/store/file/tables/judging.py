"""Judges, their calls, and random draws."""

from sqlalchemy import CheckConstraint
from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import NEVER_REUSES_IDS, Logged, Numbered, sql_default


class StoredJudge(SQLModel, table=True):
    """A frozen configuration. A judge whose verdicts were imported has none."""

    __tablename__ = "judge"
    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    configuration: str
    tuned: bool
    parent_id: int | None = Field(foreign_key="rater.id")
    created: int | None
    """Format 1 did not record it."""


class StoredPrice(Logged, table=True):
    """Per million tokens, for one model at one address."""

    __tablename__ = "price"
    address: str
    model: str
    input: str
    cached: str
    output: str
    currency: str
    cache_write: str | None


class StoredCall(Logged, table=True):
    """One attempt. A call that collects a response has no rater."""

    __tablename__ = "call"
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
    cache_write_tokens: int | None
    reply_key: str | None = Field(index=True)


class StoredCallInFlight(Numbered, table=True):
    """A priced call that has gone out. The row goes when the call is recorded, so after a crash it stays."""

    __tablename__ = "call_in_flight"
    __table_args__ = NEVER_REUSES_IDS
    rater_id: int = Field(foreign_key="rater.id")


class StoredWrittenRequest(SQLModel, table=True):
    """A request that was written to a file. The row goes when a reply to it is read, whatever that says."""

    __tablename__ = "written_request"
    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    repeat: int = Field(primary_key=True)
    response: int = Field(primary_key=True)
    """No foreign key, since a request that is out does not keep its response from being withdrawn."""
    criterion: int = Field(primary_key=True)
    """0 where the whole rubric is asked about."""
    file: str


class StoredProviderBatch(Numbered, table=True):
    """Requests that were handed to a provider together. The row is written before anything is sent."""

    __tablename__ = "provider_batch"
    uid: str = Field(unique=True)
    rater_id: int = Field(foreign_key="rater.id")
    created: int
    requests: int
    dropped_parts: str
    price_id: int | None = Field(foreign_key="price.id")
    worst_cost: str | None
    state: str
    file_id: str | None
    remote_id: str | None


class StoredCallText(Numbered, table=True):
    """The long part that many requests share."""

    __tablename__ = "call_text"
    digest: str = Field(unique=True)
    text: str


class StoredCallBody(SQLModel, table=True):
    __tablename__ = "call_body"
    call_id: int = Field(primary_key=True, foreign_key="call.id")
    text_id: int = Field(foreign_key="call_text.id")
    left_out: str
    request: str
    reply: str | None
    omissions: str = sql_default("[]")


class StoredDraw(Logged, table=True):
    __tablename__ = "draw"
    design: str
    extends_id: int | None = Field(foreign_key="draw.id")


class StoredDrawItem(SQLModel, table=True):
    """One response of a draw's frame."""

    __tablename__ = "draw_item"
    __table_args__ = (CheckConstraint("probability BETWEEN 0 AND 1"),)
    draw_id: int = Field(primary_key=True, foreign_key="draw.id")
    response_id: int = Field(primary_key=True, foreign_key="response.id")
    probability: float
    drawn: bool
    batch_number: int | None
    """From 1, for a response that was drawn in batches."""
