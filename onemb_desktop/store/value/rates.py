"""The log of which rate each task, subset and domain uses. A choice holds a copy of its rate.

Launch and bulk import read it, so it stays on SQL.
"""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.terms import BatchId, Period, RaterId, TaskId
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rate_scopes import RateScope, ScopeKey, ScopeRate
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED, is_standing


class _ChoiceRow(NamedTuple):
    """A choice, for a task or else for a domain and subset, followed by its rate."""

    choice_id: int
    task_id: TaskId
    domain: str
    subset: str
    rater_id: RaterId | None
    rate_id: int | None
    """None takes the choice back, and then the rest is null too."""
    wage: str
    currency: str
    per: str
    benefits_included: int
    source: str
    occupation: str
    region: str
    year: int | None
    code: str
    statistic: str
    p25: str | None
    p75: str | None
    industry: str


_SELECT_CHOICES = (
    "SELECT rate_choice.id, task_id, domain, subset, rater_id, rate_id, wage, currency, per, benefits_included,"
    " source, occupation, region, year, code, statistic, p25, p75, industry"
    " FROM rate_choice LEFT JOIN rate ON rate.id = rate_id"
)


def _choices(db: Database, clauses: str, *values: object) -> list[_ChoiceRow]:
    return [_ChoiceRow._make(row) for row in db.run(f"{_SELECT_CHOICES} WHERE {clauses}", *values)]


def _as_rate(row: _ChoiceRow) -> Rate:
    return Rate(
        wage=Decimal(row.wage),
        currency=row.currency,
        per=Period(row.per),
        benefits_included=bool(row.benefits_included),
        source=row.source,
        occupation=row.occupation,
        region=row.region,
        year=row.year,
        code=row.code,
        statistic=row.statistic,
        p25=None if row.p25 is None else Decimal(row.p25),
        p75=None if row.p75 is None else Decimal(row.p75),
        industry=row.industry,
    )


def _insert_rate(db: Database, rate: Rate) -> int:
    return db.insert(
        "rate",
        wage=str(rate.wage),
        currency=rate.currency,
        per=str(rate.per),
        benefits_included=rate.benefits_included,
        source=rate.source,
        occupation=rate.occupation,
        region=rate.region,
        year=rate.year,
        code=rate.code,
        statistic=rate.statistic,
        p25=None if rate.p25 is None else str(rate.p25),
        p75=None if rate.p75 is None else str(rate.p75),
        industry=rate.industry,
    )


def choose_rate(db: Database, batch: BatchId, task: TaskId, rate: Rate | None, rater: RaterId | None) -> None:
    """Give a task a rate of its own. None takes that back."""
    db.row("SELECT 1 FROM task WHERE id = ?", task)  # raises if the task has been withdrawn
    rate_id = _insert_rate(db, rate) if rate else None
    db.log("rate_choice", batch, task_id=task, rate_id=rate_id, rater_id=rater)


def choose_scope_rate(db: Database, batch: BatchId, scope: RateScope, rate: Rate | None) -> None:
    """Give a domain or a subset a rate. None takes that back."""
    rate_id = _insert_rate(db, rate) if rate else None
    db.log("rate_choice", batch, domain=scope.domain, subset=scope.subset, rate_id=rate_id)


def last_rate(db: Database, task: TaskId) -> tuple[Rate | None, RaterId | None]:
    """Return a task's own rate, and who gave it."""
    rows = _choices(db, f"task_id = ? AND {LIVE} ORDER BY rate_choice.id DESC LIMIT 1", task)
    if not rows or rows[0].rate_id is None:
        return None, None
    return _as_rate(rows[0]), rows[0].rater_id


def imported_rates(db: Database, task: TaskId) -> dict[int, Rate]:
    """Return the rates that imports gave a task, by the id of each choice, oldest first."""
    rows = _choices(db, f"task_id = ? AND {IMPORTED} AND {LIVE} ORDER BY rate_choice.id", task)
    return {row.choice_id: _as_rate(row) for row in rows if row.rate_id is not None}


def own_rates(db: Database) -> dict[TaskId, Rate]:
    """Return the rates that tasks have of their own."""
    rows = _choices(db, f"task_id IS NOT NULL AND {is_standing('rate_choice')}")
    return {row.task_id: _as_rate(row) for row in rows if row.rate_id is not None}


def _scope_rates(db: Database) -> dict[ScopeKey, Rate | None]:
    """Return the last choice for each domain and subset, however its name was spelt."""
    rates = {}
    for row in _choices(db, f"task_id IS NULL AND {LIVE} ORDER BY rate_choice.id"):
        rates[RateScope(row.domain, row.subset).key] = None if row.rate_id is None else _as_rate(row)
    return rates


def tasks_by_scope(db: Database) -> dict[RateScope, list[TaskId]]:
    """Return each domain's tasks, followed by each of its subsets'. The tasks with no domain come last."""
    first_spellings: dict[ScopeKey, RateScope] = {}
    tasks = defaultdict(list)
    for task, domain, subset in db.run("SELECT id, domain, subset FROM task ORDER BY id"):
        for scope in {RateScope(domain), RateScope(domain, subset)}:
            spelling = first_spellings.setdefault(scope.key, scope)
            tasks[spelling].append(task)
    scopes = sorted(tasks, key=lambda scope: (not scope.domain, scope.key))
    return {scope: tasks[scope] for scope in scopes}


def standing(db: Database) -> dict[TaskId, Rate]:
    """Return each task's own rate, else its subset's, else its domain's."""
    rates: dict[TaskId, Rate] = {}
    if scope_rates := _scope_rates(db):
        for scope, tasks in tasks_by_scope(db).items():  # a subset follows its domain, and so outranks it
            if rate := scope_rates.get(scope.key):
                rates |= dict.fromkeys(tasks, rate)
    return rates | own_rates(db)


def by_scope(db: Database) -> list[ScopeRate]:
    """List each domain and subset with the rate that applies in it."""
    scope_rates = _scope_rates(db)
    with_own_rate = own_rates(db)
    with_any_rate = standing(db)
    rows = []
    for scope, tasks in tasks_by_scope(db).items():
        chosen = scope_rates.get(scope.key)
        domain_rate = scope_rates.get(RateScope(scope.domain).key)
        row = ScopeRate(
            scope=scope,
            tasks=len(tasks),
            with_own_rate=sum(task in with_own_rate for task in tasks),
            without_rate=sum(task not in with_any_rate for task in tasks),
            rate=chosen or domain_rate,
            inherited=chosen is None and domain_rate is not None,
        )
        rows.append(row)
    return rows
