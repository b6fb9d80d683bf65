"""The append-only log of marks, and the `current` table that follows from it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Entry, Mark, Quote, Stamp, standing
from onemb_desktop.domain.terms import Answer, BatchId, CriterionId, MarkKind, Provenance, RaterId, ResponseId
from onemb_desktop.store.file.database import LIVE, Database, now
from onemb_desktop.store.team import checksums

CELL = "rater_id, response_id, criterion_id, revision, kind, repeat"
AT_CELL = f"({CELL}) = (?, ?, ?, ?, ?, ?)"
_ENTRY = f"entry (id, writer, seq, batch_id, time, {CELL}, answer, blind, provenance, note, quote, meta)"
_VALUES = f"{'?, ' * 15}nullif(?, ''), nullif(?, '')"
"""Python binds None, bools and enums several times more slowly than plain text and numbers."""
_FROM_ONE_ENTRY = (
    f"INSERT OR REPLACE INTO current ({CELL}, entry_id, answer, provenance, blind_answer, blind_provenance, conflict)"
    f" SELECT {CELL}, id, answer, provenance, iif(blind, answer, {Answer.NONE:d}), blind * provenance, 0"
)
_CURRENT = (
    f"INSERT OR REPLACE INTO current ({CELL}, entry_id, answer, provenance, blind_answer, blind_provenance, conflict)"
    f" VALUES ({', '.join('?' * 12)})"
)


class MarkCell(NamedTuple):
    """The place of one standing mark."""

    rater: RaterId
    response: ResponseId
    criterion: CriterionId
    revision: int
    kind: int = MarkKind.MARK.value
    repeat: int = 1


class NewEntry(NamedTuple):
    cell: MarkCell
    answer: Answer
    blind: bool = True
    provenance: Provenance = Provenance.GENUINE
    note: str = ""
    quote: Quote | None = None
    meta: str | None = None


class Foreign(NamedTuple):
    """An entry that was logged in another file."""

    name: Stamp
    time: int
    replaces: Sequence[Stamp]
    entry: NewEntry


def _used(db: Database, entries: Iterable[NewEntry]) -> set[MarkCell]:
    return {
        cell
        for response in {entry[0][1] for entry in entries}
        for cell in db.run(f"SELECT {CELL} FROM entry WHERE response_id = ?", response)
    }


def _write(
    db: Database,
    stamps: Iterable[Sequence[int]],
    entries: Sequence[NewEntry],
    replacements: list[tuple[int, int]],
    crowded: Iterable[MarkCell],
) -> None:
    """Each entry has a writer, sequence, batch and time. Only the `crowded` cells have more than one."""
    first = db.next_id("entry")
    rows = [
        (id_, *stamp, *cell, +answer, +blind, +provenance, note, _passage(quote) if quote else "", meta or "")
        for id_, stamp, (cell, answer, blind, provenance, note, quote, meta) in zip(count(first), stamps, entries)
    ]
    db.insert_many(_ENTRY, _VALUES, rows)
    db.run(f"{_FROM_ONE_ENTRY} FROM entry WHERE id >= ?", first)
    db.run_many("INSERT OR IGNORE INTO replacement (entry_id, replaced_id) VALUES (?, ?)", replacements)
    checksums.add(db, "entry", first)
    _settle(db, crowded)


def _passage(quote: Quote) -> str:
    stored = {"text": quote.text, "before": quote.before, "after": quote.after, "file": quote.file}
    return json.dumps(stored, ensure_ascii=False)


def _quote(passage: str) -> Quote:
    stored = json.loads(passage)
    return Quote(stored["text"], stored.get("before", ""), stored.get("after", ""), stored.get("file", ""))


def returned_ids(db: Database, cell: MarkCell) -> set[int]:
    """Find a cell's entries that were merged from returns. A packet has none: all of its work is the expert's own."""
    sql = (
        f"SELECT id FROM entry WHERE {AT_CELL} AND batch_id IN (SELECT batch_id FROM receipt)"
        " AND (SELECT role FROM project) = 'project'"
    )
    return {id_ for (id_,) in db.run(sql, *cell)}


def append(db: Database, batch: BatchId, entries: list[NewEntry], *, beside_returns: bool = False) -> None:
    """Log entries, one per cell, each replacing all that stood in its cell; and bring `current` up to date.

    With `beside_returns`, what came in a return is not replaced, just as if it had been merged afterwards.
    """
    used = _used(db, entries)
    crowded = []
    replacements = []
    for id_, new in enumerate(entries if used else (), db.next_id("entry")):
        if new.cell in used:
            crowded.append(new.cell)
            spared = returned_ids(db, new.cell) if beside_returns else set()
            log = [entry for entry in cell_log(db, new.cell) if entry.id not in spared]
            replaced = {earlier for entry in log for earlier in entry.replaces}
            replacements += [(id_, entry.id) for entry in log if entry.id not in replaced]
    _write(db, db.stamps(batch, len(entries)), entries, replacements, crowded)


def ids_of(db: Database, writers: Iterable[int]) -> dict[Stamp, list[int]]:
    """Find these writers' entries by name. One that was merged again after a withdrawal has several ids."""
    found = defaultdict(list)
    for writer in writers:
        for seq, id_ in db.run("SELECT seq, id FROM entry WHERE writer = ?", writer):
            found[writer, seq].append(id_)
    return dict(found)


def adopt(db: Database, batch: BatchId, entries: Sequence[Foreign], known: Mapping[Stamp, Sequence[int]]) -> None:
    """Log entries from another file under their own names. `known` is what `ids_of` gives for their writers."""
    new_ids = {foreign.name: id_ for id_, foreign in enumerate(entries, db.next_id("entry"))}
    replacements = []
    for foreign in entries:
        for earlier in foreign.replaces:
            replacements += [(new_ids[foreign.name], id_) for id_ in known.get(earlier, ())]
            if earlier in new_ids:
                replacements.append((new_ids[foreign.name], new_ids[earlier]))
    # Whatever replaced an entry before it was withdrawn still replaces it when it comes back.
    comes_back_as = {old: id_ for name, id_ in new_ids.items() for old in known.get(name, ())}
    if comes_back_as:
        links = db.run("SELECT entry_id, replaced_id FROM replacement")
        replacements += [(later, comes_back_as[old]) for later, old in links if old in comes_back_as]
    cells = Counter(foreign.entry.cell for foreign in entries)
    used = _used(db, (foreign.entry for foreign in entries))
    _write(
        db,
        [(*foreign.name, batch, foreign.time) for foreign in entries],
        [foreign.entry for foreign in entries],
        replacements,
        [cell for cell, n in cells.items() if n > 1 or cell in used],
    )


def withdraw(db: Database, batch: BatchId, reason: str, *, handed_on: int = 0) -> None:
    """Ignore everything that a batch logged. `handed_on` of its entries have just passed to other batches."""
    marks = handed_on + db.value("SELECT count(*) FROM entry WHERE batch_id = ?", batch)
    sql = "INSERT OR IGNORE INTO withdrawal (batch_id, reason, time, marks) VALUES (?, ?, ?, ?)"
    db.run(sql, batch, reason, now(), marks)
    db.run(f"DELETE FROM current WHERE ({CELL}) IN (SELECT {CELL} FROM entry WHERE batch_id = ?)", batch)
    left = f"SELECT {CELL} FROM entry WHERE batch_id = ? INTERSECT SELECT {CELL} FROM entry WHERE {LIVE}"
    _settle(db, [MarkCell(*row) for row in db.run(left, batch)])


def rebuild_current(db: Database) -> None:
    db.run("DELETE FROM current")
    cells = f"FROM entry WHERE {LIVE} GROUP BY {CELL} HAVING count(*)"
    db.run(f"{_FROM_ONE_ENTRY} {cells} = 1")
    _settle(db, [MarkCell(*row) for row in db.run(f"SELECT {CELL} {cells} > 1")])


def cell_log(db: Database, cell: MarkCell) -> list[Entry]:
    rows = db.run(
        "SELECT id, answer, blind, provenance, (SELECT group_concat(replaced_id) FROM replacement WHERE entry_id = id),"
        f" {LIVE}, time, writer, seq FROM entry WHERE {AT_CELL}",
        *cell,
    )
    return [
        Entry(id_, Answer(answer), bool(blind), Provenance(provenance), _ids(replaces), not live, False, tuple(order))
        for id_, answer, blind, provenance, replaces, live, *order in rows
    ]


def _ids(listed: str | None) -> tuple[int, ...]:
    return tuple(map(int, listed.split(","))) if listed else ()


def _settle(db: Database, cells: Iterable[MarkCell]) -> None:
    for cell in cells:
        log = cell_log(db, cell)
        if (last := standing(log)) is None:
            db.run(f"DELETE FROM current WHERE {AT_CELL}", *cell)
            continue
        blind = standing(log, blind=True) or Entry(0, Answer.NONE)
        db.run(_CURRENT, *cell, last.id, last.answer, last.provenance, blind.answer, blind.provenance, last.conflict)


def as_mark(answer: int, note: str, quote: str | None) -> Mark:
    return Mark(Answer(answer), note, _quote(quote) if quote else None)


def is_blind(db: Database, rater: RaterId, response: ResponseId, kind: MarkKind = MarkKind.MARK) -> bool:
    """A mark is blind until its author has seen a verdict or a colleague's mark here; a ruling, until a verdict."""
    sql = "SELECT 1 FROM exposure WHERE rater_id = ? AND response_id = ? AND (verdict_time OR ?)"
    return db.value(sql, rater, response, kind is MarkKind.MARK) is None


def expose(db: Database, rater: RaterId, response: ResponseId, *, verdict: bool = True) -> None:
    """Note that an expert has seen a verdict here or, without `verdict`, only colleagues' marks."""
    if is_blind(db, rater, response, MarkKind.RULING if verdict else MarkKind.MARK):
        db.row("SELECT 1 FROM response WHERE id = ?", response)
        time = now()
        first = db.value("SELECT time FROM exposure WHERE rater_id = ? AND response_id = ?", rater, response)
        db.insert("exposure", rater_id=rater, response_id=response, time=first or time, verdict_time=time * verdict)
