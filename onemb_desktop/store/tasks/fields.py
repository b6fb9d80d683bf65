"""A task's own fields, by column name. The long texts lie in `task_text`, and the rest in `task`."""

import json
from collections.abc import Mapping
from typing import Any

from onemb_desktop.domain.terms import BatchId, TaskId, normalise_wording
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import rubrics, stages
from onemb_desktop.text.conversation import excerpt

_LONG_TEXTS = ("prompt", "system_prompt", "reference_answer")


def read(db: Database, task: TaskId) -> dict[str, Any]:
    [row] = db.rows_by_name("SELECT * FROM task JOIN task_text ON task_id = id WHERE id = ?", task)
    return row | {"tags": rubrics.decode_names(row["tags"])}


def create(db: Database, key: str, fields: Mapping[str, Any]) -> TaskId:
    task = TaskId(db.insert("task", key=key, **_task_columns(fields)))
    db.insert("task_text", task_id=task, **_task_text_columns(fields))
    return task


def change(db: Database, batch: BatchId, task: TaskId, fields: Mapping[str, Any]) -> None:
    """Write the fields that differ, and log each one that replaces a value."""
    stored = read(db, task)
    changes = {field: value for field, value in fields.items() if value != stored[field]}
    for field, value in changes.items():
        if stored[field] and field != "meta":
            log_change(db, batch, "task", task, field, stored[field], value)
    db.update("task", task, _task_columns(changes))
    db.update("task_text", task, _task_text_columns(changes), key="task_id")
    stages.update_stage_after_edit(db, task)


def changes_question(stored: Mapping[str, Any], fields: Mapping[str, Any]) -> bool:
    """Say whether the model would have been asked something else. Filling in an absent prompt is no change."""
    return any(
        stored[field] and normalise_wording(fields[field]) != normalise_wording(stored[field])
        for field in ("prompt", "system_prompt")
        if field in fields
    )


def set_exclusion(db: Database, task: TaskId, reason: str | None) -> bool:
    """Exclude a task for a reason or, with None, count it again. Return whether anything changed."""
    old_reason = db.value("SELECT excluded_because FROM task WHERE id = ?", task)
    if reason == old_reason:
        return False
    log_change(db, db.sitting(), "task", task, "excluded_because", old_reason, reason)
    db.update("task", task, {"excluded_because": reason})
    return True


def _task_columns(fields: Mapping[str, Any]) -> dict[str, Any]:
    columns = {field: value for field, value in fields.items() if field not in _LONG_TEXTS}
    if "tags" in fields:
        columns["tags"] = json.dumps(fields["tags"], ensure_ascii=False)
    if "prompt" in fields:
        columns["excerpt"] = excerpt(fields["prompt"])
    return columns


def _task_text_columns(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {field: fields[field] for field in _LONG_TEXTS if field in fields}
