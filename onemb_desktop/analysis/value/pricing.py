"""The price of an expert's hours. Benefits are added here, and nowhere else."""

from decimal import Decimal

from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate

_AN_HOUR = dict.fromkeys(("USD", "EUR", "GBP", "CHF", "CAD", "AUD", "SGD"), (1, 3000)) | {"CNY": (3, 6000)}


def price(rate: Rate, settings: Settings, hours: Decimal = Decimal(1), among: int = 1) -> Decimal:
    """The price of `hours` ÷ `among`. Dividing once, last, keeps a result that is a round number exact."""
    amount = rate.wage * hours * (1 if rate.benefits_included else settings.benefits_factor)
    if rate.per is Period.HOUR:
        return amount / among
    return amount * (12 if rate.per is Period.MONTH else 1) / (settings.hours_per_year * among)


def is_believable(rate: Rate, settings: Settings) -> bool:
    """Wide enough for any profession, and narrow enough to catch a yearly wage given as an hourly one."""
    low, high = _AN_HOUR.get(rate.currency, (0, None))
    return low <= (hour := price(rate, settings)) and (high is None or hour <= high)
