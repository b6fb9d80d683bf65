"""The JSON of the leaderboard, and the further analyses of the models."""

from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.analysis.scores.breakdown import Breakdown, Group, GroupScore
from onemb_desktop.analysis.scores.distribution import Distribution, ModelSpread, NearMiss, ScoreBands
from onemb_desktop.analysis.scores.gated import GatedScore
from onemb_desktop.analysis.scores.leaderboard import Exclusion, ModelScore, PossibleRange, ResponseScore, Scores
from onemb_desktop.analysis.scores.lite import LitePreview
from onemb_desktop.analysis.scores.model_comparison import Gap, ModelComparison, Side, TaskPair
from onemb_desktop.analysis.scores.pass_at_k import AtK, Attempts
from onemb_desktop.analysis.scores.penalties import ModelPenalties, Penalties, Penalty
from onemb_desktop.analysis.scores.rankings import Concordance, RankedModel, Ranking, Rankings
from onemb_desktop.analysis.scores.reasons import Reasons
from onemb_desktop.analysis.scores.screening import ScreenedTask, Screening
from onemb_desktop.analysis.scores.standing import Standing
from onemb_desktop.operations.json_data.common import figure_json, money_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.value.valuation import earnings_json, unrounded
from onemb_desktop.operations.json_data.whose_marks import basis_json, entrant_json, stand_ins_json


def _possible_json(possible: PossibleRange) -> Data:
    return {"lowest": possible.lowest, "highest": possible.highest}


def _gap_json(gap: Gap) -> Data:
    return {"difference": figure_json(gap.difference), "tasks": gap.tasks, "apart": gap.apart}


def _model_score_json(model: ModelScore) -> Data:
    return {
        "model": model.model,
        "condition": model.condition,
        "score": figure_json(model.score),
        "pass_rate": figure_json(model.pass_rate),
        "possible_score": _possible_json(model.possible_score) if model.possible_score else None,
        "possible_pass_rate": _possible_json(model.possible_pass_rate) if model.possible_pass_rate else None,
        "tasks": model.tasks,
        "pass_tasks": model.pass_tasks,
        "complete": model.complete,
        "incomplete": model.incomplete,
        "undecided": model.undecided,
        "unmarked": model.unmarked,
        "unscorable": model.unscorable,
        "domains": model.domains,
        "common_score": model.common_score,
        "human": model.human,
        "in_progress": model.in_progress,
        "cost": money_json(model.cost) if model.cost else None,
        "rank": model.rank,
        "over_next": _gap_json(model.over_next) if model.over_next else None,
        "over_best": _gap_json(model.over_best) if model.over_best else None,
    }


def _response_score_json(response: ResponseScore) -> Data:
    return {
        "task": response.task,
        "model": response.model,
        "condition": response.condition,
        "sample": response.sample,
        "score": response.score,
        "lowest": response.lowest,
        "highest": response.highest,
        "passes": response.passes,
        "unknown": response.unknown,
        "excluded": response.excluded,
    }


def _exclusion_json(exclusion: Exclusion) -> Data:
    return {"task": exclusion.task, "title": exclusion.title, "reason": exclusion.reason}


def _standing_json(standing: Standing) -> Data:
    return {
        "leaders": [entrant_json(entrant) for entrant in standing.leaders],
        "level": standing.are_level,
        "beaten": [entrant_json(entrant) for entrant in standing.beaten],
    }


def _reasons_json(reasons: Reasons) -> Data:
    return {
        "first": entrant_json(reasons.first),
        "second": entrant_json(reasons.second),
        "gap": reasons.gap,
        "parts": [
            {"kind": reason.kind, "name": reason.name, "part": reason.part, "example": reason.task}
            for reason in reasons.reasons
        ],
    }


def scores_json(scores: Scores) -> Data:
    return {
        "basis": basis_json(scores.basis),
        "pass_mark": scores.pass_mark,
        "missing_is_no": scores.missing_is_no,
        "common_tasks": scores.common_tasks,
        "same_tasks": scores.same_tasks,
        "can_rank": scores.can_rank,
        "cut_off": scores.cut_off,
        "named_criteria": scores.named_criteria,
        "not_applicable": scores.not_applicable,
        "models": [_model_score_json(model) for model in scores.models],
        "standing": _standing_json(scores.standing) if scores.standing else None,
        "responses": [_response_score_json(response) for response in scores.responses],
        "stand_ins": stand_ins_json(scores.stand_ins),
        "tasks": scores.tasks,
        "shared": scores.shared,
        "excluded": [_exclusion_json(exclusion) for exclusion in scores.excluded],
    }


def _side_json(side: Side) -> Data:
    return {
        "model": side.model,
        "condition": side.condition,
        "score": side.score,
        "higher_on": side.higher_on,
        "only": side.only,
    }


def _task_pair_json(pair: TaskPair) -> Data:
    return {
        "task": pair.task,
        "title": pair.title,
        "domain": pair.domain,
        "first": pair.first,
        "second": pair.second,
        "difference": pair.difference,
    }


def comparison_json(comparison: ModelComparison, scores: Scores) -> Data:
    return {
        "first": _side_json(comparison.first),
        "second": _side_json(comparison.second),
        "gap": _gap_json(comparison.gap),
        "pass_rate_difference": figure_json(comparison.pass_rate_difference),
        "level_on": comparison.level_on,
        "domains": {name: figure_json(figure) for name, figure in comparison.domains.items()},
        "tasks": [_task_pair_json(pair) for pair in comparison.tasks],
        "basis": basis_json(scores.basis),
        "stand_ins": stand_ins_json(scores.stand_ins),
    }


def _group_score_json(score: GroupScore) -> Data:
    return {"model": score.model, "condition": score.condition, "score": score.score, "tasks": score.tasks}


def _group_json(group: Group) -> Data:
    return {
        "name": group.name,
        "tasks": group.tasks,
        "scorable": group.scorable,
        "mean": group.mean,
        "models": [_group_score_json(score) for score in group.models],
    }


def _breakdown_json(breakdown: Breakdown) -> Data:
    return {"field": breakdown.field, "groups": [_group_json(group) for group in breakdown.groups]}


def _near_miss_json(miss: NearMiss) -> Data:
    return {
        "task": miss.task,
        "title": miss.title,
        "model": miss.model,
        "condition": miss.condition,
        "sample": miss.sample,
        "score": miss.score,
    }


def _spread_json(spread: ScoreBands) -> Data:
    return {
        "counts": spread.counts,
        "well_short": spread.well_short,
        "near_misses": spread.near_misses,
        "narrow_passes": spread.narrow_passes,
        "clear_passes": spread.clear_passes,
        "nearest": [_near_miss_json(miss) for miss in spread.nearest],
    }


def _model_spread_json(model: ModelSpread) -> Data:
    return {"model": model.model, "condition": model.condition, "spread": _spread_json(model.spread)}


def _distribution_json(distribution: Distribution) -> Data:
    return {
        "near": distribution.near,
        "edges": distribution.edges,
        "all_models": _spread_json(distribution.all_models),
        "models": [_model_spread_json(model) for model in distribution.models],
    }


def _penalty_json(penalty: Penalty) -> Data:
    return {
        "task": penalty.task,
        "criterion": penalty.criterion,
        "text": penalty.text,
        "weight": penalty.weight,
        "incurred": penalty.incurred,
        "marked": penalty.marked,
        "models": penalty.models,
        "id": penalty.id,
    }


def _model_penalties_json(model: ModelPenalties) -> Data:
    return {
        "model": model.model,
        "condition": model.condition,
        "incurred": model.incurred,
        "marked": model.marked,
        "responses_with_one": model.responses_with_one,
        "responses": model.responses,
        "tasks": model.tasks,
    }


def _penalties_json(penalties: Penalties) -> Data:
    return {
        "incurred": penalties.incurred,
        "marked": penalties.marked,
        "most_incurred": [_penalty_json(penalty) for penalty in penalties.most_incurred],
        "models": [_model_penalties_json(model) for model in penalties.models],
    }


def _at_k_json(point: AtK) -> Data:
    return {"k": point.k, "pass_at_k": point.pass_at_k, "pass_hat_k": point.pass_hat_k, "tasks": point.tasks}


def _attempts_json(attempts: Attempts) -> Data:
    return {
        "model": attempts.model,
        "condition": attempts.condition,
        "curve": [_at_k_json(point) for point in attempts.curve],
    }


def _gated_json(gated: GatedScore) -> Data:
    return {
        "model": gated.model,
        "conditions": gated.conditions,
        "tried_alone": gated.tried_alone,
        "passed_alone": gated.passed_alone,
        "score": figure_json(gated.score),
        "tasks": gated.tasks,
        "baseline": figure_json(gated.baseline),
        "drop": figure_json(gated.drop),
    }


def _place_json(place: RankedModel) -> Data:
    return {"model": place.model, "condition": place.condition, "rank": place.rank, "score": place.score}


def _ranking_json(ranking: Ranking) -> Data:
    return {
        "rater": ranking.rater,
        "shared": ranking.shared,
        "tasks": ranking.tasks,
        "places": [_place_json(place) for place in ranking.places],
    }


def _concordance_json(pair: Concordance) -> Data:
    return {
        "first": pair.first,
        "second": pair.second,
        "tau": figure_json(pair.tau),
        "models": pair.models,
        "swapped": pair.swapped,
    }


def _rankings_json(rankings: Rankings) -> Data:
    return {
        "raters": [_ranking_json(ranking) for ranking in rankings.raters],
        "pairs": [_concordance_json(pair) for pair in rankings.pairs],
        "stand_ins": stand_ins_json(rankings.stand_ins),
    }


def _screened_json(task: ScreenedTask) -> Data:
    return {
        "task": task.task,
        "title": task.title,
        "domain": task.domain,
        "models": task.models,
        "lowest": task.lowest,
        "highest": task.highest,
    }


def _screening_json(screening: Screening) -> Data:
    return {
        "low": screening.low,
        "screened": screening.screened,
        "not_screened": screening.not_screened,
        "all_pass": [_screened_json(task) for task in screening.all_pass],
        "all_low": [_screened_json(task) for task in screening.all_low],
    }


def analyses_json(study: Study) -> Data:
    """Return the earnings, and each further analysis that was asked for."""
    data: Data = {}
    if study.earnings is not None:
        data["earnings"] = [earnings_json(earnings, unrounded) for earnings in study.earnings]
    if study.reasons is not None:
        data["reasons"] = _reasons_json(study.reasons)
    if study.breakdowns is not None:
        data["breakdowns"] = [_breakdown_json(breakdown) for breakdown in study.breakdowns]
    if study.distribution is not None:
        data["distribution"] = _distribution_json(study.distribution)
    if study.penalties is not None:
        data["penalties"] = _penalties_json(study.penalties)
    if study.attempts is not None:
        data["attempts"] = [_attempts_json(attempts) for attempts in study.attempts]
    if study.gated is not None:
        data["gated"] = [_gated_json(gated) for gated in study.gated]
    if study.rankings is not None:
        data["rankings"] = _rankings_json(study.rankings)
    if study.screening is not None:
        data["screening"] = _screening_json(study.screening)
    return data


def lite_json(drawn: list[str], preview: LitePreview | None) -> Data:
    forecasts = [
        {
            "share": forecast.share,
            "tasks": forecast.tasks,
            "median_tau": forecast.median_tau,
            "low_tau": forecast.low_tau,
            "mean_error": forecast.mean_error,
        }
        for forecast in (preview.forecasts if preview else ())
    ]
    return {"tasks": drawn, "forecasts": forecasts}
