"""How many tasks to draw from each domain and subset, and how narrow that should make the total."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.intervals import half_width_of_sum
from onemb_desktop.analysis.value.projection import variance_of_total
from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.domain.value.hours_sample import FEWEST_FROM_A_STRATUM

ASSUMED_VARIATION = 0.5
"""The standard deviation of tasks' hours over their mean, until enough are estimated to measure it."""
_ENOUGH_TO_MEASURE = 6
_USUAL_MARGIN = 0.15


class StratumSize(NamedTuple):
    tasks: int
    drawn: int
    """So far."""
    rates: dict[str, float]
    """By currency, the sum of its tasks' hourly rates. A task with no rate counts 1, under no currency."""


@dataclass(frozen=True)
class HoursSamplePlan:
    """What drawing more tasks would buy."""

    strata: tuple[StratumSize, ...]
    variation: float
    is_measured: bool
    """The variation is that of the project's own estimates."""

    @property
    def drawn(self) -> int:
        return sum(stratum.drawn for stratum in self.strata)

    @property
    def available(self) -> int:
        return sum(stratum.tasks for stratum in self.strata) - self.drawn

    @property
    def fewest(self) -> int:
        """How many more it takes for every stratum to have its least."""
        return sum(self.share_out(0)) - self.drawn

    def share_out(self, more: int) -> list[int]:
        """Return each stratum's size with this many more drawn: its least, and then in proportion to its tasks."""
        sizes = [max(stratum.drawn, min(FEWEST_FROM_A_STRATUM, stratum.tasks)) for stratum in self.strata]
        to_place = self.drawn + more - sum(sizes)
        claims = [
            (stratum.tasks / (size + 0.5), -number)  # Sainte-Laguë's, by which a larger draw takes from no stratum
            for number, stratum in enumerate(self.strata)
            for size in range(sizes[number], stratum.tasks)
        ]
        for _, negated_number in heapq.nlargest(max(to_place, 0), claims):
            sizes[-negated_number] += 1
        return sizes

    def margin(self, more: int) -> float:
        """Return half of the 95% interval as a share of the total, in the currency where that is widest."""
        parts = defaultdict(list)
        totals: dict[str, float] = defaultdict(float)
        for stratum, drawn in zip(self.strata, self.share_out(more), strict=True):
            for currency, rates in stratum.rates.items():
                totals[currency] += rates
                if drawn < stratum.tasks:
                    parts[currency].append(variance_of_total(rates, stratum.tasks, drawn, self.variation**2))
        currencies = [currency for currency in totals if currency] or list(totals)
        return max((half_width_of_sum(parts[currency]) / totals[currency] for currency in currencies), default=0)

    @property
    def suggested(self) -> int:
        """About the fewest more that give the usual margin."""
        more = max(self.fewest, 1)
        while more < self.available and self.margin(more) > _USUAL_MARGIN:
            more += 1 + more // 10
        return min(more, self.available)


def measure_stratum(tasks: Sequence[TaskValue], drawn: int) -> StratumSize:
    rates: dict[str, float] = defaultdict(float)
    for task in tasks:
        rates[task.rate.currency if task.rate else ""] += float(task.hourly_rate or 1)
    return StratumSize(len(tasks), drawn, dict(rates))


def plan_draw(strata: Sequence[StratumSize], tasks: Sequence[TaskValue]) -> HoursSamplePlan:
    hours = np.array([task.hours for task in tasks if task.expert_count], float)
    if len(hours) < _ENOUGH_TO_MEASURE or not np.ptp(hours):
        return HoursSamplePlan(tuple(strata), ASSUMED_VARIATION, is_measured=False)
    return HoursSamplePlan(tuple(strata), float(hours.std(ddof=1) / hours.mean()), is_measured=True)
