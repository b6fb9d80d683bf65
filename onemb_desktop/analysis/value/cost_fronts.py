"""What the models earn against what their responses cost, and which of them are on the Pareto front."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import compress
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.analysis.scores.in_progress import in_progress
from onemb_desktop.analysis.value.earnings import ModelAndCondition
from onemb_desktop.analysis.value.task_values import TaskValue, currency_order
from onemb_desktop.domain.evidence import Evidence, Ints


@dataclass(frozen=True)
class EarningsForCost:
    model: str
    condition: str
    cost: Decimal
    """Of one response to each task."""
    earned: Decimal
    on_front: bool
    """No other model earns as much for less, or more for the same."""


@dataclass(frozen=True)
class CostFront:
    """Models compared on the tasks, valued in one currency, for which each has a marked response and its cost."""

    currency: str
    cost_currency: str
    """Empty where the costs name none."""
    tasks: tuple[str, ...]
    models: tuple[EarningsForCost, ...]
    """Cheapest first."""
    in_progress: tuple[ModelAndCondition, ...]
    """Left out, for having a marked response and its cost on too few tasks."""


class _Attempts(NamedTuple):
    """One model's responses to one task."""

    responses: int
    passed: int
    total_cost: Decimal


_AttemptsByTask = dict[int, _Attempts]


class _Point(NamedTuple):
    """Points sort by cost, then by earnings."""

    cost: Decimal
    earned: Decimal
    model: ModelAndCondition

    def beats(self, other: "_Point") -> bool:
        is_no_worse = self.cost <= other.cost and self.earned >= other.earned
        return is_no_worse and (self.cost < other.cost or self.earned > other.earned)


def cost_fronts(
    evidence: Evidence,
    assessed: Mapping[ModelAndCondition, Ints],
    response_outcomes: Outcomes,
    tasks: Sequence[TaskValue],
) -> tuple[CostFront, ...]:
    """Compare the models by their assessed responses, once for each currency of value and currency of cost."""
    fronts = []
    for cost_currency, costed in _attempts_by_cost_currency(evidence, assessed, response_outcomes).items():
        tasks_covered = np.array([len(attempts) for attempts in costed.values()])
        left_out = tuple(compress(costed, in_progress(tasks_covered, evidence.methods)))
        compared = {model: attempts for model, attempts in costed.items() if model not in left_out}
        common_tasks = sorted(set.intersection(*map(set, compared.values())))
        for currency, values in _values_by_currency(common_tasks, tasks).items():
            points = [_point(model, attempts, values) for model, attempts in compared.items()]
            front = CostFront(
                currency=currency,
                cost_currency=cost_currency,
                tasks=tuple(tasks[index].task for index in values),
                models=_cheapest_first(points),
                in_progress=left_out,
            )
            fronts.append(front)
    fronts.sort(key=lambda front: (currency_order(front.currency), currency_order(front.cost_currency)))
    return tuple(fronts)


def _attempts_by_cost_currency(
    evidence: Evidence, assessed: Mapping[ModelAndCondition, Ints], response_outcomes: Outcomes
) -> dict[str, dict[ModelAndCondition, _AttemptsByTask]]:
    """Gather each model's attempts at the tasks where all its responses have a cost, in a single currency.

    A response with no recorded cost has the cost stated for its model.
    """
    recorded_costs = dict(evidence.responses.costs)
    stated_costs = {(model, condition): cost for model, condition, cost in evidence.model_costs}
    if not (recorded_costs or stated_costs):
        return {}
    task_of_response = evidence.responses.task.tolist()
    passes = response_outcomes.passes.tolist()
    by_currency: dict[str, dict[ModelAndCondition, _AttemptsByTask]] = defaultdict(lambda: defaultdict(dict))
    for model, model_responses in assessed.items():
        responses_by_task = defaultdict(list)
        for response in model_responses.tolist():
            responses_by_task[task_of_response[response]].append(response)
        for task, responses in responses_by_task.items():
            costs = [recorded_costs.get(response, stated_costs.get(model)) for response in responses]
            known_costs = [cost for cost in costs if cost]
            currencies = {cost.currency for cost in known_costs}
            if len(known_costs) == len(responses) and len(currencies) == 1:
                by_currency[currencies.pop()][model][task] = _Attempts(
                    responses=len(responses),
                    passed=sum(passes[response] for response in responses),
                    total_cost=sum((cost.amount for cost in known_costs), Decimal(0)),
                )
    return by_currency


def _values_by_currency(indices: Sequence[int], tasks: Sequence[TaskValue]) -> dict[str, dict[int, Decimal]]:
    """Return the values of the tasks at these indices, by currency and index."""
    values: dict[str, dict[int, Decimal]] = defaultdict(dict)
    for index in indices:
        task = tasks[index]
        if task.currency:
            values[task.currency][index] = task.value or Decimal(0)
    return values


def _point(model: ModelAndCondition, attempts_by_task: _AttemptsByTask, values: Mapping[int, Decimal]) -> _Point:
    """Add up what a model's average response to each of the valued tasks costs and earns."""
    cost = earned = Decimal(0)
    for task, value in values.items():
        attempts = attempts_by_task[task]
        cost += attempts.total_cost / attempts.responses
        earned += value * attempts.passed / attempts.responses
    return _Point(cost, earned, model)


def _cheapest_first(points: Sequence[_Point]) -> tuple[EarningsForCost, ...]:
    """List the models by cost, and say of each whether it is on the front."""
    models = []
    for point in sorted(points):
        name, condition = point.model
        on_front = not any(other.beats(point) for other in points)
        models.append(
            EarningsForCost(model=name, condition=condition, cost=point.cost, earned=point.earned, on_front=on_front)
        )
    return tuple(models)
