"""The leaderboard, with whichever further analyses are asked for."""

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix
from onemb_desktop.analysis.scores.available import Available, find_available
from onemb_desktop.analysis.scores.breakdown import FIELDS, Breakdown, break_down, field_named
from onemb_desktop.analysis.scores.distribution import Distribution, score_distribution
from onemb_desktop.analysis.scores.gated import GatedScore, gated_scores
from onemb_desktop.analysis.scores.leaderboard import Scores, build_leaderboard, response_scores
from onemb_desktop.analysis.scores.model_comparison import ModelComparison, compare_models
from onemb_desktop.analysis.scores.pass_at_k import Attempts, pass_at_k_curves
from onemb_desktop.analysis.scores.penalties import Penalties, Wordings, count_penalties
from onemb_desktop.analysis.scores.rankings import Rankings, rank_by_each_rater
from onemb_desktop.analysis.scores.reasons import Reasons, explain_gap
from onemb_desktop.analysis.scores.screening import VERY_LOW, Screening, screen_tasks
from onemb_desktop.analysis.value.earnings import Earnings, earnings
from onemb_desktop.analysis.value.hours import count_stand_in_estimates
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.methods import Correction


class Analysis(StrEnum):
    LEADERBOARD = "leaderboard"
    COMPARISON = "comparison"
    REASONS = "reasons"
    BREAKDOWNS = "breakdowns"
    DISTRIBUTION = "distribution"
    PENALTIES = "penalties"
    ATTEMPTS = "attempts"
    GATED = "gated"
    RANKINGS = "rankings"
    SCREENING = "screening"
    RESPONSES = "responses"


@dataclass(frozen=True)
class AnalysisRequest:
    """Which analyses a study should hold, and the choices that they take."""

    parts: tuple[Analysis, ...]
    missing_is_no: bool = False
    by: tuple[str, ...] = FIELDS
    """The fields to break the scores down by."""
    pair: tuple[Entrant, ...] = ()
    """The two to compare. The leaders stand in for any that the project lacks."""
    low: float = VERY_LOW
    """In screening, the score under which a task is very low."""
    lite: bool = False
    """Only the tasks of the Lite subset."""


FOR_REPORT = AnalysisRequest(
    tuple(part for part in Analysis if part not in (Analysis.COMPARISON, Analysis.REASONS, Analysis.RESPONSES))
)


@dataclass(frozen=True)
class Study:
    """The scores by one set of marks, and the further analyses of them. What was not asked for is None."""

    asked: AnalysisRequest
    scores: Scores
    available: Available
    lite_tasks: int
    """How many tasks the Lite subset has."""
    earnings: tuple[Earnings, ...] | None = None
    stand_in_estimates: int = 0
    comparison: ModelComparison | None = None
    reasons: Reasons | None = None
    breakdowns: tuple[Breakdown, ...] | None = None
    distribution: Distribution | None = None
    penalties: Penalties | None = None
    attempts: tuple[Attempts, ...] | None = None
    gated: tuple[GatedScore, ...] | None = None
    rankings: Rankings | None = None
    screening: Screening | None = None


def _earnings(matrix: ScoreMatrix, order: list[int]) -> tuple[Earnings, ...]:
    evidence = matrix.evidence
    assessed = matrix.found.begun & matrix.counted
    task_values = [task_value(task, evidence.settings) for task in evidence.tasks]
    per_entrant = []
    for entrant in order:
        responses = np.flatnonzero(assessed & (matrix.entrant == entrant))
        per_entrant.append(earnings(matrix.entrants[entrant], responses, evidence, matrix.found, task_values))
    return tuple(per_entrant)


def _stand_in_estimates(evidence: Evidence) -> int:
    if evidence.methods.include(Correction.EVERY_STAND_IN_ESTIMATE):
        return count_stand_in_estimates(evidence.tasks)
    return count_stand_in_estimates(task for task in evidence.tasks if task_value(task, evidence.settings).is_in_totals)


def _compare_pair(matrix: ScoreMatrix, pair: tuple[Entrant, ...], order: list[int]) -> ModelComparison | None:
    """Compare the pair, with the leaders in place of any that is lacking. None if there are not two entrants."""
    candidates = [matrix.entrants.index(entrant) for entrant in pair if entrant in matrix.entrants]
    candidates += [entrant for entrant in order if entrant not in candidates]
    if len(candidates) < 2:
        return None
    return compare_models(matrix, candidates[0], candidates[1])


def _explain(
    matrix: ScoreMatrix, scores: Scores, comparison: ModelComparison | None, wordings: Wordings
) -> Reasons | None:
    """Explain the gap between the two that are compared, or else between the first model and the best that it beats."""
    if comparison:
        pair = [Entrant(side.model, side.condition) for side in (comparison.first, comparison.second)]
    elif standing := scores.standing:
        pair = [standing.leaders[0], (*standing.beaten, *standing.others, *standing.leaders[1:])[0]]
    else:
        return None
    return explain_gap(matrix, matrix.entrants.index(pair[0]), matrix.entrants.index(pair[1]), wordings)


def run_study(evidence: Evidence, rater: str | None, wordings: Wordings, asked: AnalysisRequest = FOR_REPORT) -> Study:
    """Score the models by a rater's marks, or else by the reference, and run the analyses that are asked for."""
    rater_index = None if rater is None else evidence.rater_named(rater)
    matrix = ScoreMatrix(Grid(evidence), rater_index, missing_is_no=asked.missing_is_no)
    parts = asked.parts
    scores = build_leaderboard(matrix)
    if Analysis.RESPONSES in parts:
        scores = replace(scores, responses=response_scores(matrix))
    # The analyses list the entrants, which they know by their rows in the matrix, in the leaderboard's order.
    order = [matrix.entrants.index(Entrant(model.model, model.condition)) for model in scores.models]
    fields = dict.fromkeys(field_named(name) for name in asked.by)
    breakdowns = None
    if Analysis.BREAKDOWNS in parts:
        breakdowns = tuple(break_down(matrix, field, order) for field in fields)
    comparison = _compare_pair(matrix, asked.pair, order) if Analysis.COMPARISON in parts else None
    return Study(
        asked=asked,
        available=find_available(matrix),
        lite_tasks=sum(task.lite for task in evidence.tasks),
        reasons=_explain(matrix, scores, comparison, wordings) if Analysis.REASONS in parts else None,
        scores=scores,
        earnings=_earnings(matrix, order) if Analysis.LEADERBOARD in parts else None,
        stand_in_estimates=_stand_in_estimates(evidence) if Analysis.LEADERBOARD in parts else 0,
        comparison=comparison,
        breakdowns=breakdowns,
        distribution=score_distribution(matrix, order) if Analysis.DISTRIBUTION in parts else None,
        penalties=count_penalties(matrix, order, wordings) if Analysis.PENALTIES in parts else None,
        attempts=pass_at_k_curves(matrix, order) if Analysis.ATTEMPTS in parts else None,
        gated=gated_scores(matrix) if Analysis.GATED in parts else None,
        rankings=rank_by_each_rater(matrix, order) if Analysis.RANKINGS in parts else None,
        screening=screen_tasks(matrix, asked.low) if Analysis.SCREENING in parts else None,
    )
