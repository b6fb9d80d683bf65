"""The JSON of the audit of judges against experts."""

from onemb_desktop.analysis.agreement.alt_test import AltTest
from onemb_desktop.analysis.agreement.among_experts import AmongExperts, ExpertPair, ExpertsOnScale
from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.corrected_scores import ModelCorrection
from onemb_desktop.analysis.agreement.decisions import Decisions
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.judge_comparison import Difference, PanelOption
from onemb_desktop.analysis.agreement.on_scales import Applicability, ScaleAudit
from onemb_desktop.analysis.agreement.prediction_powered import Corrected
from onemb_desktop.analysis.agreement.problem_criteria import ProblemCriterion
from onemb_desktop.analysis.agreement.random_sample import Sample
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded
from onemb_desktop.analysis.agreement.slices import Slice
from onemb_desktop.analysis.agreement.yes_no import Confusion
from onemb_desktop.domain.agreement import SamplePlan
from onemb_desktop.operations.json_data.common import figure_json, money_json
from onemb_desktop.operations.json_data.fitness import batches_json, fitness_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.whose_marks import basis_json, stand_ins_json


def _needed_json(needed: MarksNeeded) -> Data:
    return {
        "marks": needed.marks,
        "hours": needed.hours,
        "assumed": needed.assumed,
        "pace_measured": needed.pace_measured,
        "may_not_settle": needed.may_not_settle,
    }


def _confusion_json(confusion: Confusion) -> Data:
    return {
        "both_yes": confusion.both_yes,
        "reference_only": confusion.reference_only,
        "judge_only": confusion.judge_only,
        "both_no": confusion.both_no,
    }


def _alt_test_json(test: AltTest) -> Data:
    return {
        "winning_rate": test.winning_rate,
        "advantage": test.advantage,
        "always_yes_winning_rate": test.always_yes_winning_rate,
        "always_yes_advantage": test.always_yes_advantage,
        "winning_rate_by_task": test.winning_rate_by_task,
        "always_yes_winning_rate_by_task": test.always_yes_winning_rate_by_task,
        "experts": test.experts,
        "epsilon": test.epsilon,
        "reason": test.reason,
    }


def _decisions_json(decisions: Decisions) -> Data:
    return {
        "responses": decisions.responses,
        "score_gap": figure_json(decisions.score_gap),
        "score_gap_by_model": {name: figure_json(figure) for name, figure in decisions.score_gap_by_model.items()},
        "pass_agreement": figure_json(decisions.pass_agreement),
        "pass_kappa": figure_json(decisions.passes.kappa),
        "few_unlike": decisions.few_unlike,
        "kendall_tau": figure_json(decisions.kendall_tau),
        "long_response_bias": figure_json(decisions.long_response_bias),
    }


def _slice_json(part: Slice) -> Data:
    return {
        "name": part.name,
        "n": part.n,
        "tasks": part.tasks,
        "disagreements": part.disagreements,
        "kappa": figure_json(part.kappa),
        "thin": part.thin,
    }


def _problem_criterion_json(problem: ProblemCriterion) -> Data:
    return {
        "index": problem.index,
        "task": problem.task,
        "domain": problem.domain,
        "weight": problem.weight,
        "count": problem.count,
        "of": problem.compared,
        "criterion": problem.criterion,
        "text": problem.text,
    }


def _corrected_json(corrected: Corrected) -> Data:
    return {
        "judge": figure_json(corrected.judge),
        "experts": figure_json(corrected.experts),
        "corrected": figure_json(corrected.corrected),
        "weight": corrected.weight,
        "marked": corrected.marked,
        "judged_only": corrected.judged_only,
        "responses_saved": corrected.responses_saved,
        "warning": corrected.warning,
        "marks_saved": corrected.marks_saved,
    }


def _model_correction_json(correction: ModelCorrection) -> Data:
    return {
        "model": correction.model,
        "score": _corrected_json(correction.score),
        "pass_rate": _corrected_json(correction.pass_rate),
        "earned": {name: _corrected_json(corrected) for name, corrected in correction.earned.items()},
    }


def _scale_audit_json(audit: ScaleAudit) -> Data:
    return {
        "levels": audit.scale.labels,
        "credits": [level.credit for level in audit.scale.levels] if audit.scale.is_ordered else None,
        "n": audit.n,
        "tasks": audit.tasks,
        "table": audit.table,
        "weighted_kappa": figure_json(audit.weighted_kappa) if audit.weighted_kappa else None,
        "exact_kappa": figure_json(audit.exact_kappa),
        "same_level": figure_json(audit.same_level),
        "macro_f1": figure_json(audit.macro_f1),
        "finding": audit.finding,
        "thin": audit.thin,
        "rare_levels": audit.rare_levels,
    }


def _applicability_json(applicability: Applicability) -> Data:
    return {
        "n": applicability.n,
        "both": applicability.both,
        "reference_only": applicability.reference_only,
        "judge_only": applicability.judge_only,
        "kappa": figure_json(applicability.kappa),
        "thin": applicability.thin,
    }


def _judge_audit_json(audit: JudgeAudit) -> Data:
    return {
        "judge": audit.judge,
        "finding": audit.finding,
        **fitness_json(audit),
        "qualifications": audit.qualifications,
        "needed": _needed_json(audit.needed) if audit.needed else None,
        "n": audit.n,
        "tasks": audit.tasks,
        "held_out_tasks": audit.held_out_tasks,
        "ties": audit.ties,
        "unsure": audit.unsure,
        "unmarked": audit.unmarked,
        "unscored": audit.unscored,
        "unjudged": audit.unjudged,
        "not_applicable": audit.not_applicable,
        "judge_not_applicable": audit.judge_not_applicable,
        "outside_kappa": audit.outside_kappa,
        "read_before": audit.read_before,
        "partly_seen": audit.partly_seen,
        "on_unread_files": audit.on_unread_files,
        "kappa_levels": audit.named_scale.labels if audit.named_scale else None,
        "scales": [_scale_audit_json(audited) for audited in audit.scales],
        "applicability": _applicability_json(audit.applicability) if audit.applicability else None,
        "confusion": _confusion_json(audit.yes_no.confusion),
        "penalties": _confusion_json(audit.yes_no.penalties),
        "kappa": figure_json(audit.kappa),
        "strict_kappa": figure_json(audit.strict_kappa),
        "same_answer": audit.same_answer,
        "kappa_after_review": figure_json(audit.kappa_after_review),
        "sign_baseline": figure_json(audit.yes_no.sign_baseline),
        "other_responses_baseline": figure_json(audit.yes_no.other_responses_baseline),
        "macro_f1": figure_json(audit.yes_no.macro_f1),
        "f1_yes": figure_json(audit.yes_no.f1_yes),
        "f1_no": figure_json(audit.yes_no.f1_no),
        "precision": figure_json(audit.yes_no.precision),
        "recall": figure_json(audit.yes_no.recall),
        "specificity": figure_json(audit.yes_no.specificity),
        "raw_agreement": figure_json(audit.yes_no.raw_agreement),
        "ac1": figure_json(audit.yes_no.ac1),
        "pooled_f1": figure_json(audit.yes_no.pooled_f1),
        "bias": {name: figure_json(figure) for name, figure in audit.bias.items()},
        "bias_index": figure_json(audit.bias_index),
        "bias_index_if_fair": audit.bias_index_if_fair,
        "overall": figure_json(audit.overall),
        "alt_test": _alt_test_json(audit.alt_test),
        "decisions": _decisions_json(audit.decisions),
        "slices": {name: [_slice_json(part) for part in parts] for name, parts in audit.slices.items()},
        "most_missed": [_problem_criterion_json(problem) for problem in audit.most_missed],
        "corrected": [_model_correction_json(correction) for correction in audit.corrected],
        "consistency": figure_json(audit.consistency),
        "cost_per_thousand": money_json(audit.cost_per_thousand) if audit.cost_per_thousand else None,
        "warnings": audit.warnings,
        "doubtful": audit.yes_no.doubtful,
        "on_pareto_front": audit.on_pareto_front,
    }


def _expert_pair_json(pair: ExpertPair) -> Data:
    return {"first": pair.first, "second": pair.second, "n": pair.n, "kappa": figure_json(pair.kappa)}


def _experts_on_scale_json(experts: ExpertsOnScale) -> Data:
    return {"levels": experts.scale.labels, "n": experts.n, "alpha": figure_json(experts.alpha), "thin": experts.thin}


def _among_experts_json(experts: AmongExperts) -> Data:
    return {
        "n": experts.n,
        "split": experts.split,
        "alpha": figure_json(experts.alpha),
        "same_answer": experts.same_answer,
        "fleiss_kappa": figure_json(experts.fleiss_kappa),
        "pooled_f1": figure_json(experts.pooled_f1),
        "each_pooled_f1": {name: figure_json(figure) for name, figure in experts.each_pooled_f1.items()},
        "pairs": [_expert_pair_json(pair) for pair in experts.pairs],
        "thin": experts.thin,
        "measured": experts.measured,
        "scales": [_experts_on_scale_json(on_scale) for on_scale in experts.scales],
    }


def _difference_json(difference: Difference) -> Data:
    return {
        "first": difference.first,
        "second": difference.second,
        "n": difference.n,
        "kappa": figure_json(difference.kappa),
        "thin": difference.thin,
    }


def _panel_json(panel: PanelOption) -> Data:
    return {"members": panel.members, "tuning_kappa": panel.tuning_kappa, "kappa": figure_json(panel.kappa)}


def _sample_json(sample: Sample) -> Data:
    return {
        "drawn": sample.drawn,
        "finished": sample.finished,
        "declared": sample.declared,
        "extended": sample.extended,
        "frame": sample.frame,
        "outside": sample.outside,
        "discarded": sample.discarded,
        "batches": batches_json(sample.batches) if sample.batches else None,
    }


def agreement_json(agreement: Agreement) -> Data:
    return {
        "bar": agreement.bar,
        "allowance": agreement.allowance,
        "basis": basis_json(agreement.basis),
        "judges": [_judge_audit_json(audit) for audit in agreement.judges],
        "experts": _among_experts_json(agreement.experts),
        "most_split": [_problem_criterion_json(problem) for problem in agreement.most_split],
        "differences": [_difference_json(difference) for difference in agreement.differences],
        "panels": [_panel_json(panel) for panel in agreement.panels],
        "sample": _sample_json(agreement.sample),
        "provisional": agreement.provisional,
        "tuning_tasks": agreement.tuning_tasks,
        "judges_tried": agreement.judges_tried,
        "held_out_looks": agreement.held_out_looks,
        "stand_ins": stand_ins_json(agreement.stand_ins),
        "caveats": agreement.caveats,
        "marked_undrawn": agreement.marked_undrawn,
    }


def sample_drawn_json(plan: SamplePlan, *, added: int, total: int, responses: list[dict[str, object]]) -> Data:
    """Return what adding responses to the sample should cost and buy, and the sample as it then stands."""
    return {
        "marks": plan.marks(added),
        "hours": plan.hours(added),
        "half_width": plan.half_width(added),
        "suggested": plan.suggested,
        "size": total,
        "responses": responses,
    }
