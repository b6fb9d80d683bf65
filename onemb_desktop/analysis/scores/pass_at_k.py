"""pass@k and pass^k: the chance that at least one, and that all, of k samples pass."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.score_matrix import ScoreMatrix


@dataclass(frozen=True)
class AtK:
    k: int
    pass_at_k: float
    pass_hat_k: float
    tasks: int
    """Those with at least k samples whose pass or fail is known."""


@dataclass(frozen=True)
class Attempts:
    model: str
    condition: str
    curve: tuple[AtK, ...]
    """For k from 1 up."""


def attempts(tally: ScoreMatrix, order: Sequence[int]) -> tuple[Attempts, ...]:
    passed, failed = tally.sums(tally.found.passes), tally.sums(tally.found.fails)
    samples = passed + failed
    curves: list[list[AtK]] = [[] for _ in tally.entrants]
    all_pass, all_fail = np.ones(samples.shape), np.ones(samples.shape)
    for k in range(1, int(samples.max(initial=0)) + 1):
        # C(c, k) ÷ C(n, k) is the product of (c − i) ÷ (n − i) for i under k.
        left, enough = np.maximum(samples - k + 1, 1), samples >= k
        all_pass *= np.maximum(passed - k + 1, 0) / left
        all_fail *= np.maximum(failed - k + 1, 0) / left
        for n in np.flatnonzero(enough.any(axis=1)).tolist():
            used = enough[n]
            curves[n].append(
                AtK(k, float((1 - all_fail[n, used]).mean()), float(all_pass[n, used].mean()), int(used.sum()))
            )
    return tuple(Attempts(*tally.entrants[n], tuple(curves[n])) for n in order if curves[n])
