"""Judges side by side, and what a panel of them would reach."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.pairing import ENOUGH_TASKS, Pairing, figure, is_thin, tabulate
from onemb_desktop.analysis.core.grid import Opinion
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.terms import Answer
from onemb_desktop.domain.value.money import Money

_ALL_PAIRS_UP_TO, _PANEL_CANDIDATES = 6, 5


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    n: int
    kappa: Figure
    """The first's less the second's, on the marks that both gave and on which both may be measured."""
    thin: bool


@dataclass(frozen=True)
class PanelOption:
    members: tuple[str, ...]
    tuning_kappa: float | None
    """None where the tasks are not split."""
    kappa: Figure
    """On the measuring tasks; with no split, on all."""


def differences(pairings: dict[str, Pairing]) -> tuple[Difference, ...]:
    """`pairings` has the best judge first. With many judges, only it is compared with the others."""
    names, found = list(pairings), []
    for first, second in combinations(names, 2):
        if len(names) > _ALL_PAIRS_UP_TO and first != names[0]:
            break
        one, other = pairings[first], pairings[second]
        if len(cells := np.flatnonzero(one.paired & other.paired)):
            right, task = one.truth.state[cells], one.grid.task[cells]
            counts = [tabulate(task, one.tasks, side.verdicts.state[cells], right, 1 - right) for side in (one, other)]
            gap = figure(np.hstack(counts), statistics.kappa_difference, -2, 2)
            found.append(Difference(first, second, len(cells), gap, is_thin(counts[0], ENOUGH_TASKS)))
    return tuple(found)


def on_front(kappa: float | None, cost: Money | None, others: list[tuple[float | None, Money | None]]) -> bool | None:
    """Whether no judge priced in the same currency is both as good and as cheap, and better in one."""
    if kappa is None or cost is None:
        return None
    rivals = [(k, c.amount) for k, c in others if k is not None and c is not None and c.currency == cost.currency]
    return not any(k >= kappa and c <= cost.amount and (k, c) != (kappa, cost.amount) for k, c in rivals)


def panels(pairings: dict[str, Pairing]) -> tuple[PanelOption, ...]:
    """Majorities of three. With a split, only the one that is best on the tuning tasks, so the others stay unseen."""
    if len(pairings) < 3:
        return ()
    any_ = next(iter(pairings.values()))
    grid, truth = any_.grid, any_.truth
    tuning = np.array([task.tuning for task in grid.evidence.tasks], bool)

    def on_tuning(verdicts: Opinion) -> float:
        return figure(Pairing(grid, truth, verdicts, tuning).counts, statistics.kappa, -1).value or -np.inf

    opinions = {name: pairing.verdicts for name, pairing in pairings.items()}
    ranked = sorted(opinions, key=lambda name: (-on_tuning(opinions[name]), name)) if tuning.any() else list(opinions)
    found = []
    for members in combinations(ranked[:_PANEL_CANDIDATES], 3):
        yes, no = (
            sum((opinions[name].state == answer).astype(np.int8) for name in members)
            for answer in (Answer.YES, Answer.NO)
        )
        state = np.where(np.greater(yes, 1), Answer.YES, np.where(np.greater(no, 1), Answer.NO, Answer.UNSCORED))
        majority = Opinion(state, truth.basis, truth.stand_ins)
        reached = figure(Pairing(grid, truth, majority, ~tuning).counts, statistics.kappa, -1)
        if not tuning.any():
            found.append(PanelOption(members, None, reached))
        elif np.isfinite(tuned := on_tuning(majority)):
            found.append(PanelOption(members, tuned, reached))
    return tuple(sorted(found, key=lambda option: -(option.tuning_kappa or 0))[: 1 if tuning.any() else None])
