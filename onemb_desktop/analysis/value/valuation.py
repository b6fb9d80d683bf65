"""A project's valuation: its tasks, their totals, and what each model earns."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from onemb_desktop.analysis.core.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.analysis.scores.leaderboard import by_model
from onemb_desktop.analysis.value.cost_fronts import CostFront, cost_fronts
from onemb_desktop.analysis.value.earnings import Earnings, charted_pass_marks, earnings
from onemb_desktop.analysis.value.hours import count_stand_in_estimates
from onemb_desktop.analysis.value.projection import Projection, project_totals
from onemb_desktop.analysis.value.sources import SourceTotal, totals_by_source
from onemb_desktop.analysis.value.task_values import (
    TaskValue,
    Total,
    Totals,
    add_up_values,
    amounts_by_currency,
    task_value,
)
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.value.estimates import Accuracy
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money


@dataclass(frozen=True)
class Valuation:
    basis: Basis
    settings: Settings
    totals: Totals
    unvalued: int
    """Tasks that have no value, and are not excluded."""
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
    """The pass marks at which each model's earnings are also given."""
    fronts: tuple[CostFront, ...]
    by_source: tuple[SourceTotal, ...]
    suggestion_accuracy: Accuracy | None
    """None unless some task rests on a suggestion, and enough have experts' hours to measure it."""
    projection: Projection | None
    """None unless a sample for hours was drawn."""


def compute_valuation(evidence: Evidence, rater: str | None = None) -> Valuation:
    """Value the tasks, and work out the models' earnings by one rater's marks, or else by the reference."""
    tasks = tuple(task_value(task, evidence.settings, evidence.methods) for task in evidence.tasks)
    by_currency = add_up_values(tasks)
    totals = amounts_by_currency(by_currency)

    grid = Grid(evidence)
    opinion = grid.opinion(None if rater is None else evidence.rater_named(rater))
    response_outcomes = outcomes(grid, opinion)
    is_kept = np.array([task.excluded_because is None for task in tasks], bool)
    is_assessed = response_outcomes.begun & is_kept[evidence.responses.task]
    assessed = {model: responses[is_assessed[responses]] for model, responses in by_model(evidence).items()}
    models = [earnings(model, responses, evidence, response_outcomes, tasks) for model, responses in assessed.items()]
    return Valuation(
        basis=opinion.basis,
        settings=evidence.settings,
        totals=totals,
        unvalued=sum(total.tasks for total in by_currency if total.currency is None),
        mixed_sources=_currencies_with_mixed_sources(tasks, totals),
        tasks=tasks,
        models=_highest_earners_first(models, totals),
        stand_ins=opinion.stand_ins,
        stand_in_estimates=count_stand_in_estimates(evidence.tasks),
        excluded=int((~is_kept).sum()),
        by_currency=by_currency,
        by_domain=add_up_values(tasks, by_domain=True),
        by_subset=add_up_values(tasks, by_subset=True),
        by_domain_and_subset=add_up_values(tasks, by_domain=True, by_subset=True),
        exchange=evidence.exchange,
        converted=_converted_total(totals, evidence.exchange),
        pass_marks=charted_pass_marks(evidence),
        fronts=cost_fronts(evidence, assessed, response_outcomes, tasks),
        by_source=totals_by_source(tasks, totals),
        suggestion_accuracy=evidence.suggestion_accuracy,
        projection=project_totals(evidence, tasks),
    )


def _currencies_with_mixed_sources(tasks: Iterable[TaskValue], currencies: Iterable[str]) -> tuple[str, ...]:
    """List the currencies whose tasks draw on several wage sources or years. Given values count as one source."""
    sources: dict[str | None, set[tuple[str, int | None] | None]] = defaultdict(set)
    for task in tasks:
        if not task.is_in_totals:
            continue
        if task.rate and task.basis is ValueBasis.ESTIMATE:
            sources[task.currency].add((task.rate.source, task.rate.year))
        else:
            sources[task.currency].add(None)
    return tuple(currency for currency in currencies if len(sources[currency]) > 1)


def _highest_earners_first(models: Iterable[Earnings], totals: Totals) -> tuple[Earnings, ...]:
    """Sort by earnings in each currency in turn. A model not assessed in one comes after those that earned nothing."""
    not_assessed = Decimal(-1)
    return tuple(sorted(models, key=lambda model: [-model.earned.get(currency, not_assessed) for currency in totals]))


def _converted_total(totals: Totals, exchange: ExchangeRates | None) -> Money | None:
    """Convert the totals into one; or return None if there is nothing to convert, or a currency has no rate."""
    if exchange is None or totals.keys() <= {exchange.currency}:
        return None
    rates = exchange.rates | {exchange.currency: Decimal(1)}
    if totals.keys() - rates.keys():
        return None
    converted = sum((amount * rates[currency] for currency, amount in totals.items()), Decimal(0))
    return Money(converted, exchange.currency)
