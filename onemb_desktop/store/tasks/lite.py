"""The Lite subset: a random part of the tasks, drawn once."""

from collections.abc import Collection

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database


def lite_tasks(db: Database) -> set[TaskId]:
    return {task for (task,) in db.run("SELECT id FROM task WHERE lite")}


def required_lite_tasks(db: Database) -> set[TaskId]:
    """Return the Lite subset, for a filter that asks for it. Raises InputError if there is none."""
    if tasks := lite_tasks(db):
        return tasks
    raise InputError(tr("No Lite subset has been drawn. Draw one on Scores, under Tasks."))


def record_lite(db: Database, tasks: Collection[TaskId]) -> None:
    db.run_many("UPDATE task SET lite = 1 WHERE id = ?", ((task,) for task in tasks))
    log_change(db, db.sitting(), "project", "", "lite", None, len(tasks))
