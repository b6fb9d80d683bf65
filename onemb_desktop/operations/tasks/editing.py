"""Writing and editing tasks by hand."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects, PastedLine, TaskDraft
from onemb_desktop.domain.tasks.stages import Action
from onemb_desktop.domain.terms import OldMarks, RaterKind, Scheme, TaskId
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.pasted_rubric import sheet, typed_list
from onemb_desktop.formats.pasted_rubric.signs import weight_and_doubt
from onemb_desktop.formats.pasted_rubric.weights import find_weight
from onemb_desktop.formats.table import cells
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.tasks import editing, stages


def draft_of(project: OpenProject, task: TaskId) -> TaskDraft:
    with project.db.read():
        return editing.read_draft(project.db, task)


def pasted_rubric(text: str) -> list[PastedLine]:
    """Read criteria from a list, or from cells that were copied from a table."""
    text = re.sub(r"(?<![\w*])\*\*(?=\S)([^*\n]+)\*\*", r"\1", text).replace("\\-", "-")  # Markdown's bold and escapes
    lines = sheet.read(text) if sheet.has_cells(text) else typed_list.read(text)
    if not lines:
        raise InputError(tr("There is nothing to paste. Copy the rubric first."))
    return lines


def stated_total(lines: Sequence[PastedLine]) -> float | None:
    """Return the total that a pasted rubric gives for itself, if it gives one."""
    totals = [typed_list.stated_total(line.draft.text) for line in lines if not line.is_criterion]
    return next((total for total in reversed(totals) if total is not None), None)


def rubric_to_copy(drafts: Sequence[CriterionDraft]) -> str:
    """Write criteria as cells that a spreadsheet takes, and that paste back as they were."""
    return sheet.write(drafts)


def with_typed_weight(draft: CriterionDraft) -> PastedLine:
    """Move a weight that was plainly typed into a criterion's wording, such as "(-10 points)", to its place."""
    typed = find_weight(draft.text)
    if typed is None or typed.is_bare:
        return PastedLine(draft)
    weight, doubt = weight_and_doubt(typed.text, typed)
    return PastedLine(replace(draft, text=typed.text, weight=weight), doubt)


def split_names(text: str) -> tuple[str, ...]:
    """Read tags or types, as typed with semicolons between them."""
    return cells.names(text)


def read_attachment(path: Path) -> tuple[str, bytes]:
    """Return a file's name and content."""
    return path.name, folders.read_file(path)


def check_draft(draft: TaskDraft) -> None:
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
    check_draft(draft)
    with project.db.write(rehearse=True):
        _, effects = editing.save_draft(project.db, draft, OldMarks.KEEP)
    return effects


def save_task(
    project: OpenProject, draft: TaskDraft, old_marks: OldMarks = OldMarks.KEEP, *, writer: str = ""
) -> TaskId:
    """Save a draft. The writer of a new task becomes its author."""
    with project.db.write():
        check_draft(draft)
        task, _ = editing.save_draft(project.db, draft, old_marks)
        if writer and draft.base is None:
            author = raters.ensure(project.db, writer, RaterKind.EXPERT)
            stages.record_step(project.db, task, author.id, Action.DRAFT)
    return task
