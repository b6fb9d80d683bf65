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
    """How one entrant does in several tries."""

    model: str
    condition: str
    curve: tuple[AtK, ...]
    """For k from 1 up."""


def pass_at_k_curves(matrix: ScoreMatrix, order: Sequence[int]) -> tuple[Attempts, ...]:
    """Return the curve of each entrant in `order` that has a sample whose pass or fail is known."""
    passed = matrix.sums(matrix.found.passes)
    failed = matrix.sums(matrix.found.fails)
    samples = passed + failed
    curves: list[list[AtK]] = [[] for _ in matrix.entrants]
    # By entrant and task, the chance that k samples drawn without replacement all pass, or all fail.
    all_pass = np.ones(samples.shape)
    all_fail = np.ones(samples.shape)
    for k in range(1, int(samples.max(initial=0)) + 1):
        # C(c, k) ÷ C(n, k) is the product of (c − i) ÷ (n − i) for i under k.
        undrawn = np.maximum(samples - k + 1, 1)
        all_pass *= np.maximum(passed - k + 1, 0) / undrawn
        all_fail *= np.maximum(failed - k + 1, 0) / undrawn
        has_k_samples = samples >= k
        for entrant in np.flatnonzero(has_k_samples.any(axis=1)).tolist():
            tasks = has_k_samples[entrant]
            point = AtK(
                k=k,
                pass_at_k=float((1 - all_fail[entrant, tasks]).mean()),
                pass_hat_k=float(all_pass[entrant, tasks].mean()),
                tasks=int(tasks.sum()),
            )
            curves[entrant].append(point)
    return tuple(
        Attempts(*matrix.entrants[entrant], curve=tuple(curves[entrant])) for entrant in order if curves[entrant]
    )
