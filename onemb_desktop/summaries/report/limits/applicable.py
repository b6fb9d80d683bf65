"""All the limits that apply to one report."""

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.report.findings import valuation_if_earnings_shown
from onemb_desktop.summaries.report.limits.choices import choice_limits
from onemb_desktop.summaries.report.limits.judges import audit_limits, scoring_judge_limits, unseen_limits
from onemb_desktop.summaries.report.limits.limit import ReportLimit
from onemb_desktop.summaries.report.limits.marks import mark_limits
from onemb_desktop.summaries.report.limits.scores import score_limits
from onemb_desktop.summaries.report.limits.value import earnings_limits, valuation_limits

STAND_INS_KEY = "stand-ins"


def describe_limits(inputs: ReportInputs, figures: ReportFigures) -> dict[str, str]:
    """Return the text of each limit that applies, by its key."""
    by_topic = limits_by_topic(inputs, figures)
    return {key: text for limits in by_topic.values() for key, text in limits.items()}


def limits_by_topic(inputs: ReportInputs, figures: ReportFigures) -> dict[ReportKind, dict[str, str]]:
    """Return each topic's limits. Those of the marks, and of the lead's choices, go with the report's own topic."""
    topics = inputs.options.topics
    earnings_valuation = valuation_if_earnings_shown(inputs.options, figures)
    scoring_judge = _scoring_judge(inputs, figures)
    uses_judges = bool(figures.agreement or scoring_judge or _ranks_by_a_judge(figures))
    limits: dict[ReportKind, list[ReportLimit]] = {topic: [] for topic in topics}
    own = limits[topics[0]]
    if notice := _describe_stand_ins(figures):
        own.append(ReportLimit(STAND_INS_KEY, notice))
    own += mark_limits(inputs.evidence, uses_judges=uses_judges)
    if scoring_judge:
        scored_topic = ReportKind.EVALUATION if figures.study else ReportKind.VALUATION
        limits[scored_topic] += scoring_judge_limits(scoring_judge, figures.calibration)
        limits[scored_topic] += unseen_limits(scoring_judge, inputs.evidence)
    if figures.measured:
        limits[ReportKind.AUDIT] += audit_limits(*figures.measured)
    if figures.study:
        limits[ReportKind.EVALUATION] += score_limits(figures.study.scores)
    if figures.valuation:
        limits[ReportKind.VALUATION] += valuation_limits(figures.valuation)
    if earnings_valuation:
        limits[ReportKind.VALUATION] += earnings_limits(earnings_valuation)
    own += choice_limits(inputs, _settings_used(inputs, figures))

    said: set[str] = set()
    once_each = {}
    for topic, found in limits.items():
        once_each[topic] = {limit.key: limit.text for limit in found if limit.key not in said}
        said.update(once_each[topic])
    return once_each


def _describe_stand_ins(figures: ReportFigures) -> str:
    """Return the notice of the stand-in marks and estimates behind the figures, or nothing if there are none."""
    marks = StandIns()
    estimates = 0
    if figures.agreement:
        marks += figures.agreement.stand_ins
    if figures.study:
        marks += figures.study.scores.stand_ins
        if figures.study.rankings:
            marks += figures.study.rankings.stand_ins
        estimates = figures.study.stand_in_estimates
    if figures.valuation:
        marks += figures.valuation.stand_ins
        estimates = figures.valuation.stand_in_estimates  # the study counts the same estimates
    return stand_in_notice(marks, estimates)


def _scoring_judge(inputs: ReportInputs, figures: ReportFigures) -> str | None:
    """Return the name of the judge whose verdicts give the report's scores or earnings, if a judge's do."""
    if figures.study:
        basis = figures.study.scores.basis
    elif earnings_valuation := valuation_if_earnings_shown(inputs.options, figures):
        basis = earnings_valuation.basis
    else:
        return None
    return basis.rater if basis.is_judge else None


def _ranks_by_a_judge(figures: ReportFigures) -> bool:
    if figures.study is None or figures.study.rankings is None:
        return False
    return any(ranking.rater for ranking in figures.study.rankings.raters)


def _settings_used(inputs: ReportInputs, figures: ReportFigures) -> set[str]:
    """Return which of the bar for κ, the pass mark and the allowances bear on the report's figures."""
    if figures.agreement:
        return {"kappa_bar", "epsilon", "pass_mark", "score_allowance"}
    used: set[str] = set()
    if figures.calibration and _scoring_judge(inputs, figures):
        used.update(("kappa_bar", "score_allowance"))
    if figures.study or valuation_if_earnings_shown(inputs.options, figures):
        used.add("pass_mark")
    return used
