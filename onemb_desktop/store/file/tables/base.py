"""What the tables share."""

from typing import Any

from sqlmodel import Field, SQLModel


def sql_default(value: str = "") -> Any:
    """Declare a column that SQLite fills with `value` where an insert leaves it out."""
    return Field(sa_column_kwargs={"server_default": value})


NEVER_REUSES_IDS = {"sqlite_autoincrement": True}
"""For a table that can lose rows. SQLite would otherwise give the highest id out again."""


class Numbered(SQLModel):
    id: int | None = Field(default=None, primary_key=True)


class Logged(Numbered):
    """A row of an append-only log. (writer, seq) names it in every copy of the file."""

    writer: int
    seq: int
    batch_id: int = Field(foreign_key="batch.id")
    time: int
