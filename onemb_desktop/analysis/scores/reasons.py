"""The domains and criteria that make the gap between two models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

import numpy as np

from onemb_desktop.analysis.agreement.slices import slice_members
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix
from onemb_desktop.analysis.core.shares import shares_of_cells
from onemb_desktop.analysis.scores.leaderboard import PLACES_THAT_RANK
from onemb_desktop.analysis.scores.penalties import Wordings
from onemb_desktop.domain.evidence import NOT_SHARED, Bools, Evidence, Floats, Ints
from onemb_desktop.domain.terms import CriterionId

_Name = TypeVar("_Name")


class ReasonKind(StrEnum):
    DOMAIN = "domain"
    CRITERION_TYPE = "criterion_type"
    CRITERION = "criterion"


_MOST_LISTED = {ReasonKind.DOMAIN: 3, ReasonKind.CRITERION_TYPE: 3, ReasonKind.CRITERION: 5}


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    name: str
    part: float
    """What it adds to the first model's lead in score. It is negative where the second does better."""
    task: str
    title: str
    """Of the task that shows it best."""
    criterion: int | None
    """The id of the criterion that does, unless it is a domain."""
    tasks: int | None = None
    """How many a domain's part rests on."""


@dataclass(frozen=True)
class Reasons:
    first: Entrant
    second: Entrant
    gap: float
    reasons: tuple[Reason, ...]
    """By kind, and the largest first."""


def explain_gap(matrix: ScoreMatrix, first: int, second: int, wordings: Wordings) -> Reasons | None:
    """Divide the gap between the entrants in two rows of the matrix. None where they share no task."""
    differences = matrix.scores[first] - matrix.scores[second]
    shared = ~np.isnan(differences)
    if not shared.any():
        return None
    weight_of_task = _weights_in_mean(matrix, shared)
    part_of_task = weight_of_task * np.nan_to_num(differences)
    part_of_criterion = _earned_on_criteria(matrix, first) - _earned_on_criteria(matrix, second)
    part_of_criterion *= weight_of_task[matrix.evidence.criteria.task]
    reasons = [*_domains(matrix, part_of_task, shared), *_criteria(matrix.evidence, part_of_criterion, wordings)]
    return Reasons(matrix.entrants[first], matrix.entrants[second], float(part_of_task.sum()), tuple(reasons))


def _weights_in_mean(matrix: ScoreMatrix, counted: Bools) -> Floats:
    """Return what each task weighs in a mean over these tasks and then over domains."""
    group = matrix.averaged_in
    sizes = np.bincount(group, weights=counted)
    return np.asarray(counted / np.maximum(sizes[group], 1) / np.count_nonzero(sizes))


def _earned_on_criteria(matrix: ScoreMatrix, entrant: int) -> Floats:
    """Return what each criterion adds to the entrant's score on its task, before that score is clipped."""
    grid = matrix.grid
    is_scored = (matrix.entrant == entrant) & matrix.found.complete
    samples = np.bincount(matrix.evidence.responses.task[is_scored], minlength=len(matrix.evidence.tasks))
    cells = np.flatnonzero(is_scored[grid.response])
    credit = matrix.opinion.credit[cells]
    credit = np.where(np.isnan(credit), grid.scales.lowest_credit[grid.scale[cells]], credit)
    earned = shares_of_cells(grid, matrix.opinion.not_applicable)[cells] * credit / samples[grid.task[cells]]
    return np.bincount(grid.criterion[cells], weights=earned, minlength=len(grid.is_leaf)).astype(float)


def _largest(kind: ReasonKind, groups: Mapping[_Name, Ints], parts: Floats) -> Iterator[tuple[_Name, float, int]]:
    """Yield the groups whose members' parts add up to most, either way; each with its sum and its chief member."""
    totals = {name: float(parts[members].sum()) for name, members in groups.items()}
    largest_first = sorted(totals, key=lambda name: -round(abs(totals[name]), PLACES_THAT_RANK))
    for name in largest_first[: _MOST_LISTED[kind]]:
        if abs(totals[name]) > ROUNDING:
            members = groups[name]
            yield name, totals[name], int(members[(parts[members] * totals[name]).argmax()])


def _domains(matrix: ScoreMatrix, part_of_task: Floats, shared: Bools) -> Iterator[Reason]:
    tasks_by_domain = {
        str(matrix.domains[domain]): np.flatnonzero((matrix.domain == domain) & shared)
        for domain in np.unique(matrix.domain[shared])
    }
    if len(tasks_by_domain) > 1:
        for name, part, chief in _largest(ReasonKind.DOMAIN, tasks_by_domain, part_of_task):
            task = matrix.evidence.tasks[chief]
            yield Reason(
                ReasonKind.DOMAIN, name, part, task.key, task.title, criterion=None, tasks=len(tasks_by_domain[name])
            )


def _criteria(evidence: Evidence, parts: Floats, wordings: Wordings) -> Iterator[Reason]:
    """Yield the criterion types, and then the criteria that favour the leader. A shared one is added up over tasks."""
    criteria = evidence.criteria

    def reason(kind: ReasonKind, name: str, part: float, chief: int) -> Reason:
        task = evidence.tasks[criteria.task[chief]]
        return Reason(kind, name, part, task.key, task.title, criteria.ids[chief])

    by_type = slice_members(evidence, "criterion_type")
    if len(by_type) > 1:
        for name, part, chief in _largest(ReasonKind.CRITERION_TYPE, by_type, parts):
            yield reason(ReasonKind.CRITERION_TYPE, name, part, chief)

    groups = list(slice_members(evidence, "criterion").values())
    is_shared = np.array(criteria.shared or [NOT_SHARED] * len(parts)) != NOT_SHARED
    groups += [np.array([position]) for position in np.flatnonzero((parts != 0) & ~is_shared)]
    for_the_leader = [members for members in groups if parts[members].sum() * parts.sum() >= 0]
    for _, part, chief in _largest(ReasonKind.CRITERION, dict(enumerate(for_the_leader)), parts):
        criterion_id = CriterionId(criteria.ids[chief])
        key, text = wordings({criterion_id})[criterion_id]
        yield reason(ReasonKind.CRITERION, text or key, part, chief)
