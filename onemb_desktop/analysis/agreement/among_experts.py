"""How well the experts agree among themselves, on their last blind marks. Rulings play no part."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from scipy.special import stdtr

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.pairing import ENOUGH_FOR_ALPHA_AND_AC1, by_task, figure, is_thin, tabulate
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import Statistic, jackknife
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings

_PAIRED_EXPERTS = 10
"""Pairwise κ is given for this many experts, those with the most marks."""
_FEWEST_ITEMS, _FEWEST_EXPERTS, _FALSE_DISCOVERIES = 30, 3, 0.05


@dataclass(frozen=True)
class ExpertPair:
    first: str
    second: str
    n: int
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


@dataclass(frozen=True)
class AltTest:
    """The alternative annotator test of Calderon, Reichart and Dror (2025)."""

    winning_rate: float | None = None
    advantage: float | None = None
    always_yes_winning_rate: float | None = None
    always_yes_advantage: float | None = None
    experts: int = 0
    epsilon: float = float(Settings.epsilon)
    reason: str | None = None


def _alpha(sums: Floats) -> Floats:
    unlike, yes, no = np.moveaxis(sums, -1, 0)
    return np.asarray(1 - unlike * (yes + no - 1) / (2 * yes * no))


def _fleiss(sums: Floats) -> Floats:
    items, alike, yes = np.moveaxis(sums, -1, 0)
    chance = (yes / items) ** 2 + (1 - yes / items) ** 2
    return np.asarray((alike / items - chance) / (1 - chance))


class Experts:
    def __init__(self, grid: Grid, only: int | None = None) -> None:
        self.grid, self._tasks = grid, len(grid.evidence.tasks)
        self._rater, self._cell, self._answer = grid.experts_marks(only)
        size = len(grid.task)
        self.yes = np.bincount(self._cell[self._answer == 1], minlength=size)
        self.no = np.bincount(self._cell[self._answer == 0], minlength=size)

    @cached_property
    def shared(self) -> dict[int, tuple[Ints, Ints]]:
        """Each expert's cells that somebody else marked too, with their answers."""
        at = np.flatnonzero((self.yes + self.no)[self._cell] > 1)
        at = at[np.argsort(self._rater[at], kind="stable")]
        raters, starts = np.unique(self._rater[at], return_index=True)
        return {
            int(r): (self._cell[own], self._answer[own])
            for r, own in zip(raters, np.split(at, starts[1:]), strict=False)
        }

    def against(self, said: Ints, cells: Ints) -> Floats:
        """Verdicts paired with every expert's own mark."""
        return tabulate(self.grid.task[cells], self._tasks, said, self.yes[cells], self.no[cells])

    def among(self) -> AmongExperts:
        cells = np.flatnonzero(self.yes + self.no > 1)
        yes, no, task = self.yes[cells], self.no[cells], self.grid.task[cells]
        m, names = yes + no, [rater.name for rater in self.grid.evidence.raters]
        why = tr("The experts gave one and the same answer throughout.")
        if not len(cells):
            why = tr("It needs two experts' blind marks on the same responses.")

        def of(statistic: Statistic, *columns: Floats | Ints) -> Figure:
            return jackknife(
                by_task(task, self._tasks, np.stack(columns, axis=1).astype(float)), statistic, (-1, 1), why
            )

        each = {
            names[rater]: tabulate(
                self.grid.task[own], self._tasks, said, self.yes[own] - said, self.no[own] - 1 + said
            )
            for rater, (own, said) in self.shared.items()
        }
        pooled = sum(each.values(), np.zeros((self._tasks, 4)))
        return AmongExperts(
            n=len(cells),
            split=int(((yes > 0) & (no > 0)).sum()),
            alpha=of(_alpha, 2 * yes * no / (m - 1), yes, no),
            fleiss_kappa=of(_fleiss, np.ones(len(m)), (yes * (yes - 1) + no * (no - 1)) / (m * (m - 1)), yes / m),
            pooled_f1=jackknife(pooled, statistics.macro_f1, (0, 1), why),
            each_pooled_f1={name: figure(counts, statistics.macro_f1) for name, counts in each.items()},
            pairs=tuple(self._pairs(names)),
            thin=is_thin(
                tabulate(task, self._tasks, np.zeros(len(m), np.int64), yes / m, no / m), ENOUGH_FOR_ALPHA_AND_AC1
            ),
        )

    def _pairs(self, names: list[str]) -> list[ExpertPair]:
        found = []
        busiest = sorted(sorted(self.shared, key=lambda rater: -len(self.shared[rater][0]))[:_PAIRED_EXPERTS])
        for first, second in combinations(busiest, 2):
            (cells, said), (others, theirs) = self.shared[first], self.shared[second]
            both, mine, yours = np.intersect1d(cells, others, assume_unique=True, return_indices=True)
            if len(both):
                counts = tabulate(self.grid.task[both], self._tasks, said[mine], theirs[yours], 1 - theirs[yours])
                found.append(ExpertPair(names[first], names[second], len(both), figure(counts, statistics.kappa, -1)))
        return found

    def alt_test(self, verdicts: Ints, usable: Bools, epsilon: float) -> AltTest:
        """`usable` is the cells on which the judge has a yes or no and may be measured."""
        kept = [
            (cells[at], said[at])
            for cells, said in self.shared.values()
            if (at := usable[cells]).sum() >= _FEWEST_ITEMS
        ]
        if len(kept) < _FEWEST_EXPERTS:
            reason = tr("It needs three experts, each with 30 marks that the judge and another expert also gave.")
            return AltTest(experts=len(kept), epsilon=epsilon, reason=reason)

        def outcome(judge: Ints) -> tuple[float, float]:
            p_values, advantages = [], []
            for cells, said in kept:
                lean = (self.yes[cells] - said) - (self.no[cells] - 1 + said)  # of the other experts, towards yes
                d = np.sign((said - judge[cells]) * lean)
                error = d.std(ddof=1) / np.sqrt(len(d))
                p_values.append(
                    float(stdtr(len(d) - 1, (d.mean() - epsilon) / error)) if error else float(d.mean() >= epsilon)
                )
                advantages.append(float((d <= 0).mean()))
            ranks = np.arange(1, len(kept) + 1)
            passing = np.sort(p_values) <= _FALSE_DISCOVERIES * ranks / (
                len(kept) * (1 / ranks).sum()
            )  # Benjamini–Yekutieli
            return float(ranks[passing].max(initial=0) / len(kept)), float(np.mean(advantages))

        return AltTest(*outcome(verdicts), *outcome(np.ones_like(verdicts)), len(kept), epsilon)
