"""Random samples of responses, and the split of the tasks. Both are recorded, because figures depend on them."""

import json
from collections.abc import Collection, Iterable
from typing import NamedTuple

from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import stages


class RecordedDraw(NamedTuple):
    id: int
    frame: list[ResponseId]
    """The responses that could have been drawn."""
    drawn: list[ResponseId]


class DrawableResponse(NamedTuple):
    id: ResponseId
    model: str
    leaves: int
    """How many marks it calls for."""
    has_text: bool


def present_draws(db: Database) -> list[RecordedDraw]:
    """Return the latest sample: its first draw, and then each extension."""
    first = db.value(f"SELECT max(id) FROM draw WHERE extends_id IS NULL AND {LIVE}")
    rows = db.run(f"SELECT id FROM draw WHERE id >= ? AND {LIVE} ORDER BY id", first).fetchall()
    return [_read_draw(db, draw) for (draw,) in rows]


def _read_draw(db: Database, draw: int) -> RecordedDraw:
    items = db.run("SELECT response_id, drawn FROM draw_item WHERE draw_id = ?", draw).fetchall()
    return RecordedDraw(
        id=draw,
        frame=[response for response, _ in items],
        drawn=[response for response, was_drawn in items if was_drawn],
    )


def count_discarded(db: Database) -> int:
    """Count the samples that came before the present one, withdrawn or not."""
    samples = int(db.value("SELECT count(*) FROM draw WHERE extends_id IS NULL"))
    return max(samples - 1, 0)


def drawn(db: Database) -> frozenset[ResponseId]:
    """Return the responses in the present sample."""
    return frozenset(response for draw in present_draws(db) for response in draw.drawn)


def describe_drawn(db: Database) -> list[dict[str, object]]:
    """Return the task, model, condition and sample number of each response in the present sample."""
    sql = (
        "SELECT key AS task, model, condition, sample FROM response JOIN task ON task.id = task_id"
        " WHERE response.id = ?"
    )
    return [db.rows_by_name(sql, response)[0] for response in sorted(drawn(db))]


def record_draw(db: Database, frame: Collection[ResponseId], chosen: set[ResponseId], extends: int | None) -> None:
    """Record a draw from this frame. `extends` is the draw before it, unless it begins a sample."""
    design = json.dumps({"method": "systematic, shuffled within each model"})
    draw = db.log("draw", db.sitting(), design=design, extends_id=extends)
    probability = len(chosen) / len(frame)
    db.run_many(
        "INSERT INTO draw_item (draw_id, response_id, probability, drawn) VALUES (?, ?, ?, ?)",
        ((draw, response, probability, response in chosen) for response in frame),
    )


def responses_with_rubrics(db: Database) -> list[DrawableResponse]:
    rows = db.run(
        "SELECT response.id, model, leaves, digest IS NOT NULL FROM response JOIN task ON task.id = task_id"
        " WHERE leaves > 0 ORDER BY response.id"
    )
    return [DrawableResponse._make(row) for row in rows]


def unapproved_responses(db: Database) -> set[ResponseId]:
    """Return the responses that may not be drawn while marking is limited to approved tasks."""
    rows = db.run(f"SELECT response.id FROM response JOIN task ON task.id = task_id WHERE NOT {stages.OPEN}")
    return {response for (response,) in rows}


def is_split(db: Database) -> bool:
    return db.value("SELECT 1 FROM task WHERE split IS NOT NULL") is not None


def record_split(db: Database, tuning: Iterable[TaskId]) -> None:
    """Set these tasks aside for tuning judges, and all the others for measuring them."""
    db.run("UPDATE task SET split = 'measuring'")
    db.run_many("UPDATE task SET split = 'tuning' WHERE id = ?", ((task,) for task in tuning))
    tuning_count = db.value("SELECT count(*) FROM task WHERE split = 'tuning'")
    log_change(db, db.sitting(), "project", "", "split", None, tuning_count)
