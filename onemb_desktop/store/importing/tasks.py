"""A task's own fields."""

import json
from collections.abc import Callable, Iterable

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import TaskRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import OldMarks, TaskId, wording
from onemb_desktop.store.importing.import_state import ImportState, Stated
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


def merged_meta(stored: str | None, stated: Iterable[str | None]) -> str | None:
    """Unknown fields from every row, later ones over earlier."""
    parts = [part for part in (stored, *stated) if part]
    if len(set(parts)) < 2:
        return parts[0] if parts else None
    whole = {name: value for part in parts for name, value in json.loads(part).items()}
    return json.dumps(whole, ensure_ascii=False, sort_keys=True)


def take_task(ledger: ImportState, key: str, stated: Stated[TaskRecord]) -> tuple[TaskId, bool]:
    """The task's id, and whether it is new."""
    db = ledger.db
    said = ledger.agreed(stated, _COLUMNS, lambda record, column: _COLUMNS[column](record))
    for column in said.keys() & {"domain", "subset"}:
        said[column] = ledger.spelling(column, said[column])
    metas = [record.meta for _, record in stated]
    task = tasks.id_of(db, key)
    if task is None:
        ledger.result.added.tasks += 1
        return fields.create(db, key, said | {"meta": merged_meta(None, metas)}), True
    if not said and not any(metas):
        return task, False

    stored = fields.read(db, task)
    changes = {
        field: value
        for field, value in said.items()
        if (wording(value) != wording(stored[field]) if isinstance(value, str) else value != stored[field])
    }
    ledger.result.changed.tasks += bool(changes)
    if fields.changes_question(stored, changes) and (marked := rubrics.mark_counts(db, task)):
        if ledger.old_marks is None:
            message = tr("The prompt of task {task}; marks: {n}.", task=quoted(key), n=sum(marked.values()))
            ledger.undecided.append(message)
        elif ledger.old_marks is OldMarks.SET_ASIDE:
            ledger.note(_SET_ASIDE, key)
            for criterion in marked:
                rubrics.set_aside(db, criterion)
    fields.change(db, ledger.batch, task, changes | {"meta": merged_meta(stored["meta"], metas)})
    return task, False
