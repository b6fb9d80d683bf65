"""What the experts' figures need besides their marks."""

from collections import defaultdict

from onemb_desktop.domain.terms import MarkKind
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.rubrics import COUNTED


def seconds_on_finished(db: Database) -> dict[str, list[float]]:
    """List, for each expert, the active time on each response that they finished."""
    criteria_answered = (
        f"SELECT count(*) FROM current {COUNTED} WHERE answer IN {ANSWERED}"
        " AND (current.rater_id, current.response_id, current.kind, repeat)"
        f" = (spent.rater_id, spent.response_id, {MarkKind.MARK}, 1)"
    )
    rows = db.run(
        "SELECT name, seconds FROM active_time AS spent JOIN rater ON rater.id = spent.rater_id"
        " JOIN response ON response.id = spent.response_id JOIN task ON task.id = response.task_id"
        f" WHERE seconds > 0 AND leaves > 0 AND leaves = ({criteria_answered})"
    )
    seconds_by_expert = defaultdict(list)
    for expert, seconds in rows:
        seconds_by_expert[expert].append(seconds)
    return dict(seconds_by_expert)


def conflicts(db: Database) -> list[tuple[str, int, int]]:
    """List the expert, response and criterion of each mark that reads as unsure because it was given two answers."""
    return db.run(
        f"SELECT name, response_id, criterion_id FROM rater CROSS JOIN current ON rater_id = rater.id {COUNTED}"
        f" WHERE rater.kind = 'expert' AND conflict AND (current.kind, repeat) = ({MarkKind.MARK}, 1)"
    ).fetchall()


def marks_side_by_side(db: Database) -> dict[str, int]:
    """Count, for each expert, the standing answers that they gave with other responses in sight."""
    return dict(
        db.run(
            f"SELECT name, count(*) FROM rater CROSS JOIN current ON current.rater_id = rater.id {COUNTED}"
            " JOIN entry ON entry.id = entry_id"
            f" WHERE rater.kind = 'expert' AND side_by_side AND current.answer IN {ANSWERED} GROUP BY name"
        )
    )
