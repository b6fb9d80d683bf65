"""A CSV or TSV file as a sheet."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import Document, Kind
from onemb_desktop.documents.sheets import MOST_COLUMNS, Layout, Sheet, SheetCell

_DELIMITERS = ",;\t"
_LINES_LOOKED_AT = 20
_WIDTHS = (9, 40)
"""The least and the most, in characters."""


def read_delimited(file: Document) -> Document:
    """Add a sheet to a text file. One that is no table, or too large a one, stays as it is."""
    opening = "\n".join(file.text.split("\n", _LINES_LOOKED_AT)[:_LINES_LOOKED_AT])
    delimiter = max(_DELIMITERS, key=lambda candidate: _count_alike_lines(opening, candidate))
    try:
        cells = list(islice(_cells(file.text, delimiter), limits.CELLS + 1))
    except csv.Error:
        return file
    if len(cells) > limits.CELLS or any(cell.column >= MOST_COLUMNS for cell in cells):
        return file
    layout = Layout()
    least, most = _WIDTHS
    for cell in cells:
        layout.widths[cell.column] = min(max(layout.widths.get(cell.column, least), len(cell.shown) + 2), most)
    return Document(Kind.WORKBOOK, text=file.text, encoding=file.encoding, sheets=(Sheet("", cells, layout),))


def _count_alike_lines(opening: str, delimiter: str) -> int:
    """Count the most lines that a delimiter cuts into the same number of cells."""
    counts = [line.count(delimiter) for line in opening.split("\n") if delimiter in line]
    return max(map(counts.count, counts), default=0)


def _cells(text: str, delimiter: str) -> Iterator[SheetCell]:
    for row, values in enumerate(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True)):
        for column, value in enumerate(values):
            if value:
                yield SheetCell(row, column, value)
