"""Writing a task's own fields, which lie in two tables."""

import json
from collections.abc import Mapping
from typing import Any

from onemb_desktop.domain.terms import BatchId, TaskId, wording
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import rubrics, stages
from onemb_desktop.text.conversation import excerpt

_LONG = ("prompt", "system_prompt", "reference_answer")


def read(db: Database, task: TaskId) -> dict[str, Any]:
    row = db.named("SELECT * FROM task JOIN task_text ON task_id = id WHERE id = ?", task)[0]
    return row | {"tags": rubrics.listed(row["tags"])}


def create(db: Database, key: str, fields: Mapping[str, Any]) -> TaskId:
    short, long = _split(fields)
    task = TaskId(db.insert("task", key=key, **short))
    db.insert("task_text", task_id=task, **long)
    return task


def change(db: Database, batch: BatchId, task: TaskId, fields: Mapping[str, Any]) -> None:
    stored = read(db, task)
    changes = {field: value for field, value in fields.items() if value != stored[field]}
    for field, value in changes.items():
        if stored[field] and field != "meta":
            rubrics.log_change(db, batch, "task", task, field, stored[field], value)
    short, long = _split(changes)
    db.update("task", task, short)
    db.update("task_text", task, long, key="task_id")
    stages.follow_edit(db, task)


def changes_question(stored: Mapping[str, Any], fields: Mapping[str, Any]) -> bool:
    """Whether the model would have been asked something else. Filling in an absent prompt is no change."""
    return any(
        stored[field] and wording(fields[field]) != wording(stored[field])
        for field in ("prompt", "system_prompt")
        if field in fields
    )


def _split(fields: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    short = {field: value for field, value in fields.items() if field not in _LONG}
    if "tags" in short:
        short["tags"] = json.dumps(short["tags"], ensure_ascii=False)
    if "prompt" in fields:
        short["excerpt"] = excerpt(fields["prompt"])
    return short, {field: fields[field] for field in _LONG if field in fields}
