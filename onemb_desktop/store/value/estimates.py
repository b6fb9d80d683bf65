"""The log of estimates."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.terms import BatchId, Provenance, RaterId, TaskId
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED, is_standing, last
from onemb_desktop.store.team import checksums

SUGGESTED = 0
"""The occurrence under which an accepted suggestion is logged, with whoever accepted it as its rater."""
_ESTIMATE = (
    "name, hours, provenance, low, high, steps, note, occurrence FROM estimate LEFT JOIN rater ON rater.id = rater_id"
)
_SELECT = f"SELECT task_id, {_ESTIMATE}"
_STANDS = f"hours IS NOT NULL AND {is_standing('estimate', 'task_id, rater_id, occurrence')}"


def _estimate(*row: Any) -> Estimate:
    name, hours, provenance, low, high, steps, note, occurrence = row
    parts = tuple((step, Decimal(part)) for step, part in json.loads(steps)) if steps else ()
    bounds = low and Decimal(low), high and Decimal(high)
    return Estimate(name, Decimal(hours), Provenance(provenance), *bounds, parts, note, occurrence == SUGGESTED)


def imported(db: Database, task: TaskId, rater: RaterId | None, occurrence: int) -> dict[int, Estimate]:
    """Return all that imports have ever said of this estimate, by id, oldest first."""
    where = f"task_id = ? AND rater_id IS ? AND occurrence = ? AND {IMPORTED} AND {LIVE} AND hours IS NOT NULL"
    rows = db.run(f"SELECT estimate.id, {_ESTIMATE} WHERE {where} ORDER BY estimate.id", task, rater, occurrence)
    return {id_: _estimate(*row) for id_, *row in rows}


def before_returns(db: Database, task: TaskId, rater: RaterId | None, occurrence: int) -> tuple[int, Estimate | None]:
    """Return the id and figure of the last row that did not come in a return. The id is 0 if there is none."""
    where = f"task_id = ? AND rater_id IS ? AND occurrence = ? AND rank IS NULL AND {LIVE}"
    sql = f"SELECT estimate.id, hours, {_ESTIMATE} WHERE {where} ORDER BY estimate.id DESC LIMIT 1"
    if (found := db.run(sql, task, rater, occurrence).fetchone()) is None:
        return 0, None
    id_, hours, *row = found
    return id_, _estimate(*row) if hours else None


def put_returns_on_top(db: Database, task: TaskId, rater: RaterId | None, after: int) -> bool:
    """Log again the returned figures that came after a row, so that they outrank a sheet imported since."""
    sql = f"SELECT * FROM estimate WHERE task_id = ? AND rater_id = ? AND id > ? AND rank IS NOT NULL AND {LIVE}"
    returned = db.named(f"{sql} ORDER BY id", task, rater, after)
    for row in returned:
        db.insert("estimate", **row | {"id": None})
    return bool(returned)


def one(db: Database, task: TaskId, rater: RaterId | None, occurrence: int = 1) -> Estimate | None:
    where = f"task_id = ? AND rater_id IS ? AND occurrence = ? AND {LIVE}"
    row = db.run(f"{_SELECT} WHERE {where} ORDER BY estimate.id DESC LIMIT 1", task, rater, occurrence).fetchone()
    return _estimate(*row[1:]) if row and row[2] else None


def add_estimate(
    db: Database,
    batch: BatchId,
    task: TaskId,
    rater: RaterId | None,
    estimate: Estimate | None,
    *,
    occurrence: int = 1,
    meta: str | None = None,
    rank: str | None = None,
) -> None:
    """None takes the estimate back."""
    db.row("SELECT 1 FROM task WHERE id = ?", task)
    earlier = last(db, "estimate", "task_id = ? AND rater_id IS ? AND occurrence = ?", task, rater, occurrence)
    said: dict[str, object] = {"note": "", "provenance": Provenance.GENUINE}
    if estimate:
        figures = {"hours": estimate.hours, "low": estimate.low, "high": estimate.high}
        said = {name: f"{hours:f}" for name, hours in figures.items() if hours is not None}
        steps = json.dumps([(name, f"{hours:f}") for name, hours in estimate.steps]) if estimate.steps else None
        said |= {"steps": steps, "note": estimate.note, "provenance": estimate.provenance}
    replaces = earlier["id"] if earlier else None
    id_ = db.log(
        "estimate",
        batch,
        task_id=task,
        rater_id=rater,
        occurrence=occurrence,
        meta=meta,
        replaces_id=replaces,
        rank=rank,
        **said,
    )
    checksums.add(db, "estimate", id_)


def standing(db: Database) -> dict[TaskId, list[Estimate]]:
    """A task's last accepted suggestion stands only while it has no expert's own estimate."""
    found = defaultdict(list)
    for task, *row in db.run(f"{_SELECT} WHERE {_STANDS} AND occurrence != {SUGGESTED} ORDER BY estimate.id"):
        found[task].append(_estimate(*row))
    last_accepted = f"SELECT max(id) FROM estimate WHERE occurrence = {SUGGESTED} AND {LIVE} GROUP BY task_id"
    for task, *row in db.run(f"{_SELECT} WHERE hours IS NOT NULL AND estimate.id IN ({last_accepted})"):
        found.setdefault(task, [_estimate(*row)])
    return dict(found)


def own(db: Database, rater: RaterId) -> dict[TaskId, list[Estimate]]:
    """One expert's figures and nothing else, not even a suggestion that they accepted."""
    rows = db.run(f"{_SELECT} WHERE {_STANDS} AND rater_id = ? AND occurrence = 1", rater)
    return {task: [_estimate(*row)] for task, *row in rows}


def prompts(db: Database, length: int) -> dict[TaskId, str]:
    """The title and the start of the prompt of each task."""
    sql = "SELECT id, title || char(10) || substr(prompt, 1, ?) FROM task JOIN task_text ON task_id = id"
    return dict(db.run(sql, length))


def with_tasks(db: Database, estimates: Mapping[TaskId, Sequence[Estimate]]) -> list[EstimatedTask]:
    rows = db.run("SELECT id, key, iif(title != '', title, excerpt), domain, subset FROM task ORDER BY id")
    return [EstimatedTask._make((*row, tuple(estimates.get(row[0], ())))) for row in rows]
