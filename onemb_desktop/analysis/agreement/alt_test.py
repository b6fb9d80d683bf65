"""The alternative annotator test of Calderon, Reichart and Dror (2025): could the judge replace an expert?

Each expert is left out in turn, and competes with the judge at matching the other experts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from onemb_desktop.analysis.agreement.among_experts import Experts, SharedMarks
from onemb_desktop.domain.evidence import Bools, Ints
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Answer

_FEWEST_MARKS = 30
_FEWEST_EXPERTS = 3
_FALSE_DISCOVERY_RATE = 0.05


@dataclass(frozen=True)
class AltTest:
    winning_rate: float | None = None
    """The share of the experts that the judge could replace."""
    advantage: float | None = None
    """How often the judge matches the other experts at least as well as the one left out."""
    always_yes_winning_rate: float | None = None
    always_yes_advantage: float | None = None
    """The same two figures for a judge that says yes to everything, as a yardstick."""
    experts: int = 0
    """How many have enough marks to take part."""
    epsilon: float = float(Settings.epsilon)
    """By how much an expert may lead, and the judge still win."""
    reason: str | None = None
    """Why there are no figures."""


class _Contest(NamedTuple):
    winning_rate: float
    advantage: float


def run_alt_test(experts: Experts, verdicts: Ints, usable: Bools, epsilon: float) -> AltTest:
    """Test a judge's verdicts. `usable` says of each cell whether the judge has a yes or no and may be measured."""
    rivals = []
    for own in experts.shared.values():
        kept = usable[own.cells]
        if kept.sum() >= _FEWEST_MARKS:
            rivals.append(SharedMarks(own.cells[kept], own.answers[kept]))
    if len(rivals) < _FEWEST_EXPERTS:
        reason = tr("It needs three experts, each with 30 marks that the judge and another expert also gave.")
        return AltTest(experts=len(rivals), epsilon=epsilon, reason=reason)

    judge = _compete(experts, rivals, verdicts, epsilon)
    always_yes = _compete(experts, rivals, np.full_like(verdicts, Answer.YES), epsilon)
    return AltTest(
        winning_rate=judge.winning_rate,
        advantage=judge.advantage,
        always_yes_winning_rate=always_yes.winning_rate,
        always_yes_advantage=always_yes.advantage,
        experts=len(rivals),
        epsilon=epsilon,
    )


def _compete(experts: Experts, rivals: Sequence[SharedMarks], verdicts: Ints, epsilon: float) -> _Contest:
    """Set the verdicts against each rival expert's marks in turn."""
    p_values = []
    advantages = []
    for rival in rivals:
        others_yes, others_no = experts.votes_of_others(rival)
        # 1 where the expert sides with more of the others than the judge does, -1 where with fewer, else 0.
        expert_ahead = np.sign((rival.answers - verdicts[rival.cells]) * (others_yes - others_no))
        p_values.append(_p_value_of_mean_below(expert_ahead, epsilon))
        advantages.append(float((expert_ahead <= 0).mean()))
    return _Contest(winning_rate=_count_significant(p_values) / len(rivals), advantage=float(np.mean(advantages)))


def _p_value_of_mean_below(values: Ints, limit: float) -> float:
    """Return the p-value of the one-sided t-test that the values' mean is below the limit."""
    standard_error = values.std(ddof=1) / np.sqrt(len(values))
    if not standard_error:
        return 1.0 if values.mean() >= limit else 0.0
    return float(stdtr(len(values) - 1, (values.mean() - limit) / standard_error))


def _count_significant(p_values: Sequence[float]) -> int:
    """Count the tests that stay significant under the Benjamini–Yekutieli correction for making several."""
    ranks = np.arange(1, len(p_values) + 1)
    thresholds = _FALSE_DISCOVERY_RATE * ranks / (len(p_values) * (1 / ranks).sum())
    return int(ranks[np.sort(p_values) <= thresholds].max(initial=0))
