"""Listing imports, and recording what each does outside the logs, so that it can be withdrawn."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from onemb_desktop.domain.importing.past_imports import PastImport
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.store.file.database import Database, as_datetime


class WatchedTable(NamedTuple):
    """A table whose changed fields an import records."""

    key: str
    task_column: str
    fields: list[str]


WATCHED_TABLES = {
    "task": WatchedTable(
        "id", "id", ["title", "excerpt", "domain", "subset", "scheme", "as_of", "time_sensitivity", "tags", "meta"]
    ),
    "task_text": WatchedTable("task_id", "task_id", ["prompt", "system_prompt", "reference_answer"]),
    "criterion": WatchedTable(
        "id",
        "task_id",
        [
            "key",
            "parent_id",
            "revision",
            "weight",
            "retired",
            "types",
            "text",
            "rationale",
            "meta",
            "scale",
            "allows_na",
        ],
    ),
    "response": WatchedTable("id", "task_id", ["digest", "length", "cost", "currency", "meta"]),
}
_TABLES_ADDED_TO = ("task", "criterion", "response", "rater", "attachment")


def _last_id(db: Database, table: str) -> int:
    return int(db.value(f"SELECT max(id) FROM {table}") or 0)


def _in_full(value: object) -> object:
    """Write a float with all of its digits, of which SQLite would keep 15."""
    return repr(value) if isinstance(value, float) else value


@contextmanager
def recording_effects(db: Database, batch: BatchId) -> Iterator[None]:
    """Record the rows added and the fields changed meanwhile. The transaction's rollback also drops the triggers."""
    last_ids = {table: _last_id(db, table) for table in _TABLES_ADDED_TO}
    db.define("in_full", _in_full)
    for table in WATCHED_TABLES:
        _watch_changes(db, batch, table, last_ids[table.removesuffix("_text")])
    yield
    for table in WATCHED_TABLES:
        db.run(f"DROP TRIGGER watch_{table}")
    for table, last_before in last_ids.items():
        last_after = _last_id(db, table)
        if last_after > last_before:
            db.insert("import_effect", batch_id=batch, subject=table, first=last_before + 1, last=last_after)


def _watch_changes(db: Database, batch: BatchId, table: str, last_id: int) -> None:
    """Add a trigger that records each changed field of the rows that were there before the import."""
    key = WATCHED_TABLES[table].key
    inserts = "".join(
        f"INSERT INTO import_effect (batch_id, subject, first, last, field, old, new) SELECT {batch}, '{table}',"
        f" OLD.{key}, OLD.{key}, '{field}', in_full(OLD.{field}), in_full(NEW.{field})"
        f" WHERE OLD.{field} IS NOT NEW.{field};"
        for field in WATCHED_TABLES[table].fields
    )
    db.run(f"CREATE TEMP TRIGGER watch_{table} AFTER UPDATE ON {table} WHEN OLD.{key} <= {last_id} BEGIN {inserts} END")


def record_tasks(db: Database, batch: BatchId, task_keys: Iterable[str]) -> None:
    """Record which tasks an import spoke of."""
    sql = "INSERT INTO imported (task_id, batch_id) SELECT id, ? FROM task WHERE key = ?"
    db.run_many(sql, ((batch, key) for key in task_keys))


class _ImportRow(NamedTuple):
    batch: BatchId
    time: int
    marks_when_withdrawn: int | None
    reason: str | None


def list_imports(db: Database) -> list[PastImport]:
    """List the imports, newest first."""
    marks_by_batch = dict(db.run("SELECT batch_id, count(*) FROM entry GROUP BY 1"))
    sql = (
        "SELECT id, batch.time, marks, reason FROM batch LEFT JOIN withdrawal ON batch_id = id"
        " WHERE kind = 'import' ORDER BY id DESC"
    )
    imports = []
    for row in map(_ImportRow._make, db.run(sql).fetchall()):
        names = db.run("SELECT name FROM source WHERE batch_id = ? ORDER BY id", row.batch)
        marks = row.marks_when_withdrawn
        if marks is None:
            marks = marks_by_batch.get(row.batch, 0)
        imports.append(
            PastImport(
                number=row.batch,
                files=tuple(name for (name,) in names),
                time=as_datetime(row.time),
                marks=marks,
                withdrawn=row.reason,
            )
        )
    return imports
