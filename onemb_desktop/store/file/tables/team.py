"""Packets and returns."""

from sqlmodel import Field, SQLModel

from onemb_desktop.store.file.tables.base import Numbered, sql_default


class StoredPacket(Numbered, table=True):
    """One that was sent out; or, in a packet, itself."""

    __tablename__ = "packet"
    uid: str = Field(unique=True)
    rater_id: int = Field(foreign_key="rater.id")
    brief: str
    secret: bytes
    created: int
    pass_share: float | None
    """For a qualification, the share of known answers to match. Never in the packet itself."""


class StoredAlias(SQLModel, table=True):
    __tablename__ = "alias"
    packet_id: int = Field(primary_key=True, foreign_key="packet.id")
    alias: str = Field(primary_key=True)
    response_id: int = Field(foreign_key="response.id")
    known: str | None
    """For a qualification, the answer to each criterion."""
    released: bool = sql_default("0")
    """It is no longer expected from this packet."""
    batch_number: int | None
    """Within a packet, the response's batch of the random sample."""
    called_off_by: int | None
    """The draw whose marking was stopped before this response's batch."""


class StoredPacketTask(SQLModel, table=True):
    """A task whose hours a packet asks for."""

    __tablename__ = "packet_task"
    packet_id: int = Field(primary_key=True, foreign_key="packet.id")
    task_id: int = Field(primary_key=True, foreign_key="task.id")
    released: bool = sql_default("0")


class StoredPacketCriterion(SQLModel, table=True):
    """A criterion that a packet asked about."""

    __tablename__ = "packet_criterion"
    __table_args__ = ({"sqlite_with_rowid": False},)

    packet_id: int = Field(primary_key=True, foreign_key="packet.id")
    criterion_id: int = Field(primary_key=True)
    revision: int | None
    """Null for a packet of format 1, which did not record it."""


class StoredChecksum(SQLModel, table=True):
    """In a packet, the CRC-32 of a row of the log `subject`, as the view `checked_<subject>` spells it out."""

    __tablename__ = "checksum"
    __table_args__ = ({"sqlite_with_rowid": False},)

    subject: str = Field(primary_key=True)
    row_id: int = Field(primary_key=True)
    crc: int


class StoredReceipt(SQLModel, table=True):
    """A merged return."""

    __tablename__ = "receipt"
    batch_id: int = Field(primary_key=True, foreign_key="batch.id")
    packet_id: int = Field(foreign_key="packet.id")
    marks: int
    estimates: int
    trial: str | None
    """A qualification's entries, which stay out of the log of marks and so out of every figure."""
