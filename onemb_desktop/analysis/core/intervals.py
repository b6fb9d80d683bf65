"""95% intervals."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

Statistic = Callable[[Floats], Floats]
"""From counts in the last axis to a value, NaN where it is undefined."""
Limits = tuple[float, float]
"""The lowest and the highest value that a figure can take."""

UPPER_QUANTILE = 0.975
_SMALLEST_STANDARD_ERROR = 1e-12
"""Anything smaller is floating-point noise."""
_SMALL_DOMAIN = 5
"""A domain with fewer tasks says too little about its own variance."""
_FEWEST_DEGREES_TO_POOL = 10


def t_quantile(degrees_of_freedom: float, quantile: float = UPPER_QUANTILE) -> float:
    """Return how many standard errors an interval reaches to each side; by default, a 95% one."""
    from scipy.special import stdtrit  # noqa: PLC0415 (slow to load, and only intervals need it)

    return float(stdtrit(degrees_of_freedom, quantile))


def clip(value: float, limits: Limits) -> float:
    lowest, highest = limits
    return min(max(value, lowest), highest)


def clipped_interval(value: float, half_width: float, limits: Limits) -> Figure:
    """Return the value with an interval that reaches `half_width` to each side, all kept within the limits."""
    return Figure(clip(value, limits), clip(value - half_width, limits), clip(value + half_width, limits))


def without_spread(value: float) -> Figure:
    return Figure(value, reason=tr("The tasks show no spread, so there is no interval."))


def _from_one_task(value: float) -> Figure:
    return Figure(value, reason=tr("An interval needs more than one task."))


def jackknife(counts: Floats, statistic: Statistic, limits: Limits, undefined: str) -> Figure:
    """Return a statistic with its interval, by leaving out one task at a time: a task's marks are not independent.

    `counts` has a row per task. `undefined` is the reason to give where the statistic has no value.
    """
    counts = counts[counts.any(axis=1)]
    figure, standard_error = _with_standard_error(counts, statistic, undefined)
    if figure.value is None or standard_error is None:
        return figure
    return clipped_interval(figure.value, t_quantile(len(counts) - 1) * standard_error, limits)


def jackknife_correlation(
    counts: Floats, statistic: Statistic, marks: Floats, undefined: str, quantile: float = UPPER_QUANTILE
) -> Figure:
    """Jackknife a statistic that lies between −1 and 1, as κ and α do. `marks` counts each task's.

    The interval is even on Fisher's scale, and so reaches farther away from 1 than towards it.
    """
    figure, standard_error = _with_standard_error(counts[marks > 0], statistic, undefined)
    if figure.value is None or standard_error is None:
        return figure
    if abs(figure.value) >= 1:
        return without_spread(figure.value)
    t = t_quantile(max(effective_tasks(marks) - 1, 1), quantile)
    centre = math.atanh(figure.value)
    half_width = t * standard_error / (1 - figure.value**2)
    return Figure(figure.value, math.tanh(centre - half_width), math.tanh(centre + half_width))


def effective_tasks(marks: Floats) -> float:
    """Return how many tasks of equal size would weigh as evenly as tasks with these numbers of marks."""
    return float(marks.sum() ** 2 / (marks**2).sum()) if marks.any() else 0.0


def _with_standard_error(counts: Floats, statistic: Statistic, undefined: str) -> tuple[Figure, float | None]:
    """Return a statistic with no interval, and its standard error. Where it has none, the figure says why."""
    value, without_each_task = leave_one_out(counts, statistic)
    if not np.isfinite(value):
        return Figure.undefined(undefined), None
    if len(counts) == 1:
        return _from_one_task(value), None
    if not np.isfinite(without_each_task).all():
        return Figure(value, reason=tr("It is undefined without one of the tasks, so there is no interval.")), None
    standard_error = float(np.sqrt(jackknife_variance(without_each_task)))
    if standard_error < _SMALLEST_STANDARD_ERROR:
        return without_spread(value), None
    return Figure(value), standard_error


def leave_one_out(counts: Floats, statistic: Statistic) -> tuple[float, Floats]:
    """Return the statistic of all the rows together, and its values without each row in turn."""
    total = counts.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        return float(statistic(total)), statistic(total - counts)


def jackknife_variance(without_each_task: Floats) -> float:
    """Return a statistic's variance, from its values without each task in turn."""
    return float((len(without_each_task) - 1) * without_each_task.var())


class VariancePart(NamedTuple):
    variance: float
    degrees_of_freedom: int


def mean_over_domains(domains: Sequence[Floats], limits: Limits = (0.0, 1.0), *, may_pool: bool = True) -> Figure:
    """Return the mean of the domains' means, clipped to `limits`, with a Welch–Satterthwaite interval.

    Each domain is given as its tasks' scores. With `may_pool`, small domains make all of them share one variance.
    """
    mean = float(np.mean([scores.mean() for scores in domains]))
    if sum(len(scores) for scores in domains) == 1:
        return _from_one_task(clip(mean, limits))
    parts = [_pooled_variance(domains)] if may_pool and _should_pool(domains) else _variances_of_means(domains)
    variance = sum(part.variance for part in parts)
    standard_error = float(np.sqrt(variance)) / len(domains)
    if standard_error < _SMALLEST_STANDARD_ERROR:
        return without_spread(clip(mean, limits))
    return clipped_interval(mean, half_width_of_sum(parts) / len(domains), limits)


def half_width_of_sum(parts: Sequence[VariancePart]) -> float:
    """Return half of the Welch–Satterthwaite interval for a sum of independent figures."""
    variance = sum(part.variance for part in parts)
    if not variance:
        return 0.0
    degrees_of_freedom = variance**2 / sum(part.variance**2 / part.degrees_of_freedom for part in parts)
    return t_quantile(degrees_of_freedom) * float(np.sqrt(variance))


def _should_pool(domains: Sequence[Floats]) -> bool:
    sizes = [len(scores) for scores in domains]
    return min(sizes) < _SMALL_DOMAIN and sum(sizes) - len(sizes) >= _FEWEST_DEGREES_TO_POOL


def _pooled_variance(domains: Sequence[Floats]) -> VariancePart:
    """Return the variance of the sum of the domains' means, where tasks vary as much in one as in another."""
    degrees_of_freedom = sum(len(scores) - 1 for scores in domains)
    within = sum(float(((scores - scores.mean()) ** 2).sum()) for scores in domains) / degrees_of_freedom
    return VariancePart(within * sum(1 / len(scores) for scores in domains), degrees_of_freedom)


def _variances_of_means(domains: Sequence[Floats]) -> list[VariancePart]:
    """Return the variance of each domain's mean, with one part for all the domains of a single task.

    Those have no variance of their own. They share that of their tasks taken together or, where there is just one
    such domain, borrow that of all tasks.
    """
    parts = [VariancePart(scores.var(ddof=1) / len(scores), len(scores) - 1) for scores in domains if len(scores) > 1]
    lone_scores = [scores[0] for scores in domains if len(scores) == 1]
    if lone_scores:
        pool = np.array(lone_scores) if len(lone_scores) > 1 else np.concatenate(domains)
        parts.append(VariancePart(len(lone_scores) * pool.var(ddof=1), len(pool) - 1))
    return parts


def wilson(share: float, n: int) -> Figure:
    """Return a share of n independent trials with Wilson's score interval, which always holds the share."""
    z = NormalDist().inv_cdf(UPPER_QUANTILE)
    shrinkage = 1 + z * z / n
    centre = (share + z * z / (2 * n)) / shrinkage
    half_width = z * (share * (1 - share) / n + z * z / (4 * n * n)) ** 0.5 / shrinkage
    low = min(max(centre - half_width, 0.0), share)
    high = max(min(centre + half_width, 1.0), share)
    return Figure(share, low, high)
