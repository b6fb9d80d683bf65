"""A task's marks."""

from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import MarkRecord, ResponseKey
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.marking.marks import GIVEN, side_by_side
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import ANSWER_WORDS, Answer, MarkKind, Provenance, RaterId, RaterKind, ResponseId
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import LIVE
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.criteria import Rubric
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, CELL, MarkCell, NewEntry
from onemb_desktop.store.standing_rows import IMPORTED

_REPLACED = translatable("Earlier answers were replaced, and stay in the history ({n}): {examples}.")
_AGAINST_RETURN = translatable(
    "The same expert answered these differently in a return, so they read unsure until a ruling ({n}): {examples}."
)
_made = tuple.__new__


class _Imported(NamedTuple):
    """An entry of an earlier import."""

    answer: int
    note: str
    blind: int
    provenance: int
    id: int


class _Standing(NamedTuple):
    answer: int
    blind_answer: int
    conflict: int


def _name(record: MarkRecord) -> str:
    return f"{record.task} / {record.response.model} / {record.rater}"


class _TaskMarks:
    """Decides what each of a task's rows adds to the log."""

    def __init__(self, ledger: ImportState) -> None:
        self._ledger = ledger
        self._db = ledger.db
        self._imported: dict[tuple[int, ...], list[_Imported]] = defaultdict(list)
        self._standing: dict[tuple[int, ...], _Standing] = {}
        self._exposed: set[tuple[int, int, int]] = set()
        self._first: list[NewEntry] = []
        """Entries that go into the log before those of `_entries` in the same cell."""
        self._entries: list[NewEntry] = []
        self._uncounted: list[NewEntry] = []
        self._repeated: list[int] = []
        self._differing: dict[MarkCell, str] = {}

    def read_stored(self, pairs: set[tuple[RaterId, ResponseId]]) -> None:
        db = self._db
        for response in {response for _, response in pairs}:
            for row in db.run(
                f"SELECT {CELL}, answer, note, blind, provenance, id FROM entry"
                f" WHERE response_id = ? AND {IMPORTED} AND {LIVE} AND (answer IN {RECORDED} OR NOT blind) ORDER BY id",
                response,
            ):
                self._imported[row[:6]].append(_Imported(*row[6:]))
        for rater, response in pairs:
            sql = f"SELECT {CELL}, answer, blind_answer, conflict FROM current WHERE rater_id = ? AND response_id = ?"
            for row in db.run(sql, rater, response):
                self._standing[row[:6]] = _Standing(*row[6:])
            for kind in MarkKind:
                if not mark_log.is_blind(db, rater, response, kind):
                    self._exposed.add((rater, response, kind))

    def _could_be_blind(self, cell: MarkCell) -> bool:
        return not self._exposed or (cell.rater, cell.response, cell.kind) not in self._exposed

    def _entry(self, cell: MarkCell, record: MarkRecord) -> NewEntry:
        blind = record.blind and self._could_be_blind(cell)
        return NewEntry(cell, record.answer, blind, record.provenance, record.note, None, record.meta)

    def take(self, cell: MarkCell, record: MarkRecord, blind_first: MarkRecord | None) -> None:
        """Take one cell's row. `blind_first` is the blind mark that came before a row that is not blind."""
        standing = self._standing.get(cell)
        if blind_first and self._is_new_blind_mark(cell, blind_first):
            self._first.append(self._entry(cell, blind_first))
            self._entries.append(self._entry(cell, record))
            (self._ledger.result.changed if standing else self._ledger.result.added).marks += 1
        elif standing is None:
            self._entries.append(self._entry(cell, record))
            self._ledger.result.added.marks += 1
        else:
            self._take_over(standing, cell, record)

    def _is_new_blind_mark(self, cell: MarkCell, record: MarkRecord) -> bool:
        imported = self._imported.get(cell, [])
        if same := [entry.id for entry in imported if entry.blind and entry.answer == record.answer]:
            self._repeated.append(same[-1])
            return False
        if cell in self._standing and self._standing[cell].blind_answer == record.answer:
            return False
        return not (imported and self._ledger.holds_back(_name(record), standing=True))

    def _take_over(self, standing: _Standing, cell: MarkCell, record: MarkRecord) -> None:
        """Take a row for a cell that already has a mark."""
        same = [entry for entry in self._imported.get(cell, ()) if entry.answer == record.answer]
        before = same[-1] if same else None
        if record.answer is Answer.UNSCORED and standing.answer <= Answer.UNSCORED:
            if before:
                self._repeated.append(before.id)
            else:  # it displaces no answer, and would stand if that were withdrawn
                self._uncounted.append(self._entry(cell, record))
        elif before and self._still_stands(before, standing, cell):
            self._take_repeat(before, cell, record)
        elif before and self._ledger.holds_back(_name(record)):
            self._repeated.append(before.id)
        else:
            note = record.note or (before.note if before else "")
            self._entries.append(self._entry(cell, record)._replace(note=note))
            self._ledger.result.changed.marks += 1
            if standing.answer in GIVEN and standing.answer != record.answer:
                self._differing[cell] = _name(record)

    def _still_stands(self, before: _Imported, standing: _Standing, cell: MarkCell) -> bool:
        if not standing.conflict:
            return standing.answer == before.answer
        return before.id in {entry.id for entry in side_by_side(mark_log.cell_log(self._db, cell))}

    def _take_repeat(self, before: _Imported, cell: MarkCell, record: MarkRecord) -> None:
        """Take a row whose answer was imported before. It may add a note, or restate how the mark was made."""
        entry = self._entry(cell, record)._replace(note=record.note or before.note)
        restated = record.blind != before.blind or (before.provenance and record.provenance != before.provenance)
        if not restated:
            entry = entry._replace(blind=bool(before.blind))
        elif self._ledger.holds_back(_name(record), standing=True):
            provenance = Provenance(before.provenance) or record.provenance
            entry = entry._replace(blind=bool(before.blind), provenance=provenance)
        if (entry.note, entry.blind, entry.provenance) == (before.note, before.blind, before.provenance):
            self._repeated.append(before.id)
            return
        if before.blind and not entry.blind:
            self._first.append(NewEntry(cell, Answer.CLEARED))
        self._entries.append(entry)
        self._ledger.result.changed.marks += 1

    def write(self) -> None:
        ledger = self._ledger
        answers = [entry.answer for entry in self._entries]
        ledger.result.unsure_or_unscored += answers.count(Answer.UNSURE) + answers.count(Answer.UNSCORED)
        repeated_rows.note(self._db, ledger.batch, "entry", self._repeated)
        for entries in (self._first, self._entries + self._uncounted):
            if entries:
                mark_log.append(self._db, ledger.batch, entries, beside_returns=True)
        for cell, name in self._differing.items():
            if self._db.value(f"SELECT conflict FROM current WHERE {AT_CELL}", *cell):
                criterion = self._db.value("SELECT key FROM criterion WHERE id = ?", cell.criterion)
                ledger.note(_AGAINST_RETURN, f"{name} / {criterion}")
            else:
                ledger.note(_REPLACED, name)


def take_marks(
    ledger: ImportState,
    rubric: Rubric,
    responses: dict[ResponseKey, ResponseId],
    stated: Stated[MarkRecord],
    *,
    known: bool,
) -> None:
    """Unless the project already had the task, as `known` says, it can have no marks on it."""
    if not stated:
        return
    cells, blind_firsts = _by_cell(ledger, rubric, responses, stated)
    marks = _TaskMarks(ledger)
    if known:
        marks.read_stored(set(map(itemgetter(0, 1), cells)))
    for cell, (_, record) in cells.items():
        marks.take(cell, record, blind_firsts.get(cell))
    marks.write()


def _by_cell(
    ledger: ImportState, rubric: Rubric, responses: dict[ResponseKey, ResponseId], stated: Stated[MarkRecord]
) -> tuple[dict[MarkCell, tuple[int, MarkRecord]], dict[MarkCell, MarkRecord]]:
    """What is to stand in each cell; and, where that was not given blind, any blind mark that came before it."""
    seen: dict[MarkCell, tuple[int, MarkRecord]] = {}
    unseen: dict[MarkCell, tuple[int, MarkRecord]] = {}
    branches = rubric.branches()
    raters: dict[tuple[str, RaterKind | None], Rater | None] = {}
    for here in stated:
        file, record = here
        _, _, response, ref, name, rater_kind, _, _, kind, blind, _, repeat, _ = record
        if (rater := raters.get((name, rater_kind))) is None:
            if (rater := ledger.rater(file, record, name, rater_kind)) is None:
                continue
            raters[name, rater_kind] = rater
            ledger.result.expert_marks |= rater.kind is RaterKind.EXPERT
        criterion = rubric.row_for(ref)
        if criterion["id"] in branches:
            message = tr("Criterion {name} has criteria under it. Mark those instead.", name=quoted(criterion["key"]))
            ledger.problem(file, record, message)
        if kind and rater.kind is RaterKind.JUDGE:
            ledger.problem(file, record, tr("{name} is a judge, and only an expert can rule.", name=quoted(rater.name)))
        cell = _made(MarkCell, (rater.id, responses[response], criterion["id"], criterion["revision"], +kind, repeat))
        cells = unseen if blind else seen
        if (there := cells.setdefault(cell, here)) is here:
            continue
        if (first := there[1]).answer is record.answer or record.answer is Answer.UNSCORED:
            continue
        if first.answer is Answer.UNSCORED:
            cells[cell] = file, record
        else:
            whose = tr("On {criterion}, {rater}'s mark", criterion=quoted(ref.key or ref.text, 30), rater=rater.name)
            ledger.conflict(whose, (file, record), ANSWER_WORDS[record.answer], there, ANSWER_WORDS[first.answer])
    return unseen | seen, {cell: unseen[cell][1] for cell in seen if cell in unseen}
