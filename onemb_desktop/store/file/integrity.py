"""Checking a project file without changing it."""

import sqlite3
from pathlib import Path

from onemb_desktop.domain.errors import DamagedError
from onemb_desktop.domain.project.health import Soundness
from onemb_desktop.store.file.connections import error_code, explained
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import checksums


def _stray_marks(db: Database) -> int:
    db.run("CREATE TEMP TABLE found AS SELECT * FROM current")
    mark_log.rebuild_current(db)
    sides = (
        f"SELECT {mark_log.CELL} FROM (SELECT * FROM {one} EXCEPT SELECT * FROM {other})"
        for one, other in (("found", "current"), ("current", "found"))
    )
    return int(db.value(f"SELECT count(*) FROM ({' UNION '.join(sides)})"))


def private_copy(path: Path) -> Database:
    """Copy a file page for page, in its own format, into a database with no name."""
    with Database.as_stored(path) as stored:
        return stored.private_copy()


def _examine(copy: Database) -> Soundness:
    if copy.value("PRAGMA integrity_check(1)") != "ok":
        return Soundness(whole=False)
    if copy.is_older_format:
        copy.migrate()
    broken = copy.value("SELECT count(*) FROM pragma_foreign_key_check")
    with copy.unchecked(), copy.write(rehearse=True):
        return Soundness(True, broken, _stray_marks(copy), checksums.count_damaged(copy))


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
