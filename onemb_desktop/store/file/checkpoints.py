"""The two halves of a checkpoint: keeping writers out, and moving the write-ahead log into the file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from onemb_desktop.store.file.connections import Access, connect


@contextmanager
def write_lock_if_free(connection: sqlite3.Connection) -> Iterator[bool]:
    """Hold the write lock, without waiting for it and without writing. Yield whether it is held."""
    (usual_timeout,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError:
        held = False
    else:
        held = True
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual_timeout}")
    try:
        yield held
    finally:
        if held:
            connection.rollback()


def move_log_into_file(path: Path) -> bool:
    """Checkpoint through a connection of its own, and return whether all of the log moved.

    The caller holds the write lock: SQLite before 3.51.3 can corrupt a file where one connection checkpoints while
    another writes. That is also why SQLite's own checkpoints are turned off.
    """
    with closing(connect(path, Access.WRITE, lock_wait=0)) as connection:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        busy, frames_in_log, frames_moved = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return bool(not busy and frames_moved == frames_in_log)
