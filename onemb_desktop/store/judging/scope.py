"""Which tasks and responses a run covers, and what a judge has already said of them."""

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, ResponseId, TaskId, name_key
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.rubrics import COUNTED, listed

_TABLES = {"domain": "task", "subset": "task", "model": "response"}


def choices(db: Database) -> dict[str, list[str]]:
    """The names that each filter can take."""
    return {
        column: [name for (name,) in db.run(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != '' ORDER BY 1")]
        for column, table in _TABLES.items()
    }


def kinds(db: Database) -> set[str]:
    """Every domain and criterion type."""
    types = {name for (stored,) in db.run("SELECT DISTINCT types FROM criterion") for name in listed(stored)}
    return types | set(choices(db)["domain"])


def tasks(db: Database, scope: RunScope) -> list[TaskId]:
    filters = {"domain": scope.domain, "subset": scope.subset, "model": scope.model}
    for column, names in choices(db).items():
        if (wanted := filters[column]) and name_key(wanted) not in map(name_key, names):
            message = tr(
                "The project has no {name}. It has: {known}.", name=quoted(wanted), known=", ".join(names) or tr("none")
            )
            raise InputError(message)
    rows, keys = db.run("SELECT id, key, domain, subset FROM task ORDER BY id").fetchall(), set(scope.tasks)
    if unknown := keys - {row[1] for row in rows}:
        raise InputError(tr("The project has no task {task}.", task=quoted(min(unknown))))
    return [
        id_
        for id_, key, domain, subset in rows
        if (not keys or key in keys)
        and name_key(scope.domain) in ("", name_key(domain))
        and name_key(scope.subset) in ("", name_key(subset))
    ]


def responses(db: Database, scope: RunScope) -> list[ResponseId]:
    """Those that have a text."""
    chosen, model = set(tasks(db, scope)), name_key(scope.model)
    rows = db.run("SELECT id, task_id, model FROM response WHERE digest IS NOT NULL ORDER BY task_id, id")
    return [id_ for id_, task, name in rows if task in chosen and model in ("", name_key(name))]


def answers(db: Database, rater: RaterId, response: ResponseId, repeat: int) -> dict[CriterionId, Answer]:
    rows = db.run(
        f"SELECT criterion_id, answer FROM current {COUNTED} WHERE rater_id = ? AND response_id = ? AND repeat = ?",
        rater,
        response,
        repeat,
    )
    return {criterion: Answer(answer) for criterion, answer in rows}


def marked_by_experts(db: Database, response: ResponseId) -> set[CriterionId]:
    rows = db.run(
        f"SELECT criterion_id FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater WHERE kind = 'expert')"
        f" AND response_id = ? AND answer IN {DECIDED}",
        response,
    )
    return {criterion for (criterion,) in rows}
