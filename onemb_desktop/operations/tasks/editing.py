"""Writing tasks and adding responses by hand, and checking rubrics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from onemb_desktop.analysis import tasks as analysis_tasks
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import Files, ImportResult, ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, Effects, TaskDraft
from onemb_desktop.domain.tasks.stages import Action
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import HUMAN, OldMarks, RaterKind, Scheme, TaskId, name_key, no_progress, wording
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table import pasted_rubric as table_pasted_rubric
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.importing.copy_in import StagedFile, copy_in
from onemb_desktop.store.importing.staging import open_staging
from onemb_desktop.store.tasks import editing, stages, tasks
from onemb_desktop.store.tasks.responses import digest_of
from onemb_desktop.text.encoding import as_text


def draft_of(project: OpenProject, task: TaskId) -> TaskDraft:
    with project.db.read():
        return editing.read(project.db, task)


def pasted_rubric(text: str) -> list[CriterionDraft]:
    return table_pasted_rubric.read(text)


def names_in(text: str) -> tuple[str, ...]:
    """Tags or types, as typed with semicolons between them."""
    return cells.names(text)


def read_attachment(path: Path) -> tuple[str, bytes]:
    return path.name, folders.read_file(path)


def _save(project: OpenProject, draft: TaskDraft, old_marks: OldMarks, *, rehearse: bool) -> tuple[TaskId, Effects]:
    if not (draft.base or draft.prompt or draft.title):
        raise InputError(tr("Give the task a prompt or a title."))
    had_text = {one.id for one in draft.base.rubric if one.text} if draft.base else set()
    for number, one in enumerate(draft.rubric, 1):
        if not one.text and (one.id is None or one.id in had_text):
            raise InputError(tr("Criterion {n} has no text. Write it, or remove it.", n=number))
        if one.weight < 0 and draft.scheme is Scheme.TREE:
            raise InputError(
                tr("Criterion {name} has a negative weight, which the tree scheme cannot score.", name=number)
            )
    with project.db.write(rehearse=rehearse):
        return editing.save(project.db, draft, old_marks)


def effects_of(project: OpenProject, draft: TaskDraft) -> Effects:
    """What saving would do to existing marks. Nothing changes."""
    return _save(project, draft, OldMarks.KEEP, rehearse=True)[1]


def save_task(
    project: OpenProject, draft: TaskDraft, old_marks: OldMarks = OldMarks.KEEP, *, writer: str = ""
) -> TaskId:
    """The writer of a new task becomes its author."""
    with project.db.write():
        task = _save(project, draft, old_marks, rehearse=False)[0]
        if writer and draft.base is None:
            stages.record(project.db, task, raters.ensure(project.db, writer, RaterKind.EXPERT).id, Action.DRAFT)
    return task


@dataclass(frozen=True)
class NewResponse:
    model: str
    text: str = ""
    files: Files = ()
    warnings: tuple[str, ...] = ()
    human: bool = False
    """A person's answer, for the baseline; `model` then names the person or the group."""


def read_response(path: Path) -> NewResponse:
    """A text file, any other one file, or a folder; named after it until the user says which model's it is."""
    if path.is_dir():
        warnings: list[str] = []
        return NewResponse(path.name, "", folders.read_folder(path, warnings.append), tuple(warnings))
    name, data = read_attachment(path)
    text = as_text(data) if path.suffix.lower() in ("", ".txt", ".md", ".markdown", ".json") else None
    return NewResponse(path.stem, files=((name, data),)) if text is None else NewResponse(path.stem, text)


def add_responses(project: OpenProject, task: Task, responses: Sequence[NewResponse]) -> ImportResult:
    """Through the importer. A model's second response becomes its next sample; a repeated one adds nothing."""
    result = ImportResult()
    with open_staging() as staged, project.db.write():
        taken, records = editing.samples(project.db, task.id), []
        for one in responses:
            if not one.model.strip():
                raise InputError(
                    tr("Say whose answer it is.") if one.human else tr("Say which model gave the response.")
                )
            if not (one.text.strip() or one.files):
                raise InputError(tr("The response from {model} is empty.", model=one.model))
            key = ResponseKey(wording(one.model), HUMAN if one.human else "")
            record = ResponseRecord(0, task.key, key, cells.text(one.text) or None, one.files)
            digests = taken.setdefault((name_key(one.model), key.condition), {})
            digest = digest_of(record.text, record.files)
            places = [n for wanted in (digest, None) for n, known in digests.items() if known == wanted]
            sample = places[0] if places else max(digests, default=0) + 1
            digests[sample] = digest
            records.append(record._replace(key=record.key._replace(sample=sample)))
        copy_in(
            project.db,
            staged,
            [StagedFile(task.key, "by-hand", staged.add_file(0, records))],
            result,
            None,
            no_progress,
        )
    return replace(result, files=[])


def _task_id(project: OpenProject, key: str) -> TaskId:
    if (task := tasks.id_of(project.db, key)) is None:
        raise InputError(tr("The project has no task {task}.", task=quoted(key)))
    return task


def task_named(project: OpenProject, key: str) -> Task:
    with project.db.read():
        return tasks.read(project.db, _task_id(project, key))


def task_titles(project: OpenProject) -> dict[str, str]:
    """By each task's id."""
    with project.db.read():
        return editing.titles(project.db)


def exclude(project: OpenProject, keys: Sequence[str], reason: str) -> list[str]:
    """Leave tasks out of scores and value: all of them, or none. Returns those that changed."""
    if not wording(reason):
        raise InputError(tr("Give a reason for excluding the task. The report shows it."))
    return _set_exclusion(project, keys, wording(reason))


def include(project: OpenProject, keys: Sequence[str]) -> list[str]:
    """Take exclusions back. Returns the tasks that had been excluded."""
    return _set_exclusion(project, keys, None)


def _set_exclusion(project: OpenProject, keys: Sequence[str], reason: str | None) -> list[str]:
    with project.db.write():
        ids = {key: _task_id(project, key) for key in keys}
        return [key for key, task in ids.items() if editing.set_exclusion(project.db, task, reason)]


@dataclass(frozen=True)
class Remark:
    task: str
    criterion: str | None
    kind: str
    message: str


def check_rubrics(project: OpenProject) -> tuple[list[Remark], list[Remark]]:
    """The rubric check's advice on every task, and the experts' flags."""
    advice, flags = [], []
    with project.db.read():
        for row in tasks.rows(project.db):
            task = tasks.read(project.db, row.id)
            for one in analysis_tasks.check(task.rubric, task.scheme):
                criterion = None if one.position is None else task.rubric[one.position].key
                advice.append(Remark(task.key, criterion, one.kind, one.message))
            keys = {criterion.id: criterion.key for criterion in task.rubric}
            for raised in tasks.flags(project.db, row.id) if row.flags else ():
                said = f"{raised.rater}: {raised.flag.note}" if raised.flag.note else raised.rater
                flags.append(Remark(task.key, keys[raised.criterion], raised.flag.reason, said))
    return advice, flags
