"""The finding that page one gives on each of a report's topics."""

from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.report.options import ReportKind, ReportOptions, ReportSection
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts.tables import Headline
from onemb_desktop.summaries.parts.whose_marks import describe_basis
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value import valuation as value_summary


class _TopicFinding(NamedTuple):
    summary: Headline
    has_results: bool


def valuation_if_earnings_shown(options: ReportOptions, figures: ReportFigures) -> Valuation | None:
    """Return the valuation if the report says what models earn of it, and otherwise None."""
    if options.has_section(ReportSection.EARNINGS) and figures.valuation and earnings.currencies(figures.valuation):
        return figures.valuation
    return None


def describe_findings(options: ReportOptions, figures: ReportFigures) -> dict[ReportKind, Headline]:
    """Return the finding on the report's own topic, and then on each other topic that has results."""
    by_topic = {}
    if figures.agreement:
        by_topic[ReportKind.AUDIT] = _describe_audit(figures.agreement)
    if figures.study:
        by_topic[ReportKind.EVALUATION] = _describe_scores(figures.study.scores)
    if figures.valuation:
        shows_earnings = valuation_if_earnings_shown(options, figures) is not None
        by_topic[ReportKind.VALUATION] = _describe_valuation(
            figures.valuation, with_earnings=shows_earnings and options.kind is ReportKind.VALUATION
        )
    topics = options.topics
    return {topic: by_topic[topic].summary for topic in topics if topic is topics[0] or by_topic[topic].has_results}


def _describe_audit(agreement: Agreement) -> _TopicFinding:
    summary = finding.headline(agreement)
    sample_size = ""
    if agreement.judges and agreement.judges[0].n:
        sample_size = finding.describe_size(agreement.judges[0])
    basis = f"{sample_size} {describe_basis(agreement.basis)}".strip()
    has_results = any(judge.n for judge in agreement.judges)
    return _TopicFinding(Headline(summary.finding, summary.figures, basis), has_results)


def _describe_scores(scores: Scores) -> _TopicFinding:
    summary = leaderboard.headline(scores)
    basis = f"{describe_basis(scores.basis)} {leaderboard.passing(scores.pass_mark)}".strip()
    has_results = any(model.possible_score for model in scores.models)
    return _TopicFinding(Headline(summary.finding, summary.figures, basis), has_results)


def _describe_valuation(valuation: Valuation, *, with_earnings: bool) -> _TopicFinding:
    summary = value_summary.headline(valuation)
    sentences = []
    if valuation.totals:
        sentences.append(value_summary.what_value_means())
    sentences.append(value_summary.whose_hours(valuation))
    if with_earnings:
        sentences.append(describe_basis(valuation.basis))
        sentences.append(leaderboard.passing(float(valuation.settings.pass_mark)))
    basis = " ".join(sentence for sentence in sentences if sentence)
    return _TopicFinding(Headline(summary.finding, summary.figures, basis), has_results=bool(valuation.totals))
