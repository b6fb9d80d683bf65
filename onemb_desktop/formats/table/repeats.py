"""A table of marks says the same of its tasks, criteria, responses and raters on row after row."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from operator import itemgetter
from typing import Any

from onemb_desktop.formats.containers.source import Row

_TASK = (
    "task", "title", "prompt", "system_prompt", "reference_answer", "domain", "subset", "scheme", "as_of",
    "time_sensitivity", "tags",
)  # fmt: skip
_CRITERION = ("criterion", "criterion_text", "weight", "criterion_type", "rationale", "parent")
_RESPONSE = ("model", "condition", "sample", "response", "cost", "currency")
_QUANTITIES = ("weight", "sample", "repeat", "mark")
"""Where equal numbers mean the same. As ids, 1.1 and 1.10 do not."""
_MOST_BYTES, _BYTES_EACH = 10 << 20, 500


class RememberedCells(dict[Any, Any]):
    """What some of a row's cells were read as, by those cells."""

    def __init__(self, headers: Sequence[str], quantities: set[str]) -> None:
        self.cells: Callable[[Row], Any] = itemgetter(*headers) if headers else lambda _: None
        self._headers, self._quantities, self._bytes = headers, quantities, 0

    def remember(self, row: Row, meaning: object) -> None:
        size = _BYTES_EACH
        for header in self._headers:
            if isinstance(cell := row[header], str):
                size += len(cell)
            elif cell is not None and not (header in self._quantities and isinstance(cell, int | Decimal)):
                return
        if (cells := self.cells(row)) not in self:
            if self._bytes > _MOST_BYTES:
                self.clear()
                self._bytes = 0
            self[cells], self._bytes = meaning, self._bytes + size


class Layout:
    """Which header fills each column, the headers left over, and the four parts of a row that holds a mark."""

    def __init__(self, headers: Mapping[str, str], others: list[str]) -> None:
        self.headers, self.others, self.note = headers, others, headers.get("note")
        quantities = {headers[column] for column in _QUANTITIES if column in headers}
        rest = headers.keys() - {*_TASK, *_CRITERION, *_RESPONSE, "note"}
        self.task, self.criterion, self.response = (
            RememberedCells([headers[column] for column in columns if column in headers], quantities)
            for columns in (_TASK, _CRITERION, _RESPONSE)
        )
        self.mark = RememberedCells([*(headers[column] for column in rest), *others], quantities)
