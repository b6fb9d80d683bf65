"""Setting a table: its columns' widths, and its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from onemb_desktop.pdf.fonts import BOLD, REGULAR, Fonts
from onemb_desktop.pdf.lines import Span, width_of, words, wrap
from onemb_desktop.pdf.strips import LEADING, Mark, Strip, Writing, baseline
from onemb_desktop.summaries.parts.shapes import HEAT, Box, Line
from onemb_desktop.summaries.parts.tables import Cell, Table, Tone

_PADDING, _ABOVE = 4, 2.6
_ROWS_TOGETHER, _LINES_TOGETHER, _LINES_OF_A_HEADER = 12, 10, 12
_LONGEST_WORD, _READABLE = 14, 11
"""In ems: a longer word may be broken, and a column of longer texts is no narrower."""
_SMALLER = (1, 0.92, 0.85)


def _spans(cell: Cell) -> list[Span]:
    if not cell.aside:
        return [Span(cell.text, REGULAR, cell.tone)]
    aside = cell.aside.replace(" ", "\xa0") if len(cell.aside) <= 2 * _LONGEST_WORD else cell.aside
    return [Span(cell.text + " ", REGULAR, cell.tone), Span(aside, REGULAR, Tone.MUTED)]


@dataclass(frozen=True)
class _Needs:
    """A column's widths, in ems."""

    least: float
    cells: float
    """With no cell wrapped."""
    whole: float
    """With its title unwrapped too."""


def _needs(table: Table, n: int, fonts: Fonts) -> _Needs:
    column, cells = table.columns[n], {tuple(_spans(row[n])) for row in table.rows}
    widest = max(width_of(spans, 1, fonts) for spans in cells)
    title = fonts.width(column.title, 1, BOLD)
    least = min(widest, _READABLE)
    if column.numeric and any(len(spans) > 1 for spans in cells):  # an interval may go under its figure
        least = max(fonts.width(span.text, 1) for spans in cells for span in spans)
    in_title = (fonts.width(word, 1, BOLD) for word in words(fonts.printed(column.title)))
    least = min(max(least, title / _LINES_OF_A_HEADER * 3, *in_title, 1), _LONGEST_WORD)
    return _Needs(least, max(least, widest), max(least, widest, title))


def _grown(widths: list[float], wanted: Sequence[float], room: float) -> list[float]:
    """Share out the room that is left, satisfying first the columns that want least."""
    widths = list(widths)
    short = sorted((n for n, width in enumerate(widths) if wanted[n] > width), key=lambda n: wanted[n] - widths[n])
    for served, n in enumerate(short):
        widths[n] += max(min(wanted[n] - widths[n], (room - sum(widths)) / (len(short) - served)), 0)
    return widths


class TableLayout:
    """A table too wide for the page is set smaller, and then in parts that each repeat its first column."""

    def __init__(self, table: Table, fonts: Fonts, width: float, size: float) -> None:
        self._table, self._fonts, self._width = table, fonts, width
        self._needs = [_needs(table, n, fonts) for n in range(len(table.columns))]
        every = range(len(table.columns))
        self._size = next((size * less for less in _SMALLER if self._fits(every, size * less)), size * _SMALLER[1])

    def _fits(self, columns: Sequence[int], size: float) -> bool:
        return sum(self._needs[n].least * size + 2 * _PADDING for n in columns) <= self._width

    def parts(self) -> list[list[int]]:
        parts = [[0]]
        for n in range(1, len(self._needs)):
            if len(parts[-1]) > 1 and not self._fits([*parts[-1], n], self._size):
                parts.append([0])
            parts[-1].append(n)
        return parts

    def _widths(self, part: Sequence[int]) -> list[float]:
        room, needs = (self._width - 2 * _PADDING * len(part)) / self._size, [self._needs[n] for n in part]
        widths = _grown([one.least for one in needs], [one.cells for one in needs], room)
        widths = _grown(widths, [one.whole for one in needs], room)
        return [(width + (room - sum(widths)) / len(part)) * self._size for width in widths]

    def strips(self, part: Sequence[int], caption: Sequence[Strip], continued: Sequence[Strip]) -> list[Strip]:
        """`continued` stands in for the caption on later pages."""
        table, widths = self._table, self._widths(part)
        titles = [[Span(" ".join(table.columns[n].title.split()), BOLD, Tone.MUTED)] for n in part]
        head = list(self._row(part, widths, titles, (), header=True))
        for strip in head:
            strip.keep = True
        repeated, body, last = [*continued, *head], [], len(table.rows) - 1
        for at, row in enumerate(table.rows):
            strips = list(self._row(part, widths, [_spans(row[n]) for n in part], [row[n].heat for n in part]))
            strips[-1].keep = at < last and (at < 2 or at == last - 1 or last < _ROWS_TOGETHER)
            body += strips
        for strip in body:
            strip.head = repeated
        return [*caption, *head, *body]

    def _row(
        self,
        part: Sequence[int],
        widths: Sequence[float],
        cells: Sequence[Sequence[Span]],
        heats: Sequence[float | None],
        *,
        header: bool = False,
    ) -> Iterator[Strip]:
        """One strip; or for a tall row one for each line, so that it can run over pages."""
        size, fonts = self._size, self._fonts
        wrapped = [wrap(spans, size, width, fonts) for spans, width in zip(cells, widths, strict=True)]
        tall = max(map(len, wrapped))
        if header:
            wrapped = [[[]] * (tall - len(lines)) + lines for lines in wrapped]
        step = tall if tall <= _LINES_TOGETHER else 1
        for first in range(0, tall, step):
            above, ends = _ABOVE * (not first), first + step == tall
            height, left = above + step * size * LEADING + _ABOVE * ends, 0.0
            marks: list[Mark] = []
            for at, (lines, width) in enumerate(zip(wrapped, widths, strict=True)):
                if heats and (heat := heats[at]) is not None:
                    marks.append(Box(left, 0, width + 2 * _PADDING, height, Tone.ACCENT, HEAT * min(max(heat, 0), 1)))
                numeric = self._table.columns[part[at]].numeric
                for n, line in enumerate(lines[first : first + step]):
                    x = left + _PADDING + (width - width_of(line, size, fonts) if numeric else 0)
                    marks.append(Writing(x, above + baseline(size, n), size, line))
                left += width + 2 * _PADDING
            if ends:
                marks.append(Line(0, height, self._width, height, Tone.MUTED if header else None))
            yield Strip(height, marks, keep=not ends and (not first or first == tall - 2))
