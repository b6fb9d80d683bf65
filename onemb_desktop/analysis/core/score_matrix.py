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
from onemb_desktop.domain.report.methods import Correction
from onemb_desktop.domain.terms import Scheme

FEWEST_TO_RANK = 5
"""How many tasks the models must share, where they were not all scored on the same ones."""
_ALL_TASKS = slice(None)


class Entrant(NamedTuple):
    """A model under one condition, or a person."""

    model: str
    condition: str


def none_if_nan(value: float) -> float | None:
    """Return the value, or None for NaN, which stands for "no figure" inside the matrices and never leaves them."""
    return None if np.isnan(value) else float(value)


class ScoreMatrix:
    """Matrices with a row per entrant and a column per task. Responses to excluded tasks are in none of them."""

    def __init__(self, grid: Grid, rater: int | None, *, missing_is_no: bool = False) -> None:
        """Score by the rater at this position or, with None, by the reference."""
        self.grid = grid
        self.evidence = grid.evidence
        self.missing_is_no = missing_is_no
        self.pass_mark = float(self.evidence.settings.pass_mark)
        self.opinion = grid.opinion(rater)
        self.found = outcomes(grid, self.opinion, missing_is_no=missing_is_no)

        responses = self.evidence.responses
        names = [(key.model, key.condition) for key in responses.keys]
        row_of_name = {name: row for row, name in enumerate(sorted(set(names)))}
        self.entrants = tuple(Entrant(model, condition) for model, condition in row_of_name)
        self.entrant: Ints = np.array([row_of_name[name] for name in names], np.int64)
        """For each response, its entrant's row."""
        self.human: Bools = np.isin(np.arange(len(self.entrants)), self.entrant[list(responses.human)])
        """For each entrant, whether it is a person."""

        tasks = self.evidence.tasks
        self.kept: Bools = self.evidence.included_tasks()
        """For each task, whether it is not excluded."""
        self.counted: Bools = self.kept[responses.task]
        """For each response, whether its task is kept."""
        self.domains, self.domain = np.unique([task.domain for task in tasks], return_inverse=True)
        """The domains' names; and for each task, its domain's position among them."""
        self.averaged_in: Ints = self._groups_to_average()
        """For each task, the group within which it is averaged first. That is most often its domain."""
        self._flat_place_of_response = self.entrant * len(tasks) + responses.task

    def _groups_to_average(self) -> Ints:
        """HealthBench averages its examples, whatever their themes, so its tasks are all one group."""
        if not self.evidence.methods.include(Correction.HEALTHBENCH_MEAN):
            return self.domain
        is_healthbench = np.array([task.scheme is Scheme.HEALTHBENCH for task in self.evidence.tasks], bool)
        return np.where(is_healthbench, len(self.domains), self.domain)

    def keys(self, tasks: Bools | Ints) -> tuple[str, ...]:
        """Return the ids by which users know these tasks."""
        positions = np.arange(len(self.evidence.tasks))[tasks]
        return tuple(self.evidence.tasks[position].key for position in positions.tolist())

    def sums(self, values: Floats | Bools) -> Floats:
        """Add up a value per response into a total per entrant and task."""
        rows = len(self.entrants)
        columns = len(self.evidence.tasks)
        totals = np.bincount(self._flat_place_of_response, weights=values * self.counted, minlength=rows * columns)
        return totals.astype(float).reshape(rows, columns)

    def means(self, values: Floats | Bools, used: Bools) -> Floats:
        """Average a value per response over the responses used, per entrant and task; NaN where none is used."""
        return _divide_or_nan(self.sums(values * used), self.sums(used))

    @cached_property
    def scores(self) -> Floats:
        """The mean score of the completely marked responses."""
        return self.means(self.found.lowest, self.found.complete)

    @cached_property
    def pass_shares(self) -> Floats:
        """The share of passes among the responses that are known to pass or to fail."""
        return self.means(self.found.passes, self.found.passes_or_fails)

    @cached_property
    def in_progress(self) -> Bools:
        """The models with a score on too few tasks to be ranked. A person is not among them, and sets no standard."""
        tasks_scored = (~np.isnan(self.scores)).sum(axis=1)
        tasks_scored_by_models = np.where(self.human, 0, tasks_scored)
        return ~self.human & in_progress.in_progress(tasks_scored_by_models, self.evidence.methods)

    @cached_property
    def ranked(self) -> Bools:
        """The models that have a score and are not in progress. A person is not among them."""
        has_a_score = ~np.isnan(self.scores).all(axis=1)
        return np.asarray(~self.human & ~self.in_progress & has_a_score)

    @cached_property
    def common(self) -> Bools:
        """The tasks that every ranked model has a score for; none where no model is ranked."""
        lacked_by_some_model = np.isnan(self.scores[self.ranked]).any(axis=0)
        return np.asarray(~lacked_by_some_model & self.ranked.any())

    @cached_property
    def same_tasks(self) -> bool:
        """Say whether all the ranked models were scored on the very same tasks."""
        scores_on_other_tasks = self.scores[self.ranked][:, ~self.common]
        return bool(np.isnan(scores_on_other_tasks).all())

    @cached_property
    def can_rank(self) -> bool:
        return self.same_tasks or int(self.common.sum()) >= FEWEST_TO_RANK

    def per_domain(self, matrix: Floats) -> Floats:
        """Average a matrix per entrant and domain."""
        return _means_by_group(matrix, self.domain, len(self.domains))

    def over_domains(self, matrix: Floats, tasks: Bools | Ints | slice = _ALL_TASKS) -> Floats:
        """Return each entrant's score: the mean over tasks and then over domains, clipped to 0–1."""
        return np.clip(
            row_means(_means_by_group(matrix[:, tasks], self.averaged_in[tasks], len(self.domains) + 1)), 0, 1
        )

    def figure(self, row: Floats, undefined: str, limits: tuple[float, float] = (0.0, 1.0)) -> Figure:
        """Return one row's mean over tasks and then over domains, with its interval.

        `undefined` is the reason to give where the row has no value.
        """
        has_value = ~np.isnan(row)
        if not has_value.any():
            return Figure.undefined(undefined)
        values = row[has_value]
        group = self.averaged_in[has_value]
        may_pool = self.evidence.methods.include(Correction.SMALL_DOMAINS)
        return mean_over_domains([values[group == index] for index in np.unique(group)], limits, may_pool=may_pool)


def _means_by_group(matrix: Floats, group_of_task: Ints, group_count: int) -> Floats:
    task_in_group = np.eye(group_count)[group_of_task]
    return _divide_or_nan(np.nan_to_num(matrix) @ task_in_group, ~np.isnan(matrix) @ task_in_group)


def _divide_or_nan(totals: Floats, counts: Floats) -> Floats:
    return np.asarray(np.divide(totals, counts, out=np.full(totals.shape, np.nan), where=counts > 0))


def row_means(matrix: Floats) -> Floats:
    """Average each row without its NaNs; NaN for a row that has nothing else."""
    return _divide_or_nan(np.nansum(matrix, axis=1), (~np.isnan(matrix)).sum(axis=1))
