"""The append-only log of marks, and the `current` table that follows from it."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import count
from typing import NamedTuple

from onemb_desktop.domain.marks import Entry, Mark, Quote, Stamp, standing
from onemb_desktop.domain.terms import Answer, BatchId, CriterionId, MarkKind, Provenance, RaterId, ResponseId
from onemb_desktop.store.database import LIVE, Database, now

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


class Cell(NamedTuple):
    """The place of one standing mark."""

    rater: RaterId
    response: ResponseId
    criterion: CriterionId
    revision: int
    kind: int = MarkKind.MARK.value
    repeat: int = 1


class NewEntry(NamedTuple):
    cell: Cell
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


def _used(db: Database, entries: Iterable[NewEntry]) -> set[Cell]:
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
    crowded: Iterable[Cell],
) -> None:
    """Each entry has a writer, sequence, batch and time. Only the `crowded` cells have more than one."""
    first = _next_id(db)
    rows = [
        (id_, *stamp, *cell, +answer, +blind, +provenance, note, _passage(quote) if quote else "", meta or "")
        for id_, stamp, (cell, answer, blind, provenance, note, quote, meta) in zip(count(first), stamps, entries)
    ]
    db.insert_many(_ENTRY, _VALUES, rows)
    db.run(f"{_FROM_ONE_ENTRY} FROM entry WHERE id >= ?", first)
    db.run_many("INSERT OR IGNORE INTO replacement (entry_id, replaced_id) VALUES (?, ?)", replacements)
    _settle(db, crowded)


def _passage(quote: Quote) -> str:
    return json.dumps(asdict(quote), ensure_ascii=False)


def _next_id(db: Database) -> int:
    return int(db.value("SELECT max(id) FROM entry") or 0) + 1


def append(db: Database, batch: BatchId, entries: list[NewEntry]) -> None:
    """Log entries, one per cell, each replacing all that stood in its cell; and bring `current` up to date."""
    used, crowded, replacements = _used(db, entries), [], []
    for id_, new in enumerate(entries if used else (), _next_id(db)):
        if new.cell in used:
            crowded.append(new.cell)
            log = _log(db, new.cell)
            replaced = {earlier for entry in log for earlier in entry.replaces}
            replacements += [(id_, entry.id) for entry in log if entry.id not in replaced]
    _write(db, db.stamps(batch, len(entries)), entries, replacements, crowded)


def ids_of(db: Database, writers: Iterable[int]) -> dict[Stamp, int]:
    """The entries of these writers that are not withdrawn."""
    sql = f"SELECT seq, id FROM entry WHERE writer = ? AND {LIVE}"
    return {(writer, seq): id_ for writer in writers for seq, id_ in db.run(sql, writer)}


def adopt(db: Database, batch: BatchId, entries: Sequence[Foreign], known: Mapping[Stamp, int]) -> None:
    """Log entries that the project lacks, under their own names. `known` has those that they may replace."""
    ids = {**known, **{one.name: id_ for id_, one in enumerate(entries, _next_id(db))}}
    cells = Counter(one.entry.cell for one in entries)
    used = _used(db, (one.entry for one in entries))
    _write(
        db,
        [(*one.name, batch, one.time) for one in entries],
        [one.entry for one in entries],
        [(ids[one.name], ids[earlier]) for one in entries for earlier in one.replaces if earlier in ids],
        [cell for cell, n in cells.items() if n > 1 or cell in used],
    )


def withdraw(db: Database, batch: BatchId, reason: str) -> None:
    """Ignore everything that a batch logged."""
    db.run(
        "INSERT OR IGNORE INTO withdrawal (batch_id, reason, time, marks) SELECT ?1, ?2, ?3, count(*) FROM entry"
        " WHERE batch_id = ?1",
        batch, reason, now(),
    )  # fmt: skip
    db.run(f"DELETE FROM current WHERE ({CELL}) IN (SELECT {CELL} FROM entry WHERE batch_id = ?)", batch)
    left = f"SELECT {CELL} FROM entry WHERE batch_id = ? INTERSECT SELECT {CELL} FROM entry WHERE {LIVE}"
    _settle(db, [Cell(*row) for row in db.run(left, batch)])


def rebuild_current(db: Database) -> None:
    db.run("DELETE FROM current")
    cells = f"FROM entry WHERE {LIVE} GROUP BY {CELL} HAVING count(*)"
    db.run(f"{_FROM_ONE_ENTRY} {cells} = 1")
    _settle(db, [Cell(*row) for row in db.run(f"SELECT {CELL} {cells} > 1")])


def _log(db: Database, cell: Cell) -> list[Entry]:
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


def _settle(db: Database, cells: Iterable[Cell]) -> None:
    for cell in cells:
        log = _log(db, cell)
        if (last := standing(log)) is None:
            db.run(f"DELETE FROM current WHERE {AT_CELL}", *cell)
            continue
        blind = standing(log, blind=True) or Entry(0, Answer.NONE)
        db.run(_CURRENT, *cell, last.id, last.answer, last.provenance, blind.answer, blind.provenance, last.conflict)


def as_mark(answer: int, note: str, quote: str | None) -> Mark:
    return Mark(Answer(answer), note, Quote(**json.loads(quote)) if quote else None)


def is_blind(db: Database, rater: RaterId, response: ResponseId, kind: MarkKind = MarkKind.MARK) -> bool:
    """A mark is blind until its author has seen a verdict or a colleague's mark here; a ruling, until a verdict."""
    sql = "SELECT 1 FROM exposure WHERE rater_id = ? AND response_id = ? AND (verdict_time OR ?)"
    return db.value(sql, rater, response, kind is MarkKind.MARK) is None


def expose(db: Database, rater: RaterId, response: ResponseId, *, verdict: bool = True) -> None:
    """Note that an expert has seen a verdict here or, without `verdict`, only colleagues' marks."""
    if is_blind(db, rater, response, MarkKind.RULING if verdict else MarkKind.MARK):
        time = now()
        first = db.value("SELECT time FROM exposure WHERE rater_id = ? AND response_id = ?", rater, response)
        db.insert("exposure", rater_id=rater, response_id=response, time=first or time, verdict_time=time * verdict)
