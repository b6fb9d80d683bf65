"""How the scores of complete responses lie around the pass mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Bools, Floats

NEAR = 0.1
"""How close to the pass mark a near miss, or a narrow pass, is."""
_BIN_WIDTH = 0.05
_BINS_FROM_0_TO_1 = 20
_MOST_MISSES_LISTED = 15


class _Band(IntEnum):
    WELL_SHORT = 0
    NEAR_MISS = 1
    NARROW_PASS = 2
    CLEAR_PASS = 3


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
    """The highest of the near misses, highest first."""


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


def _inner_edges(pass_mark: float) -> Floats:
    """Return the edges between the bins, which step out both ways from the pass mark."""
    steps = np.arange(-_BINS_FROM_0_TO_1, _BINS_FROM_0_TO_1 + 1)
    edges = (pass_mark + _BIN_WIDTH * steps).round(12)
    return np.asarray(edges[(edges > 0) & ((edges < 1) | (edges == pass_mark))])


def _near_miss(matrix: ScoreMatrix, response: int) -> NearMiss:
    responses = matrix.evidence.responses
    task = matrix.evidence.tasks[responses.task[response]]
    key = responses.keys[response]
    return NearMiss(
        task=task.key,
        title=task.title,
        model=key.model,
        condition=key.condition,
        sample=key.sample,
        score=float(matrix.found.lowest[response]),
    )


def score_distribution(matrix: ScoreMatrix, order: Sequence[int]) -> Distribution:
    """Count the complete responses in each bin and band: of all the models, and of each entrant in `order`."""
    pass_mark = matrix.pass_mark
    scores = matrix.found.lowest  # a complete response's lowest possible score is its score
    inner_edges = _inner_edges(pass_mark)
    band_edges = np.array([pass_mark - NEAR, pass_mark, pass_mark + NEAR])
    bins = np.searchsorted(inner_edges - ROUNDING, scores, "right")
    bands = np.searchsorted(band_edges - ROUNDING, scores, "right")

    def count_bands(chosen: Bools) -> ScoreBands:
        responses = np.flatnonzero(chosen & matrix.found.complete & matrix.counted)
        misses = responses[bands[responses] == _Band.NEAR_MISS]
        nearest = misses[np.argsort(-scores[misses], kind="stable")[:_MOST_MISSES_LISTED]]
        per_band = np.bincount(bands[responses], minlength=len(_Band)).tolist()
        return ScoreBands(
            counts=tuple(np.bincount(bins[responses], minlength=len(inner_edges) + 1).tolist()),
            well_short=per_band[_Band.WELL_SHORT],
            near_misses=per_band[_Band.NEAR_MISS],
            narrow_passes=per_band[_Band.NARROW_PASS],
            clear_passes=per_band[_Band.CLEAR_PASS],
            nearest=tuple(_near_miss(matrix, response) for response in nearest.tolist()),
        )

    return Distribution(
        near=NEAR,
        edges=(0.0, *inner_edges.tolist(), 1.0),
        all_models=count_bands(~matrix.human[matrix.entrant]),
        models=tuple(
            ModelSpread(*matrix.entrants[entrant], spread=count_bands(matrix.entrant == entrant)) for entrant in order
        ),
    )
