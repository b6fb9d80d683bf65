"""Random samples of responses, and the split of the tasks. Both are recorded, because figures depend on them."""

import json
from collections.abc import Collection, Iterable

from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import rubrics, stages


def present(db: Database) -> list[tuple[int, list[ResponseId], list[ResponseId]]]:
    """The latest sample: its first draw and each extension, with the frame and what was drawn from it."""
    first = db.value(f"SELECT max(id) FROM draw WHERE extends_id IS NULL AND {LIVE}")
    found = []
    for (draw,) in db.run(f"SELECT id FROM draw WHERE id >= ? AND {LIVE} ORDER BY id", first).fetchall():
        rows = db.run("SELECT response_id, drawn FROM draw_item WHERE draw_id = ?", draw).fetchall()
        found.append((draw, [response for response, _ in rows], [response for response, drawn in rows if drawn]))
    return found


def discarded(db: Database) -> int:
    """How many samples came before the present one, withdrawn or not."""
    return max(int(db.value("SELECT count(*) FROM draw WHERE extends_id IS NULL")) - 1, 0)


def drawn(db: Database) -> frozenset[ResponseId]:
    return frozenset(response for _, _, chosen in present(db) for response in chosen)


def record(db: Database, frame: Collection[ResponseId], chosen: set[ResponseId], extends: int | None) -> None:
    design = json.dumps({"method": "systematic, shuffled within each model"})
    draw = db.log("draw", db.sitting(), design=design, extends_id=extends)
    rows = ((draw, response, len(chosen) / len(frame), response in chosen) for response in frame)
    db.run_many("INSERT INTO draw_item (draw_id, response_id, probability, drawn) VALUES (?, ?, ?, ?)", rows)


def candidates(db: Database) -> list[tuple[ResponseId, TaskId, str, int, bool]]:
    """Every response with a rubric: its task, model and number of leaves, and whether it has a text."""
    return db.run(
        "SELECT response.id, task.id, model, leaves, digest IS NOT NULL FROM response JOIN task ON task.id = task_id"
        " WHERE leaves > 0 ORDER BY response.id"
    ).fetchall()


def unapproved(db: Database) -> set[ResponseId]:
    """The responses that may not be drawn while marking is limited to approved tasks."""
    rows = db.run(f"SELECT response.id FROM response JOIN task ON task.id = task_id WHERE NOT {stages.OPEN}")
    return {response for (response,) in rows}


def is_split(db: Database) -> bool:
    return db.value("SELECT 1 FROM task WHERE split IS NOT NULL") is not None


def split(db: Database, tuning: Iterable[TaskId]) -> None:
    db.run("UPDATE task SET split = 'measuring'")
    db.run_many("UPDATE task SET split = 'tuning' WHERE id = ?", ((task,) for task in tuning))
    rubrics.log_change(
        db, db.sitting(), "project", "", "split", None, db.value("SELECT count(*) FROM task WHERE split = 'tuning'")
    )


def described(db: Database) -> list[dict[str, object]]:
    sql = "SELECT key AS task, model, condition, sample FROM response JOIN task ON task.id = task_id"
    sql += " WHERE response.id = ?"
    return [db.named(sql, response)[0] for response in sorted(drawn(db))]
