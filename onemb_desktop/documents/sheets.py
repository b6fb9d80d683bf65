"""A sheet's cells, and their text: a line for each row, with a tab between cells."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from onemb_desktop.text.quotes import Span

MOST_COLUMNS = 16_384
_LETTERS = 26
_ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,6})")


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    colour: str = ""
    fill: str = ""
    align: str = "left"
    wraps: bool = False


class SheetCell(NamedTuple):
    row: int
    column: int
    """Both count from 0."""
    shown: str
    """The value in its number format. For a formula with no saved value, that formula."""
    entry: str = ""
    """The formula or the exact number, where that is not what is shown."""
    look: Look = Look()
    is_uncalculated: bool = False

    @property
    def address(self) -> str:
        return address_of(self.row, self.column)

    @property
    def text(self) -> str:
        """What Find and quotes go by: the value, and then the formula."""
        text = f"{self.shown} {self.entry}" if self.entry.startswith("=") or not self.shown else self.shown
        return " ".join(text.split())


class CellRange(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @property
    def address(self) -> str:
        first = address_of(self.top, self.left)
        last = address_of(self.bottom, self.right)
        return first if first == last else f"{first}:{last}"


@dataclass
class Layout:
    widths: dict[int, float] = field(default_factory=dict)
    """By column, in characters."""
    heights: dict[int, float] = field(default_factory=dict)
    """By row, in points."""
    merged: list[CellRange] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    comments: dict[str, str] = field(default_factory=dict)
    """By address."""
    frozen_rows: int = 0
    frozen_columns: int = 0


def column_letters(column: int) -> str:
    letters = ""
    number = column + 1
    while number:
        number, remainder = divmod(number - 1, _LETTERS)
        letters = chr(ord("A") + remainder) + letters
    return letters


def address_of(row: int, column: int) -> str:
    return f"{column_letters(column)}{row + 1}"


def read_range(address: str) -> CellRange | None:
    """Read "C14" or "C14:D15"; None for anything else."""
    corners = []
    for corner in address.split(":"):
        match = _ADDRESS.fullmatch(corner)
        if match is None:
            return None
        column = 0
        for letter in match[1]:
            column = column * _LETTERS + ord(letter) - ord("A") + 1
        corners.append((int(match[2]) - 1, column - 1))
    return CellRange(*corners[0], *corners[-1])


def ranges_of(cells: Iterable[SheetCell]) -> list[CellRange]:
    """Gather cells, which come in reading order, into rectangles."""
    runs: list[CellRange] = []
    for cell in cells:
        if runs and (runs[-1].top, runs[-1].right + 1) == (cell.row, cell.column):
            runs[-1] = runs[-1]._replace(right=cell.column)
        else:
            runs.append(CellRange(cell.row, cell.column, cell.row, cell.column))
    by_last_row: dict[tuple[int, int, int], CellRange] = {}
    for run in runs:
        above = by_last_row.pop((run.top - 1, run.left, run.right), run)
        by_last_row[run.top, run.left, run.right] = above._replace(bottom=run.top)
    return sorted(by_last_row.values())


class Sheet:
    """It keeps a list for each field and no object for each cell, so that it passes quickly between processes."""

    def __init__(self, name: str, cells: Iterable[SheetCell], layout: Layout, *, hidden: bool = False) -> None:
        """Take the cells in reading order."""
        self.name = name
        self.layout = layout
        self.hidden = hidden
        self.rows = 0
        self.columns = 0
        self.uncalculated: set[int] = set()
        self._positions = array("q")
        self._starts = array("q")
        self._shown: list[str] = []
        self._entries: list[str] = []
        self._looks: list[Look] = []
        texts = []
        length = 0
        last_row_with_text = None
        for cell in cells:
            text = cell.text
            if text and last_row_with_text is not None:
                texts.append("\t" if cell.row == last_row_with_text else "\n")
                length += 1
            if text:
                last_row_with_text = cell.row
            self._add(cell, start=length)
            texts.append(text)
            length += len(text)
        self.text = "".join(texts)

    def _add(self, cell: SheetCell, start: int) -> None:
        if cell.is_uncalculated:
            self.uncalculated.add(len(self))
        self._positions.append(cell.row * MOST_COLUMNS + cell.column)
        self._starts.append(start)
        self._shown.append(cell.shown)
        self._entries.append(cell.entry)
        self._looks.append(cell.look)
        self.rows = max(self.rows, cell.row + 1)
        self.columns = max(self.columns, cell.column + 1)

    def __len__(self) -> int:
        return len(self._positions)

    def __iter__(self) -> Iterator[SheetCell]:
        return map(self.cell, range(len(self)))

    def cell(self, index: int) -> SheetCell:
        row, column = divmod(self._positions[index], MOST_COLUMNS)
        is_uncalculated = index in self.uncalculated
        return SheetCell(row, column, self._shown[index], self._entries[index], self._looks[index], is_uncalculated)

    def cell_at(self, row: int, column: int) -> SheetCell | None:
        index = self._first_from(row, column)
        is_there = index < len(self) and self._positions[index] == row * MOST_COLUMNS + column
        return self.cell(index) if is_there else None

    def last_shown_before(self, row: int, column: int) -> SheetCell | None:
        """Return the nearest cell to the left that shows anything."""
        for index in reversed(range(self._first_from(row, 0), self._first_from(row, column))):
            if self._shown[index]:
                return self.cell(index)
        return None

    def cells_within(self, cells: CellRange) -> Iterator[SheetCell]:
        for index in range(self._first_from(cells.top, 0), self._first_from(cells.bottom + 1, 0)):
            if cells.left <= self._positions[index] % MOST_COLUMNS <= cells.right:
                yield self.cell(index)

    def _first_from(self, row: int, column: int) -> int:
        return bisect_left(self._positions, row * MOST_COLUMNS + column)

    def span_of(self, cells: CellRange) -> Span:
        """Return the stretch of the text from a range's first cell to its last."""
        first = self._first_from(cells.top, cells.left)
        last = self._first_from(cells.bottom, cells.right + 1) - 1
        if last < first:
            start = self._starts[first] if first < len(self) else len(self.text)
            return start, start
        return self._starts[first], self._starts[last] + len(self.cell(last).text)

    def cells_in(self, span: Span) -> list[SheetCell]:
        """List the cells that have text within a stretch of the text."""
        start, end = span
        first = max(bisect_right(self._starts, start) - 1, 0)
        after_last = max(bisect_left(self._starts, end), min(first + 1, len(self)))
        return [cell for cell in map(self.cell, range(first, after_last)) if cell.text]

    def range_of(self, span: Span) -> CellRange | None:
        cells = self.cells_in(span)
        if not cells:
            return None
        columns = [cell.column for cell in cells]
        return CellRange(cells[0].row, min(columns), cells[-1].row, max(columns))
