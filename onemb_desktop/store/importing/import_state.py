"""What one import knows and has done, shared by its steps."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError, MissingRaterError, Problems, place, quoted, some
from onemb_desktop.domain.importing.records import ImportResult, Record
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import BatchId, OldMarks, RaterId, RaterKind, name_key, wording
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing import similar_names

R = TypeVar("R", bound=Record)
Stated = list[tuple[int, R]]
"""Records, each with the number of its file."""
_STALE = translatable("Rows that would undo a later correction were passed over ({n}): {examples}.")
_STANDING = translatable(
    "Marks that were imported before keep their standing as blind, not blind or stand-in ({n}): {examples}."
)


class ImportState:
    def __init__(
        self,
        db: Database,
        batch: BatchId,
        result: ImportResult,
        rater_kinds: dict[str, RaterKind],
        old_marks: OldMarks | None,
        restate: bool,
    ) -> None:
        self.db, self.batch, self.result, self.old_marks = db, batch, result, old_marks
        self._restate = restate
        self.problems = Problems()
        self.undecided: list[str] = []
        """Changes under existing marks that the user has yet to decide on."""
        self._kinds = rater_kinds
        self._raters: dict[tuple[str, RaterKind | None], Rater | None] = {}
        experts = db.run("SELECT name FROM rater WHERE kind = 'expert' AND NOT withdrawn")
        self._earlier_experts = [name for (name,) in experts.fetchall()]
        self._new_experts: list[str] = []
        self._noted: dict[str, list[str]] = defaultdict(list)
        self._spellings: dict[tuple[str, str], str] = {
            (column, name_key(name)): name
            for column, table in (("domain", "task"), ("subset", "task"), ("model", "response"))
            for (name,) in db.run(f"SELECT DISTINCT {column} FROM {table}")
        }

    def place(self, file: int, record: Record) -> str:
        return place(self.result.files[file].name, record.line)

    def problem(self, file: int, record: Record, message: object) -> None:
        self.problems.add(f"{self.place(file, record)}: {message}")

    def note(self, warning: str, example: str) -> None:
        """Count one case of a warning, whose text has {n} and {examples} still to fill."""
        self._noted[warning].append(example)

    def holds_back(self, example: str, *, standing: bool = False) -> bool:
        """Whether to pass over a row that may be stale: it is taken only if the user says that it is a correction."""
        if not self._restate:
            self.note(_STANDING if standing else _STALE, example)
            self.result.held_back += 1
        return not self._restate

    def note_aliases(self) -> None:
        for warning, name in similar_names.doubts(self._earlier_experts, self._new_experts):
            self.note(warning, name)

    def warnings(self) -> list[str]:
        return [tr(text, n=f"{len(cases):,}", examples=some(cases, 3)) for text, cases in self._noted.items()]

    def spelling(self, column: str, name: str) -> str:
        """The first spelling met of a name, so that Law and law are one domain."""
        return self._spellings.setdefault((column, name_key(name)), name)

    def rater(self, file: int, record: Record, name: str, kind: RaterKind | None) -> Rater | None:
        if (name, kind) not in self._raters:
            known = raters.find(self.db, name)
            settled = kind or (known.kind if known else self._kinds.get(name_key(name)))
            if settled is None:
                message = tr("The file does not say whether {name} is an expert or a judge.", name=quoted(name))
                raise MissingRaterError(f"{self.place(file, record)}: {message}")
            try:
                if known and self.db.value("SELECT 1 FROM judge WHERE rater_id = ?", known.id):
                    raise InputError(
                        tr("{name} is a judge that is run here. Import under another name.", name=quoted(name))
                    )
                if not known and settled is RaterKind.EXPERT:
                    self._new_experts.append(name)
                self._raters[name, kind] = raters.ensure(self.db, name, settled)
            except InputError as error:
                self._raters[name, kind] = None
                self.problem(file, record, error)
        return self._raters[name, kind]

    def expert(self, file: int, record: Record, name: str | None) -> RaterId | None:
        rater = self.rater(file, record, name, RaterKind.EXPERT) if name else None
        return rater.id if rater else None

    def agreed(
        self, stated: Sequence[tuple[int, R]], fields: Iterable[str], read: Callable[[R, str], Any] = getattr
    ) -> dict[str, Any]:
        """What several rows say of one thing. Rows that differ are a problem, since neither is clearly right."""
        found: dict[str, Any] = {}
        for field in fields:
            first = None
            for file, record in stated:
                if (value := read(record, field)) is None:
                    continue
                if first is None:
                    first, found[field] = (file, record), value
                elif value != found[field] and _plain(field, value) != _plain(field, found[field]):
                    self.conflict(field, (file, record), value, first, found[field])
        return found

    def conflict(
        self, field: str, here: tuple[int, Record], value: object, there: tuple[int, Record], other: object
    ) -> None:
        message = tr(
            "{field} is {value} here, but {other} at {place}. Make them agree.",
            field=field,
            value=quoted(value),
            other=quoted(other),
            place=self.place(*there),
        )
        self.problem(*here, message)


def _plain(field: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    return name_key(value) if field in ("domain", "subset") else wording(value)
