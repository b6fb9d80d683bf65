"""Page one, which stands alone: the question, the answer, what lies behind it, its limits, and who signed."""

from dataclasses import replace
from datetime import UTC

from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.pdf.blocks import Banner, Masthead, Rows, SideBySide, SignatureBox, Style, Text
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.agreement.uses import uses_table
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.summaries.report.audit_findings import where_it_fails
from onemb_desktop.summaries.report.findings import TopicFinding, describe_findings, valuation_if_earnings_shown
from onemb_desktop.summaries.report.limits.applicable import STAND_INS_KEY, limits_by_topic
from onemb_desktop.summaries.report.names import kind_names
from onemb_desktop.summaries.report.opening_figures import (
    describe_scenarios,
    leaders_table,
    most_valuable_table,
    score_charts,
    value_charts,
    where_models_fail,
)
from onemb_desktop.summaries.report.signer import describe_fingerprint
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value.projection import projection_headline
from onemb_desktop.summaries.value.sources import sources_table

_FEW_LIMITS = 5
"""More than these may run on to the next page, and so are counted."""


def page_one_blocks(content: ReportContent) -> Blocks:
    findings = describe_findings(content.options, content.figures)
    kind = content.options.topics[0]
    own = findings.pop(kind)
    limits_of = limits_by_topic(content.inputs, content.figures)
    limits = limits_of.pop(kind)

    yield _masthead(content)
    yield Text(own.question, Style.TITLE)
    yield Text(f"{_coverage(content)} {own.about}" if kind is ReportKind.EVALUATION else own.about, Style.ABOUT)
    yield Text(limits.get(STAND_INS_KEY, ""), Style.NOTICE)
    yield Banner(own.answer, own.figures, own.tone)
    behind_it = {ReportKind.AUDIT: _audit, ReportKind.EVALUATION: _evaluation, ReportKind.VALUATION: _valuation}
    yield from behind_it[kind](content)
    if content.texts.recommendation:
        yield Text(tr("The audit lead's own recommendation"), Style.HEADING)
        yield Text(content.texts.recommendation, Style.QUOTE)
    if own.has_results or limits:
        yield from _limit_blocks(limits)
    yield from _other_topics(content, findings, limits_of)
    yield _signature(content)


def _masthead(content: ReportContent) -> Masthead:
    parts = [kind_names()[content.options.topics[0]]]
    if content.texts.client:
        parts.append(tr("prepared for {client}", client=content.texts.client))
    parts.append(f"{content.texts.written_at.astimezone(UTC):%Y-%m-%d}")
    return Masthead(content.options.title, " · ".join(parts), content.logo)


def _coverage(content: ReportContent) -> str:
    evidence = content.inputs.evidence
    return tr(
        "It covers {tasks} and {responses}.",
        tasks=trn("{n} task", "{n} tasks", len(evidence.tasks)),
        responses=trn("{n} response", "{n} responses", len(evidence.responses.keys)),
    )


def _audit(content: ReportContent) -> Blocks:
    if content.figures.measured is None:
        return
    agreement, judge = content.figures.measured
    yield Rows(uses_table(agreement, judge), bold_columns=2)
    agreement_chart = replace(
        finding.agreement_chart(agreement, judge), axis=tr("0 is chance; the dashed line is the bar")
    )
    means_chart = finding.means_chart(judge)
    yield SideBySide((agreement_chart, means_chart) if means_chart else (agreement_chart,))
    yield Text(tr("Where it fails"), Style.HEADING)
    for subject, sentence in where_it_fails(judge):
        yield Text(sentence, opening=subject)


def _headed(table: Table) -> Blocks:
    """Yield a table with its title as one of the page's headings."""
    if table.rows:
        yield Text(table.title, Style.HEADING)
        yield replace(table, title="")


def _evaluation(content: ReportContent) -> Blocks:
    study = content.figures.study
    if study is None or not study.scores.has_marks:
        return
    yield from _headed(leaders_table(study.scores))
    yield SideBySide(tuple(score_charts(study.scores)))
    if failures := where_models_fail(study):
        yield Text(tr("Where they fail"), Style.HEADING)
    for sentence in failures:
        yield Text(sentence)


def _valuation(content: ReportContent) -> Blocks:
    valuation = content.figures.valuation
    if valuation is None:
        return
    with_earnings = valuation_if_earnings_shown(content.options, content.figures) is not None
    yield from _projection(valuation)
    yield from _headed(sources_table(valuation))
    charts = value_charts(valuation, with_earnings=with_earnings)
    yield SideBySide(tuple(charts))
    scenarios = describe_scenarios(valuation)
    if not (charts and (scenarios or with_earnings or valuation.projection)):
        yield from _headed(most_valuable_table(valuation))
    if scenarios:
        yield Text(tr("If the inputs were lower or higher"), Style.HEADING)
        yield Text(scenarios)
    if with_earnings:
        said = earnings.earnings_headline(valuation)
        yield Text(tr("What each model earns"), Style.HEADING)
        yield Text(f"{said.figures} {said.basis}".strip(), opening=said.finding)


def _projection(valuation: Valuation) -> Blocks:
    if valuation.projection:
        said = projection_headline(valuation.projection)
        yield Text(tr("Value from a sample"), Style.HEADING)
        yield Text(f"{said.figures} {said.basis}".strip(), opening=said.finding)


def _other_topics(
    content: ReportContent, findings: dict[ReportKind, TopicFinding], limits_of: dict[ReportKind, dict[str, str]]
) -> Blocks:
    """Give each other topic's finding, with its own limits under it."""
    if findings or any(limits_of.values()):
        yield Text(tr("Also in this report"), Style.HEADING)
    for topic, limits in limits_of.items():
        if other := findings.get(topic):
            sentences = (other.answer, other.figures, _beside_other_topics(content, topic))
            yield Text(" ".join(filter(None, sentences)), opening=other.question)
        for limit in limits.values():
            yield Text(limit, Style.POINT)


def _beside_other_topics(content: ReportContent, topic: ReportKind) -> str:
    valuation = content.figures.valuation
    if topic is ReportKind.VALUATION and valuation and valuation.projection:
        said = projection_headline(valuation.projection)
        return f"{said.finding} {said.figures}".strip()
    if topic is ReportKind.EVALUATION and content.figures.measured:
        return tr(
            "These figures are about the models on any such tasks. The audit's are about the judge on the marked"
            " responses alone, so the two can differ."
        )
    return ""


def _limit_blocks(limits: dict[str, str]) -> Blocks:
    """List the limits, but for the notice of stand-in data, which stands above the answer."""
    points = [limit for key, limit in limits.items() if key != STAND_INS_KEY]
    heading = tr("What limits this finding")
    yield Text(f"{heading} ({len(points)})" if len(points) > _FEW_LIMITS else heading, Style.HEADING)
    if not points and limits:
        points = [tr("None of the other limits that onemb looks for applies.")]
    for point in points or [tr("None of the limits that onemb looks for applies.")]:
        yield Text(point, Style.POINT)


def _signature(content: ReportContent) -> SignatureBox:
    advice = tr(
        "A PDF viewer that checks signatures shows whether this file is unchanged. The evidence is attached, and the"
        " last page says how to check every page against it."
    )
    if content.signer is None:
        placeholder = tr("The signer's name, the time and the fingerprint will stand here.")
        return SignatureBox(tr("This is a preview, and is not signed"), (placeholder,), advice)
    time = f"{content.texts.written_at.astimezone(UTC):%Y-%m-%d %H:%M}"
    lines = [tr("{time} UTC, by the signer's own clock.", time=time)]
    if content.texts.is_stamped:
        lines[0] += " " + tr("The signature also has a timestamp.")
    if content.texts.throw_away:
        lines.append(tr("This identity was made for this one report and then thrown away. It vouches for nobody."))
    lines.append(describe_fingerprint(content.signer))
    return SignatureBox(tr("Digitally signed by {name}", name=content.signer.name), tuple(lines), advice)
