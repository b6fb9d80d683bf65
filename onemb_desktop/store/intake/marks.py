"""A task's marks."""

from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.records import MarkRecord, ResponseKey
from onemb_desktop.domain.sheets import Rater
from onemb_desktop.domain.terms import Answer, MarkKind, Provenance, RaterKind, ResponseId
from onemb_desktop.store import mark_log
from onemb_desktop.store.database import LIVE
from onemb_desktop.store.intake.criteria import Rubric
from onemb_desktop.store.intake.ledger import Ledger, Stated
from onemb_desktop.store.logs import IMPORTED
from onemb_desktop.store.mark_log import CELL, Cell, NewEntry

_REPLACED = translatable("Earlier answers were replaced, and stay in the history ({n}): {examples}.")
_made = tuple.__new__


class _Said(NamedTuple):
    answer: int
    note: str
    blind: int
    provenance: int
    id: int


def take_marks(
    ledger: Ledger, rubric: Rubric, responses: dict[ResponseKey, ResponseId], stated: Stated[MarkRecord], *, known: bool
) -> None:
    """Unless the project already had the task, as `known` says, it can have no marks on it."""
    if not stated:
        return
    db, result = ledger.db, ledger.result
    cells, unseen = _by_cell(ledger, rubric, responses, stated)
    imported: dict[tuple[int, ...], list[_Said]] = defaultdict(list)
    standing, standing_blind, exposed = {}, {}, set()
    pairs = set(map(itemgetter(0, 1), cells)) if known else set()
    for response in {response for _, response in pairs}:
        for row in db.run(
            f"SELECT {CELL}, answer, note, blind, provenance, id FROM entry"
            f" WHERE response_id = ? AND {IMPORTED} AND {LIVE} AND (answer <= 3 OR NOT blind) ORDER BY id",
            response,
        ):
            imported[row[:6]].append(_Said(*row[6:]))
    for rater, response in pairs:
        for row in db.run(
            f"SELECT {CELL}, answer, blind_answer FROM current WHERE rater_id = ? AND response_id = ?", rater, response
        ):
            standing[row[:6]], standing_blind[row[:6]] = row[6:]
        if not mark_log.is_blind(db, rater, response):
            exposed |= {
                (rater, response, kind) for kind in MarkKind if not mark_log.is_blind(db, rater, response, kind)
            }

    entries, earlier, repeated = [], [], []
    for cell, (_, record) in cells.items():
        blind = record.blind and not (exposed and (*cell[:2], cell.kind) in exposed)
        provenance, now = record.provenance, standing.get(cell) if standing else None
        if now is None and not (unseen and cell in unseen):
            result.added.marks += 1
            entries.append(_made(NewEntry, (cell, record.answer, blind, provenance, record.note, None, record.meta)))
            continue
        name = f"{record.task} / {record.response.model} / {record.rater}"
        if (
            (first := unseen.get(cell))
            and first.answer != standing_blind.get(cell)
            and not any(said.blind and said.answer == first.answer for said in imported[cell])
            and not (imported[cell] and ledger.holds_back(name, standing=True))
        ):
            was_blind = (*cell[:2], cell.kind) not in exposed
            earlier.append(NewEntry(cell, first.answer, was_blind, first.provenance, first.note, None, first.meta))
            entries.append(NewEntry(cell, record.answer, blind, provenance, record.note, None, record.meta))
            (result.added if now is None else result.changed).marks += 1
            continue
        if now is None:
            result.added.marks += 1
            entries.append(NewEntry(cell, record.answer, blind, provenance, record.note, None, record.meta))
            continue
        before = next((said for said in reversed(imported[cell]) if said.answer == record.answer), None)
        if record.answer is Answer.UNSCORED and now <= Answer.UNSCORED:
            continue
        if before and now != record.answer and ledger.holds_back(name):
            continue
        if before and now == record.answer:
            # A row that says less about a mark's standing than before, or claims more, changes nothing by itself.
            restated = record.blind != before.blind or (before.provenance and provenance != before.provenance)
            if restated and ledger.holds_back(name, standing=True):
                blind, provenance = bool(before.blind), Provenance(before.provenance) or provenance
            blind = blind if restated else bool(before.blind)
            if (record.note or before.note, blind, provenance) == before[1:4]:
                repeated.append((before.id, ledger.batch))
                continue
            if before.blind and not blind:
                earlier.append(NewEntry(cell, Answer.CLEARED))
        result.changed.marks += 1
        if now <= Answer.UNSURE and now != record.answer:
            ledger.note(_REPLACED, name)
        note = record.note or (before.note if before else "")
        entries.append(NewEntry(cell, record.answer, blind, provenance, note, None, record.meta))
    answers = list(map(itemgetter(1), entries))
    result.unsure_or_unscored += answers.count(Answer.UNSURE) + answers.count(Answer.UNSCORED)
    db.run_many("INSERT OR IGNORE INTO repeated (entry_id, batch_id) VALUES (?, ?)", repeated)
    for made in filter(None, (earlier, entries)):
        mark_log.append(db, ledger.batch, made)


def _by_cell(
    ledger: Ledger, rubric: Rubric, responses: dict[ResponseKey, ResponseId], stated: Stated[MarkRecord]
) -> tuple[dict[Cell, tuple[int, MarkRecord]], dict[Cell, MarkRecord]]:
    """What is to stand in each cell; and, where that was not given blind, any blind mark that came before it."""
    seen: dict[Cell, tuple[int, MarkRecord]] = {}
    unseen: dict[Cell, tuple[int, MarkRecord]] = {}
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
        cell = _made(Cell, (rater.id, responses[response], criterion["id"], criterion["revision"], +kind, repeat))
        cells = unseen if blind else seen
        if (there := cells.setdefault(cell, here)) is here:
            continue
        if (first := there[1]).answer is record.answer or record.answer is Answer.UNSCORED:
            continue
        if first.answer is Answer.UNSCORED:
            cells[cell] = file, record
        else:
            whose = tr("On {criterion}, {rater}'s mark", criterion=quoted(ref.key or ref.text, 30), rater=rater.name)
            ledger.conflict(whose, (file, record), record.answer.name.lower(), there, first.answer.name.lower())
    return unseen | seen, {cell: unseen[cell][1] for cell in seen if cell in unseen}
