"""Krippendorff's α and Fleiss' κ. Each sets how far apart the marks of one cell lie against how far any two do."""

from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.measuring.counts import sum_by_task
from onemb_desktop.analysis.agreement.measuring.kappa import beyond_chance_figure
from onemb_desktop.analysis.agreement.measuring.statistics import spread_or_nan
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.core.intervals import Statistic
from onemb_desktop.domain.evidence import Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.report.methods import Methods

_MARKS, _APART, _SQUARES, _FIRST_POSITION = range(4)


class Spread(NamedTuple):
    """Where the marks lie in some cells that have two or more."""

    task: Ints
    terms: Floats
    """A row for each cell: its number of marks m; the squared distances of all their pairs, over m − 1; the sum of
    their positions' squares; and the sum of their positions, on each axis."""


def measure_cells(yardstick: Yardstick, cells: Ints, votes_by_level: Ints) -> Spread:
    """Work out the spread in these cells. The votes have a column for each."""
    squares = np.zeros(len(cells))
    summed = np.zeros((1, len(cells)))
    for level, votes in enumerate(votes_by_level):
        position = yardstick.positions(cells, np.full(len(cells), level))
        squares += votes * (position**2).sum(axis=0)
        summed = summed + votes * position
    marks = votes_by_level.sum(axis=0)
    apart = (marks * squares - (summed**2).sum(axis=0)) / (marks - 1)
    return Spread(yardstick.grid.task[cells], np.stack([marks, apart, squares, *summed], axis=1))


def alpha_figure(spread: Spread, methods: Methods, why_undefined: str) -> Figure:
    return _figure(spread, _krippendorff_alpha, methods, why_undefined)


def fleiss_figure(spread: Spread, methods: Methods, why_undefined: str) -> Figure:
    """Return Fleiss' κ, in which each cell counts as one mark, however many it has."""
    per_mark = spread._replace(terms=spread.terms / spread.terms[:, [_MARKS]])
    return _figure(per_mark, _fleiss_kappa, methods, why_undefined)


def _figure(spread: Spread, statistic: Statistic, methods: Methods, why_undefined: str) -> Figure:
    sums = sum_by_task(spread.terms, spread.task, int(spread.task.max(initial=0)) + 1)
    return beyond_chance_figure(sums, statistic, sums[:, _MARKS], methods, why_undefined)


def _apart_by_chance(sums: Floats) -> Floats:
    """Return the sum of the squared distances between every two marks, whatever their cells."""
    marks = sums[..., _MARKS]
    return spread_or_nan(marks * sums[..., _SQUARES] - (sums[..., _FIRST_POSITION:] ** 2).sum(axis=-1), marks)


def _krippendorff_alpha(sums: Floats) -> Floats:
    return np.asarray(1 - (sums[..., _MARKS] - 1) * sums[..., _APART] / _apart_by_chance(sums))


def _fleiss_kappa(sums: Floats) -> Floats:
    return np.asarray(1 - sums[..., _MARKS] * sums[..., _APART] / _apart_by_chance(sums))
