"""Agreement statistics as functions of counts, so that a jackknife only subtracts rows.

The last axis is: both yes; reference yes and judge no; the reverse; both no. An undefined value is NaN.
"""

import numpy as np

from onemb_desktop.domain.evidence import Floats


def _abcd(counts: Floats) -> Floats:
    return np.moveaxis(counts, -1, 0)


def kappa(counts: Floats) -> Floats:
    a, b, c, d = _abcd(counts)
    return np.asarray(2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d)))


def f1_yes(counts: Floats) -> Floats:
    a, b, c, _ = _abcd(counts)
    return np.asarray(2 * a / (2 * a + b + c))


def f1_no(counts: Floats) -> Floats:
    return f1_yes(counts[..., ::-1])


def macro_f1(counts: Floats) -> Floats:
    return (f1_yes(counts) + f1_no(counts)) / 2


def precision(counts: Floats) -> Floats:
    a, _, c, _ = _abcd(counts)
    return np.asarray(a / (a + c))


def recall(counts: Floats) -> Floats:
    a, b, _, _ = _abcd(counts)
    return np.asarray(a / (a + b))


def specificity(counts: Floats) -> Floats:
    return recall(counts[..., ::-1])


def raw_agreement(counts: Floats) -> Floats:
    a, b, c, d = _abcd(counts)
    return np.asarray((a + d) / (a + b + c + d))


def ac1(counts: Floats) -> Floats:
    a, b, c, d = _abcd(counts)
    yes = (2 * a + b + c) / (2 * (a + b + c + d))
    chance = 2 * yes * (1 - yes)
    return np.asarray((raw_agreement(counts) - chance) / (1 - chance))


def bias(counts: Floats) -> Floats:
    a, b, c, d = _abcd(counts)
    return np.asarray((c - b) / (a + b + c + d))


def mean(sums: Floats) -> Floats:
    """Of a last axis that is a count and a sum."""
    return np.asarray(sums[..., 1] / sums[..., 0])


def kappa_difference(counts: Floats) -> Floats:
    """Of two judges' counts, side by side."""
    return kappa(counts[..., :4]) - kappa(counts[..., 4:])


def mean_difference(sums: Floats) -> Floats:
    return mean(sums[..., :2]) - mean(sums[..., 2:])


def kendall_tau(one: Floats, other: Floats) -> float | None:
    """τ-b; None where either ranking is all ties."""
    a, b = (np.sign(np.round(values[:, None] - values, 9)) for values in (one, other))
    pairs = np.sqrt((a * a).sum() * (b * b).sum())
    return float((a * b).sum() / pairs) if pairs else None
