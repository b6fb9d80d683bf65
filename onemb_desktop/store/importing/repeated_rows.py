"""Rows that a later import states again. They are stored once, and pass to that import if the first is withdrawn."""

from collections.abc import Iterable

from onemb_desktop.domain.terms import BatchId
from onemb_desktop.store.file.database import LIVE, Database

_LOGS = ("entry", "estimate", "rate_choice", "given_value", "wage")


def record_repeats(db: Database, batch: BatchId, table: str, ids: Iterable[int]) -> None:
    """Record that an import states these rows too."""
    sql = "INSERT OR IGNORE INTO repeated (subject, row_id, batch_id) VALUES (?, ?, ?)"
    db.run_many(sql, ((table, id_, batch) for id_ in ids))


def still_stated(db: Database, table: str) -> set[int]:
    """Find the rows that were repeated by an import that still counts."""
    return {id_ for (id_,) in db.run(f"SELECT row_id FROM repeated WHERE subject = ? AND {LIVE}", table)}


def hand_on(db: Database, batch: BatchId) -> int:
    """Give each of this import's rows to the earliest other import that states it. Return how many were marks.

    A row keeps its place in its log, so whatever corrected it still does.
    """
    db.run("DELETE FROM repeated WHERE batch_id = ?", batch)
    moved = {}
    for log in _LOGS:
        heir = f"SELECT min(batch_id) FROM repeated WHERE subject = '{log}' AND row_id = {log}.id AND {LIVE}"
        sql = f"UPDATE {log} SET batch_id = ({heir}) WHERE batch_id = ? AND ({heir}) IS NOT NULL"
        moved[log] = db.run(sql, batch).rowcount
    return moved["entry"]


def tasks_with_unrecorded_repeats(db: Database, after: BatchId) -> set[int]:
    """Find the tasks of later imports that were made in format 1, which recorded only the marks that they repeated."""
    last = int(db.value("SELECT value FROM setting WHERE name = 'last_batch_of_format_1'") or 0)
    sql = f"SELECT task_id FROM imported WHERE batch_id > ? AND batch_id <= ? AND {LIVE}"
    return {task for (task,) in db.run(sql, after, last)}
