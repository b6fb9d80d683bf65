"""One judge's verdicts set against the reference, and the figures that follow from their counts."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from onemb_desktop.analysis.agreement.measuring.counts import (
    Pairs,
    sum_by_task,
    tabulate,
)
from onemb_desktop.analysis.agreement.measuring.kappa import why_undefined
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.analysis.core.intervals import Limits, Statistic, jackknife
from onemb_desktop.analysis.core.levels import level_of
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import YES_NO_POSITION, Bools, Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import NO_AND_YES, Answer, RaterKind

ZERO_TO_ONE = (0, 1)
MINUS_ONE_TO_ONE = (-1, 1)
MINUS_TWO_TO_TWO = (-2, 2)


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


def yes_no_counts(grid: Grid, pairs: Pairs) -> Floats:
    """Return each task's counts, of those of the pairs that are on yes/no criteria."""
    pairs = pairs.only(grid.scale[pairs.cell] == YES_NO_POSITION)
    return tabulate(pairs, len(NO_AND_YES), grid.task[pairs.cell], len(grid.evidence.tasks))


def agreement_figure(counts: Floats, statistic: Statistic, limits: Limits = ZERO_TO_ONE) -> Figure:
    """Return a statistic of counts or sums by task with its interval, or the reason that it is undefined."""
    return jackknife(counts, statistic, limits, why_undefined(counts))


class Pairing:
    """The cells in which both the reference and a judge give a level, on the tasks that are allowed."""

    def __init__(self, yardstick: Yardstick, reference: Opinion, verdicts: Opinion, allowed_tasks: Bools) -> None:
        self.yardstick = yardstick
        self.grid = yardstick.grid
        self.reference = reference
        self.verdicts = verdicts
        self.allowed_tasks = allowed_tasks
        """For each task, whether the judge may be measured on it."""
        self.task_count = len(allowed_tasks)
        self.allowed_cells = allowed_tasks[self.grid.task]
        self.is_paired = reference.has_level & verdicts.has_level & self.allowed_cells
        self.is_measured = self.is_paired & yardstick.covers
        """For each cell, whether it is paired and counts in κ."""

    @classmethod
    def for_judge(cls, yardstick: Yardstick, reference: Opinion, judge: int) -> "Pairing":
        """Pair the judge at this position with the reference, wherever that judge may be measured."""
        grid = yardstick.grid
        return cls(yardstick, reference, grid.opinion(judge), measurable_tasks(grid.evidence, judge))

    @cached_property
    def was_asked(self) -> Bools:
        """For each cell, whether it is allowed and the judge answered, if only with unsure or unscored."""
        return np.asarray(self.allowed_cells & (self.verdicts.state != Answer.NONE))

    @cached_property
    def has_usable_verdict(self) -> Bools:
        """For each cell, whether it is allowed and the judge gives a level."""
        return self.allowed_cells & self.verdicts.has_level

    @cached_property
    def both_decided(self) -> Bools:
        """For each cell, whether it is allowed and each side gives a level or "not applicable"."""
        return self.allowed_cells & self.reference.decided & self.verdicts.decided

    @cached_property
    def disagrees(self) -> Bools:
        return np.asarray(self.both_decided & (self.reference.state != self.verdicts.state))

    def pairs_in(self, chosen_cells: Bools) -> Pairs:
        """Return the pairs in the chosen cells, which must all be paired."""
        cells = np.flatnonzero(chosen_cells)
        return Pairs.one_to_one(cells, level_of(self.reference.state[cells]), level_of(self.verdicts.state[cells]))

    @cached_property
    def per_task(self) -> Floats:
        """The sums of each task. The next two give those of each criterion and of each response."""
        return self._sum_by(self.grid.task, self.task_count)

    @cached_property
    def per_criterion(self) -> Floats:
        return self._sum_by(self.grid.criterion, len(self.grid.is_leaf))

    @cached_property
    def per_response(self) -> Floats:
        return self._sum_by(self.grid.response, len(self.grid.evidence.responses.task))

    def kappa(self) -> Figure:
        return self.yardstick.kappa(self.per_task)

    def within(self, cells: Bools) -> "Pairing":
        """Return the same pairing, as if the judge had been asked only about these cells."""
        verdicts = replace(
            self.verdicts,
            state=np.where(cells, self.verdicts.state, Answer.NONE),
            credit=np.where(cells, self.verdicts.credit, np.nan),
        )
        return Pairing(self.yardstick, self.reference, verdicts, self.allowed_tasks)

    def sums_on_criteria(self, criteria: Ints) -> Floats:
        """Return the sums by task, on these criteria alone."""
        return sum_by_task(self.per_criterion[criteria], self.grid.evidence.criteria.task[criteria], self.task_count)

    def sums_on_responses(self, responses: Ints) -> Floats:
        """Return the sums by task, on these responses alone."""
        return sum_by_task(self.per_response[responses], self.grid.evidence.responses.task[responses], self.task_count)

    def _sum_by(self, group_of_cell: Ints, group_count: int) -> Floats:
        return self.yardstick.sum_pairs(self.pairs_in(self.is_measured), group_of_cell, group_count)
