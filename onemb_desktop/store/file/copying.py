"""Saving a database under another name."""

import sqlite3
from contextlib import closing
from pathlib import Path

from onemb_desktop.domain.errors import StoreError, explaining_write_errors
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import scratch_beside
from onemb_desktop.store.file import stray_logs
from onemb_desktop.store.file.connections import Access, connect, explained


def save_copy(source: sqlite3.Connection, target: Path, *, replacing: bool = False) -> None:
    """Write a whole, consistent copy, even while others write. It appears at `target` only when it is complete."""
    with scratch_beside(target) as scratch:
        with explained(target), closing(connect(scratch, Access.WRITE)) as copy:
            copy.execute("PRAGMA journal_mode = MEMORY")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        with explaining_write_errors(target):
            if target.exists() and not replacing:
                raise StoreError(tr("{file} already exists. Choose another name.", file=target.name))
            stray_logs.set_aside(target)
            scratch.replace(target)
