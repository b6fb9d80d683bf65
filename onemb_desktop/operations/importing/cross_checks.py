"""What shows only when an import's tables are set beside each other, and beside the project."""

from collections.abc import Iterable, Iterator

from onemb_desktop.domain.errors import some
from onemb_desktop.domain.importing.mapping import Mappings, SheetView
from onemb_desktop.domain.importing.records import CriterionRecord, MarkRecord, Record, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import wording
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.criteria import weighted


class CrossChecks:
    def __init__(self, known: Mappings, files: int) -> None:
        self._known, self._several = known, files > 1
        self._said: dict[object, tuple[tuple[str, str], int]] = {}
        self._overlap: set[tuple[str, str]] = set()

    @property
    def _tables(self) -> dict[tuple[str, str], SheetView]:
        return {slot: view for slot, view in self._known.sheets.items() if isinstance(view, SheetView)}

    def watch(self, name: str, records: Iterable[Record]) -> Iterable[Record]:
        return self._compared(name, records) if self._several else records

    def _compared(self, name: str, records: Iterable[Record]) -> Iterator[Record]:
        slot = None
        for count, record in enumerate(records):
            if not count:  # what a table lacks is known only once its reading has begun
                unnamed = (
                    s for s, v in self._tables.items() if "model" in v.lacks and not (v.mapping.model or v.bare_ids)
                )
                slot = next((s for s in reversed(list(unnamed)) if s[1] == name), None)
            if slot:
                self._compare(slot, record)
            yield record

    def _compare(self, slot: tuple[str, str], record: Record) -> None:
        about: object
        if isinstance(record, MarkRecord):
            about = record.task, record.response, record.criterion, record.rater, record.kind, record.repeat
            about, value = (about, record.blind), int(record.answer)
        elif isinstance(record, ResponseRecord) and record.text:
            about, value = (record.task, record.key), hash(record.text)
        else:
            return
        there, other = self._said.setdefault(about, (slot, value))
        if there != slot and (other != value or there[0] == slot[0]):  # a second file that agrees may be a copy
            self._overlap |= {slot, there}

    def overlapping(self) -> list[SheetView]:
        """Tables that name no model, and speak of the same things."""
        return [view for slot, view in self._tables.items() if slot in self._overlap]

    def unweighted(self, db: Database, stated: Iterable[CriterionRecord]) -> Iterator[str]:
        """Warnings of passes and fails that would be misread if their criteria turned out to be penalties."""
        if not (tables := [view for view in self._tables.values() if view.passed]):
            return
        weighed = (record for record in stated if record.weight is not None)
        named = ((one.task, name) for one in weighed for name in (one.ref.key, wording(one.ref.text or "")))
        unknown = set().union(*(view.passed for view in tables)).difference(weighted(db), named)
        for view in tables:
            if names := [" / ".join(pair) for pair in sorted(view.passed & unknown)]:
                yield f"{view.name}: " + tr(
                    "It gives pass or fail on criteria with no weight ({n}): {examples}. If any is a penalty, import"
                    " the rubric first or with it, or a pass will mean that the fault is present.",
                    n=f"{len(names):,}",
                    examples=some(names, 3),
                )
