"""Tasks, rubrics and responses."""

from sqlalchemy import CheckConstraint, UniqueConstraint
from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import NEVER_REUSES_IDS, Numbered, sql_default


class StoredTask(Numbered, table=True):
    __tablename__ = "task"
    __table_args__ = (
        CheckConstraint("scheme IN ('expert', 'healthbench', 'tree')"),
        CheckConstraint("split IN ('tuning', 'measuring')"),
        NEVER_REUSES_IDS,
    )
    key: str = Field(unique=True)
    title: str = sql_default()
    excerpt: str = sql_default()
    """The start of the prompt, which stands in for an absent title."""
    domain: str = sql_default()
    subset: str = sql_default()
    scheme: str = sql_default("expert")
    as_of: str = sql_default()
    time_sensitivity: str = sql_default()
    tags: str = sql_default("[]")
    leaves: int = sql_default("0")
    stage: str | None
    split: str | None
    excluded_because: str | None
    meta: str | None
    lite: bool = sql_default("0")
    """It was drawn into the Lite subset."""


class StoredTaskText(SQLModel, table=True):
    __tablename__ = "task_text"
    task_id: int = Field(primary_key=True, foreign_key="task.id")
    prompt: str = sql_default()
    system_prompt: str = sql_default()
    reference_answer: str = sql_default()


class StoredCriterion(Numbered, table=True):
    __tablename__ = "criterion"
    __table_args__ = (UniqueConstraint("task_id", "key"), NEVER_REUSES_IDS)
    task_id: int = Field(foreign_key="task.id")
    key: str
    parent_id: int | None = Field(foreign_key="criterion.id")
    position: int
    revision: int
    """A hash of the wording and the scale. Only marks made on this revision count."""
    weight: float | None
    """Null until somebody states one; it then counts as 1."""
    leaf: bool = sql_default("1")
    retired: bool = sql_default("0")
    types: str = sql_default("[]")
    text: str = sql_default()
    rationale: str = sql_default()
    meta: str | None
    scale: str = sql_default()
    """As `store/tasks/scales.py` writes it. Empty for plain yes and no."""
    allows_na: bool = sql_default("0")


class StoredRevision(SQLModel, table=True):
    """An earlier wording of a criterion, with its scale."""

    __tablename__ = "revision"
    criterion_id: int = Field(primary_key=True, foreign_key="criterion.id")
    revision: int = Field(primary_key=True)
    text: str
    restorable: bool
    """Going back to this wording counts its marks again. False once a prompt or sign has changed under them."""
    scale: str = sql_default()


class StoredResponse(Numbered, table=True):
    __tablename__ = "response"
    __table_args__ = (
        UniqueConstraint("task_id", "model", "condition", "sample"),
        CheckConstraint("sample >= 0"),
        NEVER_REUSES_IDS,
    )
    task_id: int = Field(foreign_key="task.id")
    model: str
    condition: str
    sample: int
    digest: str | None
    """A hash of the text and files; null while the project has neither."""
    length: int | None
    cut_off: bool = sql_default("0")
    cost: str | None
    currency: str | None
    meta: str | None


class StoredResponseText(SQLModel, table=True):
    __tablename__ = "response_text"
    response_id: int = Field(primary_key=True, foreign_key="response.id")
    text: str


class StoredAttachment(Numbered, table=True):
    """A file that belongs to a task, or one file of a response that is a folder."""

    __tablename__ = "attachment"
    __table_args__ = (CheckConstraint("(task_id IS NULL) != (response_id IS NULL)"), NEVER_REUSES_IDS)
    task_id: int | None = Field(foreign_key="task.id", index=True)
    response_id: int | None = Field(foreign_key="response.id", index=True)
    path: str
    data: bytes
