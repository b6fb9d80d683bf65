"""Reading an expert's work out of their packet."""

import json
from collections import defaultdict
from dataclasses import replace

from onemb_desktop.domain.marking.marks import Flag, Stamp
from onemb_desktop.domain.team.packets import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark
from onemb_desktop.domain.terms import Provenance
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import checksums
from onemb_desktop.store.team.packets import Packet
from onemb_desktop.store.value import estimates

_LOGS = ("entry", "estimate", "flag")


def _unsound_entries(db: Database) -> set[int]:
    """Find the damaged entries, and those that they replace, which would otherwise pass for the expert's last word."""
    rows = db.run(
        "WITH RECURSIVE unsound(id) AS (SELECT value FROM json_each(?)"
        " UNION SELECT replaced_id FROM replacement JOIN unsound ON id = entry_id) SELECT id FROM unsound",
        json.dumps(sorted(checksums.damaged(db, "entry"))),
    )
    return {id_ for (id_,) in rows}


def read(db: Database, packet: Packet) -> Return:
    """Read the expert's work, without any that is damaged."""
    me, replaced = packet.rater, defaultdict(list)
    for entry, *name in db.run("SELECT entry_id, writer, seq FROM replacement JOIN entry ON id = replaced_id"):
        replaced[entry].append(tuple(name))
    marks = tuple(
        ReturnedMark(
            (writer, seq),
            time,
            tuple(replaced[id_]),
            alias,
            key,
            revision,
            mark_log.as_mark(*said),
            bool(blind),
            Provenance(made),
        )
        for id_, writer, seq, time, alias, key, revision, blind, made, *said in db.run(
            "SELECT entry.id, writer, seq, time, alias, key, entry.revision, blind, provenance, answer, note, quote"
            " FROM entry JOIN response ON response.id = entry.response_id JOIN alias ON alias = model"
            " JOIN criterion ON criterion.id = criterion_id"
            f" WHERE (rater_id, kind, repeat) = (?, 0, 1) AND {LIVE}"
            " AND entry.id NOT IN (SELECT value FROM json_each(?)) ORDER BY entry.id",
            me,
            json.dumps(sorted(_unsound_entries(db))),
        )
    )
    own = estimates.own(db, me)
    damaged_estimates = checksums.damaged(db, "estimate")
    damaged_flags = checksums.damaged(db, "flag")
    hours = tuple(
        ReturnedEstimate((writer, seq), edits, key, replace(own[task][0], rater=None) if task in own else None)
        for id_, writer, seq, edits, task, key in db.run(
            "SELECT max(estimate.id), writer, seq, count(*), task_id, key FROM estimate JOIN task ON task.id = task_id"
            f" WHERE (rater_id, occurrence) = (?, 1) AND {LIVE} GROUP BY task_id",
            me,
        )
        if id_ not in damaged_estimates
    )
    flags = tuple(
        ReturnedFlag((writer, seq), edits, task, key, revision, Flag(reason, note) if reason else None)
        for id_, writer, seq, edits, task, key, revision, reason, note in db.run(
            "SELECT max(flag.id), writer, seq, count(*), task.key, criterion.key, flag.revision, reason, note FROM flag"
            " JOIN criterion ON criterion.id = criterion_id JOIN task ON task.id = task_id"
            f" WHERE rater_id = ? AND {LIVE} GROUP BY criterion_id",
            me,
        )
        if id_ not in damaged_flags
    )
    seconds = db.run(
        "SELECT alias, round(seconds, 1) FROM active_time JOIN alias USING (response_id) WHERE rater_id = ?", me
    )
    left_out = db.value(
        f"SELECT count(*) FROM current WHERE answer IN {ANSWERED} AND"
        " ((rater_id, kind, repeat) != (?, 0, 1) OR response_id NOT IN (SELECT response_id FROM alias))",
        me,
    ) + (sum(map(len, estimates.standing(db).values())) - len(own))
    brief = packet.brief
    return Return(brief.project_uid, brief.uid, brief.expert, marks, hours, flags, dict(seconds.fetchall()), left_out)


def stamps(db: Database) -> set[Stamp]:
    """Every row that has been logged in this copy of the packet."""
    return {name for table in _LOGS for name in db.run(f"SELECT writer, seq FROM {table}")}


def sound_stamps(db: Database) -> set[Stamp]:
    """Name every logged row that matches its checksum."""
    found = set()
    for table in _LOGS:
        damaged = checksums.damaged(db, table)
        found |= {
            (writer, seq) for id_, writer, seq in db.run(f"SELECT id, writer, seq FROM {table}") if id_ not in damaged
        }
    return found


def logged(db: Database) -> int:
    return sum(db.value(f"SELECT count(*) FROM {table}") for table in _LOGS)


def returned(db: Database) -> int:
    """How much had been logged when a return was last saved."""
    return int(db.value("SELECT value FROM setting WHERE name = 'returned'") or 0)


def note_returned(db: Database, rows: int) -> None:
    db.run("INSERT OR REPLACE INTO setting (name, value) VALUES ('returned', ?)", str(rows))


def tasks_for_hours(db: Database) -> set[int]:
    return {task for (task,) in db.run("SELECT task_id FROM packet_task")}
