"""How well the experts agree among themselves, on their last blind marks. Rulings play no part."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.counts import COLUMNS, sum_by_task
from onemb_desktop.analysis.agreement.pairing import (
    ENOUGH_TASKS_FOR_ALPHA_AND_AC1,
    MINUS_ONE_TO_ONE,
    ZERO_TO_ONE,
    agreement_figure,
    is_thin,
    kappa_figure,
    tabulate,
    tabulate_pairs,
)
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import jackknife
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer

_PAIRED_EXPERTS = 10
"""Pairwise κ is given for this many experts, those with the most marks."""


@dataclass(frozen=True)
class ExpertPair:
    first: str
    second: str
    n: int
    """Criteria of responses that both marked."""
    kappa: Figure


@dataclass(frozen=True)
class AmongExperts:
    n: int
    """Criteria of responses that two or more experts marked."""
    split: int
    """Those on which they differ."""
    alpha: Figure
    fleiss_kappa: Figure
    pooled_f1: Figure
    """Each expert against the others, pooled: the ceiling for a judge's pooled F1."""
    each_pooled_f1: dict[str, Figure]
    pairs: tuple[ExpertPair, ...]
    thin: bool
    """The intervals may be too narrow."""


class SharedMarks(NamedTuple):
    """One expert's marks in the cells that somebody else marked too."""

    cells: Ints
    answers: Ints


class Experts:
    """The last blind yes and no marks of all the experts, or of only one."""

    def __init__(self, grid: Grid, only: int | None = None) -> None:
        self.grid = grid
        self._task_count = len(grid.evidence.tasks)
        self._marks = grid.blind_marks(only)
        self.yes = self._count_per_cell(Answer.YES)
        """For each cell, how many experts say yes. The next counts those who say no."""
        self.no = self._count_per_cell(Answer.NO)

    def _count_per_cell(self, answer: Answer) -> Ints:
        return np.bincount(self._marks.cell[self._marks.answer == answer], minlength=len(self.grid.task))

    @property
    def is_shared(self) -> Bools:
        """For each cell, whether two or more experts marked it."""
        return self.yes + self.no > 1

    @property
    def is_split(self) -> Bools:
        """For each cell, whether the experts differ."""
        return (self.yes > 0) & (self.no > 0)

    @cached_property
    def shared(self) -> dict[int, SharedMarks]:
        """Each expert's shared marks, by the expert's position. One who shares no cell is left out."""
        marks = self._marks
        shared = np.flatnonzero(self.is_shared[marks.cell])
        sorted_by_expert = shared[np.argsort(marks.rater[shared], kind="stable")]
        experts, starts = np.unique(marks.rater[sorted_by_expert], return_index=True)
        # With no expert there is still one run, which is empty.
        runs = np.split(sorted_by_expert, starts[1:])
        return {
            int(expert): SharedMarks(marks.cell[run], marks.answer[run])
            for expert, run in zip(experts, runs, strict=False)
        }

    def votes_of_others(self, own: SharedMarks) -> tuple[Ints, Ints]:
        """Return how many of the other experts say yes, and how many no, in each of one expert's cells."""
        yes = self.yes[own.cells] - (own.answers == Answer.YES)
        no = self.no[own.cells] - (own.answers == Answer.NO)
        return yes, no

    def counts_against_each_mark(self, cells: Ints, verdicts: Ints) -> Floats:
        """Return the counts by task, when the verdicts in these cells are paired with every expert's own mark."""
        return tabulate(self.grid.task[cells], self._task_count, verdicts, self.yes[cells], self.no[cells])

    def measure_agreement(self) -> AmongExperts:
        """Measure how well the experts agree with each other."""
        cells = np.flatnonzero(self.is_shared)
        if len(cells):
            why_undefined = tr("The experts gave one and the same answer throughout.")
        else:
            why_undefined = tr("It needs two experts' blind marks on the same responses.")
        task = self.grid.task[cells]
        alpha_sums = sum_by_task(_alpha_terms(self.yes[cells], self.no[cells]), task, self._task_count)
        fleiss_sums = sum_by_task(_fleiss_terms(self.yes[cells], self.no[cells]), task, self._task_count)
        counts_of = {self._name(expert): self._counts_against_others(own) for expert, own in self.shared.items()}
        pooled_counts = sum(counts_of.values(), np.zeros((self._task_count, COLUMNS)))
        return AmongExperts(
            n=len(cells),
            split=int(self.is_split.sum()),
            alpha=jackknife(alpha_sums, _krippendorff_alpha, MINUS_ONE_TO_ONE, why_undefined),
            fleiss_kappa=jackknife(fleiss_sums, _fleiss_kappa, MINUS_ONE_TO_ONE, why_undefined),
            pooled_f1=jackknife(pooled_counts, statistics.macro_f1, ZERO_TO_ONE, why_undefined),
            each_pooled_f1={name: agreement_figure(counts, statistics.macro_f1) for name, counts in counts_of.items()},
            pairs=self._pairs(),
            thin=self._is_thin(cells),
        )

    def _name(self, expert: int) -> str:
        return self.grid.evidence.raters[expert].name

    def _counts_against_others(self, own: SharedMarks) -> Floats:
        """Return the counts by task, with one expert in the judge's place and each other's mark as the reference."""
        yes, no = self.votes_of_others(own)
        return tabulate(self.grid.task[own.cells], self._task_count, own.answers, yes, no)

    def _is_thin(self, cells: Ints) -> bool:
        """Say whether these cells hold too few tasks, or too few of one answer, when each cell counts as one mark."""
        marks = self.yes[cells] + self.no[cells]
        yes_share = self.yes[cells] / marks
        no_share = self.no[cells] / marks
        any_verdicts = np.full(len(cells), Answer.NO, np.int64)  # only the experts' side of the counts is looked at
        counts = tabulate(self.grid.task[cells], self._task_count, any_verdicts, yes_share, no_share)
        return is_thin(counts, ENOUGH_TASKS_FOR_ALPHA_AND_AC1)

    def _pairs(self) -> tuple[ExpertPair, ...]:
        """Return Cohen's κ for each two of the busiest experts who have a cell in common."""
        busiest_first = sorted(self.shared, key=lambda expert: -len(self.shared[expert].cells))
        pairs = []
        for first, second in combinations(sorted(busiest_first[:_PAIRED_EXPERTS]), 2):
            cells, places_in_first, places_in_second = np.intersect1d(
                self.shared[first].cells, self.shared[second].cells, assume_unique=True, return_indices=True
            )
            if not len(cells):
                continue
            first_answers = self.shared[first].answers[places_in_first]
            second_answers = self.shared[second].answers[places_in_second]
            counts = tabulate_pairs(self.grid.task[cells], self._task_count, first_answers, second_answers)
            pairs.append(ExpertPair(self._name(first), self._name(second), len(cells), kappa_figure(counts)))
        return tuple(pairs)


def _alpha_terms(yes: Ints, no: Ints) -> Floats:
    """Return what each cell, with this many yes and no marks, adds to the sums behind Krippendorff's α."""
    unlike_pairs = 2 * yes * no / (yes + no - 1)
    return np.stack([unlike_pairs, yes, no], axis=1).astype(float)


def _krippendorff_alpha(sums: Floats) -> Floats:
    unlike_pairs, yes, no = np.moveaxis(sums, -1, 0)
    return np.asarray(1 - unlike_pairs * (yes + no - 1) / (2 * yes * no))


def _fleiss_terms(yes: Ints, no: Ints) -> Floats:
    """Return what each cell, with this many yes and no marks, adds to the sums behind Fleiss' κ."""
    marks = yes + no
    share_of_pairs_alike = (yes * (yes - 1) + no * (no - 1)) / (marks * (marks - 1))
    return np.stack([np.ones(len(marks)), share_of_pairs_alike, yes / marks], axis=1).astype(float)


def _fleiss_kappa(sums: Floats) -> Floats:
    cells, shares_alike, yes_shares = np.moveaxis(sums, -1, 0)
    yes_rate = yes_shares / cells
    alike_by_chance = yes_rate**2 + (1 - yes_rate) ** 2
    return np.asarray((shares_alike / cells - alike_by_chance) / (1 - alike_by_chance))
