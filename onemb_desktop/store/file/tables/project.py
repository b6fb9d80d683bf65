"""The project, its batches, settings and raters."""

from sqlalchemy import CheckConstraint
from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import Logged, Numbered, sql_default


class StoredProject(SQLModel, table=True):
    __tablename__ = "project"
    __table_args__ = (CheckConstraint("role IN ('project', 'packet')"),)
    uid: str = Field(primary_key=True)
    role: str
    created: int
    edits: int
    """Counts the writes that an open Mark page must take up."""
    state: str = sql_default()
    """Changes with every write; see `store/file/states.py`."""


class StoredSetting(SQLModel, table=True):
    __tablename__ = "setting"
    name: str = Field(primary_key=True)
    value: str


class StoredBatch(Numbered, table=True):
    __tablename__ = "batch"
    __table_args__ = (CheckConstraint("kind IN ('sitting', 'import', 'run', 'return')"),)
    uid: str = Field(unique=True)
    kind: str
    label: str
    time: int


class StoredWithdrawal(SQLModel, table=True):
    __tablename__ = "withdrawal"
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")
    reason: str
    time: int
    marks: int
    """How many entries it had logged."""


class StoredChange(Logged, table=True):
    """A change of a setting, a weight, a wording or a prompt."""

    __tablename__ = "change"
    subject: str
    subject_key: str
    field: str
    old: str | None
    new: str | None


class StoredRater(Numbered, table=True):
    __tablename__ = "rater"
    __table_args__ = (CheckConstraint("kind IN ('expert', 'judge')"),)
    uid: str = Field(unique=True)
    name: str
    name_key: str = Field(unique=True)
    kind: str
    cost_per_thousand: str | None
    """As stated by the lead, for a judge whose verdicts were imported."""
    currency: str | None
    domains: str = sql_default("[]")
    languages: str = sql_default("[]")
    """What an expert may be assigned. Empty is any."""
    withdrawn: bool = sql_default("0")
    """They came with an import that was withdrawn, and their name is free again."""
    put_away: bool = sql_default("0")
