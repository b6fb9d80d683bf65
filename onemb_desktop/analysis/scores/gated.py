"""The gated score: how a model does under test, on the tasks that it passes alone."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.analysis.scores.model_comparison import mean_difference
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key

ALONE, BASELINE, TEST = "alone", "baseline", "test"


@dataclass(frozen=True)
class Gated:
    model: str
    conditions: dict[str, str]
    """How the project spells each of the three that the model has."""
    tried_alone: int
    passed_alone: tuple[str, ...]
    score: Figure
    tasks: int
    """Of those passed alone, the ones with a score under test."""
    baseline: Figure
    drop: Figure
    """Baseline less test, on the tasks that have both."""


def gated(tally: ScoreMatrix) -> tuple[Gated, ...]:
    """Best first. A task is passed alone when the mean of those samples is sure to reach the pass mark."""
    rows: dict[str, dict[str, int]] = defaultdict(dict)
    for n, (model, condition) in enumerate(tally.entrants):
        if (role := name_key(condition)) in (ALONE, BASELINE, TEST):
            rows[model].setdefault(role, n)
    lowest, absent = tally.means(tally.found.lowest, tally.found.begun), np.full(len(tally.kept), np.nan)
    found = []
    for model, own in rows.items():
        if ALONE not in own:
            continue
        alone = lowest[own[ALONE]]
        gate = alone >= tally.pass_mark - ROUNDING
        test, baseline = (
            np.where(gate, tally.scores[own[role]], np.nan) if role in own else absent for role in (TEST, BASELINE)
        )
        why = tr("No task that it passes alone has a score under this condition.")
        why = why if gate.any() else tr("It passes no task alone.")
        found.append(
            Gated(
                model=model,
                conditions={role: tally.entrants[n].condition for role, n in own.items()},
                tried_alone=int((~np.isnan(alone)).sum()),
                passed_alone=tally.keys(gate),
                score=tally.figure(test, why),
                tasks=int((~np.isnan(test)).sum()),
                baseline=tally.figure(baseline, why),
                drop=mean_difference(tally, baseline - test) if gate.any() else Figure.undefined(why),
            )
        )
    return tuple(sorted(found, key=lambda one: (one.score.value is None, -(one.score.value or 0))))
