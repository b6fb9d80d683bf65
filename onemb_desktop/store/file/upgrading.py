"""Bringing a file of an older format up to date: in a private copy for reading, or in place for writing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from onemb_desktop.domain.errors import LockedError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.store.file import migrations, states
from onemb_desktop.store.file.connections import (
    Access,
    connect,
    connect_unnamed,
    damaged,
    error_code,
    explained,
    format_of,
)
from onemb_desktop.store.file.copying import save_copy

_LOCK_WAIT_SECONDS = 3
_BROKEN_RULE_OR_MISSING_TABLE = (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_ERROR)


def migrate_in_transaction(connection: sqlite3.Connection, path: Path, progress: Progress = no_progress) -> None:
    """Run the migrations in one transaction, which is the first to give a file of format 1 a state."""
    connection.execute("PRAGMA foreign_keys = OFF")
    connection.execute("BEGIN IMMEDIATE")
    try:
        migrations.migrate(connection, migrations.FORMAT_VERSION, progress)
        (state,) = connection.execute("SELECT CAST(coalesce(max(state), '') AS BLOB) FROM project").fetchone()
        connection.execute("UPDATE project SET state = ?", (states.text_after(states.state_in(state)),))
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        if error_code(error) in _BROKEN_RULE_OR_MISSING_TABLE:
            raise damaged(path) from error
        raise
    finally:
        connection.rollback()


def private_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """Copy a database page for page into one with no name."""
    copy = connect_unnamed()
    try:
        source.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _free_backup_path(path: Path, version: int) -> Path:
    """Find a name that is not taken: a backup from an earlier upgrade may hold marks that this file lacks."""
    backup = path.with_name(f"{path.stem}.format-{version}.backup")
    number = 1
    while backup.exists():
        number += 1
        backup = path.with_name(f"{path.stem}.format-{version}-{number}.backup")
    return backup


def _keep_others_out(connection: sqlite3.Connection, path: Path) -> None:
    """Lock the file until the connection closes. An older release that had it open would go on in the old format."""
    try:
        with explained(path):
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
            connection.execute("COMMIT")
    except LockedError as error:
        message = tr(
            "{file} must be updated to this release, and another program has it open. Close that, and try again.",
            file=path.name,
        )
        raise LockedError(message) from error


def upgrade_in_place(path: Path, progress: Progress) -> Path | None:
    """Back the file up and migrate it. Return the backup, or None if another program has just done so."""
    with explained(path), closing(connect(path, Access.WRITE, _LOCK_WAIT_SECONDS)) as connection:
        _keep_others_out(connection, path)
        version = format_of(connection, path)
        if version == migrations.FORMAT_VERSION:
            return None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        progress(tr("Backing up {file}", file=path.name), 0)
        backup = _free_backup_path(path, version)
        save_copy(connection, backup)
        try:
            migrate_in_transaction(connection, path, progress)
        except Exception:
            backup.unlink()  # the file is as it was
            raise
    return backup
