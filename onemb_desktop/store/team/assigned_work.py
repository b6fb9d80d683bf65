"""The responses and tasks that each packet was given, and the work that the experts have done."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from onemb_desktop.domain.terms import RaterId, ResponseId, TaskId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.value import estimates

ExpertAndSubject = tuple[int, int]
"""An expert's id, with that of a response to mark or of a task to estimate."""
KnownAnswers = dict[ResponseId, dict[str, int]]
"""A qualification's answers, by response and then by the criterion's key."""


class AssignedItem(NamedTuple):
    """A response or a task that a packet was given."""

    packet: int
    rater: RaterId
    subject: int
    """The id of the response or the task."""
    released: bool
    """It was reassigned or called off, and is no longer expected from this packet."""
    task: TaskId


def record(
    db: Database,
    packet: int,
    responses_by_alias: Mapping[str, ResponseId],
    tasks_to_estimate: Collection[TaskId],
    known_answers: KnownAnswers,
) -> None:
    """Record what a new packet was given, and the revision of each criterion that it asks about."""
    for alias, response in responses_by_alias.items():
        known = json.dumps(known_answers[response]) if known_answers else None
        db.insert("alias", packet_id=packet, alias=alias, response_id=response, known=known)
    for task in tasks_to_estimate:
        db.insert("packet_task", packet_id=packet, task_id=task)
    db.run(
        "INSERT INTO packet_criterion (packet_id, criterion_id, revision)"
        " SELECT DISTINCT packet_id, criterion.id, revision FROM alias JOIN response ON response.id = response_id"
        " JOIN criterion USING (task_id) WHERE packet_id = ? AND leaf AND NOT retired",
        packet,
    )


def release(
    db: Database, packet: int, responses: Collection[ResponseId], tasks_to_estimate: Collection[TaskId]
) -> None:
    """Stop expecting these responses and estimates from a packet."""
    db.run_many(
        "UPDATE alias SET released = 1 WHERE (packet_id, response_id) = (?, ?)",
        ((packet, response) for response in responses),
    )
    db.run_many(
        "UPDATE packet_task SET released = 1 WHERE (packet_id, task_id) = (?, ?)",
        ((packet, task) for task in tasks_to_estimate),
    )


def call_off(db: Database, draw: int, responses: Collection[ResponseId]) -> None:
    """Stop expecting these responses of a sample from any packet."""
    db.run_many(
        "UPDATE alias SET called_off_by = ? WHERE response_id = ? AND called_off_by IS NULL",
        ((draw, response) for response in responses),
    )


def call_on_again(db: Database, draw: int) -> None:
    """Expect again what was called off when this sample was stopped."""
    db.run("UPDATE alias SET called_off_by = NULL WHERE called_off_by = ?", draw)


def responses_sent(db: Database) -> list[AssignedItem]:
    """List the responses of every packet that is not a qualification."""
    rows = db.run(
        "SELECT packet.id, rater_id, response_id, released OR called_off_by IS NOT NULL, task_id FROM alias"
        " JOIN packet ON packet.id = packet_id JOIN response ON response.id = response_id WHERE pass_share IS NULL"
    )
    return list(map(AssignedItem._make, rows))


def tasks_sent(db: Database) -> list[AssignedItem]:
    """List the tasks whose hours each packet asks for."""
    rows = db.run("SELECT id, rater_id, task_id, released, task_id FROM packet_task JOIN packet ON id = packet_id")
    return list(map(AssignedItem._make, rows))


def responses_finished(db: Database) -> set[ExpertAndSubject]:
    """Pair each expert with the responses on which they have answered every criterion."""
    return {(begun.rater, begun.response) for begun in tasks.begun_responses(db) if begun.finished}


def criteria_answered(db: Database) -> dict[ExpertAndSubject, int]:
    """Count the criteria that each expert has answered on each response that they have begun."""
    return {(begun.rater, begun.response): begun.answered for begun in tasks.begun_responses(db)}


def tasks_estimated(db: Database) -> set[ExpertAndSubject]:
    """Pair each expert with the tasks that they have estimated. An accepted suggestion does not count."""
    rater_ids = dict(db.run("SELECT name, id FROM rater"))
    estimated: set[ExpertAndSubject] = set()
    for task, task_estimates in estimates.standing(db).items():
        for estimate in task_estimates:
            if estimate.rater and not estimate.suggested:
                estimated.add((rater_ids[estimate.rater], task))
    return estimated
