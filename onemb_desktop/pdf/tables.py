"""Setting a table's rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onemb_desktop.pdf.column_widths import measure_column, share_width
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, width_of, wrap
from onemb_desktop.pdf.pagination import LEADING, Drawable, Strip, TypesetLine, baseline
from onemb_desktop.pdf.roboto import BOLD, REGULAR
from onemb_desktop.summaries.parts.shapes import HEAT, Box, Line
from onemb_desktop.summaries.parts.tables import Cell, Table, Tone

_SIDE_PADDING = 4
_ROW_PADDING = 2.6
_ROWS_TOGETHER = 12
"""A table of no more rows than this is not broken over pages."""
_LINES_TOGETHER = 10
"""Nor is a row of no more lines than this."""
_LONGEST_UNBROKEN_ASIDE = 28
"""In characters."""
_SCALES = (1, 0.92, 0.85)
"""The scales at which a table is tried, to fit the page's width."""
_SCALE_IN_PARTS = 0.92


class _SizedColumn(NamedTuple):
    position: int
    """Its place among the table's columns."""
    width: float
    numeric: bool


class _WrappedCell(NamedTuple):
    column: _SizedColumn
    lines: list[list[Span]]
    heat: float | None = None


class TableLayout:
    """A table too wide for the page is set smaller, and then in parts that each repeat its first column."""

    def __init__(self, table: Table, fonts: Fonts, width: float, size: float, bold_columns: int = 0) -> None:
        """Measure a table. With `bold_columns` naming its rows, it has no header."""
        self._bold_columns = bold_columns
        self._table = table
        self._fonts = fonts
        self._width = width
        self._needs = []
        for position, column in enumerate(table.columns):
            distinct_cells = {tuple(self._cell_spans(row[position], position)) for row in table.rows}
            self._needs.append(measure_column(column, distinct_cells, fonts))
        self._size = self._fitting_size(size)

    def parts(self) -> list[list[int]]:
        """Return the positions of the columns in each part."""
        parts = [[0]]
        for position in range(1, len(self._needs)):
            if len(parts[-1]) > 1 and not self._fits([*parts[-1], position], self._size):
                parts.append([0])
            parts[-1].append(position)
        return parts

    def strips(self, part: Sequence[int], caption: Sequence[Strip], later_caption: Sequence[Strip]) -> list[Strip]:
        """Set one part under its caption. `later_caption` stands in for that on later pages."""
        columns = self._size_columns(part)
        header = [] if self._bold_columns else self._header_strips(columns)
        repeated_head = [*later_caption, *header]
        body = []
        for number, row in enumerate(self._table.rows):
            cells = [self._wrap_cell(row[column.position], column) for column in columns]
            strips = list(self._row_strips(cells, is_header=False))
            strips[-1].keep_with_next = _stays_with_next_row(number, len(self._table.rows))
            body += strips
        for strip in body:
            strip.repeated_head = repeated_head
        return [*caption, *header, *body]

    def _fitting_size(self, full_size: float) -> float:
        for scale in _SCALES:
            if self._fits(range(len(self._needs)), full_size * scale):
                return full_size * scale
        return full_size * _SCALE_IN_PARTS

    def _fits(self, part: Sequence[int], size: float) -> bool:
        return sum(self._needs[position].least * size + 2 * _SIDE_PADDING for position in part) <= self._width

    def _size_columns(self, part: Sequence[int]) -> list[_SizedColumn]:
        room_in_ems = (self._width - 2 * _SIDE_PADDING * len(part)) / self._size
        widths_in_ems = share_width([self._needs[position] for position in part], room_in_ems)
        return [
            _SizedColumn(position, ems * self._size, self._table.columns[position].numeric)
            for position, ems in zip(part, widths_in_ems, strict=True)
        ]

    def _wrap_cell(self, cell: Cell, column: _SizedColumn) -> _WrappedCell:
        spans = self._cell_spans(cell, column.position)
        return _WrappedCell(column, wrap(spans, self._size, column.width, self._fonts), cell.heat)

    def _cell_spans(self, cell: Cell, position: int) -> list[Span]:
        font = BOLD if position < self._bold_columns else REGULAR
        if not cell.aside:
            return [Span(cell.text, font, cell.tone)]
        aside = cell.aside
        if len(aside) <= _LONGEST_UNBROKEN_ASIDE:
            aside = aside.replace(" ", "\xa0")
        return [Span(cell.text + " ", font, cell.tone), Span(aside, REGULAR, Tone.MUTED)]

    def _header_strips(self, columns: Sequence[_SizedColumn]) -> list[Strip]:
        cells = []
        for column in columns:
            title = " ".join(self._table.columns[column.position].title.split())
            lines = wrap([Span(title, BOLD, Tone.MUTED)], self._size, column.width, self._fonts)
            cells.append(_WrappedCell(column, lines))
        line_count = max(len(cell.lines) for cell in cells)
        for cell in cells:
            while len(cell.lines) < line_count:  # every title ends on the header's last line
                cell.lines.insert(0, [])
        strips = list(self._row_strips(cells, is_header=True))
        for strip in strips:
            strip.keep_with_next = True
        return strips

    def _row_strips(self, cells: Sequence[_WrappedCell], *, is_header: bool) -> Iterator[Strip]:
        """Yield one strip; or for a tall row one for each line, so that it can run over pages."""
        line_count = max(len(cell.lines) for cell in cells)
        lines_per_strip = line_count if line_count <= _LINES_TOGETHER else 1
        for start in range(0, line_count, lines_per_strip):
            end = start + lines_per_strip
            is_first = start == 0
            is_last = end == line_count
            above = _ROW_PADDING if is_first else 0
            below = _ROW_PADDING if is_last else 0
            height = above + lines_per_strip * self._size * LEADING + below
            strip = Strip(height, list(self._draw_cells(cells, slice(start, end), above, height)))
            if is_last:
                strip.drawables.append(Line(0, height, self._width, height, Tone.MUTED if is_header else None))
            else:  # neither the row's first line nor its last stands alone on a page
                strip.keep_with_next = is_first or end == line_count - 1
            yield strip

    def _draw_cells(self, cells: Sequence[_WrappedCell], lines: slice, top: float, height: float) -> Iterator[Drawable]:
        """Yield the shading and some lines of each cell, side by side."""
        left = 0.0
        for cell in cells:
            padded_width = cell.column.width + 2 * _SIDE_PADDING
            if cell.heat is not None:
                opacity = HEAT * min(max(cell.heat, 0), 1)
                yield Box(left, 0, padded_width, height, Tone.ACCENT, opacity)
            for number, line in enumerate(cell.lines[lines]):
                x = left + _SIDE_PADDING
                if cell.column.numeric:  # set flush right
                    x += cell.column.width - width_of(line, self._size, self._fonts)
                yield TypesetLine(x, top + baseline(self._size, number), self._size, line)
            left += padded_width


def _stays_with_next_row(row: int, row_count: int) -> bool:
    """Keep a short table whole, and a long one's first three rows and last two together."""
    if row == row_count - 1:
        return False
    return row_count <= _ROWS_TOGETHER or row < 2 or row == row_count - 2
