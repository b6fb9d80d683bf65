"""What charts are made of, so that the window, the PDF and a saved picture draw the same thing in their own fonts."""

from collections.abc import Callable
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
    Tone.CAUTION: "#835c00",
    Tone.ACCENT: "#2f5fd0",
}
SERIES = ("#2f5fd0", "#b8480f", "#17683a", "#8e3bb5", "#8a6d00", "#00778a")
HEAT = 0.42
"""The opacity of the accent in a heat map's deepest cell, at which text still reads."""
_GRID_ON_PAPER = "#dfe3e8"
_MOST_CHARACTERS_KEPT = 80


def on_paper(ink: Ink) -> str:
    """Return the colour in which an ink is printed."""
    if ink is None:
        return _GRID_ON_PAPER
    if isinstance(ink, Tone):
        return PAPER[ink]
    return SERIES[ink % len(SERIES)]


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
        """Return where the text begins, moved if need be to keep it within a chart of this width."""
        length = measure(self.text)
        return max(min(self.x - self.anchor * length, width - length), 0)


Shape = Line | Dot | Box | Label


def fitted(text: str, room: float, measure: Measure) -> str:
    """Shorten a text until it fits: in the middle, since models' names often differ only at the end."""
    text = " ".join(text.split())
    shortened = text
    kept = min(len(text), _MOST_CHARACTERS_KEPT)
    while measure(shortened) > room and kept > 2:
        kept -= 1
        kept_at_end = kept // 2
        shortened = text[: kept - kept_at_end] + "…" + text[len(text) - kept_at_end :]
    return shortened
