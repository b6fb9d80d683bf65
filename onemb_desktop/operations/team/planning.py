"""Deciding who gets what."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from onemb_desktop.analysis.agreement import sample_size
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.team.authorship import is_chinese, names_its_model
from onemb_desktop.analysis.team.workload import Item, share_out
from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import Assignment, Language, Plan, Share, WorkSource
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, RaterKind, ResponseId, TaskId, name_key
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence, raters
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.agreement import samples as agreement_samples
from onemb_desktop.store.judging import scope
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.project import settings
from onemb_desktop.store.team import candidates, packets, roster
from onemb_desktop.summaries.parts.whose_marks import whose

SECONDS_TO_ESTIMATE = 300
_QUALIFYING_RESPONSES = 5
_QUICKEST = 5
"""Seconds a mark. A quicker pace is somebody clicking through, and no guide to the work."""


@dataclass
class Planned:
    plan: Plan
    raters: list[RaterId]
    known: dict[ResponseId, dict[str, int]] = field(default_factory=dict)
    """A qualification's answers."""


def _check(project: OpenProject, asked: Assignment) -> None:
    names = Counter(name_key(expert.name) for expert in asked.experts)
    if packets.own(project.db):
        raise InputError(tr("{file} is a packet. Open the project itself.", file=project.path.name))
    if not names:
        raise InputError(tr("Choose at least one expert."))
    if twice := [expert.name for expert in asked.experts if names[name_key(expert.name)] > 1]:
        raise InputError(tr("{name} is named twice.", name=quoted(twice[0])))
    if not (asked.marks or asked.hours):
        raise InputError(tr("A packet must ask for marks, hours or both."))
    if asked.overlap < 1:
        raise InputError(tr("The overlap must be at least 1."))
    if not 0 < asked.pass_share <= 1:
        raise InputError(tr("The share to match must be over 0 and at most 1."))
    if asked.draw is not None and asked.source is WorkSource.SAMPLE and asked.scope != type(asked.scope)():
        raise InputError(tr("A sample is drawn from the whole project. Draw it first, and then assign a part of it."))
    if asked.source is WorkSource.UNFINISHED and asked.packet not in {one.id for one in packets.every(project.db)}:
        raise InputError(tr("The project has no packet {n}.", n=asked.packet))


class _Planner:
    def __init__(self, project: OpenProject, asked: Assignment, dice: random.Random) -> None:
        self.project, self.db, self.asked, self.dice = project, project.db, asked, dice
        self.warnings: list[str] = []
        self.people = [raters.ensure(self.db, expert.name, RaterKind.EXPERT).id for expert in asked.experts]
        self.topics, self.markable = candidates.topics(self.db), candidates.markable(self.db)
        measured = own_work.seconds_per_mark(self.db) or 0
        self.pace = measured if measured >= _QUICKEST else None
        self.finished, self.estimated = roster.finished(self.db), roster.estimated(self.db)
        self.held = [one for one in roster.held_responses(self.db) if not one.released]
        self.held_tasks = [one for one in roster.held_tasks(self.db) if not one.released]

    def effort(self, response: int) -> float:
        return self.markable.get(ResponseId(response), (0, 0))[1] * (self.pace or sample_size.ASSUMED_SECONDS)

    def in_hand(self) -> dict[int, float]:
        loads: dict[int, float] = dict.fromkeys(self.people, 0.0)
        for held, done, effort in (
            (self.held, self.finished, self.effort),
            (self.held_tasks, self.estimated, lambda _: SECONDS_TO_ESTIMATE),
        ):
            for one in held:
                if one.rater in loads and one.packet != self.asked.packet and (one.rater, one.id) not in done:
                    loads[one.rater] += effort(one.id)
        return loads

    def able(self, task: TaskId) -> frozenset[int]:
        topic = self.topics[task]
        language = Language.CHINESE if is_chinese(topic.opening) else Language.ENGLISH
        return frozenset(
            rater
            for rater, expert in zip(self.people, self.asked.experts, strict=True)
            if (not expert.languages or language in expert.languages)
            and (not expert.domains or name_key(topic.domain) in map(name_key, expert.domains))
        )

    def chosen(self) -> tuple[list[ResponseId], list[TaskId]]:
        """The responses to mark, and the tasks to estimate."""
        asked, db = self.asked, self.db
        if asked.source is WorkSource.UNFINISHED:
            left = (
                [one.id for one in held if one.packet == asked.packet and (one.rater, one.id) not in done]
                for held, done in ((self.held, self.finished), (self.held_tasks, self.estimated))
            )
            return [ResponseId(id_) for id_ in next(left) if id_ in self.markable], list(map(TaskId, next(left)))
        drawn = agreement_samples.drawn(db) if asked.source is WorkSource.SAMPLE else frozenset()
        if asked.source is WorkSource.SAMPLE and asked.draw is not None:
            samples.draw_sample(self.project, asked.draw, dice=self.dice)
            drawn = agreement_samples.drawn(db) - drawn
        responses = [
            id_
            for id_ in scope.responses(db, asked.scope)
            if id_ in self.markable and (id_ in drawn if drawn else not self.topics[self.markable[id_][0]].excluded)
        ]
        tasks = [task for task in scope.tasks(db, asked.scope) if not self.topics[task].excluded]
        if drawn or asked.scope.model:
            tasks = sorted({self.markable[id_][0] for id_ in responses})
        return responses if asked.marks else [], tasks if asked.hours else []

    def share(
        self,
        efforts: Mapping[int, tuple[TaskId, float]],
        had: Collection[tuple[int, int]],
        barred: Collection[tuple[int, int]],
        loads: dict[int, float],
    ) -> tuple[Mapping[int, list[int]], int]:
        """With how many fall short of the overlap. `had` counts towards it; `barred` only keeps an expert off."""
        asked, having, off = self.asked, defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
        for pairs, found in ((had, having), (barred, off)):
            for rater, id_ in pairs:
                found[id_].add(rater)
        able, items = {task: self.able(task) for task in {task for task, _ in efforts.values()}}, []
        for id_, (task, effort) in efforts.items():
            counted = having[id_] & set(self.people) if asked.again or asked.draw else having[id_]
            wanted = 1 if asked.source is WorkSource.UNFINISHED else asked.overlap - len(counted)
            items.append(Item(id_, task, effort, able[task] - having[id_] - off[id_], wanted))
        return share_out(items, loads, self.dice), sum(item.wanted > len(item.able) for item in items)

    def known_answers(self, responses: list[ResponseId]) -> dict[ResponseId, dict[str, int]]:
        """Of responses with a reference on every criterion, none of which these experts have marked or seen."""
        facts, seen = evidence.read(self.db), candidates.exposures(self.db) | candidates.ever_sent(self.db)
        grid, marks = Grid(facts), facts.marks
        theirs = {n for n, one in enumerate(raters.every(self.db)) if one.id in self.people}
        tried = {
            response
            for rater, response in zip(marks.rater.tolist(), marks.response.tolist(), strict=True)
            if rater in theirs
        }
        reference = grid.opinion(None)
        state = reference.state
        barred = tried | set(grid.response[state > Answer.YES].tolist())
        at = {id_: n for n, id_ in enumerate(facts.responses.ids)}
        usable = [
            id_
            for id_ in responses
            if at[id_] not in barred
            and len(self.able(self.markable[id_][0])) == len(self.people)
            and not any((rater, id_) in seen for rater in self.people)
        ]
        wanted = _QUALIFYING_RESPONSES if self.asked.draw is None else self.asked.draw
        if not usable or wanted < 1:
            raise InputError(
                tr(
                    "A qualification needs responses with an answer on every criterion, in a domain and language"
                    " that all"
                    " of these experts share, which none of them has seen. Mark some yourself first."
                )
            )
        known = {}
        for id_ in self.dice.sample(usable, min(wanted, len(usable))):
            cells = grid.response == at[id_]
            ids = [CriterionId(facts.criteria.ids[n]) for n in grid.criterion[cells]]
            keys = cases.wordings(self.db, set(ids))
            known[id_] = {keys[one][0]: answer for one, answer in zip(ids, state[cells].tolist(), strict=True)}
        self.warnings.append(tr("The answers are fixed now, as they stand.") + " " + whose(reference.basis))
        if len(known) < wanted:
            self.warnings.append(tr("Responses whose answers the project holds: only {n:,}.", n=len(known)))
        return known

    def warn_of_names(self, responses: set[ResponseId]) -> None:
        found = candidates.authored(self.db, iter(sorted(responses)))
        if named := [f"{task} / {model}" for task, model, text in found if names_its_model(text, model)]:
            message = tr(
                "Responses that name their own model are not blind ({n:,}): {examples}.",
                n=len(named),
                examples=some(named),
            )
            self.warnings.append(message)


def _why_nothing(project: OpenProject, asked: Assignment, *, chosen: bool) -> str:
    if chosen:
        return tr(
            "All of it is already done or out with enough experts. Raise the overlap to add more, or reassign a"
            " packet's"
            " unfinished work."
        )
    if asked.source is WorkSource.UNFINISHED:
        return tr("Nothing is still expected from that packet.")
    if settings.read(project.db).approved_only:
        return tr("There is nothing here to assign. Marking is limited to approved tasks, in Settings.")
    if asked.source is WorkSource.SAMPLE and agreement_samples.drawn(project.db):
        return tr("None of that is in the random sample. Assign from all responses instead.")
    return tr("There is nothing here to assign. Marking needs a response's text and its task's rubric.")


def plan(project: OpenProject, asked: Assignment, dice: random.Random) -> Planned:
    """Inside a write, since it adds the experts and may draw a sample."""
    _check(project, asked)
    planner, known = _Planner(project, asked, dice), {}
    (responses, tasks), before = planner.chosen(), planner.in_hand()
    loads = dict(before)
    marking: Mapping[int, list[int]]
    if asked.source is WorkSource.QUALIFICATION:
        known = planner.known_answers(responses)
        marking, tasks, short = {rater: list(known) for rater in planner.people}, [], 0
    else:
        had = planner.finished | {(one.rater, one.id) for one in planner.held if one.packet != asked.packet}
        efforts = {int(id_): (planner.markable[id_][0], planner.effort(id_)) for id_ in responses}
        marking, short = planner.share(efforts, had, candidates.exposures(project.db), loads)
    had = planner.estimated | {(one.rater, one.id) for one in planner.held_tasks if one.packet != asked.packet}
    estimating, lacking = planner.share({task: (task, SECONDS_TO_ESTIMATE) for task in tasks}, had, (), loads)
    for n, what in (
        (short, trn("{n} response", "{n} responses", short)),
        (lacking, trn("{n} task", "{n} tasks", lacking)),
    ):
        if n:
            planner.warnings.append(
                tr(
                    "Short of experts: {what}. Too few of those chosen have the domain and language, and have not"
                    " had it before.",
                    what=what,
                )
            )
    shares, answered = [], roster.answered(project.db)
    for rater, expert in zip(planner.people, asked.experts, strict=True):
        own, for_hours = tuple(map(ResponseId, marking[rater])), tuple(map(TaskId, estimating[rater]))
        marks = sum(planner.markable[id_][1] - answered.get((rater, id_), 0) for id_ in own)
        seconds = marks * (planner.pace or sample_size.ASSUMED_SECONDS) + SECONDS_TO_ESTIMATE * len(for_hours)
        shares.append(Share(expert.name, own, for_hours, marks, seconds / 3600, before[rater] / 3600))
    planner.warn_of_names({id_ for share in shares for id_ in share.responses})
    if not any(share.responses or share.tasks for share in shares) and not (short or lacking):
        planner.warnings.append(_why_nothing(project, asked, chosen=bool(responses or tasks)))
    elif asked.due and asked.due < datetime.now().astimezone().date():
        planner.warnings.append(tr("The due date has passed, so the packets are late already."))
    return Planned(Plan(tuple(shares), planner.pace, tuple(planner.warnings)), planner.people, known)
