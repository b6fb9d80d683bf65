"""The cells that the tables of hours, rates and values share."""

from decimal import Decimal

from onemb_desktop.summaries.parts.links import DrillDown, TasksOf
from onemb_desktop.summaries.parts.numerals import money, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Tone


def money_cell(
    amount: Decimal, currency: str, *, tone: Tone = Tone.PLAIN, link: DrillDown | TasksOf | None = None
) -> Cell:
    return Cell(money(amount, currency, always_cents=True), tone=tone, order=float(amount), link=link)


def hours_cell(hours: Decimal | None) -> Cell:
    return Cell(plain(hours, 2), order=float(hours)) if hours else DASH
