"""What each task is worth, and what each model earns. Nothing is rounded here."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from onemb_desktop.analysis.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.pricing import price
from onemb_desktop.analysis.response_scores import Outcomes, outcomes
from onemb_desktop.analysis.scores import by_model
from onemb_desktop.domain.estimates import Estimate
from onemb_desktop.domain.evidence import Evidence, Ints, TaskFacts
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.money import Money, Rate
from onemb_desktop.domain.settings import Settings, ValueBasis

Totals = dict[str, Decimal]
"""Amounts by currency."""


@dataclass(frozen=True)
class TaskValue:
    task: str
    title: str
    domain: str
    value: Decimal | None
    currency: str | None
    basis: ValueBasis | None
    reason: str | None
    """Why there is no value."""
    hours: Decimal | None
    estimates: tuple[Estimate, ...]
    far_apart: bool
    """The largest estimate is over twice the smallest."""
    rate: Rate | None
    hourly_rate: Decimal | None
    estimated: Money | None
    given: Money | None


@dataclass(frozen=True)
class Earnings:
    """`earned` is also the least that the model could earn of `assessed`; with `undecided` added, the most."""

    model: str
    condition: str
    earned: Totals
    assessed: Totals
    undecided: Totals
    tasks: int
    unvalued: int
    """Tasks that were assessed and have no value."""


@dataclass(frozen=True)
class Valuation:
    basis: Basis
    settings: Settings
    totals: Totals
    unvalued: int
    mixed_sources: tuple[str, ...]
    """Currencies whose total mixes wage sources or years."""
    tasks: tuple[TaskValue, ...]
    models: tuple[Earnings, ...]
    stand_ins: StandIns
    stand_in_estimates: int


def task_value(task: TaskFacts, settings: Settings) -> TaskValue:
    hours = [estimate.hours for estimate in task.estimates]
    total = sum(hours, Decimal(0))
    estimated = (
        Money(price(task.rate, settings, total, len(hours)), task.rate.currency) if hours and task.rate else None
    )
    options = {ValueBasis.ESTIMATE: estimated, ValueBasis.GIVEN: task.given}
    basis = next((basis for basis in (settings.value_basis, *ValueBasis) if options[basis]), None)
    value = options[basis] if basis else None
    lacking = tr("No rate yet") if hours else tr("No hours yet") if task.rate else tr("No hours or rate yet")
    return TaskValue(
        task=task.key,
        title=task.title,
        domain=task.domain,
        value=value.amount if value else None,
        currency=value.currency if value else None,
        basis=basis,
        reason=None if value else lacking,
        hours=total / len(hours) if hours else None,
        estimates=task.estimates,
        far_apart=bool(hours) and max(hours) > 2 * min(hours),
        rate=task.rate,
        hourly_rate=price(task.rate, settings) if task.rate else None,
        estimated=estimated,
        given=task.given,
    )


def value(evidence: Evidence, rater: str | None = None) -> Valuation:
    tasks = tuple(task_value(task, evidence.settings) for task in evidence.tasks)
    totals: Totals = defaultdict(Decimal)
    sources = defaultdict(set)
    for task in tasks:
        if task.value is not None and task.currency:
            totals[task.currency] += task.value
            from_rate = task.rate if task.basis is ValueBasis.ESTIMATE else None
            sources[task.currency].add((from_rate.source, from_rate.year) if from_rate else None)
    grid = Grid(evidence)
    index = None if rater is None else evidence.rater_named(rater)
    opinion = grid.opinion(index)
    found = outcomes(grid, opinion)
    models = [_earnings(*name, group, evidence, found, tasks) for name, group in by_model(evidence).items()]
    currencies = sorted(totals, key=lambda code: (code != "USD", code))
    models.sort(key=lambda model: [-model.earned.get(code, Decimal(-1)) for code in currencies])
    return Valuation(
        basis=opinion.basis,
        settings=evidence.settings,
        totals={code: totals[code] for code in currencies},
        unvalued=sum(task.value is None for task in tasks),
        mixed_sources=tuple(code for code in currencies if len(sources[code]) > 1),
        tasks=tasks,
        models=tuple(models),
        stand_ins=opinion.stand_ins,
        stand_in_estimates=int(np.count_nonzero([one.provenance for task in tasks for one in task.estimates])),
    )


def _earnings(
    model: str, condition: str, responses: Ints, evidence: Evidence, found: Outcomes, tasks: tuple[TaskValue, ...]
) -> Earnings:
    begun, passed, failed = (
        Counter(evidence.responses.task[responses[side[responses]]].tolist())
        for side in (found.begun, found.passes, found.fails)
    )
    earned: Totals = defaultdict(Decimal)
    assessed: Totals = defaultdict(Decimal)
    undecided: Totals = defaultdict(Decimal)
    for index, samples in begun.items():
        task = tasks[index]
        if task.value is not None and task.currency:
            assessed[task.currency] += task.value
            earned[task.currency] += task.value * passed[index] / samples
            undecided[task.currency] += task.value * (samples - passed[index] - failed[index]) / samples
    unvalued = sum(tasks[index].value is None for index in begun)
    return Earnings(model, condition, dict(earned), dict(assessed), dict(undecided), len(begun), unvalued)
