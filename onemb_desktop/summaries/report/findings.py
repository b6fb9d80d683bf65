"""The finding that page one gives on each of a report's topics."""

from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.task_values import ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportOptions, ReportSection
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.parts.whose_marks import describe_basis
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value import valuation as value_summary
from onemb_desktop.summaries.value.sources import parts_from, who_estimated


class TopicFinding(NamedTuple):
    question: str
    about: str
    """What was measured, and by whose marks."""
    answer: str
    figures: str
    tone: Tone
    has_results: bool


def valuation_if_earnings_shown(options: ReportOptions, figures: ReportFigures) -> Valuation | None:
    """Return the valuation if the report says what models earn of it, and otherwise None."""
    if options.has_section(ReportSection.EARNINGS) and figures.valuation and earnings.currencies(figures.valuation):
        return figures.valuation
    return None


def describe_findings(options: ReportOptions, figures: ReportFigures) -> dict[ReportKind, TopicFinding]:
    """Return the finding on the report's own topic, and then on each other topic that has results."""
    by_topic = {}
    if figures.agreement:
        by_topic[ReportKind.AUDIT] = _describe_audit(figures.agreement, figures.subject)
    if figures.study:
        by_topic[ReportKind.EVALUATION] = _describe_scores(figures.study.scores)
    if figures.valuation:
        by_topic[ReportKind.VALUATION] = _describe_valuation(figures.valuation)
    topics = options.topics
    return {topic: by_topic[topic] for topic in topics if topic is topics[0] or by_topic[topic].has_results}


def _joined(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def _describe_audit(agreement: Agreement, judge: JudgeAudit | None) -> TopicFinding:
    if judge is None or not judge.n:
        said = finding.headline(agreement, judge)
        question = finding.question(judge) if judge else tr("Can we trust the judge?")
        return TopicFinding(question, "", said.finding, said.figures, Tone.MUTED, has_results=False)
    what = tr("It grades responses against the criteria of a rubric, in place of experts.")
    about = _joined(what, finding.describe_size(judge), describe_basis(agreement.basis))
    return TopicFinding(
        question=finding.question(judge),
        about=about,
        answer=finding.answer(agreement, judge),
        figures=finding.in_plain_figures(judge),
        tone=finding.tone(agreement, judge),
        has_results=True,
    )


def _describe_scores(scores: Scores) -> TopicFinding:
    said = leaderboard.headline(scores)
    meaning = tr("A score is the share of a rubric's points that a response earns.")
    has_results = any(model.possible_score for model in scores.models)
    return TopicFinding(
        question=tr("Which model does best?"),
        about=_joined(meaning, leaderboard.passing(scores.pass_mark), describe_basis(scores.basis)),
        answer=said.finding,
        figures=said.figures,
        tone=Tone.ACCENT if has_results and scores.can_rank else Tone.MUTED,
        has_results=has_results,
    )


def _describe_valuation(valuation: Valuation) -> TopicFinding:
    said = value_summary.headline(valuation)
    about = ""
    if valuation.totals:
        names = who_estimated(valuation)
        whose = tr("The experts who gave hours: {names}.", names=names) if names else ""
        about = _joined(value_summary.what_value_means(), whose)
    tone = Tone.CAUTION if parts_from(valuation, ValueSource.SUGGESTION) else Tone.ACCENT
    return TopicFinding(
        question=tr("What is this work worth?"),
        about=about,
        answer=said.finding,
        figures=said.figures,
        tone=tone if valuation.totals else Tone.MUTED,
        has_results=bool(valuation.totals),
    )
