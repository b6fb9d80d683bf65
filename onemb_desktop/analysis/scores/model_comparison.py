"""Two entrants compared on their per-task differences."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.intervals import mean_over_domains
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix, known
from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.evidence import Evidence, Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key


@dataclass(frozen=True)
class Gap:
    """One entrant's score less another's, on the tasks that both have a score for."""

    difference: Figure
    tasks: int
    apart: bool | None
    """The interval leaves out zero. None where there is no interval, unless the two are level on every task."""


@dataclass(frozen=True)
class Side:
    model: str
    condition: str
    score: float | None
    """On the tasks that both have a score for."""
    higher_on: int
    only: int
    """Tasks that the other has no score for."""


@dataclass(frozen=True)
class TaskPair:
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


def entrant_named(evidence: Evidence, name: str) -> Entrant:
    """Written as MODEL, "MODEL (CONDITION)" or MODEL:CONDITION. The model alone does where it has one condition."""
    entrants = sorted({Entrant(*key[:2]) for key in evidence.responses.keys})
    shown = [f"{model} ({condition})" if condition else model for model, condition in entrants]
    for spellings in (shown, [":".join(one) for one in entrants], [one.model for one in entrants]):
        found = [n for n, spelt in enumerate(spellings) if spelt == name]
        if len(found := found or [n for n, spelt in enumerate(spellings) if name_key(spelt) == name_key(name)]) == 1:
            return entrants[found[0]]
    if found:
        names = some([shown[n] for n in found], 40)
        raise InputError(tr("{name} has several conditions. Choose one of: {known}.", name=quoted(name), known=names))
    names = some(shown, 40) or tr("none")
    raise InputError(tr("No model is called {name}. This project has: {known}.", name=quoted(name), known=names))


def _none_shared() -> str:
    return tr("No task has a score for both.")


def mean_difference(tally: ScoreMatrix, differences: Floats) -> Figure:
    reach = float(np.nanmax(np.abs(differences), initial=1))  # HealthBench scores have no floor
    return tally.figure(differences, _none_shared(), (-reach, reach))


def gap(tally: ScoreMatrix, first: int, second: int) -> Gap:
    differences = tally.scores[first] - tally.scores[second]
    figure, shared = mean_difference(tally, differences), differences[~np.isnan(differences)]
    apart = None
    if figure.low is not None and figure.high is not None:
        apart = figure.low > 0 or figure.high < 0
    elif len(shared) and (np.abs(shared) < ROUNDING).all():
        apart = False
    return Gap(figure, len(shared), apart)


def compare(tally: ScoreMatrix, first: int, second: int) -> ModelComparison:
    differences = (tally.scores[first] - tally.scores[second]).round(12)
    shared = ~np.isnan(differences)
    scores = tally.over_domains(tally.scores, shared)
    passes = tally.pass_shares[first] - tally.pass_shares[second]
    passes = passes[~np.isnan(passes)]

    def side(own: int, sign: int) -> Side:
        only = int((~np.isnan(tally.scores[own]) & ~shared).sum())
        return Side(*tally.entrants[own], known(scores[own]), int((sign * differences > ROUNDING).sum()), only)

    def pair(n: int) -> TaskPair:
        task, figures = tally.evidence.tasks[n], (tally.scores[first, n], tally.scores[second, n], differences[n])
        return TaskPair(task.key, task.title, task.domain, *map(float, figures))

    return ModelComparison(
        first=side(first, 1),
        second=side(second, -1),
        gap=gap(tally, first, second),
        pass_rate_difference=mean_over_domains([passes], (-1, 1)) if len(passes) else Figure.undefined(_none_shared()),
        level_on=int((np.abs(differences) <= ROUNDING).sum()),
        domains={
            str(tally.domains[n]): mean_difference(tally, np.where(tally.domain == n, differences, np.nan))
            for n in np.unique(tally.domain[shared])
        },
        tasks=tuple(sorted(map(pair, np.flatnonzero(shared).tolist()), key=lambda one: -one.difference)),
    )
