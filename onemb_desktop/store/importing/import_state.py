"""What one import knows and has done, shared by its steps."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError, MissingRaterError, Problems, describe_place, first_few, quoted
from onemb_desktop.domain.importing.records import ImportCounts, ImportResult, Record
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import BatchId, OldMarks, RaterId, RaterKind, name_key, normalise_wording
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.similar_names import possible_second_names
from onemb_desktop.store.importing.staging import FileRecord

R = TypeVar("R", bound=Record)
_STALE = translatable("Rows that would undo a later correction were passed over ({n}): {examples}.")
_KEEPS_STANDING = translatable(
    "Marks that were imported before keep their standing as blind, not blind or stand-in ({n}): {examples}."
)
_FORMER_NAME = translatable(
    "These are added as new, under a name that a judge had before it was renamed ({n}): {examples}. If they are the"
    " same, give that judge its old name back first, or its verdicts count twice."
)
_EXAMPLES_SHOWN = 3


class ImportState:
    def __init__(
        self,
        db: Database,
        batch: BatchId,
        result: ImportResult,
        rater_kinds: dict[str, RaterKind],
        old_marks: OldMarks | None,
        *,
        restate: bool,
    ) -> None:
        self.db = db
        self.batch = batch
        self.result = result
        self.old_marks = old_marks
        self.problems = Problems()
        self.undecided: list[str] = []
        """Changes under existing marks that the user has yet to decide on."""
        self.newly_allowing_na: set[str] = set()
        """The wording, or else the id, of each criterion on which a mark has brought in "not applicable"."""
        self._restate = restate
        self._kinds_in_files = rater_kinds
        self._raters: dict[tuple[str, RaterKind | None], Rater | None] = {}
        self._earlier_experts = [rater.name for rater in raters.read_all(db) if rater.kind is RaterKind.EXPERT]
        self._new_experts: list[str] = []
        self._warning_examples: dict[str, list[str]] = defaultdict(list)
        self._spellings = _stored_spellings(db)

    # What the user is told

    def counts(self, *, changed: bool) -> ImportCounts:
        """Return the counts of changed things, or else those of added things."""
        return self.result.changed if changed else self.result.added

    def _place_of(self, row: FileRecord[Record]) -> str:
        return describe_place(self.result.files[row.file].name, row.record.line)

    def add_problem(self, row: FileRecord[Record], message: object) -> None:
        self.problems.add(f"{self._place_of(row)}: {message}")

    def add_conflict(
        self, field: str, row: FileRecord[Record], value: object, other_row: FileRecord[Record], other_value: object
    ) -> None:
        message = tr(
            "{field} is {value} here, but {other} at {place}. Make them agree, or tell the rows apart if they are of"
            " different things.",
            field=field,
            value=quoted(value),
            other=quoted(other_value),
            place=self._place_of(other_row),
        )
        self.add_problem(row, message)

    def warn(self, warning: str, example: str) -> None:
        """Count one case of a warning, whose text has {n} and {examples} still to fill."""
        self._warning_examples[warning].append(example)

    def warn_of_second_names(self) -> None:
        for warning, name in possible_second_names(self._earlier_experts, self._new_experts):
            self.warn(warning, name)

    def warnings(self) -> list[str]:
        return [
            tr(warning, n=f"{len(examples):,}", examples=first_few(examples, _EXAMPLES_SHOWN))
            for warning, examples in self._warning_examples.items()
        ]

    # Rows that may be stale, which are taken only if the user says that they are corrections

    def hold_back_stale_row(self, example: str) -> bool:
        """Pass over, with a warning, a row that would undo a later correction. Return whether it was passed over."""
        return self._hold_back(_STALE, example)

    def hold_back_new_standing(self, example: str) -> bool:
        """Pass over, with a warning, a change of blindness or provenance. Return whether it was passed over."""
        return self._hold_back(_KEEPS_STANDING, example)

    def _hold_back(self, warning: str, example: str) -> bool:
        if self._restate:
            return False
        self.warn(warning, example)
        self.result.held_back += 1
        return True

    # Names

    def first_spelling(self, column: str, name: str) -> str:
        """Return the first spelling met of a name, so that Law and law are one domain."""
        return self._spellings.setdefault((column, name_key(name)), name)

    def ensure_rater(self, row: FileRecord[Record], name: str, kind: RaterKind | None) -> Rater | None:
        """Find or add the rater whom a row names. None if the name cannot be used, which is reported once."""
        if (name, kind) not in self._raters:
            self._raters[name, kind] = self._find_or_add_rater(row, name, kind)
        return self._raters[name, kind]

    def ensure_expert(self, row: FileRecord[Record], name: str | None) -> RaterId | None:
        if not name:
            return None
        expert = self.ensure_rater(row, name, RaterKind.EXPERT)
        return expert.id if expert else None

    def _find_or_add_rater(self, row: FileRecord[Record], name: str, kind: RaterKind | None) -> Rater | None:
        stored = raters.find(self.db, name)
        if kind is None:
            kind = stored.kind if stored else self._kinds_in_files.get(name_key(name))
        if kind is None:
            message = tr("The file does not say whether {name} is an expert or a judge.", name=quoted(name))
            raise MissingRaterError(f"{self._place_of(row)}: {message}")
        if stored and self.db.value("SELECT 1 FROM judge WHERE rater_id = ?", stored.id):
            message = tr("{name} is a judge that is run here. Import under another name.", name=quoted(name))
            self.add_problem(row, message)
            return None
        if stored is None and kind is RaterKind.EXPERT:
            self._new_experts.append(name)
        if stored is None and (renamed := raters.judge_once_called(self.db, name)):
            self.warn(_FORMER_NAME, f"{name} → {renamed}")
        try:
            return raters.ensure(self.db, name, kind)
        except InputError as error:
            self.add_problem(row, error)
            return None

    # Several rows about one thing

    def agreed_values(
        self, rows: Sequence[FileRecord[R]], fields: Iterable[str], read: Callable[[R, str], Any] = getattr
    ) -> dict[str, Any]:
        """Return the first value that the rows give each field. A row that differs is a problem: neither is right."""
        values: dict[str, Any] = {}
        for field in fields:
            first_row = None
            for row in rows:
                value = read(row.record, field)
                if value is None:
                    continue
                if first_row is None:
                    first_row = row
                    values[field] = value
                elif not _mean_the_same(field, value, values[field]):
                    self.add_conflict(field, row, value, first_row, values[field])
        return values


def _stored_spellings(db: Database) -> dict[tuple[str, str], str]:
    spellings = {}
    for table, column in (("task", "domain"), ("task", "subset"), ("response", "model")):
        for (name,) in db.run(f"SELECT DISTINCT {column} FROM {table}"):
            spellings[column, name_key(name)] = name
    return spellings


def _mean_the_same(field: str, value: object, other: object) -> bool:
    if value == other:
        return True
    if not (isinstance(value, str) and isinstance(other, str)):
        return False
    if field in ("domain", "subset"):
        return name_key(value) == name_key(other)
    return normalise_wording(value) == normalise_wording(other)


def merged_meta(stored: str | None, stated: Iterable[str | None]) -> str | None:
    """Join the JSON objects of unknown fields from every row, later ones over earlier."""
    objects = [text for text in (stored, *stated) if text]
    if not objects:
        return None
    if len(set(objects)) == 1:
        return objects[0]
    merged = {}
    for text in objects:
        merged.update(json.loads(text))
    return json.dumps(merged, ensure_ascii=False, sort_keys=True)
