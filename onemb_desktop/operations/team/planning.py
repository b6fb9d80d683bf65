"""Deciding who gets what."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from onemb_desktop.analysis.agreement import sample_size
from onemb_desktop.analysis.team.workload import WorkItem, share_out
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import (
    SECONDS_TO_ESTIMATE,
    USUAL_QUALIFICATION_SIZE,
    Assignment,
    Expert,
    Plan,
    Share,
    WorkSource,
)
from onemb_desktop.domain.terms import RaterId, ResponseId, TaskId, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team.open_packet import refuse_packet
from onemb_desktop.operations.team.qualifications import draw_qualification
from onemb_desktop.operations.team.work_pool import ChosenWork, WorkPool
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.project import settings
from onemb_desktop.store.team import assigned_work, candidates, roster
from onemb_desktop.store.team.assigned_work import ExpertAndSubject, KnownAnswers

_SECONDS_IN_AN_HOUR = 3600


@dataclass(frozen=True)
class PlanToWrite:
    """A plan, with what else its packets need."""

    plan: Plan
    raters: list[RaterId]
    """The expert of each share."""
    known_answers: KnownAnswers
    """Empty unless it is a qualification."""


class _Piece(NamedTuple):
    """A response to mark, or a task to estimate."""

    id: int
    task: TaskId
    seconds: float


class _SharedWork(NamedTuple):
    """One kind of work, marking or estimating, once it is shared out."""

    ids_by_expert: dict[int, list[int]]
    short_of_experts: int = 0
    """How many of its pieces have fewer experts than the overlap asks for."""


def _check_experts(experts: Sequence[Expert]) -> None:
    if not experts:
        raise InputError(tr("Choose at least one expert."))
    times_named = Counter(name_key(expert.name) for expert in experts)
    for expert in experts:
        if times_named[name_key(expert.name)] > 1:
            raise InputError(tr("{name} is named twice.", name=quoted(expert.name)))


def _check_work(db: Database, assignment: Assignment) -> None:
    if not (assignment.marks or assignment.hours):
        raise InputError(tr("A packet must ask for marks, hours or both."))
    if assignment.overlap < 1:
        raise InputError(tr("The overlap must be at least 1."))
    if not 0 < assignment.pass_share <= 1:
        raise InputError(tr("The share to match must be over 0 and at most 1."))
    if assignment.source is WorkSource.SAMPLE and assignment.draw is not None and assignment.scope != RunScope():
        raise InputError(tr("A sample is drawn from the whole project. Draw it first, and then assign a part of it."))
    if assignment.source is WorkSource.UNFINISHED and assignment.packet not in roster.briefs(db):
        raise InputError(tr("The project has no packet {n}.", n=assignment.packet))


def _experts_by_subject(pairs: Iterable[ExpertAndSubject]) -> defaultdict[int, set[int]]:
    experts = defaultdict(set)
    for rater, subject in pairs:
        experts[subject].add(rater)
    return experts


class _Sharer:
    """Shares out marking and then estimating, so that with what they have in hand the experts' loads are even."""

    def __init__(
        self, db: Database, assignment: Assignment, pool: WorkPool, seconds_per_mark: float, dice: random.Random
    ) -> None:
        self._db = db
        self._assignment = assignment
        self._pool = pool
        self._seconds_per_mark = seconds_per_mark
        self._dice = dice
        self._batch_of = {} if assignment.source is WorkSource.QUALIFICATION else samples.batch_numbers(db)
        self._seconds_in_hand = self._count_seconds_in_hand()
        self._loads = dict(self._seconds_in_hand)

    def _seconds_to_mark(self, response: ResponseId) -> float:
        markable = self._pool.markable.get(response)
        return markable.criteria * self._seconds_per_mark if markable else 0

    def _count_seconds_in_hand(self) -> dict[int, float]:
        """Add up, for each expert, the time that their earlier packets still ask for."""
        seconds: defaultdict[int, float] = defaultdict(float)
        for response in self._pool.marking.in_hand():
            seconds[response.rater] += self._seconds_to_mark(ResponseId(response.subject))
        for task in self._pool.estimating.in_hand():
            seconds[task.rater] += SECONDS_TO_ESTIMATE
        return {rater: seconds[rater] for rater in self._pool.experts}

    def share_marking(self, responses: Sequence[ResponseId]) -> _SharedWork:
        """Share out each batch of the sample by itself, so that the experts finish it together."""
        pieces_by_batch = defaultdict(list)
        for response in responses:
            piece = _Piece(response, self._pool.markable[response].task, self._seconds_to_mark(response))
            pieces_by_batch[self._batch_of.get(response, BATCHES + 1)].append(piece)
        covered = self._pool.marking.covered()
        barred = candidates.exposures(self._db)
        parts = [
            self._share(pieces_by_batch[batch], covered=covered, barred=barred) for batch in sorted(pieces_by_batch)
        ]
        return _SharedWork(
            {rater: [id_ for part in parts for id_ in part.ids_by_expert[rater]] for rater in self._pool.experts},
            sum(part.short_of_experts for part in parts),
        )

    def share_estimating(self, tasks: Sequence[TaskId]) -> _SharedWork:
        pieces = [_Piece(task, task, SECONDS_TO_ESTIMATE) for task in tasks]
        return self._share(pieces, covered=self._pool.estimating.covered(), barred=set())

    def _share(
        self, pieces: Sequence[_Piece], *, covered: set[ExpertAndSubject], barred: set[ExpertAndSubject]
    ) -> _SharedWork:
        """Give no expert a piece that they are paired with in either set. Only `covered` counts towards the overlap."""
        covering = _experts_by_subject(covered)
        barred_from = _experts_by_subject(barred)
        tasks = {piece.task for piece in pieces}
        experts_for_task = {task: self._pool.experts_for(task) for task in tasks}
        items = [
            WorkItem(
                id=piece.id,
                task=piece.task,
                effort=piece.seconds,
                eligible=experts_for_task[piece.task] - covering[piece.id] - barred_from[piece.id],
                experts_wanted=self._experts_wanted(covering[piece.id]),
            )
            for piece in pieces
        ]
        short_of_experts = sum(item.experts_wanted > len(item.eligible) for item in items)
        return _SharedWork(share_out(items, self._loads, self._dice), short_of_experts)

    def _experts_wanted(self, covering: set[int]) -> int:
        """Count the further experts that a piece needs, given those who have it already."""
        assignment = self._assignment
        if assignment.source is WorkSource.UNFINISHED:
            return 1
        if assignment.again or assignment.draw:
            return assignment.overlap - len(covering.intersection(self._pool.experts))
        return assignment.overlap - len(covering)

    def shares(self, marking: _SharedWork, estimating: _SharedWork) -> tuple[Share, ...]:
        """Put each expert's marking and estimating together, with the time that they should take."""
        answered = assigned_work.criteria_answered(self._db)
        shares = []
        for rater, expert in self._pool.experts.items():
            responses = tuple(map(ResponseId, marking.ids_by_expert[rater]))
            tasks = tuple(map(TaskId, estimating.ids_by_expert[rater]))
            marks = sum(
                self._pool.markable[response].criteria - answered.get((rater, response), 0) for response in responses
            )
            seconds = marks * self._seconds_per_mark + len(tasks) * SECONDS_TO_ESTIMATE
            share = Share(
                expert=expert.name,
                responses=responses,
                tasks=tasks,
                marks=marks,
                hours=seconds / _SECONDS_IN_AN_HOUR,
                hours_in_hand=self._seconds_in_hand[rater] / _SECONDS_IN_AN_HOUR,
                in_batches=any(response in self._batch_of for response in responses),
            )
            shares.append(share)
        return tuple(shares)


def _shortage_warnings(marking: _SharedWork, estimating: _SharedWork) -> list[str]:
    shortages = []
    if marking.short_of_experts:
        shortages.append(trn("{n} response", "{n} responses", marking.short_of_experts))
    if estimating.short_of_experts:
        shortages.append(trn("{n} task", "{n} tasks", estimating.short_of_experts))
    return [
        tr(
            "Short of experts: {what}. Too few of those chosen have the domain and language, and have not"
            " had it before or declined it.",
            what=shortage,
        )
        for shortage in shortages
    ]


def _why_nobody_gets_work(db: Database, assignment: Assignment, chosen: ChosenWork) -> str:
    if assignment.source is WorkSource.SAMPLE and any(draw.stopped_after for draw in samples.present_draws(db)):
        return tr("The marking of the sample was stopped. Go on with its batches first, or assign from all responses.")
    if chosen.responses or chosen.tasks:
        return tr(
            "All of it is already done or out with enough experts. Raise the overlap to add more, or reassign a"
            " packet's unfinished work."
        )
    if assignment.source is WorkSource.UNFINISHED:
        return tr("Nothing is still expected from that packet.")
    if settings.read(db).approved_only:
        return tr("There is nothing here to assign. Marking is limited to approved tasks, in Settings.")
    if assignment.source is WorkSource.SAMPLE and samples.drawn(db):
        return tr("None of that is in the random sample. Assign from all responses instead.")
    return tr("There is nothing here to assign. Marking needs a response's text and its task's rubric.")


def make_plan(project: OpenProject, assignment: Assignment, dice: random.Random) -> PlanToWrite:
    """Share out the work. Call it inside a write, since it adds the experts and may draw a sample."""
    db = project.db
    refuse_packet(project)
    _check_experts(assignment.experts)
    _check_work(db, assignment)
    pool = WorkPool(project, assignment)
    chosen = pool.choose(dice)
    pace = own_work.seconds_per_mark(db)
    sharer = _Sharer(db, assignment, pool, pace or sample_size.ASSUMED_SECONDS, dice)

    if assignment.source is WorkSource.QUALIFICATION:
        size = USUAL_QUALIFICATION_SIZE if assignment.draw is None else assignment.draw
        known_answers, warnings = draw_qualification(db, pool, chosen.responses, size, dice)
        marking = _SharedWork({rater: list(known_answers) for rater in pool.experts})
        estimating = _SharedWork({rater: [] for rater in pool.experts})
    else:
        known_answers = {}
        warnings = []
        marking = sharer.share_marking(chosen.responses)
        estimating = sharer.share_estimating(chosen.tasks)
    shares = sharer.shares(marking, estimating)

    shortages = _shortage_warnings(marking, estimating)
    warnings += shortages
    if not shortages and not any(share.has_work for share in shares):
        warnings.append(_why_nobody_gets_work(db, assignment, chosen))
    elif assignment.due and assignment.due < datetime.now().astimezone().date():
        warnings.append(tr("The due date has passed, so the packets are late already."))
    return PlanToWrite(Plan(shares, pace, tuple(warnings)), list(pool.experts), known_answers)
