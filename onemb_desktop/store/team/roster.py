"""Who has what, and what has come back."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from onemb_desktop.domain.assignments import Expert, Language
from onemb_desktop.domain.packets import Merge, PacketState
from onemb_desktop.domain.terms import RaterId, ResponseId, TaskId
from onemb_desktop.store import estimates, rubrics, tasks
from onemb_desktop.store.database import LIVE, Database
from onemb_desktop.store.team import briefs, trials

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


def release(db: Database, packet: int, responses: Collection[ResponseId], for_hours: Collection[TaskId]) -> None:
    for table, column, ids in (("alias", "response_id", responses), ("packet_task", "task_id", for_hours)):
        db.run_many(
            f"UPDATE {table} SET released = 1 WHERE (packet_id, {column}) = (?, ?)", ((packet, id_) for id_ in ids)
        )


def _counts(held: list[Held], done: Done) -> Mapping[int, list[int]]:
    """For each packet: what is expected or done, what is done, and what was released undone."""
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for one in held:
        whole = (one.rater, one.id) in done
        counts[one.packet][2 if one.released and not whole else 0] += 1
        counts[one.packet][1] += whole
    return counts


def states(db: Database, today: date) -> Iterator[PacketState]:
    if not (packets := briefs.every(db)):
        return
    marking, hours = _counts(held_responses(db), finished(db)), _counts(held_tasks(db), estimated(db))
    returned = dict(
        db.run(f"SELECT packet_id, max(time) FROM receipt JOIN batch ON id = batch_id WHERE {LIVE} GROUP BY 1")
    )
    for packet in packets:
        (responses, whole, moved), (asked, given, dropped), trial = marking[packet.id], hours[packet.id], None
        if packet.pass_share is not None:
            trial, whole = trials.result(db, packet.id, packet.pass_share)
            responses = db.value("SELECT count(*) FROM alias WHERE packet_id = ?", packet.id)
        late = bool(packet.brief.due and packet.brief.due < today and (whole < responses or given < asked))
        last = _time(returned[packet.id]) if packet.id in returned else None
        yield PacketState(
            packet.id,
            packet.brief,
            _time(packet.created),
            responses,
            whole,
            asked,
            given,
            moved + dropped,
            last,
            late,
            trial,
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
