"""Marks, flags, remarks and reviews, and an expert's progress."""

from sqlalchemy import CheckConstraint, Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import NEVER_REUSES_IDS, Logged, sql_default


class StoredEntry(Logged, table=True):
    __tablename__ = "entry"
    __table_args__ = (
        UniqueConstraint("writer", "seq", "batch_id"),  # merged again after a withdrawal, it is logged again
        Index("entry_cell", "response_id", "criterion_id"),
        CheckConstraint("answer BETWEEN 0 AND 17 AND kind IN (0, 1) AND provenance BETWEEN 0 AND 2 AND repeat >= 1"),
        NEVER_REUSES_IDS,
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
    side_by_side: bool = sql_default("0")


class StoredReplacement(SQLModel, table=True):
    __tablename__ = "replacement"
    __table_args__ = ({"sqlite_with_rowid": False},)
    entry_id: int = Field(primary_key=True, foreign_key="entry.id")
    replaced_id: int = Field(primary_key=True, foreign_key="entry.id")


class StoredCurrent(SQLModel, table=True):
    """Each rater's standing answer and last blind one. Rebuildable from `entry`."""

    __tablename__ = "current"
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
    """The key of a row about one rater and one response."""

    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    response_id: int = Field(primary_key=True, foreign_key="response.id")


class StoredExposure(OnResponse, table=True):
    """When an expert was first shown a verdict or a colleague's mark on a response."""

    __tablename__ = "exposure"
    time: int
    verdict_time: int = Field(primary_key=True)
    """0 for colleagues' marks alone. A verdict seen later adds a second row, with the first one's `time`."""


class StoredActiveTime(OnResponse, table=True):
    __tablename__ = "active_time"
    seconds: float


class StoredDraft(OnResponse, table=True):
    """A note while it is being typed."""

    __tablename__ = "draft"
    criterion_id: int = Field(primary_key=True, foreign_key="criterion.id")
    note: str


class StoredBookmark(SQLModel, table=True):
    """Where an expert stopped."""

    __tablename__ = "bookmark"
    rater_id: int = Field(primary_key=True, foreign_key="rater.id")
    response_id: int = Field(foreign_key="response.id")


class StoredFlag(Logged, table=True):
    __tablename__ = "flag"
    __table_args__ = (CheckConstraint("reason IN ('unclear', 'wrong', 'weight')"), NEVER_REUSES_IDS)
    criterion_id: int = Field(foreign_key="criterion.id", index=True)
    revision: int
    rater_id: int = Field(foreign_key="rater.id")
    reason: str | None
    """Null takes the flag back."""
    note: str
    replaces_id: int | None = Field(foreign_key="flag.id")
    rank: str | None
    """Of those that came in returns, the greatest stands, whatever order they were merged in."""
    wording: str = sql_default()
    """What the expert proposes in the criterion's place."""


class StoredRemark(Logged, table=True):
    __tablename__ = "remark"
    __table_args__ = (CheckConstraint("kind IN ('comment', 'decline', 'message')"),)
    rater_id: int = Field(foreign_key="rater.id")
    kind: str
    subject_id: int = Field(index=True)
    """The id of a comment's response, a declined task or a message's packet."""
    note: str
    """Empty takes the remark back."""
    replaces_id: int | None = Field(foreign_key="remark.id")
    rank: str | None
    """As for a flag."""


class StoredReviewStep(Logged, table=True):
    """One step in the review of a task."""

    __tablename__ = "review_step"
    __table_args__ = (NEVER_REUSES_IDS,)
    task_id: int = Field(foreign_key="task.id", index=True)
    rater_id: int = Field(foreign_key="rater.id")
    step: str
    note: str
    version: str
    """A hash of the prompt and rubric that the step was taken on."""
