"""Write-ahead logs that lie beside a file to which they do not belong: setting them aside, and replaying them."""

import glob
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from onemb_desktop.domain.errors import explaining_write_errors
from onemb_desktop.store.file import locks, states
from onemb_desktop.store.file.connections import Access, connect

_ENDING = ".set-aside"


def log_of(path: Path) -> Path:
    """Return the name that SQLite gives a file's write-ahead log."""
    return Path(f"{path.resolve()}-wal")


def set_aside(path: Path) -> None:
    """Move away whatever log has this file's name. Raises OSError."""
    log = log_of(path)
    if log.exists() and log.stat().st_size:
        log.rename(f"{log}.{time.time_ns()}{_ENDING}")
    log.unlink(missing_ok=True)
    Path(f"{path.resolve()}-shm").unlink(missing_ok=True)


def list_set_aside(path: Path) -> list[Path]:
    """List the logs that were set aside from this name, oldest first."""
    log = log_of(path)
    return sorted(log.parent.glob(f"{glob.escape(log.name)}.*{_ENDING}"))


@contextmanager
def _copied_as_pair(file: BinaryIO, log: Path) -> Iterator[Path]:
    """Copy a file and a log to a temporary folder, under names that make SQLite replay the one onto the other."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.onemb")
        with explaining_write_errors(copy), copy.open("wb") as target:
            file.seek(0)
            shutil.copyfileobj(file, target)
            shutil.copyfile(log, log_of(copy))
        yield copy


def _id_if_sound(path: Path, access: Access) -> str | None:
    """Return the project's id, or None if the file is damaged."""
    try:
        with closing(connect(path, access)) as connection:
            whole = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            linked = connection.execute("PRAGMA foreign_key_check").fetchone() is None
            (uid,) = connection.execute("SELECT max(uid) FROM project").fetchone()
    except sqlite3.Error:
        return None
    return uid if whole and linked else None


def _belongs_to(log: Path, file: BinaryIO) -> bool:
    """Say whether the log carries on from this file."""
    if not log.stat().st_size:
        return True
    if passed := states.states_in_log(log):
        return states.state_of_file(file) in passed
    # A log of format 1 has no states. It is a stranger if it would damage a sound file, or turn it into another.
    with _copied_as_pair(file, log) as copy:
        id_without_log = _id_if_sound(copy, Access.FILE_ALONE)
        return id_without_log is None or id_without_log == _id_if_sound(copy, Access.WRITE)


def has_own_log(path: Path) -> bool:
    """Say whether the file has a log that belongs to it. Any other is set aside, where the folder allows that."""
    log = log_of(path)
    if not log.exists():
        return False
    with explaining_write_errors(path), locks.raw_file_unless_open(path) as file:
        if file is None:  # it is open, and its log is in use
            return True
        if not log.exists():  # it was closed a moment ago
            return False
        if not locks.log_is_open(path) and _belongs_to(log, file):
            return True
        if os.access(log.parent, os.W_OK):
            set_aside(path)
        return False


def fetch_left_behind(path: Path) -> None:
    """Give a file that was renamed within its folder the log that still has its former name. Raises OSError."""
    own_log = log_of(path)
    for log in own_log.parent.glob("*.onemb-wal"):
        former_name = log.with_suffix(".onemb")
        if own_log.exists() or former_name.exists() or locks.log_is_open(former_name):
            continue
        with locks.raw_file_unless_open(path) as file:
            state = states.state_of_file(file) if file else None
            if state and state.writes and state in states.states_in_log(log):
                log.rename(own_log)
                Path(f"{former_name}-shm").unlink(missing_ok=True)


def is_of_format_1(log: Path) -> bool:
    return not states.states_in_log(log)


@contextmanager
def replayed(log: Path, base: Path) -> Iterator[Path | None]:
    """Yield a temporary copy of `base` with the log applied, or None unless the log carries on from `base`."""
    with explaining_write_errors(base), locks.raw_file_unless_open(base) as file:
        if file is None or not _belongs_to(log, file):
            yield None
            return
        with _copied_as_pair(file, log) as copy:
            yield copy if _id_if_sound(copy, Access.WRITE) else None
