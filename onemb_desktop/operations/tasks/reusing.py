"""Duplicating and deleting tasks, and giving one rubric to many."""

from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects, TaskDraft
from onemb_desktop.domain.terms import OldMarks, TaskId, normalise_wording
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.editing import check_draft, draft_of, save_task
from onemb_desktop.operations.team.open_packet import refuse_packet
from onemb_desktop.store.tasks import deleting, editing, tasks


def copy_of(project: OpenProject, task: TaskId) -> TaskDraft:
    """Make a draft of a new task like this one, without its responses, its marks or its review."""
    draft = draft_of(project, task)
    title = tr("Copy of {title}", title=draft.title or (draft.base.title if draft.base else "") or draft.key)
    rubric = tuple(replace(criterion, id=None) for criterion in draft.rubric)
    return replace(draft, base=None, key="", title=title, rubric=rubric)


def duplicate(project: OpenProject, task_ids: Sequence[TaskId]) -> list[str]:
    """Save a copy of each task, and return the copies' keys."""
    with project.db.write():
        return [tasks.read(project.db, save_task(project, copy_of(project, task))).key for task in task_ids]


def obstacles_to_deleting(project: OpenProject, task_ids: Sequence[TaskId]) -> dict[TaskId, str]:
    """Give the reason for each of these tasks that cannot be deleted."""
    with project.db.read():
        return {task: reason for task in task_ids if (reason := deleting.obstacle(project.db, task))}


def delete_tasks(project: OpenProject, task_ids: Sequence[TaskId]) -> None:
    """Delete all of these tasks, or none."""
    db = project.db
    refuse_packet(project)
    with db.write():
        for task in dict.fromkeys(task_ids):
            if reason := deleting.obstacle(db, task):
                key = quoted(tasks.read(db, task).key)
                raise InputError(tr("The task {task} cannot be deleted. {reason}", task=key, reason=reason))
            deleting.delete(db, task)


def _replacing(own: Sequence[CriterionDraft], given: Sequence[CriterionDraft]) -> list[CriterionDraft]:
    """Take the given rubric. A criterion with a wording that the task has already stays itself, with its marks."""
    ids_by_wording = {normalise_wording(criterion.text): criterion.id for criterion in own}
    return [replace(criterion, id=ids_by_wording.pop(normalise_wording(criterion.text), None)) for criterion in given]


def _adding(own: Sequence[CriterionDraft], given: Sequence[CriterionDraft]) -> list[CriterionDraft]:
    """Add each criterion or branch at the top of the given rubric whose wording the task lacks."""
    wordings = {normalise_wording(criterion.text) for criterion in own}
    rubric = list(own)
    is_new = False
    for criterion in given:
        if criterion.depth == 0:
            is_new = normalise_wording(criterion.text) not in wordings
        if is_new:
            rubric.append(replace(criterion, id=None))
    return rubric


def apply_rubric(
    project: OpenProject,
    source: TaskId,
    targets: Sequence[TaskId],
    *,
    replacing: bool,
    old_marks: OldMarks = OldMarks.KEEP,
    dry_run: bool = False,
) -> EditEffects:
    """Give a task's rubric to all of these tasks or to none, and say what that does to existing marks."""
    db = project.db
    total = EditEffects()
    with db.write(rehearse=dry_run):
        given = editing.read_draft(db, source).rubric
        if not given:
            raise InputError(tr("This task has no rubric to give."))
        for target in dict.fromkeys(target for target in targets if target != source):
            draft = editing.read_draft(db, target)
            rubric = _replacing(draft.rubric, given) if replacing else _adding(draft.rubric, given)
            draft = replace(draft, rubric=tuple(rubric))
            try:
                check_draft(draft)
            except InputError as error:
                raise InputError(f"{draft.key}: {error}") from error
            _, effects = editing.save_draft(db, draft, old_marks)
            total.add(effects)
    return total
