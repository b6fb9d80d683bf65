"""The project, its batches, settings and raters."""

from sqlalchemy import CheckConstraint
from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import Logged, Numbered, blank


class Project(SQLModel, table=True):
    __table_args__ = (CheckConstraint("role IN ('project', 'packet')"),)
    uid: str = Field(primary_key=True)
    role: str
    created: int
    edits: int
    """Counts the writes that an open Mark page must take up."""
    state: str = blank()
    """Changes with every write; see `store/states.py`."""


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
    domains: str = blank("[]")
    languages: str = blank("[]")
    """What an expert may be assigned. Empty is any."""
    withdrawn: bool = blank("0")
    """They came with an import that was withdrawn, and their name is free again."""
