"""The gated score: how a model does under test, on the tasks that it passes alone."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import reaches_pass_mark
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.analysis.scores.model_comparison import mean_difference
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key

# The conditions that have a role in the gated score.
ALONE = "alone"
BASELINE = "baseline"
TEST = "test"


@dataclass(frozen=True)
class GatedScore:
    model: str
    conditions: dict[str, str]
    """How the project spells each of the three roles that the model has."""
    tried_alone: int
    passed_alone: tuple[str, ...]
    """The tasks on which the mean of its samples alone is sure to reach the pass mark."""
    score: Figure
    tasks: int
    """Of those passed alone, the ones with a score under test."""
    baseline: Figure
    drop: Figure
    """Baseline less test, on the tasks that have both."""


def _entrants_by_role(matrix: ScoreMatrix) -> dict[str, dict[str, int]]:
    """Return, for each model, the row of the matrix that has each role."""
    by_model: dict[str, dict[str, int]] = defaultdict(dict)
    for entrant, (model, condition) in enumerate(matrix.entrants):
        role = name_key(condition)
        if role in (ALONE, BASELINE, TEST):
            by_model[model].setdefault(role, entrant)
    return by_model


def _gate_model(matrix: ScoreMatrix, model: str, entrant_by_role: dict[str, int], lowest_alone: Floats) -> GatedScore:
    """Work out one model's gated score. `lowest_alone` is the least that it could score alone on each task."""
    passed_alone = reaches_pass_mark(lowest_alone, matrix.pass_mark)

    def scores_under(role: str) -> Floats:
        if role not in entrant_by_role:
            return np.full(len(passed_alone), np.nan)
        return np.where(passed_alone, matrix.scores[entrant_by_role[role]], np.nan)

    test = scores_under(TEST)
    baseline = scores_under(BASELINE)
    if passed_alone.any():
        why_undefined = tr("No task that it passes alone has a score under this condition.")
        drop = mean_difference(matrix, baseline - test)
    else:
        why_undefined = tr("It passes no task alone.")
        drop = Figure.undefined(why_undefined)
    return GatedScore(
        model=model,
        conditions={role: matrix.entrants[entrant].condition for role, entrant in entrant_by_role.items()},
        tried_alone=int((~np.isnan(lowest_alone)).sum()),
        passed_alone=matrix.keys(passed_alone),
        score=matrix.figure(test, why_undefined),
        tasks=int((~np.isnan(test)).sum()),
        baseline=matrix.figure(baseline, why_undefined),
        drop=drop,
    )


def gated_scores(matrix: ScoreMatrix) -> tuple[GatedScore, ...]:
    """Return the gated score of each model that was tried alone, best first."""
    lowest = matrix.means(matrix.found.lowest, matrix.found.begun)
    models = [
        _gate_model(matrix, model, entrant_by_role, lowest[entrant_by_role[ALONE]])
        for model, entrant_by_role in _entrants_by_role(matrix).items()
        if ALONE in entrant_by_role
    ]
    return tuple(sorted(models, key=lambda gated: (gated.score.value is None, -(gated.score.value or 0))))
