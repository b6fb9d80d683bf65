"""The experts among themselves, and the judges side by side."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import Pick, Which
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.judge_detail import figure_table, troubles
from onemb_desktop.summaries.parts.numerals import cell, count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def experts(result: Agreement) -> list[Table]:
    among = result.experts
    few = (
        tr("Under 30 tasks, or under 30 of the rarer answer, so the intervals may be too narrow.")
        if among.n and among.thin
        else ""
    )
    rows = (
        (
            tr("Krippendorff's α"),
            replace(alpha := cell(among.alpha), reason=alpha.reason or few),
            tr("Agreement beyond chance, with marks missing allowed"),
        ),
        (tr("Fleiss' κ"), cell(among.fleiss_kappa), tr("The same, counting every criterion equally")),
        (tr("Marked by two or more"), count(among.n), tr("Criteria of responses")),
        (
            tr("On which they differ"),
            count(among.split, Pick(None, Which.SPLIT)),
            tr("A ruling never changes these figures"),
        ),
    )
    tables = [figure_table(tr("Among the experts"), rows)]
    if among.n:
        columns = (
            Column(tr("Experts")),
            Column(tr("κ (95% interval)"), numeric=True),
            Column(tr("Marks"), numeric=True),
        )
        pairs = tuple(
            (Cell(tr(" and ").join((one.first, one.second))), cell(one.kappa), count(one.n)) for one in among.pairs
        )
        each = tuple((Cell(expert), cell(figure)) for expert, figure in among.each_pooled_f1.items())
        tables += [
            Table(tr("Pairs of experts"), columns, pairs),
            Table(tr("Each against the others"), (Column(tr("Expert")), Column(tr("Pooled F1"), numeric=True)), each),
            troubles(
                tr("Criteria on which the experts split most"),
                result.most_split,
                Pick(None, Which.SPLIT),
                tr("They agree on every mark."),
            ),
        ]
    return tables
