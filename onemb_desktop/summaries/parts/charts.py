"""Charts. Each gives its shapes for a width, with y growing downwards; `em` is the font's size.

Each also gives a description, which is what a screen reader says in its place.
"""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.axes import (
    PLOT_HEIGHT,
    X_AXIS_HEIGHT,
    Axis,
    PlotArea,
    logarithmic_ticks,
    round_ticks,
)
from onemb_desktop.summaries.parts.numerals import Writer, fixed, in_words, percent, plain
from onemb_desktop.summaries.parts.shapes import HEAT, SERIES, Box, Dot, Ink, Label, Line, Measure, Shape, fitted
from onemb_desktop.summaries.parts.tables import Table, Tone

_MOST_ROOMY_ROWS = 12
"""More rows than this stand closer together."""
_MOST_KEYED_POINTS = 12
_WIDEST_NAMES = 0.42
_WIDEST_HEAT_MAP_NAMES = 0.3
_WIDEST_KEY = 0.26
"""The greatest share of the width that the rows' names, or the names in a key, may take."""
_HEAT_MAP_ROW = 2
_PAIR_ROW = 1.9
"""Their heights, in ems."""
_LOGARITHMIC_BEYOND = 30


@dataclass(frozen=True)
class IntervalChart:
    """A dot and its interval on each row, against a dashed line."""

    title: str
    axis: str
    rows: tuple[tuple[str, Figure, Tone], ...]
    line: float | None = None
    scale: float = 1
    """What every value is multiplied by, such as 100 for a share."""
    include: tuple[float, ...] = ()
    """Values that the axis must reach."""

    @property
    def _row_height(self) -> float:
        """In ems."""
        return 2.4 if len(self.rows) <= _MOST_ROOMY_ROWS else 1.6

    def height(self, em: float) -> float:
        return em * (self._row_height * len(self.rows) + X_AXIS_HEIGHT)

    def description(self) -> str:
        return "\n".join(self._describe_row(name, figure) for name, figure, _ in self.rows)

    def _describe_row(self, name: str, figure: Figure) -> str:
        places = 2 if self.scale == 1 else 1
        return f"{name}: {in_words(figure, lambda value: fixed(value * self.scale, places))}"

    def _spanning_axis(self) -> Axis:
        values = [self.line, *self.include]
        for _, figure, _ in self.rows:
            values += [figure.low, figure.value, figure.high]
        return Axis(self.axis, round_ticks([self.scale * value for value in values if value is not None]))

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        short_names = [fitted(name, width * _WIDEST_NAMES, measure) for name, _, _ in self.rows]
        left = max(map(measure, short_names), default=0) + 2 * em
        right = width - 1.5 * em
        bottom = self._row_height * em * len(self.rows)
        axis = self._spanning_axis()

        def x_of(value: float) -> float:
            return axis.place(self.scale * value, left, right)

        shapes: list[Shape] = [Label((left + right) / 2, bottom + 2.6 * em, axis.title, anchor=0.5)]
        for tick in axis.ticks:
            x = axis.place(tick.value, left, right)
            shapes += [Line(x, 0, x, bottom, ink=None), Label(x, bottom + em, tick.text, anchor=0.5)]
        if self.line is not None:
            shapes.append(Line(x_of(self.line), 0, x_of(self.line), bottom, Tone.MUTED, dashed=True))
        for row, (name, figure, tone) in enumerate(self.rows):
            y = self._row_height * em * (row + 0.5)
            shapes.append(Label(0, y, short_names[row]))
            if figure.low is not None and figure.high is not None:
                shapes.append(Line(x_of(figure.low), y, x_of(figure.high), y, tone, heavy=True))
            if figure.value is None:
                shapes.append(Label(left + em / 2, y, tr("undefined")))
            else:
                shapes.append(Dot(x_of(figure.value), y, tone, tip=self._describe_row(name, figure)))
        return shapes


@dataclass(frozen=True)
class PairChart:
    """Two shares on each row, as a small and a large dot with a line between them."""

    title: str
    small: str
    large: str
    """What each of the two dots stands for."""
    rows: tuple[tuple[str, float, float], ...]

    def height(self, em: float) -> float:
        return em * (_PAIR_ROW * len(self.rows) + X_AXIS_HEIGHT)

    def description(self) -> str:
        return "\n".join(self._describe_row(*row) for row in self.rows)

    def _describe_row(self, name: str, small: float, large: float) -> str:
        return f"{name}: {percent(small)} {self.small}; {percent(large)} {self.large}"

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        short_names = [fitted(name, width * _WIDEST_NAMES, measure) for name, _, _ in self.rows]
        left = max(map(measure, short_names), default=0) + 2 * em
        right = width - 1.5 * em
        bottom = _PAIR_ROW * em * len(self.rows)
        axis = Axis("", round_ticks([100 * share for _, small, large in self.rows for share in (small, large)]))

        shapes = self._key(right, bottom + 2.6 * em, em, measure)
        for tick in axis.ticks:
            x = axis.place(tick.value, left, right)
            shapes += [Line(x, 0, x, bottom, ink=None), Label(x, bottom + em, tick.text, anchor=0.5)]
        for row, (name, small, large) in enumerate(self.rows):
            y = _PAIR_ROW * em * (row + 0.5)
            x_small = axis.place(100 * small, left, right)
            x_large = axis.place(100 * large, left, right)
            shapes += [
                Label(0, y, short_names[row]),
                Line(x_small, y, x_large, y, Tone.MUTED),
                Dot(x_large, y, Tone.ACCENT, tip=self._describe_row(name, small, large)),
                Dot(x_small, y, Tone.PLAIN, small=True),
            ]
        return shapes

    def _key(self, right: float, y: float, em: float, measure: Measure) -> list[Shape]:
        large_at = right - measure(self.large)
        small_at = large_at - 2.5 * em - measure(self.small)
        return [
            Dot(small_at - 0.8 * em, y, Tone.PLAIN, small=True),
            Label(small_at, y, self.small),
            Dot(large_at - 0.8 * em, y, Tone.ACCENT),
            Label(large_at, y, self.large),
        ]


@dataclass(frozen=True)
class AmountChart:
    """A bar on each row, with its amount written at the end."""

    title: str
    rows: tuple[tuple[str, float, str], ...]
    """Each name, amount, and the amount in words."""

    def height(self, em: float) -> float:
        return em * _PAIR_ROW * len(self.rows)

    def description(self) -> str:
        return "\n".join(f"{name}: {written}" for name, _, written in self.rows)

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        short_names = [fitted(name, width * _WIDEST_NAMES, measure) for name, _, _ in self.rows]
        left = max(map(measure, short_names)) + em
        room = width - left - max(measure(written) for _, _, written in self.rows) - em / 2
        largest = max(amount for _, amount, _ in self.rows) or 1
        shapes: list[Shape] = []
        for row, (_, amount, written) in enumerate(self.rows):
            y = _PAIR_ROW * em * (row + 0.5)
            length = room * amount / largest
            shapes += [
                Label(0, y, short_names[row]),
                Box(left, y - 0.55 * em, length, 1.1 * em, Tone.ACCENT, opacity=0.8),
                Label(left + length + em / 2, y, written, ink=Tone.PLAIN),
            ]
        return shapes


@dataclass(frozen=True)
class _Plot:
    """A chart with two axes."""

    title: str
    x_axis: str
    y_axis: str

    def height(self, em: float) -> float:
        return PLOT_HEIGHT * em


class Series(NamedTuple):
    name: str
    points: tuple[tuple[float, float], ...]
    tone: Tone = Tone.ACCENT


@dataclass(frozen=True)
class LineChart(_Plot):
    """The first six series that are not muted are coloured and named at the right. The rest are a faint background."""

    series: tuple[Series, ...]
    write_y: Writer = field(default=plain, compare=False)
    line: float | None = None
    """A dashed line at this x."""

    def description(self) -> str:
        return "\n".join(f"{series.name}: " + "; ".join(self._describe_points(series)) for series in self.series)

    def _describe_points(self, series: Series) -> list[str]:
        return [f"{plain(x, 2)} → {self.write_y(y)}" for x, y in series.points]

    def _spanning_axes(self) -> tuple[Axis, Axis]:
        points = [point for series in self.series for point in series.points]
        xs = [x for x, _ in points]
        ys = [y for _, y in points]
        all_whole = all(x == int(x) for x in xs)
        if self.line is not None:
            xs.append(self.line)
        across = Axis(self.x_axis, round_ticks(xs, whole=all_whole))
        up = Axis(self.y_axis, round_ticks([0, *ys], self.write_y))
        return across, up

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        drawn = [series for series in self.series if series.points]
        coloured = [series for series in drawn if series.tone is not Tone.MUTED][: len(SERIES)]
        faint = [series for series in drawn if series not in coloured]
        key: dict[Ink, str] = {colour: series.name for colour, series in enumerate(coloured)}
        if faint:
            key[None] = tr("{n:,} more", n=len(faint))
        key = {ink: fitted(name, width * _WIDEST_KEY, measure) for ink, name in key.items()}
        right = width - max(map(measure, key.values()), default=0) - 4 * em
        across, up = self._spanning_axes()
        area = PlotArea(across, up, right, em, measure)

        shapes = area.axis_shapes() + area.dashed_line(self.line)
        for series in faint:
            shapes += self._draw_series(area, series, ink=None)
        for colour in reversed(range(len(coloured))):  # so that the first lies on top
            shapes += self._draw_series(area, coloured[colour], ink=colour)
        for row, (ink, name) in enumerate(key.items()):
            shapes += area.line_key(row, name, ink)
        return shapes

    def _draw_series(self, area: PlotArea, series: Series, ink: Ink) -> list[Shape]:
        """Draw a series' line and its dots. A faint one gets a dot only where it is too short for a line."""
        dots = [
            Dot(area.x(x), area.y(y), ink, small=True, tip=f"{series.name}: {description}")
            for (x, y), description in zip(series.points, self._describe_points(series), strict=True)
        ]
        shapes: list[Shape] = [Line(start.x, start.y, end.x, end.y, ink, heavy=True) for start, end in pairwise(dots)]
        if ink is not None or len(dots) == 1:
            shapes += dots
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
    """A dashed line at this x."""

    def description(self) -> str:
        return "\n".join(map(self._describe_bar, self.bars))

    @staticmethod
    def _describe_bar(bar: Bar) -> str:
        return f"{plain(bar.low, 2)}–{plain(bar.high, 2)}: {plain(bar.height, 2)}"

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        across = Axis(self.x_axis, round_ticks([edge for bar in self.bars for edge in (bar.low, bar.high)]))
        up = Axis(self.y_axis, round_ticks([0, *(bar.height for bar in self.bars)], whole=True))
        area = PlotArea(across, up, width - 1.5 * em, em, measure)
        shapes = area.axis_shapes()
        shapes += [self._draw_bar(area, bar) for bar in self.bars if bar.height]
        return shapes + area.dashed_line(self.line)

    def _draw_bar(self, area: PlotArea, bar: Bar) -> Box:
        left = area.x(bar.low)
        top = area.y(bar.height)
        width = max(area.x(bar.high) - left - 2, 1)
        return Box(left + 1, top, width, area.bottom - top, bar.tone, opacity=0.8, tip=self._describe_bar(bar))


class Point(NamedTuple):
    name: str
    x: float
    y: float
    on_front: bool


@dataclass(frozen=True)
class FrontChart(_Plot):
    """Points, with a stepped line through the front. Where x spans more than thirtyfold, its scale is logarithmic."""

    points: tuple[Point, ...]
    write_x: Writer = field(default=plain, compare=False)
    write_y: Writer = field(default=plain, compare=False)

    def description(self) -> str:
        return "\n".join(map(self._describe_point, self.points))

    def _describe_point(self, point: Point) -> str:
        return f"{point.name}: {self.write_x(point.x)} → {self.write_y(point.y)}"

    def _horizontal_axis(self, points: list[Point]) -> tuple[Axis, list[float]]:
        """Return the axis, and each point's value on it."""
        xs = [point.x for point in points]
        if not 0 < _LOGARITHMIC_BEYOND * min(xs) < max(xs):
            return Axis(self.x_axis, round_ticks([0, *xs], self.write_x)), xs
        logarithms = [math.log10(x) for x in xs]
        title = tr("{axis}, on a logarithmic scale", axis=self.x_axis)
        return Axis(title, logarithmic_ticks(logarithms, self.write_x)), logarithms

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        points = sorted(self.points, key=lambda point: (not point.on_front, point.x))
        front = [point for point in points if point.on_front]
        keyed = points if len(points) <= _MOST_KEYED_POINTS else front[:_MOST_KEYED_POINTS]
        key = [fitted(f"{number}: {point.name}", width * _WIDEST_KEY, measure) for number, point in enumerate(keyed, 1)]
        across, xs = self._horizontal_axis(points)
        up = Axis(self.y_axis, round_ticks([0, *(point.y for point in points)], self.write_y))
        area = PlotArea(across, up, width - max(map(measure, key), default=0) - 2.5 * em, em, measure)
        dots = [self._draw_point(point, area.x(x), area.y(point.y)) for point, x in zip(points, xs, strict=True)]

        shapes = area.axis_shapes()
        for start, end in pairwise(dots[: len(front)]):
            shapes.append(Line(start.x, start.y, end.x, start.y, Tone.ACCENT))
            shapes.append(Line(end.x, start.y, end.x, end.y, Tone.ACCENT))
        for row, dot in enumerate(dots):
            shapes.append(dot)
            if row < len(key):
                shapes.append(Label(dot.x - em / 3, dot.y - 0.9 * em, str(row + 1), anchor=1, ink=dot.ink))
                shapes.append(Label(area.right + 2.5 * em, area.top + 1.6 * em * row, key[row], ink=dot.ink))
        return shapes

    def _draw_point(self, point: Point, x: float, y: float) -> Dot:
        ink = Tone.ACCENT if point.on_front else Tone.MUTED
        return Dot(x, y, ink, small=not point.on_front, tip=self._describe_point(point))


@dataclass(frozen=True)
class HeatMap:
    """A table of shaded cells, as a picture. Its first column names the rows."""

    table: Table

    @property
    def title(self) -> str:
        return self.table.title

    def height(self, em: float) -> float:
        return _HEAT_MAP_ROW * em * (len(self.table.rows) + 1)

    def description(self) -> str:
        lines = ["; ".join(cell.text for cell in row) for row in self.table.rows]
        return "\n".join(lines)

    def shapes(self, width: float, em: float, measure: Measure) -> list[Shape]:
        name_column, *columns = self.table.columns
        names = [name_column.title, *(row[0].text for row in self.table.rows)]
        left = min(max(map(measure, names)) + em, width * _WIDEST_HEAT_MAP_NAMES)
        cell_width = (width - left) / max(len(columns), 1)
        row_height = _HEAT_MAP_ROW * em

        def middle_of(column: int) -> float:
            return left + cell_width * (column + 0.5)

        shapes: list[Shape] = [
            Label(middle_of(place), em, fitted(column.title, cell_width - em / 2, measure), anchor=0.5)
            for place, column in enumerate(columns)
        ]
        for row, (name, *cells) in enumerate(self.table.rows, 1):
            top = row_height * row
            shapes.append(Label(0, top + em, fitted(name.text, left - em / 2, measure), ink=Tone.PLAIN))
            for place, cell in enumerate(cells):
                x = left + cell_width * place
                opacity = HEAT * (cell.heat or 0)
                shapes.append(Box(x + 1, top + 1, cell_width - 2, row_height - 2, Tone.ACCENT, opacity))
                shapes.append(Label(middle_of(place), top + em, cell.text, anchor=0.5, ink=Tone.PLAIN))
        return shapes


Chart = IntervalChart | PairChart | AmountChart | LineChart | BarChart | FrontChart | HeatMap


def picture_of(table: Table) -> HeatMap | None:
    """Return the table as a heat map, or None where no cell is shaded."""
    is_shaded = any(cell.heat is not None for row in table.rows for cell in row)
    return HeatMap(table) if is_shaded else None
