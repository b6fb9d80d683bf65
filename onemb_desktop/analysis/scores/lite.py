"""How well a random part of the tasks would stand in for all of them."""

import random
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.measuring.statistics import kendall_tau
from onemb_desktop.analysis.agreement.random_sample import draw_across_groups
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress

FEWEST_MODELS = 5
DRAWS = 1000
_SHARES = (0.1, 0.25, 0.5)
_SEED = 1


@dataclass(frozen=True)
class LiteForecast:
    """What to expect of a subset of one size, over many draws."""

    share: float
    tasks: int
    median_tau: float
    low_tau: float
    """One draw in twenty does worse."""
    mean_error: float
    """Of a model's score, as a share."""


@dataclass(frozen=True)
class LitePreview:
    models: int
    tasks: int
    """Those that all these models have a score for."""
    forecasts: tuple[LiteForecast, ...]
    """Empty with too few models or tasks."""


def compare_with_all(on_subset: Floats, on_all: Floats) -> tuple[float, float]:
    """Return τ-b between the models' scores on a subset and on all tasks, and their mean absolute difference.

    A subset that tells no model from another has a τ of 0.
    """
    return kendall_tau(on_subset, on_all) or 0.0, float(np.abs(on_subset - on_all).mean())


def preview_lite(matrix: ScoreMatrix, progress: Progress = no_progress) -> LitePreview:
    """Draw many subsets of each size, always the same ones, from the tasks that the ranked models share."""
    tasks: list[int] = np.flatnonzero(matrix.common).tolist()
    models = int(matrix.ranked.sum())
    on_all = matrix.over_domains(matrix.scores, matrix.common)[matrix.ranked]
    domain_of_task = matrix.domain.tolist()
    dice = random.Random(_SEED)
    forecasts = []
    for place, share in enumerate(_SHARES):
        size = round(share * len(tasks))
        if models < FEWEST_MODELS or not size:
            continue
        results = []
        for draw in range(DRAWS):
            progress(tr("Trying {n:,} draws of each size…", n=DRAWS), (place + draw / DRAWS) / len(_SHARES))
            subset = np.array(draw_across_groups(tasks, lambda task: domain_of_task[task], size, dice))
            results.append(compare_with_all(matrix.over_domains(matrix.scores, subset)[matrix.ranked], on_all))
        taus, errors = np.array(results).T
        forecasts.append(
            LiteForecast(share, size, float(np.median(taus)), float(np.quantile(taus, 0.05)), float(errors.mean()))
        )
    return LitePreview(models, len(tasks), tuple(forecasts))
