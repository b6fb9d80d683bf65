"""The log of estimates."""

from collections import defaultdict
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.estimates import Estimate
from onemb_desktop.domain.terms import BatchId, Provenance, RaterId, TaskId
from onemb_desktop.store.database import LIVE, Database
from onemb_desktop.store.logs import IMPORTED, is_standing, last


def last_estimate(db: Database, task: TaskId, rater: RaterId | None, occurrence: int = 1) -> dict[str, Any] | None:
    return last(db, "estimate", "task_id = ? AND rater_id IS ? AND occurrence = ?", task, rater, occurrence)


def imported_hours(db: Database, task: TaskId, rater: RaterId | None, occurrence: int) -> set[Decimal]:
    where = f"task_id = ? AND rater_id IS ? AND occurrence = ? AND {IMPORTED} AND {LIVE}"
    return {Decimal(hours) for (hours,) in db.run(f"SELECT hours FROM estimate WHERE {where}", task, rater, occurrence)}


def add_estimate(
    db: Database,
    batch: BatchId,
    task: TaskId,
    rater: RaterId | None,
    hours: Decimal | None,
    *,
    occurrence: int = 1,
    note: str = "",
    provenance: Provenance = Provenance.GENUINE,
    meta: str | None = None,
) -> None:
    earlier = last_estimate(db, task, rater, occurrence)
    db.log(
        "estimate",
        batch,
        task_id=task,
        rater_id=rater,
        occurrence=occurrence,
        hours=None if hours is None else str(hours),
        note=note,
        provenance=provenance,
        meta=meta,
        replaces_id=earlier["id"] if earlier else None,
    )


def standing(db: Database) -> dict[TaskId, list[Estimate]]:
    found = defaultdict(list)
    for task, name, hours, provenance in db.run(
        "SELECT task_id, name, hours, provenance FROM estimate LEFT JOIN rater ON rater.id = rater_id"
        f" WHERE hours IS NOT NULL AND {is_standing('estimate', 'task_id, rater_id, occurrence')} ORDER BY estimate.id"
    ):
        found[task].append(Estimate(name, Decimal(hours), Provenance(provenance)))
    return dict(found)
