"""A shared criterion, or a domain, on which a judge fails."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Finding, decide_finding
from onemb_desktop.analysis.agreement.measuring.counts import tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.slices import Slice, measure_slices
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import wilson
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.domain.evidence import NOT_SHARED, Bools, Ints
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer

FEWEST_TASKS = 8
"""In which the reference gives one answer on a shared criterion."""
NEAR_IN_CREDIT = 0.25
"""On a scale of five levels or more, a verdict this near to the reference is no miss."""


@dataclass(frozen=True)
class CriterionBlindSpot:
    """The judge seldom gives an answer where the reference does."""

    criterion: str
    penalty: bool
    scale: Scale
    answer: Answer
    marks: int
    """How often the reference gives it."""
    missed: int
    tasks: int


@dataclass(frozen=True)
class BlindSpots:
    criteria: tuple[CriterionBlindSpot, ...]
    """The most often missed first."""
    domains: tuple[Slice, ...]
    """The lowest κ first."""

    def __len__(self) -> int:
        return len(self.criteria) + len(self.domains)

    def worst_first(self) -> list[CriterionBlindSpot | Slice]:
        return [*self.criteria, *self.domains]


def is_missed(grid: Grid, cells: Ints, reference: Ints, verdicts: Ints) -> Bools:
    """Say of these cells, with the two sides' levels, whether the verdict is too far from the reference to count."""
    return np.asarray(grid.scales.distance[grid.scale[cells], reference, verdicts] > NEAR_IN_CREDIT + ROUNDING)


def find_blind_spots(pairing: Pairing, responses_by_domain: dict[str, Ints], bar: float) -> BlindSpots:
    return BlindSpots(criterion_blind_spots(pairing), _on_domains(pairing, responses_by_domain, bar))


def criterion_blind_spots(pairing: Pairing) -> tuple[CriterionBlindSpot, ...]:
    grid = pairing.grid
    pairs = pairing.pairs_in(pairing.is_paired & (grid.shared != NOT_SHARED))
    # A group is one answer of the reference's on one shared criterion.
    _, first_pair, group = np.unique(
        grid.shared[pairs.cell] * grid.scales.width + pairs.reference, return_index=True, return_inverse=True
    )
    marks = np.bincount(group)
    missed = np.bincount(group, weights=is_missed(grid, pairs.cell, pairs.reference, pairs.judge))
    tasks = np.bincount(np.unique(group * pairing.task_count + grid.task[pairs.cell]) // pairing.task_count)

    spots = []
    for index in np.flatnonzero((tasks >= FEWEST_TASKS) & (2 * missed > marks)).tolist():
        most_given = wilson(1 - missed[index] / marks[index], int(tasks[index])).high
        if most_given is not None and most_given < 1 / 2:
            cell = int(pairs.cell[first_pair[index]])
            spots.append(_describe(pairing, cell, int(marks[index]), int(missed[index]), int(tasks[index])))
    return tuple(sorted(spots, key=lambda spot: -spot.missed))


def _describe(pairing: Pairing, cell: int, marks: int, missed: int, tasks: int) -> CriterionBlindSpot:
    """Describe a blind spot, given one of its cells."""
    grid = pairing.grid
    criteria = grid.evidence.criteria
    return CriterionBlindSpot(
        criterion=criteria.shared_names[grid.shared[cell]],
        penalty=bool(criteria.weight[grid.criterion[cell]] < 0),
        scale=criteria.scales[grid.scale[cell]],
        answer=Answer(pairing.reference.state[cell]),
        marks=marks,
        missed=missed,
        tasks=tasks,
    )


def _on_domains(pairing: Pairing, responses_by_domain: dict[str, Ints], bar: float) -> tuple[Slice, ...]:
    """List the domains on which the judge falls short. One that holds all its marks is the finding itself."""
    all_tasks = tasks_with_marks(pairing.per_task)
    task = pairing.grid.evidence.responses.task
    large = {
        domain: responses
        for domain, responses in responses_by_domain.items()
        if len(np.unique(task[responses])) >= ENOUGH_TASKS_FOR_A_FINDING
    }
    short = [
        domain
        for domain in measure_slices(pairing, "domain", large)
        if domain.tasks < all_tasks and decide_finding(domain.kappa, bar, domain.tasks) is Finding.FALLS_SHORT
    ]
    return tuple(sorted(short, key=lambda domain: domain.kappa.value or 0))
