"""Writing and editing tasks by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from onemb_desktop.analysis.tasks import check as advise_on_rubric
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files, ImportResult, ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.tasks.drafts import CriterionDraft, EditEffects, TaskDraft
from onemb_desktop.domain.tasks.stages import Action
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import HUMAN, OldMarks, RaterKind, Scheme, TaskId, name_key, no_progress, wording
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.pasted_rubric import read as read_pasted_rubric
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.copy_in import StagedFile, copy_in
from onemb_desktop.store.importing.staging import open_staging
from onemb_desktop.store.tasks import editing, fields, stages, tasks
from onemb_desktop.store.tasks.responses import digest_of, sample_digests
from onemb_desktop.text.encoding import as_text


def draft_of(project: OpenProject, task: TaskId) -> TaskDraft:
    with project.db.read():
        return editing.read(project.db, task)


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
        _, effects = editing.save(project.db, draft, OldMarks.KEEP)
    return effects


def save_task(
    project: OpenProject, draft: TaskDraft, old_marks: OldMarks = OldMarks.KEEP, *, writer: str = ""
) -> TaskId:
    """Save a draft. The writer of a new task becomes its author."""
    with project.db.write():
        _check_draft(draft)
        task, _ = editing.save(project.db, draft, old_marks)
        if writer and draft.base is None:
            author = raters.ensure(project.db, writer, RaterKind.EXPERT)
            stages.record_step(project.db, task, author.id, Action.DRAFT)
    return task


_TEXT_SUFFIXES = ("", ".txt", ".md", ".markdown", ".json")


@dataclass(frozen=True)
class NewResponse:
    model: str
    text: str = ""
    files: Files = ()
    warnings: tuple[str, ...] = ()
    human: bool = False
    """A person's answer, for the baseline; `model` then names the person or the group."""


def read_response(path: Path) -> NewResponse:
    """Read a text file, any other one file, or a folder. Its name stands for the model until the user gives one."""
    if path.is_dir():
        warnings: list[str] = []
        files = folders.read_folder(path, warnings.append)
        return NewResponse(path.name, files=files, warnings=tuple(warnings))
    data = folders.read_file(path)
    text = as_text(data) if path.suffix.lower() in _TEXT_SUFFIXES else None
    if text is None:
        return NewResponse(path.stem, files=((path.name, data),))
    return NewResponse(path.stem, text)


def add_responses(project: OpenProject, task: Task, responses: Sequence[NewResponse]) -> ImportResult:
    """Add responses as an import. A model's second response becomes its next sample; a repeated one adds nothing."""
    result = ImportResult()
    with open_staging() as staged, project.db.write():
        records = _numbered_records(project.db, task, responses)
        file = StagedFile(task.key, "by-hand", staged.add_file(0, records))
        copy_in(project.db, staged, [file], result, None, no_progress)
    return replace(result, files=[])


def _numbered_records(db: Database, task: Task, responses: Sequence[NewResponse]) -> list[ResponseRecord]:
    """Check the responses, and make each a record to import, with its sample number."""
    records = []
    digests_by_author: dict[tuple[str, str], dict[int, str | None]] = {}
    for response in responses:
        _check_response(response)
        condition = HUMAN if response.human else ""
        author = (name_key(response.model), condition)
        if author not in digests_by_author:
            digests_by_author[author] = sample_digests(db, task.id, response.model, condition)
        text = cells.text(response.text) or None
        sample = _claim_sample(digests_by_author[author], digest_of(text, response.files))
        key = ResponseKey(wording(response.model), condition, sample)
        records.append(ResponseRecord(0, task.key, key, text, response.files))
    return records


def _check_response(response: NewResponse) -> None:
    if not response.model.strip():
        raise InputError(tr("Say whose answer it is.") if response.human else tr("Say which model gave the response."))
    if not (response.text.strip() or response.files):
        raise InputError(tr("The response from {model} is empty.", model=response.model))


def _claim_sample(digests: dict[int, str | None], digest: str) -> int:
    """Take a sample number in `digests`: one that has this response, else one that has no text, else the next."""
    identical = [sample for sample, known in digests.items() if known == digest]
    textless = [sample for sample, known in digests.items() if known is None]
    if identical:
        return identical[0]
    claimed = textless[0] if textless else max(digests, default=0) + 1
    digests[claimed] = digest
    return claimed


def task_named(project: OpenProject, key: str) -> Task:
    with project.db.read():
        return tasks.read(project.db, task_id_named(project, key))


def task_titles(project: OpenProject) -> dict[str, str]:
    """Return each task's title, by its key."""
    with project.db.read():
        return tasks.titles_by_key(project.db)


def exclude(project: OpenProject, keys: Sequence[str], reason: str) -> list[str]:
    """Leave tasks out of scores and value: all of them, or none. Return those that changed."""
    if not wording(reason):
        raise InputError(tr("Give a reason for excluding the task. The report shows it."))
    return _set_exclusions(project, keys, wording(reason))


def include(project: OpenProject, keys: Sequence[str]) -> list[str]:
    """Take exclusions back. Return the tasks that had been excluded."""
    return _set_exclusions(project, keys, reason=None)


def _set_exclusions(project: OpenProject, keys: Sequence[str], reason: str | None) -> list[str]:
    changed = []
    with project.db.write():
        ids_by_key = {key: task_id_named(project, key) for key in keys}
        for key, task in ids_by_key.items():
            if fields.set_exclusion(project.db, task, reason):
                changed.append(key)
    return changed


@dataclass(frozen=True)
class Remark:
    """A piece of advice on a rubric, or an expert's flag. It names the task and the criterion by their keys."""

    task: str
    criterion: str | None
    kind: str
    message: str


def check_rubrics(project: OpenProject) -> tuple[list[Remark], list[Remark]]:
    """Return the advice on every task's rubric, and the experts' flags."""
    advice = []
    flags = []
    with project.db.read():
        for row in tasks.rows(project.db):
            task = tasks.read(project.db, row.id)
            advice += _advice_remarks(task)
            if row.flags:
                flags += _flag_remarks(task, tasks.open_flags(project.db, row.id))
    return advice, flags


def _advice_remarks(task: Task) -> list[Remark]:
    remarks = []
    for advice in advise_on_rubric(task.rubric, task.scheme):
        criterion_key = None if advice.position is None else task.rubric[advice.position].key
        remarks.append(Remark(task.key, criterion_key, advice.kind, advice.message))
    return remarks


def _flag_remarks(task: Task, flags: Sequence[RaisedFlag]) -> list[Remark]:
    keys_by_id = {criterion.id: criterion.key for criterion in task.rubric}
    remarks = []
    for raised in flags:
        message = f"{raised.rater}: {raised.flag.note}" if raised.flag.note else raised.rater
        remarks.append(Remark(task.key, keys_by_id[raised.criterion], raised.flag.reason, message))
    return remarks
