"""Noting what an import does outside the logs, and undoing it when the import is withdrawn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.terms import BatchId, TaskId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.judging import judges
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.tasks import rubrics

_ADDED = ("task", "criterion", "response", "rater", "attachment")
_CHANGED = {
    "task": ("id", "title excerpt domain subset scheme as_of time_sensitivity tags meta"),
    "task_text": ("task_id", "prompt system_prompt reference_answer"),
    "criterion": ("id", "key parent_id revision weight retired types text rationale meta"),
    "response": ("id", "digest length cost currency meta"),
}


def _last(db: Database, table: str) -> int:
    return int(db.value(f"SELECT max(id) FROM {table}") or 0)


@contextmanager
def noting(db: Database, batch: BatchId, tasks: Iterable[str]) -> Iterator[None]:
    """Around the copy step, inside its transaction, whose rollback also drops the triggers."""
    before = {table: _last(db, table) for table in _ADDED}
    db.define("exactly", lambda value: repr(value) if isinstance(value, float) else value)  # SQLite keeps 15 digits
    for table, (key, fields) in _CHANGED.items():
        notes = "".join(
            f"INSERT INTO import_effect (batch_id, subject, first, last, field, old, new) SELECT {batch}, '{table}',"
            f" OLD.{key}, OLD.{key}, '{field}', exactly(OLD.{field}), exactly(NEW.{field})"
            f" WHERE OLD.{field} IS NOT NEW.{field};"
            for field in fields.split()
        )
        known = before[table.removesuffix("_text")]
        db.run(
            f"CREATE TEMP TRIGGER noting_{table} AFTER UPDATE ON {table} WHEN OLD.{key} <= {known} BEGIN {notes} END"
        )
    yield
    for table in _CHANGED:
        db.run(f"DROP TRIGGER noting_{table}")
    for table, last in before.items():
        if (now := _last(db, table)) > last:
            db.insert("import_effect", batch_id=batch, subject=table, first=last + 1, last=now)
    db.run_many(f"INSERT INTO imported (task_id, batch_id) SELECT id, {batch} FROM task WHERE key = ?", zip(tasks))


def imports(db: Database) -> list[PastImport]:
    """Newest first."""
    marks = dict(db.run("SELECT batch_id, count(*) FROM entry GROUP BY 1"))
    return [
        PastImport(
            id_,
            tuple(name for (name,) in db.run("SELECT name FROM source WHERE batch_id = ? ORDER BY id", id_)),
            datetime.fromtimestamp(time / 1000, UTC),
            marks.get(id_, 0) if had is None else had,
            reason,
        )
        for id_, time, had, reason in db.run(
            "SELECT id, batch.time, marks, reason FROM batch LEFT JOIN withdrawal ON batch_id = id"
            " WHERE kind = 'import' ORDER BY id DESC"
        ).fetchall()
    ]


def _ids(db: Database, *queries: str, values: tuple[object, ...] = ()) -> set[int]:
    return {id_ for sql in queries for (id_,) in db.run(sql, *values)}


def _delete(db: Database, table: str, column: str, ids: Iterable[int], more: str = "1") -> None:
    db.run(f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?)) AND {more}", str(list(ids)))


class _Undoing:
    """Nothing is taken from a task that later work rests on, but for responses and criteria that none of it uses."""

    def __init__(self, db: Database, batch: BatchId, removed: Counter[str]) -> None:
        self.db, self.batch, self.removed = db, batch, removed
        began = db.value("SELECT time FROM batch WHERE id = ?", batch)
        restated = _ids(db, f"SELECT task_id FROM imported WHERE batch_id > ? AND {LIVE}", values=(batch,))
        later = f"time >= ?1 AND batch_id != {batch} AND {LIVE}"
        by_hand = f"{later} AND batch_id IN (SELECT id FROM batch WHERE kind = 'sitting')"
        self.busy = restated | _ids(
            db,
            f"SELECT DISTINCT task_id FROM entry JOIN response ON response.id = response_id WHERE {later}",
            f"SELECT task_id FROM flag JOIN criterion ON criterion.id = criterion_id WHERE {later}",
            *(
                f"SELECT task_id FROM {log} WHERE {later}"
                for log in ("estimate", "rate_choice", "given_value", "call", "review_step")
            ),
            f"SELECT CAST(subject_key AS INTEGER) FROM change WHERE subject = 'task' AND {by_hand}",
            f"SELECT task_id FROM change JOIN criterion ON criterion.id = subject_key WHERE subject = 'criterion' AND"
            f" {by_hand}",
            "SELECT task_id FROM packet_task JOIN packet ON id = packet_id WHERE created >= ?1",
            "SELECT task_id FROM alias JOIN packet ON packet.id = packet_id JOIN response ON response.id = response_id"
            " WHERE created >= ?1",
            values=(began,),
        )
        self.busy |= _ids(db, "SELECT task_id FROM draft JOIN criterion ON criterion.id = criterion_id")

    def added(self, table: str, task: str = "task_id") -> dict[int, int]:
        """Each row's task."""
        sql = f"SELECT {table}.id, {task} FROM import_effect JOIN {table} ON {table}.id BETWEEN first AND last"
        return dict(self.db.run(f"{sql} WHERE batch_id = ? AND subject = ? AND field IS NULL", self.batch, table))

    def restore_fields(self) -> None:
        db = self.db
        for id_, table, row, field, old, new in db.run(
            "SELECT id, subject, first, field, old, new FROM import_effect WHERE batch_id = ? AND field IS NOT NULL"
            " ORDER BY id DESC",
            self.batch,
        ).fetchall():
            if table not in _CHANGED or field not in _CHANGED[table][1].split():
                continue
            key = _CHANGED[table][0]
            if (
                db.value(f"SELECT {'id' if table == 'task' else 'task_id'} FROM {table} WHERE {key} = ?", row)
                in self.busy
            ):
                self.removed["kept"] += 1
                continue
            before, after = (float(one) if one and field == "weight" else one for one in (old, new))
            sql = f"UPDATE OR IGNORE {table} SET {field} = ? WHERE {key} = ? AND {field} IS ?"
            undone = db.run(sql, before, row, after).rowcount
            self.removed["restored"] += undone
            if undone and field == "digest":
                for texts in ("response_text", "attachment"):
                    db.run(f"DELETE FROM {texts} WHERE response_id = ?", row)
            db.run("DELETE FROM import_effect WHERE id = ?", id_)

    def _remove_entries(self, column: str, ids: set[int]) -> None:
        entries = _ids(
            self.db,
            f"SELECT id FROM entry WHERE {column} IN (SELECT value FROM json_each(?))",
            values=(str(list(ids)),),
        )
        _delete(self.db, "replacement", "entry_id", entries)
        _delete(self.db, "entry", "id", entries)

    def _remove(self, table: str, ids: set[int], made: int, *dependants: str) -> None:
        for dependant in dependants:
            _delete(self.db, dependant, f"{table}_id", ids)
        _delete(self.db, table, "id", ids)
        self.removed[table] += len(ids)
        self.removed["kept"] += made - len(ids)

    def remove_additions(self) -> None:
        db, made = self.db, {table: self.added(table) for table in ("response", "criterion")}
        drawn = ("alias", "draw_item", "call", "exposure", "draft")
        used = _ids(
            db, f"SELECT response_id FROM entry WHERE {LIVE}", *(f"SELECT response_id FROM {one}" for one in drawn)
        )
        used |= repeated_rows.still_stated(db, "response")
        texts = _ids(db, "SELECT id FROM response WHERE digest IS NOT NULL")
        perhaps_repeated = repeated_rows.unrecorded_tasks(db, self.batch)
        responses = {
            id_
            for id_, task in made["response"].items()
            if id_ not in used and not (task in perhaps_repeated and id_ in texts)
        }
        self._remove_entries("response_id", responses)
        self._remove(
            "response", responses, len(made["response"]), "response_text", "attachment", "active_time", "bookmark"
        )

        used = _ids(
            db,
            f"SELECT criterion_id FROM entry WHERE {LIVE}",
            *(f"SELECT criterion_id FROM {one}" for one in ("flag", "call", "draft", "packet_criterion")),
        )
        used |= {
            id_
            for id_, task in db.run("SELECT id, task_id FROM criterion WHERE text != '' OR NOT leaf")
            if task in self.busy
        }
        used |= repeated_rows.still_stated(db, "criterion")
        criteria = made["criterion"].keys() - used
        parents = dict(db.run("SELECT id, parent_id FROM criterion WHERE parent_id IS NOT NULL"))
        while needed := {parent for child, parent in parents.items() if child not in criteria} & criteria:
            criteria -= needed
        self._remove_entries("criterion_id", criteria)
        self._remove("criterion", criteria, len(made["criterion"]), "revision")

        files = self.added("attachment")
        _delete(db, "attachment", "id", (id_ for id_, task in files.items() if task and task not in self.busy))
        tasks = self.added("task", "task.id")
        gone = tasks.keys() - self.busy - _ids(db, "SELECT task_id FROM response", "SELECT task_id FROM criterion")
        self._remove(
            "task", gone, len(tasks), "task_text", "attachment", "estimate", "rate_choice", "given_value", "imported"
        )
        for task in _ids(db, "SELECT task_id FROM imported WHERE batch_id = ?", values=(self.batch,)):
            rubrics.count_leaves(db, TaskId(task))

    def free_names(self) -> None:
        logs = (
            f"SELECT rater_id FROM {log} WHERE {LIVE}"
            for log in ("entry", "estimate", "flag", "rate_choice", "review_step")
        )
        active = _ids(self.db, *logs, *(f"SELECT rater_id FROM {one}" for one in ("packet", "judge", "exposure")))
        active |= judges.on_panels(judges.every(self.db))
        for rater in self.added("rater", "rater.id").keys() - active:
            self.db.run("UPDATE rater SET withdrawn = 1, name_key = ' ' || uid WHERE id = ?", rater)


def _shares_worth(db: Database, batch: BatchId) -> bool:
    """Say whether a later import may have repeated this one's hours, rates or values with no record of it."""
    logs = ("estimate", "rate_choice", "given_value")
    valued = _ids(db, *(f"SELECT task_id FROM {log} WHERE batch_id = ?" for log in logs), values=(batch,))
    return bool(valued & repeated_rows.unrecorded_tasks(db, batch))


def withdraw(db: Database, batch: BatchId, reason: str) -> Withdrawn:
    """Without foreign keys. What earlier withdrawals had to leave for this import's sake goes too."""
    repeated = repeated_rows.hand_on(db, batch)
    shared = _shares_worth(db, batch)
    mark_log.withdraw(db, batch, reason, handed_on=repeated)
    removed: Counter[str] = Counter()
    kept = 0
    for (one,) in db.run(
        "SELECT id FROM batch WHERE kind = 'import' AND id <= ? AND id IN (SELECT batch_id FROM withdrawal) ORDER BY"
        " id DESC",
        batch,
    ).fetchall():
        undoing = _Undoing(db, one, removed)
        undoing.restore_fields()
        undoing.remove_additions()
        undoing.free_names()
        kept = removed["kept"] if one == batch else kept
    marks = db.value("SELECT marks FROM withdrawal WHERE batch_id = ?", batch)
    return Withdrawn(
        marks, removed["task"], removed["criterion"], removed["response"], removed["restored"], kept, repeated, shared
    )
