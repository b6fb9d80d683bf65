"""Withdrawing an import: its logged rows stop counting, and what it added or changed is undone where it can be."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.domain.importing.past_imports import Withdrawn
from onemb_desktop.domain.terms import BatchId, TaskId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.past_imports import WATCHED_TABLES
from onemb_desktop.store.judging import judges
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.tasks import rubrics

_VALUE_LOGS = ("estimate", "rate_choice", "given_value")
_AMONG_IDS = "IN (SELECT value FROM json_each(?))"


@dataclass
class _Undone:
    tasks: int = 0
    criteria: int = 0
    responses: int = 0
    fields: int = 0


class _FieldChange(NamedTuple):
    id: int
    table: str
    row: int
    field: str
    old: str | None
    new: str | None


def withdraw_batch(db: Database, batch: BatchId, reason: str) -> Withdrawn:
    """Withdraw an import, with foreign keys off. What earlier withdrawals had to leave for its sake goes too."""
    repeated_marks = repeated_rows.hand_on(db, batch)
    shares_worth = _may_share_value_rows(db, batch)
    mark_log.withdraw(db, batch, reason, handed_on=repeated_marks)
    undone = _Undone()
    kept = _Undoing(db, batch, undone).undo()
    for earlier in _withdrawn_before(db, batch):
        _Undoing(db, earlier, undone).undo()
    return Withdrawn(
        marks=db.value("SELECT marks FROM withdrawal WHERE batch_id = ?", batch),
        tasks=undone.tasks,
        criteria=undone.criteria,
        responses=undone.responses,
        restored=undone.fields,
        kept=kept,
        repeated=repeated_marks,
        shares_worth=shares_worth,
    )


def _withdrawn_before(db: Database, batch: BatchId) -> list[BatchId]:
    sql = "SELECT id FROM batch JOIN withdrawal ON batch_id = id WHERE kind = 'import' AND id < ? ORDER BY id DESC"
    return [earlier for (earlier,) in db.run(sql, batch)]


def _may_share_value_rows(db: Database, batch: BatchId) -> bool:
    """Say whether a later import may have repeated this one's hours, rates or values with no record of it."""
    valued_tasks: set[int] = set()
    for log in _VALUE_LOGS:
        valued_tasks |= _ids(db, f"SELECT task_id FROM {log} WHERE batch_id = ?", batch)
    return bool(valued_tasks & repeated_rows.tasks_with_unrecorded_repeats(db, batch))


def _ids(db: Database, sql: str, *values: object) -> set[int]:
    return {id_ for (id_,) in db.run(sql, *values)}


def _ids_in(db: Database, column: str, tables: Iterable[str], where: str = "true") -> set[int]:
    """Return every value that this column has in any of the tables."""
    return _ids(db, " UNION ALL ".join(f"SELECT {column} FROM {table} WHERE {where}" for table in tables))


def _delete(db: Database, table: str, column: str, ids: Iterable[int]) -> None:
    db.run(f"DELETE FROM {table} WHERE {column} {_AMONG_IDS}", json.dumps(list(ids)))


def _tasks_with_later_work(db: Database, batch: BatchId) -> set[int]:
    """Find the tasks that were imported again, worked on or sent out since an import began."""
    began = db.value("SELECT time FROM batch WHERE id = ?", batch)
    later = f"time >= ? AND batch_id != {batch} AND {LIVE}"
    by_hand = f"{later} AND batch_id IN (SELECT id FROM batch WHERE kind = 'sitting')"
    queries = [
        f"SELECT DISTINCT task_id FROM entry JOIN response ON response.id = response_id WHERE {later}",
        f"SELECT task_id FROM flag JOIN criterion ON criterion.id = criterion_id WHERE {later}",
        *(f"SELECT task_id FROM {log} WHERE {later}" for log in (*_VALUE_LOGS, "call", "review_step")),
        f"SELECT CAST(subject_key AS INTEGER) FROM change WHERE subject = 'task' AND {by_hand}",
        "SELECT task_id FROM change JOIN criterion ON criterion.id = subject_key"
        f" WHERE subject = 'criterion' AND {by_hand}",
        f"SELECT subject_id FROM remark WHERE kind = 'decline' AND {later}",
        f"SELECT task_id FROM remark JOIN response ON response.id = subject_id WHERE kind = 'comment' AND {later}",
        "SELECT task_id FROM packet_task JOIN packet ON id = packet_id WHERE created >= ?",
        "SELECT task_id FROM alias JOIN packet ON packet.id = packet_id JOIN response ON response.id = response_id"
        " WHERE created >= ?",
    ]
    tasks = _ids(db, f"SELECT task_id FROM imported WHERE batch_id > ? AND {LIVE}", batch)
    tasks |= _ids(db, "SELECT task_id FROM draft JOIN criterion ON criterion.id = criterion_id")
    for sql in queries:
        tasks |= _ids(db, sql, began)
    return tasks


class _Undoing:
    """Undoes one import. From a task that later work rests on, it takes only unused responses and criteria."""

    def __init__(self, db: Database, batch: BatchId, undone: _Undone) -> None:
        self._db = db
        self._batch = batch
        self._undone = undone
        self._tasks_in_use = _tasks_with_later_work(db, batch)
        self._kept = 0

    def undo(self) -> int:
        """Undo all that can be undone, and return how many additions and changes have to stay."""
        self._restore_fields()
        self._remove_responses()
        self._remove_criteria()
        self._remove_attachments()
        self._remove_tasks()
        for task in _ids(self._db, "SELECT task_id FROM imported WHERE batch_id = ?", self._batch):
            rubrics.count_leaves(self._db, TaskId(task))
        self._free_names_of_raters()
        return self._kept

    def _added_rows(self, table: str, task_column: str = "task_id") -> dict[int, int]:
        """Return the id of each row that the import added to a table, with its task's."""
        sql = (
            f"SELECT {table}.id, {task_column} FROM import_effect JOIN {table} ON {table}.id BETWEEN first AND last"
            " WHERE batch_id = ? AND subject = ? AND field IS NULL"
        )
        return dict(self._db.run(sql, self._batch, table))

    def _restore_fields(self) -> None:
        sql = (
            "SELECT id, subject, first, field, old, new FROM import_effect"
            " WHERE batch_id = ? AND field IS NOT NULL ORDER BY id DESC"
        )
        for change in map(_FieldChange._make, self._db.run(sql, self._batch).fetchall()):
            watched = WATCHED_TABLES.get(change.table)
            if watched is None or change.field not in watched.fields:  # both names go into SQL
                continue
            task_sql = f"SELECT {watched.task_column} FROM {change.table} WHERE {watched.key} = ?"
            if self._db.value(task_sql, change.row) in self._tasks_in_use:
                self._kept += 1
            else:
                self._restore_field(change, watched.key)

    def _restore_field(self, change: _FieldChange, key: str) -> None:
        """Put a field back, unless it has changed again since."""
        old: str | float | None = change.old
        new: str | float | None = change.new
        if change.field == "weight":
            old = float(old) if old else old
            new = float(new) if new else new
        sql = f"UPDATE OR IGNORE {change.table} SET {change.field} = ? WHERE {key} = ? AND {change.field} IS ?"
        restored = self._db.run(sql, old, change.row, new).rowcount
        self._undone.fields += restored
        if restored and change.field == "digest":
            self._db.run("DELETE FROM response_text WHERE response_id = ?", change.row)
            self._db.run("DELETE FROM attachment WHERE response_id = ?", change.row)
        self._db.run("DELETE FROM import_effect WHERE id = ?", change.id)

    def _delete_entries(self, column: str, ids: set[int]) -> None:
        entries = _ids(self._db, f"SELECT id FROM entry WHERE {column} {_AMONG_IDS}", json.dumps(list(ids)))
        _delete(self._db, "replacement", "entry_id", entries)
        _delete(self._db, "entry", "id", entries)

    def _delete_with_dependants(self, table: str, ids: set[int], dependants: Iterable[str]) -> None:
        for dependant in dependants:
            _delete(self._db, dependant, f"{table}_id", ids)
        _delete(self._db, table, "id", ids)

    def _remove_responses(self) -> None:
        db = self._db
        added = self._added_rows("response")
        used = _ids_in(db, "response_id", ["entry"], LIVE)
        used |= _ids_in(db, "response_id", ["alias", "draw_item", "call", "exposure", "draft"])
        used |= _ids_in(db, "subject_id", ["remark"], f"kind = 'comment' AND {LIVE}")
        used |= repeated_rows.still_stated(db, "response")
        perhaps_repeated = repeated_rows.tasks_with_unrecorded_repeats(db, self._batch)
        with_text = _ids(db, "SELECT id FROM response WHERE digest IS NOT NULL")
        used |= {response for response, task in added.items() if task in perhaps_repeated and response in with_text}

        unused = added.keys() - used
        self._delete_entries("response_id", unused)
        self._delete_with_dependants("response", unused, ["response_text", "attachment", "active_time", "bookmark"])
        self._undone.responses += len(unused)
        self._kept += len(added) - len(unused)

    def _remove_criteria(self) -> None:
        db = self._db
        added = self._added_rows("criterion")
        used = _ids_in(db, "criterion_id", ["entry"], LIVE)
        used |= _ids_in(db, "criterion_id", ["flag", "call", "draft", "packet_criterion"])
        used |= repeated_rows.still_stated(db, "criterion")
        for criterion, task in db.run("SELECT id, task_id FROM criterion WHERE text != '' OR NOT leaf"):
            if task in self._tasks_in_use:
                used.add(criterion)

        unused = added.keys() - used
        parents = dict(db.run("SELECT id, parent_id FROM criterion WHERE parent_id IS NOT NULL"))
        while needed_parents := {parent for child, parent in parents.items() if child not in unused} & unused:
            unused -= needed_parents
        self._delete_entries("criterion_id", unused)
        self._delete_with_dependants("criterion", unused, ["revision"])
        self._undone.criteria += len(unused)
        self._kept += len(added) - len(unused)

    def _remove_attachments(self) -> None:
        """Remove the files that were added to tasks. A response's files have no task, and go with the response."""
        added = self._added_rows("attachment")
        unused = [attachment for attachment, task in added.items() if task and task not in self._tasks_in_use]
        _delete(self._db, "attachment", "id", unused)

    def _remove_tasks(self) -> None:
        added = self._added_rows("task", "task.id")
        unused = added.keys() - self._tasks_in_use - _ids_in(self._db, "task_id", ["response", "criterion"])
        self._delete_with_dependants("task", unused, ["task_text", "attachment", *_VALUE_LOGS, "imported"])
        self._undone.tasks += len(unused)
        self._kept += len(added) - len(unused)

    def _free_names_of_raters(self) -> None:
        """Withdraw the raters whom only this import brought. Their rows stay, under a key that no name can have."""
        db = self._db
        active = _ids_in(db, "rater_id", ["entry", "estimate", "flag", "remark", "rate_choice", "review_step"], LIVE)
        active |= _ids_in(db, "rater_id", ["packet", "judge", "exposure"])
        active |= judges.on_panels(judges.read_all(db))
        for rater in self._added_rows("rater", "rater.id").keys() - active:
            db.run("UPDATE rater SET withdrawn = 1, name_key = ' ' || uid WHERE id = ?", rater)
