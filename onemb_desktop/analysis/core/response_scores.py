"""Each response's score under its task's scheme."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.domain.evidence import Bools, Floats
from onemb_desktop.domain.terms import Answer, Scheme

ROUNDING = 1e-9
"""Exactly the pass mark passes, whatever floating point makes of it."""


@dataclass(frozen=True)
class Outcomes:
    """One item per response."""

    scorable: Bools
    """Its rubric has a positive weight."""
    begun: Bools
    """It is scorable, and the rater has answered at least one criterion, if only with unsure or unscored."""
    complete: Bools
    lowest: Floats
    highest: Floats
    passes: Bools
    fails: Bools
    """A begun response that neither passes nor fails is undecided."""
    unknown: Floats
    """How many criteria lack a yes or no."""


def shares(grid: Grid, only: Bools | None = None) -> Floats:
    """What a yes on each leaf adds to the score. All three schemes are linear in the marks.

    With `only`, each rubric is first cut down to those leaves and the branches that lead to them.
    """
    criteria, tasks = grid.evidence.criteria, grid.evidence.tasks
    weight = criteria.weight
    if only is not None:
        kept = only & grid.is_leaf
        above = criteria.parent[kept]
        while len(above := np.unique(above[above >= 0])):
            kept[above] = True
            above = criteria.parent[above]
        weight = weight * kept
    positive = np.bincount(criteria.task, np.where(grid.is_leaf, np.maximum(weight, 0), 0), len(tasks))[criteria.task]
    flat = np.divide(weight, positive, out=np.zeros(len(weight)), where=positive > 0)

    family = np.where(criteria.parent >= 0, criteria.parent, len(weight) + criteria.task)
    siblings = np.bincount(family, weight)[family]
    local = np.divide(weight, siblings, out=np.zeros(len(weight)), where=siblings > 0)
    tree, above = local.copy(), criteria.parent.copy()
    while (rising := above >= 0).any():
        tree[rising] *= local[above[rising]]
        above[rising] = criteria.parent[above[rising]]
    return np.where(np.array([task.scheme is Scheme.TREE for task in tasks], bool)[criteria.task], tree, flat)


def outcomes(grid: Grid, opinion: Opinion, *, missing_is_no: bool = False, only: Bools | None = None) -> Outcomes:
    """`only` has an item per criterion, and scores each response on those alone."""
    evidence = grid.evidence
    of_task = evidence.responses.task
    cells = slice(None) if only is None else np.flatnonzero(only[grid.criterion])
    response, state, decided = grid.response[cells], opinion.state[cells], opinion.decided[cells]
    share = shares(grid, only)[grid.criterion[cells]]

    def total(per_cell: Floats | Bools) -> Floats:
        return np.bincount(response, per_cell, len(of_task)).astype(float)

    scorable = total(share > 0) > 0
    begun = scorable & (np.bincount(grid.response, opinion.state != Answer.NONE, len(of_task)) > 0)
    open_ = ~decided & ~(missing_is_no & begun[response])
    earned = total(share * (state == Answer.YES))
    floor = np.array([-np.inf if task.scheme is Scheme.HEALTHBENCH else 0 for task in evidence.tasks])[of_task]
    lowest = np.clip(earned + total(np.minimum(share, 0) * open_), floor, 1).round(12)
    highest = np.clip(earned + total(np.maximum(share, 0) * open_), floor, 1).round(12)
    mark = float(evidence.settings.pass_mark) - ROUNDING
    complete = begun & (total(open_) == 0)
    passes, fails = begun & (lowest >= mark), begun & (highest < mark)
    return Outcomes(scorable, begun, complete, lowest, highest, passes, fails, total(~decided))
