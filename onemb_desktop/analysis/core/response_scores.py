"""Each response's score under its task's scheme."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.domain.evidence import NO_PARENT, Bools, Criteria, Evidence, Floats
from onemb_desktop.domain.terms import Answer, Scheme

ROUNDING = 1e-9
"""Exactly the pass mark passes, whatever floating point makes of it."""
_SCORE_DECIMALS = 12


@dataclass(frozen=True)
class Outcomes:
    """How the responses fare by one opinion, with one item per response."""

    scorable: Bools
    """Its rubric has a positive weight."""
    begun: Bools
    """It is scorable, and the rater has answered at least one criterion, if only with unsure or unscored."""
    complete: Bools
    """It is begun, and no criterion is left open."""
    lowest: Floats
    """Its score if every open criterion goes against it. For a complete response, this is the score."""
    highest: Floats
    """Its score if every open criterion goes its way."""
    passes: Bools
    fails: Bools
    """A begun response that neither passes nor fails is undecided."""
    unknown: Floats
    """How many criteria lack a yes or no."""

    @property
    def passes_or_fails(self) -> Bools:
        return self.passes | self.fails


def reaches_pass_mark(scores: Floats, pass_mark: float | Floats) -> Bools:
    """Say of each score whether it passes. NaN does not. A column of scores may be set against a row of pass marks."""
    return np.asarray(scores >= pass_mark - ROUNDING)


def score_shares(grid: Grid, only: Bools | None = None) -> Floats:
    """Return what a yes on each leaf adds to the score. All three schemes are linear in the marks.

    With `only`, each rubric is first cut down to those leaves and the branches that lead to them.
    """
    criteria = grid.evidence.criteria
    weight = criteria.weight
    if only is not None:
        weight = weight * _with_ancestors(criteria, only & grid.is_leaf)
    is_tree = np.array([task.scheme is Scheme.TREE for task in grid.evidence.tasks], bool)
    return np.where(is_tree[criteria.task], _tree_shares(criteria, weight), _flat_shares(grid, weight))


def _with_ancestors(criteria: Criteria, chosen: Bools) -> Bools:
    """Return the chosen criteria together with all that stand above them."""
    kept = chosen.copy()
    parents = criteria.parent[chosen]
    while (parents != NO_PARENT).any():
        parents = np.unique(parents[parents != NO_PARENT])
        kept[parents] = True
        parents = criteria.parent[parents]
    return kept


def _flat_shares(grid: Grid, weight: Floats) -> Floats:
    """Divide each weight by the sum of the positive weights among its task's leaves."""
    task = grid.evidence.criteria.task
    rewards = np.where(grid.is_leaf, np.maximum(weight, 0), 0)
    rewards_per_task = np.bincount(task, weights=rewards, minlength=len(grid.evidence.tasks)).astype(float)
    return _divide_or_zero(weight, rewards_per_task[task])


def _tree_shares(criteria: Criteria, weight: Floats) -> Floats:
    """Multiply each criterion's share among its siblings by the same share of every criterion above it."""
    # Siblings have one parent. Those at the top have none, so each task gets a number past the last criterion's.
    family = np.where(criteria.parent != NO_PARENT, criteria.parent, len(weight) + criteria.task)
    weight_per_family = np.bincount(family, weights=weight).astype(float)
    share_among_siblings = _divide_or_zero(weight, weight_per_family[family])
    share = share_among_siblings.copy()
    ancestor = criteria.parent.copy()
    while (below_top := ancestor != NO_PARENT).any():
        share[below_top] *= share_among_siblings[ancestor[below_top]]
        ancestor[below_top] = criteria.parent[ancestor[below_top]]
    return share


def _divide_or_zero(weight: Floats, total: Floats) -> Floats:
    return np.asarray(np.divide(weight, total, out=np.zeros(len(weight)), where=total > 0))


def outcomes(grid: Grid, opinion: Opinion, *, missing_is_no: bool = False, only: Bools | None = None) -> Outcomes:
    """Score every response by an opinion. A criterion with no yes or no is open, and makes the score a range.

    With `missing_is_no`, such a criterion of a begun response counts as a no instead.
    `only` has an item per criterion, and scores each response on those alone.
    """
    evidence = grid.evidence
    cells = slice(None) if only is None else np.flatnonzero(only[grid.criterion])
    response = grid.response[cells]
    undecided = ~opinion.decided[cells]
    share = score_shares(grid, only)[grid.criterion[cells]]

    def sum_per_response(per_cell: Floats | Bools) -> Floats:
        return np.bincount(response, weights=per_cell, minlength=len(evidence.responses.task)).astype(float)

    scorable = sum_per_response(share > 0) > 0
    begun = scorable & (grid.count_per_response(opinion.state != Answer.NONE) > 0)
    is_open = undecided & ~begun[response] if missing_is_no else undecided

    earned = sum_per_response(share * (opinion.state[cells] == Answer.YES))
    open_penalties = sum_per_response(np.minimum(share, 0) * is_open)
    open_rewards = sum_per_response(np.maximum(share, 0) * is_open)
    floor = _score_floors(evidence)
    lowest = np.clip(earned + open_penalties, floor, 1).round(_SCORE_DECIMALS)
    highest = np.clip(earned + open_rewards, floor, 1).round(_SCORE_DECIMALS)

    pass_mark = float(evidence.settings.pass_mark)
    return Outcomes(
        scorable=scorable,
        begun=begun,
        complete=begun & (sum_per_response(is_open) == 0),
        lowest=lowest,
        highest=highest,
        passes=begun & reaches_pass_mark(lowest, pass_mark),
        fails=begun & ~reaches_pass_mark(highest, pass_mark),
        unknown=sum_per_response(undecided),
    )


def _score_floors(evidence: Evidence) -> Floats:
    """Return the least that each response can score: 0, but HealthBench lets penalties take a score below that."""
    per_task = np.array([-np.inf if task.scheme is Scheme.HEALTHBENCH else 0 for task in evidence.tasks])
    return per_task[evidence.responses.task]
