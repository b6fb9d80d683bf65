"""One connection to a project: opening it, its transactions, and its checkpoints."""

import os
import secrets
import sqlite3
import time
import uuid
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from onemb_desktop.domain.errors import GoneError, StoreError, read_only
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.status import Version
from onemb_desktop.domain.terms import BatchId, Progress, no_progress
from onemb_desktop.domain.whole_files import scratch_beside
from onemb_desktop.store.file import checkpoints, connections, migrations, states, stray_logs, upgrading
from onemb_desktop.store.file.connections import (
    APPLICATION_ID,
    LOCK_WAIT_SECONDS,
    Access,
    connect,
    connect_unnamed,
    explained,
    format_of,
)
from onemb_desktop.store.file.copying import save_copy
from onemb_desktop.store.file.locks import Claim
from onemb_desktop.store.file.watching import FileWatch

_SECONDS_BETWEEN_CHECKPOINTS = 2
LIVE = "batch_id NOT IN (SELECT batch_id FROM withdrawal)"
"""The condition that a logged row has not been withdrawn."""


def now() -> int:
    """Return the time as it is stored: in milliseconds since 1970, UTC."""
    return time.time_ns() // 1_000_000


def as_datetime(milliseconds: int) -> datetime:
    """Return the moment that a stored time stands for."""
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def insert_sql(table: str, columns: Collection[str]) -> str:
    """Return the statement that inserts one value for each of these columns, in their order."""
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


class LogStamp(NamedTuple):
    """The columns that every logged row starts with. `writer` and `seq` name the row in any copy of the file."""

    writer: int
    seq: int
    batch_id: BatchId
    time: int


class Database:
    """One connection to a project, for one thread at a time."""

    def __init__(self, path: Path, connection: sqlite3.Connection, *, writable: bool = True) -> None:
        self.path = path
        self.writable = writable
        """The file and its folder allow writing, whether or not this connection was opened for it."""
        self.backup_of_older_format: Path | None = None
        """Set where opening the file upgraded it."""
        self.checkpoints_after_writes = True
        """The window turns this off and checkpoints between keys, so that no mark waits for one."""
        self._connection = connection
        self._only_reads = False
        self._claim: Claim | None = None
        self._watch: FileWatch | None = None
        self._checkpoint_due: float | None = None
        self._writer = secrets.randbits(63)
        self._sequence = count(1)
        self._own_edits = 0
        self._sitting = uuid.uuid4().hex

    # Opening and closing

    @classmethod
    def _connect(cls, path: Path, *, lock_wait: float = LOCK_WAIT_SECONDS, untouched: bool = False) -> Self:
        """Connect to a file in whatever format it has, to read only. `untouched` leaves even its log as it is."""
        connections.check_readable(path)
        writable = os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)
        has_log = stray_logs.has_own_log(path)
        if writable and not untouched:
            access = Access.WRITE
        elif has_log:
            access = Access.READ
        else:
            access = Access.FILE_ALONE
        with explained(path):
            database = cls(path, connect(path, access, lock_wait), writable=writable)
            database._only_reads = True
            try:
                claim = Claim(path)
                database._claim = claim
                format_of(database._connection, path)  # refuses what is no project, or is too new
                if database.value("PRAGMA journal_mode") == "wal" and access is not Access.FILE_ALONE:
                    claim.hold()
                database._watch = FileWatch(path, claim)
                connections.set_safety_pragmas(database._connection)
            except BaseException:
                database.close()
                raise
        return database

    @classmethod
    def as_stored(cls, path: Path) -> Self:
        """Open a file for a quick query that holds in every format. Not even its own log is folded into it."""
        return cls._connect(path, untouched=True)

    @classmethod
    def reading(cls, path: Path, progress: Progress = no_progress) -> Self:
        """Open a project to read it, or to rehearse a write. An older format is migrated in a private copy."""
        with cls.as_stored(path) as stored:
            if not stored.is_older_format:
                return cls._connect(path)
            copy = stored.private_copy()
        try:
            copy.migrate(progress)
        except BaseException:
            copy.close()
            raise
        copy.writable = stored.writable
        copy._only_reads = True
        return copy

    @classmethod
    def open(cls, path: Path, *, lock_wait: float = LOCK_WAIT_SECONDS, progress: Progress = no_progress) -> Self:
        """Open a project to write to it, waiting up to `lock_wait` seconds whenever it is locked.

        An older format is backed up and upgraded, unless the file is read-only.
        """
        database = cls._connect(path, lock_wait=lock_wait)
        if database.is_older_format:
            database.close()
            if not database.writable:
                return cls.reading(path, progress)
            backup = upgrading.upgrade_in_place(path, progress)
            database = cls._connect(path, lock_wait=lock_wait)
            database.backup_of_older_format = backup
        database._only_reads = False
        return database

    @classmethod
    def empty(cls, path: Path, version: int) -> Self:
        """Lay out the tables of a format, with no rows, in a database with no name. `path` is for messages."""
        database = cls(path, connect_unnamed())
        with database.transaction():
            database.run(f"PRAGMA application_id = {APPLICATION_ID}")
            migrations.migrate(database._connection, version)
        return database

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator[Self]:
        """Give a new project that appears at `path` only if the block succeeds."""
        with scratch_beside(path):  # an unusable folder is found out before the work
            pass
        with explained(path), cls.empty(path, migrations.FORMAT_VERSION) as database:
            database.run("PRAGMA foreign_keys = ON")
            with database.write(quiet=True):
                database.insert("project", uid=uuid.uuid4().hex, role="project", created=now(), edits=0)
            yield database
            database.copy_to(path)

    @property
    def is_older_format(self) -> bool:
        with explained(self.path):
            return format_of(self._connection, self.path) < migrations.FORMAT_VERSION

    def private_copy(self) -> Self:
        """Copy the project page for page into a database with no name."""
        with explained(self.path):
            return type(self)(self.path, upgrading.private_copy(self._connection))

    def migrate(self, progress: Progress = no_progress) -> None:
        """Bring a database with no name to the newest format."""
        with explained(self.path):
            upgrading.migrate_in_transaction(self._connection, self.path, progress)
            self.run("PRAGMA foreign_keys = ON")

    def copy_to(self, target: Path, *, replacing: bool = False) -> None:
        if self.overwritten:
            self.check_names()
        save_copy(self._connection, target, replacing=replacing)

    def close(self) -> None:
        if self._checkpoint_due is not None:
            self._checkpoint_quietly()
        claim = self._claim
        self._claim = None
        self._watch = None
        if claim:
            claim.release(self._connection.close)
        else:
            self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # The file and its log

    @property
    def overwritten(self) -> bool:
        """Whether another file was copied over this one, so that the connection reads a mixture of both."""
        return self._claim is not None and self._claim.overwritten

    def _state(self) -> states.FileState:
        return states.state_in(self.value("SELECT CAST(state AS BLOB) FROM project") or b"")

    def check_names(self) -> None:
        """Raise FileLostError if the file is known to be lost. It runs no query, so any thread may call it."""
        if self._watch:
            self._watch.check_names()

    def check_in_place(self) -> None:
        """Raise FileLostError if the file has been deleted, moved or replaced. Never waits for others."""
        if self._watch is None or not self.writable:
            return
        self._watch.check_names()
        with explained(self.path), checkpoints.write_lock_if_free(self._connection) as held:
            if held:
                self._watch.check_content(self._state())

    def checkpoint(self) -> bool:
        """Move the log into the file, so that a copy of the file is whole. Return whether all of it moved.

        It never waits for others.
        """
        if self._watch is None or not self.writable:
            return True
        self._watch.check_names()
        with explained(self.path), checkpoints.write_lock_if_free(self._connection) as held:
            if not held:
                return False
            self._watch.check_content(self._state())
            all_moved = checkpoints.move_log_into_file(self.path)
            self._watch.check_content(self._state())
        self._checkpoint_due = None
        return all_moved

    def _checkpoint_quietly(self) -> None:
        with suppress(StoreError):  # the work is safe in the log, and the next write reports the trouble
            self.checkpoint()

    def _checkpoint_if_due(self) -> None:
        if self._checkpoint_due is None:
            self._checkpoint_due = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
        elif self.checkpoints_after_writes and time.monotonic() >= self._checkpoint_due:
            self._checkpoint_quietly()

    # Transactions

    def version(self) -> Version:
        with explained(self.path):
            others_edits = self.value("SELECT edits FROM project") - self._own_edits
            data_version = self.value("PRAGMA data_version")
            return Version(others=data_version, others_by_hand=others_edits, own=self._connection.total_changes)

    @contextmanager
    def read(self) -> Iterator[None]:
        """Let the queries inside see the project as of one moment."""
        with self.transaction():
            yield

    @contextmanager
    def write(self, *, rehearse: bool = False, quiet: bool = False) -> Iterator[None]:
        """Make the changes inside all or not at all. They are on disk when the block ends.

        A rehearsal is always rolled back. A quiet write, such as a verdict, changes nothing that Mark shows.
        """
        if not self.writable:
            raise read_only(self.path)
        if self._connection.in_transaction:
            yield
            return
        assert rehearse or not self._only_reads, "it was opened for reading"
        self.check_names()
        with self.transaction("BEGIN IMMEDIATE", "ROLLBACK" if rehearse else "COMMIT"):
            state_before = self._state()
            if self._watch:
                self._watch.check_content(state_before)
            yield
            if rehearse:
                return
            edits = 0 if quiet else 1
            self.run("UPDATE project SET edits = edits + ?, state = ?", edits, states.text_after(state_before))
        self._own_edits += edits
        self._checkpoint_if_due()

    @contextmanager
    def transaction(self, begin: str = "BEGIN", end: str = "COMMIT") -> Iterator[None]:
        """Run a bare transaction, which records no state. Work on a project goes through `read` or `write`."""
        if self._connection.in_transaction:
            yield
            return
        with explained(self.path):
            self.run(begin)
            try:
                yield
                self.run(end)
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()

    @contextmanager
    def unchecked(self) -> Iterator[None]:
        """Turn foreign keys off, for bulk work that sees to them itself. It goes around a transaction."""
        self.run("PRAGMA foreign_keys = OFF")
        try:
            yield
        finally:
            self.run("PRAGMA foreign_keys = ON")

    # Statements

    def define(self, name: str, function: Callable[[Any], Any]) -> None:
        """Let this connection's SQL call a function of one argument."""
        self._connection.create_function(name, 1, function, deterministic=True)

    def cursor(self) -> sqlite3.Cursor:
        return self._connection.cursor()

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.executemany(sql, rows)

    def value(self, sql: str, *values: object) -> Any:
        """Return the first column of the first row, or None if there is no row."""
        row = self.run(sql, *values).fetchone()
        return None if row is None else row[0]

    def row(self, sql: str, *values: object) -> Any:
        """Return a row that the caller was shown earlier. Raise GoneError if withdrawing an import has removed it."""
        if (found := self.run(sql, *values).fetchone()) is None:
            raise GoneError(tr("That is no longer in the project, because its import was withdrawn."))
        return found

    def rows_by_name(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Return every row, each by its columns' names."""
        cursor = self.run(sql, *values)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def next_id(self, table: str) -> int:
        """Return the first id that an AUTOINCREMENT table has never used."""
        ever = self.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        present = self.value(f"SELECT max(id) FROM {table}")
        return int(max(ever or 0, present or 0)) + 1

    def insert(self, table: str, /, **row: object) -> int:
        return self.run(insert_sql(table, row), *row.values()).lastrowid or 0

    def update(self, table: str, id_: int, row: Mapping[str, object], key: str = "id") -> None:
        if row:
            assignments = ", ".join(f"{name} = ?" for name in row)
            self.run(f"UPDATE {table} SET {assignments} WHERE {key} = ?", *row.values(), id_)

    def stamps(self, batch: BatchId, how_many: int) -> list[LogStamp]:
        """Return the stamps for the next rows to be logged."""
        time_now = now()
        return [LogStamp(self._writer, seq, batch, time_now) for seq in islice(self._sequence, how_many)]

    def stamp(self, batch: BatchId) -> LogStamp:
        return self.stamps(batch, 1)[0]

    def log(self, table: str, batch: BatchId, /, **row: object) -> int:
        """Insert a row into one of the logs, under the next stamp, and return its id."""
        return self.insert(table, **self.stamp(batch)._asdict(), **row)

    def new_batch(self, kind: str, label: str) -> BatchId:
        return BatchId(self.insert("batch", uid=uuid.uuid4().hex, kind=kind, label=label, time=now()))

    def sitting(self) -> BatchId:
        """Return the batch for work done by hand while this connection is open, and make it if need be."""
        known = self.value("SELECT id FROM batch WHERE uid = ?", self._sitting)
        return BatchId(known or self.insert("batch", uid=self._sitting, kind="sitting", label="", time=now()))
