"""How well the experts agree among themselves, on their last blind marks. Rulings play no part."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.alpha import Spread, alpha_figure, fleiss_figure, measure_cells
from onemb_desktop.analysis.agreement.measuring.counts import MARKS, YES_NO_COLUMNS, Pairs, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.kappa import ENOUGH_EVEN_TASKS, is_thin
from onemb_desktop.analysis.agreement.measuring.pairing import ZERO_TO_ONE, agreement_figure, yes_no_counts
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.core.intervals import jackknife
from onemb_desktop.analysis.core.levels import is_level, level_of
from onemb_desktop.domain.evidence import YES_NO_POSITION, Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import Scale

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
class ExpertsOnScale:
    scale: Scale
    n: int
    """Criteria of responses on which two or more experts gave a level."""
    alpha: Figure
    thin: bool


@dataclass(frozen=True)
class AmongExperts:
    n: int
    """Criteria of responses that two or more experts marked."""
    split: int
    """Those on which they differ."""
    measured: int
    """Those that α rests on."""
    alpha: Figure
    same_answer: float | None
    """How often two experts give the same level, on those."""
    fleiss_kappa: Figure
    pooled_f1: Figure
    """Each expert against the others, pooled: the ceiling for a judge's pooled F1."""
    each_pooled_f1: dict[str, Figure]
    pairs: tuple[ExpertPair, ...]
    thin: bool
    """The intervals may be too narrow."""
    scales: tuple[ExpertsOnScale, ...]


class SharedMarks(NamedTuple):
    """One expert's levels in the cells where somebody else gave one too."""

    cells: Ints
    levels: Ints


class Experts:
    """The last blind decided marks of all the experts, or of only one."""

    def __init__(self, yardstick: Yardstick, only: int | None = None) -> None:
        self.yardstick = yardstick
        self.grid = yardstick.grid
        self._marks = self.grid.blind_marks(only)
        self.votes = self.grid.count_votes(self._marks.cell, self._marks.answer)

    @cached_property
    def is_shared(self) -> Bools:
        """For each cell, whether two or more experts marked it."""
        return self.votes.total > 1

    @cached_property
    def is_split(self) -> Bools:
        """For each cell, whether the experts differ."""
        most_for_one_answer = np.maximum(self.votes.by_level.max(axis=0), self.votes.not_applicable)
        return np.asarray(most_for_one_answer < self.votes.total)

    @cached_property
    def _has_two_levels(self) -> Bools:
        """For each cell, whether two or more experts gave a level, and so can be compared on its scale."""
        return self.votes.for_levels > 1

    @cached_property
    def shared(self) -> dict[int, SharedMarks]:
        """Each expert's shared marks, by the expert's position. One who shares no cell is left out."""
        marks = self._marks
        shared = np.flatnonzero(self._has_two_levels[marks.cell] & is_level(marks.answer))
        sorted_by_expert = shared[np.argsort(marks.rater[shared], kind="stable")]
        experts, starts = np.unique(marks.rater[sorted_by_expert], return_index=True)
        # With no expert there is still one run, which is empty.
        runs = np.split(sorted_by_expert, starts[1:])
        return {
            int(expert): SharedMarks(marks.cell[run], level_of(marks.answer[run]))
            for expert, run in zip(experts, runs, strict=False)
        }

    def votes_of_others(self, own: SharedMarks) -> Ints:
        """Return how many of the other experts give each level, with a column for each of one expert's cells."""
        votes = self.votes.by_level[:, own.cells]
        votes[own.levels, np.arange(len(own.cells))] -= 1
        return votes

    def pairs_with_each_mark(self, cells: Ints, levels: Ints) -> Pairs:
        """Pair a judge's levels in these cells with every expert's own."""
        return Pairs.against_votes(cells, self.votes.by_level[:, cells], levels)

    def measure_agreement(self) -> AmongExperts:
        """Measure how well the experts agree with each other."""
        cells = np.flatnonzero(self._has_two_levels & self.yardstick.covers)
        if len(cells):
            why_undefined = tr("The experts gave one and the same answer throughout.")
        else:
            why_undefined = tr("It needs two experts' blind marks on the same responses.")
        spread = self._spread_in(self.yardstick, cells)
        counts_of = self._yes_no_counts_against_others()
        pooled_counts = sum(counts_of.values(), np.zeros((len(self.grid.evidence.tasks), YES_NO_COLUMNS)))
        why_no_f1 = tr("It needs marks on yes/no criteria.") if len(cells) and not counts_of else why_undefined
        return AmongExperts(
            n=int(self.is_shared.sum()),
            split=int(self.is_split.sum()),
            measured=len(cells),
            alpha=alpha_figure(spread, self.yardstick.methods, why_undefined),
            same_answer=self.share_of_pairs_alike(self.yardstick.covers),
            fleiss_kappa=fleiss_figure(spread, self.yardstick.methods, why_undefined),
            pooled_f1=jackknife(pooled_counts, statistics.macro_f1, ZERO_TO_ONE, why_no_f1),
            each_pooled_f1={name: agreement_figure(counts, statistics.macro_f1) for name, counts in counts_of.items()},
            pairs=self._pairs(),
            thin=self._is_thin(self.yardstick, cells),
            scales=self._on_each_scale(),
        )

    def share_of_pairs_alike(self, among: Bools) -> float | None:
        """Return how often two experts give the same level, in those of these cells that count in κ."""
        cells = np.flatnonzero(among & self._has_two_levels & self.yardstick.covers)
        if not len(cells):
            return None
        votes = self.votes.by_level[:, cells]
        marks = votes.sum(axis=0)
        return float(((votes * (votes - 1)).sum(axis=0) / (marks - 1)).sum() / marks.sum())

    def _name(self, expert: int) -> str:
        return self.grid.evidence.raters[expert].name

    def _spread_in(self, yardstick: Yardstick, cells: Ints) -> Spread:
        return measure_cells(yardstick, cells, self.votes.by_level[:, cells])

    def _on_each_scale(self) -> tuple[ExpertsOnScale, ...]:
        """Return α on each scale besides yes and no, the most marked first."""
        cells = np.flatnonzero(self._has_two_levels & (self.grid.scale != YES_NO_POSITION))
        why_undefined = tr("The experts gave one and the same answer throughout.")
        results = []
        for position in np.unique(self.grid.scale[cells]).tolist():
            yardstick = self.yardstick.on_scale(position)
            on_scale = cells[self.grid.scale[cells] == position]
            results.append(
                ExpertsOnScale(
                    scale=self.grid.evidence.criteria.scales[position],
                    n=len(on_scale),
                    alpha=alpha_figure(self._spread_in(yardstick, on_scale), yardstick.methods, why_undefined),
                    thin=self._is_thin(yardstick, on_scale),
                )
            )
        return tuple(sorted(results, key=lambda result: (-result.n, result.scale.labels)))

    def _yes_no_counts_against_others(self) -> dict[str, Floats]:
        """Return the counts by task with each expert in the judge's place, and each other's mark as the reference."""
        counts_of = {}
        for expert, own in self.shared.items():
            counts = yes_no_counts(self.grid, Pairs.against_votes(own.cells, self.votes_of_others(own), own.levels))
            if counts.any():
                counts_of[self._name(expert)] = counts
        return counts_of

    def _is_thin(self, yardstick: Yardstick, cells: Ints) -> bool:
        """Say whether these cells hold too few tasks, or too few of one answer, when each cell counts as one mark."""
        votes = self.votes.by_level[:, cells]
        any_levels = np.zeros(len(cells), np.int64)  # only the experts' side of the sums is looked at
        pairs = Pairs.against_votes(cells, votes / votes.sum(axis=0), any_levels)
        sums = yardstick.sum_by_task(pairs)
        return tasks_with_marks(sums) < ENOUGH_EVEN_TASKS or is_thin(sums, yardstick.methods)

    def _pairs(self) -> tuple[ExpertPair, ...]:
        """Return κ for each two of the busiest experts who have a cell in common."""
        busiest_first = sorted(self.shared, key=lambda expert: -len(self.shared[expert].cells))
        pairs = []
        for first, second in combinations(sorted(busiest_first[:_PAIRED_EXPERTS]), 2):
            cells, places_in_first, places_in_second = np.intersect1d(
                self.shared[first].cells, self.shared[second].cells, assume_unique=True, return_indices=True
            )
            first_levels = self.shared[first].levels[places_in_first]
            second_levels = self.shared[second].levels[places_in_second]
            sums = self.yardstick.sum_by_task(Pairs.one_to_one(cells, second_levels, first_levels))
            if marks := int(sums[:, MARKS].sum()):
                pairs.append(ExpertPair(self._name(first), self._name(second), marks, self.yardstick.kappa(sums)))
        return tuple(pairs)
