"""What full credit on a criterion adds to a response's score. All three schemes are linear in the credits."""

from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.grid import Grid, starts
from onemb_desktop.domain.evidence import NO_PARENT, Bools, Floats, Ints
from onemb_desktop.domain.terms import Scheme


class _Rubrics(NamedTuple):
    """Some rubrics laid end to end, with one item per criterion."""

    rubric: Ints
    parent: Ints
    weight: Floats
    in_tree: Bools
    is_counted: Bools
    """It is a leaf that counts in the score. The others leave their rubric, with any branch that has only such."""


def score_shares(grid: Grid) -> Floats:
    """Return each criterion's share, where all of a rubric applies. One on a named scale has none."""
    return _shares(_rubrics_of_tasks(grid, only=None))


def shares_of_cells(grid: Grid, not_applicable: Bools, only: Bools | None = None) -> Floats:
    """Return each cell's share, once the cells that are not applicable have left their responses' rubrics.

    With `only`, each rubric is first cut down to those leaves and the branches that lead to them.
    """
    rubrics = _rubrics_of_tasks(grid, only)
    shares = _shares(rubrics)[grid.criterion]
    has_own_rubric = grid.count_per_response(not_applicable) > 0
    if has_own_rubric.any():
        cells = np.flatnonzero(has_own_rubric[grid.response])
        copies, original = _copy_rubrics(rubrics, grid.evidence.responses.task[has_own_rubric])
        copy_of_cell = np.flatnonzero(grid.is_leaf[original])
        copies.is_counted[copy_of_cell[not_applicable[cells]]] = False
        shares[cells] = _shares(copies)[copy_of_cell]
    return shares


def _rubrics_of_tasks(grid: Grid, only: Bools | None) -> _Rubrics:
    criteria = grid.evidence.criteria
    is_tree = np.array([task.scheme is Scheme.TREE for task in grid.evidence.tasks], bool)
    is_counted = grid.is_leaf & grid.scales.is_ordered[grid.scale_of_criterion]
    if only is not None:
        is_counted &= only
    return _Rubrics(criteria.task, criteria.parent, criteria.weight, is_tree[criteria.task], is_counted)


def _copy_rubrics(rubrics: _Rubrics, wanted: Ints) -> tuple[_Rubrics, Ints]:
    """Return a copy of each wanted rubric, of which one may be wanted often, and the original of each criterion."""
    sizes = np.bincount(rubrics.rubric)
    copy = np.repeat(np.arange(len(wanted)), sizes[wanted])
    moved_by = (starts(sizes[wanted]) - starts(sizes)[wanted])[copy]
    original = np.arange(len(copy)) - moved_by
    parent = rubrics.parent[original]
    copies = _Rubrics(
        rubric=copy,
        parent=np.where(parent == NO_PARENT, NO_PARENT, parent + moved_by),
        weight=rubrics.weight[original],
        in_tree=rubrics.in_tree[original],
        is_counted=rubrics.is_counted[original],
    )
    return copies, original


def _shares(rubrics: _Rubrics) -> Floats:
    weight = rubrics.weight * _with_ancestors(rubrics.parent, rubrics.is_counted)
    return np.where(rubrics.in_tree, _tree_shares(rubrics, weight), _flat_shares(rubrics, weight))


def _with_ancestors(parent: Ints, chosen: Bools) -> Bools:
    """Return the chosen criteria together with all that stand above them."""
    kept = chosen.copy()
    parents = parent[chosen]
    while (parents != NO_PARENT).any():
        parents = np.unique(parents[parents != NO_PARENT])
        kept[parents] = True
        parents = parent[parents]
    return kept


def _flat_shares(rubrics: _Rubrics, weight: Floats) -> Floats:
    """Divide each weight by the sum of the positive weights among its rubric's leaves."""
    rewards = np.where(rubrics.is_counted, np.maximum(weight, 0), 0)
    rewards_per_rubric = np.bincount(rubrics.rubric, weights=rewards).astype(float)
    return _divide_or_zero(weight, rewards_per_rubric[rubrics.rubric])


def _tree_shares(rubrics: _Rubrics, weight: Floats) -> Floats:
    """Multiply each criterion's share among its siblings by the same share of every criterion above it."""
    # Siblings have one parent. Those at the top have none, so each rubric gets a number past the last criterion's.
    family = np.where(rubrics.parent != NO_PARENT, rubrics.parent, len(weight) + rubrics.rubric)
    weight_per_family = np.bincount(family, weights=weight).astype(float)
    share_among_siblings = _divide_or_zero(weight, weight_per_family[family])
    share = share_among_siblings.copy()
    ancestor = rubrics.parent.copy()
    while (below_top := ancestor != NO_PARENT).any():
        share[below_top] *= share_among_siblings[ancestor[below_top]]
        ancestor[below_top] = rubrics.parent[ancestor[below_top]]
    return share


def _divide_or_zero(weight: Floats, total: Floats) -> Floats:
    return np.asarray(np.divide(weight, total, out=np.zeros(len(weight)), where=total > 0))
