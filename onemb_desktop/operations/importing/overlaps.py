"""Finding tables that name no model and speak of the same things, so that each may be of another model."""

from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.importing.mapping import Mappings, SheetView
from onemb_desktop.domain.importing.records import MarkRecord, Record, ResponseRecord


class _Table(NamedTuple):
    """A key of `Mappings.sheets`."""

    path: str
    name: str


class OverlapFinder:
    def __init__(self, mappings: Mappings) -> None:
        self._mappings = mappings
        self._first_statements: dict[object, tuple[_Table, int]] = {}
        """For each mark or response, the first table that spoke of it, and the answer or the text's hash."""
        self._overlapping: set[_Table] = set()

    def watch(self, name: str, records: Iterator[Record]) -> Iterator[Record]:
        """Pass a file's records through, and compare them with those of the files before it."""
        table = None
        for count, record in enumerate(records):
            if count == 0:  # what a table lacks is known only once its reading has begun
                table = self._table_without_model(name)
            if table:
                self._compare(table, record)
            yield record

    def overlapping_tables(self) -> list[SheetView]:
        return [view for key, view in self._mappings.sheets.items() if key in self._overlapping]

    def _table_without_model(self, name: str) -> _Table | None:
        for key, view in reversed(self._mappings.sheets.items()):
            if view.name == name and "model" in view.lacks and not (view.mapping.model or view.bare_ids):
                return _Table(*key)
        return None

    def _compare(self, table: _Table, record: Record) -> None:
        subject: object
        if isinstance(record, MarkRecord):
            whose = (record.rater, record.kind, record.repeat, record.blind)
            subject = (record.task, record.response, record.criterion, whose)
            statement = int(record.answer)
        elif isinstance(record, ResponseRecord) and record.text:
            subject = (record.task, record.key)
            statement = hash(record.text)
        else:
            return
        first_table, first_statement = self._first_statements.setdefault(subject, (table, statement))
        may_be_a_copy = first_statement == statement and first_table.path != table.path
        if first_table != table and not may_be_a_copy:
            self._overlapping |= {table, first_table}
