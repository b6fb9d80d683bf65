"""Two entrants compared on their per-task differences."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.intervals import mean_over_domains
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix, none_if_nan
from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.evidence import Bools, Evidence, Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key

_MOST_NAMES_OFFERED = 40


@dataclass(frozen=True)
class Gap:
    """One entrant's score less another's, on the tasks that both have a score for."""

    difference: Figure
    tasks: int
    apart: bool | None
    """The interval leaves out zero. None where there is no interval, unless the two are level on every task."""

    @property
    def is_lead(self) -> bool:
        """Whether the first is measurably ahead."""
        return bool(self.apart) and (self.difference.value or 0) > 0


@dataclass(frozen=True)
class Side:
    """One of the two entrants that are compared."""

    model: str
    condition: str
    score: float | None
    """On the tasks that both have a score for."""
    higher_on: int
    """Tasks on which it scores more than the other."""
    only: int
    """Tasks that the other has no score for."""


@dataclass(frozen=True)
class TaskPair:
    """The two entrants' scores on one task."""

    task: str
    title: str
    domain: str
    first: float
    second: float
    difference: float


@dataclass(frozen=True)
class ModelComparison:
    first: Side
    second: Side
    gap: Gap
    pass_rate_difference: Figure
    level_on: int
    domains: dict[str, Figure]
    tasks: tuple[TaskPair, ...]
    """Those where the first is furthest ahead come first."""


def _matches(name: str, spellings: list[str]) -> list[int]:
    """Return the indexes of the spellings that are exactly this name, or else of those that are loosely so."""
    exact = [index for index, spelling in enumerate(spellings) if spelling == name]
    return exact or [index for index, spelling in enumerate(spellings) if name_key(spelling) == name_key(name)]


def entrant_named(evidence: Evidence, name: str) -> Entrant:
    """Find the entrant written as "MODEL (CONDITION)" or MODEL:CONDITION, or as MODEL where it has one condition."""
    entrants = sorted({Entrant(key.model, key.condition) for key in evidence.responses.keys})
    as_shown = [f"{model} ({condition})" if condition else model for model, condition in entrants]
    with_colon = [f"{model}:{condition}" for model, condition in entrants]
    model_alone = [entrant.model for entrant in entrants]
    for spellings in (as_shown, with_colon, model_alone):
        matches = _matches(name, spellings)
        if len(matches) == 1:
            return entrants[matches[0]]
    if same_model := _matches(name, model_alone):
        names = first_few([as_shown[index] for index in same_model], _MOST_NAMES_OFFERED)
        raise InputError(tr("{name} has several conditions. Choose one of: {known}.", name=quoted(name), known=names))
    names = first_few(as_shown, _MOST_NAMES_OFFERED) or tr("none")
    raise InputError(tr("No model is called {name}. This project has: {known}.", name=quoted(name), known=names))


def _no_shared_task() -> str:
    return tr("No task has a score for both.")


def mean_difference(matrix: ScoreMatrix, differences: Floats) -> Figure:
    """Average per-task differences, which are NaN where a task has none, over tasks and then over domains."""
    limit = float(np.nanmax(np.abs(differences), initial=1))  # HealthBench scores have no floor
    return matrix.figure(differences, _no_shared_task(), (-limit, limit))


def gap_between(matrix: ScoreMatrix, first: int, second: int) -> Gap:
    differences = matrix.scores[first] - matrix.scores[second]
    mean = mean_difference(matrix, differences)
    on_shared_tasks = differences[~np.isnan(differences)]
    apart = None
    if mean.low is not None and mean.high is not None:
        apart = mean.low > 0 or mean.high < 0
    elif len(on_shared_tasks) and (np.abs(on_shared_tasks) < ROUNDING).all():
        apart = False
    return Gap(mean, len(on_shared_tasks), apart)


def _pass_rate_difference(matrix: ScoreMatrix, first: int, second: int) -> Figure:
    differences = matrix.pass_shares[first] - matrix.pass_shares[second]
    differences = differences[~np.isnan(differences)]
    if not len(differences):
        return Figure.undefined(_no_shared_task())
    return mean_over_domains([differences], (-1, 1))  # as one domain: a pass rate weighs every task alike


def _side(matrix: ScoreMatrix, entrant: int, shared: Bools, ahead_by: Floats) -> Side:
    return Side(
        *matrix.entrants[entrant],
        score=none_if_nan(matrix.over_domains(matrix.scores, shared)[entrant]),
        higher_on=int((ahead_by > ROUNDING).sum()),
        only=int((~np.isnan(matrix.scores[entrant]) & ~shared).sum()),
    )


def compare_models(matrix: ScoreMatrix, first: int, second: int) -> ModelComparison:
    """Compare the entrants in two rows of the matrix, on the tasks that both have a score for."""
    differences = (matrix.scores[first] - matrix.scores[second]).round(12)
    shared = ~np.isnan(differences)
    task_pairs = [
        TaskPair(
            task=task.key,
            title=task.title,
            domain=task.domain,
            first=float(matrix.scores[first, index]),
            second=float(matrix.scores[second, index]),
            difference=float(differences[index]),
        )
        for index, task in enumerate(matrix.evidence.tasks)
        if shared[index]
    ]
    by_domain = {}
    for domain in np.unique(matrix.domain[shared]):
        in_domain = np.where(matrix.domain == domain, differences, np.nan)
        by_domain[str(matrix.domains[domain])] = mean_difference(matrix, in_domain)
    return ModelComparison(
        first=_side(matrix, first, shared, ahead_by=differences),
        second=_side(matrix, second, shared, ahead_by=-differences),
        gap=gap_between(matrix, first, second),
        pass_rate_difference=_pass_rate_difference(matrix, first, second),
        level_on=int((np.abs(differences) <= ROUNDING).sum()),
        domains=by_domain,
        tasks=tuple(sorted(task_pairs, key=lambda pair: -pair.difference)),
    )
