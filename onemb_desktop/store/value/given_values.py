"""Values given directly, and what the lead states for comparing them: exchange rates and models' costs.

Launch and bulk import read the values, so this stays on SQL.
"""

import json
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.terms import BatchId, TaskId
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.change_log import log_change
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


def _read_setting(db: Database, name: str) -> Any:
    return json.loads(db.value("SELECT value FROM setting WHERE name = ?", name) or "null")


def _write_setting(db: Database, name: str, value: object) -> None:
    old = json.dumps(_read_setting(db, name), ensure_ascii=False)
    new = json.dumps(value, ensure_ascii=False)
    if new != old:
        db.run("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", name, new)
        log_change(db, db.sitting(), "setting", "", name, old, new)


def exchange(db: Database) -> ExchangeRates | None:
    stored = _read_setting(db, "exchange")
    if stored is None:
        return None
    rates = {code: Decimal(rate) for code, rate in stored["rates"].items()}
    return ExchangeRates(currency=stored["currency"], rates=rates, date=date.fromisoformat(stored["date"]))


def set_exchange(db: Database, entered: ExchangeRates | None) -> None:
    if entered is None:
        _write_setting(db, "exchange", None)
        return
    rates = {code: str(rate) for code, rate in entered.rates.items()}
    _write_setting(db, "exchange", {"currency": entered.currency, "rates": rates, "date": entered.date.isoformat()})


def model_costs(db: Database) -> dict[tuple[str, str], Money]:
    """Return what the lead says that a response costs, by model and condition."""
    rows = _read_setting(db, "model_costs") or ()
    return {(model, condition): Money(Decimal(amount), currency) for model, condition, amount, currency in rows}


def set_model_costs(db: Database, costs: Mapping[tuple[str, str], Money]) -> None:
    rows = [[model, condition, str(cost.amount), cost.currency] for (model, condition), cost in costs.items()]
    _write_setting(db, "model_costs", sorted(rows) or None)


def models_and_conditions(db: Database) -> list[tuple[str, str]]:
    return db.run("SELECT DISTINCT model, condition FROM response ORDER BY model, condition").fetchall()
