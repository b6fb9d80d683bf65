"""The append-only log of marks, and the `current` table that follows from it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Entry, Mark, Quote, Stamp, standing
from onemb_desktop.domain.terms import Answer, BatchId, CriterionId, MarkKind, Provenance, RaterId, ResponseId
from onemb_desktop.store.file.database import LIVE, Database, LogStamp, now
from onemb_desktop.store.team import checksums

CELL = "rater_id, response_id, criterion_id, revision, kind, repeat"
"""The columns of a MarkCell."""
AT_CELL = f"({CELL}) = (?, ?, ?, ?, ?, ?)"
"""The condition that a row is in the MarkCell that is bound to it."""
_INTO_CURRENT = (
    f"INSERT OR REPLACE INTO current ({CELL}, entry_id, answer, provenance, blind_answer, blind_provenance, conflict)"
)
_COPY_ENTRIES_TO_CURRENT = (
    f"{_INTO_CURRENT} SELECT {CELL}, id, answer, provenance,"
    f" iif(blind, answer, {Answer.NONE}), iif(blind, provenance, {Provenance.GENUINE}), FALSE FROM entry"
)
"""Makes each chosen entry its cell's standing one. That is right only where the cell has no other."""


class MarkCell(NamedTuple):
    """The place of one standing mark."""

    rater: RaterId
    response: ResponseId
    criterion: CriterionId
    revision: int
    kind: int = MarkKind.MARK.value
    repeat: int = 1


class NewEntry(NamedTuple):
    """An entry that is yet to be logged."""

    cell: MarkCell
    answer: Answer
    blind: bool = True
    provenance: Provenance = Provenance.GENUINE
    note: str = ""
    quote: Quote | None = None
    meta: str | None = None
    side_by_side: bool = False


class ForeignEntry(NamedTuple):
    """An entry that was logged in another file."""

    name: Stamp
    time: int
    replaces: Sequence[Stamp]
    entry: NewEntry


class _Replacement(NamedTuple):
    entry_id: int
    replaced_id: int


class _EntryRow(NamedTuple):
    id: int
    answer: int
    blind: int
    provenance: int
    replaced_ids: str | None
    """Separated by commas."""
    live: int
    time: int
    writer: int
    seq: int


# Writing the log


def append(db: Database, batch: BatchId, entries: list[NewEntry], *, beside_returns: bool = False) -> None:
    """Log entries, one per cell, each replacing all that stood in its cell; and bring `current` up to date.

    With `beside_returns`, what came in a return is not replaced, just as if it had been merged afterwards.
    """
    used_cells = _used_cells(db, entries)
    crowded_cells = []
    replacements = []
    if used_cells:
        for new_id, entry in enumerate(entries, db.next_id("entry")):
            if entry.cell in used_cells:
                crowded_cells.append(entry.cell)
                for old_id in _ids_to_replace(db, entry.cell, beside_returns=beside_returns):
                    replacements.append(_Replacement(new_id, old_id))
    _write(db, db.stamps(batch, len(entries)), entries, replacements, crowded_cells)


def _used_cells(db: Database, entries: Iterable[NewEntry]) -> set[MarkCell]:
    """Return the cells that already have an entry, on the responses that these entries are for."""
    cells: set[MarkCell] = set()
    for response in {entry.cell.response for entry in entries}:
        cells.update(map(MarkCell._make, db.run(f"SELECT {CELL} FROM entry WHERE response_id = ?", response)))
    return cells


def _ids_to_replace(db: Database, cell: MarkCell, *, beside_returns: bool) -> list[int]:
    """Return the ids of a cell's entries that nothing replaces yet."""
    spared = _ids_from_returns(db, cell) if beside_returns else set()
    log = [entry for entry in cell_log(db, cell) if entry.id not in spared]
    replaced = {earlier for entry in log for earlier in entry.replaces}
    return [entry.id for entry in log if entry.id not in replaced]


def _ids_from_returns(db: Database, cell: MarkCell) -> set[int]:
    """Find a cell's entries that were merged from returns. A packet has none: all of its work is the expert's own."""
    sql = (
        f"SELECT id FROM entry WHERE {AT_CELL} AND batch_id IN (SELECT batch_id FROM receipt)"
        " AND (SELECT role FROM project) = 'project'"
    )
    return {entry_id for (entry_id,) in db.run(sql, *cell)}


def adopt(db: Database, batch: BatchId, entries: Sequence[ForeignEntry], known: Mapping[Stamp, Sequence[int]]) -> None:
    """Log entries from another file under their own stamps. `known` has the ids of their writers' entries here."""
    replacements = _foreign_replacements(db, entries, known)
    new_entries = [foreign.entry for foreign in entries]
    used_cells = _used_cells(db, new_entries)
    new_per_cell = Counter(entry.cell for entry in new_entries)
    crowded_cells = [cell for cell, new_count in new_per_cell.items() if new_count > 1 or cell in used_cells]
    stamps = [LogStamp(*foreign.name, batch, foreign.time) for foreign in entries]
    _write(db, stamps, new_entries, replacements, crowded_cells)


def _foreign_replacements(
    db: Database, entries: Sequence[ForeignEntry], known: Mapping[Stamp, Sequence[int]]
) -> list[_Replacement]:
    """Work out what replaces what, by this file's ids, once these entries are the next to be logged."""
    new_ids = {foreign.name: new_id for new_id, foreign in enumerate(entries, db.next_id("entry"))}
    replacements = []
    for foreign in entries:
        new_id = new_ids[foreign.name]
        for earlier in foreign.replaces:
            replacements += [_Replacement(new_id, old_id) for old_id in known.get(earlier, ())]
            if earlier in new_ids:
                replacements.append(_Replacement(new_id, new_ids[earlier]))

    # Whatever replaced an entry before it was withdrawn still replaces it when it comes back.
    comes_back_as = {old_id: new_id for stamp, new_id in new_ids.items() for old_id in known.get(stamp, ())}
    if comes_back_as:
        for later_id, old_id in db.run("SELECT entry_id, replaced_id FROM replacement"):
            if old_id in comes_back_as:
                replacements.append(_Replacement(later_id, comes_back_as[old_id]))
    return replacements


def _write(
    db: Database,
    stamps: Iterable[LogStamp],
    entries: Sequence[NewEntry],
    replacements: list[_Replacement],
    crowded_cells: Iterable[MarkCell],
) -> None:
    """Insert entries and update `current`. `crowded_cells` are the cells that now have more than one entry."""
    first_id = db.next_id("entry")
    rows = [
        (
            entry_id,
            *stamp,
            *entry.cell,
            entry.answer,
            entry.blind,
            entry.provenance,
            entry.note,
            _quote_to_json(entry.quote) if entry.quote else None,
            entry.meta or None,
            entry.side_by_side,
        )
        for entry_id, stamp, entry in zip(count(first_id), stamps, entries)
    ]
    db.run_many(
        f"INSERT INTO entry (id, writer, seq, batch_id, time, {CELL}, answer, blind, provenance, note, quote, meta,"
        " side_by_side) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        rows,
    )
    db.run(f"{_COPY_ENTRIES_TO_CURRENT} WHERE id >= ?", first_id)
    db.run_many("INSERT OR IGNORE INTO replacement (entry_id, replaced_id) VALUES (?, ?)", replacements)
    checksums.add(db, "entry", first_id)
    _update_current(db, crowded_cells)


def withdraw(db: Database, batch: BatchId, reason: str, *, handed_on: int = 0) -> None:
    """Ignore everything that a batch logged. `handed_on` of its entries have just passed to other batches."""
    mark_count = handed_on + db.value("SELECT count(*) FROM entry WHERE batch_id = ?", batch)
    sql = "INSERT OR IGNORE INTO withdrawal (batch_id, reason, time, marks) VALUES (?, ?, ?, ?)"
    db.run(sql, batch, reason, now(), mark_count)
    batch_cells = f"SELECT {CELL} FROM entry WHERE batch_id = ?"
    db.run(f"DELETE FROM current WHERE ({CELL}) IN ({batch_cells})", batch)
    still_marked = db.run(f"{batch_cells} INTERSECT SELECT {CELL} FROM entry WHERE {LIVE}", batch)
    _update_current(db, [MarkCell(*row) for row in still_marked])


# The `current` table


def rebuild_current(db: Database) -> None:
    """Fill `current` anew from the log."""
    db.run("DELETE FROM current")
    db.run(f"{_COPY_ENTRIES_TO_CURRENT} WHERE {LIVE} GROUP BY {CELL} HAVING count(*) = 1")
    crowded = db.run(f"SELECT {CELL} FROM entry WHERE {LIVE} GROUP BY {CELL} HAVING count(*) > 1")
    _update_current(db, [MarkCell(*row) for row in crowded])


def _update_current(db: Database, cells: Iterable[MarkCell]) -> None:
    """Store the entry that stands in each cell's log, with the last answer that was given blind."""
    for cell in cells:
        log = cell_log(db, cell)
        entry = standing(log)
        if entry is None:
            db.run(f"DELETE FROM current WHERE {AT_CELL}", *cell)
            continue
        blind_entry = standing(log, blind=True) or Entry(id=0, answer=Answer.NONE)
        db.run(
            f"{_INTO_CURRENT} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *cell,
            entry.id,
            entry.answer,
            entry.provenance,
            blind_entry.answer,
            blind_entry.provenance,
            entry.conflict,
        )


# Reading the log


def cell_log(db: Database, cell: MarkCell) -> list[Entry]:
    """Return all of a cell's entries, withdrawn ones too."""
    rows = db.run(
        "SELECT id, answer, blind, provenance, (SELECT group_concat(replaced_id) FROM replacement WHERE entry_id = id),"
        f" {LIVE}, time, writer, seq FROM entry WHERE {AT_CELL}",
        *cell,
    )
    return [
        Entry(
            id=row.id,
            answer=Answer(row.answer),
            blind=bool(row.blind),
            provenance=Provenance(row.provenance),
            replaces=tuple(map(int, row.replaced_ids.split(","))) if row.replaced_ids else (),
            withdrawn=not row.live,
            order=(row.time, row.writer, row.seq),
        )
        for row in map(_EntryRow._make, rows)
    ]


def ids_of(db: Database, writers: Iterable[int]) -> dict[Stamp, list[int]]:
    """Return the ids of these writers' entries by stamp. One that was merged again after a withdrawal has several."""
    ids_by_stamp = defaultdict(list)
    for writer in writers:
        for seq, entry_id in db.run("SELECT seq, id FROM entry WHERE writer = ?", writer):
            ids_by_stamp[writer, seq].append(entry_id)
    return dict(ids_by_stamp)


def as_mark(answer: int, note: str, quote: str | None, side_by_side: int = 0) -> Mark:
    """Make a mark from an entry's stored columns."""
    return Mark(Answer(answer), note, _quote_from_json(quote) if quote else None, bool(side_by_side))


def _quote_to_json(quote: Quote) -> str:
    stored = {"text": quote.text, "before": quote.before, "after": quote.after, "file": quote.file}
    if quote.place:
        stored["place"] = quote.place
    return json.dumps(stored, ensure_ascii=False)


def _quote_from_json(text: str) -> Quote:
    stored = json.loads(text)
    return Quote(
        text=stored["text"],
        before=stored.get("before", ""),
        after=stored.get("after", ""),
        file=stored.get("file", ""),
        place=stored.get("place", ""),
    )
