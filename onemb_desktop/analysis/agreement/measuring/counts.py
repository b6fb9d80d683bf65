"""Pairs of answers, and the counts and sums that agreement is computed from: a row per group, most often a task.

Counts are one scale's table, row by row: a column for each pair of levels. Sums serve several scales together.
"""

from typing import NamedTuple

import numpy as np

from onemb_desktop.domain.evidence import Bools, Floats, Ints

YES_NO_COLUMNS = 4
BOTH_NO, JUDGE_ONLY, REFERENCE_ONLY, BOTH_YES = range(YES_NO_COLUMNS)
"""The columns of the counts on yes and no, by who says yes."""

MARKS, UNLIKE, UNUSUAL, SQUARES, PRODUCTS, FIRST_POSITION = range(6)
"""The columns of the sums, which `pair_terms` explains."""


class Pairs(NamedTuple):
    """Levels set against each other, with one item per pair. An expert may stand in the judge's place."""

    cell: Ints
    reference: Ints
    judge: Ints
    weight: Floats
    """How many marks the pair counts as. A mark that is shared out counts as a fraction."""

    def only(self, chosen: Bools | Ints) -> "Pairs":
        return Pairs(self.cell[chosen], self.reference[chosen], self.judge[chosen], self.weight[chosen])

    @classmethod
    def one_to_one(cls, cells: Ints, reference: Ints, judge: Ints) -> "Pairs":
        return cls(cells, reference, judge, np.ones(len(cells)))

    @classmethod
    def against_votes(cls, cells: Ints, votes_by_level: Ints | Floats, judge: Ints) -> "Pairs":
        """Pair the judge's level in each cell with every vote there. The votes have a column for each of the cells."""
        level, place = np.nonzero(votes_by_level)
        return cls(cells[place], level, judge[place], votes_by_level[level, place].astype(float))


def tabulate(pairs: Pairs, levels: int, group_of_pair: Ints, group_count: int) -> Floats:
    """Return each group's counts, for pairs that are all on one scale of this many levels."""
    columns = levels * levels
    places = group_of_pair * columns + pairs.reference * levels + pairs.judge
    return np.bincount(places, weights=pairs.weight, minlength=group_count * columns).reshape(-1, columns).astype(float)


def pair_terms(reference: Floats, judge: Floats, *, differs: Bools, is_unusual: Bools) -> list[Floats | Bools]:
    """Return what each pair adds to each column of the sums, from the positions x and y, which have a row per axis.

    The columns count the pairs, those that differ, and those in which the reference has an unusual level. Then come
    the sums of x² + y², of xy, of x on each axis, and of y on each.
    """
    return [
        np.ones(len(is_unusual)),
        differs,
        is_unusual,
        (reference**2 + judge**2).sum(axis=0),
        (reference * judge).sum(axis=0),
        *reference,
        *judge,
    ]


def sum_by_task(rows: Floats, task_of_row: Ints, task_count: int) -> Floats:
    """Add up rows of any width into one row per task."""
    columns = [np.bincount(task_of_row, weights=column, minlength=task_count) for column in rows.T]
    return np.stack(columns, axis=1).astype(float)


def tasks_with_marks(counts: Floats) -> int:
    return int(counts.any(axis=1).sum())


def positions_summed(sums: Floats) -> tuple[Floats, Floats]:
    """Return the sum of the reference's positions and that of the judge's. On ordered scales, these are credits."""
    reference, judge = np.split(sums[..., FIRST_POSITION:], 2, axis=-1)
    return reference, judge


def rarer_answer_count(sums: Floats) -> float:
    """Return how often the reference gives its scale's usual level, or how often any other, whichever is less."""
    marks = float(sums[:, MARKS].sum())
    unusual = float(sums[:, UNUSUAL].sum())
    return min(unusual, marks - unusual)
