"""Saving a task that was written or edited by hand."""

import json
from collections.abc import Sequence
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects, TaskDraft
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import BatchId, CriterionId, OldMarks, TaskId, name_key, normalise_wording
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging.awaiting import judges_with_batches_out
from onemb_desktop.store.tasks import attachments, fields, rubrics, tasks
from onemb_desktop.store.tasks.scales import encode_scale


def read_draft(db: Database, task: TaskId) -> TaskDraft:
    """Make a draft of a task as it stands."""
    base = tasks.read(db, task)
    return TaskDraft(
        base=base,
        key=base.key,
        title=fields.read(db, task)["title"],  # in `base`, the start of the prompt stands in for an absent one
        domain=base.domain,
        subset=base.subset,
        scheme=base.scheme,
        tags=base.tags,
        time_sensitivity=base.time_sensitivity,
        as_of=base.as_of,
        prompt=base.prompt,
        system_prompt=base.system_prompt,
        reference_answer=base.reference_answer,
        rubric=tuple(_draft_criterion(criterion) for criterion in base.rubric),
        attachments=attachments.task_files(db, task),
    )


def _draft_criterion(criterion: Criterion) -> CriterionDraft:
    return CriterionDraft(
        id=criterion.id,
        text=criterion.text,
        weight=criterion.weight,
        types=criterion.types,
        rationale=criterion.rationale,
        depth=criterion.depth,
        leaf=criterion.leaf,
        scale=criterion.scale,
        allows_na=criterion.allows_na,
    )


def save_draft(db: Database, draft: TaskDraft, old_marks: OldMarks) -> tuple[TaskId, EditEffects]:
    """Create or change a task, and say what that did to existing marks."""
    batch = db.sitting()
    effects = EditEffects()
    columns = _task_columns(db, draft)
    if draft.base is None:
        task = fields.create(db, _key_for_new_task(db, draft.key), columns)
    else:
        task = draft.base.id
        effects.overwrites = tasks.read(db, task) != draft.base
        effects.awaiting_judges = _judges_whose_replies_it_may_outdate(db, task, draft)
    prompt_changed = fields.changes_question(fields.read(db, task), columns)
    fields.change(db, batch, task, columns)
    attachments.replace_task_files(db, task, draft.attachments)
    rubric_edit = _RubricEdit(
        db, batch, task, effects, old_marks, is_new_task=draft.base is None, prompt_changed=prompt_changed
    )
    rubric_edit.apply(draft.rubric)
    return task, effects


def _judges_whose_replies_it_may_outdate(db: Database, task: TaskId, draft: TaskDraft) -> tuple[str, ...]:
    """A batch does not record its tasks, so any task with a response may be among them."""
    judges = judges_with_batches_out(db)
    if not judges or not db.value("SELECT 1 FROM response WHERE task_id = ?", task):
        return ()
    return tuple(judges) if _what_judges_read(read_draft(db, task)) != _what_judges_read(draft) else ()


def _what_judges_read(draft: TaskDraft) -> tuple[object, ...]:
    return draft.prompt, draft.system_prompt, draft.reference_answer, draft.attachments, draft.rubric


def _task_columns(db: Database, draft: TaskDraft) -> dict[str, Any]:
    task = draft.base.id if draft.base else None
    return {
        "title": draft.title,
        "domain": _as_other_tasks_spell(db, task, "domain", draft.domain),
        "subset": _as_other_tasks_spell(db, task, "subset", draft.subset),
        "scheme": draft.scheme,
        "tags": draft.tags,
        "time_sensitivity": draft.time_sensitivity,
        "as_of": draft.as_of,
        "prompt": draft.prompt,
        "system_prompt": draft.system_prompt,
        "reference_answer": draft.reference_answer,
    }


def _as_other_tasks_spell(db: Database, task: TaskId | None, column: str, typed: str) -> str:
    """Return the spelling that other tasks have for this domain or subset, or the typed one if it is new."""
    for (name,) in db.run(f"SELECT DISTINCT {column} FROM task WHERE id IS NOT ?", task).fetchall():
        if name_key(name) == name_key(typed):
            return str(name)
    return typed


def _key_for_new_task(db: Database, wanted: str) -> str:
    """Return the wanted key if it is free. With none wanted, make one up."""
    if wanted:
        if tasks.id_of(db, wanted):
            raise InputError(tr("The project already has a task with the id {task}.", task=quoted(wanted)))
        return wanted
    number = db.value("SELECT count(*) FROM task") + 1
    while tasks.id_of(db, f"task-{number}"):
        number += 1
    return f"task-{number}"


def _wordings(rubric: Sequence[Criterion | CriterionDraft]) -> dict[CriterionId | None, tuple[str, Scale]]:
    return {criterion.id: (normalise_wording(criterion.text), criterion.scale) for criterion in rubric}


class _RubricEdit:
    """Makes a task's stored rubric match a drafted one, and counts in `effects` the marks that this touches."""

    def __init__(
        self,
        db: Database,
        batch: BatchId,
        task: TaskId,
        effects: EditEffects,
        old_marks: OldMarks,
        *,
        is_new_task: bool,
        prompt_changed: bool,
    ) -> None:
        self._db = db
        self._batch = batch
        self._task = task
        self._effects = effects
        self._old_marks = old_marks
        self._is_new_task = is_new_task
        self._prompt_changed = prompt_changed
        self._mark_counts = rubrics.mark_counts(db, task)

    def apply(self, drafts: Sequence[CriterionDraft]) -> None:
        stored_rubric = rubrics.read(self._db, self._task)
        if _wordings(stored_rubric) != _wordings(drafts):
            self._effects.outdates_packets = rubrics.is_in_packets(self._db, self._task)
        unmatched = {criterion.id: criterion for criterion in stored_rubric}
        ancestors: list[CriterionId] = []
        for position, draft in enumerate(drafts):
            del ancestors[draft.depth :]
            columns = {
                "position": position,
                "parent_id": ancestors[-1] if ancestors else None,
                "rationale": draft.rationale,
                "retired": False,
                "allows_na": draft.allows_na,
                "types": json.dumps(draft.types, ensure_ascii=False),
            }
            if draft.id is None:
                ancestors.append(self._add(draft, columns))
                continue
            ancestors.append(draft.id)
            self._db.update("criterion", draft.id, columns)
            if stored := unmatched.pop(draft.id, None):
                self._change_wording_and_weight(stored, draft)
                self._account_for_marks(stored, draft)
        for criterion in unmatched:
            self._retire(criterion)
        rubrics.count_leaves(self._db, self._task)

    def _add(self, draft: CriterionDraft, columns: dict[str, Any]) -> CriterionId:
        criterion = self._db.insert(
            "criterion",
            task_id=self._task,
            key=self._free_key(draft.text),
            revision=rubrics.revision_of(draft.text, draft.scale),
            text=draft.text,
            scale=encode_scale(draft.scale),
            weight=draft.weight,
            **columns,
        )
        if not self._is_new_task:
            log_change(self._db, self._batch, "criterion", criterion, "added", None, draft.text)
        if self._mark_counts:
            self._effects.incomplete = tasks.count_marked_responses(self._db, self._task)
        return CriterionId(criterion)

    def _free_key(self, text: str) -> str:
        is_taken = "SELECT 1 FROM criterion WHERE task_id = ? AND key = ?"
        occurrence = 1
        while self._db.value(is_taken, self._task, rubrics.key_for(text, occurrence)):
            occurrence += 1
        return rubrics.key_for(text, occurrence)

    def _change_wording_and_weight(self, stored: Criterion, draft: CriterionDraft) -> None:
        if draft.text != stored.text or draft.scale != stored.scale:
            rubrics.reword(self._db, self._batch, stored.id, draft.text, draft.scale)
        if draft.allows_na != stored.allows_na:
            log_change(self._db, self._batch, "criterion", stored.id, "allows_na", stored.allows_na, draft.allows_na)
        if draft.weight != stored.weight:
            log_change(self._db, self._batch, "criterion", stored.id, "weight", stored.weight, draft.weight)
            self._db.update("criterion", stored.id, {"weight": draft.weight})

    def _account_for_marks(self, stored: Criterion, draft: CriterionDraft) -> None:
        """Count a criterion's marks under what the edit does to them, and set them aside where the user chose that."""
        marks = self._mark_counts.get(stored.id, 0)
        if not draft.leaf:
            self._effects.removed += marks
            return
        if rubrics.is_rewording(stored.text, stored.scale, draft.text, draft.scale):
            self._effects.reworded += marks
            return
        sign_changed = (draft.weight < 0) != (stored.weight < 0)
        if sign_changed:
            self._effects.sign_changed += marks
        else:
            if draft.weight != stored.weight:
                self._effects.reweighted += marks
            if self._prompt_changed:
                self._effects.prompt_changed += marks
        if marks and (sign_changed or self._prompt_changed) and self._old_marks is OldMarks.SET_ASIDE:
            rubrics.set_aside(self._db, stored.id)

    def _retire(self, criterion: CriterionId) -> None:
        self._effects.removed += self._mark_counts.get(criterion, 0)
        log_change(self._db, self._batch, "criterion", criterion, "retired", old=0, new=1)
        self._db.update("criterion", criterion, {"retired": True})
