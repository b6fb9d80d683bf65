"""What could be assigned."""

from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import tasks


class Topic(NamedTuple):
    domain: str
    opening: str
    """Enough of the prompt to tell its language."""
    excluded: bool


def topics(db: Database) -> dict[TaskId, Topic]:
    rows = db.run("SELECT id, domain, iif(excerpt != '', excerpt, title), excluded_because IS NOT NULL FROM task")
    return {id_: Topic(*row) for id_, *row in rows}


def markable(db: Database) -> dict[ResponseId, tuple[TaskId, int]]:
    """Each response's task and number of criteria."""
    return {
        id_: (task, leaves) for id_, task, leaves in db.run(f"SELECT response.id, task.id, leaves {tasks.READABLE}")
    }


def exposures(db: Database) -> set[tuple[int, int]]:
    return set(db.run("SELECT rater_id, response_id FROM exposure"))


def ever_sent(db: Database) -> set[tuple[int, int]]:
    return set(db.run("SELECT rater_id, response_id FROM alias JOIN packet ON id = packet_id"))


def authored(db: Database, responses: Iterator[ResponseId]) -> Iterator[tuple[str, str, str]]:
    """Each one's task and model, and its text with the names and the start of its files."""
    for response in responses:
        task, model, text = db.run(
            "SELECT key, model, coalesce(text, '') FROM response JOIN task ON task.id = task_id"
            " LEFT JOIN response_text ON response_id = response.id WHERE response.id = ?",
            response,
        ).fetchone()
        files = db.run("SELECT path, substr(data, 1, 1000000) FROM attachment WHERE response_id = ?", response)
        yield task, model, "\n".join([text, *(f"{path}\n{data.decode(errors='ignore')}" for path, data in files)])
