"""One judge's verdicts set against the reference, and the figures that follow from their counts."""

from functools import cached_property

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.counts import (
    COLUMNS,
    JUDGE_ONLY,
    rarer_answer_count,
    reference_answers,
    sum_by_task,
    tasks_with_marks,
)
from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.analysis.core.intervals import Limits, Statistic, jackknife
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Bools, Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, RaterKind

Votes = Ints | Floats | Bools
"""How many marks of one answer each verdict meets. A mark that is shared out counts as a fraction."""

ZERO_TO_ONE = (0, 1)
MINUS_ONE_TO_ONE = (-1, 1)
MINUS_TWO_TO_TWO = (-2, 2)

ENOUGH_FOR_AN_INTERVAL = 20
"""With fewer tasks than this, intervals covered too seldom in `benchmarks/coverage.py`."""
ENOUGH_TASKS_FOR_ALPHA_AND_AC1 = 30
"""The intervals of these two figures needed more tasks than the others in `benchmarks/coverage.py`."""
ENOUGH_OF_RARER_ANSWER = 30
"""With fewer marks of either answer than this, intervals covered too seldom in `benchmarks/coverage.py`."""


def reference_expert(evidence: Evidence, name: str | None) -> int | None:
    """Return the position of the one expert who is to be the reference; None, with no name, for all together."""
    if name is None:
        return None
    expert = evidence.rater_named(name)
    if evidence.raters[expert].kind is not RaterKind.EXPERT:
        raise InputError(tr("{name} is a judge. The reference must be an expert.", name=quoted(name)))
    return expert


def measurable_tasks(evidence: Evidence, judge: int) -> Bools:
    """Say of each task whether the judge may be measured on it: a tuned judge has seen the tuning tasks."""
    if evidence.raters[judge].tuned:
        return ~evidence.tuning_tasks()
    return np.ones(len(evidence.tasks), bool)


def tabulate(group: Ints, group_count: int, verdicts: Ints, yes: Votes, no: Votes) -> Floats:
    """Return each group's four counts, where each verdict meets this many yes marks and no marks.

    The arrays have one item per verdict, and each verdict is a yes or a no.
    """
    # In the flat table, a yes mark falls under BOTH_YES or, where the verdict is no, in the column after it.
    place_of_yes = group * COLUMNS + (verdicts == Answer.NO)
    # A no mark falls likewise under JUDGE_ONLY or the column after it.
    place_of_no = place_of_yes + JUDGE_ONLY
    size = group_count * COLUMNS
    flat = np.bincount(place_of_yes, weights=yes, minlength=size) + np.bincount(place_of_no, weights=no, minlength=size)
    return flat.reshape(-1, COLUMNS).astype(float)


def tabulate_pairs(group: Ints, group_count: int, verdicts: Ints, marks: Ints) -> Floats:
    """Return each group's four counts, where each verdict meets just one mark, which is a yes or a no too."""
    return tabulate(group, group_count, verdicts, yes=marks == Answer.YES, no=marks == Answer.NO)


def is_thin(counts: Floats, enough_tasks: int = ENOUGH_FOR_AN_INTERVAL) -> bool:
    """Say whether an interval from these counts may be too narrow."""
    return tasks_with_marks(counts) < enough_tasks or rarer_answer_count(counts) < ENOUGH_OF_RARER_ANSWER


def agreement_figure(counts: Floats, statistic: Statistic, limits: Limits = ZERO_TO_ONE) -> Figure:
    """Return a statistic of counts by task with its interval, or the reason that it is undefined."""
    if counts.any():
        why_undefined = tr("One side gave one and the same answer throughout.")
    else:
        why_undefined = tr("No criterion has both an expert's blind mark and this judge's verdict.")
    return jackknife(counts, statistic, limits, why_undefined)


def kappa_figure(counts: Floats) -> Figure:
    return agreement_figure(counts, statistics.kappa, MINUS_ONE_TO_ONE)


class Pairing:
    """The cells in which both the reference and a judge say yes or no, on the tasks that are allowed."""

    def __init__(self, grid: Grid, reference: Opinion, verdicts: Opinion, allowed_tasks: Bools) -> None:
        self.grid = grid
        self.reference = reference
        self.verdicts = verdicts
        self.allowed_tasks = allowed_tasks
        """For each task, whether the judge may be measured on it."""
        self.task_count = len(allowed_tasks)
        self.allowed_cells = allowed_tasks[grid.task]
        self.is_paired = reference.decided & verdicts.decided & self.allowed_cells
        self.cells = np.flatnonzero(self.is_paired)
        self.reference_answers = reference.state[self.cells]
        """For each of the paired cells, the reference's answer. The next gives the judge's."""
        self.judge_answers = verdicts.state[self.cells]

    @classmethod
    def for_judge(cls, grid: Grid, reference: Opinion, judge: int) -> "Pairing":
        """Pair the judge at this position with the reference, wherever that judge may be measured."""
        return cls(grid, reference, grid.opinion(judge), measurable_tasks(grid.evidence, judge))

    @cached_property
    def was_asked(self) -> Bools:
        """For each cell, whether it is allowed and the judge answered, if only with unsure or unscored."""
        return np.asarray(self.allowed_cells & (self.verdicts.state != Answer.NONE))

    @cached_property
    def has_usable_verdict(self) -> Bools:
        """For each cell, whether it is allowed and the judge says yes or no."""
        return self.allowed_cells & self.verdicts.decided

    @cached_property
    def per_task(self) -> Floats:
        """The four counts of each task. The next two give those of each criterion and of each response."""
        return self._tabulate(self.grid.task, self.task_count, self.judge_answers)

    @cached_property
    def per_criterion(self) -> Floats:
        return self._tabulate(self.grid.criterion, len(self.grid.is_leaf), self.judge_answers)

    @cached_property
    def per_response(self) -> Floats:
        return self._tabulate(self.grid.response, len(self.grid.evidence.responses.task), self.judge_answers)

    def counts_on_criteria(self, criteria: Ints) -> Floats:
        """Return the counts by task, on these criteria alone."""
        return sum_by_task(self.per_criterion[criteria], self.grid.evidence.criteria.task[criteria], self.task_count)

    def counts_on_responses(self, responses: Ints) -> Floats:
        """Return the counts by task, on these responses alone."""
        return sum_by_task(self.per_response[responses], self.grid.evidence.responses.task[responses], self.task_count)

    def sign_baseline_counts(self) -> Floats:
        """Return the counts by task of a judge that says yes to every reward and no to every penalty."""
        is_reward = self.grid.evidence.criteria.weight[self.grid.criterion[self.cells]] >= 0
        return self._tabulate(self.grid.task, self.task_count, np.where(is_reward, Answer.YES, Answer.NO))

    def other_responses_baseline_counts(self) -> Floats:
        """Return the counts by task of a judge that copies the reference's mark from another response.

        Each mark is paired with that criterion's on every other response, and its pairs together count as one.
        """
        yes, no = reference_answers(self.per_criterion)
        pairs = np.stack([yes * (yes - 1), yes * no, yes * no, no * (no - 1)], axis=1)
        other_responses = np.maximum(yes + no - 1, 1)
        return sum_by_task(pairs / other_responses[:, None], self.grid.evidence.criteria.task, self.task_count)

    def _tabulate(self, group_of_cell: Ints, group_count: int, verdicts: Ints) -> Floats:
        """Count verdicts, one for each paired cell, against the reference."""
        return tabulate_pairs(group_of_cell[self.cells], group_count, verdicts, self.reference_answers)
