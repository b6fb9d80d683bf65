"""Writing and editing tasks by hand."""

from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects, TaskDraft
from onemb_desktop.domain.tasks.stages import Action
from onemb_desktop.domain.terms import OldMarks, RaterKind, Scheme, TaskId
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.pasted_rubric import read as read_pasted_rubric
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.tasks import editing, stages


def draft_of(project: OpenProject, task: TaskId) -> TaskDraft:
    with project.db.read():
        return editing.read_draft(project.db, task)


def pasted_rubric(text: str) -> list[CriterionDraft]:
    """Read criteria from cells that were copied from a spreadsheet."""
    return read_pasted_rubric(text)


def split_names(text: str) -> tuple[str, ...]:
    """Read tags or types, as typed with semicolons between them."""
    return cells.names(text)


def read_attachment(path: Path) -> tuple[str, bytes]:
    """Return a file's name and content."""
    return path.name, folders.read_file(path)


def _check_draft(draft: TaskDraft) -> None:
    """Refuse an empty new task, or a criterion that cannot be saved. One imported with no text may stay so."""
    if not (draft.base or draft.prompt or draft.title):
        raise InputError(tr("Give the task a prompt or a title."))
    stored_rubric = draft.base.rubric if draft.base else ()
    had_text = {criterion.id for criterion in stored_rubric if criterion.text}
    for number, criterion in enumerate(draft.rubric, 1):
        if not criterion.text and (criterion.id is None or criterion.id in had_text):
            raise InputError(tr("Criterion {n} has no text. Write it, or remove it.", n=number))
        if criterion.weight < 0 and draft.scheme is Scheme.TREE:
            message = tr("Criterion {name} has a negative weight, which the tree scheme cannot score.", name=number)
            raise InputError(message)


def effects_of(project: OpenProject, draft: TaskDraft) -> EditEffects:
    """Work out what saving would do to existing marks. Nothing changes."""
    _check_draft(draft)
    with project.db.write(rehearse=True):
        _, effects = editing.save_draft(project.db, draft, OldMarks.KEEP)
    return effects


def save_task(
    project: OpenProject, draft: TaskDraft, old_marks: OldMarks = OldMarks.KEEP, *, writer: str = ""
) -> TaskId:
    """Save a draft. The writer of a new task becomes its author."""
    with project.db.write():
        _check_draft(draft)
        task, _ = editing.save_draft(project.db, draft, old_marks)
        if writer and draft.base is None:
            author = raters.ensure(project.db, writer, RaterKind.EXPERT)
            stages.record_step(project.db, task, author.id, Action.DRAFT)
    return task
