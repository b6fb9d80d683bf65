"""What the experts' figures need besides their marks."""

from collections import defaultdict

from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.rubrics import COUNTED


def seconds_on_finished(db: Database) -> dict[str, list[float]]:
    """By expert, the active time on each response that they finished."""
    found = defaultdict(list)
    for name, seconds in db.run(
        "SELECT name, seconds FROM active_time AS spent JOIN rater ON rater.id = spent.rater_id"
        " JOIN response ON response.id = spent.response_id JOIN task ON task.id = response.task_id"
        f" WHERE seconds > 0 AND leaves > 0 AND leaves = (SELECT count(*) FROM current {COUNTED}"
        f" WHERE answer IN {ANSWERED} AND"
        " (current.rater_id, current.response_id, current.kind, repeat) = (spent.rater_id, spent.response_id, 0, 1))"
    ):
        found[name].append(seconds)
    return dict(found)


def conflicts(db: Database) -> list[tuple[str, int, int]]:
    """The expert, response and criterion of each mark that reads as unsure because the expert gave two answers."""
    return db.run(
        f"SELECT name, response_id, criterion_id FROM rater CROSS JOIN current ON rater_id = rater.id {COUNTED}"
        " WHERE rater.kind = 'expert' AND conflict AND (current.kind, repeat) = (0, 1)"
    ).fetchall()
