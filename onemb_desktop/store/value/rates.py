"""The log of which rate each task, subset and domain uses. A choice holds a copy of its rate."""

from collections import defaultdict
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.terms import BatchId, Period, RaterId, TaskId
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rates import RateScope, ScopeRate
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED, is_standing, last

_COLUMNS = (
    "wage", "currency", "per", "benefits_included", "source", "occupation", "region", "year", "code", "statistic",
    "p25", "p75", "industry",
)  # fmt: skip
_RATE = ", ".join(_COLUMNS)


def _rate(*values: Any) -> Rate:
    row = dict(zip(_COLUMNS, values, strict=True))
    return Rate(
        wage=Decimal(row["wage"]),
        currency=row["currency"],
        per=Period(row["per"]),
        benefits_included=bool(row["benefits_included"]),
        source=row["source"],
        occupation=row["occupation"],
        region=row["region"],
        year=row["year"],
        code=row["code"],
        statistic=row["statistic"],
        p25=None if row["p25"] is None else Decimal(row["p25"]),
        p75=None if row["p75"] is None else Decimal(row["p75"]),
        industry=row["industry"],
    )


def _stored(db: Database, rate: Rate | None) -> int | None:
    if rate is None:
        return None
    row = {
        "wage": str(rate.wage),
        "currency": rate.currency,
        "per": str(rate.per),
        "benefits_included": rate.benefits_included,
        "source": rate.source,
        "occupation": rate.occupation,
        "region": rate.region,
        "year": rate.year,
        "code": rate.code,
        "statistic": rate.statistic,
        "p25": None if rate.p25 is None else str(rate.p25),
        "p75": None if rate.p75 is None else str(rate.p75),
        "industry": rate.industry,
    }
    return db.insert("rate", **row)


def last_rate(db: Database, task: TaskId) -> tuple[Rate | None, RaterId | None]:
    """A task's own rate, and who gave it."""
    choice = last(db, "rate_choice", "task_id = ?", task)
    if choice is None or choice["rate_id"] is None:
        return None, None
    return _rate(*db.run(f"SELECT {_RATE} FROM rate WHERE id = ?", choice["rate_id"]).fetchone()), choice["rater_id"]


def imported_rates(db: Database, task: TaskId) -> dict[int, Rate]:
    """Return the rates that imports gave a task, by the id of each choice, oldest first."""
    rows = db.run(
        f"SELECT rate_choice.id, {_RATE} FROM rate_choice JOIN rate ON rate.id = rate_id"
        f" WHERE task_id = ? AND {IMPORTED} AND {LIVE} ORDER BY rate_choice.id",
        task,
    )
    return {id_: _rate(*row) for id_, *row in rows}


def choose_rate(db: Database, batch: BatchId, task: TaskId, rate: Rate | None, rater: RaterId | None) -> None:
    """None takes the task's own rate back."""
    db.row("SELECT 1 FROM task WHERE id = ?", task)
    db.log("rate_choice", batch, task_id=task, rate_id=_stored(db, rate), rater_id=rater)


def choose_scope_rate(db: Database, batch: BatchId, scope: RateScope, rate: Rate | None) -> None:
    db.log("rate_choice", batch, domain=scope.domain, subset=scope.subset, rate_id=_stored(db, rate))


def own(db: Database) -> dict[TaskId, Rate]:
    rows = db.run(
        f"SELECT task_id, {_RATE} FROM rate_choice JOIN rate ON rate.id = rate_id"
        f" WHERE task_id IS NOT NULL AND {is_standing('rate_choice')}"
    )
    return {task: _rate(*row) for task, *row in rows}


def _shared(db: Database) -> dict[tuple[str, str], Rate | None]:
    rows = db.run(
        f"SELECT domain, subset, {_RATE} FROM rate_choice LEFT JOIN rate ON rate.id = rate_id"
        f" WHERE task_id IS NULL AND {LIVE} ORDER BY rate_choice.id"
    )
    return {RateScope(domain, subset).key: _rate(*row) if row[0] else None for domain, subset, *row in rows}


def members(db: Database) -> dict[RateScope, list[TaskId]]:
    """Each domain's tasks, followed by each of its subsets'."""
    spelt: dict[tuple[str, str], RateScope] = {}
    found = defaultdict(list)
    for task, domain, subset in db.run("SELECT id, domain, subset FROM task ORDER BY id"):
        for scope in {RateScope(domain), RateScope(domain, subset)}:
            found[spelt.setdefault(scope.key, scope)].append(task)
    return {scope: found[scope] for scope in sorted(found, key=lambda scope: (not scope.domain, scope.key))}


def standing(db: Database) -> dict[TaskId, Rate]:
    """Each task's own rate, else its subset's, else its domain's."""
    shared = _shared(db)
    inherited = {
        task: rate
        for scope, tasks in (members(db) if shared else {}).items()
        if (rate := shared.get(scope.key))
        for task in tasks
    }
    return inherited | own(db)


def by_scope(db: Database) -> list[ScopeRate]:
    shared, overridden, priced = _shared(db), own(db).keys(), standing(db).keys()
    found = []
    for scope, tasks in members(db).items():
        chosen, above = shared.get(scope.key), shared.get(RateScope(scope.domain).key)
        counts = len(tasks), len(overridden & tasks), len(tasks - priced)
        found.append(ScopeRate(scope, *counts, chosen or above, chosen is None and above is not None))
    return found
