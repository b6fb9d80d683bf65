"""The body of an audit. Each page opens with a finding about the one judge."""

from collections.abc import Iterator
from dataclasses import replace

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.pdf.blocks import Rows, Style, Text
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.pdf.content.steps import audit_steps
from onemb_desktop.summaries.agreement import (
    blind_spots,
    corrected_scores,
    drift,
    finding,
    judge_comparison,
    judge_detail,
)
from onemb_desktop.summaries.agreement.among_experts import most_split_table
from onemb_desktop.summaries.agreement.uses import use_row
from onemb_desktop.summaries.report import audit_findings
from onemb_desktop.summaries.report.opening_figures import first_rows

_MOST_CRITERIA = 4
_MOST_MODELS = 8
_MOST_JUDGES_CHARTED = 12


def audit_pages(content: ReportContent) -> Iterator[Blocks]:
    if content.figures.measured is None:
        return
    agreement, judge = content.figures.measured
    if content.has(ReportSection.EACH_JUDGE):
        yield _marking_page(agreement, judge)
    if content.figures.examples:
        yield _examples_page(content, agreement, judge)
    has_corrected = content.has(ReportSection.CORRECTED) and corrected_scores.is_defined(judge)
    if Use.SCORES in judge.uses and (content.has(ReportSection.EACH_JUDGE) or has_corrected):
        yield _scores_page(agreement, judge, with_corrected=has_corrected)
    if content.has(ReportSection.AGREEMENT) and sum(1 for other in agreement.judges if other.n) > 1:
        yield _comparison_page(agreement, judge)
    if content.has(ReportSection.EXPERTS) or content.has(ReportSection.METHOD):
        yield _experts_page(content, agreement, judge)


def _use_blocks(agreement: Agreement, judge: JudgeAudit, use: Use) -> Blocks:
    if use in judge.uses:
        row = use_row(agreement, judge, use)
        yield Text(f"{row.reason} {row.remedy}".strip(), opening=f"{row.title}: {row.answer.text}.")


def _marking_page(agreement: Agreement, judge: JudgeAudit) -> Blocks:
    yield Text(audit_findings.marking_finding(judge), Style.FINDING)
    yield Text(
        tr(
            "Some answers would match by luck, above all where most answers are the same. So the judge is held to κ"
            " (kappa), its agreement beyond chance: 0 is no better than guessing, and 1 is perfect. The brackets give"
            " the range in which the true figure probably lies, and all of that range must reach the bar."
        )
    )
    yield from _use_blocks(agreement, judge, Use.MARKING)
    yield audit_findings.answers_table(judge)
    field = "domain" if len(judge.slices["domain"]) > 1 else "sign"
    if len(judge.slices[field]) > 1:
        yield judge_detail.slice_chart(agreement, judge, field)
    if judge.swapped.kappa.value is not None:
        swapped = tr(
            "On page one, “responses swapped” is its κ if each answer were for another response. For a judge that"
            " really reads, that is far lower."
        )
        yield Text(swapped, Style.SMALL)
    yield blind_spots.table(judge)
    if judge.drift.recheck and judge.drift.recheck.has_enough_tasks:
        yield drift.recheck_headline(judge.drift.recheck)
    if judge.most_missed and not judge.blind_spots.criteria:
        most_missed = judge_detail.most_missed_table(judge)
        yield replace(most_missed, rows=most_missed.rows[:_MOST_CRITERIA])


def _examples_page(content: ReportContent, agreement: Agreement, judge: JudgeAudit) -> Blocks:
    yield Text(audit_findings.disagreements_finding(judge), Style.FINDING)
    if len(agreement.basis.experts) > 1:
        yield Text(tr("That is against the experts' joint answer. Page one compares it with each expert's own."))
    if content.texts.lead_chose_examples:
        yield Text(tr("The audit lead chose these examples. They need not be typical."))
    else:
        yield Text(tr("onemb chose these examples from among the gravest errors. They need not be typical."))
    for number, (example, case) in enumerate(zip(content.texts.examples, content.figures.examples, strict=True), 1):
        yield Rows(audit_findings.example_table(number, example, case, content.task_name(case.task)))


def _scores_page(agreement: Agreement, judge: JudgeAudit, *, with_corrected: bool) -> Blocks:
    yield Text(audit_findings.scores_finding(judge), Style.FINDING)
    yield Text(
        tr(
            "A response's score is the share of its rubric's points that it earns, out of 100. A judge's errors may"
            " cancel out in a score, or may all push it one way."
        )
    )
    for use in (Use.SCORES, Use.RANKING, Use.PASSING):
        yield from _use_blocks(agreement, judge, use)
    yield finding.means_chart(judge)
    yield first_rows(audit_findings.mean_scores_table(judge), _MOST_MODELS)
    if with_corrected:
        yield first_rows(audit_findings.corrected_scores_table(judge), _MOST_MODELS)
        yield Text(
            tr("A corrected score is the judge's, less its error as measured on the responses drawn at random."),
            Style.SMALL,
        )


def _comparison_page(agreement: Agreement, judge: JudgeAudit) -> Blocks:
    yield Text(audit_findings.comparison_finding(agreement, judge), Style.FINDING)
    yield Text(
        tr(
            "Judges that meet the bar come first, and then those that agree most with the experts. A judge can agree"
            " well and still be unfit for a use, so each use has its own answer."
        )
    )
    yield audit_findings.comparison_table(agreement, judge)
    yield Text(judge_comparison.tuning_note(agreement), Style.SMALL)
    chart = judge_comparison.kappa_chart(agreement)
    if len(chart.rows) <= _MOST_JUDGES_CHARTED:
        yield chart


def _experts_page(content: ReportContent, agreement: Agreement, judge: JudgeAudit) -> Blocks:
    yield Text(audit_findings.experts_finding(agreement, judge), Style.FINDING)
    among = agreement.experts
    if among.n:
        yield Text(
            tr(
                "That is how often any two of them give the same answer. Of the {n:,} marks that several experts made,"
                " {split:,} were not unanimous. A judge cannot be expected to do better than experts do with"
                " each other.",
                n=among.n,
                split=among.split,
            )
        )
    else:
        yield Text(tr("No criterion was marked by two experts, so nothing shows how far experts agree."))
    if among.split and content.has(ReportSection.EXPERTS):
        most_split = most_split_table(agreement)
        yield replace(most_split, rows=most_split.rows[:_MOST_CRITERIA])
    if content.has(ReportSection.METHOD):
        yield Text(tr("How the audit was done"), Style.HEADING)
        for step in audit_steps(content, agreement, judge):
            yield Text(step, Style.POINT)
