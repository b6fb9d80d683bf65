"""Bringing into one copy of a packet the work that was done in another."""

from collections.abc import Callable, Container, Hashable
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any

from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.merges import MergedFile
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.team import checksums, merge_return, packet_work, packets

_LoggedRow = dict[str, Any]


def _rows_by_stamp(db: Database, log: str, rater: RaterId) -> dict[Stamp, _LoggedRow]:
    """Read an expert's rows in a log, oldest first."""
    rows = db.rows_by_name(f"SELECT * FROM {log} WHERE rater_id = ? AND {LIVE} ORDER BY id", rater)
    return {(row["writer"], row["seq"]): row for row in rows}


def _ids_in_both(db: Database, other: Database, table: str) -> set[int]:
    """Find the ids that stand for the same task, or the same criterion, in both copies."""
    sql = f"SELECT id, key FROM {table}"
    return {id_ for id_, _key in set(db.run(sql)) & set(other.run(sql))}


def _append(db: Database, log: str, row: _LoggedRow, replacing: _LoggedRow | None) -> _LoggedRow:
    """Log a row with the stamp and time that it has, and return it as stored."""
    new_row = row | {"id": None, "batch_id": db.sitting(), "replaces_id": replacing["id"] if replacing else None}
    return new_row | {"id": db.insert(log, **new_row)}


def _with_new_stamp(db: Database, row: _LoggedRow) -> _LoggedRow:
    stamp = db.stamp(db.sitting())
    return row | {"writer": stamp.writer, "seq": stamp.seq}


def _copy_log(
    db: Database,
    other: Database,
    rater: RaterId,
    *,
    log: str,
    subject_of: Callable[[_LoggedRow], Hashable],
    shared_subjects: Container[Hashable],
) -> None:
    """Copy the estimates, flags or remarks that only the other copy has, where their subject is in both.

    Rows keep their stamps. The last row on a subject stands, so where both copies changed one and the change here was
    made later, it is logged once more.
    """
    ours = _rows_by_stamp(db, log, rater)
    theirs = _rows_by_stamp(other, log, rater)
    damaged = checksums.damaged_ids(other, log)
    first_new_id = db.value(f"SELECT coalesce(max(id), 0) + 1 FROM {log}")

    standing_before = {subject_of(row): row for row in ours.values()}
    standing = dict(standing_before)
    for stamp, row in theirs.items():
        subject_id = subject_of(row)
        if stamp not in ours and subject_id in shared_subjects and row["id"] not in damaged:
            standing[subject_id] = _append(db, log, row, replacing=standing.get(subject_id))

    for subject_id, row in standing_before.items():
        made_only_here = (row["writer"], row["seq"]) not in theirs
        if made_only_here and row["time"] > standing[subject_id]["time"]:
            _append(db, log, _with_new_stamp(db, row), replacing=standing[subject_id])
    checksums.add(db, log, first_new_id)


def _carry_on_from(db: Database, other: Database, rater: RaterId) -> None:
    """Take over the other copy's place in the marking, and its note of what has been returned."""
    packet_work.set_rows_returned(db, packet_work.rows_returned(other))
    bookmark = own_work.bookmark(other, rater)
    if bookmark is not None and bookmark in {item.response for item in own_work.readable(db)}:
        own_work.set_bookmark(db, rater, bookmark)


def gather(db: Database, other: Database) -> None:
    """Add the work of another copy of the same packet. A criterion that the two answer differently reads unsure."""
    packet = packets.own(db)
    assert packet
    had_nothing_of_its_own = packet_work.stamps(db) <= packet_work.stamps(other)
    their_marks = replace(packet_work.read(other, packet), estimates=(), flags=(), remarks=())
    merge_return.merge(db, packet, their_marks, MergedFile(other.path.name))
    tasks = _ids_in_both(db, other, "task")
    criteria = _ids_in_both(db, other, "criterion")
    remarked = {(RemarkKind.MESSAGE, packet.id)}
    remarked |= {(RemarkKind.DECLINE, task) for task in tasks}
    remarked |= {(RemarkKind.COMMENT, response) for (response,) in db.run("SELECT response_id FROM alias")}
    copy_log = partial(_copy_log, db, other, packet.rater)
    copy_log(log="estimate", subject_of=itemgetter("task_id"), shared_subjects=tasks)
    copy_log(log="flag", subject_of=itemgetter("criterion_id"), shared_subjects=criteria)
    copy_log(log="remark", subject_of=itemgetter("kind", "subject_id"), shared_subjects=remarked)
    if had_nothing_of_its_own and packet_work.stamps(db) == packet_work.stamps(other):
        _carry_on_from(db, other, packet.rater)
