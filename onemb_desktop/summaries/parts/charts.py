"""Charts. Each gives its shapes for a width, with y growing downwards; `em` is the font's size."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import fixed, in_words, plain
from onemb_desktop.summaries.parts.shapes import HEAT, SERIES, Box, Dot, Ink, Label, Line, Measure, Shape, fitted, ticks
from onemb_desktop.summaries.parts.tables import Table, Tone

_KEYED = 12
"""How many points a key has room for."""
_PLOT = 24
"""The height of a chart with two axes, in ems."""


@dataclass(frozen=True)
class IntervalChart:
    """A dot and its interval on each row, against a dashed line."""

    title: str
    axis: str
    rows: tuple[tuple[str, Figure, Tone], ...]
    line: float | None = None
    scale: float = 1
    include: tuple[float, ...] = ()
    """Values that the axis must reach."""

    @property
    def _pitch(self) -> float:
        return 2.4 if len(self.rows) <= 12 else 1.6

    def height(self, em: float) -> float:
        return em * (self._pitch * len(self.rows) + 3.4)

    def _told(self, name: str, figure: Figure) -> str:
        return f"{name}: {in_words(figure, lambda value: fixed(value * self.scale, 2 if self.scale == 1 else 1))}"

    def description(self) -> str:
        return "\n".join(self._told(name, figure) for name, figure, _ in self.rows)

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        labels = [fitted(name, width * 0.42, measure) for name, _, _ in self.rows]
        left, right = max(map(measure, labels), default=0) + 2 * em, width - 1.5 * em
        ends = [end for _, one, _ in self.rows for end in (one.low, one.value, one.high)]
        marks = ticks([self.scale * end for end in (*ends, self.line, *self.include) if end is not None])
        bottom = self._pitch * em * len(self.rows)

        def x(value: float) -> float:
            return left + (right - left) * (value - marks[0]) / (marks[-1] - marks[0])

        shapes: list[Shape] = [Label((left + right) / 2, bottom + 2.6 * em, self.axis, 0.5)]
        for tick in marks:
            shapes += [Line(x(tick), 0, x(tick), bottom, None), Label(x(tick), bottom + em, plain(tick), 0.5)]
        if self.line is not None:
            at = x(self.scale * self.line)
            shapes.append(Line(at, 0, at, bottom, Tone.MUTED, dashed=True))
        for row, (label, (name, figure, tone)) in enumerate(zip(labels, self.rows, strict=True)):
            y = self._pitch * em * (row + 0.5)
            shapes.append(Label(0, y, label))
            if figure.low is not None and figure.high is not None:
                shapes.append(Line(x(self.scale * figure.low), y, x(self.scale * figure.high), y, tone, heavy=True))
            if figure.value is None:
                shapes.append(Label(left + em / 2, y, tr("undefined")))
            else:
                shapes.append(Dot(x(self.scale * figure.value), y, tone, tip=self._told(name, figure)))
        return shapes


Ticks = Sequence[tuple[float, str]]


class _Axes:
    """Two axes with their grid and titles."""

    def __init__(
        self, right: float, em: float, measure: Measure, across: Ticks, up: Ticks, titles: tuple[str, str]
    ) -> None:
        self.left, self.right = max(measure(text) for _, text in up) + 0.8 * em, right
        self.top, self.bottom = 2.6 * em, (_PLOT - 3.4) * em
        self._across, self._up = (across[0][0], across[-1][0]), (up[0][0], up[-1][0])
        middle = (self.left + right) / 2
        self.shapes: list[Shape] = [
            Label(0, 0.8 * em, titles[1]),
            Label(middle, self.bottom + 2.6 * em, titles[0], 0.5),
        ]
        for value, text in up:
            y = self.y(value)
            self.shapes += [Line(self.left, y, right, y, None), Label(self.left - 0.6 * em, y, text, 1)]
        for value, text in across:
            x = self.x(value)
            self.shapes += [Line(x, self.bottom, x, self.bottom + em / 3, None), Label(x, self.bottom + em, text, 0.5)]

    def x(self, value: float) -> float:
        low, high = self._across
        return self.left + (self.right - self.left) * (value - low) / (high - low)

    def y(self, value: float) -> float:
        low, high = self._up
        return self.bottom - (self.bottom - self.top) * (value - low) / (high - low)

    def dashed(self, value: float | None) -> list[Shape]:
        return [] if value is None else [Line(self.x(value), self.top, self.x(value), self.bottom, Tone.MUTED, True)]


def _ticks(values: Sequence[float], write: Callable[[float], str] = plain, *, whole: bool = False) -> Ticks:
    return [(tick, write(tick)) for tick in ticks(values, whole=whole)]


@dataclass(frozen=True)
class _Plot:
    title: str
    x_axis: str
    y_axis: str

    def height(self, em: float) -> float:
        return _PLOT * em


class Series(NamedTuple):
    name: str
    points: tuple[tuple[float, float], ...]
    tone: Tone = Tone.ACCENT


@dataclass(frozen=True)
class LineChart(_Plot):
    """The first six series that are not muted are coloured and named at the right. The rest are a faint background."""

    series: tuple[Series, ...]
    write_y: Callable[[float], str] = field(default=plain, compare=False)
    line: float | None = None
    """A dashed line at this x."""

    def description(self) -> str:
        return "\n".join(
            f"{one.name}: " + "; ".join(f"{plain(x, 2)} → {self.write_y(y)}" for x, y in one.points)
            for one in self.series
        )

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        drawn = [one for one in self.series if one.points]
        named = [one for one in drawn if one.tone is not Tone.MUTED][: len(SERIES)]
        inks: list[tuple[Series, Ink]] = [(one, None) for one in drawn if one not in named]
        key: list[tuple[str, Ink]] = [(one.name, n) for n, one in enumerate(named)]
        key += [(tr("{n:,} more", n=len(inks)), None)] * bool(inks)
        key = [(fitted(name, width * 0.26, measure), ink) for name, ink in key]
        xs, ys = ([point[n] for one in drawn for point in one.points] for n in (0, 1))
        across = _ticks(xs + [self.line or 0] * (self.line is not None), whole=all(x == int(x) for x in xs))
        right = width - max((measure(name) for name, _ in key), default=0) - 4 * em
        axes = _Axes(right, em, measure, across, _ticks([0, *ys], self.write_y), (self.x_axis, self.y_axis))
        shapes = axes.shapes + axes.dashed(self.line)
        for one, ink in inks + [(one, n) for n, one in enumerate(named)][::-1]:
            at = [(axes.x(x), axes.y(y)) for x, y in one.points]
            shapes += [Line(*a, *b, ink, heavy=True) for a, b in pairwise(at)]
            if ink is not None or len(at) == 1:
                tips = (f"{one.name}: {plain(x, 2)} → {self.write_y(y)}" for x, y in one.points)
                shapes += [Dot(*place, ink, True, tip) for place, tip in zip(at, tips, strict=True)]
        for n, (name, ink) in enumerate(key):
            y = axes.top + 1.7 * em * n
            shapes.append(Line(right + 1.6 * em, y, right + 3 * em, y, ink, heavy=True))
            shapes.append(Label(right + 3.6 * em, y, name, ink=Tone.MUTED if ink is None else ink))
        return shapes


class Bar(NamedTuple):
    low: float
    high: float
    height: float
    tone: Tone = Tone.ACCENT


@dataclass(frozen=True)
class BarChart(_Plot):
    """A histogram."""

    bars: tuple[Bar, ...]
    line: float | None = None

    @staticmethod
    def _told(bar: Bar) -> str:
        return f"{plain(bar.low, 2)}–{plain(bar.high, 2)}: {plain(bar.height, 2)}"

    def description(self) -> str:
        return "\n".join(map(self._told, self.bars))

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        across = _ticks([end for bar in self.bars for end in (bar.low, bar.high)])
        up = _ticks([0, *(bar.height for bar in self.bars)], whole=True)
        axes = _Axes(width - 1.5 * em, em, measure, across, up, (self.x_axis, self.y_axis))
        boxes: list[Shape] = [
            Box(x + 1, y, max(axes.x(bar.high) - x - 2, 1), axes.bottom - y, bar.tone, 0.8, self._told(bar))
            for bar in self.bars
            for x, y in [(axes.x(bar.low), axes.y(bar.height))]
            if bar.height
        ]
        return axes.shapes + boxes + axes.dashed(self.line)


class Point(NamedTuple):
    name: str
    x: float
    y: float
    on_front: bool


@dataclass(frozen=True)
class FrontChart(_Plot):
    """Points, with a stepped line through the front. Where x spans more than thirtyfold, its scale is logarithmic."""

    points: tuple[Point, ...]
    write_x: Callable[[float], str] = field(default=plain, compare=False)
    write_y: Callable[[float], str] = field(default=plain, compare=False)

    def _told(self, point: Point) -> str:
        return f"{point.name}: {self.write_x(point.x)} → {self.write_y(point.y)}"

    def description(self) -> str:
        return "\n".join(map(self._told, self.points))

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        xs, title = [point.x for point in self.points], self.x_axis
        across = _ticks([0, *xs], self.write_x)
        if 0 < 30 * min(xs) < max(xs):
            xs, title = [math.log10(x) for x in xs], tr("{axis}, on a logarithmic scale", axis=title)
            across = [(n, self.write_x(10**n)) for n in range(math.floor(min(xs)), math.ceil(max(xs)) + 1)]
        up = _ticks([0, *(point.y for point in self.points)], self.write_y)
        order = sorted(zip(xs, self.points, strict=True), key=lambda one: (not one[1].on_front, one[0]))
        keyed = [point for _, point in order if point.on_front or len(order) <= _KEYED][:_KEYED]
        key = [fitted(f"{n}: {point.name}", width * 0.26, measure) for n, point in enumerate(keyed, 1)]
        right = width - max(map(measure, key), default=0) - 2.5 * em
        axes = _Axes(right, em, measure, across, up, (title, self.y_axis))
        placed, shapes = [(axes.x(x), axes.y(point.y), point) for x, point in order], axes.shapes
        for (x1, y1, _), (x2, y2, _) in pairwise(one for one in placed if one[2].on_front):
            shapes += [Line(x1, y1, x2, y1, Tone.ACCENT), Line(x2, y1, x2, y2, Tone.ACCENT)]
        for n, (x, y, point) in enumerate(placed):
            ink = Tone.ACCENT if point.on_front else Tone.MUTED
            shapes.append(Dot(x, y, ink, not point.on_front, self._told(point)))
            if n < len(key):
                shapes.append(Label(x - em / 3, y - 0.9 * em, str(n + 1), 1, ink))
                shapes.append(Label(right + 2.5 * em, axes.top + 1.6 * em * n, key[n], ink=ink))
        return shapes


@dataclass(frozen=True)
class HeatMap:
    """A table of shaded cells, as a picture."""

    table: Table

    @property
    def title(self) -> str:
        return self.table.title

    def height(self, em: float) -> float:
        return 2 * em * (len(self.table.rows) + 1)

    def description(self) -> str:
        return "\n".join("; ".join(cell.text for cell in row) for row in self.table.rows)

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        rows, titles = self.table.rows, [column.title for column in self.table.columns]
        left = min(max(measure(text) for text in (titles[0], *(row[0].text for row in rows))) + em, width * 0.3)
        each = (width - left) / max(len(titles) - 1, 1)
        shapes: list[Shape] = [
            Label(left + each * (n + 0.5), em, fitted(title, each - em / 2, measure), 0.5)
            for n, title in enumerate(titles[1:])
        ]
        for at, (name, *cells) in enumerate(rows, 1):
            y = 2 * em * at
            shapes.append(Label(0, y + em, fitted(name.text, left - em / 2, measure), ink=Tone.PLAIN))
            for n, cell in enumerate(cells):
                shapes.append(
                    Box(left + each * n + 1, y + 1, each - 2, 2 * em - 2, Tone.ACCENT, HEAT * (cell.heat or 0))
                )
                shapes.append(Label(left + each * (n + 0.5), y + em, cell.text, 0.5, Tone.PLAIN))
        return shapes


Chart = IntervalChart | LineChart | BarChart | FrontChart | HeatMap


def picture_of(table: Table) -> HeatMap | None:
    return HeatMap(table) if any(cell.heat is not None for row in table.rows for cell in row) else None
