"""A project's valuation: its tasks, their totals, and what each model earns."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from onemb_desktop.analysis.core.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.analysis.scores.leaderboard import by_model
from onemb_desktop.analysis.value.earnings import Earnings, Front, earnings, fronts, pass_marks
from onemb_desktop.analysis.value.hours import count_stand_in_estimates
from onemb_desktop.analysis.value.task_values import TaskValue, Total, Totals, task_value, totals_by
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money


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
    excluded: int
    """Tasks that the lead left out. They keep their own value, and are in no total or earnings."""
    by_currency: tuple[Total, ...]
    by_domain: tuple[Total, ...]
    by_subset: tuple[Total, ...]
    by_domain_and_subset: tuple[Total, ...]
    exchange: ExchangeRates | None
    converted: Money | None
    """The one total, where the user has entered a rate for every other currency."""
    pass_marks: tuple[float, ...]
    fronts: tuple[Front, ...]


def _converted(totals: Totals, exchange: ExchangeRates | None) -> Money | None:
    if exchange is None or not totals.keys() - {exchange.currency}:
        return None
    rates = exchange.rates | {exchange.currency: Decimal(1)}
    if totals.keys() - rates.keys():
        return None
    return Money(sum((amount * rates[code] for code, amount in totals.items()), Decimal(0)), exchange.currency)


def value(evidence: Evidence, rater: str | None = None) -> Valuation:
    tasks = tuple(task_value(task, evidence.settings) for task in evidence.tasks)
    by_currency = totals_by(tasks, lambda _: (None, None))
    totals = {one.currency: one.value for one in by_currency if one.currency and one.value is not None}
    sources = defaultdict(set)
    for task in (task for task in tasks if task.counts):
        from_rate = task.rate if task.basis is ValueBasis.ESTIMATE else None
        sources[task.currency].add((from_rate.source, from_rate.year) if from_rate else None)

    grid = Grid(evidence)
    opinion = grid.opinion(None if rater is None else evidence.rater_named(rater))
    found = outcomes(grid, opinion)
    kept = np.array([task.excluded_because is None for task in tasks], bool)
    assessed = found.begun & kept[evidence.responses.task]
    begun = {name: group[assessed[group]] for name, group in by_model(evidence).items()}
    models = [earnings(name, group, evidence, found, tasks) for name, group in begun.items()]
    models.sort(key=lambda model: [-model.earned.get(code, Decimal(-1)) for code in totals])
    return Valuation(
        basis=opinion.basis,
        settings=evidence.settings,
        totals=totals,
        unvalued=sum(one.tasks for one in by_currency if one.currency is None),
        mixed_sources=tuple(code for code in totals if len(sources[code]) > 1),
        tasks=tasks,
        models=tuple(models),
        stand_ins=opinion.stand_ins,
        stand_in_estimates=count_stand_in_estimates(evidence.tasks),
        excluded=int((~kept).sum()),
        by_currency=by_currency,
        by_domain=totals_by(tasks, lambda task: (task.domain, None)),
        by_subset=totals_by(tasks, lambda task: (None, task.subset)),
        by_domain_and_subset=totals_by(tasks, lambda task: (task.domain, task.subset)),
        exchange=evidence.exchange,
        converted=_converted(totals, evidence.exchange),
        pass_marks=pass_marks(evidence),
        fronts=fronts(evidence, begun, found, tasks),
    )
