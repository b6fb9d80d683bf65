"""Scores on parts of the project: by a field of the tasks, or by criterion type."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix, known, row_means
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Floats, Ints
from onemb_desktop.domain.language import tr

CRITERION_TYPE = "criterion_type"
FIELDS = ("domain", "subset", CRITERION_TYPE, "time_sensitivity", "tag")
_SYNONYMS = {"type": CRITERION_TYPE, "tags": "tag", "time": "time_sensitivity"}


@dataclass(frozen=True)
class PartScore:
    model: str
    condition: str
    score: float | None
    tasks: int


@dataclass(frozen=True)
class Group:
    name: str
    """Empty for those that have none."""
    tasks: tuple[str, ...]
    scorable: bool
    """It has a response with a positive weight to earn."""
    mean: float | None
    """Of the models' scores, without people's. Models in progress count only where no other has a score."""
    models: tuple[PartScore, ...]


@dataclass(frozen=True)
class Breakdown:
    field: str
    groups: tuple[Group, ...]
    """None at all where nothing has the field."""


def field_named(name: str) -> str:
    key = name.strip().lower().replace("-", "_").replace(" ", "_")
    if (key := _SYNONYMS.get(key, key)) not in FIELDS:
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(name), words=" / ".join(FIELDS)))
    return key


def _members(names: Iterable[tuple[int, Sequence[str]]]) -> dict[str, Ints]:
    found = defaultdict(list)
    for index, own in names:
        for name in set(own) or {""}:
            found[name].append(index)
    ordered = sorted(found, key=lambda name: (not name, name.casefold(), name))
    return {name: np.array(found[name]) for name in ordered} if any(found) else {}


def _mean_of_models(tally: ScoreMatrix, scores: Floats) -> float | None:
    settled = ~tally.human & ~tally.in_progress
    counted = tally.in_progress if np.isnan(scores[settled]).all() else settled
    return known(row_means(scores[None, counted])[0])


def breakdown(tally: ScoreMatrix, field: str, order: Sequence[int]) -> Breakdown:
    """`order` is that of the entrants."""
    evidence, criteria = tally.evidence, tally.evidence.criteria

    def group(name: str, scores: Floats, scorable: Floats, tasks: Ints) -> Group:
        means, counts = tally.over_domains(scores, tasks), (~np.isnan(scores[:, tasks])).sum(axis=1).tolist()
        models = tuple(PartScore(*tally.entrants[n], known(means[n]), counts[n]) for n in order)
        return Group(
            name,
            tally.keys(tasks),
            bool(scorable[:, tasks].any()),
            _mean_of_models(tally, means),
            models,
        )

    if field != CRITERION_TYPE:
        tasks = ((n, evidence.tasks[n]) for n in np.flatnonzero(tally.kept).tolist())
        parts = _members((n, task.groups(field)) for n, task in tasks)
        scorable = tally.sums(tally.found.scorable)
        return Breakdown(field, tuple(group(name, tally.scores, scorable, own) for name, own in parts.items()))

    groups, leaves = [], tally.grid.is_leaf & tally.kept[criteria.task]
    for name, own in _members((n, types) for n, types in enumerate(criteria.types) if leaves[n]).items():
        only = np.zeros(len(leaves), bool)
        only[own] = True
        found = outcomes(tally.grid, tally.opinion, missing_is_no=tally.missing_is_no, only=only)
        scores = tally.means(found.lowest, found.complete)
        groups.append(group(name, scores, tally.sums(found.scorable), np.unique(criteria.task[own])))
    return Breakdown(field, tuple(groups))
