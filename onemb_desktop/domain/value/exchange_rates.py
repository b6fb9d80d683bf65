"""The exchange rates that a user entered, without which currencies are never added."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal


@dataclass(frozen=True)
class ExchangeRates:
    currency: str
    rates: dict[str, Decimal]
    """How much of `currency` one unit of each other currency is worth."""
    date: date
