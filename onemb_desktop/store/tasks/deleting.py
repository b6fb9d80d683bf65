"""Deleting a task on which no work rests."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.value.hours_sample import read_hours_sample

_ON_ITS_RESPONSES = "response_id IN (SELECT id FROM response WHERE task_id = ?1)"
_ON_ITS_CRITERIA = "criterion_id IN (SELECT id FROM criterion WHERE task_id = ?1)"


def obstacle(db: Database, task: TaskId) -> str | None:
    """Say what rests on a task and keeps it from being deleted, or return None if nothing does."""
    queries_by_reason = {
        tr("It has been marked."): [
            f"SELECT 1 FROM entry WHERE {_ON_ITS_RESPONSES} AND {LIVE}",
            f"SELECT 1 FROM draft WHERE {_ON_ITS_RESPONSES}",
            f"SELECT 1 FROM exposure WHERE {_ON_ITS_RESPONSES}",
        ],
        tr("It has estimates of hours."): [f"SELECT 1 FROM estimate WHERE task_id = ?1 AND {LIVE}"],
        tr("It has gone out in a packet."): [
            f"SELECT 1 FROM alias WHERE {_ON_ITS_RESPONSES}",
            "SELECT 1 FROM packet_task WHERE task_id = ?1",
        ],
        tr("A model has been called on it."): ["SELECT 1 FROM call WHERE task_id = ?1"],
        tr("It is in the random sample."): [f"SELECT 1 FROM draw_item WHERE {_ON_ITS_RESPONSES}"],
    }
    for reason, queries in queries_by_reason.items():
        if any(db.value(query, task) for query in queries):
            return reason
    if any(task in stratum.frame for stratum in read_hours_sample(db).strata):
        return tr("The sample for hours was drawn with it.")
    return None


def delete(db: Database, task: TaskId) -> None:
    """Delete a task that has no `obstacle`, with its rubric and responses. The log of changes keeps its key."""
    log_change(db, db.sitting(), "task", task, "deleted", tasks.read(db, task).key, None)
    db.run("PRAGMA defer_foreign_keys = ON")
    db.run(f"DELETE FROM replacement WHERE entry_id IN (SELECT id FROM entry WHERE {_ON_ITS_RESPONSES})", task)
    for table in ("entry", "response_text", "attachment", "active_time", "bookmark"):
        db.run(f"DELETE FROM {table} WHERE {_ON_ITS_RESPONSES}", task)
    db.run(f"DELETE FROM revision WHERE {_ON_ITS_CRITERIA}", task)
    # The triggers let a logged row go only once its task or criterion has.
    db.run("DELETE FROM task WHERE id = ?", task)
    for table in (
        "criterion",
        "response",
        "task_text",
        "attachment",
        "estimate",
        "rate_choice",
        "given_value",
        "review_step",
    ):
        db.run(f"DELETE FROM {table} WHERE task_id = ?", task)
    db.run("DELETE FROM flag WHERE criterion_id NOT IN (SELECT id FROM criterion)")
