"""95% intervals."""

from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np

from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

Statistic = Callable[[Floats], Floats]
"""From counts in the last axis to a value, NaN where it is undefined."""
_NO_SPREAD = 1e-12


def t_quantile(freedom: float) -> float:
    """Return how many standard errors a 95% interval reaches to each side."""
    from scipy.special import stdtrit  # noqa: PLC0415 (slow to load, and only intervals need it)

    return float(stdtrit(freedom, 0.975))


def _around(value: float, error: float, freedom: float, limits: tuple[float, float]) -> Figure:
    half = t_quantile(freedom) * error
    value, low, high = (min(max(end, limits[0]), limits[1]) for end in (value, value - half, value + half))
    return Figure(value, low, high)


def _one_task(value: float) -> Figure:
    return Figure(value, reason=tr("An interval needs more than one task."))


def _no_spread(value: float) -> Figure:
    return Figure(value, reason=tr("The tasks show no spread, so there is no interval."))


def jackknife(counts: Floats, statistic: Statistic, limits: tuple[float, float], undefined: str) -> Figure:
    """Leave out one task at a time, since marks within a task are not independent. `counts` has a row per task."""
    counts = counts[counts.any(axis=1)]
    total, tasks = counts.sum(axis=0), len(counts)
    with np.errstate(divide="ignore", invalid="ignore"):
        value, without = float(statistic(total)), statistic(total - counts)
    if not np.isfinite(value):
        return Figure.undefined(undefined)
    if tasks == 1:
        return _one_task(value)
    if not np.isfinite(without).all():
        return Figure(value, reason=tr("It is undefined without one of the tasks, so there is no interval."))
    error = float(np.sqrt((tasks - 1) * without.var()))
    return _no_spread(value) if error < _NO_SPREAD else _around(value, error, tasks - 1, limits)


def mean_over_domains(domains: Sequence[Floats], limits: tuple[float, float] = (0.0, 1.0)) -> Figure:
    """The mean of the domains' means, clipped to `limits`, with a Welch–Satterthwaite interval.

    Domains of one task have no variance of their own. They share that of their tasks taken together or, where there
    is just one such domain, borrow that of all tasks.
    """
    mean = float(np.mean([scores.mean() for scores in domains]))
    clipped = min(max(mean, limits[0]), limits[1])
    everything = np.concatenate(domains)
    if len(everything) == 1:
        return _one_task(clipped)
    parts = [(scores.var(ddof=1) / len(scores), len(scores) - 1) for scores in domains if len(scores) > 1]
    if lone := [scores[0] for scores in domains if len(scores) == 1]:
        pool = np.array(lone) if len(lone) > 1 else everything
        parts.append((len(lone) * pool.var(ddof=1), len(pool) - 1))
    variance = sum(part for part, _ in parts)
    error = float(np.sqrt(variance)) / len(domains)
    if error < _NO_SPREAD:
        return _no_spread(clipped)
    return _around(mean, error, variance**2 / sum(part**2 / freedom for part, freedom in parts), limits)


def wilson(share: float, n: int) -> Figure:
    z = NormalDist().inv_cdf(0.975)
    centre = (share + z * z / (2 * n)) / (1 + z * z / n)
    half = z * (share * (1 - share) / n + z * z / (4 * n * n)) ** 0.5 / (1 + z * z / n)
    return Figure(share, min(max(centre - half, 0.0), share), max(min(centre + half, 1.0), share))
