"""Reading a project into arrays, in which rows refer to each other by position and not by id."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from onemb_desktop.domain.evidence import (
    NOT_SHARED,
    Batches,
    Criteria,
    Draw,
    Evidence,
    LaterRun,
    ModelVersion,
    RaterFacts,
    Responses,
    TaskFacts,
    Unseen,
    number_scales,
)
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.tasks.shared_criteria import Leaf, find_shared
from onemb_desktop.domain.terms import HUMAN, Caveat, ResponseId, Scheme, TaskId
from onemb_desktop.domain.value.hours_sample import HoursSample
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.evidence_marks import CriterionRow, MarkReader, positions
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.judging.profiles import JudgeProfile, judge_profiles
from onemb_desktop.store.judging.unseen import unseen_verdicts
from onemb_desktop.store.judging.versions import versions_in_run
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks.rubrics import decode_names
from onemb_desktop.store.tasks.scales import decode_scale
from onemb_desktop.store.tasks.tasks import TITLE
from onemb_desktop.store.value import estimates, exchange_and_costs, given_values, rates
from onemb_desktop.store.value.hours_sample import read_hours_sample


class _TaskRow(NamedTuple):
    id: TaskId
    key: str
    title: str
    domain: str
    subset: str
    scheme: str
    tags: str
    split: str | None
    time_sensitivity: str
    excluded_because: str | None
    lite: bool


class _ResponseRow(NamedTuple):
    id: ResponseId
    task: TaskId
    model: str
    condition: str
    sample: int
    cut_off: bool
    length: int
    cost: str | None
    currency: str | None


def read(db: Database) -> Evidence:
    """Read all that the figures follow from. A task with no title gets the start of its prompt."""
    with db.read():
        task_rows = _task_rows(db)
        task_ids = [row.id for row in task_rows]
        criterion_rows = _criterion_rows(db)
        responses = _responses(_response_rows(db), task_ids)
        all_raters = raters.read_all(db)
        rater_facts = _read_rater_facts(db, all_raters)
        reader = MarkReader(
            db, criterion_rows, responses.ids, dict(zip((rater.id for rater in all_raters), rater_facts, strict=True))
        )
        model_costs = exchange_and_costs.model_costs(db)
        hours_sample = read_hours_sample(db)
        return Evidence(
            settings=settings.read(db),
            tasks=_read_task_facts(db, task_rows, hours_sample),
            criteria=_criteria(criterion_rows, task_ids),
            responses=responses,
            raters=rater_facts,
            marks=reader.first_run(),
            later_marks=reader.later_runs(),
            draws=_read_draws(db, responses.ids),
            seconds_per_mark=own_work.seconds_per_mark(db),
            earlier_samples=samples.count_discarded(db),
            exchange=exchange_and_costs.read_exchange(db),
            model_costs=tuple((model, condition, cost) for (model, condition), cost in model_costs.items()),
            caveats=_read_caveats(db),
            earlier_hours_samples=hours_sample.discarded,
            unseen=_read_unseen(db, all_raters, responses.ids),
        )


def read_tasks(db: Database) -> dict[TaskId, TaskFacts]:
    """Read the tasks alone, for what needs no marks."""
    with db.read():
        rows = _task_rows(db)
        facts = _read_task_facts(db, rows, read_hours_sample(db))
    return dict(zip((row.id for row in rows), facts, strict=True))


def _task_rows(db: Database) -> list[_TaskRow]:
    rows = db.run(
        f"SELECT id, key, {TITLE}, domain, subset, scheme, tags, split, time_sensitivity, excluded_because, lite"
        " FROM task ORDER BY id"
    )
    return [_TaskRow._make(row) for row in rows]


def _read_task_facts(db: Database, rows: Sequence[_TaskRow], hours_sample: HoursSample) -> tuple[TaskFacts, ...]:
    estimates_of_task = estimates.standing(db)
    rate_of_task = rates.standing(db)
    value_of_task = given_values.standing_values(db)
    stratum_of_task = {task: number for number, stratum in enumerate(hours_sample.strata) for task in stratum.frame}
    drawn = hours_sample.drawn
    return tuple(
        TaskFacts(
            key=row.key,
            title=row.title,
            domain=row.domain,
            subset=row.subset,
            scheme=Scheme(row.scheme),
            estimates=tuple(estimates_of_task.get(row.id, ())),
            rate=rate_of_task.get(row.id),
            given=value_of_task.get(row.id),
            tags=decode_names(row.tags),
            tuning=row.split == "tuning",
            time_sensitivity=row.time_sensitivity,
            excluded_because=row.excluded_because,
            lite=bool(row.lite),
            stratum=stratum_of_task.get(row.id),
            drawn_for_hours=row.id in drawn,
        )
        for row in rows
    )


def _criterion_rows(db: Database) -> list[CriterionRow]:
    rows = db.run(
        "SELECT id, task_id, coalesce(parent_id, 0), revision, leaf, coalesce(weight, 1), types, iif(leaf, scale, ''),"
        " key, text FROM criterion WHERE NOT retired ORDER BY task_id, key"
    )
    return [CriterionRow._make(row) for row in rows]


def _criteria(rows: Sequence[CriterionRow], task_ids: Sequence[TaskId]) -> Criteria:
    ids = tuple(row.id for row in rows)
    scales, scale = number_scales(decode_scale(row.scale) for row in rows)
    shared = find_shared([Leaf(row.id, row.task, row.key, row.text, row.scale) for row in rows if row.leaf])
    position_among_shared = {id_: position for position, criterion in enumerate(shared) for id_ in criterion.ids}
    return Criteria(
        task=positions([row.task for row in rows], among=task_ids),
        parent=positions([row.parent for row in rows], among=ids),
        weight=np.array([row.weight for row in rows], float),
        types=tuple(decode_names(row.types) for row in rows),
        ids=ids,
        scales=scales,
        scale=scale,
        shared=tuple(position_among_shared.get(id_, NOT_SHARED) for id_ in ids) if shared else (),
        shared_names=tuple(criterion.name for criterion in shared),
    )


def _response_rows(db: Database) -> list[_ResponseRow]:
    rows = db.run(
        "SELECT id, task_id, model, condition, sample, cut_off, coalesce(length, 0), cost, currency"
        " FROM response ORDER BY task_id, id"
    )
    return [_ResponseRow._make(row) for row in rows]


def _responses(rows: Sequence[_ResponseRow], task_ids: Sequence[TaskId]) -> Responses:
    return Responses(
        task=positions([row.task for row in rows], among=task_ids),
        keys=tuple(ResponseKey(row.model, row.condition, row.sample) for row in rows),
        cut_off=tuple(position for position, row in enumerate(rows) if row.cut_off),
        length=[row.length for row in rows],
        ids=[row.id for row in rows],
        human=tuple(position for position, row in enumerate(rows) if row.condition.casefold() == HUMAN),
        costs=tuple(
            (position, Money(Decimal(row.cost), row.currency or ""))
            for position, row in enumerate(rows)
            if row.cost is not None
        ),
    )


def _read_rater_facts(db: Database, all_raters: Sequence[Rater]) -> tuple[RaterFacts, ...]:
    profiles = judge_profiles(db)
    return tuple(
        _judge_facts(db, rater, profiles[rater.id]) if rater.id in profiles else RaterFacts(rater.name, rater.kind)
        for rater in all_raters
    )


def _judge_facts(db: Database, judge: Rater, profile: JudgeProfile) -> RaterFacts:
    def versions_in(run: int) -> tuple[ModelVersion, ...]:
        if profile.panel:  # its only calls are its arbiter's, which are behind few of its verdicts
            return ()
        return tuple(ModelVersion(*seen) for seen in versions_in_run(db, judge.id, run))

    return RaterFacts(
        judge.name,
        judge.kind,
        tuned=profile.tuned,
        put_away=profile.put_away,
        read_before=profile.read_before,
        is_panel=profile.panel,
        consistency=profile.consistency,
        cost_per_thousand=profile.cost_per_thousand,
        versions=versions_in(1),
        later_run=LaterRun(profile.last_run, versions_in(profile.last_run)) if profile.last_run > 1 else None,
    )


def _read_unseen(db: Database, all_raters: Sequence[Rater], response_ids: Sequence[int]) -> tuple[Unseen, ...]:
    counts = Counter((verdict.rater, verdict.response, verdict.is_unread) for verdict in unseen_verdicts(db))
    rater_position = {rater.id: position for position, rater in enumerate(all_raters)}
    response_position = {id_: position for position, id_ in enumerate(response_ids)}
    return tuple(
        Unseen(rater_position[rater], response_position[response], verdicts, is_unread)
        for (rater, response, is_unread), verdicts in sorted(counts.items())
    )


def _read_draws(db: Database, response_ids: Sequence[int]) -> tuple[Draw, ...]:
    draws = []
    for draw in samples.present_draws(db):
        batches = None
        if draw.bar is not None:
            numbers = np.array([draw.batch_of[response] for response in draw.drawn], np.int64)
            batches = Batches(numbers, draw.bar, draw.stopped_after)
        draws.append(
            Draw(positions(draw.frame, among=response_ids), positions(draw.drawn, among=response_ids), batches)
        )
    return tuple(draws)


def _read_caveats(db: Database) -> tuple[Caveat, ...]:
    """Return the caveats of all the imported files that are not withdrawn."""
    words = set()
    for (caveats_of_file,) in db.run(f"SELECT DISTINCT caveat FROM source WHERE {LIVE}"):
        words.update(caveats_of_file.split())
    return tuple(caveat for caveat in Caveat if caveat in words)
