"""Connecting to SQLite, and telling the disk's troubles from bugs."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from onemb_desktop.domain.errors import DamagedError, LockedError, StoreError, disk_full, read_only, too_long
from onemb_desktop.domain.file_names import may_be_too_long_here
from onemb_desktop.domain.language import tr
from onemb_desktop.store.file import migrations

APPLICATION_ID = int.from_bytes(b"1MB\0")
_DAMAGE_WITH_NO_CODE = ("Could not decode to UTF-8", "unsupported file format")

LOCK_WAIT_SECONDS = 5
"""How long a connection waits while another program is writing. The window's main thread waits less."""


class Access(StrEnum):
    """SQLite's URI parameter for each way of opening a file."""

    WRITE = "mode=rw"
    READ = "mode=ro"
    FILE_ALONE = "immutable=1"
    """It takes no lock and reads no log, so it works where SQLite cannot make its side files."""


def not_a_project(path: Path) -> StoreError:
    return StoreError(
        tr("{file} is not an onemb project, and was left as it is. Choose a .onemb file.", file=path.name)
    )


def damaged(path: Path) -> DamagedError:
    return DamagedError(tr("{file} is damaged. Open a backup of it instead.", file=path.name))


def check_readable(path: Path) -> None:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that cannot be entered)
        raise StoreError(tr("There is no project at {file}. Check the name, or import files to make it.", file=path))
    if not path.is_file():
        raise not_a_project(path)
    if not os.access(path, os.R_OK):
        raise StoreError(tr("You do not have permission to read {file}.", file=path))


def error_code(error: sqlite3.Error) -> int:
    """Return SQLite's primary code for an error, without the detail in its upper bytes."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the file into messages. Any other is a bug, and passes through."""
    try:
        yield
    except sqlite3.Error as error:
        name = path.name
        match error_code(error):
            case sqlite3.SQLITE_FULL:
                raise disk_full(path) from error
            case sqlite3.SQLITE_CANTOPEN if may_be_too_long_here(path):
                raise too_long(path) from error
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
                raise damaged(path) from error
            case sqlite3.SQLITE_IOERR:
                message = tr(
                    "{file} could not be read or written, so nothing changed. The disk may be full or disconnected.",
                    file=name,
                )
            case sqlite3.SQLITE_TOOBIG:
                message = tr("A text or file is too large to store in {file}, so nothing changed.", file=name)
            case _ if str(error).startswith(_DAMAGE_WITH_NO_CODE):
                raise damaged(path) from error
            case _:
                raise
        raise StoreError(message) from error


def _connect_to_uri(uri: str, lock_wait: float) -> sqlite3.Connection:
    # The window lends its connection to a worker thread to copy a project whose file has gone.
    connection = sqlite3.connect(uri, lock_wait, isolation_level=None, check_same_thread=False, uri=True)
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
    return connection


def connect(path: Path, access: Access, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """Connect to a file, waiting up to `lock_wait` seconds whenever it is locked."""
    uri = path.absolute().as_uri()
    if path.drive.startswith("\\\\"):  # SQLite takes a Windows share as part of the path, and not as a host
        uri = uri.replace("file://", "file:////", 1)
    return _connect_to_uri(f"{uri}?{access}", lock_wait)


def connect_unnamed() -> sqlite3.Connection:
    """Connect to a new database with no name, of which a killed process leaves nothing."""
    return _connect_to_uri("", 0)


def set_safety_pragmas(connection: sqlite3.Connection) -> None:
    """Enforce foreign keys, put every commit on the disk, and leave checkpoints to onemb."""
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA wal_autocheckpoint = 0")


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """Return the file's format, and refuse a file that this release cannot read."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID or version < 1:
        raise not_a_project(path)
    if version > migrations.FORMAT_VERSION:
        raise StoreError(
            tr("{file} was made by a newer onemb, and was left as it is. Update onemb to open it.", file=path.name)
        )
    return int(version)
