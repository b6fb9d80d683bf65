"""Estimates, rates and values."""

from sqlalchemy import CheckConstraint
from sqlmodel import Field

from onemb_desktop.store.file.tables.base import NEVER_REUSES_IDS, Logged, Numbered


class StoredEstimate(Logged, table=True):
    __tablename__ = "estimate"
    __table_args__ = (CheckConstraint("CAST(hours AS REAL) > 0"), NEVER_REUSES_IDS)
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


class StoredWage(Logged, table=True):
    """An entry of the rate library. The last with each key stands."""

    __tablename__ = "wage"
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


class StoredRate(Numbered, table=True):
    """A rate as it was when chosen, whatever becomes of the library."""

    __tablename__ = "rate"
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


class StoredRateChoice(Logged, table=True):
    """The rate for one task, or for a domain and subset."""

    __tablename__ = "rate_choice"
    __table_args__ = (NEVER_REUSES_IDS,)
    task_id: int | None = Field(foreign_key="task.id", index=True)
    domain: str | None
    subset: str | None
    """Empty for the whole domain."""
    rate_id: int | None = Field(foreign_key="rate.id")
    """Null takes the choice back."""
    rater_id: int | None = Field(foreign_key="rater.id")


class StoredGivenValue(Logged, table=True):
    __tablename__ = "given_value"
    __table_args__ = (CheckConstraint("CAST(amount AS REAL) >= 0"), NEVER_REUSES_IDS)
    task_id: int = Field(foreign_key="task.id", index=True)
    amount: str | None
    """Null takes the value back."""
    currency: str
