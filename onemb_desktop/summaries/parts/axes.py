"""The axes of charts: where their ticks fall, and where a value is drawn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.summaries.parts.numerals import Writer, plain
from onemb_desktop.summaries.parts.shapes import Ink, Label, Line, Measure, Shape
from onemb_desktop.summaries.parts.tables import Tone

PLOT_HEIGHT = 24
"""The height of a chart with two axes, in ems."""
X_AXIS_HEIGHT = 3.4
"""The room under a chart for the ticks and the title of its horizontal axis, in ems."""

_MOST_STEPS = 5
"""The values span at most this many steps between ticks."""
_NOISE = 1e-9


class Tick(NamedTuple):
    value: float
    text: str


def round_ticks(values: Sequence[float], write: Writer = plain, *, whole: bool = False) -> list[Tick]:
    """Return ticks at round numbers that span the values. With `whole`, none falls on a fraction."""
    low = min(values, default=0)
    high = max(values, default=1)
    if high - low < _NOISE:  # one value gets room on each side, but an axis that starts at 0 stays so
        high += 1
        if low != 0:
            low -= 1
    step = _round_step(at_least=(high - low) / _MOST_STEPS)
    if whole:
        step = max(step, 1)
    first = math.floor(low / step + _NOISE)
    last = math.ceil(high / step - _NOISE)
    return [Tick(step * n, write(step * n)) for n in range(first, last + 1)]


def _round_step(at_least: float) -> float:
    """Return the smallest step that is large enough, and is 1, 2 or 5 times a power of ten."""
    power: float = 10 ** math.floor(math.log10(at_least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= at_least - 1e-12)


def logarithmic_ticks(logarithms: Sequence[float], write: Writer) -> list[Tick]:
    """Return a tick for each power of ten, to span the values that have these logarithms."""
    exponents = range(math.floor(min(logarithms)), math.ceil(max(logarithms)) + 1)
    return [Tick(exponent, write(10**exponent)) for exponent in exponents]


class Axis(NamedTuple):
    title: str
    ticks: Sequence[Tick]

    def place(self, value: float, start: float, end: float) -> float:
        """Return where a value is drawn, when the first tick is at `start` and the last at `end`."""
        low = self.ticks[0].value
        high = self.ticks[-1].value
        return start + (end - start) * (value - low) / (high - low)


class PlotArea:
    """The area between two axes, which reaches as far as `right`."""

    def __init__(self, across: Axis, up: Axis, right: float, em: float, measure: Measure) -> None:
        self._across = across
        self._up = up
        self._em = em
        self.left = max(measure(tick.text) for tick in up.ticks) + 0.8 * em
        self.right = right
        self.top = 2.6 * em
        self.bottom = (PLOT_HEIGHT - X_AXIS_HEIGHT) * em

    def x(self, value: float) -> float:
        return self._across.place(value, self.left, self.right)

    def y(self, value: float) -> float:
        return self._up.place(value, self.bottom, self.top)

    def axis_shapes(self) -> list[Shape]:
        """Draw the two titles, the grid lines and the ticks."""
        em = self._em
        shapes: list[Shape] = [
            Label(0, 0.8 * em, self._up.title),
            Label((self.left + self.right) / 2, self.bottom + 2.6 * em, self._across.title, anchor=0.5),
        ]
        for tick in self._up.ticks:
            y = self.y(tick.value)
            shapes.append(Line(self.left, y, self.right, y, ink=None))
            shapes.append(Label(self.left - 0.6 * em, y, tick.text, anchor=1))
        for tick in self._across.ticks:
            x = self.x(tick.value)
            shapes.append(Line(x, self.bottom, x, self.bottom + em / 3, ink=None))
            shapes.append(Label(x, self.bottom + em, tick.text, anchor=0.5))
        return shapes

    def dashed_line(self, value: float | None) -> list[Shape]:
        """Draw an upright dashed line at a value of the horizontal axis, if there is one."""
        if value is None:
            return []
        return [Line(self.x(value), self.top, self.x(value), self.bottom, Tone.MUTED, dashed=True)]

    def line_key(self, row: int, name: str, ink: Ink) -> list[Shape]:
        """Draw one row of the key to the right: a piece of a line, and its name."""
        em = self._em
        y = self.top + 1.7 * em * row
        return [
            Line(self.right + 1.6 * em, y, self.right + 3 * em, y, ink, heavy=True),
            Label(self.right + 3.6 * em, y, name, ink=Tone.MUTED if ink is None else ink),
        ]
