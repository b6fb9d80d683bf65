"""The steps of tasks' reviews. `task.stage` repeats what follows from them, so that lists need not work it out."""

import hashlib
import json
from typing import NamedTuple

from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, ReviewStep, Stage
from onemb_desktop.domain.terms import CriterionId, RaterId, TaskId, normalise_wording
from onemb_desktop.store.file.database import Database, as_datetime

OPEN = (
    f"(stage IS '{Stage.APPROVED}'"
    " OR NOT EXISTS (SELECT 1 FROM setting WHERE name = 'approved_only' AND value = 'True'))"
)
"""The condition that a task may be marked."""


class _ReviewedCriterion(NamedTuple):
    text: str
    weight: float
    id: CriterionId
    parent: CriterionId | None
    scale: str


class _StepRow(NamedTuple):
    action: str
    expert: str
    note: str
    time: int
    version: str


class _ChangeRow(NamedTuple):
    time: int
    field: str
    criterion: str | None
    old: str | None
    new: str | None


def _present_version(db: Database, task: TaskId) -> str:
    """Hash all that a review covers: the prompts, the scheme and the rubric. Steps store it, so its form is fixed."""
    prompt, system_prompt, scheme = db.row(
        "SELECT prompt, system_prompt, scheme FROM task JOIN task_text ON task_id = id WHERE id = ?", task
    )
    rows = db.run(
        "SELECT text, coalesce(weight, 1.0), id, parent_id, scale FROM criterion"
        " WHERE task_id = ? AND NOT retired ORDER BY id",
        task,
    )
    criteria = [
        (normalise_wording(row.text) + row.scale, row.weight, row.id, row.parent)
        for row in map(_ReviewedCriterion._make, rows)
    ]
    reviewed = [normalise_wording(prompt), normalise_wording(system_prompt), normalise_wording(scheme), *criteria]
    return hashlib.sha256(json.dumps(reviewed).encode()).hexdigest()[:16]


def read_review(db: Database, task: TaskId) -> Review:
    rows = db.run(
        "SELECT step, name, note, time, version FROM review_step JOIN rater ON rater.id = rater_id"
        " WHERE task_id = ? ORDER BY review_step.id",
        task,
    )
    steps = [
        ReviewStep(
            action=Action(row.action),
            expert=row.expert,
            note=row.note,
            time=as_datetime(row.time),
            version=row.version,
        )
        for row in map(_StepRow._make, rows)
    ]
    return Review(steps, _present_version(db, task))


def record_step(db: Database, task: TaskId, rater: RaterId, action: Action, note: str = "") -> Stage:
    """Log a step, and return the stage that it leads to."""
    version = _present_version(db, task)
    db.log("review_step", db.sitting(), task_id=task, rater_id=rater, step=action.value, note=note, version=version)
    return _update_stage(db, task)


def update_stage_after_edit(db: Database, task: TaskId) -> None:
    """Work out the stage again, if the task's review has begun. Whatever changes a prompt or a rubric calls this."""
    if db.value("SELECT stage FROM task WHERE id = ?", task):
        _update_stage(db, task)


def _update_stage(db: Database, task: TaskId) -> Stage:
    stage = read_review(db, task).stage
    db.update("task", task, {"stage": stage.value})
    return stage


def read_authors(db: Database) -> dict[TaskId, str]:
    query = f"SELECT task_id, name FROM review_step JOIN rater ON rater.id = rater_id WHERE step = '{Action.DRAFT}'"
    return dict(db.run(query))


def read_edits(db: Database, task: TaskId) -> list[LoggedEdit]:
    """List the logged changes to a task and to its criteria, oldest first."""
    rows = db.run(
        "SELECT time, field, (SELECT iif(text != '', text, key) FROM criterion WHERE subject = 'criterion'"
        " AND criterion.id = CAST(subject_key AS INTEGER)), old, new FROM change"
        " WHERE (subject = 'task' AND subject_key = ?) OR (subject = 'criterion'"
        " AND CAST(subject_key AS INTEGER) IN (SELECT id FROM criterion WHERE task_id = ?)) ORDER BY id",
        str(task),
        task,
    )
    return [
        LoggedEdit(time=as_datetime(row.time), field=row.field, criterion=row.criterion, old=row.old, new=row.new)
        for row in map(_ChangeRow._make, rows)
    ]
