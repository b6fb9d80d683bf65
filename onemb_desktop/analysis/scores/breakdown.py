"""Scores on parts of the project: by a field of the tasks, or by criterion type."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix, none_if_nan, row_means
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Floats, Ints
from onemb_desktop.domain.language import tr

CRITERION_TYPE = "criterion_type"
FIELDS = ("domain", "subset", CRITERION_TYPE, "time_sensitivity", "tag")
_SYNONYMS = {"type": CRITERION_TYPE, "tags": "tag", "time": "time_sensitivity"}


@dataclass(frozen=True)
class GroupScore:
    """One entrant's score on one group."""

    model: str
    condition: str
    score: float | None
    tasks: int


@dataclass(frozen=True)
class Group:
    """The tasks, or the criteria, that have one value of the field."""

    name: str
    """Empty for those that have none."""
    tasks: tuple[str, ...]
    scorable: bool
    """It has a response with a positive weight to earn."""
    mean: float | None
    """Of the models' scores, without people's. Models in progress count only where no other has a score."""
    models: tuple[GroupScore, ...]


@dataclass(frozen=True)
class Breakdown:
    field: str
    groups: tuple[Group, ...]
    """Empty where nothing has the field."""


def field_named(name: str) -> str:
    """Return the one of FIELDS that a typed name means."""
    field = name.strip().lower().replace("-", "_").replace(" ", "_")
    field = _SYNONYMS.get(field, field)
    if field not in FIELDS:
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(name), words=" / ".join(FIELDS)))
    return field


def _members_by_name(names_by_index: Mapping[int, Sequence[str]]) -> dict[str, Ints]:
    """Gather the indexes under each of their names, alphabetically, and those with no name last, under "".

    Where nothing has a name there are no groups.
    """
    members = defaultdict(list)
    for index, names in names_by_index.items():
        for name in set(names) or {""}:
            members[name].append(index)
    if members.keys() <= {""}:
        return {}
    ordered = sorted(members, key=lambda name: (not name, name.casefold(), name))
    return {name: np.array(members[name]) for name in ordered}


def _mean_of_models(matrix: ScoreMatrix, scores: Floats) -> float | None:
    settled = ~matrix.human & ~matrix.in_progress
    counted = matrix.in_progress if np.isnan(scores[settled]).all() else settled
    return none_if_nan(row_means(scores[None, counted])[0])


def _score_group(
    matrix: ScoreMatrix, order: Sequence[int], name: str, tasks: Ints, *, scores: Floats, scorable: Floats
) -> Group:
    """Score each entrant on these tasks. `scores`, and the counts of `scorable` responses, are by entrant and task."""
    means = matrix.over_domains(scores, tasks)
    tasks_scored = (~np.isnan(scores[:, tasks])).sum(axis=1).tolist()
    return Group(
        name=name,
        tasks=matrix.keys(tasks),
        scorable=bool(scorable[:, tasks].any()),
        mean=_mean_of_models(matrix, means),
        models=tuple(
            GroupScore(*matrix.entrants[entrant], score=none_if_nan(means[entrant]), tasks=tasks_scored[entrant])
            for entrant in order
        ),
    )


def _groups_of_tasks(matrix: ScoreMatrix, field: str, order: Sequence[int]) -> tuple[Group, ...]:
    names_by_task = {task: matrix.evidence.tasks[task].groups(field) for task in np.flatnonzero(matrix.kept).tolist()}
    scorable = matrix.sums(matrix.found.scorable)
    return tuple(
        _score_group(matrix, order, name, tasks, scores=matrix.scores, scorable=scorable)
        for name, tasks in _members_by_name(names_by_task).items()
    )


def _groups_of_criteria(matrix: ScoreMatrix, order: Sequence[int]) -> tuple[Group, ...]:
    """Score the responses afresh for each criterion type, on the criteria of that type alone."""
    criteria = matrix.evidence.criteria
    counted = matrix.grid.is_leaf & matrix.kept[criteria.task]
    types_by_criterion = {criterion: types for criterion, types in enumerate(criteria.types) if counted[criterion]}
    groups = []
    for name, members in _members_by_name(types_by_criterion).items():
        is_member = np.zeros(len(counted), bool)
        is_member[members] = True
        on_type = outcomes(matrix.grid, matrix.opinion, missing_is_no=matrix.missing_is_no, only=is_member)
        scores = matrix.means(on_type.lowest, on_type.complete)
        tasks = np.unique(criteria.task[members])
        groups.append(_score_group(matrix, order, name, tasks, scores=scores, scorable=matrix.sums(on_type.scorable)))
    return tuple(groups)


def break_down(matrix: ScoreMatrix, field: str, order: Sequence[int]) -> Breakdown:
    """Score the entrants, listed in `order`, on each value of a field."""
    if field == CRITERION_TYPE:
        return Breakdown(field, _groups_of_criteria(matrix, order))
    return Breakdown(field, _groups_of_tasks(matrix, field, order))
