"""The formats that onemb reads."""

from collections.abc import Iterator
from typing import Protocol

from onemb_desktop.domain.records import Record
from onemb_desktop.formats import (
    bls,
    onemillion_tasks,
    onemillion_values,
    paperbench,
    table,
    wage_table,
)
from onemb_desktop.formats.source import Source


class Format(Protocol):
    """A module that reads one outside format."""

    NAME: str

    def recognises(self, source: Source) -> bool: ...
    def read(self, source: Source) -> Iterator[Record]: ...


FORMATS: tuple[Format, ...] = (onemillion_tasks, onemillion_values, paperbench, bls, wage_table, table)
"""The most particular first."""
