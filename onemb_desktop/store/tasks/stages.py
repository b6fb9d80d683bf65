"""The steps of tasks' reviews. `task.stage` repeats what follows from them, so that lists need not work it out."""

import hashlib
import json
from datetime import UTC, datetime

from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, ReviewStep, Stage
from onemb_desktop.domain.terms import RaterId, TaskId, wording
from onemb_desktop.store.file.database import Database

OPEN = "(stage IS 'approved' OR NOT EXISTS (SELECT 1 FROM setting WHERE name = 'approved_only' AND value = 'True'))"
"""The condition that a task may be marked."""


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def _version(db: Database, task: TaskId) -> str:
    asked = db.row("SELECT prompt, system_prompt, scheme FROM task JOIN task_text ON task_id = id WHERE id = ?", task)
    rubric = db.run(
        "SELECT text, coalesce(weight, 1.0), id, parent_id FROM criterion WHERE task_id = ? AND NOT retired ORDER BY"
        " id",
        task,
    )
    whole = [*map(wording, asked), *((wording(text), *rest) for text, *rest in rubric)]
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:16]


def review(db: Database, task: TaskId) -> Review:
    rows = db.run(
        "SELECT step, name, note, time, version FROM review_step JOIN rater ON rater.id = rater_id"
        " WHERE task_id = ? ORDER BY review_step.id",
        task,
    )
    steps = [ReviewStep(Action(step), name, note, _moment(time), version) for step, name, note, time, version in rows]
    return Review(steps, _version(db, task))


def record(db: Database, task: TaskId, rater: RaterId, action: Action, note: str = "") -> Stage:
    version = _version(db, task)
    db.log("review_step", db.sitting(), task_id=task, rater_id=rater, step=action.value, note=note, version=version)
    return _restage(db, task)


def follow_edit(db: Database, task: TaskId) -> None:
    """Whatever changes a prompt or a rubric calls this."""
    if db.value("SELECT stage FROM task WHERE id = ?", task):
        _restage(db, task)


def _restage(db: Database, task: TaskId) -> Stage:
    stage = review(db, task).stage
    db.update("task", task, {"stage": stage.value})
    return stage


def authors(db: Database) -> dict[TaskId, str]:
    return dict(db.run("SELECT task_id, name FROM review_step JOIN rater ON rater.id = rater_id WHERE step = 'draft'"))


def edits(db: Database, task: TaskId) -> list[LoggedEdit]:
    rows = db.run(
        "SELECT time, field, (SELECT iif(text != '', text, key) FROM criterion WHERE subject = 'criterion'"
        " AND criterion.id = CAST(subject_key AS INTEGER)), old, new FROM change"
        " WHERE (subject = 'task' AND subject_key = ?) OR (subject = 'criterion'"
        " AND CAST(subject_key AS INTEGER) IN (SELECT id FROM criterion WHERE task_id = ?)) ORDER BY id",
        str(task),
        task,
    )
    return [LoggedEdit(_moment(time), *rest) for time, *rest in rows]
