"""The log of values that were given to tasks directly.

Launch and bulk import read it, so this stays on SQL.
"""

from decimal import Decimal

from onemb_desktop.domain.terms import BatchId, TaskId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED, is_standing, standing_row


def last_value(db: Database, task: TaskId) -> Money | None:
    """Return the value that a task was last given, unless it was taken back."""
    row = standing_row(db, "given_value", "task_id = ?", task)
    if row is None or row["amount"] is None:
        return None
    return Money(Decimal(row["amount"]), row["currency"])


def imported_values(db: Database, task: TaskId) -> dict[int, Money]:
    """Return the values that imports gave a task, by id, oldest first."""
    sql = f"SELECT id, amount, currency FROM given_value WHERE task_id = ? AND {IMPORTED} AND {LIVE} ORDER BY id"
    return {id_: Money(Decimal(amount), currency) for id_, amount, currency in db.run(sql, task)}


def give_value(db: Database, batch: BatchId, task: TaskId, value: Money | None) -> None:
    """Log a task's value. None takes it back."""
    db.row("SELECT 1 FROM task WHERE id = ?", task)  # raises if the task has been withdrawn
    amount = str(value.amount) if value else None
    currency = value.currency if value else ""
    db.log("given_value", batch, task_id=task, amount=amount, currency=currency)


def standing_values(db: Database) -> dict[TaskId, Money]:
    """Return the value that stands for each task that has one."""
    rows = db.run(f"SELECT task_id, amount, currency FROM given_value WHERE {is_standing('given_value')}")
    return {task: Money(Decimal(amount), currency) for task, amount, currency in rows if amount is not None}
