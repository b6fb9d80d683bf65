"""Agreement on what people act on: scores, passes and rankings."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.pairing import Pairing, by_task
from onemb_desktop.analysis.core.intervals import jackknife
from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

_ENOUGH_UNLIKE = 30


@dataclass(frozen=True)
class Decisions:
    responses: int
    """Those that both the experts and the judge have scored completely."""
    score_gap: Figure
    """The judge's score less the experts'."""
    score_gap_by_model: dict[str, Figure]
    pass_agreement: Figure
    few_unlike: bool
    """So few passes differ that the interval for their agreement may be too narrow."""
    kendall_tau: Figure
    long_response_bias: Figure
    """How much more often the judge errs in a response's favour on the longer half than on the shorter, per mark."""


def decisions(pairing: Pairing, experts: Outcomes, judge: Outcomes, models: dict[str, Ints]) -> Decisions:
    task = pairing.grid.evidence.responses.task
    allowed = pairing.allowed[task]
    why = tr("No response is marked yes or no throughout by both the experts and the judge.")

    def mean(values: Floats | Bools, among: Ints, lowest: float) -> Figure:
        sums = by_task(task[among], pairing.tasks, np.stack([np.ones(len(among)), values[among]], axis=1))
        return jackknife(sums, statistics.mean, (lowest, -lowest or 1), why)

    both, gap = experts.complete & judge.complete & allowed, judge.lowest - experts.lowest
    scored = {name: own[both[own]] for name, own in models.items() if both[own].any()}
    decided = (experts.passes | experts.fails) & (judge.passes | judge.fails) & allowed
    tau = statistics.kendall_tau(
        *(np.array([side.lowest[own].mean() for own in scored.values()]) for side in (experts, judge))
    )
    return Decisions(
        responses=int(both.sum()),
        score_gap=mean(gap, np.flatnonzero(both), -np.inf),
        score_gap_by_model={name: mean(gap, own, -np.inf) for name, own in scored.items()},
        pass_agreement=mean(experts.passes == judge.passes, np.flatnonzero(decided), 0),
        few_unlike=int((decided & (experts.passes != judge.passes)).sum()) < _ENOUGH_UNLIKE,
        kendall_tau=Figure.undefined(tr("It needs two models with different scores.")) if tau is None else Figure(tau),
        long_response_bias=_length_bias(pairing),
    )


def _length_bias(pairing: Pairing) -> Figure:
    grid = pairing.grid
    length = np.array(grid.evidence.responses.length or [0] * len(grid.evidence.responses.task), np.int64)
    known = (length > 0) & pairing.per_response.any(axis=1)
    why = tr("It needs the texts of responses of different lengths.")
    if not known.any():
        return Figure.undefined(why)
    response = grid.response[pairing.cells]
    favour = (pairing.said - pairing.right) * np.where(
        grid.evidence.criteria.weight[grid.criterion[pairing.cells]] < 0, -1, 1
    )
    long = known & (length > np.median(length[known]))
    halves = [half[response] for half in (long, known & ~long)]
    columns = np.stack([part for half in halves for part in (half, half * favour)], axis=1).astype(float)
    return jackknife(
        by_task(grid.task[pairing.cells], pairing.tasks, columns), statistics.mean_difference, (-2, 2), why
    )
