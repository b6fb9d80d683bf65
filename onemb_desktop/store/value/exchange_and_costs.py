"""What the lead states for comparing values: exchange rates, and what each model's responses cost."""

import json
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database


def _read_setting(db: Database, name: str) -> Any:
    return json.loads(db.value("SELECT value FROM setting WHERE name = ?", name) or "null")


def _write_setting(db: Database, name: str, value: object) -> None:
    old = json.dumps(_read_setting(db, name), ensure_ascii=False)
    new = json.dumps(value, ensure_ascii=False)
    if new != old:
        db.run("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", name, new)
        log_change(db, db.sitting(), "setting", "", name, old, new)


def read_exchange(db: Database) -> ExchangeRates | None:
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
