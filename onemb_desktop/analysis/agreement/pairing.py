"""One judge's verdicts set against the reference, counted by task."""

from functools import cached_property

import numpy as np

from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.analysis.core.intervals import Statistic, jackknife
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

ENOUGH_TASKS = 10
"""For a finding."""
ENOUGH_FOR_AN_INTERVAL, ENOUGH_FOR_ALPHA_AND_AC1, ENOUGH_OF_RARER_ANSWER = 20, 30, 30
"""Under these, intervals covered too seldom in `benchmarks/coverage.py`."""


def tabulate(group: Ints, groups: int, said: Ints, yes: Ints | Bools, no: Ints | Bools) -> Floats:
    """Each group's four counts, where each verdict in `said` meets this many yes and no marks."""
    at = group * 4 + 1 - said
    return (np.bincount(at, yes, groups * 4) + np.bincount(at + 2, no, groups * 4)).reshape(-1, 4).astype(float)


def by_task(task: Ints, tasks: int, rows: Floats) -> Floats:
    return np.stack([np.bincount(task, column, tasks) for column in rows.T], axis=1).astype(float)


def figure(counts: Floats, statistic: Statistic, lowest: float = 0, highest: float = 1) -> Figure:
    why = tr("No criterion has both an expert's blind mark and this judge's verdict.")
    if counts.any():
        why = tr("One side gave one and the same answer throughout.")
    return jackknife(counts, statistic, (lowest, highest), why)


def is_thin(counts: Floats, enough_tasks: int = ENOUGH_FOR_AN_INTERVAL) -> bool:
    """Whether an interval from these counts may be too narrow."""
    a, b, c, d = counts.sum(axis=0)
    return bool(counts.any(axis=1).sum() < enough_tasks or min(a + b, c + d) < ENOUGH_OF_RARER_ANSWER)


class Pairing:
    def __init__(self, grid: Grid, truth: Opinion, verdicts: Opinion, allowed: Bools) -> None:
        """`allowed` says for each task whether the judge may be measured on it."""
        self.grid, self.truth, self.verdicts, self.allowed = grid, truth, verdicts, allowed
        self.in_scope = allowed[grid.task]
        self.paired = truth.decided & verdicts.decided & self.in_scope
        self.cells = np.flatnonzero(self.paired)
        self.right, self.said = truth.state[self.cells], verdicts.state[self.cells]
        self.tasks = len(allowed)

    def _counted(self, group: Ints, groups: int, said: Ints | None = None) -> Floats:
        return tabulate(group[self.cells], groups, self.said if said is None else said, self.right, 1 - self.right)

    @cached_property
    def counts(self) -> Floats:
        return self._counted(self.grid.task, self.tasks)

    @cached_property
    def per_criterion(self) -> Floats:
        return self._counted(self.grid.criterion, len(self.grid.is_leaf))

    @cached_property
    def per_response(self) -> Floats:
        return self._counted(self.grid.response, len(self.grid.evidence.responses.task))

    def of_criteria(self, chosen: Ints | Bools) -> Floats:
        return by_task(self.grid.evidence.criteria.task[chosen], self.tasks, self.per_criterion[chosen])

    def of_responses(self, chosen: Ints | Bools) -> Floats:
        return by_task(self.grid.evidence.responses.task[chosen], self.tasks, self.per_response[chosen])

    def by_sign_alone(self) -> Floats:
        """The counts of a judge that says yes to every reward and no to every penalty."""
        rewards = self.grid.evidence.criteria.weight[self.grid.criterion[self.cells]] >= 0
        return self._counted(self.grid.task, self.tasks, rewards.astype(np.int64))

    def by_other_responses(self) -> Floats:
        """Each reference mark paired with that criterion's on every other response."""
        a, b, c, d = self.per_criterion.T
        yes, no = a + b, c + d
        pairs = np.stack([yes * (yes - 1), yes * no, yes * no, no * (no - 1)], axis=1)
        return by_task(self.grid.evidence.criteria.task, self.tasks, pairs / np.maximum(yes + no - 1, 1)[:, None])
