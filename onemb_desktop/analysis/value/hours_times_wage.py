"""The price of an expert's hours. Benefits are added here, and nowhere else."""

from decimal import Decimal

from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate

_MONTHS_PER_YEAR = 12
_BELIEVABLE_HOURLY_RATES = {
    **dict.fromkeys(("USD", "EUR", "GBP", "CHF", "CAD", "AUD", "SGD"), (1, 3000)),
    "CNY": (3, 6000),
}
"""Wide enough for any profession, and narrow enough to catch a yearly wage given as an hourly one."""


def benefits_factor(rate: Rate, settings: Settings) -> Decimal:
    """Return what the wage is multiplied by to include benefits."""
    return Decimal(1) if rate.benefits_included else settings.benefits_factor


def price(rate: Rate, settings: Settings, hours: Decimal = Decimal(1), divided_by: int = 1) -> Decimal:
    """Return the price of `hours` ÷ `divided_by`, with benefits.

    Dividing once, last, keeps a result that is a round number exact.
    """
    amount = rate.wage * hours * benefits_factor(rate, settings)
    if rate.per is Period.HOUR:
        return amount / divided_by
    if rate.per is Period.MONTH:
        amount *= _MONTHS_PER_YEAR
    return amount / (settings.hours_per_year * divided_by)


def is_believable(rate: Rate, settings: Settings) -> bool:
    """Say whether the price of an hour is one that somebody could be paid. In other currencies, any is."""
    hourly_rate = price(rate, settings)
    if rate.currency not in _BELIEVABLE_HOURLY_RATES:
        return hourly_rate >= 0
    lowest, highest = _BELIEVABLE_HOURLY_RATES[rate.currency]
    return lowest <= hourly_rate <= highest
