"""The log of estimates. Launch and an expert's own hours read it, so it stays on SQL."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.terms import BatchId, Provenance, RaterId, TaskId
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED, is_standing, standing_row
from onemb_desktop.store.team import checksums

SUGGESTED = 0
"""The occurrence under which an accepted suggestion is logged, with whoever accepted it as its rater."""
_OWN_FIGURE = 1
"""The occurrence of a named expert's estimate. Higher ones tell a task's unnamed estimates apart."""
_SAME_ESTIMATE = "task_id = ? AND rater_id IS ? AND occurrence = ?"
_STANDS = f"hours IS NOT NULL AND {is_standing('estimate', 'task_id, rater_id, occurrence')}"


class _EstimateRow(NamedTuple):
    id: int
    task: TaskId
    rater_name: str | None
    occurrence: int
    hours: str | None
    """None takes the estimate back."""
    low: str | None
    high: str | None
    steps: str | None
    note: str
    provenance: int


def _rows(db: Database, clauses: str, *values: object) -> Iterator[_EstimateRow]:
    sql = (
        "SELECT estimate.id, task_id, name, occurrence, hours, low, high, steps, note, provenance"
        f" FROM estimate LEFT JOIN rater ON rater.id = rater_id WHERE {clauses}"
    )
    return map(_EstimateRow._make, db.run(sql, *values))


def _last_row(db: Database, where: str, *values: object) -> _EstimateRow | None:
    rows = list(_rows(db, f"{where} AND {LIVE} ORDER BY estimate.id DESC LIMIT 1", *values))
    return rows[0] if rows else None


def _as_estimate(row: _EstimateRow) -> Estimate:
    assert row.hours is not None
    steps = json.loads(row.steps) if row.steps else ()
    return Estimate(
        rater=row.rater_name,
        hours=Decimal(row.hours),
        provenance=Provenance(row.provenance),
        low=Decimal(row.low) if row.low else None,
        high=Decimal(row.high) if row.high else None,
        steps=tuple((step, Decimal(hours)) for step, hours in steps),
        note=row.note,
        suggested=row.occurrence == SUGGESTED,
    )


def _as_columns(estimate: Estimate | None) -> dict[str, object]:
    if estimate is None:
        return {"note": "", "provenance": Provenance.GENUINE}
    steps = [(step, f"{hours:f}") for step, hours in estimate.steps]
    return {
        "hours": f"{estimate.hours:f}",
        "low": None if estimate.low is None else f"{estimate.low:f}",
        "high": None if estimate.high is None else f"{estimate.high:f}",
        "steps": json.dumps(steps) if steps else None,
        "note": estimate.note,
        "provenance": estimate.provenance,
    }


def add_estimate(
    db: Database,
    batch: BatchId,
    task: TaskId,
    rater: RaterId | None,
    estimate: Estimate | None,
    *,
    occurrence: int = _OWN_FIGURE,
    meta: str | None = None,
    rank: str | None = None,
) -> None:
    """Log an estimate in place of the rater's earlier one. None takes that back."""
    db.row("SELECT 1 FROM task WHERE id = ?", task)  # raises if the task has been withdrawn
    earlier = standing_row(db, "estimate", _SAME_ESTIMATE, task, rater, occurrence)
    id_ = db.log(
        "estimate",
        batch,
        task_id=task,
        rater_id=rater,
        occurrence=occurrence,
        meta=meta,
        replaces_id=earlier["id"] if earlier else None,
        rank=rank,
        **_as_columns(estimate),
    )
    checksums.add(db, "estimate", id_)


def latest_estimate(
    db: Database, task: TaskId, rater: RaterId | None, occurrence: int = _OWN_FIGURE
) -> Estimate | None:
    """Return a rater's latest estimate for a task, unless it was taken back."""
    row = _last_row(db, _SAME_ESTIMATE, task, rater, occurrence)
    return _as_estimate(row) if row and row.hours else None


def standing(db: Database) -> dict[TaskId, list[Estimate]]:
    """Return each task's estimates. Its last accepted suggestion stands only while it has no expert's own."""
    by_task = defaultdict(list)
    for row in _rows(db, f"{_STANDS} AND occurrence != {SUGGESTED} ORDER BY estimate.id"):
        by_task[row.task].append(_as_estimate(row))
    last_accepted = f"SELECT max(id) FROM estimate WHERE occurrence = {SUGGESTED} AND {LIVE} GROUP BY task_id"
    for row in _rows(db, f"hours IS NOT NULL AND estimate.id IN ({last_accepted})"):
        by_task.setdefault(row.task, [_as_estimate(row)])
    return dict(by_task)


def own_estimates(db: Database, rater: RaterId) -> dict[TaskId, list[Estimate]]:
    """Return one expert's figures and nothing else, not even a suggestion that they accepted."""
    rows = _rows(db, f"{_STANDS} AND rater_id = ? AND occurrence = {_OWN_FIGURE}", rater)
    return {row.task: [_as_estimate(row)] for row in rows}


def imported_estimates(db: Database, task: TaskId, rater: RaterId | None, occurrence: int) -> dict[int, Estimate]:
    """Return all that imports have ever said of this estimate, by id, oldest first."""
    clauses = f"{_SAME_ESTIMATE} AND {IMPORTED} AND {LIVE} AND hours IS NOT NULL ORDER BY estimate.id"
    return {row.id: _as_estimate(row) for row in _rows(db, clauses, task, rater, occurrence)}


def before_returns(db: Database, task: TaskId, rater: RaterId | None, occurrence: int) -> tuple[int, Estimate | None]:
    """Return the id and figure of the last row that did not come in a return. The id is 0 if there is none."""
    row = _last_row(db, f"{_SAME_ESTIMATE} AND rank IS NULL", task, rater, occurrence)
    if row is None:
        return 0, None
    return row.id, _as_estimate(row) if row.hours else None


def put_returns_on_top(db: Database, task: TaskId, rater: RaterId | None, after: int) -> bool:
    """Log again the returned figures that came after a row, so that they outrank a sheet imported since."""
    sql = f"SELECT * FROM estimate WHERE task_id = ? AND rater_id = ? AND id > ? AND rank IS NOT NULL AND {LIVE}"
    returned = db.rows_by_name(f"{sql} ORDER BY id", task, rater, after)
    for row in returned:
        db.insert("estimate", **row | {"id": None})
    return bool(returned)


def task_wordings(db: Database, prompt_length: int) -> dict[TaskId, str]:
    """Return each task's title, followed by the start of its prompt."""
    sql = "SELECT id, title || char(10) || substr(prompt, 1, ?) FROM task JOIN task_text ON task_id = id"
    return dict(db.run(sql, prompt_length))


def estimated_tasks(db: Database, estimates: Mapping[TaskId, Sequence[Estimate]]) -> list[EstimatedTask]:
    """List every task, each with those of the estimates that are for it."""
    rows = db.rows_by_name(
        "SELECT id, key, iif(title != '', title, excerpt) AS title, domain, subset FROM task ORDER BY id"
    )
    return [EstimatedTask(**row, estimates=tuple(estimates.get(row["id"], ()))) for row in rows]
