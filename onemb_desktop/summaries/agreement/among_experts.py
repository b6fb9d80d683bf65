"""How well the experts agree among themselves."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.among_experts import AmongExperts
from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.shared_columns import (
    FigureRow,
    figure_table,
    kappa_column,
    problem_criteria_table,
    scale_cell,
)
from onemb_desktop.summaries.parts.numerals import cell, count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table

_SPLIT_MARKS = Pick(judge=None, kind=CaseKind.SPLIT)


def expert_tables(result: Agreement) -> list[Table]:
    """Return the experts' figures and, where any of their marks overlap, the tables that break those down."""
    among = result.experts
    if not among.n:
        return [_figures_table(among)]
    details = [_scales_table(among), _pairs_table(among), _each_expert_table(among)]
    return [_figures_table(among), *(table for table in details if table.rows), most_split_table(result)]


def most_split_table(result: Agreement) -> Table:
    return problem_criteria_table(
        tr("Criteria on which the experts split most"),
        result.most_split,
        _SPLIT_MARKS,
        empty=tr("They agree on every mark."),
    )


def _scales_table(among: AmongExperts) -> Table:
    meaning = tr("On an ordered scale a near miss costs little. On a named one, only the very same level counts.")
    columns = (
        Column(tr("Scale")),
        Column(tr("Krippendorff's α"), meaning, numeric=True),
        Column(tr("Marks"), numeric=True),
    )
    rows = tuple((scale_cell(on.scale, thin=on.thin), cell(on.alpha), count(on.n)) for on in among.scales)
    return Table(tr("The experts on each scale"), columns, rows)


def _figures_table(among: AmongExperts) -> Table:
    alpha = cell(among.alpha)
    if among.n and among.thin and not alpha.reason:
        caution = tr("Under 30 tasks, or under 30 of the rarer answer, so the intervals may be too narrow.")
        alpha = replace(alpha, reason=caution)
    meaning = tr("Agreement beyond chance, with marks missing allowed")
    if among.measured < among.n:
        meaning = tr(
            "Agreement beyond chance, on the {n:,} that apply and are on the finding's scales", n=among.measured
        )
    figures = (
        FigureRow(tr("Krippendorff's α"), alpha, meaning),
        FigureRow(tr("Fleiss' κ"), cell(among.fleiss_kappa), tr("The same, counting every criterion equally")),
        FigureRow(tr("Marked by two or more"), count(among.n), tr("Criteria of responses")),
        FigureRow(
            tr("On which they differ"), count(among.split, _SPLIT_MARKS), tr("A ruling never changes these figures")
        ),
    )
    return figure_table(tr("Among the experts"), figures)


def _pairs_table(among: AmongExperts) -> Table:
    columns = (Column(tr("Experts")), kappa_column(), Column(tr("Marks"), numeric=True))
    rows = tuple(
        (Cell(pair.first + tr(" and ") + pair.second), cell(pair.kappa), count(pair.n)) for pair in among.pairs
    )
    return Table(tr("Pairs of experts"), columns, rows)


def _each_expert_table(among: AmongExperts) -> Table:
    columns = (Column(tr("Expert")), Column(tr("Pooled F1, yes/no") if among.scales else tr("Pooled F1"), numeric=True))
    rows = tuple((Cell(expert), cell(pooled_f1)) for expert, pooled_f1 in among.each_pooled_f1.items())
    return Table(tr("Each against the others"), columns, rows)
