"""The log of values given directly."""

from decimal import Decimal

from onemb_desktop.domain.money import Money
from onemb_desktop.domain.terms import BatchId, TaskId
from onemb_desktop.store.database import LIVE, Database
from onemb_desktop.store.logs import IMPORTED, is_standing, last


def last_value(db: Database, task: TaskId) -> Money | None:
    row = last(db, "given_value", "task_id = ?", task)
    return Money(Decimal(row["amount"]), row["currency"]) if row else None


def imported_values(db: Database, task: TaskId) -> list[Money]:
    rows = db.run(f"SELECT amount, currency FROM given_value WHERE task_id = ? AND {IMPORTED} AND {LIVE}", task)
    return [Money(Decimal(amount), currency) for amount, currency in rows]


def give_value(db: Database, batch: BatchId, task: TaskId, value: Money) -> None:
    db.log("given_value", batch, task_id=task, amount=str(value.amount), currency=value.currency)


def given(db: Database) -> dict[TaskId, Money]:
    rows = db.run(f"SELECT task_id, amount, currency FROM given_value WHERE {is_standing('given_value')}")
    return {task: Money(Decimal(amount), currency) for task, amount, currency in rows}
