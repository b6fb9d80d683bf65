"""Rates, and the log of which one a task uses."""

from decimal import Decimal
from typing import Any

from onemb_desktop.domain.money import Rate
from onemb_desktop.domain.terms import BatchId, Period, RaterId, TaskId
from onemb_desktop.store.database import LIVE, Database
from onemb_desktop.store.logs import IMPORTED, is_standing, last

_RATE = "wage, currency, per, benefits_included, source, occupation, region, year"


def last_rate(db: Database, task: TaskId) -> tuple[Rate | None, RaterId | None]:
    """A task's own rate, and who gave it."""
    choice = last(db, "rate_choice", "task_id = ?", task)
    if choice is None or choice["rate_id"] is None:
        return None, None
    return _rate(*db.run(f"SELECT {_RATE} FROM rate WHERE id = ?", choice["rate_id"]).fetchone()), choice["rater_id"]


def imported_rates(db: Database, task: TaskId) -> list[Rate]:
    sql = f"SELECT {_RATE} FROM rate_choice JOIN rate ON rate.id = rate_id WHERE task_id = ? AND {IMPORTED} AND {LIVE}"
    return [_rate(*row) for row in db.run(sql, task)]


def choose_rate(db: Database, batch: BatchId, task: TaskId, rate: Rate | None, rater: RaterId | None) -> None:
    rate_id = (
        db.insert(
            "rate",
            **{name: getattr(rate, name) for name in _RATE.split(", ")}
            | {"wage": str(rate.wage), "per": rate.per.value},
        )
        if rate
        else None
    )
    db.log("rate_choice", batch, task_id=task, rate_id=rate_id, rater_id=rater)


def _rate(wage: str, currency: str, per: str, included: int, *details: Any) -> Rate:
    return Rate(Decimal(wage), currency, Period(per), bool(included), *details)


def standing(db: Database) -> dict[TaskId, Rate]:
    rows = db.run(
        f"SELECT task_id, {_RATE} FROM rate_choice JOIN rate ON rate.id = rate_id WHERE {is_standing('rate_choice')}"
    )
    return {task: _rate(*row) for task, *row in rows}
