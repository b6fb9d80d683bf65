"""A temporary database that holds an import's records, and hands them back task by task."""

import gc
import pickle
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import repeat
from operator import add, itemgetter
from pathlib import Path
from typing import Any

from onemb_desktop.domain.importing.records import CriterionRecord, CriterionRef, MarkRecord, Record, WageRecord
from onemb_desktop.domain.terms import RaterKind, name_key
from onemb_desktop.store.file.connections import explained
from onemb_desktop.store.importing import fingerprints

_HELD_AT_ONCE, _MARKS_HELD_AT_ONCE = 2000, 20_000
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Records form no cycles, and looking for some every 700 objects takes a tenth of an import's time."""
_NO_TASK = -1
_SAID = itemgetter(slice(4, None))
_made = tuple.__new__


def _criteria(held: list[Any]) -> list[CriterionRecord]:
    return [_made(CriterionRecord, (line, flat[0], _made(CriterionRef, flat[1]), *flat[2:])) for line, flat in held]


class Staging:
    """Marks and criteria come by the million, so they are held as plain tuples and columns, which pickle fast."""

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
        fingerprint = 0
        marks: list[MarkRecord] = []
        others: list[Record] = []
        for record in records:
            if type(record) is MarkRecord:
                marks.append(record)
                if len(marks) < _MARKS_HELD_AT_ONCE:
                    continue
            else:
                others.append(record)
                if len(others) < _HELD_AT_ONCE:
                    continue
            fingerprint += self._hold(file, others, marks)
            marks, others = [], []
        return f"{fingerprint + self._hold(file, others, marks):x}"

    def _hold(self, file: int, others: list[Record], marks: list[MarkRecord]) -> int:
        groups: dict[str | None, tuple[list[Any], list[Any], list[Any]]] = defaultdict(lambda: ([], [], []))
        fingerprint = sum(map(fingerprints.of_record, others))
        for record in others:
            if type(record) is CriterionRecord:
                flat = (record.task, tuple(record.ref), *record[3:])
                groups[record.task][1].append((record.line, flat))
            else:
                groups[None if isinstance(record, WageRecord) else record.task][0].append(record)
        for mark in marks:
            groups[mark.task][2].append(mark)
        for name, kind in dict.fromkeys(map(itemgetter(4, 5), marks)):
            if kind:
                self.rater_kinds.setdefault(name_key(name), kind)
        rows = []
        for key, (plain, criteria, marked) in groups.items():
            columns: list[list[Any]] = []
            if marked:
                columns = [list(map(itemgetter(field), marked)) for field in (0, 2, 3)]
                said, shared = list(map(_SAID, marked)), dict[Any, Any]()
                columns.append(list(map(shared.setdefault, said, said)))
                fingerprint += sum(map(fingerprints.of_mark, marked))
            task = _NO_TASK if key is None else self.tasks.setdefault(key, len(self.tasks))
            rows.append((task, file, pickle.dumps((plain, criteria, columns))))
        self._connection.executemany("INSERT INTO staged VALUES (?, ?, ?)", rows)
        self.empty &= not rows
        return fingerprint

    def by_task(self, files: Collection[int]) -> Iterator[tuple[str, list[tuple[int, Record]]]]:
        """Each task's records from these files, with the file of each. Those of one type keep their order."""
        for key, task in self.tasks.items():
            if found := self._of(task, key, files):
                yield key, found

    def criteria(self) -> Iterator[CriterionRecord]:
        for (blob,) in self._connection.execute("SELECT records FROM staged"):
            yield from _criteria(pickle.loads(blob)[1])

    def wages(self, files: Collection[int]) -> Iterator[tuple[int, WageRecord]]:
        return ((file, record) for file, held in self._held(_NO_TASK, files) for record in held[0])

    def _held(self, task: int, files: Collection[int]) -> Iterator[tuple[int, Any]]:
        rows = self._connection.execute("SELECT file, records FROM staged WHERE task = ? ORDER BY rowid", (task,))
        return ((file, pickle.loads(blob)) for file, blob in rows if file in files)

    def _of(self, task: int, key: str, files: Collection[int]) -> list[tuple[int, Record]]:
        found: list[tuple[int, Record]] = []
        for file, (records, criteria, columns) in self._held(task, files):
            records += _criteria(criteria)
            if columns:
                lines, responses, marked, said = columns
                records += map(_made, repeat(MarkRecord), map(add, zip(lines, repeat(key), responses, marked), said))
            found += zip(repeat(file), records)
        return found


@contextmanager
def staging() -> Iterator[Staging]:
    # SQLite makes, and always removes, the file of a database that has no name.
    with explained(Path(tempfile.gettempdir())), closing(sqlite3.connect("")) as connection:
        usual = gc.get_threshold()
        gc.set_threshold(usual[0] and _OBJECTS_BETWEEN_COLLECTIONS)
        try:
            yield Staging(connection)
        finally:
            gc.set_threshold(*usual)
