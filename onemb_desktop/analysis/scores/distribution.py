"""How the scores of complete responses lie around the pass mark."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Bools

NEAR = 0.1
_STEP = 0.05
_LISTED = 15


@dataclass(frozen=True)
class NearMiss:
    task: str
    title: str
    model: str
    condition: str
    sample: int
    score: float


@dataclass(frozen=True)
class ScoreBands:
    counts: tuple[int, ...]
    """Responses in each bin."""
    well_short: int
    near_misses: int
    narrow_passes: int
    clear_passes: int
    nearest: tuple[NearMiss, ...]


@dataclass(frozen=True)
class ModelSpread:
    model: str
    condition: str
    spread: ScoreBands


@dataclass(frozen=True)
class Distribution:
    near: float
    edges: tuple[float, ...]
    """The pass mark is one of them. A score on an edge is in the bin above it, and one below 0 is in the first."""
    all_models: ScoreBands
    models: tuple[ModelSpread, ...]


def distribution(tally: ScoreMatrix, order: Sequence[int]) -> Distribution:
    mark, responses, scores = tally.pass_mark, tally.evidence.responses, tally.found.lowest
    steps = (mark + _STEP * np.arange(-20, 21)).round(12)
    inner = steps[(steps > 0) & ((steps < 1) | (steps == mark))]
    bins = np.searchsorted(inner - ROUNDING, scores, "right")
    bands = np.searchsorted(np.array([mark - NEAR, mark, mark + NEAR]) - ROUNDING, scores, "right")

    def miss(n: int) -> NearMiss:
        task = tally.evidence.tasks[responses.task[n]]
        return NearMiss(task.key, task.title, *responses.keys[n], float(scores[n]))

    def spread(chosen: Bools) -> ScoreBands:
        used = np.flatnonzero(chosen & tally.found.complete & tally.counted)
        missed = used[bands[used] == 1]
        nearest = missed[np.argsort(-scores[missed], kind="stable")[:_LISTED]]
        short, near, narrow, clear = np.bincount(bands[used], minlength=4).tolist()
        counts = tuple(np.bincount(bins[used], minlength=len(inner) + 1).tolist())
        return ScoreBands(counts, short, near, narrow, clear, tuple(map(miss, nearest.tolist())))

    return Distribution(
        NEAR,
        (0.0, *inner.tolist(), 1.0),
        spread(~tally.human[tally.entrant]),
        tuple(ModelSpread(*tally.entrants[n], spread(tally.entrant == n)) for n in order),
    )
