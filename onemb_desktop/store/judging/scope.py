"""Which tasks, responses and criteria a run covers."""

from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.runs import RunScope, SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import CriterionId, RaterKind, ResponseId, TaskId, name_key
from onemb_desktop.store.agreement.samples import is_split
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.lite import required_lite_tasks
from onemb_desktop.store.tasks.rubrics import COUNTED, decode_names


class _TaskInScope(NamedTuple):
    id: TaskId
    key: str
    domain: str
    subset: str
    is_tuning: int


def _distinct_names(db: Database, table: str, column: str) -> list[str]:
    return [name for (name,) in db.run(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != '' ORDER BY 1")]


def choices(db: Database) -> dict[str, list[str]]:
    """List the names that each filter of a scope can take."""
    return {
        "domain": _distinct_names(db, "task", "domain"),
        "subset": _distinct_names(db, "task", "subset"),
        "model": _distinct_names(db, "response", "model"),
    }


def domains_and_types(db: Database) -> set[str]:
    """Return the names of every domain and criterion type."""
    names = set(_distinct_names(db, "task", "domain"))
    for (stored_types,) in db.run("SELECT DISTINCT types FROM criterion"):
        names.update(decode_names(stored_types))
    return names


def _check_filters(db: Database, scope: RunScope) -> None:
    """Refuse a filter that names something which the project does not have."""
    filters = {"domain": scope.domain, "subset": scope.subset, "model": scope.model}
    for column, names in choices(db).items():
        wanted = filters[column]
        if wanted and name_key(wanted) not in map(name_key, names):
            known = ", ".join(names) or tr("none")
            raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(wanted), known=known))


def _passes_filter(name: str, wanted: str) -> bool:
    """Say whether a name is the wanted one, whatever its case. An empty filter lets every name through."""
    return not wanted or name_key(wanted) in ("", name_key(name))


def tasks(db: Database, scope: RunScope) -> list[TaskId]:
    """List the tasks in a scope, refusing one that names anything unknown."""
    _check_filters(db, scope)
    rows = [
        _TaskInScope(*values)
        for values in db.run("SELECT id, key, domain, subset, split IS 'tuning' FROM task ORDER BY id")
    ]
    in_lite = required_lite_tasks(db) if scope.lite else None
    if wanted_keys := set(scope.tasks):
        if unknown := wanted_keys - {row.key for row in rows}:
            raise InputError(tr("The project has no task {task}.", task=quoted(min(unknown))))
        rows = [row for row in rows if row.key in wanted_keys]
    if scope.side:
        if not is_split(db):
            raise InputError(tr("The tasks are not split yet into some for tuning and the rest held out."))
        rows = [row for row in rows if bool(row.is_tuning) == (scope.side is SplitSide.TUNING)]
    if in_lite is not None:
        rows = [row for row in rows if row.id in in_lite]
    return [
        row.id for row in rows if _passes_filter(row.domain, scope.domain) and _passes_filter(row.subset, scope.subset)
    ]


def responses(db: Database, scope: RunScope) -> list[ResponseId]:
    """List the responses in a scope that have a text, task by task."""
    task_ids = set(tasks(db, scope))
    rows = db.run("SELECT id, task_id, model FROM response WHERE digest IS NOT NULL ORDER BY task_id, id")
    return [response for response, task, model in rows if task in task_ids and _passes_filter(model, scope.model)]


def criteria_marked_by_experts(db: Database, response: ResponseId) -> set[CriterionId]:
    rows = db.run(
        f"SELECT criterion_id FROM current {COUNTED}"
        f" WHERE rater_id IN (SELECT id FROM rater WHERE kind = '{RaterKind.EXPERT}')"
        f" AND response_id = ? AND answer IN {DECIDED}",
        response,
    )
    return {criterion for (criterion,) in rows}
