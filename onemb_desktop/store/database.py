"""Opening a project file, its transactions, and telling the disk's troubles from bugs."""

import os
import secrets
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain, count, islice, repeat
from pathlib import Path
from typing import Any, Self

from onemb_desktop.domain.errors import GoneError, LockedError, StoreError, disk_full, read_only, writing
from onemb_desktop.domain.files import scratch_beside
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.sheets import Version
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.store.locks import Claim

APPLICATION_ID = int.from_bytes(b"1MB\0")
FORMAT_VERSION = 1
_AT_ONCE = 20
LIVE = "batch_id NOT IN (SELECT batch_id FROM withdrawal)"
"""The condition that a logged row has not been withdrawn."""


def now() -> int:
    return time.time_ns() // 1_000_000


def not_a_project(path: Path) -> StoreError:
    return StoreError(
        tr("{file} is not an onemb project, and was left as it is. Choose a .onemb file.", file=path.name)
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the file into messages. Any other is a bug, and passes through."""
    try:
        yield
    except sqlite3.Error as error:
        name = path.name
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL:
                raise disk_full(path) from error
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM | sqlite3.SQLITE_CANTOPEN:
                raise read_only(path) from error
            case sqlite3.SQLITE_NOTADB:
                raise not_a_project(path) from error
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                message = tr(
                    "{file} is locked by another program or an import, so nothing changed. Try again when it is done.",
                    file=name,
                )
                raise LockedError(message) from error
            case sqlite3.SQLITE_CORRUPT:
                message = tr("{file} is damaged. Open a backup of it instead.", file=name)
            case sqlite3.SQLITE_IOERR:
                message = tr(
                    "{file} could not be read or written, so nothing changed. The disk may be full or disconnected.",
                    file=name,
                )
            case sqlite3.SQLITE_TOOBIG:
                message = tr("A text or file is too large to store in {file}, so nothing changed.", file=name)
            case _:
                raise
        raise StoreError(message) from error


class Database:
    """One connection to a project, for one thread."""

    def __init__(self, path: Path, connection: sqlite3.Connection, *, writable: bool = True) -> None:
        self.path = path
        self.writable = writable
        self._connection = connection
        self._claim: Claim | None = None
        self._writer = secrets.randbits(63)
        self._sequence, self._edits = count(1), 0
        self._sitting = uuid.uuid4().hex

    @classmethod
    def open(cls, path: Path, *, patience: float = 5) -> Self:
        """Open a project, waiting up to `patience` seconds whenever it is locked."""
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that cannot be entered)
            raise StoreError(
                tr("There is no project at {file}. Check the name, or import files to make it.", file=path)
            )
        if not path.is_file():
            raise not_a_project(path)
        if not os.access(path, os.R_OK):
            raise StoreError(tr("You do not have permission to read {file}.", file=path))
        writable = os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)
        # SQLite cannot make its side files in a read-only place; without a log there, the file alone is whole.
        mode = "mode=rw" if writable else "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
        with explained(path):
            uri = f"{path.absolute().as_uri().replace('file://', 'file:////', bool(path.drive[2:]))}?{mode}"
            database = cls(path, sqlite3.connect(uri, patience, isolation_level=None, uri=True), writable=writable)
            try:
                database._claim = claim = Claim(path)
                database._check_format()
                if database.value("PRAGMA journal_mode") == "wal" and mode != "immutable=1":
                    claim.hold()
                database.run("PRAGMA foreign_keys = ON")
                database.run("PRAGMA synchronous = FULL")
                database.run("PRAGMA fullfsync = ON")
            except BaseException:
                database.close()
                raise
        return database

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator[Self]:
        """A new project that appears at `path` only if the block succeeds."""
        from onemb_desktop.store import schema

        with scratch_beside(path):  # an unusable folder is found out before the work
            pass
        # It is built in a database with no name, of which a killed process leaves nothing.
        with explained(path), cls(path, sqlite3.connect("", isolation_level=None)) as database:
            database.run("PRAGMA foreign_keys = ON")
            with database.write():
                database.run(f"PRAGMA application_id = {APPLICATION_ID}")
                database.run(f"PRAGMA user_version = {FORMAT_VERSION}")
                for statement in schema.statements(now()):
                    database.run(statement)
            yield database
            database._save_as_new(path)

    def _save_as_new(self, path: Path) -> None:
        with scratch_beside(path) as scratch:
            with closing(sqlite3.connect(scratch)) as copy:
                copy.execute("PRAGMA journal_mode = MEMORY")
                self._connection.backup(copy)
                copy.execute("PRAGMA journal_mode = WAL")
            with writing(path):
                if path.exists():
                    raise StoreError(tr("{file} already exists. Choose another name.", file=path.name))
                for ending in ("-wal", "-shm"):  # left by a deleted project of this name, they would damage this one
                    Path(f"{path}{ending}").unlink(missing_ok=True)
                scratch.rename(path)

    def _check_format(self) -> None:
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise not_a_project(self.path)
        version = self.value("PRAGMA user_version")
        if version > FORMAT_VERSION:
            message = tr(
                "{file} was made by a newer onemb, and was left as it is. Update onemb to open it.", file=self.path.name
            )
            raise StoreError(message)
        if version < FORMAT_VERSION:
            from onemb_desktop.store import schema

            self.copy_to(self.path.with_name(f"{self.path.stem}.format-{version}.backup"))
            schema.migrate(self.path, version, FORMAT_VERSION)

    def copy_to(self, target: Path) -> None:
        """Write a whole, consistent copy, even while others write."""
        with scratch_beside(target) as scratch:
            with explained(target), closing(sqlite3.connect(scratch)) as copy:
                self._connection.backup(copy)
            with writing(target):
                scratch.replace(target)

    def close(self) -> None:
        claim, self._claim = self._claim, None
        if claim:
            claim.release(self._connection.close)
        else:
            self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def checkpoint(self) -> None:
        """Move the log into the file itself, so that a copy of the file is whole. Never waits for others."""
        with suppress(sqlite3.OperationalError):
            self.run("PRAGMA wal_checkpoint(PASSIVE)")

    def version(self) -> Version:
        with explained(self.path):
            edits = self.value("SELECT edits FROM project") - self._edits
            return Version(self.value("PRAGMA data_version"), edits, self._connection.total_changes)

    @contextmanager
    def read(self) -> Iterator[None]:
        """Queries inside see the project as of one moment."""
        with self._transaction("BEGIN", "COMMIT"):
            yield

    @contextmanager
    def write(self, *, rehearse: bool = False, quiet: bool = False) -> Iterator[None]:
        """All or nothing, and on disk when the block ends.

        A rehearsal is always rolled back. A quiet write, such as a verdict, changes nothing that Mark shows.
        """
        if not self.writable:
            raise read_only(self.path)
        counts = not (rehearse or quiet or self._connection.in_transaction)
        with self._transaction("BEGIN IMMEDIATE", "ROLLBACK" if rehearse else "COMMIT"):
            yield
            if counts:
                self.run("UPDATE project SET edits = edits + 1")
        self._edits += counts

    @contextmanager
    def _transaction(self, begin: str, end: str) -> Iterator[None]:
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
        """Without foreign keys, for bulk work that sees to them itself. It goes around a transaction."""
        self.run("PRAGMA foreign_keys = OFF")
        try:
            yield
        finally:
            self.run("PRAGMA foreign_keys = ON")

    def define(self, name: str, function: Callable[[Any], Any]) -> None:
        self._connection.create_function(name, 1, function, deterministic=True)

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.executemany(sql, rows)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.run(sql, *values).fetchone()
        return None if row is None else row[0]

    def row(self, sql: str, *values: object) -> Any:
        """A row that the caller was shown earlier, and that withdrawing an import may have removed since."""
        if (found := self.run(sql, *values).fetchone()) is None:
            raise GoneError(tr("That is no longer in the project, because its import was withdrawn."))
        return found

    def named(self, sql: str, *values: object) -> list[dict[str, Any]]:
        cursor = self.run(sql, *values)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def insert(self, table: str, /, **row: object) -> int:
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.run(sql, *row.values()).lastrowid or 0

    def insert_many(self, into: str, values: str, rows: Sequence[Sequence[Any]]) -> None:
        """Several rows a statement. A failure rolls back the transaction, so FAIL spares a journal for each."""
        sql, whole = f"INSERT OR FAIL INTO {into} VALUES ({values})", len(rows) - len(rows) % _AT_ONCE
        several = (list(chain(*rows[at : at + _AT_ONCE])) for at in range(0, whole, _AT_ONCE))
        self.run_many(sql + f", ({values})" * (_AT_ONCE - 1), several)
        self.run_many(sql, rows[whole:])

    def update(self, table: str, id_: int, row: Mapping[str, object], key: str = "id") -> None:
        if row:
            self.run(
                f"UPDATE {table} SET {', '.join(f'{name} = ?' for name in row)} WHERE {key} = ?", *row.values(), id_
            )

    def stamps(self, batch: BatchId, n: int) -> Iterator[tuple[int, int, BatchId, int]]:
        """The writer, sequence number, batch and time for each of the next logged rows."""
        return zip(repeat(self._writer), islice(self._sequence, n), repeat(batch), repeat(now()))

    def stamp(self, batch: BatchId) -> tuple[int, int, BatchId, int]:
        return next(self.stamps(batch, 1))

    def log(self, table: str, batch: BatchId, /, **row: object) -> int:
        writer, seq, _, time_ = self.stamp(batch)
        return self.insert(table, writer=writer, seq=seq, batch_id=batch, time=time_, **row)

    def new_batch(self, kind: str, label: str) -> BatchId:
        return BatchId(self.insert("batch", uid=uuid.uuid4().hex, kind=kind, label=label, time=now()))

    def sitting(self) -> BatchId:
        """The batch for work done by hand while this connection is open."""
        known = self.value("SELECT id FROM batch WHERE uid = ?", self._sitting)
        return BatchId(known or self.insert("batch", uid=self._sitting, kind="sitting", label="", time=now()))
