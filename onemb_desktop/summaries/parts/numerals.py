"""How figures are written. Halves round up, as readers expect."""

from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Decimal

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import SIGNS
from onemb_desktop.summaries.parts.tables import Cell, Tone

Writer = Callable[[float], str]

_FEWEST_MINUTES_IN_HOURS = 90
_FEWEST_WHOLE_HOURS = 10


def _round_half_up(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def fixed(value: float, places: int = 2, *, signed: bool = False) -> str:
    """Write a value with this many decimals. With `signed`, a positive one gets a plus."""
    without_noise = Decimal(f"{value:.10f}")  # or floating point could leave a half just short of rounding up
    rounded = _round_half_up(without_noise, places)
    digits = f"{abs(rounded):,}"
    if rounded < 0:
        return "−" + digits
    if signed and rounded > 0:
        return "+" + digits
    return digits


def percent(share: float) -> str:
    return fixed(100 * share, 1) + "%"


def per_hundred(share: float) -> str:
    """Write a difference of shares in points of 100, with its sign."""
    return fixed(100 * share, 1, signed=True)


def in_a_hundred(share: float) -> int:
    """Round a share to a number of times in 100. Only all of them is 100."""
    return 100 if share >= 1 else min(round(100 * share), 99)


def about_hours(hours: float) -> str:
    """Write a forecast of hours, with a decimal only where they are few."""
    return fixed(max(hours, 0.1), places=1 if hours < _FEWEST_WHOLE_HOURS else 0)


def plain(value: Decimal | float, places: int = 6) -> str:
    """Write a value with no more decimals than it needs."""
    return fixed(float(value), places).rstrip("0").rstrip(".")


def weight(value: float) -> str:
    return ("+" if value > 0 else "") + plain(value, 3)


def money(amount: Decimal, currency: str, *, always_cents: bool = False, places: int = 2) -> str:
    """Write an amount after its currency's sign, or else its code and a space that does not break."""
    digits = f"{_round_half_up(amount, places):,}"
    if not always_cents:
        digits = digits.removesuffix(".00")
    return SIGNS.get(currency, currency + "\xa0") + digits


def amounts(totals: Mapping[str, Decimal]) -> str:
    """Write a total in each currency, dollars first."""
    ordered = sorted(totals, key=lambda code: (code != "USD", code))
    return tr(" and ").join(money(totals[code], code) for code in ordered)


def out_of(part: int, whole: int) -> str:
    return tr("{at:,} of {all:,}", at=part, all=whole)


def span(low: float, high: float, write: Writer = fixed) -> str:
    return tr("{low} to {high}", low=write(low), high=write(high))


def interval(figure: Figure, write: Writer = fixed) -> str:
    """Write a figure's interval in brackets; nothing where it has none."""
    if figure.low is None or figure.high is None:
        return ""
    return f"({span(figure.low, figure.high, write)})"


def in_words(figure: Figure, write: Writer = fixed) -> str:
    """Write a figure with its interval, for a sentence."""
    if figure.value is None:
        return tr("undefined")
    return f"{write(figure.value)} {interval(figure, write)}".strip()


def cell(figure: Figure, write: Writer = fixed) -> Cell:
    """Write a figure with its interval, for a table."""
    if figure.value is None:
        return Cell(tr("undefined"), tone=Tone.MUTED, reason=figure.reason or "", undefined=True)
    return Cell(write(figure.value), interval(figure, write), reason=figure.reason or "", order=figure.value)


def count(n: int, link: object = None) -> Cell:
    """Write a count for a table. A count of none has nothing to lead down to."""
    return Cell(f"{n:,}", order=n, link=link if n else None)


def time_left(seconds: float) -> str:
    minutes = max(round(seconds / 60), 1)
    if minutes < _FEWEST_MINUTES_IN_HOURS:
        return tr("about {minutes} min left", minutes=minutes)
    return tr("about {hours:,} h left", hours=round(minutes / 60))


def whole_percent(share: float) -> str:
    """Write a share with no decimals. Only nothing is 0%, and only all is 100%."""
    return tr("under 1%") if 0 < share < 0.005 else f"{in_a_hundred(share)}%"


def whole_amount(amount: float, currency: str) -> str:
    return money(Decimal(round(amount)), currency)
