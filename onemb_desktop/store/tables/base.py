"""What the tables share."""

from typing import Any

from sqlmodel import Field, SQLModel


def blank(value: str = "") -> Any:
    return Field(sa_column_kwargs={"server_default": value})


class Numbered(SQLModel):
    id: int | None = Field(default=None, primary_key=True)


class Logged(Numbered):
    """A row of an append-only log. (writer, seq) names it in every copy of the file."""

    writer: int
    seq: int
    batch_id: int = Field(foreign_key="batch.id")
    time: int
