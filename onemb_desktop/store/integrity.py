"""Checking a project file without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from onemb_desktop.domain.errors import StoreError
from onemb_desktop.domain.health import Soundness
from onemb_desktop.domain.language import tr
from onemb_desktop.store import mark_log
from onemb_desktop.store.database import APPLICATION_ID, FORMAT_VERSION, Database, explained, not_a_project


def _copy(path: Path, target: sqlite3.Connection) -> None:
    """Opening it as usual would move its log into it, and might migrate it."""
    path = path.resolve()
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    uri = f"{path.as_uri().replace('file://', 'file:////', bool(path.drive[2:]))}?{mode}"
    with closing(sqlite3.connect(uri, uri=True)) as source:
        source.execute("BEGIN")
        if source.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise not_a_project(path)
        if source.execute("PRAGMA user_version").fetchone()[0] != FORMAT_VERSION:
            message = tr("{file} is from another version of onemb, so this one cannot check it.", file=path.name)
            raise StoreError(message)
        source.backup(target)


def _stray_marks(db: Database) -> int:
    db.run("CREATE TEMP TABLE found AS SELECT * FROM current")
    mark_log.rebuild_current(db)
    sides = (
        f"SELECT {mark_log.CELL} FROM (SELECT * FROM {one} EXCEPT SELECT * FROM {other})"
        for one, other in (("found", "current"), ("current", "found"))
    )
    return int(db.value(f"SELECT count(*) FROM ({' UNION '.join(sides)})"))


def soundness(path: Path) -> Soundness:
    """The work is done on a page-for-page copy with no name."""
    with explained(path), Database(path, copy := sqlite3.connect("", isolation_level=None)) as db:
        _copy(path, copy)
        try:
            if db.value("PRAGMA integrity_check(1)") != "ok":
                return Soundness(whole=False)
            broken = db.value("SELECT count(*) FROM pragma_foreign_key_check")
            db.run("BEGIN")
            return Soundness(True, broken, _stray_marks(db))
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise
            return Soundness(whole=False)  # a table is missing, or cannot be read
