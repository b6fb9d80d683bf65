"""How figures are written. Halves round up, as readers expect."""

from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Decimal

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import SIGNS
from onemb_desktop.summaries.parts.tables import Cell, Tone

Writer = Callable[[float], str]


def fixed(value: float, places: int = 2, *, signed: bool = False) -> str:
    rounded = Decimal(f"{value:.10f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return ("−" if rounded < 0 else "+" if signed and rounded > 0 else "") + f"{abs(rounded):,}"


def percent(share: float) -> str:
    return fixed(100 * share, 1) + "%"


def per_hundred(share: float) -> str:
    return fixed(100 * share, 1, signed=True)


def plain(value: Decimal | float, places: int = 6) -> str:
    """With no more decimals than it needs."""
    return fixed(float(value), places).rstrip("0").rstrip(".")


def weight(value: float) -> str:
    return ("+" if value > 0 else "") + plain(value, 3)


def money(amount: Decimal, currency: str, *, always_cents: bool = False, places: int = 2) -> str:
    digits = f"{amount.quantize(Decimal(10) ** -places, ROUND_HALF_UP):,}"
    return SIGNS.get(currency, currency + "\xa0") + (digits if always_cents else digits.removesuffix(".00"))


def amounts(totals: Mapping[str, Decimal]) -> str:
    ordered = sorted(totals, key=lambda code: (code != "USD", code))
    return tr(" and ").join(money(totals[code], code) for code in ordered)


def span(low: float, high: float, write: Writer = fixed) -> str:
    return tr("{low} to {high}", low=write(low), high=write(high))


def interval(figure: Figure, write: Writer = fixed) -> str:
    return "" if figure.low is None or figure.high is None else f"({span(figure.low, figure.high, write)})"


def in_words(figure: Figure, write: Writer = fixed) -> str:
    return tr("undefined") if figure.value is None else f"{write(figure.value)} {interval(figure, write)}".strip()


def cell(figure: Figure, write: Writer = fixed) -> Cell:
    if figure.value is None:
        return Cell(tr("undefined"), tone=Tone.MUTED, reason=figure.reason or "")
    return Cell(write(figure.value), interval(figure, write), reason=figure.reason or "", order=figure.value)


def count(n: int, link: object = None) -> Cell:
    return Cell(f"{n:,}", order=n, link=link if n else None)


def time_left(seconds: float) -> str:
    minutes = max(round(seconds / 60), 1)
    if minutes < 90:
        return tr("about {minutes} min left", minutes=minutes)
    return tr("about {hours:,} h left", hours=round(minutes / 60))
