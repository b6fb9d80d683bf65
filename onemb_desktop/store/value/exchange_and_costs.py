"""What the lead states for comparing values: exchange rates, and what each model's responses cost."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project.stated import read_stated, write_stated


def read_exchange(db: Database) -> ExchangeRates | None:
    stored = read_stated(db, "exchange")
    if stored is None:
        return None
    rates = {code: Decimal(rate) for code, rate in stored["rates"].items()}
    return ExchangeRates(currency=stored["currency"], rates=rates, date=date.fromisoformat(stored["date"]))


def set_exchange(db: Database, entered: ExchangeRates | None) -> None:
    if entered is None:
        write_stated(db, "exchange", None)
        return
    rates = {code: str(rate) for code, rate in entered.rates.items()}
    write_stated(db, "exchange", {"currency": entered.currency, "rates": rates, "date": entered.date.isoformat()})


def model_costs(db: Database) -> dict[tuple[str, str], Money]:
    """Return what the lead says that a response costs, by model and condition."""
    rows = read_stated(db, "model_costs") or ()
    return {(model, condition): Money(Decimal(amount), currency) for model, condition, amount, currency in rows}


def set_model_costs(db: Database, costs: Mapping[tuple[str, str], Money]) -> None:
    rows = [[model, condition, str(cost.amount), cost.currency] for (model, condition), cost in costs.items()]
    write_stated(db, "model_costs", sorted(rows) or None)


def models_and_conditions(db: Database) -> list[tuple[str, str]]:
    return db.run("SELECT DISTINCT model, condition FROM response ORDER BY model, condition").fetchall()
