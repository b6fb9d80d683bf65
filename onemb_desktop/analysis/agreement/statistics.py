"""Agreement statistics as functions of counts, so that a jackknife only subtracts rows.

The last axis holds the four columns of `counts.py`, unless a function says otherwise. An undefined value is NaN.
"""

import numpy as np

from onemb_desktop.analysis.agreement.counts import BOTH_NO, BOTH_YES, COLUMNS, JUDGE_ONLY, REFERENCE_ONLY
from onemb_desktop.domain.evidence import Floats

_DECIMALS_OF_A_TIE = 9


class _Table:
    """The two-by-two table of the reference against the judge, with its margins."""

    def __init__(self, counts: Floats) -> None:
        self.both_yes = counts[..., BOTH_YES]
        self.reference_only = counts[..., REFERENCE_ONLY]
        self.judge_only = counts[..., JUDGE_ONLY]
        self.both_no = counts[..., BOTH_NO]

    @property
    def reference_yes(self) -> Floats:
        return self.both_yes + self.reference_only

    @property
    def reference_no(self) -> Floats:
        return self.judge_only + self.both_no

    @property
    def judge_yes(self) -> Floats:
        return self.both_yes + self.judge_only

    @property
    def judge_no(self) -> Floats:
        return self.reference_only + self.both_no

    @property
    def yes_on_either_side(self) -> Floats:
        """The reference's yeses and the judge's, added."""
        return 2 * self.both_yes + self.reference_only + self.judge_only

    @property
    def total(self) -> Floats:
        return self.both_yes + self.reference_only + self.judge_only + self.both_no


def _swap_yes_and_no(counts: Floats) -> Floats:
    return counts[..., ::-1]


def kappa(counts: Floats) -> Floats:
    """Return Cohen's κ, in its closed form for two answers."""
    table = _Table(counts)
    beyond_chance = 2 * (table.both_yes * table.both_no - table.reference_only * table.judge_only)
    unlike_by_chance = table.reference_yes * table.judge_no + table.judge_yes * table.reference_no
    return np.asarray(beyond_chance / unlike_by_chance)


def f1_yes(counts: Floats) -> Floats:
    table = _Table(counts)
    return np.asarray(2 * table.both_yes / table.yes_on_either_side)


def f1_no(counts: Floats) -> Floats:
    return f1_yes(_swap_yes_and_no(counts))


def macro_f1(counts: Floats) -> Floats:
    return (f1_yes(counts) + f1_no(counts)) / 2


def precision(counts: Floats) -> Floats:
    table = _Table(counts)
    return np.asarray(table.both_yes / table.judge_yes)


def recall(counts: Floats) -> Floats:
    table = _Table(counts)
    return np.asarray(table.both_yes / table.reference_yes)


def specificity(counts: Floats) -> Floats:
    return recall(_swap_yes_and_no(counts))


def raw_agreement(counts: Floats) -> Floats:
    table = _Table(counts)
    return np.asarray((table.both_yes + table.both_no) / table.total)


def ac1(counts: Floats) -> Floats:
    """Return Gwet's AC1, which is like κ but steady when one answer dominates."""
    table = _Table(counts)
    yes_rate = table.yes_on_either_side / (2 * table.total)
    alike_by_chance = 2 * yes_rate * (1 - yes_rate)
    return np.asarray((raw_agreement(counts) - alike_by_chance) / (1 - alike_by_chance))


def bias(counts: Floats) -> Floats:
    """Return how many more yeses the judge gives than the reference, per mark."""
    table = _Table(counts)
    return np.asarray((table.judge_only - table.reference_only) / table.total)


def kappa_difference(counts: Floats) -> Floats:
    """Return one judge's κ less another's. The last axis holds the two judges' counts side by side."""
    return kappa(counts[..., :COLUMNS]) - kappa(counts[..., COLUMNS:])


def mean(sums: Floats) -> Floats:
    """Return the mean of some values. The last axis holds their number and their sum."""
    number, total = np.moveaxis(sums, -1, 0)
    return np.asarray(total / number)


def mean_difference(sums: Floats) -> Floats:
    """Return one mean less another. The last axis holds the number and the sum of each, side by side."""
    first, second = np.split(sums, 2, axis=-1)
    return mean(first) - mean(second)


def kendall_tau(first_scores: Floats, second_scores: Floats) -> float | None:
    """Return Kendall's τ-b between the rankings by two sets of scores; None where either is all ties."""
    first_order = _order_of_pairs(first_scores)
    second_order = _order_of_pairs(second_scores)
    untied_pairs = np.sqrt((first_order * first_order).sum() * (second_order * second_order).sum())
    if not untied_pairs:
        return None
    return float((first_order * second_order).sum() / untied_pairs)


def _order_of_pairs(scores: Floats) -> Floats:
    """Return a matrix that has 1 where the row's score is above the column's, -1 where below, and 0 for a tie."""
    return np.asarray(np.sign(np.round(scores[:, None] - scores, _DECIMALS_OF_A_TIE)))
