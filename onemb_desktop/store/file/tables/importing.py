"""Imported files, and what each import did."""

from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import NEVER_REUSES_IDS, Numbered, sql_default


class StoredSource(Numbered, table=True):
    """An imported file, known by what it said."""

    __tablename__ = "source"
    batch_id: int = Field(foreign_key="batch.id")
    fingerprint: str = Field(index=True)
    name: str
    format: str
    caveat: str = sql_default()


class StoredImported(SQLModel, table=True):
    """A task that an import spoke of."""

    __tablename__ = "imported"
    __table_args__ = ({"sqlite_with_rowid": False},)
    task_id: int = Field(primary_key=True)
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")


class StoredRepeated(SQLModel, table=True):
    """A row of the table `subject` that a later import also stated, and that outlives the withdrawal of the first."""

    __tablename__ = "repeated"
    __table_args__ = ({"sqlite_with_rowid": False},)
    subject: str = Field(primary_key=True)
    row_id: int = Field(primary_key=True)
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")


class StoredImportEffect(Numbered, table=True):
    """What an import did outside the logs, so that withdrawing it can undo that."""

    __tablename__ = "import_effect"
    __table_args__ = (NEVER_REUSES_IDS,)
    batch_id: int = Field(foreign_key="batch.id", index=True)
    subject: str
    first: int
    last: int
    """The ids of the rows that it added, or twice that of the row that it changed."""
    field: str | None
    old: str | None
    new: str | None
