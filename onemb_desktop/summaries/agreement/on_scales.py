"""A judge on each scale besides yes and no, and on "not applicable"."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.reservations import scales_falling_short
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.measuring.kappa import ENOUGH_OF_RARER_ANSWER
from onemb_desktop.analysis.agreement.on_scales import ScaleAudit
from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement.shared_columns import FigureRow, figure_table, finding_cell, scale_cell
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, in_words, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone

_MOST_HEAT_MAPS = 6
_MOST_SCALES_IN_A_SENTENCE = 3


def tables(judge: JudgeAudit) -> list[Table]:
    """Return the figures on each scale, a heat map of each of the most marked, and the figures on "not applicable"."""
    found = [scales_table(judge)] if judge.scales else []
    found += heat_maps(judge)
    if applicability := applicability_table(judge):
        found.append(applicability)
    return found


def exact_kappas(judge: JudgeAudit) -> str:
    """Give exact κ on the ordered scales, which must stand beside a weighted κ. Empty where there is no such scale."""
    parts = [
        tr(
            "{kappa} on {scale}",
            kappa=in_words(Figure(audited.exact_kappa.value)),
            scale=quoted(scale_name(audited.scale)),
        )
        for audited in judge.ordered_scales
    ]
    if not parts:
        return ""
    listed = first_few(parts, _MOST_SCALES_IN_A_SENTENCE)
    return tr("That gives credit for near misses; exact κ, which gives none, is {kappas}.", kappas=listed)


def shortfalls(judge: JudgeAudit, bar: float) -> list[str]:
    """Name each scale on which the judge falls short, where its finding as a whole does not say so."""
    if judge.finding is Finding.FALLS_SHORT:
        return []
    return [
        tr("On the scale {scale} by itself, it falls short: κ {kappa}.", scale=scale_name(scale), kappa=in_words(kappa))
        for scale, kappa in scales_falling_short(judge.scales, judge.yes_no, bar).items()
    ]


def left_out(judge: JudgeAudit) -> list[str]:
    """Count the marks that κ leaves out for their scale, or for not applying."""
    parts = []
    if judge.outside_kappa:
        parts.append(
            trn(
                "{n} mark on a scale with no order, which has a κ of its own",
                "{n} marks on scales with no order, which have a κ of their own",
                judge.outside_kappa,
            )
        )
    if judge.not_applicable:
        parts.append(tr("{n:,} that the experts found not applicable", n=judge.not_applicable))
    if judge.judge_not_applicable:
        parts.append(tr("{n:,} that only the judge found not applicable", n=judge.judge_not_applicable))
    return parts


def scales_table(judge: JudgeAudit) -> Table:
    columns = (
        Column(tr("Scale")),
        Column(tr("Its κ alone"), tr("By weighted κ or, on a named scale, by exact κ.")),
        Column(tr("Weighted κ"), tr("Agreement beyond chance, in which a near miss costs little."), numeric=True),
        Column(tr("Exact κ"), tr("Agreement beyond chance, in which only the very same level counts."), numeric=True),
        Column(tr("Same level"), numeric=True),
        Column(tr("Macro-F1"), tr("How well the judge finds each level that is in use, from 0 to 1."), numeric=True),
        Column(tr("Marks"), numeric=True),
    )
    return Table(tr("On each scale"), columns, tuple(_scale_row(judge, audited) for audited in judge.scales))


def _scale_row(judge: JudgeAudit, audited: ScaleAudit) -> tuple[Cell, ...]:
    return (
        scale_cell(audited.scale, thin=audited.thin),
        finding_cell(audited.finding),
        cell(audited.weighted_kappa) if audited.weighted_kappa else Cell(tr("no order"), tone=Tone.MUTED),
        cell(audited.exact_kappa),
        cell(Figure(audited.same_level.value), percent),
        _macro_f1_cell(audited),
        count(audited.n, Pick(judge.judge, CaseKind.PAIRED, scale=audited.scale)),
    )


def _macro_f1_cell(audited: ScaleAudit) -> Cell:
    if not audited.rare_levels or audited.macro_f1.value is None:
        return cell(audited.macro_f1)
    caution = tr("* It is unsteady, since the experts gave some level under {n} times.", n=ENOUGH_OF_RARER_ANSWER)
    return Cell(fixed(audited.macro_f1.value), aside="*", reason=caution, order=audited.macro_f1.value)


def heat_maps(judge: JudgeAudit) -> list[Table]:
    return [_heat_map(judge, audited) for audited in judge.scales[:_MOST_HEAT_MAPS]]


def _heat_map(judge: JudgeAudit, audited: ScaleAudit) -> Table:
    """Count the marks under each pair of levels. Each count leads to its marks."""
    scale = audited.scale
    columns = (
        Column(tr("Experts ↓  Judge →"), tr("A row for the experts' level, and a column for the judge's.")),
        *(Column(label, numeric=True) for label in scale.labels),
    )
    most = max(map(max, audited.table))
    rows = []
    for reference, label, counts in zip(scale.answers, scale.labels, audited.table, strict=True):
        cells = [Cell(label)]
        for verdict, n in zip(scale.answers, counts, strict=True):
            pick = Pick(judge.judge, CaseKind.PAIRED, scale=scale, answers=(reference, verdict))
            cells.append(replace(count(n, pick), heat=n / most, tone=Tone.PLAIN if n else Tone.MUTED))
        rows.append(tuple(cells))
    return Table(tr("Marks on {scale}", scale=scale_name(scale)), columns, tuple(rows))


def applicability_table(judge: JudgeAudit) -> Table | None:
    found = judge.applicability
    if found is None:
        return None
    kappa = cell(found.kappa)
    if found.thin and not kappa.reason:
        caution = tr("The experts seldom found a criterion not applicable, so the interval may be too narrow.")
        kappa = replace(kappa, aside=f"{kappa.aside} *", reason=caution)
    by_either = found.both + found.reference_only + found.judge_only
    figures = (
        FigureRow("κ", kappa, tr("On whether a criterion applies, over {n:,} marks", n=found.n)),
        FigureRow(
            tr("By either side"),
            count(by_either, Pick(judge.judge, CaseKind.NOT_APPLICABLE)),
            tr("The finding's κ leaves these out"),
        ),
        FigureRow(tr("By the experts alone"), count(found.reference_only), tr("The judge gave a level")),
        FigureRow(tr("By the judge alone"), count(found.judge_only), tr("Strict κ counts these as wrong")),
    )
    return figure_table(tr("Not applicable"), figures)
