"""What the report says, in order, apart from how it looks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import TOPIC_SECTIONS, ReportOptions, ReportSection
from onemb_desktop.domain.report.report_inputs import ReportInputs, Withdrawal
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.pdf.blocks import Block, Contents, NewPage, Style, Text
from onemb_desktop.pdf.method_text import method_paragraphs
from onemb_desktop.pdf.page_one import finding_blocks, signature_blocks, title_blocks
from onemb_desktop.summaries.agreement import (
    among_experts,
    blind_spots,
    corrected_scores,
    drift,
    finding,
    judge_comparison,
    judge_detail,
)
from onemb_desktop.summaries.agreement.uses import uses_table
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.report.judge_setups import setup_tables
from onemb_desktop.summaries.report.names import section_names
from onemb_desktop.summaries.scores import analyses
from onemb_desktop.summaries.value import earnings, task_values
from onemb_desktop.summaries.value import valuation as value_summary

_Blocks = Iterable[Block | None]
"""None stands for a table or a chart that has nothing to show."""


@dataclass(frozen=True)
class ReportContent:
    """All that the report's pages are written from."""

    inputs: ReportInputs
    figures: ReportFigures
    judges: Sequence[Judge]
    written_at: datetime
    signer: Signer | None
    """None for a preview."""
    throw_away: bool = False
    """The signer's identity was made for this one report."""


def report_blocks(content: ReportContent) -> list[Block]:
    """Return page one and then, if any section has something to say, the contents and the sections."""
    page_one = [
        *title_blocks(content.inputs, content.written_at),
        *finding_blocks(content.inputs, content.figures),
        *signature_blocks(content.signer, throw_away=content.throw_away),
    ]
    body = _body_blocks(content)
    if not body:
        return page_one
    return [*page_one, NewPage(), Contents(tr("Contents")), *body]


def _body_blocks(content: ReportContent) -> list[Block]:
    inputs = content.inputs
    titles = section_names()
    body: list[Block] = []
    for section in _sections_in_order(inputs.options):
        blocks = [block for block in _section_blocks(content, section) if block]
        if blocks:
            body += [Text(titles[section], Style.SECTION), *blocks]
    left_out = [_exclusion_table(inputs.evidence.tasks), _withdrawal_table(inputs.withdrawals)]
    tables = [table for table in left_out if table.rows]
    if tables:
        body += [Text(tr("Exclusions and withdrawals"), Style.SECTION), *tables]
    return body


def _sections_in_order(options: ReportOptions) -> list[ReportSection]:
    """Return the chosen sections, those on the report's own topic first. The arithmetic stays among the appendices."""
    chosen = [section for section in ReportSection if options.has_section(section)]
    own_topic = TOPIC_SECTIONS[options.topics[0]]
    leading = [section for section in chosen if section in own_topic and section is not ReportSection.ARITHMETIC]
    return leading + [section for section in chosen if section not in leading]


def _section_blocks(content: ReportContent, section: ReportSection) -> _Blocks:
    figures = content.figures
    if figures.agreement:
        yield from _audit_blocks(figures.agreement, section)
    if figures.study:
        yield from _evaluation_blocks(figures.study, section)
    if figures.valuation and figures.valuation.totals:
        yield from _valuation_blocks(figures.valuation, section)
    if section is ReportSection.CONFIGURATIONS:
        yield from setup_tables(content.judges)
    if section is ReportSection.METHOD:
        for paragraph in method_paragraphs(content.inputs.options.topics, content.inputs.evidence):
            yield Text(paragraph, Style.SMALL)


def _audit_blocks(agreement: Agreement, section: ReportSection) -> _Blocks:
    """Yield what the audit puts in a section: nothing, if the section is on another topic."""
    audited = [judge for judge in agreement.judges if judge.n]
    if section is ReportSection.AGREEMENT and audited:
        yield from _side_by_side_blocks(agreement, audited)
    elif section is ReportSection.EACH_JUDGE:
        for judge in audited:
            yield from _judge_detail_blocks(agreement, judge)
    elif section is ReportSection.CORRECTED:
        for judge in audited:
            yield from _corrected_score_blocks(agreement, judge)
    elif section is ReportSection.EXPERTS and agreement.experts.n:
        yield from among_experts.expert_tables(agreement)


def _side_by_side_blocks(agreement: Agreement, audited: Sequence[JudgeAudit]) -> _Blocks:
    yield finding.judges_table(agreement)
    yield Text(judge_comparison.tuning_note(agreement), Style.SMALL)
    yield judge_comparison.figures_table(agreement)
    yield judge_comparison.kappa_chart(agreement)
    if len(audited) > 1:
        yield judge_comparison.differences_table(agreement)
        if any(judge.cost_per_thousand for judge in audited):
            yield judge_comparison.costs_table(agreement)
        if agreement.panels:
            yield judge_comparison.panels_table(agreement)


def _judge_detail_blocks(agreement: Agreement, judge: JudgeAudit) -> _Blocks:
    yield Text(judge.judge, Style.SUBSECTION)
    yield finding.headline(agreement, judge)
    yield uses_table(agreement, judge)
    yield blind_spots.table(judge)
    yield drift.versions_table(judge.drift)
    if judge.drift.recheck and judge.drift.recheck.has_enough_tasks:
        yield drift.recheck_headline(judge.drift.recheck)
        yield drift.recheck_table(judge.judge, judge.drift.recheck)
    yield from judge_detail.tables(agreement, judge)
    for field, slices in judge.slices.items():
        if len(slices) > 1:
            yield judge_detail.slices_table(judge, field)
    yield judge_detail.most_missed_table(judge)


def _corrected_score_blocks(agreement: Agreement, judge: JudgeAudit) -> _Blocks:
    if corrected_scores.is_defined(judge):
        yield Text(judge.judge, Style.SUBSECTION)
        yield corrected_scores.headline(agreement, judge)
        yield from corrected_scores.tables(judge)


def _evaluation_blocks(study: Study, section: ReportSection) -> _Blocks:
    if section is ReportSection.SCORES:
        yield from analyses.leaderboard_blocks(study)
    elif section is ReportSection.ANALYSES:
        yield from analyses.analysis_blocks(study)


def _valuation_blocks(valuation: Valuation, section: ReportSection) -> _Blocks:
    if section is ReportSection.VALUE:
        yield value_summary.headline(valuation)
        yield from value_summary.totals(valuation)
    elif section is ReportSection.EARNINGS:
        yield from earnings.blocks(valuation)
    elif section is ReportSection.ARITHMETIC:
        yield value_summary.rates(valuation)
        yield task_values.table(valuation)


def _exclusion_table(tasks: Sequence[TaskFacts]) -> Table:
    columns = (Column(tr("Task")), Column(tr("Reason")))
    rows = tuple((Cell(task.key), Cell(task.excluded_because)) for task in tasks if task.excluded_because is not None)
    return Table(tr("Excluded from scores and value"), columns, rows)


def _withdrawal_table(withdrawals: Sequence[Withdrawal]) -> Table:
    columns = (Column(tr("File")), Column(tr("Marks"), numeric=True), Column(tr("Reason")))
    rows = tuple(
        (Cell(withdrawal.label or tr("Name hidden")), count(withdrawal.marks), Cell(withdrawal.reason))
        for withdrawal in withdrawals
    )
    return Table(tr("Withdrawn imports and returns"), columns, rows)
