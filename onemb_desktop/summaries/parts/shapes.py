"""What charts are made of, so that the window, the PDF and a saved picture draw the same thing in their own fonts."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from onemb_desktop.summaries.parts.tables import Tone

Ink = Tone | int | None
"""A tone; the number of a series; or None, for a faint grid line."""
Measure = Callable[[str], float]
"""A text's width."""

PAPER = {
    Tone.PLAIN: "#1c2330",
    Tone.MUTED: "#5b6578",
    Tone.GOOD: "#17683a",
    Tone.BAD: "#b03a0e",
    Tone.ACCENT: "#2f5fd0",
}
SERIES = ("#2f5fd0", "#b8480f", "#17683a", "#8e3bb5", "#8a6d00", "#00778a")
HEAT = 0.42
"""The opacity of the accent in a heat map's deepest cell, at which text still reads."""


def on_paper(ink: Ink) -> str:
    return "#dfe3e8" if ink is None else PAPER[ink] if isinstance(ink, Tone) else SERIES[ink % len(SERIES)]


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    ink: Ink
    dashed: bool = False
    heavy: bool = False


class Dot(NamedTuple):
    x: float
    y: float
    ink: Ink
    small: bool = False
    tip: str = ""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    ink: Ink
    opacity: float = 1
    tip: str = ""


class Label(NamedTuple):
    x: float
    y: float
    """The middle of the text's height."""
    text: str
    anchor: float = 0
    """The share of the text that lies left of x."""
    ink: Ink = Tone.MUTED

    def left(self, measure: Measure, width: float) -> float:
        length = measure(self.text)
        return max(min(self.x - self.anchor * length, width - length), 0)


Shape = Line | Dot | Box | Label


def fitted(text: str, room: float, measure: Measure) -> str:
    """Shortened in the middle, since models' names often differ only at the end."""
    text = " ".join(text.split())
    keep, short = min(len(text), 80), text
    while measure(short) > room and keep > 2:
        keep -= 1
        short = text[: (keep + 1) // 2] + "…" + text[len(text) - keep // 2 :]
    return short


def ticks(values: Sequence[float], *, whole: bool = False) -> list[float]:
    """Round numbers that span the values."""
    low, high = min(values, default=0), max(values, default=1)
    if high - low < 1e-9:
        low, high = low - (low != 0), high + 1
    power = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= (high - low) / 5 - 1e-12)
    step = max(step, 1) if whole else step
    return [step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]
