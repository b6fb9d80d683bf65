"""The alternative annotator test of Calderon, Reichart and Dror (2025): could the judge replace an expert?

Each expert is left out in turn, and competes with the judge at matching the other experts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from onemb_desktop.analysis.agreement.among_experts import Experts, SharedMarks
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import sum_by_task
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import jackknife_variance, leave_one_out
from onemb_desktop.analysis.core.levels import level_of
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings

_FEWEST_MARKS = 30
_FEWEST_EXPERTS = 3
_FALSE_DISCOVERY_RATE = 0.05
_DECIMALS_OF_A_DRAW = 9


@dataclass(frozen=True)
class AltTest:
    winning_rate: float | None = None
    """The share of the experts that the judge could replace."""
    advantage: float | None = None
    """How often the judge matches the other experts at least as well as the one left out."""
    always_yes_winning_rate: float | None = None
    always_yes_advantage: float | None = None
    """The same two figures for a judge that says yes, or a scale's last level, to everything."""
    winning_rate_by_task: float | None = None
    always_yes_winning_rate_by_task: float | None = None
    """The winning rates with standard errors that allow for a task's marks being alike, as the paper's do not."""
    experts: int = 0
    """How many have enough marks to take part."""
    epsilon: float = float(Settings.epsilon)
    """By how much an expert may lead, and the judge still win."""
    reason: str | None = None
    """Why there are no figures."""


class _Contest(NamedTuple):
    winning_rate: float
    winning_rate_by_task: float
    advantage: float


def run_alt_test(experts: Experts, verdicts: Ints, usable: Bools, epsilon: float) -> AltTest:
    """Test a judge's verdicts. `usable` says of each cell whether the judge gives a level and may be measured."""
    rivals = []
    for own in experts.shared.values():
        kept = usable[own.cells]
        if kept.sum() >= _FEWEST_MARKS:
            rivals.append(SharedMarks(own.cells[kept], own.levels[kept]))
    if len(rivals) < _FEWEST_EXPERTS:
        reason = tr("It needs three experts, each with 30 marks that the judge and another expert also gave.")
        return AltTest(experts=len(rivals), epsilon=epsilon, reason=reason)

    grid = experts.grid
    judge = _compete(experts, rivals, level_of(verdicts), epsilon)
    always_yes = _compete(experts, rivals, grid.scales.highest_level[grid.scale], epsilon)
    return AltTest(
        winning_rate=judge.winning_rate,
        advantage=judge.advantage,
        always_yes_winning_rate=always_yes.winning_rate,
        always_yes_advantage=always_yes.advantage,
        winning_rate_by_task=judge.winning_rate_by_task,
        always_yes_winning_rate_by_task=always_yes.winning_rate_by_task,
        experts=len(rivals),
        epsilon=epsilon,
    )


def _compete(experts: Experts, rivals: Sequence[SharedMarks], levels: Ints, epsilon: float) -> _Contest:
    """Set a judge's levels against each rival expert's marks in turn."""
    p_values = []
    p_values_by_task = []
    advantages = []
    for rival in rivals:
        others = experts.votes_of_others(rival)
        expert_off_by = _distance_from_votes(experts.grid, rival.cells, rival.levels, others)
        judge_off_by = _distance_from_votes(experts.grid, rival.cells, levels[rival.cells], others)
        # 1 where the expert is nearer to the others than the judge is, -1 where farther, else 0.
        expert_ahead = np.sign(np.round(judge_off_by - expert_off_by, _DECIMALS_OF_A_DRAW))
        p_values.append(_p_value_of_mean_below(expert_ahead, epsilon))
        p_values_by_task.append(_p_value_by_task(expert_ahead, experts.grid.task[rival.cells], epsilon))
        advantages.append(float((expert_ahead <= 0).mean()))
    return _Contest(
        winning_rate=_count_significant(p_values) / len(rivals),
        winning_rate_by_task=_count_significant(p_values_by_task) / len(rivals),
        advantage=float(np.mean(advantages)),
    )


def _distance_from_votes(grid: Grid, cells: Ints, levels: Ints, votes_by_level: Ints) -> Floats:
    """Add up a level's squared distances from the votes in each cell. On a named scale, that counts the mismatches."""
    distances = grid.scales.distance[grid.scale[cells], levels]
    return np.asarray((distances.T**2 * votes_by_level).sum(axis=0))


def _p_value_of_mean_below(values: Floats, limit: float) -> float:
    """Return the p-value of the one-sided t-test that the values' mean is below the limit."""
    standard_error = values.std(ddof=1) / np.sqrt(len(values))
    return _p_value(values.mean() - limit, standard_error, degrees_of_freedom=len(values) - 1)


def _p_value_by_task(values: Floats, task: Ints, limit: float) -> float:
    """Make the same test with the task jackknife's standard error. One task shows nothing."""
    sums = sum_by_task(np.stack([np.ones(len(values)), values], axis=1), task, int(task.max()) + 1)
    sums = sums[sums.any(axis=1)]
    if len(sums) == 1:
        return 1.0
    mean, without_each_task = leave_one_out(sums, statistics.mean)
    return _p_value(mean - limit, jackknife_variance(without_each_task) ** 0.5, degrees_of_freedom=len(sums) - 1)


def _p_value(excess: float, standard_error: float, degrees_of_freedom: int) -> float:
    if not standard_error:
        return 1.0 if excess >= 0 else 0.0
    return float(stdtr(degrees_of_freedom, excess / standard_error))


def _count_significant(p_values: Sequence[float]) -> int:
    """Count the tests that stay significant under the Benjamini–Yekutieli correction for making several."""
    ranks = np.arange(1, len(p_values) + 1)
    thresholds = _FALSE_DISCOVERY_RATE * ranks / (len(p_values) * (1 / ranks).sum())
    return int(ranks[np.sort(p_values) <= thresholds].max(initial=0))
