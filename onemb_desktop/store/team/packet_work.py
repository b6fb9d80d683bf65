"""Reading an expert's work out of their packet."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.returns import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark, ReturnedRemark
from onemb_desktop.domain.terms import MarkKind, Provenance, RaterId, TaskId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.file.work_logs import work_logs
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import checksums
from onemb_desktop.store.team.packets import Packet
from onemb_desktop.store.value import estimates


class _EntryRow(NamedTuple):
    id: int
    writer: int
    seq: int
    time: int
    alias: str
    criterion_key: str
    revision: int
    blind: int
    provenance: int
    answer: int
    note: str
    quote: str | None
    side_by_side: int


class _LastEstimateRow(NamedTuple):
    id: int
    writer: int
    seq: int
    edits: int
    task: TaskId
    task_key: str


class _LastFlagRow(NamedTuple):
    id: int
    writer: int
    seq: int
    edits: int
    task_key: str
    criterion_key: str
    revision: int
    reason: str | None
    note: str
    wording: str


class _LastRemarkRow(NamedTuple):
    id: int
    writer: int
    seq: int
    edits: int
    kind: str
    about: str
    text: str


def _unsound_entries(db: Database) -> set[int]:
    """Find the damaged entries, and those that they replace, which would otherwise pass for the expert's last word."""
    rows = db.run(
        "WITH RECURSIVE unsound(id) AS (SELECT value FROM json_each(?)"
        " UNION SELECT replaced_id FROM replacement JOIN unsound ON id = entry_id) SELECT id FROM unsound",
        json.dumps(sorted(checksums.damaged_ids(db, "entry"))),
    )
    return {id_ for (id_,) in rows}


def _read_marks(db: Database, rater: RaterId) -> tuple[ReturnedMark, ...]:
    """Read the expert's whole log of marks on the assigned responses, oldest first."""
    replaced_by_entry = defaultdict(list)
    for entry, writer, seq in db.run("SELECT entry_id, writer, seq FROM replacement JOIN entry ON id = replaced_id"):
        replaced_by_entry[entry].append((writer, seq))
    rows = db.run(
        "SELECT entry.id, writer, seq, time, alias, key, entry.revision, blind, provenance, answer, note, quote,"
        " side_by_side FROM entry JOIN response ON response.id = entry.response_id JOIN alias ON alias = model"
        " JOIN criterion ON criterion.id = criterion_id"
        f" WHERE (rater_id, kind, repeat) = (?, {MarkKind.MARK}, 1) AND {LIVE}"
        " AND entry.id NOT IN (SELECT value FROM json_each(?)) ORDER BY entry.id",
        rater,
        json.dumps(sorted(_unsound_entries(db))),
    )
    return tuple(
        ReturnedMark(
            name=(row.writer, row.seq),
            time=row.time,
            replaces=tuple(replaced_by_entry[row.id]),
            alias=row.alias,
            criterion=row.criterion_key,
            revision=row.revision,
            mark=mark_log.as_mark(row.answer, row.note, row.quote, row.side_by_side),
            blind=bool(row.blind),
            provenance=Provenance(row.provenance),
        )
        for row in map(_EntryRow._make, rows)
    )


def _read_estimates(db: Database, rater: RaterId) -> tuple[ReturnedEstimate, ...]:
    """Read the expert's last estimate of each task."""
    standing = {task: replace(estimate, rater=None) for task, (estimate,) in estimates.own_estimates(db, rater).items()}
    damaged = checksums.damaged_ids(db, "estimate")
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    rows = db.run(
        "SELECT max(estimate.id), writer, seq, count(*), task_id, key FROM estimate JOIN task ON task.id = task_id"
        f" WHERE (rater_id, occurrence) = (?, 1) AND {LIVE} GROUP BY task_id",
        rater,
    )
    return tuple(
        ReturnedEstimate(
            name=(row.writer, row.seq), edits=row.edits, task=row.task_key, estimate=standing.get(row.task)
        )
        for row in map(_LastEstimateRow._make, rows)
        if row.id not in damaged
    )


def _read_flags(db: Database, rater: RaterId) -> tuple[ReturnedFlag, ...]:
    """Read the expert's last flag on each criterion."""
    damaged = checksums.damaged_ids(db, "flag")
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    rows = db.run(
        "SELECT max(flag.id), writer, seq, count(*), task.key, criterion.key, flag.revision, reason, note, wording"
        " FROM flag JOIN criterion ON criterion.id = criterion_id JOIN task ON task.id = task_id"
        f" WHERE rater_id = ? AND {LIVE} GROUP BY criterion_id",
        rater,
    )
    return tuple(
        ReturnedFlag(
            name=(row.writer, row.seq),
            edits=row.edits,
            task=row.task_key,
            criterion=row.criterion_key,
            revision=row.revision,
            flag=Flag(row.reason, row.note, row.wording) if row.reason else None,
        )
        for row in map(_LastFlagRow._make, rows)
        if row.id not in damaged
    )


def _read_remarks(db: Database, rater: RaterId) -> tuple[ReturnedRemark, ...]:
    """Read the expert's last remark on each subject."""
    damaged = checksums.damaged_ids(db, "remark")
    about = (
        f"CASE kind WHEN '{RemarkKind.COMMENT}' THEN (SELECT alias FROM alias WHERE response_id = subject_id)"
        f" WHEN '{RemarkKind.DECLINE}' THEN (SELECT key FROM task WHERE task.id = subject_id) END"
    )
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    rows = db.run(
        f"SELECT max(id), writer, seq, count(*), kind, coalesce({about}, ''), note FROM remark"
        f" WHERE rater_id = ? AND {LIVE} GROUP BY kind, subject_id",
        rater,
    )
    return tuple(
        ReturnedRemark((row.writer, row.seq), row.edits, RemarkKind(row.kind), row.about, row.text)
        for row in map(_LastRemarkRow._make, rows)
        if row.id not in damaged
    )


def _read_seconds_by_alias(db: Database, rater: RaterId) -> dict[str, float]:
    sql = "SELECT alias, round(seconds, 1) FROM active_time JOIN alias USING (response_id) WHERE rater_id = ?"
    return dict(db.run(sql, rater))


def _count_left_out(db: Database, rater: RaterId) -> int:
    """Count the marks and estimates in the packet that are not the expert's own work on what was assigned."""
    other_marks = db.value(
        f"SELECT count(*) FROM current WHERE answer IN {ANSWERED} AND"
        f" ((rater_id, kind, repeat) != (?, {MarkKind.MARK}, 1) OR response_id NOT IN (SELECT response_id FROM alias))",
        rater,
    )
    all_estimates = sum(len(of_task) for of_task in estimates.standing(db).values())
    other_estimates = all_estimates - len(estimates.own_estimates(db, rater))
    return int(other_marks) + other_estimates


def read(db: Database, packet: Packet) -> Return:
    """Read the expert's work, without any that is damaged."""
    return Return(
        project=packet.brief.project_uid,
        packet=packet.brief.uid,
        expert=packet.brief.expert,
        marks=_read_marks(db, packet.rater),
        estimates=_read_estimates(db, packet.rater),
        flags=_read_flags(db, packet.rater),
        remarks=_read_remarks(db, packet.rater),
        seconds=_read_seconds_by_alias(db, packet.rater),
        left_out=_count_left_out(db, packet.rater),
    )


def stamps(db: Database) -> set[Stamp]:
    """Collect the stamp of every row that has been logged in this copy of the packet."""
    return {stamp for log in work_logs(db) for stamp in db.run(f"SELECT writer, seq FROM {log}")}


def sound_stamps(db: Database) -> set[Stamp]:
    """Collect the stamp of every logged row that matches its checksum."""
    sound = set()
    for log in work_logs(db):
        damaged = checksums.damaged_ids(db, log)
        rows = db.run(f"SELECT id, writer, seq FROM {log}")
        sound |= {(writer, seq) for id_, writer, seq in rows if id_ not in damaged}
    return sound


def rows_logged(db: Database) -> int:
    return sum(db.value(f"SELECT count(*) FROM {log}") for log in work_logs(db))


def rows_returned(db: Database) -> int:
    """Return how many rows had been logged when a return was last saved."""
    return int(db.value("SELECT value FROM setting WHERE name = 'returned'") or 0)


def set_rows_returned(db: Database, rows: int) -> None:
    db.run("INSERT OR REPLACE INTO setting (name, value) VALUES ('returned', ?)", str(rows))


def tasks_for_hours(db: Database) -> set[int]:
    """Find the tasks whose hours the packet asks for."""
    return {task for (task,) in db.run("SELECT task_id FROM packet_task")}
