"""Random samples of responses, and the split of the tasks. Both are recorded, because figures depend on them."""

import json
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import stages

_METHOD = "systematic, shuffled within each model"


class RecordedDraw(NamedTuple):
    id: int
    frame: list[ResponseId]
    """The responses that could have been drawn."""
    drawn: list[ResponseId]
    batch_of: dict[ResponseId, int]
    """Each drawn response's batch, from 1. Empty unless it was drawn in batches."""
    bar: Decimal | None
    """The bar for κ when it was drawn in batches."""
    stopped_after: int | None
    """The batch after which the lead ended the marking."""

    def is_wanted(self, response: ResponseId) -> bool:
        """Say of a drawn response whether it is in a batch that the lead has not called off."""
        return self.stopped_after is None or self.batch_of[response] <= self.stopped_after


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
    items = db.run("SELECT response_id, drawn, batch_number FROM draw_item WHERE draw_id = ?", draw).fetchall()
    bar = db.value("SELECT json_extract(design, '$.bar') FROM draw WHERE id = ?", draw)
    stopped_after = db.value(
        "SELECT new FROM change WHERE (subject, subject_key, field) = ('draw', ?, 'stopped_after') ORDER BY id DESC",
        str(draw),
    )
    return RecordedDraw(
        id=draw,
        frame=[response for response, _, _ in items],
        drawn=[response for response, was_drawn, _ in items if was_drawn],
        batch_of={response: batch for response, _, batch in items if batch},
        bar=None if bar is None else Decimal(bar),
        stopped_after=None if stopped_after is None else int(stopped_after),
    )


def count_discarded(db: Database) -> int:
    """Count the samples that came before the present one, withdrawn or not."""
    samples = int(db.value("SELECT count(*) FROM draw WHERE extends_id IS NULL"))
    return max(samples - 1, 0)


def drawn(db: Database) -> frozenset[ResponseId]:
    """Return the responses in the present sample, without any batches that the lead has called off."""
    return frozenset(response for draw in present_draws(db) for response in draw.drawn if draw.is_wanted(response))


def batch_numbers(db: Database) -> dict[ResponseId, int]:
    """Return the batch of each response in a wanted one. A packet has no draw, and keeps them with its aliases."""
    if draws := present_draws(db):
        return {response: batch for response, batch in draws[0].batch_of.items() if draws[0].is_wanted(response)}
    return dict(db.run("SELECT response_id, batch_number FROM alias WHERE batch_number IS NOT NULL"))


def describe_drawn(db: Database) -> list[dict[str, object]]:
    """Return the task, model, condition, sample number and batch of each response in the present sample."""
    sql = (
        "SELECT key AS task, model, condition, sample FROM response JOIN task ON task.id = task_id"
        " WHERE response.id = ?"
    )
    batch_of = batch_numbers(db)
    return [db.rows_by_name(sql, response)[0] | {"batch": batch_of.get(response)} for response in sorted(drawn(db))]


def record_sample(
    db: Database, frame: Collection[ResponseId], batch_of: Mapping[ResponseId, int], bar: Decimal
) -> None:
    """Record the draw that begins a sample, with its size, its batches and the bar that they are held to."""
    design = json.dumps({"method": _METHOD, "size": len(batch_of), "bar": str(bar)})
    _record_items(db, db.log("draw", db.sitting(), design=design, extends_id=None), frame, batch_of)


def record_extension(db: Database, frame: Collection[ResponseId], chosen: Iterable[ResponseId], extends: int) -> None:
    """Record a further draw from this frame. `extends` is the draw before it."""
    draw = db.log("draw", db.sitting(), design=json.dumps({"method": _METHOD}), extends_id=extends)
    _record_items(db, draw, frame, dict.fromkeys(chosen))


def _record_items(
    db: Database, draw: int, frame: Collection[ResponseId], batch_of_chosen: Mapping[ResponseId, int | None]
) -> None:
    probability = len(batch_of_chosen) / len(frame)
    db.run_many(
        "INSERT INTO draw_item (draw_id, response_id, probability, drawn, batch_number) VALUES (?, ?, ?, ?, ?)",
        (
            (draw, response, probability, response in batch_of_chosen, batch_of_chosen.get(response))
            for response in frame
        ),
    )


def record_stop(db: Database, draw: RecordedDraw, after_batch: int | None) -> None:
    """Log that the marking ends after this batch or, with None, that it goes on."""
    log_change(db, db.sitting(), "draw", draw.id, "stopped_after", draw.stopped_after, after_batch)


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


def was_split_declined(db: Database) -> bool:
    return db.value("SELECT 1 FROM change WHERE (subject, field) = ('project', 'split_declined')") is not None


def record_split_declined(db: Database) -> None:
    log_change(db, db.sitting(), "project", "", "split_declined", None, True)


def record_split(db: Database, tuning: Iterable[TaskId]) -> None:
    """Set these tasks aside for tuning judges, and all the others for measuring them."""
    db.run("UPDATE task SET split = 'measuring'")
    db.run_many("UPDATE task SET split = 'tuning' WHERE id = ?", ((task,) for task in tuning))
    tuning_count = db.value("SELECT count(*) FROM task WHERE split = 'tuning'")
    log_change(db, db.sitting(), "project", "", "split", None, tuning_count)
