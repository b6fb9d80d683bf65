"""Importing a task's own fields."""

from collections.abc import Callable
from typing import Any

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import TaskRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import OldMarks, TaskId, normalise_wording
from onemb_desktop.store.importing.import_state import ImportState, merged_meta
from onemb_desktop.store.importing.staging import FileRecord
from onemb_desktop.store.tasks import fields, rubrics, tasks

_SET_ASIDE = translatable("Marks were set aside where the prompt changed ({n}): {examples}.")
_COLUMNS: dict[str, Callable[[TaskRecord], object]] = {
    "title": lambda record: record.title,
    "prompt": lambda record: record.prompt,
    "system_prompt": lambda record: record.system_prompt,
    "reference_answer": lambda record: record.reference_answer,
    "domain": lambda record: record.domain,
    "subset": lambda record: record.subset,
    "scheme": lambda record: record.scheme,
    "as_of": lambda record: record.as_of,
    "time_sensitivity": lambda record: record.time_sensitivity,
    "tags": lambda record: record.tags,
}
"""How to read each stored column from a record."""


def take_task(state: ImportState, key: str, rows: list[FileRecord[TaskRecord]]) -> tuple[TaskId, bool]:
    """Add or change a task. Return its id, and whether it is new."""
    values = state.agreed_values(rows, _COLUMNS, lambda record, column: _COLUMNS[column](record))
    for column in ("domain", "subset"):
        if column in values:
            values[column] = state.first_spelling(column, values[column])
    metas = [row.record.meta for row in rows]
    task = tasks.id_of(state.db, key)
    if task is None:
        state.result.added.tasks += 1
        return fields.create(state.db, key, values | {"meta": merged_meta(None, metas)}), True
    if values or any(metas):
        _change_task(state, task, key, values, metas)
    return task, False


def _change_task(state: ImportState, task: TaskId, key: str, values: dict[str, Any], metas: list[str | None]) -> None:
    stored = fields.read(state.db, task)
    changes = {column: value for column, value in values.items() if _differs(value, stored[column])}
    if changes:
        state.result.changed.tasks += 1
    if fields.changes_question(stored, changes):
        _settle_old_marks(state, task, key)
    fields.change(state.db, state.batch, task, changes | {"meta": merged_meta(stored["meta"], metas)})


def _differs(value: Any, stored: Any) -> bool:
    if isinstance(value, str):
        return normalise_wording(value) != normalise_wording(stored)
    return bool(value != stored)


def _settle_old_marks(state: ImportState, task: TaskId, key: str) -> None:
    """Keep or set aside the marks on a task whose prompt changes, as the user chose; or note that they must choose."""
    mark_counts = rubrics.mark_counts(state.db, task)
    if not mark_counts:
        return
    if state.old_marks is None:
        message = tr("The prompt of task {task}; marks: {n}.", task=quoted(key), n=sum(mark_counts.values()))
        state.undecided.append(message)
    elif state.old_marks is OldMarks.SET_ASIDE:
        state.warn(_SET_ASIDE, key)
        for criterion in mark_counts:
            rubrics.set_aside(state.db, criterion)
