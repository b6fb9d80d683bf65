"""What each model earns, at the pass mark and at any other, and what that costs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import compress

import numpy as np

from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.analysis.scores import in_progress as scores_in_progress
from onemb_desktop.analysis.value.task_values import TaskValue, Totals, currency_order
from onemb_desktop.domain.evidence import Evidence, Ints
from onemb_desktop.domain.value.money import Money

Name = tuple[str, str]
"""A model and its condition."""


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
    by_pass_mark: dict[str, tuple[float, ...]] = field(default_factory=dict)
    """In each currency, what it would earn at each of the valuation's `pass_marks`."""
    valued: dict[str, int] = field(default_factory=dict)
    """Tasks assessed, by the currency of their value."""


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
class Front:
    """Models compared on the tasks, valued in one currency, for which each has a marked response and its cost."""

    currency: str
    cost_currency: str
    """Empty where the costs name none."""
    tasks: tuple[str, ...]
    models: tuple[EarningsForCost, ...]
    """Cheapest first."""
    in_progress: tuple[Name, ...]
    """Left out, for having a marked response and its cost on too few tasks."""


def pass_marks(evidence: Evidence) -> tuple[float, ...]:
    return tuple(sorted({n / 20 for n in range(21)} | {float(evidence.settings.pass_mark)}))


def earnings(name: Name, begun: Ints, evidence: Evidence, found: Outcomes, tasks: Sequence[TaskValue]) -> Earnings:
    of_task = evidence.responses.task
    samples, passed, failed = (
        Counter(of_task[side].tolist()) for side in (begun, begun[found.passes[begun]], begun[found.fails[begun]])
    )
    earned: Totals = defaultdict(Decimal)
    assessed: Totals = defaultdict(Decimal)
    undecided: Totals = defaultdict(Decimal)
    stakes: dict[str, dict[int, float]] = defaultdict(dict)
    for index, n in samples.items():
        task = tasks[index]
        if task.value is not None and task.currency:
            assessed[task.currency] += task.value
            earned[task.currency] += task.value * passed[index] / n
            undecided[task.currency] += task.value * (n - passed[index] - failed[index]) / n
            stakes[task.currency][index] = float(task.value) / n
    reaches = found.lowest[begun][:, None] >= np.array(pass_marks(evidence)) - 1e-9
    curves = {
        currency: tuple((np.array([stake.get(task, 0.0) for task in of_task[begun].tolist()]) @ reaches).tolist())
        for currency, stake in stakes.items()
    }
    unvalued = sum(tasks[index].value is None for index in samples)
    return Earnings(
        *name,
        dict(earned),
        dict(assessed),
        dict(undecided),
        len(samples),
        unvalued,
        curves,
        {code: len(stake) for code, stake in stakes.items()},
    )


def _costed(
    evidence: Evidence, begun: Mapping[Name, Ints]
) -> dict[str, dict[Name, dict[int, list[tuple[int, Money]]]]]:
    """By the cost's currency, model and task: each sample with its cost, where all of them have one."""
    recorded = dict(evidence.responses.costs)
    stated = {(model, condition): cost for model, condition, cost in evidence.model_costs}
    of_task = evidence.responses.task.tolist()
    found: dict[str, dict[Name, dict[int, list[tuple[int, Money]]]]] = defaultdict(lambda: defaultdict(dict))
    for name, responses in begun.items() if recorded or stated else ():
        samples = defaultdict(list)
        for response in responses.tolist():
            samples[of_task[response]].append((response, recorded.get(response, stated.get(name))))
        for task, each in samples.items():
            known = [(response, cost) for response, cost in each if cost]
            if len(known) == len(each) and len({cost.currency for _, cost in known}) == 1:
                found[known[0][1].currency][name][task] = known
    return found


def fronts(
    evidence: Evidence, begun: Mapping[Name, Ints], found: Outcomes, tasks: Sequence[TaskValue]
) -> tuple[Front, ...]:
    made, passes = [], found.passes.tolist()
    for cost_currency, costed in _costed(evidence, begun).items():
        tasks_covered = np.array([len(samples) for samples in costed.values()])
        in_progress = tuple(compress(costed, scores_in_progress.in_progress(tasks_covered, evidence.methods)))
        models = {name: samples for name, samples in costed.items() if name not in in_progress}
        shared = sorted(set.intersection(*map(set, models.values())))
        for currency in {tasks[task].currency or "" for task in shared} - {""}:
            values = {task: tasks[task].value or Decimal(0) for task in shared if tasks[task].currency == currency}
            points = []
            for name, samples in models.items():
                cost = earned = Decimal(0)
                for task, value in values.items():
                    each = samples[task]
                    cost += sum(paid.amount for _, paid in each) / Decimal(len(each))
                    earned += value * sum(passes[response] for response, _ in each) / len(each)
                points.append((cost, earned, name))
            returns = tuple(
                EarningsForCost(
                    *name,
                    cost,
                    earned,
                    not any(c <= cost and e >= earned and (c, e) != (cost, earned) for c, e, _ in points),
                )
                for cost, earned, name in sorted(points)
            )
            keys = tuple(tasks[task].task for task in values)
            made.append(Front(currency, cost_currency, keys, returns, in_progress))
    return tuple(sorted(made, key=lambda one: (currency_order(one.currency), currency_order(one.cost_currency))))
