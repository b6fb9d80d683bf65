"""How the order of the models changes with whose marks are used."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.analysis.scores.leaderboard import PLACES_THAT_RANK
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
    """How alike the rankings of two raters are."""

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


class _RankingWithScores(NamedTuple):
    ranking: Ranking
    scores: Floats
    """An item per entrant, which is NaN for one that is not ranked."""


def tau_b(first: Floats, second: Floats) -> tuple[Figure, int]:
    """Return Kendall's τ-b, and the count of discordant pairs."""
    if len(first) < 2:
        return Figure.undefined(tr("Fewer than two models have a score from both.")), 0
    # Which of each two models is ahead. Every pair is there twice, once each way round.
    first_signs = np.sign(first[:, None] - first)
    second_signs = np.sign(second[:, None] - second)
    untied = np.count_nonzero(first_signs) * np.count_nonzero(second_signs)
    if not untied:
        return Figure.undefined(tr("One of the two gives every model the same score.")), 0
    agreement = first_signs * second_signs
    return Figure(float(agreement.sum() / np.sqrt(untied))), int((agreement < 0).sum()) // 2


def _rank_by(matrix: ScoreMatrix, rater: str | None, order: Sequence[int]) -> _RankingWithScores:
    """Rank the models in one rater's matrix, and list them in `order`."""
    scored_by_any = np.asarray(~np.isnan(matrix.scores[matrix.ranked]).all(axis=0))
    tasks = matrix.common if matrix.can_rank else scored_by_any
    scores = np.where(matrix.ranked, matrix.over_domains(matrix.scores, tasks), np.nan).round(PLACES_THAT_RANK)
    places = []
    for entrant in order:
        if matrix.ranked[entrant]:
            ahead = int((scores > scores[entrant]).sum())
            places.append(RankedModel(*matrix.entrants[entrant], rank=1 + ahead, score=float(scores[entrant])))
    ranking = Ranking(rater=rater, shared=matrix.can_rank, tasks=matrix.keys(tasks), places=tuple(places))
    return _RankingWithScores(ranking, scores)


def _concordance(first: _RankingWithScores, second: _RankingWithScores) -> Concordance:
    in_both = ~np.isnan(first.scores) & ~np.isnan(second.scores)
    tau, swapped = tau_b(first.scores[in_both], second.scores[in_both])
    return Concordance(first.ranking.rater, second.ranking.rater, tau=tau, models=int(in_both.sum()), swapped=swapped)


def rank_by_each_rater(matrix: ScoreMatrix, order: Sequence[int]) -> Rankings:
    """Rank the models by the experts' reference and by each judge, and compare every two rankings.

    People are left out, as are models in progress by those marks.
    """
    evidence = matrix.evidence
    by_rater = []
    stand_ins = StandIns()
    for rater in (None, *evidence.raters_with_marks(RaterKind.JUDGE)):
        name = None if rater is None else evidence.raters[rater].name
        if name == matrix.opinion.basis.rater:
            rater_matrix = matrix
        else:
            rater_matrix = ScoreMatrix(matrix.grid, rater, missing_is_no=matrix.missing_is_no)
        if rater_matrix.ranked.any():
            by_rater.append(_rank_by(rater_matrix, name, order))
            stand_ins += rater_matrix.opinion.stand_ins
    return Rankings(
        raters=tuple(ranked.ranking for ranked in by_rater),
        pairs=tuple(_concordance(first, second) for first, second in combinations(by_rater, 2)),
        stand_ins=stand_ins,
    )
