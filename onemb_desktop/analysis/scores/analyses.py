"""The leaderboard, with whichever further analyses are asked for."""

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix
from onemb_desktop.analysis.scores.breakdown import FIELDS, Breakdown, breakdown, field_named
from onemb_desktop.analysis.scores.distribution import Distribution, distribution
from onemb_desktop.analysis.scores.gated import Gated, gated
from onemb_desktop.analysis.scores.leaderboard import Scores, leaderboard, response_scores
from onemb_desktop.analysis.scores.model_comparison import ModelComparison, compare
from onemb_desktop.analysis.scores.pass_at_k import Attempts, attempts
from onemb_desktop.analysis.scores.penalties import Penalties, Wordings, penalties
from onemb_desktop.analysis.scores.rankings import Rankings, rankings
from onemb_desktop.analysis.scores.screening import VERY_LOW, Screening, screening
from onemb_desktop.analysis.value.earnings import Earnings, earnings
from onemb_desktop.analysis.value.hours import count_stand_in_estimates
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.methods import Correction


class Analysis(StrEnum):
    LEADERBOARD = "leaderboard"
    COMPARISON = "comparison"
    BREAKDOWNS = "breakdowns"
    DISTRIBUTION = "distribution"
    PENALTIES = "penalties"
    ATTEMPTS = "attempts"
    GATED = "gated"
    RANKINGS = "rankings"
    SCREENING = "screening"
    RESPONSES = "responses"


@dataclass(frozen=True)
class Asked:
    parts: tuple[Analysis, ...]
    missing_is_no: bool = False
    by: tuple[str, ...] = FIELDS
    pair: tuple[Entrant, ...] = ()
    """The two to compare. The leaders stand in for any that the project lacks."""
    low: float = VERY_LOW


FOR_REPORT = Asked(tuple(part for part in Analysis if part not in (Analysis.COMPARISON, Analysis.RESPONSES)))


@dataclass(frozen=True)
class Study:
    """What was not asked for is None."""

    asked: Asked
    scores: Scores
    earnings: tuple[Earnings, ...] | None = None
    stand_in_estimates: int = 0
    comparison: ModelComparison | None = None
    breakdowns: tuple[Breakdown, ...] | None = None
    distribution: Distribution | None = None
    penalties: Penalties | None = None
    attempts: tuple[Attempts, ...] | None = None
    gated: tuple[Gated, ...] | None = None
    rankings: Rankings | None = None
    screening: Screening | None = None


def _earnings(tally: ScoreMatrix, order: list[int]) -> tuple[Earnings, ...]:
    evidence, assessed = tally.evidence, tally.found.begun & tally.counted
    tasks = [task_value(task, evidence.settings) for task in evidence.tasks]
    return tuple(
        earnings(tally.entrants[n], np.flatnonzero(assessed & (tally.entrant == n)), evidence, tally.found, tasks)
        for n in order
    )


def _stand_in_estimates(evidence: Evidence) -> int:
    if evidence.methods.include(Correction.EVERY_STAND_IN_ESTIMATE):
        return count_stand_in_estimates(evidence.tasks)
    return count_stand_in_estimates(task for task in evidence.tasks if task_value(task, evidence.settings).counts)


def study(evidence: Evidence, rater: str | None, wordings: Wordings, asked: Asked = FOR_REPORT) -> Study:
    index = None if rater is None else evidence.rater_named(rater)
    tally = ScoreMatrix(Grid(evidence), index, missing_is_no=asked.missing_is_no)
    scores, parts = leaderboard(tally), asked.parts
    order = [tally.entrants.index(Entrant(one.model, one.condition)) for one in scores.models]
    pair = [tally.entrants.index(one) for one in asked.pair if one in tally.entrants]
    pair += [n for n in order if n not in pair]
    fields = dict.fromkeys(map(field_named, asked.by))
    return Study(
        asked=asked,
        scores=replace(scores, responses=response_scores(tally)) if Analysis.RESPONSES in parts else scores,
        earnings=_earnings(tally, order) if Analysis.LEADERBOARD in parts else None,
        stand_in_estimates=_stand_in_estimates(evidence) if Analysis.LEADERBOARD in parts else 0,
        comparison=compare(tally, pair[0], pair[1]) if Analysis.COMPARISON in parts and len(pair) > 1 else None,
        breakdowns=tuple(breakdown(tally, field, order) for field in fields) if Analysis.BREAKDOWNS in parts else None,
        distribution=distribution(tally, order) if Analysis.DISTRIBUTION in parts else None,
        penalties=penalties(tally, order, wordings) if Analysis.PENALTIES in parts else None,
        attempts=attempts(tally, order) if Analysis.ATTEMPTS in parts else None,
        gated=gated(tally) if Analysis.GATED in parts else None,
        rankings=rankings(tally, order) if Analysis.RANKINGS in parts else None,
        screening=screening(tally, asked.low) if Analysis.SCREENING in parts else None,
    )
