"""What could be assigned, and to whom."""

from typing import NamedTuple

from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import tasks


class TaskTopic(NamedTuple):
    """What decides who may be given a task."""

    domain: str
    opening: str
    """Enough of the prompt to tell its language."""
    excluded: bool


class MarkableResponse(NamedTuple):
    task: TaskId
    criteria: int
    """How many there are to answer."""


class AuthoredText(NamedTuple):
    """A response's own text, beside the model that wrote it."""

    task_key: str
    model: str
    text: str
    digest: str


def task_topics(db: Database) -> dict[TaskId, TaskTopic]:
    rows = db.rows_by_name(
        "SELECT id, domain, iif(excerpt != '', excerpt, title) AS opening, excluded_because IS NOT NULL AS excluded"
        " FROM task"
    )
    return {row["id"]: TaskTopic(row["domain"], row["opening"], bool(row["excluded"])) for row in rows}


def markable(db: Database) -> dict[ResponseId, MarkableResponse]:
    rows = db.run(f"SELECT response.id, task.id, leaves {tasks.READABLE}")
    return {response: MarkableResponse(task, leaves) for response, task, leaves in rows}


def exposures(db: Database) -> set[tuple[int, int]]:
    """Pair each expert with the responses on which they have seen a verdict or a colleague's mark."""
    return set(db.run("SELECT rater_id, response_id FROM exposure"))


def ever_sent(db: Database) -> set[tuple[int, int]]:
    """Pair each expert with the responses that any packet of theirs has held."""
    return set(db.run("SELECT rater_id, response_id FROM alias JOIN packet ON id = packet_id"))


def authored_text(db: Database, response: ResponseId) -> AuthoredText:
    row = db.run(
        "SELECT key, model, coalesce(text, ''), coalesce(digest, '') FROM response JOIN task ON task.id = task_id"
        " LEFT JOIN response_text ON response_id = response.id WHERE response.id = ?",
        response,
    ).fetchone()
    return AuthoredText(*row)
