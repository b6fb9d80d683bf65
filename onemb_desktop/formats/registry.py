"""The formats that onemb reads."""

from collections.abc import Iterator
from typing import Protocol

from onemb_desktop.domain.records import Record
from onemb_desktop.formats import (
    bls,
    gdpval,
    healthbench,
    healthbench_meta,
    label_studio,
    mapping,
    onemillion_results,
    onemillion_tasks,
    onemillion_values,
    paperbench,
    prbench,
    profbench_judgements,
    profbench_tasks,
    researchrubrics,
    wage_table,
)
from onemb_desktop.formats.source import Source


class Format(Protocol):
    """A module that reads one outside format."""

    NAME: str

    def recognises(self, source: Source) -> bool: ...
    def read(self, source: Source) -> Iterator[Record]: ...


FORMATS: tuple[Format, ...] = (
    onemillion_results,
    onemillion_tasks,
    onemillion_values,
    paperbench,
    profbench_tasks,
    profbench_judgements,
    healthbench,
    healthbench_meta,
    prbench,
    gdpval,
    researchrubrics,
    label_studio,
    bls,
    wage_table,
    mapping,
)
"""The most particular first."""
