"""What each model earns, at the pass mark and at any other."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

import numpy as np

from onemb_desktop.analysis.core.response_scores import Outcomes, reaches_pass_mark
from onemb_desktop.analysis.value.task_values import TaskValue, Totals
from onemb_desktop.domain.evidence import Evidence, Ints

ModelAndCondition = tuple[str, str]
_PASS_MARK_STEPS = 20


@dataclass(frozen=True)
class Earnings:
    """The value that a model earned, of the value on which it was assessed.

    `earned` is also the least that it could earn of `assessed`; with `undecided` added, the most.
    """

    model: str
    condition: str
    earned: Totals
    assessed: Totals
    undecided: Totals
    tasks: int
    unvalued: int
    """Tasks that were assessed and have no value."""
    by_pass_mark: dict[str, tuple[float, ...]] = field(default_factory=dict)
    """In each currency, what it would earn at each of the valuation's `pass_marks`."""
    valued: dict[str, int] = field(default_factory=dict)
    """Tasks assessed, by the currency of their value."""


def charted_pass_marks(evidence: Evidence) -> tuple[float, ...]:
    """List the pass marks from 0 to 1 in even steps, with the project's own among them."""
    steps = {step / _PASS_MARK_STEPS for step in range(_PASS_MARK_STEPS + 1)}
    return tuple(sorted(steps | {float(evidence.settings.pass_mark)}))


def earnings(
    model: ModelAndCondition,
    responses: Ints,
    evidence: Evidence,
    response_outcomes: Outcomes,
    tasks: Sequence[TaskValue],
) -> Earnings:
    """Work out what a model earns by those of its responses whose marking has begun.

    A task's value is shared equally among the model's responses to it.
    """
    task_of_response = evidence.responses.task
    responses_per_task = Counter(task_of_response[responses].tolist())
    passed = Counter(task_of_response[responses[response_outcomes.passes[responses]]].tolist())
    failed = Counter(task_of_response[responses[response_outcomes.fails[responses]]].tolist())

    earned: Totals = defaultdict(Decimal)
    assessed: Totals = defaultdict(Decimal)
    undecided: Totals = defaultdict(Decimal)
    value_per_response: dict[str, dict[int, float]] = defaultdict(dict)
    for index, count in responses_per_task.items():
        task = tasks[index]
        if task.value is not None and task.currency:
            assessed[task.currency] += task.value
            earned[task.currency] += task.value * passed[index] / count
            undecided[task.currency] += task.value * (count - passed[index] - failed[index]) / count
            value_per_response[task.currency][index] = float(task.value) / count

    name, condition = model
    return Earnings(
        model=name,
        condition=condition,
        earned=dict(earned),
        assessed=dict(assessed),
        undecided=dict(undecided),
        tasks=len(responses_per_task),
        unvalued=sum(tasks[index].value is None for index in responses_per_task),
        by_pass_mark={
            currency: _earned_at_each_pass_mark(responses, by_task, evidence, response_outcomes)
            for currency, by_task in value_per_response.items()
        },
        valued={currency: len(by_task) for currency, by_task in value_per_response.items()},
    )


def _earned_at_each_pass_mark(
    responses: Ints, value_per_response: Mapping[int, float], evidence: Evidence, response_outcomes: Outcomes
) -> tuple[float, ...]:
    """Add up the value of the responses that are sure to reach each pass mark. The values are by task."""
    pass_marks = np.array(charted_pass_marks(evidence))
    reaches = reaches_pass_mark(response_outcomes.lowest[responses][:, None], pass_marks)
    values = np.array([value_per_response.get(task, 0.0) for task in evidence.responses.task[responses].tolist()])
    return tuple((values @ reaches).tolist())
