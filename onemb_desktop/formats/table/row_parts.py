"""The parts of a row in the plain table format: its task, criterion, response, mark, note and amounts.

Each is read from its own cells alone, so a part that many rows repeat is read once. The records here have no line and
no task yet.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    CriterionRef,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.terms import Caveat, MarkKind, Provenance, RaterKind
from onemb_desktop.formats.containers.source import Context, Row
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.cell_readers import CellReaders
from onemb_desktop.formats.table.header import TableHeader

Part = TypeVar("Part")
Values = dict[str, Any]
"""What each filled cell was read as, by its column."""

_TASK_COLUMNS = (
    "task", "title", "prompt", "system_prompt", "reference_answer", "domain", "subset", "scheme", "as_of",
    "time_sensitivity", "tags",
)  # fmt: skip
_CRITERION_COLUMNS = (
    "criterion", "criterion_text", "weight", "criterion_type", "rationale", "parent", "scale", "level_guide",
    "allow_na",
)  # fmt: skip
_RESPONSE_COLUMNS = ("model", "condition", "sample", "response", "cost")
_MARK_COLUMNS = ("rater", "rater_kind", "mark", "blind_mark", "kind", "blind", "provenance", "repeat", "audit_caveat")
_BYTES_REMEMBERED = 10 << 20
_BYTES_FOR_EACH_PART = 500


class MarkPart(NamedTuple):
    rater: str | None
    rater_kind: RaterKind | None
    word: str | None
    """The mark as it is written. None in a row with no mark, and empty where only a blind one is left."""
    blind_word: str | None
    """The blind mark that came before one that is not blind."""
    kind: MarkKind
    blind: bool
    provenance: Provenance
    repeat: int
    caveat: Caveat | None


class RowParts(NamedTuple):
    task: TaskRecord
    criterion: CriterionRecord
    """With neither an id nor a wording in a row that names none."""
    response: ResponseRecord
    """With no model in a row that names none."""
    mark: MarkPart
    note: str
    amounts: Values
    """Hours, wages and values: all the columns that are left."""
    attachments: tuple[str, ...] = ()
    """Their paths."""


class _PartReader(Generic[Part]):
    """Builds one part from its cells. Remembering them saves a third of the time that a table of marks takes."""

    def __init__(
        self, header: TableHeader, readers: CellReaders, columns: Iterable[str], build: Callable[[Values], Part]
    ) -> None:
        self._headers = {column: header.by_column[column] for column in columns if column in header.by_column}
        self._readers = readers
        self._build = build
        self._remembered: dict[str, Part] = {}
        self._bytes = 0

    def read(self, row: Row) -> Part:
        key = repr([row[header] for header in self._headers.values()])  # as text, 1.1 is not 1.10, nor 1 True
        if key not in self._remembered:
            self._remember(key, self._build(self._read_cells(row)))
        return self._remembered[key]

    def _read_cells(self, row: Row) -> Values:
        return {
            column: self._readers[column](row[header])
            for column, header in self._headers.items()
            if not cells.is_empty(row[header])
        }

    def _remember(self, key: str, part: Part) -> None:
        if self._bytes > _BYTES_REMEMBERED:
            self._remembered.clear()
            self._bytes = 0
        self._remembered[key] = part
        self._bytes += _BYTES_FOR_EACH_PART + 2 * len(key)


class RowReader:
    """Reads the rows that have one header."""

    def __init__(self, header: TableHeader, readers: CellReaders, context: Context) -> None:
        self.header = header
        self._context = context
        self._is_table_of_marks = "mark" in header.by_column
        others = header.by_column.keys() - {
            *_TASK_COLUMNS,
            *_CRITERION_COLUMNS,
            *_RESPONSE_COLUMNS,
            *_MARK_COLUMNS,
            "attachment",
        }
        self._task = _PartReader(header, readers, _TASK_COLUMNS, self._build_task)
        self._criterion = _PartReader(header, readers, _CRITERION_COLUMNS, self._build_criterion)
        self._response = _PartReader(header, readers, [*_RESPONSE_COLUMNS, "currency"], self._build_response)
        self._mark = _PartReader(header, readers, _MARK_COLUMNS, self._build_mark)
        self._attachments = _PartReader(header, readers, ["attachment"], lambda values: values.get("attachment", ()))
        self._others = _PartReader(header, readers, others, self._build_note_and_amounts)

    def read(self, row: Row) -> RowParts:
        """Read a row's parts, or raise InputError for the first cell that cannot be read."""
        note, amounts = self._others.read(row)
        task = self._task.read(row)
        return RowParts(
            task,
            self._criterion.read(row),
            self._response.read(row),
            self._mark.read(row),
            note,
            amounts,
            self._attachments.read(row) if "attachment" in self.header.by_column else (),
        )

    def _build_task(self, values: Values) -> TaskRecord:
        return TaskRecord(
            line=0,
            task=values.get("task", ""),
            title=values.get("title"),
            prompt=values.get("prompt"),
            system_prompt=values.get("system_prompt"),
            reference_answer=values.get("reference_answer"),
            domain=values.get("domain"),
            subset=values.get("subset"),
            scheme=values.get("scheme"),
            as_of=values.get("as_of"),
            time_sensitivity=values.get("time_sensitivity"),
            tags=values.get("tags"),
        )

    def _build_criterion(self, values: Values) -> CriterionRecord:
        return CriterionRecord(
            line=0,
            task="",
            ref=CriterionRef(values.get("criterion"), values.get("criterion_text")),
            weight=values.get("weight"),
            types=values.get("criterion_type"),
            rationale=values.get("rationale"),
            parent=values.get("parent"),
            implied=self._is_table_of_marks,
            scale=values.get("scale"),
            level_guide=values.get("level_guide"),
            allows_na=values.get("allow_na"),
        )

    def _build_response(self, values: Values) -> ResponseRecord:
        return ResponseRecord(
            line=0,
            task="",
            key=ResponseKey(values.get("model", ""), values.get("condition", ""), values.get("sample", 1)),
            text=values.get("response"),
            cost=values.get("cost"),
            currency=values.get("currency") if "cost" in values else None,
            implied=self._is_table_of_marks and not values.get("response"),
        )

    def _build_mark(self, values: Values) -> MarkPart:
        has_blind_mark = "blind_mark" in values
        return MarkPart(
            rater=values.get("rater") or self._context.rater,
            rater_kind=values.get("rater_kind") or self._context.rater_kind,
            word=values.get("mark", "" if has_blind_mark else None),
            blind_word=values.get("blind_mark") if self._context.blind else None,
            kind=values.get("kind", MarkKind.MARK),
            blind=self._context.blind and values.get("blind", True) and not has_blind_mark,
            provenance=values.get("provenance", Provenance.GENUINE),
            repeat=values.get("repeat", 1),
            caveat=values.get("audit_caveat"),
        )

    def _build_note_and_amounts(self, values: Values) -> tuple[str, Values]:
        note = values.pop("note", "")
        return note, values
