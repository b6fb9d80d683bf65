"""What the report says, in order, apart from how it looks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.options import TOPIC_SECTIONS, ReportKind, ReportSection
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.pdf import method_text
from onemb_desktop.pdf.blocks import Block, Contents, NewPage, Style, Text
from onemb_desktop.summaries.agreement import among_experts, corrected_scores, finding, judge_detail
from onemb_desktop.summaries.agreement.judge_comparison import costs, differences, panels, tuning
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.report.findings import describe_findings
from onemb_desktop.summaries.report.judge_setups import setup_tables
from onemb_desktop.summaries.report.key_figures import list_key_figures
from onemb_desktop.summaries.report.limits.applicable import describe_limits
from onemb_desktop.summaries.report.names import kind_names, section_names
from onemb_desktop.summaries.scores import analyses
from onemb_desktop.summaries.value import earnings, task_values, valuation

Blocks = Iterable[Block | None]


@dataclass(frozen=True)
class Report:
    grounds: ReportInputs
    found: ReportFigures
    judges: Sequence[Judge]
    made: datetime
    signer: Signer | None
    """None for a preview."""
    throw_away: bool = False


def blocks(report: Report) -> list[Block]:
    options, names, body = report.grounds.options, section_names(), []
    own = [one for one in TOPIC_SECTIONS[options.topics[0]] if one is not ReportSection.ARITHMETIC]
    for section in sorted(ReportSection, key=lambda one: one not in own):
        if section in (options.sections or ()) and (told := list(filter(None, _section(report, section)))):
            body += [Text(names[section], Style.SECTION), *told]
    if record := [table for table in _record(report.grounds) if table.rows]:
        body += [Text(tr("Exclusions and withdrawals"), Style.SECTION), *record]
    return [*_first_page(report), *([NewPage(), Contents(tr("Contents")), *body] if body else [])]


def _first_page(report: Report) -> Iterator[Block]:
    grounds, found = report.grounds, report.found
    evidence, limiting = grounds.evidence, describe_limits(grounds, found)
    yield Text(grounds.options.title, Style.TITLE)
    yield Text(
        tr(
            "{kind}, {time} UTC. It covers {tasks} and {responses}.",
            kind=kind_names()[grounds.options.topics[0]],
            time=f"{report.made:%Y-%m-%d %H:%M}",
            tasks=trn("{n} task", "{n} tasks", len(evidence.tasks)),
            responses=trn("{n} response", "{n} responses", len(evidence.responses.keys)),
        ),
        Style.SMALL,
    )
    if notice := limiting.pop("stand-ins", ""):
        yield Text(notice, Style.NOTICE)
    yield Text(tr("Finding"), Style.HEADING)
    yield from describe_findings(grounds.options, found).values()
    if lines := list_key_figures(grounds.options, found):
        columns = Column(tr("Figure")), Column(tr("Value, and any 95% interval"), numeric=True)
        yield Table(tr("The figures behind it"), columns, tuple((Cell(one.label), Cell(one.text)) for one in lines))
    yield Text(tr("What limits it"), Style.HEADING)
    yield from (Text(words, Style.POINT) for words in limiting.values())
    if not limiting:
        yield Text(
            tr("None of the other limits that onemb looks for applies.")
            if notice
            else tr("None of the limits that onemb looks for applies."),
            Style.POINT,
        )
    yield Text(tr("Signature"), Style.HEADING)
    if report.signer is None:
        yield Text(
            tr("This is a preview, and is not signed. The signer's name and fingerprint will stand here."), Style.SMALL
        )
        return
    yield Text(tr("Signed by {name}.", name=report.signer.name))
    if report.throw_away:
        yield Text(tr("This identity was made for this one report and then thrown away. It vouches for nobody."))
    yield Text(tr("Certificate fingerprint: {fingerprint}.", fingerprint=report.signer.fingerprint), Style.SMALL)
    check = tr(
        "To check this report, drop it on onemb. That shows whether it is unchanged and who signed it, and"
        " recomputes its"
        " figures from the evidence attached. Confirm the fingerprint with the signer by another route."
    )
    yield Text(check, Style.SMALL)


def _section(report: Report, section: ReportSection) -> Blocks:
    audit, study, worth = report.found.agreement, report.found.study, report.found.valuation
    if section is ReportSection.METHOD:
        return (Text(words, Style.SMALL) for words in method_text.paragraphs(report.grounds.options.topics))
    if section is ReportSection.CONFIGURATIONS:
        return setup_tables(report.judges)
    if audit and section in TOPIC_SECTIONS[ReportKind.AUDIT]:
        return _of_audit(audit, section)
    if study and section in TOPIC_SECTIONS[ReportKind.EVALUATION]:
        return (
            analyses.leaderboard_blocks(study) if section is ReportSection.SCORES else analyses.analysis_blocks(study)
        )
    if not (worth and worth.totals):
        return ()
    if section is ReportSection.VALUE:
        return valuation.lead(worth), *valuation.totals(worth)
    return (
        earnings.blocks(worth)
        if section is ReportSection.EARNINGS
        else (valuation.rates(worth), task_values.table(worth))
    )


def _of_audit(result: Agreement, section: ReportSection) -> Blocks:
    audited = [judge for judge in result.judges if judge.n]
    if section is ReportSection.EXPERTS and result.experts.n:
        yield from among_experts.experts(result)
    if section is ReportSection.AGREEMENT and audited:
        yield from (finding.judges(result), Text(tuning(result), Style.SMALL), finding.kappa_chart(result))
        if len(audited) > 1:
            yield differences(result)
            yield costs(result) if any(judge.cost_per_thousand for judge in audited) else None
            yield panels(result) if result.panels else None
    for judge in audited:
        if section is ReportSection.EACH_JUDGE:
            yield from (Text(judge.judge, Style.SUBSECTION), finding.lead(result, judge), judge_detail.confusion(judge))
            yield from (judge_detail.details(result, judge), judge_detail.decisions(judge), judge_detail.biases(judge))
            yield from (judge_detail.slices(judge, field) for field, parts in judge.slices.items() if len(parts) > 1)
            yield judge_detail.most_missed(judge)
        elif section is ReportSection.CORRECTED and corrected_scores.is_defined(judge):
            yield from (Text(judge.judge, Style.SUBSECTION), corrected_scores.lead(result, judge))
            yield from corrected_scores.tables(judge)


def _record(grounds: ReportInputs) -> Iterator[Table]:
    reason = Column(tr("Reason"))
    excluded = ((task.key, task.excluded_because) for task in grounds.evidence.tasks)
    rows = tuple((Cell(key), Cell(why)) for key, why in excluded if why is not None)
    yield Table(tr("Excluded from scores and value"), (Column(tr("Task")), reason), rows)
    gone = tuple(
        (Cell(one.label or tr("Name hidden")), count(one.marks), Cell(one.reason)) for one in grounds.withdrawals
    )
    yield Table(
        tr("Withdrawn imports and returns"), (Column(tr("File")), Column(tr("Marks"), numeric=True), reason), gone
    )
