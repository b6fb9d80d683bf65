"""The columns, tables and labels that several of the audit's summaries share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.analysis.agreement.cases import Pick
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.uses import Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.problem_criteria import ProblemCriterion
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.names import criterion_name
from onemb_desktop.summaries.parts.numerals import cell, out_of, per_hundred, percent, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone


class FigureRow(NamedTuple):
    name: str
    value: Cell
    meaning: str


def figure_table(title: str, figures: Sequence[FigureRow]) -> Table:
    columns = (Column(tr("Figure")), Column(tr("Value (95% interval)"), numeric=True), Column(tr("Meaning")))
    rows = tuple((Cell(figure.name), figure.value, Cell(figure.meaning, tone=Tone.MUTED)) for figure in figures)
    return Table(title, columns, rows, by_row=True).without_undefined()


def use_names() -> dict[Use, str]:
    """Name each use as it stands within a sentence."""
    return {
        Use.MARKING: tr("marking criteria"),
        Use.RANKING: tr("ranking models"),
        Use.SCORES: tr("reporting scores"),
        Use.PASSING: tr("pass/fail decisions"),
    }


def finding_cell(finding: Finding) -> Cell:
    """Say whether a κ meets the bar."""
    cells = {
        Finding.MEETS: Cell(tr("Meets the bar"), tone=Tone.GOOD),
        Finding.FALLS_SHORT: Cell(tr("Falls short"), tone=Tone.BAD),
        Finding.NOT_ENOUGH: Cell(tr("Not settled"), tone=Tone.MUTED),
    }
    return cells[finding]


def consistency_column() -> Column:
    return Column(tr("Consistency"), tr("The share of verdicts alike in all its runs"), numeric=True)


def consistency_cell(judge: JudgeAudit) -> Cell:
    return cell(judge.consistency, percent)


def length_bias_column() -> Column:
    return Column(tr("Favour to long responses"), tr("Extra errors in their favour, per 100 marks"), numeric=True)


def length_bias_cell(judge: JudgeAudit) -> Cell:
    return cell(judge.decisions.long_response_bias, per_hundred)


def kappa_column(meaning: str = "") -> Column:
    return Column(tr("κ (95% interval)"), meaning, numeric=True)


def kappa_axis() -> str:
    return tr("κ; the dashed line is the bar")


def judge_cell(judge: JudgeAudit) -> Cell:
    """Name a judge, and say whether it was tuned."""
    if not judge.held_out_tasks:
        return Cell(judge.judge)
    reason = tr(
        "A tuned judge is measured without the tuning tasks."
        " Other judges' figures include them, but the order does not."
    )
    return Cell(judge.judge, aside=tr("(tuned)"), reason=reason)


def scale_cell(scale: Scale, *, thin: bool) -> Cell:
    """Name a scale, and say whether it has too few marks."""
    if not thin:
        return Cell(scale_name(scale))
    caution = tr("It has few tasks, or few marks at different levels, so the intervals may be too narrow.")
    return Cell(scale_name(scale), aside=tr("(little data)"), reason=caution)


def problem_criteria_table(title: str, problems: Sequence[ProblemCriterion], pick: Pick, empty: str) -> Table:
    """List criteria, each with a count that leads to the marks that `pick` finds on it."""
    columns = (
        Column(tr("Criterion")),
        Column(tr("Task"), task_ids=True),
        Column(tr("Weight"), numeric=True),
        Column(tr("How often"), tr("Of the responses that were marked on it."), numeric=True),
    )
    rows = tuple(
        (
            Cell(criterion_name(problem.criterion, problem.text)),
            Cell(problem.task, tone=Tone.MUTED),
            Cell(weight(problem.weight), tone=Tone.BAD if problem.weight < 0 else Tone.MUTED, order=problem.weight),
            Cell(
                out_of(problem.count, problem.compared),
                order=problem.count,
                link=replace(pick, criterion=problem.index),
            ),
        )
        for problem in problems
    )
    return Table(title, columns, rows, empty=empty)
