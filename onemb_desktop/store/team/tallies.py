"""Counting how much of each packet's work has come back.

The Tasks page and `onemb status` need these counts, so they do without SQLModel.
"""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from onemb_desktop.domain.team.packets import PacketTally
from onemb_desktop.domain.terms import CriterionId, MarkKind, TaskId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import remarks
from onemb_desktop.store.team import assigned_work, qualifications
from onemb_desktop.store.team.assigned_work import AssignedItem, ExpertAndSubject


@dataclass
class _Count:
    """How far one packet's responses, or its tasks, have come."""

    expected: int = 0
    done: int = 0
    reassigned: int = 0
    declined: set[TaskId] = field(default_factory=set)
    new_criteria: set[CriterionId] = field(default_factory=set)

    def add(self, item: AssignedItem, declined: Set[ExpertAndSubject], *, done: bool) -> None:
        """Count an item. One that was reassigned and came back all the same counts as done."""
        if done:
            self.expected += 1
            self.done += 1
        elif item.released:
            self.reassigned += 1
        else:
            self.expected += 1
            if (item.rater, item.task) in declined:
                self.declined.add(item.task)


class _CriterionNowAndAsSent(NamedTuple):
    id: CriterionId
    revision: int
    was_sent: bool
    sent_revision: int | None
    """None also for a packet of format 1, which did not record it."""

    def is_answered_as_sent(self, answered_revisions: set[int]) -> bool:
        if self.sent_revision is None:
            return bool(answered_revisions)
        return self.sent_revision in answered_revisions


def _answered_revisions(db: Database, response: AssignedItem) -> defaultdict[CriterionId, set[int]]:
    """Find the revisions of each criterion that the expert has answered on a response."""
    rows = db.run(
        "SELECT criterion_id, revision FROM current"
        f" WHERE (rater_id, response_id, kind, repeat) = (?, ?, {MarkKind.MARK}, 1) AND answer IN {ANSWERED}",
        response.rater,
        response.subject,
    )
    revisions = defaultdict(set)
    for criterion, revision in rows:
        revisions[criterion].add(revision)
    return revisions


def _criteria_new_since_sending(db: Database, response: AssignedItem) -> set[CriterionId] | None:
    """Find what is unmarked on a response that came back with all that its packet asked; None if it did not."""
    answered_revisions = _answered_revisions(db, response)
    if not answered_revisions:
        return None
    rows = db.run(
        "SELECT id, criterion.revision, packet_id IS NOT NULL, sent.revision FROM criterion"
        " LEFT JOIN packet_criterion AS sent ON (packet_id, criterion_id) = (?, id)"
        " WHERE task_id = (SELECT task_id FROM response WHERE id = ?) AND leaf AND NOT retired",
        response.packet,
        response.subject,
    ).fetchall()
    new_criteria = set()
    for criterion in map(_CriterionNowAndAsSent._make, rows):
        answered = answered_revisions[criterion.id]
        if criterion.revision in answered:
            continue
        if criterion.was_sent and not criterion.is_answered_as_sent(answered):
            return None
        new_criteria.add(criterion.id)
    return new_criteria


def _count_marking(db: Database, declined: Set[ExpertAndSubject]) -> defaultdict[int, _Count]:
    counts: defaultdict[int, _Count] = defaultdict(_Count)
    finished = assigned_work.responses_finished(db)
    for response in assigned_work.responses_sent(db):
        count = counts[response.packet]
        if (response.rater, response.subject) in finished:
            count.add(response, declined, done=True)
            continue
        new_criteria = _criteria_new_since_sending(db, response)
        count.add(response, declined, done=new_criteria is not None)
        if new_criteria and not response.released:
            count.new_criteria |= new_criteria
    return counts


def _count_estimating(db: Database, declined: Set[ExpertAndSubject]) -> defaultdict[int, _Count]:
    counts: defaultdict[int, _Count] = defaultdict(_Count)
    estimated = assigned_work.tasks_estimated(db)
    for task in assigned_work.tasks_sent(db):
        counts[task.packet].add(task, declined, done=(task.rater, task.subject) in estimated)
    return counts


def _tally(marking: _Count, estimating: _Count) -> PacketTally:
    return PacketTally(
        responses=marking.expected,
        finished=marking.done,
        tasks=estimating.expected,
        estimated=estimating.done,
        reassigned=marking.reassigned + estimating.reassigned,
        new_criteria=frozenset(marking.new_criteria),
        qualification=None,
        declined=frozenset(marking.declined | estimating.declined),
    )


def tally_packets(db: Database) -> dict[int, PacketTally]:
    """Tally every packet, by its number."""
    pass_shares = dict(db.run("SELECT id, pass_share FROM packet"))
    if not pass_shares:
        return {}
    declined = remarks.all_declined(db)
    marking = _count_marking(db, declined)
    estimating = _count_estimating(db, declined)
    tallies = {}
    for packet, pass_share in pass_shares.items():
        tally = _tally(marking[packet], estimating[packet])
        if pass_share is not None:
            scored = qualifications.score(db, packet, pass_share)
            tally = replace(tally, responses=scored.responses, finished=scored.finished, qualification=scored.score)
        tallies[packet] = tally
    return tallies
