"""Judges side by side, and what a panel of them would reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.pairing import (
    MINUS_TWO_TO_TWO,
    Pairing,
    agreement_figure,
    is_thin,
    kappa_figure,
    tabulate_pairs,
)
from onemb_desktop.analysis.core.grid import Opinion
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.terms import Answer
from onemb_desktop.domain.value.money import Money

_MOST_JUDGES_FOR_ALL_PAIRS = 6
_PANEL_SIZE = 3
_PANEL_MAJORITY = 2
_PANEL_CANDIDATES = 5
"""Panels are made up from this many judges, the best ones."""


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    n: int
    kappa: Figure
    """The first's less the second's, on the marks that both gave and on which both may be measured."""
    thin: bool
    """Its interval may be too narrow."""


@dataclass(frozen=True)
class PanelOption:
    members: tuple[str, ...]
    tuning_kappa: float | None
    """None where the tasks are not split."""
    kappa: Figure
    """On the measuring tasks; with no split, on all."""


class KappaAndCost(NamedTuple):
    kappa: float | None
    cost: Money | None


def kappa_differences(pairings: dict[str, Pairing]) -> tuple[Difference, ...]:
    """Compare the judges two by two. `pairings` has the best first; of many, only it is compared with the others."""
    names = list(pairings)
    if len(names) > _MOST_JUDGES_FOR_ALL_PAIRS:
        pairs = [(names[0], other) for other in names[1:]]
    else:
        pairs = list(combinations(names, 2))

    differences = []
    for first, second in pairs:
        cells = np.flatnonzero(pairings[first].is_paired & pairings[second].is_paired)
        if not len(cells):
            continue
        first_counts = _counts_in_cells(pairings[first], cells)
        second_counts = _counts_in_cells(pairings[second], cells)
        side_by_side = np.hstack([first_counts, second_counts])
        differences.append(
            Difference(
                first=first,
                second=second,
                n=len(cells),
                kappa=agreement_figure(side_by_side, statistics.kappa_difference, MINUS_TWO_TO_TWO),
                thin=is_thin(first_counts, ENOUGH_TASKS_FOR_A_FINDING),
            )
        )
    return tuple(differences)


def _counts_in_cells(pairing: Pairing, cells: Ints) -> Floats:
    """Return the counts by task, in some of the paired cells."""
    verdicts = pairing.verdicts.state[cells]
    return tabulate_pairs(pairing.grid.task[cells], pairing.task_count, verdicts, pairing.reference.state[cells])


def is_on_pareto_front(judge: KappaAndCost, rivals: Sequence[KappaAndCost]) -> bool | None:
    """Say whether no rival priced in the same currency is both as good and as cheap, and better in one.

    None where the judge has no κ or no cost.
    """
    if judge.kappa is None or judge.cost is None:
        return None
    for rival in rivals:
        if rival.kappa is None or rival.cost is None or rival.cost.currency != judge.cost.currency:
            continue
        no_worse = rival.kappa >= judge.kappa and rival.cost.amount <= judge.cost.amount
        better = rival.kappa > judge.kappa or rival.cost.amount < judge.cost.amount
        if no_worse and better:
            return False
    return True


def panel_options(pairings: dict[str, Pairing]) -> tuple[PanelOption, ...]:
    """Return what majorities of three judges would reach. `pairings` has the best judge first."""
    if len(pairings) < _PANEL_SIZE:
        return ()
    any_pairing = next(iter(pairings.values()))
    is_tuning = any_pairing.grid.evidence.tuning_tasks()
    if is_tuning.any():
        return _best_panel_on_tuning_tasks(pairings, is_tuning)
    return tuple(
        PanelOption(members, tuning_kappa=None, kappa=_panel_kappa(pairings, members, ~is_tuning))
        for members in combinations(list(pairings)[:_PANEL_CANDIDATES], _PANEL_SIZE)
    )


def _best_panel_on_tuning_tasks(pairings: dict[str, Pairing], is_tuning: Bools) -> tuple[PanelOption, ...]:
    """Pick one panel by the tuning tasks alone, so that the others' figures on the measuring tasks stay unseen.

    Return none where no panel has a κ on the tuning tasks. A κ of exactly 0 counts as none.
    """

    def own_tuning_kappa(name: str) -> float:
        pairing = pairings[name]
        on_tuning = Pairing(pairing.grid, pairing.reference, pairing.verdicts, is_tuning)
        return kappa_figure(on_tuning.per_task).value or -np.inf

    best_first = sorted(pairings, key=lambda name: (-own_tuning_kappa(name), name))
    tuning_kappas = {}
    for members in combinations(best_first[:_PANEL_CANDIDATES], _PANEL_SIZE):
        if tuning_kappa := _panel_kappa(pairings, members, is_tuning).value:
            tuning_kappas[members] = tuning_kappa
    if not tuning_kappas:
        return ()
    best = max(tuning_kappas, key=lambda members: tuning_kappas[members])
    return (PanelOption(best, tuning_kappa=tuning_kappas[best], kappa=_panel_kappa(pairings, best, ~is_tuning)),)


def _panel_kappa(pairings: dict[str, Pairing], members: Sequence[str], tasks: Bools) -> Figure:
    """Return the κ of these judges' majority, on these tasks. A cell with no majority is unscored."""
    states = np.stack([pairings[name].verdicts.state for name in members])
    majority_yes = (states == Answer.YES).sum(axis=0) >= _PANEL_MAJORITY
    majority_no = (states == Answer.NO).sum(axis=0) >= _PANEL_MAJORITY
    state = np.select([majority_yes, majority_no], [Answer.YES, Answer.NO], default=Answer.UNSCORED)

    grid = pairings[members[0]].grid
    reference = pairings[members[0]].reference
    majority = Opinion(state, reference.basis, reference.stand_ins)  # a pairing reads only the state
    return kappa_figure(Pairing(grid, reference, majority, tasks).per_task)
