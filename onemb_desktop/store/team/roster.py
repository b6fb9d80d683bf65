"""Who has what, and what has come back."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from onemb_desktop.domain.team.assignments import Expert, Language
from onemb_desktop.domain.team.packets import Merge, PacketState
from onemb_desktop.domain.terms import CriterionId, RaterId, ResponseId, TaskId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import rubrics, tasks
from onemb_desktop.store.team import packets as team_packets
from onemb_desktop.store.team import qualifications
from onemb_desktop.store.value import estimates

Done = set[tuple[RaterId, int]]


class Held(NamedTuple):
    """A response or a task that a packet was given."""

    packet: int
    rater: RaterId
    id: int
    released: bool


def _time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def experts(db: Database) -> list[Expert]:
    rows = db.run("SELECT name, domains, languages FROM rater WHERE kind = 'expert' AND NOT withdrawn ORDER BY id")
    return [
        Expert(name, rubrics.listed(domains), tuple(map(Language, rubrics.listed(spoken))))
        for name, domains, spoken in rows
    ]


def describe(db: Database, rater: RaterId, expert: Expert) -> None:
    db.update("rater", rater, {"domains": json.dumps(expert.domains), "languages": json.dumps(expert.languages)})


def held_responses(db: Database) -> list[Held]:
    sql = "SELECT id, rater_id, response_id, released FROM alias JOIN packet ON id = packet_id WHERE pass_share IS NULL"
    return list(map(Held._make, db.run(sql)))


def held_tasks(db: Database) -> list[Held]:
    return list(
        map(Held._make, db.run("SELECT id, rater_id, task_id, released FROM packet_task JOIN packet ON id = packet_id"))
    )


def finished(db: Database) -> Done:
    return {(rater, response) for rater, response, _, _, whole in tasks.progress(db) if whole}


def answered(db: Database) -> dict[tuple[RaterId, ResponseId], int]:
    return {(rater, response): n for rater, response, _, n, _ in tasks.progress(db)}


def estimated(db: Database) -> Done:
    ids = dict(db.run("SELECT name, id FROM rater"))
    return {
        (ids[one.rater], task)
        for task, each in estimates.standing(db).items()
        for one in each
        if one.rater and not one.suggested
    }


def record(
    db: Database,
    packet: int,
    aliases: Mapping[str, ResponseId],
    for_hours: Collection[TaskId],
    known: Mapping[ResponseId, Mapping[str, int]],
) -> None:
    rows = ((packet, alias, id_, json.dumps(known[id_]) if known else None) for alias, id_ in aliases.items())
    db.run_many("INSERT INTO alias (packet_id, alias, response_id, known) VALUES (?, ?, ?, ?)", rows)
    db.run_many("INSERT INTO packet_task (packet_id, task_id) VALUES (?, ?)", ((packet, task) for task in for_hours))
    db.run(
        "INSERT INTO packet_criterion (packet_id, criterion_id, revision)"
        " SELECT DISTINCT packet_id, criterion.id, revision FROM alias JOIN response ON response.id = response_id"
        " JOIN criterion USING (task_id) WHERE packet_id = ? AND leaf AND NOT retired",
        packet,
    )


def release(db: Database, packet: int, responses: Collection[ResponseId], for_hours: Collection[TaskId]) -> None:
    for table, column, ids in (("alias", "response_id", responses), ("packet_task", "task_id", for_hours)):
        db.run_many(
            f"UPDATE {table} SET released = 1 WHERE (packet_id, {column}) = (?, ?)", ((packet, id_) for id_ in ids)
        )


@dataclass
class _Count:
    """How far one packet's responses, or its tasks, have come."""

    expected: int = 0
    done: int = 0
    reassigned: int = 0
    new_criteria: set[CriterionId] = field(default_factory=set)

    def add(self, held: Held, *, done: bool) -> None:
        if held.released and not done:
            self.reassigned += 1
        else:
            self.expected += 1
            self.done += done


def _asked_since(db: Database, held: Held) -> set[CriterionId] | None:
    """Find what is unmarked on a response that came back with all that its packet asked; None if it did not."""
    rows = db.run(
        "SELECT criterion_id, revision FROM current WHERE (rater_id, response_id, kind, repeat) = (?, ?, 0, 1)"
        f" AND answer IN {ANSWERED}",
        held.rater,
        held.id,
    )
    marked: dict[CriterionId, set[int]] = defaultdict(set)
    for criterion, revision in rows:
        marked[criterion].add(revision)
    if not marked:
        return None
    leaves = db.run(
        "SELECT id, criterion.revision, packet_id IS NOT NULL, sent.revision FROM criterion"
        " LEFT JOIN packet_criterion AS sent ON (packet_id, criterion_id) = (?, id)"
        " WHERE task_id = (SELECT task_id FROM response WHERE id = ?) AND leaf AND NOT retired",
        held.packet,
        held.id,
    )
    unmarked = set()
    for criterion, revision, was_sent, sent_revision in leaves.fetchall():
        if revision not in marked[criterion]:
            answered_as_sent = bool(marked[criterion]) if sent_revision is None else sent_revision in marked[criterion]
            if was_sent and not answered_as_sent:
                return None
            unmarked.add(criterion)
    return unmarked


def _marking_counts(db: Database) -> Mapping[int, _Count]:
    counts: dict[int, _Count] = defaultdict(_Count)
    whole = finished(db)
    for held in held_responses(db):
        new = set[CriterionId]() if (held.rater, held.id) in whole else _asked_since(db, held)
        counts[held.packet].add(held, done=new is not None)
        if new and not held.released:
            counts[held.packet].new_criteria |= new
    return counts


def _hours_counts(db: Database) -> Mapping[int, _Count]:
    counts: dict[int, _Count] = defaultdict(_Count)
    given = estimated(db)
    for held in held_tasks(db):
        counts[held.packet].add(held, done=(held.rater, held.id) in given)
    return counts


def states(db: Database, today: date) -> Iterator[PacketState]:
    if not (packets := team_packets.every(db)):
        return
    marking_counts = _marking_counts(db)
    hours_counts = _hours_counts(db)
    returned = dict(
        db.run(f"SELECT packet_id, max(time) FROM receipt JOIN batch ON id = batch_id WHERE {LIVE} GROUP BY 1")
    )
    for packet in packets:
        marking = marking_counts[packet.id]
        hours = hours_counts[packet.id]
        trial = None
        if packet.pass_share is not None:
            trial, marking.done = qualifications.result(db, packet.id, packet.pass_share)
            marking.expected = db.value("SELECT count(*) FROM alias WHERE packet_id = ?", packet.id)
        out = marking.done < marking.expected or hours.done < hours.expected
        yield PacketState(
            number=packet.id,
            brief=packet.brief,
            created=_time(packet.created),
            responses=marking.expected,
            finished=marking.done,
            tasks=hours.expected,
            estimated=hours.done,
            reassigned=marking.reassigned + hours.reassigned,
            returned=_time(returned[packet.id]) if packet.id in returned else None,
            late=bool(out and packet.brief.due and packet.brief.due < today),
            trial=trial,
            new_criteria=frozenset(marking.new_criteria),
        )


def merges(db: Database) -> list[Merge]:
    """Newest first."""
    rows = db.run(
        "SELECT batch.id, packet_id, name, label, batch.time, receipt.marks, estimates, reason FROM receipt"
        " JOIN batch ON batch.id = receipt.batch_id JOIN packet ON packet.id = packet_id JOIN rater ON rater.id ="
        " rater_id"
        " LEFT JOIN withdrawal ON withdrawal.batch_id = batch.id ORDER BY batch.id DESC"
    )
    return [Merge(id_, packet, name, file, _time(time), *rest) for id_, packet, name, file, time, *rest in rows]
