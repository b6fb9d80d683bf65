"""Finding the header in rows of cells."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.wages import wage_columns

_HEADER_WITHIN = 30


class UnreadableError(InputError):
    """The rest of a file cannot be read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class HeaderRow(NamedTuple):
    likelihood: tuple[int, int]
    """How many of its cells name a known column, and how many are filled."""
    above: list[list[str]]
    cells: list[str]


def find_header(rows: Iterable[list[str]]) -> HeaderRow:
    """Return the likeliest header among the first rows."""
    candidates = [HeaderRow((0, 0), [], [])]
    above: list[list[str]] = []
    for cells in islice(rows, _HEADER_WITHIN):
        known = {columns.column_named(cell) for cell in cells} - {None}
        filled = sum(map(bool, cells))
        if "task" in known and len(known) > 1:
            return HeaderRow((len(known), filled), above, cells)
        candidates.append(HeaderRow((max(len(known), wage_columns.count(cells)), filled), list(above), cells))
        above.append(cells)
    return max(candidates, key=lambda header: header.likelihood)


def column_names(cells: list[str], line: int) -> list[str]:
    """Return a header's names, with a number for each empty cell. Refuse a name that stands twice."""
    names = [cell.strip() or f"#{number}" for number, cell in enumerate(cells, 1)]
    for name, count in Counter(names).items():
        if count > 1:
            raise UnreadableError(line, tr("Two columns are called {name}. Remove or rename one.", name=quoted(name)))
    return names
