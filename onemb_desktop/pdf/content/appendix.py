"""The appendix: a glossary, every statistic that a client does not need, and how to check the report."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.domain.report.report_inputs import Withdrawal
from onemb_desktop.pdf.block_texts import texts_in
from onemb_desktop.pdf.blocks import Block, Contents, Rows, Style, Text
from onemb_desktop.pdf.content.method_text import method_paragraphs
from onemb_desktop.pdf.content.printable import printable
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.summaries.agreement import (
    among_experts,
    corrected_scores,
    drift,
    finding,
    judge_comparison,
    judge_detail,
)
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.report.glossary import glossary_table
from onemb_desktop.summaries.report.judge_setups import setup_tables
from onemb_desktop.summaries.report.key_figures import list_key_figures
from onemb_desktop.summaries.report.names import section_names
from onemb_desktop.summaries.scores import analyses
from onemb_desktop.summaries.value import task_values
from onemb_desktop.summaries.value import valuation as value_summary

_PARTS_WORTH_LISTING = 5


def appendix_blocks(content: ReportContent, before: Sequence[Block]) -> Blocks:
    """Yield the appendix. Its glossary explains the terms in it, and in the blocks `before` it."""
    parts = {title: printable(blocks, content) for title, blocks in _parts(content).items()}
    parts = {title: blocks for title, blocks in parts.items() if blocks}
    every_block = [*before, *(block for blocks in parts.values() for block in blocks)]
    users_texts = {*content.texts.titles.values(), *content.texts.wordings.values()}
    own_texts = [text for block in every_block for text in texts_in(block) if text not in users_texts]
    glossary = glossary_table(" ".join(own_texts))

    yield Text(tr("Appendix"), Style.SECTION)
    if len(parts) >= _PARTS_WORTH_LISTING:
        yield Contents(tr("Contents"))
    if glossary.rows:
        yield Text(tr("Glossary"), Style.SUBSECTION)
        yield Rows(glossary)
    for title, blocks in parts.items():
        yield Text(title, Style.SUBSECTION)
        yield from blocks


def _parts(content: ReportContent) -> dict[str, Blocks]:
    titles = section_names()
    figures = content.figures
    parts = {tr("Key figures"): _key_figures(content)}
    if figures.measured:
        parts |= _audit_parts(content, *figures.measured)
    if figures.study and content.has(ReportSection.ANALYSES):
        parts[titles[ReportSection.ANALYSES]] = analyses.analysis_blocks(figures.study)
    if figures.valuation and figures.valuation.totals and content.has(ReportSection.VALUE):
        parts[tr("Value by subset")] = value_summary.finer_totals(figures.valuation)
    if figures.valuation and figures.valuation.totals and content.has(ReportSection.ARITHMETIC):
        rates = None if content.has(ReportSection.VALUE) else value_summary.rates(figures.valuation)
        parts[titles[ReportSection.ARITHMETIC]] = [rates, task_values.table(figures.valuation)]
    parts[titles[ReportSection.CONFIGURATIONS]] = setup_tables(content.texts.setups)
    left_out = [_exclusion_table(content.inputs.evidence.tasks), _withdrawal_table(content.inputs.withdrawals)]
    parts[tr("Exclusions and withdrawals")] = left_out
    if content.has(ReportSection.METHOD):
        parts[titles[ReportSection.METHOD]] = [Text(text, Style.POINT) for text in method_paragraphs(content)]
    parts[tr("How to check this report")] = _how_to_check()
    return parts


def _key_figures(content: ReportContent) -> Blocks:
    rows = tuple(
        (Cell(figure.label), Cell(figure.text)) for figure in list_key_figures(content.options, content.figures)
    )
    yield Table("", (Column(tr("Figure")), Column(tr("Result"), numeric=True)), rows)


def _audit_parts(content: ReportContent, agreement: Agreement, judge: JudgeAudit) -> dict[str, Blocks]:
    titles = section_names()
    parts: dict[str, Blocks] = {}
    if content.has(ReportSection.EACH_JUDGE):
        parts[tr("Statistics of {judge}", judge=judge.judge)] = _judge_statistics(agreement, judge)
    if content.has(ReportSection.CORRECTED) and corrected_scores.is_defined(judge):
        corrected: list[Block] = [corrected_scores.headline(agreement, judge), *corrected_scores.tables(judge)]
        parts[titles[ReportSection.CORRECTED]] = corrected
    if content.has(ReportSection.AGREEMENT) and sum(1 for other in agreement.judges if other.n) > 1:
        parts[titles[ReportSection.AGREEMENT]] = _comparison_statistics(agreement)
    if content.has(ReportSection.EXPERTS) and agreement.experts.n:
        parts[titles[ReportSection.EXPERTS]] = among_experts.expert_tables(agreement)
    return parts


def _judge_statistics(agreement: Agreement, judge: JudgeAudit) -> Blocks:
    yield Text(" ".join(finding.basis(agreement, judge)), Style.SMALL)
    yield drift.versions_table(judge.drift)
    if judge.drift.recheck and judge.drift.recheck.has_enough_tasks:
        yield drift.recheck_table(judge.judge, judge.drift.recheck)
    yield from judge_detail.tables(agreement, judge)
    for field, slices in judge.slices.items():
        if len(slices) > 1:
            yield judge_detail.slices_table(judge, field)
    yield judge_detail.most_missed_table(judge)


def _comparison_statistics(agreement: Agreement) -> Blocks:
    yield judge_comparison.figures_table(agreement)
    yield judge_comparison.differences_table(agreement)
    if any(judge.cost_per_thousand for judge in agreement.judges):
        yield judge_comparison.costs_table(agreement)
    if agreement.panels:
        yield judge_comparison.panels_table(agreement)


def _exclusion_table(tasks: Sequence[TaskFacts]) -> Table:
    columns = (Column(tr("Task"), task_ids=True), Column(tr("Reason")))
    rows = tuple((Cell(task.key), Cell(task.excluded_because)) for task in tasks if task.excluded_because is not None)
    return Table(tr("Excluded from scores and value"), columns, rows)


def _withdrawal_table(withdrawals: Sequence[Withdrawal]) -> Table:
    columns = (Column(tr("File")), Column(tr("Marks"), numeric=True), Column(tr("Reason")))
    rows = tuple(
        (Cell(withdrawal.label or tr("Name hidden")), count(withdrawal.marks), Cell(withdrawal.reason))
        for withdrawal in withdrawals
    )
    return Table(tr("Withdrawn imports and returns"), columns, rows)


def _how_to_check() -> Blocks:
    steps = (
        tr(
            "Install onemb, and drop this file on its window. You need no account, no project and no network. It says"
            " whether the file is unchanged, and who signed it."
        ),
        tr(
            "It recomputes the figures from the evidence that is attached to this file, sets the pages again, and"
            " names any page that differs. A later release may check less of the pages, and says so."
        ),
        tr(
            "Anybody can sign in any name. Ask the signer for their fingerprint by another route, and compare it with"
            " the one on page one."
        ),
        tr(
            "No check shows that the evidence itself is true. Titles, quotations and the lead's recommendation are the"
            " signer's word."
        ),
    )
    return [Text("\n".join(steps))]  # as one paragraph, which no page break cuts
