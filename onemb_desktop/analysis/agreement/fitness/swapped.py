"""Swapped κ: how well a judge would seem to do, had it been shown the wrong response."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import Pairs, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import MINUS_TWO_TO_TWO, Pairing, agreement_figure
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.votes import Votes
from onemb_desktop.domain.evidence import NOT_SHARED, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr


@dataclass(frozen=True)
class Swapped:
    kappa: Figure
    """Of each reference mark against the judge's verdicts on that criterion for other responses."""
    gain: Figure
    """κ less swapped κ, on the same marks: what the judge owes to reading the response."""
    tasks: int

    def casts_doubt(self, bar: float) -> bool:
        """Say whether the judge might meet the bar without reading the responses."""
        if self.tasks < ENOUGH_TASKS_FOR_A_FINDING or self.kappa.value is None or self.gain.value is None:
            return False
        least_gain = self.gain.value if self.gain.low is None else self.gain.low
        return self.kappa.value >= bar or least_gain <= ROUNDING


def measure_swapped(pairing: Pairing) -> Swapped:
    yardstick = pairing.yardstick
    measured = pairing.pairs_in(pairing.is_measured)
    others = _verdicts_on_other_responses(pairing, measured)
    has_others = np.asarray(others.any(axis=0))
    if not has_others.any():
        undefined = Figure.undefined(tr("It needs two judged responses to one task, or criteria that tasks share."))
        return Swapped(undefined, undefined, tasks=0)

    pairs = measured.only(has_others)
    shares = others[:, has_others] / others[:, has_others].sum(axis=0)
    level, place = np.nonzero(shares)
    swapped_sums = yardstick.sum_by_task(Pairs(pairs.cell[place], pairs.reference[place], level, shares[level, place]))
    side_by_side = np.hstack([yardstick.sum_by_task(pairs), swapped_sums])
    return Swapped(
        kappa=yardstick.kappa(swapped_sums),
        gain=agreement_figure(side_by_side, statistics.kappa_difference, MINUS_TWO_TO_TWO),
        tasks=tasks_with_marks(swapped_sums),
    )


def _verdicts_on_other_responses(pairing: Pairing, pairs: Pairs) -> Ints:
    """Count the judge's verdicts at each level on the task's other responses, with a column for each pair.

    Where the task has none, a criterion that tasks share takes those on the other tasks' responses.
    """
    grid = pairing.grid
    in_own_task = _others_in_group(pairing, pairs, grid.criterion)
    borrows = ~in_own_task.any(axis=0) & (grid.shared[pairs.cell] != NOT_SHARED)
    if borrows.any():
        in_own_task[:, borrows] = _others_in_group(pairing, pairs.only(borrows), grid.shared - NOT_SHARED)
    return in_own_task


def _others_in_group(pairing: Pairing, pairs: Pairs, group_of_cell: Ints) -> Ints:
    """Count the verdicts at each level in each pair's group, without the pair's own."""
    judged = np.flatnonzero(pairing.has_usable_verdict)
    votes = Votes.tally(
        group_of_cell[judged],
        pairing.verdicts.state[judged],
        int(group_of_cell.max(initial=0)) + 1,
        pairing.grid.scales.width,
    )
    others = votes.by_level[:, group_of_cell[pairs.cell]]
    others[pairs.judge, np.arange(len(pairs.cell))] -= 1
    return others
