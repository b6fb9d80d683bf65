"""Saving a task that was written or edited by hand."""

import json
from itertools import count
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, Effects, TaskDraft
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import BatchId, CriterionId, OldMarks, TaskId, name_key, wording
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import attachments, fields, rubrics, tasks


def read(db: Database, task: TaskId) -> TaskDraft:
    base, stored = tasks.read(db, task), fields.read(db, task)
    rubric = tuple(CriterionDraft(c.id, c.text, c.weight, c.types, c.rationale, c.depth, c.leaf) for c in base.rubric)
    return TaskDraft(
        base=base,
        key=base.key,
        title=stored["title"],
        domain=base.domain,
        subset=base.subset,
        scheme=base.scheme,
        tags=base.tags,
        time_sensitivity=base.time_sensitivity,
        as_of=base.as_of,
        prompt=base.prompt,
        system_prompt=base.system_prompt,
        reference_answer=base.reference_answer,
        rubric=rubric,
        attachments=attachments.of_task(db, task),
    )


def _task_columns(draft: TaskDraft) -> dict[str, Any]:
    return {
        "title": draft.title,
        "domain": draft.domain,
        "subset": draft.subset,
        "scheme": draft.scheme,
        "tags": draft.tags,
        "time_sensitivity": draft.time_sensitivity,
        "as_of": draft.as_of,
        "prompt": draft.prompt,
        "system_prompt": draft.system_prompt,
        "reference_answer": draft.reference_answer,
    }


def save(db: Database, draft: TaskDraft, old_marks: OldMarks) -> tuple[TaskId, Effects]:
    own = _task_columns(draft)
    batch = db.sitting()
    effects = Effects()
    for column in ("domain", "subset"):
        spellings = db.run(f"SELECT DISTINCT {column} FROM task WHERE id IS NOT ?", draft.base and draft.base.id)
        own[column] = next((name for (name,) in spellings if name_key(name) == name_key(own[column])), own[column])
    if draft.base is None:
        task = fields.create(db, _new_key(db, draft.key), own)
    else:
        task = draft.base.id
        effects.overwrites = tasks.read(db, task) != draft.base
    marks, stored = rubrics.mark_counts(db, task), {one.id: one for one in rubrics.read(db, task)}
    asked = {one.id: wording(one.text) for one in stored.values()}
    changed = asked != {one.id: wording(one.text) for one in draft.rubric}
    effects.outdates_packets = changed and rubrics.is_in_packets(db, task)
    asked_anew = fields.changes_question(fields.read(db, task), own)
    fields.change(db, batch, task, own)
    attachments.replace_all(db, task, draft.attachments)

    parents: list[CriterionId] = []
    for position, one in enumerate(draft.rubric):
        del parents[one.depth :]
        row = {
            "position": position,
            "parent_id": parents[-1] if parents else None,
            "rationale": one.rationale,
            "retired": 0,
        }
        row["types"] = json.dumps(one.types, ensure_ascii=False)
        if one.id is None:
            parents.append(_add(db, task, one, row))
            if draft.base:
                rubrics.log_change(db, batch, "criterion", parents[-1], "added", None, one.text)
            effects.incomplete = tasks.marked_responses(db, task) if marks else 0
            continue
        parents.append(one.id)
        db.update("criterion", one.id, row)
        if was := stored.pop(one.id, None):
            made = marks.get(one.id, 0)
            flipped = _change(db, batch, was, one, made, effects)
            still_counted = made if wording(was.text) in ("", wording(one.text)) and one.leaf else 0
            effects.sign_changed += still_counted * flipped
            effects.prompt_changed += still_counted * (asked_anew and not flipped)
            if still_counted and (flipped or asked_anew) and old_marks is OldMarks.SET_ASIDE:
                rubrics.set_aside(db, one.id)
    for gone in stored.values():
        effects.removed += marks.get(gone.id, 0)
        rubrics.log_change(db, batch, "criterion", gone.id, "retired", 0, 1)
        db.update("criterion", gone.id, {"retired": 1})
    rubrics.count_leaves(db, task)
    return task, effects


def titles(db: Database) -> dict[str, str]:
    return dict(db.run(f"SELECT key, {tasks.TITLE} FROM task ORDER BY id").fetchall())


def samples(db: Database, task: TaskId) -> dict[tuple[str, str], dict[int, str | None]]:
    """The digest of each sample of each model and condition."""
    found: dict[tuple[str, str], dict[int, str | None]] = {}
    for model, condition, sample, digest in db.run(
        "SELECT model, condition, sample, digest FROM response WHERE task_id = ?", task
    ):
        found.setdefault((name_key(model), condition), {})[sample] = digest
    return found


def set_exclusion(db: Database, task: TaskId, reason: str | None) -> bool:
    """None takes it back. Returns whether anything changed."""
    was: str | None = db.value("SELECT excluded_because FROM task WHERE id = ?", task)
    if was != reason:
        rubrics.log_change(db, db.sitting(), "task", task, "excluded_because", was, reason)
        db.update("task", task, {"excluded_because": reason})
    return was != reason


def _new_key(db: Database, wanted: str) -> str:
    if wanted and tasks.id_of(db, wanted):
        raise InputError(tr("The project already has a task with the id {task}.", task=quoted(wanted)))
    keys = (f"task-{n}" for n in count(db.value("SELECT count(*) FROM task") + 1))
    return wanted or next(key for key in keys if not tasks.id_of(db, key))


def _add(db: Database, task: TaskId, one: CriterionDraft, row: dict[str, Any]) -> CriterionId:
    keys = (rubrics.key_for(one.text, n) for n in count(1))
    key = next(key for key in keys if not db.value("SELECT 1 FROM criterion WHERE task_id = ? AND key = ?", task, key))
    revision = rubrics.revision_of(one.text)
    return CriterionId(
        db.insert("criterion", task_id=task, key=key, revision=revision, text=one.text, weight=one.weight, **row)
    )


def _change(db: Database, batch: BatchId, was: Criterion, one: CriterionDraft, marks: int, effects: Effects) -> bool:
    """Apply a new text and weight. Returns whether the weight's sign has changed."""
    flipped = (one.weight < 0) != (was.weight < 0)
    if one.text != was.text:
        rubrics.reword(db, batch, was.id, one.text)
    if one.weight != was.weight:
        rubrics.log_change(db, batch, "criterion", was.id, "weight", was.weight, one.weight)
        db.update("criterion", was.id, {"weight": one.weight})
    if not one.leaf:
        effects.removed += marks
    elif wording(was.text) not in ("", wording(one.text)):
        effects.reworded += marks
    elif one.weight != was.weight and not flipped:
        effects.reweighted += marks
    return flipped
