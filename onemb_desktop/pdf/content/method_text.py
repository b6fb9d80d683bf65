"""The appendix's account of the statistics. It names only those that this report has."""

from collections.abc import Iterator, Sequence

import numpy as np

from onemb_desktop import __version__
from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.task_values import ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer, RaterKind, Scheme
from onemb_desktop.pdf.content.report_content import ReportContent
from onemb_desktop.summaries.agreement import corrected_scores
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.report.findings import valuation_if_earnings_shown
from onemb_desktop.summaries.value.projection import has_projected_total
from onemb_desktop.summaries.value.sources import parts_from


def _how_criteria_are_answered(evidence: Evidence, raters: Sequence[int], *, is_audit: bool) -> Iterator[str]:
    """Say what the scales that these raters marked on, and "not applicable", do to the figures."""
    criteria = evidence.criteria
    is_used = np.isin(evidence.marks.rater, raters)
    marked = np.unique(evidence.marks.criterion[is_used]).tolist()
    in_use = sorted({criteria.scale[criterion] for criterion in marked}) if criteria.scale else []
    scales = [criteria.scales[position] for position in in_use if not criteria.scales[position].is_yes_no]
    ordered = [_with_credits(scale) for scale in scales if scale.is_ordered]
    named = [scale_name(scale) for scale in scales if not scale.is_ordered]
    if not scales:
        yield tr("Each criterion is answered yes or no.")
    if ordered:
        yield tr(
            "On an ordered scale, a level earns its credit times the criterion's weight, where a yes earns all of it."
            " Where experts differ their median counts, and a tie between neighbouring levels scores their"
            " mean. The credits are: {scales}.",
            scales="; ".join(ordered),
        )
    if ordered and is_audit:
        yield tr(
            "Weighted κ and α charge a miss by the square of the difference in credit, over yes/no and ordered criteria"
            " together. Exact κ counts every miss alike."
        )
    if named:
        yield tr("A named scale has no order and stays out of scores: {scales}.", scales="; ".join(named))
    if named and is_audit:
        yield tr("On a named scale, a judge is measured by exact κ.")
    if (evidence.marks.answer[is_used] == Answer.NOT_APPLICABLE).any():
        yield tr(
            "A criterion that is not applicable to a response leaves both its score and the weight that it is scored"
            " out of."
        )


def _whose_marks(content: ReportContent) -> list[int]:
    """Return the raters whose marks the report rests on."""
    evidence = content.inputs.evidence
    experts = evidence.raters_with_marks(RaterKind.EXPERT)
    if content.options.rater is None:
        return experts
    scorer = evidence.rater_named(content.options.rater)
    return [scorer, *experts] if content.figures.measured else [scorer]


def _with_credits(scale: Scale) -> str:
    return ", ".join(f"{level.label} = {plain(100 * (level.credit or 0), 1)}%" for level in scale.levels)


def method_paragraphs(content: ReportContent) -> Iterator[str]:
    evidence = content.inputs.evidence
    figures = content.figures
    scores = figures.study.scores if figures.study and figures.study.scores.has_marks else None
    has_earnings = valuation_if_earnings_shown(content.options, figures) is not None
    if figures.measured or scores or has_earnings:
        yield from _how_criteria_are_answered(evidence, _whose_marks(content), is_audit=figures.measured is not None)
    if figures.measured:
        yield from _audit_methods(content, *figures.measured)
    if scores or has_earnings or (figures.measured and Use.SCORES in figures.measured[1].uses):
        yield _how_a_response_is_scored(evidence)
    if scores:
        yield from _score_methods(scores)
    if has_earnings:
        yield tr("A model earns a task's value by passing it, in proportion to its responses to it that pass.")
    if figures.valuation and figures.valuation.totals:
        yield from _value_methods(figures.valuation)
    yield tr(
        "Made with onemb {version}, by version {methods} of its methods.", version=__version__, methods=NEWEST_METHODS
    )


def _audit_methods(content: ReportContent, agreement: Agreement, judge: JudgeAudit) -> Iterator[str]:
    yield tr(
        "The 95% intervals of agreement come from leaving out one task at a time. A judge meets the bar if the low end"
        " of the interval for κ does, and falls short if the high end does not; a finding needs ten tasks."
    )
    yield tr(
        "A finding is qualified if strict κ, or κ on penalties or on rewards alone, is under the bar, or if a judge"
        " that never reads the response does as well. A blind spot is a shared criterion on which it misses one"
        " answer more often than not, or a domain in which it falls short."
    )
    if Use.SCORES in judge.uses:
        yield tr(
            "A judge may report scores if the interval of its gap in score lies within the allowance, and no model's"
            " lies outside it. It may pass or fail responses if κ on those decisions meets the bar."
        )
    if content.has(ReportSection.CORRECTED) and corrected_scores.is_defined(judge):
        yield tr(
            "Corrected scores use prediction-powered inference (PPI++) on the random sample, with intervals that allow"
            " for errors clustering within tasks."
        )
    if agreement.sample.batches:
        yield tr(
            "The sample was drawn as five batches. The first after which κ's interval clears the bar settles the"
            " finding for marking. Those intervals are widened, so that the five looks pass a judge at the bar no more"
            " often than one would."
        )


def _how_a_response_is_scored(evidence: Evidence) -> str:
    schemes = {task.scheme for task in evidence.tasks}
    sentences = []
    if schemes - {Scheme.TREE}:
        sentences.append(tr("A response's score is the weight marked yes over the positive weight."))
    if Scheme.TREE in schemes:
        sentences.append(tr("In a rubric tree, a score is the weighted mean of each branch."))
    sentences.append(tr("Unmarked, unsure, unscored and tied criteria never count as no."))
    return " ".join(sentences)


def _score_methods(scores: Scores) -> Iterator[str]:
    if scores.averages_domains:
        yield tr("A model's score is the mean over tasks and then domains, with a Welch–Satterthwaite interval.")
    else:
        yield tr("A model's score is the mean over tasks, with a t interval.")
    yield tr("Its pass rate has a Wilson interval.")
    if len(scores.contenders) > 1:
        yield tr(
            "Models are ranked on the tasks that they all have a score for. Two are too close to tell apart when the"
            " 95% interval of their differences, task by task, includes zero; it is not adjusted for the number of"
            " comparisons."
        )
    if any(model.in_progress for model in scores.models):
        yield tr(
            "A model with scores on under half as many tasks as the best-covered model is in progress: it has no rank,"
            " and takes nothing from those tasks."
        )


def _value_methods(valuation: Valuation) -> Iterator[str]:
    yield tr("Only the figures that are shown are rounded, so a total can differ by cents from the sum of its rows.")
    if parts_from(valuation, ValueSource.SUGGESTION) and valuation.suggestion_accuracy:
        yield tr(
            "The error of suggestions was measured by hiding each estimated task's hours in turn, and suggesting them"
            " from the other tasks."
        )
    if has_projected_total(valuation.projection):
        yield tr(
            "The total from a sample adds, for each domain and subset, the sum of its hourly rates times the mean hours"
            " of its drawn tasks. Its interval is Welch–Satterthwaite's, with the correction for a finite set."
        )
