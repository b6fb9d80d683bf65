"""What the lead states for a valuation: values given directly, exchange rates and the models' costs."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, currency_code
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.store.value import exchange_and_costs, given_values
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.text.numbers import number, positive, unambiguous

_MOST_LISTED = 12


class TypedCost(NamedTuple):
    amount: str
    """Empty takes the cost back."""
    currency: str


def _checked_money(amount: Decimal, currency: str) -> Money:
    if amount < 0:
        raise InputError(tr("{value} cannot be negative.", value=quoted(amount)))
    return Money(amount, currency_code(currency))


def give_value(project: OpenProject, keys: Sequence[str], amount: str, currency: str) -> None:
    """Give each of these tasks a value directly. Empty takes it back."""
    value = _checked_money(number(amount), currency) if amount.strip() else None
    db = project.db
    with db.write():
        for key in keys:
            task = task_id_named(project, key)
            if given_values.last_value(db, task) != value:
                given_values.give_value(db, db.sitting(), task, value)


def set_exchange(project: OpenProject, currency: str, rates: Mapping[str, str], day: str) -> None:
    """Store how much of `currency` one unit of each other currency is worth. With no rates, converting ends."""
    exchange = _read_exchange(currency, rates, day) if rates else None
    with project.db.write():
        exchange_and_costs.set_exchange(project.db, exchange)


def _read_exchange(currency: str, rates: Mapping[str, str], day: str) -> ExchangeRates:
    exchange = ExchangeRates(
        date=_read_date_of_rates(day),
        rates={currency_code(code): positive(unambiguous(rate)) for code, rate in rates.items()},
        currency=currency_code(currency),
    )
    if exchange.currency in exchange.rates:
        raise InputError(tr("{currency} needs no rate to be converted into itself.", currency=exchange.currency))
    return exchange


def _read_date_of_rates(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError as error:
        message = tr("{value} is not a date. Write the date of the rates as year-month-day.", value=quoted(text))
        raise InputError(message) from error
    latest_today_anywhere = datetime.now(UTC).date() + timedelta(days=1)
    if day > latest_today_anywhere:
        raise InputError(tr("{value} is in the future.", value=quoted(text)))
    return day


def stated_costs(project: OpenProject) -> dict[str, Money | None]:
    """Return the stated cost of every model, by the name that tables give it."""
    with project.db.read():
        costs = exchange_and_costs.model_costs(project.db)
        return {model_name(*model): costs.get(model) for model in exchange_and_costs.models_and_conditions(project.db)}


def state_costs(project: OpenProject, typed: Mapping[str, TypedCost]) -> None:
    """Store, by model's name, what a response costs where no cost was recorded."""
    with project.db.write():
        costs = exchange_and_costs.model_costs(project.db)
        models = exchange_and_costs.models_and_conditions(project.db)
        models_by_name = {name_key(model_name(*model)): model for model in models}
        for name, cost in typed.items():
            model = models_by_name.get(name_key(name))
            if model is None:
                listed = first_few([model_name(*known) for known in models], _MOST_LISTED) or tr("none")
                raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(name), known=listed))
            if cost.amount.strip():
                costs[model] = _read_cost(name, cost)
            else:
                costs.pop(model, None)
        exchange_and_costs.set_model_costs(project.db, costs)


def _read_cost(model: str, cost: TypedCost) -> Money:
    try:
        return _checked_money(unambiguous(cost.amount), cost.currency)
    except InputError as error:
        raise InputError(f"{model}: {error}") from error
