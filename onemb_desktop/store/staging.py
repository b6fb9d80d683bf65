"""A temporary database that holds an import's records, and hands them back task by task."""

import hashlib
import pickle
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from onemb_desktop.domain.records import MarkRecord, Record, WageRecord
from onemb_desktop.domain.terms import RaterKind, name_key
from onemb_desktop.store.database import explained

_HELD_AT_ONCE = 2000
_NO_TASK = -1


class Staging:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.tasks: dict[str, int] = {}
        """Each task's key, with its order of first appearance."""
        self.empty = True
        self.rater_kinds: dict[str, RaterKind] = {}
        connection.execute("CREATE TABLE staged (task INTEGER, file INTEGER, records BLOB)")
        connection.execute("CREATE INDEX staged_task ON staged (task)")

    def add(self, file: int, records: Iterable[Record]) -> str:
        """Hold a file's records. Returns a fingerprint of what they say, however they were saved or sorted."""
        fingerprint, stream = 0, iter(records)
        while chunk := list(islice(stream, _HELD_AT_ONCE)):
            by_task, self.empty = defaultdict(list), False
            for record in chunk:
                task = (
                    _NO_TASK if isinstance(record, WageRecord) else self.tasks.setdefault(record.task, len(self.tasks))
                )
                by_task[task].append(record)
                fingerprint += int.from_bytes(hashlib.blake2b(ascii(record[1:]).encode(), digest_size=16).digest())
            for name, kind in {(r.rater, r.rater_kind) for r in chunk if type(r) is MarkRecord}:
                if kind:
                    self.rater_kinds.setdefault(name_key(name), kind)
            rows = ((task, file, pickle.dumps(group)) for task, group in by_task.items())
            self._connection.executemany("INSERT INTO staged VALUES (?, ?, ?)", rows)
        return f"{fingerprint:x}"

    def by_task(self, files: Collection[int]) -> Iterator[tuple[str, list[tuple[int, Record]]]]:
        """Each task's records from these files, with the file of each."""
        for key, task in self.tasks.items():
            if found := list(self._of(task, files)):
                yield key, found

    def wages(self, files: Collection[int]) -> Iterator[tuple[int, WageRecord]]:
        return self._of(_NO_TASK, files)

    def _of(self, task: int, files: Collection[int]) -> Iterator[tuple[int, Any]]:
        rows = self._connection.execute("SELECT file, records FROM staged WHERE task = ? ORDER BY rowid", (task,))
        return ((file, record) for file, blob in rows if file in files for record in pickle.loads(blob))


@contextmanager
def staging() -> Iterator[Staging]:
    # SQLite makes, and always removes, the file of a database that has no name.
    with explained(Path(tempfile.gettempdir())), closing(sqlite3.connect("")) as connection:
        yield Staging(connection)
