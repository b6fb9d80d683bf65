"""The value of all the tasks, projected from the hours of a random few."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.intervals import VariancePart, clipped_interval, half_width_of_sum
from onemb_desktop.analysis.value.task_values import TaskValue, currency_order
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr


@dataclass(frozen=True)
class Projection:
    """It stands apart from the sum of the valued tasks, and is never added to it."""

    totals: dict[str, Figure]
    """By currency."""
    tasks: dict[str, int]
    """How many tasks each of those totals is for."""
    frame: int
    """The tasks that could have been drawn, less any excluded since."""
    drawn: int
    waiting: int
    """Drawn tasks that no expert has estimated. A suggestion does not count."""
    without_rate: int
    """Tasks of the frame that are in no total."""
    outside: int
    """Tasks that were added, or ceased to be excluded, after the draw."""
    discarded: int
    """How many samples were drawn before this one."""
    has_mixed_rates: bool
    """Tasks with different rates share one mean of hours."""


@dataclass(frozen=True)
class _StratumFacts:
    tasks: list[TaskValue]
    drawn: list[TaskValue]

    @property
    def is_wholly_drawn(self) -> bool:
        return len(self.drawn) == len(self.tasks)

    def priced_in(self, currency: str) -> list[TaskValue]:
        return [task for task in self.tasks if task.rate and task.rate.currency == currency]


def variance_of_total(rates: float, tasks: int, drawn: int, variance_of_hours: float) -> VariancePart:
    """Return what one stratum adds to a total's variance. `rates` is the sum of its tasks' hourly rates."""
    return VariancePart(rates**2 * (1 - drawn / tasks) * variance_of_hours / drawn, drawn - 1)


def project_totals(evidence: Evidence, values: Sequence[TaskValue]) -> Projection | None:
    """Project each currency's total from the sample for hours. None if no task was in a draw."""
    strata = _gather_strata(evidence, values)
    if not strata:
        return None
    frame = [task for stratum in strata for task in stratum.tasks]
    drawn = [task for stratum in strata for task in stratum.drawn]
    waiting = sum(not task.expert_count for task in drawn)
    tasks_by_currency = Counter(task.rate.currency for task in frame if task.rate)
    currencies = sorted(tasks_by_currency, key=currency_order)
    if waiting:
        unfinished = Figure.undefined(tr("Some drawn tasks have no expert's hours yet."))
        totals = dict.fromkeys(currencies, unfinished)
    else:
        totals = {currency: _project_currency(strata, currency) for currency in currencies}
    return Projection(
        totals=totals,
        tasks={currency: tasks_by_currency[currency] for currency in currencies},
        frame=len(frame),
        drawn=len(drawn),
        waiting=waiting,
        without_rate=len(frame) - tasks_by_currency.total(),
        outside=int(evidence.included_tasks().sum()) - len(frame),
        discarded=evidence.earlier_hours_samples,
        has_mixed_rates=any(_has_mixed_rates(stratum) for stratum in strata),
    )


def _gather_strata(evidence: Evidence, values: Sequence[TaskValue]) -> list[_StratumFacts]:
    strata: dict[int, _StratumFacts] = defaultdict(lambda: _StratumFacts([], []))
    for task, value in zip(evidence.tasks, values, strict=True):
        if task.stratum is not None and task.excluded_because is None:
            strata[task.stratum].tasks.append(value)
            if task.drawn_for_hours:
                strata[task.stratum].drawn.append(value)
    return list(strata.values())


def _has_mixed_rates(stratum: _StratumFacts) -> bool:
    rates = {(task.rate.currency, task.hourly_rate) for task in stratum.tasks if task.rate}
    return len(rates) > 1 and not stratum.is_wholly_drawn


def _project_currency(strata: Sequence[_StratumFacts], currency: str) -> Figure:
    """Add up the strata. One that was wholly drawn is known exactly, and so is priced task by task."""
    priced = [stratum for stratum in strata if stratum.priced_in(currency)]
    known = [task for stratum in priced if stratum.is_wholly_drawn for task in stratum.priced_in(currency)]
    sampled = [stratum for stratum in priced if not stratum.is_wholly_drawn]
    if any(len(stratum.drawn) < 2 for stratum in sampled):
        return Figure.undefined(tr("Too few of some domain's drawn tasks are left in the project. Draw more."))

    total = sum(float(task.estimated.amount) for task in known if task.estimated)
    parts = []
    for stratum in sampled:
        rates = sum(float(task.hourly_rate or 0) for task in stratum.priced_in(currency))
        hours = np.array([task.hours for task in stratum.drawn], float)
        total += rates * float(hours.mean())
        parts.append(variance_of_total(rates, len(stratum.tasks), len(hours), float(hours.var(ddof=1))))
    half_width = half_width_of_sum(parts)
    if sampled and math.isclose(total + half_width, total):
        return Figure(total, reason=tr("The drawn tasks' hours do not vary, so there is no interval."))
    drawn = [task for stratum in priced for task in stratum.drawn if task.rate and task.rate.currency == currency]
    worth_of_drawn = sum(float(task.estimated.amount) for task in drawn if task.estimated)
    return clipped_interval(total, half_width, (min(worth_of_drawn, total), math.inf))
