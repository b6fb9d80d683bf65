"""Judges side by side, and what a panel of them would reach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.kappa import lacks_an_answer
from onemb_desktop.analysis.agreement.measuring.pairing import MINUS_TWO_TO_TWO, Pairing, agreement_figure
from onemb_desktop.analysis.core.votes import agreed_states
from onemb_desktop.domain.evidence import Bools, Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.value.money import Money

_MOST_JUDGES_FOR_ALL_PAIRS = 6
_PANEL_SIZE = 3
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
        cells = pairings[first].is_measured & pairings[second].is_measured
        if not cells.any():
            continue
        first_sums = _sums_in_cells(pairings[first], cells)
        second_sums = _sums_in_cells(pairings[second], cells)
        side_by_side = np.hstack([first_sums, second_sums])
        differences.append(
            Difference(
                first=first,
                second=second,
                n=int(cells.sum()),
                kappa=agreement_figure(side_by_side, statistics.kappa_difference, MINUS_TWO_TO_TWO),
                thin=tasks_with_marks(first_sums) < ENOUGH_TASKS_FOR_A_FINDING or lacks_an_answer(first_sums),
            )
        )
    return tuple(differences)


def _sums_in_cells(pairing: Pairing, chosen_cells: Bools) -> Floats:
    """Return the sums by task, in some of the paired cells."""
    return pairing.yardstick.sum_by_task(pairing.pairs_in(chosen_cells))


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
        on_tuning = Pairing(pairing.yardstick, pairing.reference, pairing.verdicts, is_tuning)
        return on_tuning.kappa().value or -np.inf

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
    """Return the κ of these judges' majority or median, on these tasks. A cell that has neither is left out."""
    any_pairing = pairings[members[0]]
    grid = any_pairing.grid
    cell_of_vote = np.tile(np.arange(len(grid.response)), len(members))
    votes = grid.count_votes(cell_of_vote, np.concatenate([pairings[name].verdicts.state for name in members]))
    state = agreed_states(votes, grid.scales, grid.scale, voters=len(members))
    panel = replace(any_pairing.verdicts, state=state, credit=grid.scales.credit_of_state[grid.scale, state])
    return Pairing(any_pairing.yardstick, any_pairing.reference, panel, tasks).kappa()
