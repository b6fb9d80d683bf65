"""One rater's scores as matrices of entrants by tasks, from which the figures about models follow."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import mean_over_domains
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.analysis.scores import in_progress
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure

FEWEST_TO_RANK = 5
"""Shared tasks, where the models were not all scored on the same ones."""


class Entrant(NamedTuple):
    """A model under one condition, or a person."""

    model: str
    condition: str


def known(value: float) -> float | None:
    """NaN stands for "no figure" inside the matrices, and never leaves them."""
    return None if np.isnan(value) else float(value)


class ScoreMatrix:
    """Responses to excluded tasks are in none of the matrices."""

    def __init__(self, grid: Grid, rater: int | None, *, missing_is_no: bool = False) -> None:
        self.grid, self.evidence, self.missing_is_no = grid, grid.evidence, missing_is_no
        self.opinion = grid.opinion(rater)
        self.found = outcomes(grid, self.opinion, missing_is_no=missing_is_no)
        tasks, responses = self.evidence.tasks, self.evidence.responses
        names = [key[:2] for key in responses.keys]
        places = {name: n for n, name in enumerate(sorted(set(names)))}
        self.entrants = tuple(Entrant(*name) for name in places)
        self.entrant: Ints = np.array([places[name] for name in names], np.int64)
        """Of each response."""
        self.human: Bools = np.isin(np.arange(len(places)), self.entrant[list(responses.human)])
        self.kept: Bools = np.array([task.excluded_because is None for task in tasks], bool)
        self.counted: Bools = self.kept[responses.task]
        self.pass_mark = float(self.evidence.settings.pass_mark)
        self.domains, self.domain = np.unique([task.domain for task in tasks], return_inverse=True)
        self._cell = self.entrant * len(tasks) + responses.task

    def keys(self, tasks: Bools | Ints) -> tuple[str, ...]:
        return tuple(self.evidence.tasks[n].key for n in np.arange(len(self.kept))[tasks].tolist())

    def sums(self, values: Floats | Bools) -> Floats:
        """From an item per response to a total per entrant and task."""
        shape = len(self.entrants), len(self.kept)
        return np.bincount(self._cell, values * self.counted, shape[0] * shape[1]).astype(float).reshape(shape)

    def means(self, values: Floats | Bools, used: Bools) -> Floats:
        """The mean over the samples used, per entrant and task."""
        return _divided(self.sums(values * used), self.sums(used))

    @cached_property
    def scores(self) -> Floats:
        return self.means(self.found.lowest, self.found.complete)

    @cached_property
    def pass_shares(self) -> Floats:
        return self.means(self.found.passes, self.found.passes | self.found.fails)

    @cached_property
    def in_progress(self) -> Bools:
        """The models with a score on too few tasks to be ranked. A person is not among them, and sets no standard."""
        tasks_scored = (~np.isnan(self.scores)).sum(axis=1)
        of_models = np.where(self.human, 0, tasks_scored)
        return ~self.human & in_progress.in_progress(of_models, self.evidence.methods)

    @cached_property
    def ranked(self) -> Bools:
        """The models that have a score and are not in progress. A person is not among them."""
        return np.asarray(~self.human & ~self.in_progress & ~np.isnan(self.scores).all(axis=1))

    @cached_property
    def common(self) -> Bools:
        """The tasks that all those models have a score for."""
        return np.asarray(~np.isnan(self.scores[self.ranked]).any(axis=0) & self.ranked.any())

    @cached_property
    def same_tasks(self) -> bool:
        return bool(np.isnan(self.scores[self.ranked][:, ~self.common]).all())

    @cached_property
    def can_rank(self) -> bool:
        return self.same_tasks or int(self.common.sum()) >= FEWEST_TO_RANK

    def per_domain(self, matrix: Floats, tasks: Bools | Ints | slice = slice(None)) -> Floats:
        """The mean over tasks, per entrant and domain."""
        member = np.eye(len(self.domains))[self.domain[tasks]]
        return _divided(np.nan_to_num(matrix[:, tasks]) @ member, ~np.isnan(matrix[:, tasks]) @ member)

    def over_domains(self, matrix: Floats, tasks: Bools | Ints | slice = slice(None)) -> Floats:
        """Each entrant's score: the mean over tasks and then over domains, clipped to 0–1."""
        return np.clip(row_means(self.per_domain(matrix, tasks)), 0, 1)

    def figure(self, row: Floats, undefined: str, limits: tuple[float, float] = (0.0, 1.0)) -> Figure:
        """The same mean for one row, with its interval."""
        has = ~np.isnan(row)
        if not has.any():
            return Figure.undefined(undefined)
        values, domain = row[has], self.domain[has]
        return mean_over_domains([values[domain == index] for index in np.unique(domain)], limits)


def _divided(totals: Floats, counts: Floats) -> Floats:
    return np.asarray(np.divide(totals, counts, out=np.full(totals.shape, np.nan), where=counts > 0))


def row_means(matrix: Floats) -> Floats:
    return _divided(np.nansum(matrix, axis=1), (~np.isnan(matrix)).sum(axis=1))
