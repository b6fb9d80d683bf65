"""Checking a project file without changing it."""

import sqlite3
from pathlib import Path

from onemb_desktop.domain.errors import DamagedError
from onemb_desktop.domain.project.health import Soundness
from onemb_desktop.store.file.connections import error_code, explained
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import checksums


def _cells_only_in(table: str, other: str) -> str:
    return f"SELECT {mark_log.CELL} FROM (SELECT * FROM {table} EXCEPT SELECT * FROM {other})"


def _count_stray_marks(db: Database) -> int:
    """Rebuild the standing marks from the log, and count those that this changes. The caller rolls it back."""
    db.run("CREATE TEMP TABLE as_found AS SELECT * FROM current")
    mark_log.rebuild_current(db)
    changed = f"{_cells_only_in('as_found', 'current')} UNION {_cells_only_in('current', 'as_found')}"
    return int(db.value(f"SELECT count(*) FROM ({changed})"))


def private_copy(path: Path) -> Database:
    """Copy a file page for page, in its own format, into a database with no name."""
    with Database.as_stored(path) as stored:
        return stored.private_copy()


def _examine(copy: Database) -> Soundness:
    if copy.value("PRAGMA integrity_check(1)") != "ok":
        return Soundness(whole=False)
    if copy.is_older_format:
        copy.migrate()
    broken_links = copy.value("SELECT count(*) FROM pragma_foreign_key_check")
    with copy.unchecked(), copy.write(rehearse=True):
        return Soundness(
            whole=True,
            broken_links=broken_links,
            stray_marks=_count_stray_marks(copy),
            damaged_rows=checksums.count_damaged(copy),
        )


def soundness(copy: Database) -> Soundness:
    """Check a private copy, which this brings to the newest format."""
    with explained(copy.path):
        try:
            return _examine(copy)
        except (DamagedError, ValueError):  # a page cannot be read, or a stored number or text means nothing
            return Soundness(whole=False)
        except sqlite3.Error as error:
            if error_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise
            return Soundness(whole=False)  # a table is missing, or cannot be read
