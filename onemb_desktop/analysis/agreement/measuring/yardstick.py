"""Which criteria κ and α are measured on, and where each of their levels lies.

A level of an ordered scale lies at its credit, on a line. Each level of a named scale has an axis to itself, so that
all are equally far apart. One formula then gives Cohen's κ on yes and no, quadratic-weighted κ on an ordered scale, and
exact κ on a named one.
"""

from functools import cached_property

import numpy as np

from onemb_desktop.analysis.agreement.measuring.counts import Pairs, pair_terms
from onemb_desktop.analysis.agreement.measuring.kappa import TwoAnswers, kappa_figure
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import UPPER_QUANTILE
from onemb_desktop.analysis.core.levels import is_level, level_of
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import RaterKind


class Yardstick:
    def __init__(self, grid: Grid, times_given: Ints, only_scale: int | None) -> None:
        """Measure on the scale at this position or, with None, on yes and no and all the ordered scales together."""
        self.grid = grid
        self.methods = grid.evidence.methods
        self._times_given = times_given
        """How often the experts give each level, with a row for each scale."""
        self._only_scale = only_scale
        self.named_scale: Scale | None = None
        """The scale that it measures on, if that is a named one."""
        if only_scale is not None and not grid.scales.is_ordered[only_scale]:
            self.named_scale = grid.evidence.criteria.scales[only_scale]

    @classmethod
    def for_finding(cls, grid: Grid) -> "Yardstick":
        """Measure on all that has credits. Where nothing of that can be compared, take the most marked named scale.

        Named scales are never pooled, since a judge would get credit merely for keeping to each one's own labels.
        """
        on_credits = cls(grid, _count_levels(grid), only_scale=None)
        if grid.scales.is_ordered.all():
            return on_credits
        by_experts = _levels_given_per_scale(grid, RaterKind.EXPERT)
        compared = np.minimum(by_experts, _levels_given_per_scale(grid, RaterKind.JUDGE))
        marks = compared if compared.any() else by_experts
        if marks[grid.scales.is_ordered].any() or not marks.any():
            return on_credits
        return on_credits.on_scale(int(marks.argmax()))

    def on_scale(self, position: int) -> "Yardstick":
        return Yardstick(self.grid, self._times_given, position)

    @cached_property
    def covers(self) -> Bools:
        """For each cell, whether it is measured."""
        if self._only_scale is None:
            return self.grid.scales.is_ordered[self.grid.scale]
        return np.asarray(self.grid.scale == self._only_scale)

    def positions(self, cells: Ints, levels: Ints) -> Floats:
        """Return where a level lies in each of these cells, with a row for each axis and a column for each cell."""
        return self._positions_on(self.grid.scale[cells], levels)

    def _positions_on(self, scales: Ints, levels: Ints) -> Floats:
        if self.named_scale:
            return np.eye(len(self.named_scale.levels), self.grid.scales.width)[:, levels]
        return self.grid.scales.credit[scales, levels][None, :]

    def sum_pairs(self, pairs: Pairs, group_of_cell: Ints, group_count: int) -> Floats:
        """Return each group's sums over the pairs that are measured."""
        pairs = pairs.only(self.covers[pairs.cell])
        usual_level = self._times_given.argmax(axis=1)
        terms = pair_terms(
            self.positions(pairs.cell, pairs.reference),
            self.positions(pairs.cell, pairs.judge),
            differs=pairs.reference != pairs.judge,
            is_unusual=pairs.reference != usual_level[self.grid.scale[pairs.cell]],
        )
        group = group_of_cell[pairs.cell]
        columns = [np.bincount(group, weights=term * pairs.weight, minlength=group_count) for term in terms]
        return np.stack(columns, axis=1).astype(float)

    def sum_by_task(self, pairs: Pairs) -> Floats:
        return self.sum_pairs(pairs, self.grid.task, len(self.grid.evidence.tasks))

    def kappa(self, sums: Floats, quantile: float = UPPER_QUANTILE) -> Figure:
        """Return κ with its interval, from sums by task."""
        return kappa_figure(sums, self._commonest_answers, self.methods, quantile)

    @cached_property
    def _commonest_answers(self) -> TwoAnswers:
        """The two levels that the experts give most, on the measured scale that they mark most."""
        scale = self._only_scale
        if scale is None:
            scale = int((self._times_given.sum(axis=1) * self.grid.scales.is_ordered).argmax())
        commonest_first = np.argsort(-self._times_given[scale], kind="stable")
        positions = self._positions_on(np.array([scale, scale]), commonest_first[:2])
        return TwoAnswers(usual=positions[:, :1], unusual=positions[:, 1:])


def _count_levels(grid: Grid) -> Ints:
    """Count how often the experts give each level of each scale."""
    marks = grid.blind_marks()
    for_level = is_level(marks.answer)
    width = grid.scales.width
    places = grid.scale[marks.cell[for_level]] * width + level_of(marks.answer[for_level])
    counts = np.bincount(places, minlength=len(grid.scales.is_ordered) * width)
    return counts.reshape(-1, width)


def _levels_given_per_scale(grid: Grid, kind: RaterKind) -> Ints:
    evidence = grid.evidence
    is_of_kind = np.array([rater.kind is kind for rater in evidence.raters], bool)
    counted = is_of_kind[evidence.marks.rater] & is_level(evidence.marks.answer)
    scale_of_mark = grid.scale_of_criterion[evidence.marks.criterion[counted]]
    return np.bincount(scale_of_mark, minlength=len(evidence.criteria.scales))
