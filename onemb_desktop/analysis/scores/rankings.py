"""How the order of the models changes with whose marks are used."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind


@dataclass(frozen=True)
class RankedModel:
    model: str
    condition: str
    rank: int
    score: float


@dataclass(frozen=True)
class Ranking:
    rater: str | None
    """None for the experts' reference."""
    shared: bool
    """The scores are on the tasks that all models share. Where those are too few, each is on its own."""
    tasks: tuple[str, ...]
    places: tuple[RankedModel, ...]


@dataclass(frozen=True)
class Concordance:
    first: str | None
    second: str | None
    tau: Figure
    models: int
    swapped: int
    """Pairs of models that the two put in opposite orders."""


@dataclass(frozen=True)
class Rankings:
    raters: tuple[Ranking, ...]
    pairs: tuple[Concordance, ...]
    stand_ins: StandIns


def tau_b(first: Floats, second: Floats) -> tuple[Figure, int]:
    """Kendall's τ-b, and the count of discordant pairs."""
    if len(first) < 2:
        return Figure.undefined(tr("Fewer than two models have a score from both.")), 0
    one, other = (np.sign(scores[:, None] - scores) for scores in (first, second))
    if not (untied := np.count_nonzero(one) * np.count_nonzero(other)):
        return Figure.undefined(tr("One of the two gives every model the same score.")), 0
    return Figure(float((one * other).sum() / np.sqrt(untied))), int((one * other < 0).sum()) // 2


def rankings(tally: ScoreMatrix, order: Sequence[int]) -> Rankings:
    """By the experts' reference and by each judge. People are left out, as are models in progress by those marks."""
    evidence, found, stand_ins = tally.evidence, [], StandIns()
    for rater in (None, *evidence.raters_with_marks(RaterKind.JUDGE)):
        name = None if rater is None else evidence.raters[rater].name
        same = name == tally.opinion.basis.rater
        own = tally if same else ScoreMatrix(tally.grid, rater, missing_is_no=tally.missing_is_no)
        if not own.ranked.any():
            continue
        tasks = own.common if own.can_rank else np.asarray(~np.isnan(own.scores[own.ranked]).all(axis=0))
        scores = np.where(own.ranked, own.over_domains(own.scores, tasks), np.nan).round(9)
        places = tuple(
            RankedModel(*own.entrants[n], 1 + int((scores > scores[n]).sum()), float(scores[n]))
            for n in order
            if own.ranked[n]
        )
        found.append((Ranking(name, own.can_rank, own.keys(tasks), places), scores))
        stand_ins += own.opinion.stand_ins
    pairs = []
    for (first, one), (second, other) in combinations(found, 2):
        both = ~np.isnan(one + other)
        tau, swapped = tau_b(one[both], other[both])
        pairs.append(Concordance(first.rater, second.rater, tau, int(both.sum()), swapped))
    return Rankings(tuple(ranking for ranking, _ in found), tuple(pairs), stand_ins)
