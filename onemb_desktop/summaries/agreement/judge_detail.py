"""One judge in detail: its figures, and where it fails."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick, SliceName
from onemb_desktop.analysis.agreement.fitness.leads import LeadCheck
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.slices import PENALTY, REWARD, Slice
from onemb_desktop.analysis.agreement.yes_no import YesNoFigures
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement import on_scales
from onemb_desktop.summaries.agreement.batches import looks_table
from onemb_desktop.summaries.agreement.shared_columns import (
    FigureRow,
    consistency_cell,
    consistency_column,
    figure_table,
    kappa_axis,
    kappa_column,
    length_bias_cell,
    length_bias_column,
    problem_criteria_table,
)
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name

_MOST_SLICES_CHARTED = 12
_MOST_LEADS_LISTED = 15
_MOST_SLICES_LISTED = 100
_LEAST_BIAS_CHARTED = 0.02
"""The axis reaches this far to each side, so that a slight bias looks slight."""


def field_titles() -> dict[str, str]:
    """Return the title of each field that the figures can be sliced by."""
    return {
        "criterion": tr("By shared criterion"),
        "criterion_type": tr("By criterion type"),
        "domain": tr("By domain"),
        "subset": tr("By subset"),
        "sign": tr("By reward or penalty"),
        "weight": tr("By weight"),
        "model": tr("By model"),
        "length": tr("By response length"),
        "tag": tr("By tag"),
    }


def _slice_title(field: str, part: Slice) -> str:
    titles = {
        ("sign", REWARD): tr("All rewards"),
        ("sign", PENALTY): tr("All penalties"),
        ("length", "short"): tr("Shortest third"),
        ("length", "medium"): tr("Middle third"),
        ("length", "long"): tr("Longest third"),
    }
    return titles.get((field, part.name), part.name)


def slices_table(judge: JudgeAudit, field: str) -> Table:
    """List the judge's κ on each of a field's slices."""
    columns = (
        Column(tr("Slice")),
        kappa_column(),
        Column(tr("Marks"), numeric=True),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Disagreements"), numeric=True),
    )
    slices = judge.slices[field]
    title = field_titles()[field]
    if len(slices) > _MOST_SLICES_LISTED:
        title = tr("{title}: the {n} largest of {all:,}", title=title, n=_MOST_SLICES_LISTED, all=len(slices))
        slices = tuple(sorted(slices, key=lambda part: -part.n)[:_MOST_SLICES_LISTED])
    rows = tuple(_slice_row(judge, field, part) for part in slices)
    return Table(title, columns, rows, empty=tr("This project's marks have nothing to slice by here."))


def _slice_row(judge: JudgeAudit, field: str, part: Slice) -> tuple[Cell, ...]:
    title = Cell(_slice_title(field, part))
    if part.thin:
        caution = tr("It has few tasks, or few marks of one answer, so the interval may be too narrow.")
        title = replace(title, aside=tr("(little data)"), reason=caution)
    name = SliceName(field, part.name)
    return (
        title,
        cell(part.kappa),
        count(part.n, Pick(judge.judge, CaseKind.PAIRED, slice=name, in_kappa=True)),
        count(part.tasks),
        count(part.disagreements, Pick(judge.judge, CaseKind.DISAGREEMENTS, slice=name, in_kappa=True)),
    )


def slice_chart(result: Agreement, judge: JudgeAudit, field: str) -> IntervalChart:
    """Chart the judge's κ on a field's slices against the bar."""
    charted = _slices_to_chart(judge, field)
    rows = []
    for field_of_part, part in charted:
        title = _slice_title(field_of_part, part)
        tone = Tone.BAD if (part.kappa.value or 0) < result.bar else Tone.ACCENT
        rows.append((f"{title} *" if part.thin else title, part.kappa, tone))
    any_thin = any(part.thin for _, part in charted)
    axis = tr("κ, with the bar; * has few tasks, or few marks of one answer") if any_thin else kappa_axis()
    return IntervalChart(field_titles()[field], axis, tuple(rows), line=result.bar, include=(1,))


def _slices_to_chart(judge: JudgeAudit, field: str) -> list[tuple[str, Slice]]:
    """Return the field's largest slices and then the penalties, on which judges most often fail; each with its field.

    Where the field has no slices, the rewards are charted too.
    """
    by_sign = [("sign", part) for part in judge.slices["sign"]]
    if field == "sign" or not judge.slices[field]:
        return by_sign
    largest = sorted(judge.slices[field], key=lambda part: -part.n)[:_MOST_SLICES_CHARTED]
    charted = [(field, part) for part in judge.slices[field] if part in largest]
    return charted + [(sign, part) for sign, part in by_sign if part.name == PENALTY]


def tables(result: Agreement, judge: JudgeAudit) -> list[Table]:
    """Return the tables of a judge's counts and figures, but for those that its scales give no use for."""
    counts = [confusion_table(judge)] if judge.yes_no.confusion.total else []
    return [*counts, *on_scales.tables(judge), *figure_tables(result, judge), *score_tables(judge), looks_table(judge)]


def score_tables(judge: JudgeAudit) -> list[Table]:
    """Return the tables on what the judge does to scores. A named scale does nothing to them."""
    return [] if judge.named_scale else [decisions_table(judge), bias_table(judge), leads_table(judge)]


def confusion_table(judge: JudgeAudit) -> Table:
    """Count the marks under each pair of answers. Each count leads to its marks."""

    def linked(n: int, kind: CaseKind, tone: Tone = Tone.PLAIN) -> Cell:
        return replace(count(n, Pick(judge.judge, kind)), tone=tone)

    counts = judge.yes_no.confusion
    columns = (Column(tr("Experts")), Column(tr("Judge yes"), numeric=True), Column(tr("Judge no"), numeric=True))
    experts_say_yes = (
        Cell(tr("Yes")),
        linked(counts.both_yes, CaseKind.BOTH_YES, Tone.ACCENT),
        linked(counts.reference_only, CaseKind.REFERENCE_ONLY),
    )
    experts_say_no = (
        Cell(tr("No")),
        linked(counts.judge_only, CaseKind.JUDGE_ONLY),
        linked(counts.both_no, CaseKind.BOTH_NO, Tone.ACCENT),
    )
    title = tr("Yes/no marks") if judge.scales else tr("Marks")
    return Table(title, columns, (experts_say_yes, experts_say_no))


def figure_tables(result: Agreement, judge: JudgeAudit) -> list[Table]:
    """List the judge's other figures, each with its meaning. Beside scales, those of yes and no stand apart."""
    on_yes_no = [*_baseline_rows(judge.yes_no), *_accuracy_rows(judge), *_pooled_rows(result, judge.yes_no)]
    if not judge.scales:
        return [figure_table(tr("More figures"), [*_kappa_rows(judge), *on_yes_no, *_alt_test_rows(judge)])]
    found = [figure_table(tr("More figures"), [*_kappa_rows(judge), *_alt_test_rows(judge)])]
    if judge.yes_no.confusion.total:
        own_kappa = FigureRow("κ", cell(judge.yes_no.kappa), tr("Without the criteria on other scales"))
        found.append(figure_table(tr("On the yes/no criteria alone"), [own_kappa, *on_yes_no]))
    return found


def _kappa_rows(judge: JudgeAudit) -> list[FigureRow]:
    return [
        FigureRow(
            tr("Strict κ"), cell(judge.strict_kappa), tr("Against every expert's own mark, with unscored as wrong")
        ),
        FigureRow(
            tr("Swapped κ"), cell(judge.swapped.kappa), tr("With its verdicts on other responses; it should be low")
        ),
        FigureRow(tr("κ less swapped κ"), cell(judge.swapped.gain), tr("What it owes to reading the response")),
        FigureRow(
            tr("κ after review"), cell(judge.kappa_after_review), tr("With every ruling and later change; it flatters")
        ),
    ]


def _baseline_rows(figures: YesNoFigures) -> list[FigureRow]:
    return [
        FigureRow(tr("Baseline: by sign"), cell(figures.sign_baseline), tr("κ for yes to rewards and no to penalties")),
        FigureRow(
            tr("Baseline: other responses"),
            cell(figures.other_responses_baseline),
            tr("κ for copying the mark on another response"),
        ),
        FigureRow(
            tr("Gwet's AC1"),
            _star_if_doubtful(cell(figures.ac1), doubtful="ac1" in figures.doubtful),
            tr("Like κ, but steady when one answer dominates"),
        ),
    ]


def _accuracy_rows(judge: JudgeAudit) -> list[FigureRow]:
    figures = judge.yes_no
    rows = [
        FigureRow(tr("Raw agreement"), cell(figures.raw_agreement), tr("The share of marks that are alike")),
        FigureRow(tr("Macro-F1"), cell(figures.macro_f1), tr("The mean of the next two")),
        FigureRow(tr("F1 for yes"), cell(figures.f1_yes), tr("Falls with each missed or false yes")),
        FigureRow(tr("F1 for no"), cell(figures.f1_no), tr("Falls with each missed or false no")),
        FigureRow(
            tr("Precision"),
            _star_if_doubtful(cell(figures.precision), doubtful="precision" in figures.doubtful),
            tr("The share of its yeses that are right"),
        ),
        FigureRow(
            tr("Recall"),
            _star_if_doubtful(cell(figures.recall), doubtful="recall" in figures.doubtful),
            tr("The share of the experts' yeses that it finds"),
        ),
        FigureRow(
            tr("Specificity"),
            _star_if_doubtful(cell(figures.specificity), doubtful="specificity" in figures.doubtful),
            tr("The share of the experts' noes that it finds"),
        ),
    ]
    if not judge.ordered_scales:
        rows.append(FigureRow(tr("ProfBench overall"), cell(judge.overall), tr("Macro-F1 less the Bias Index")))
    return rows


def _pooled_rows(result: Agreement, figures: YesNoFigures) -> list[FigureRow]:
    return [
        FigureRow(tr("Pooled F1"), cell(figures.pooled_f1), tr("Macro-F1 against every expert's own mark")),
        FigureRow(
            tr("The experts' pooled F1"),
            cell(result.experts.pooled_f1),
            tr("The same among experts: the human ceiling"),
        ),
    ]


def _alt_test_rows(judge: JudgeAudit) -> list[FigureRow]:
    test = judge.alt_test
    return [
        FigureRow(
            tr("Winning rate"),
            _alt_test_cell(judge, test.winning_rate_by_task, test.always_yes_winning_rate_by_task),
            tr("Share of experts it could replace at ε {epsilon}; 0.5 passes", epsilon=test.epsilon),
        ),
        FigureRow(
            tr("Winning rate, as published"),
            _alt_test_cell(judge, test.winning_rate, test.always_yes_winning_rate),
            tr("Takes a task's marks as independent, so it passes too easily"),
        ),
        FigureRow(
            tr("Advantage"),
            _alt_test_cell(judge, test.advantage, test.always_yes_advantage),
            tr("How often it does as well as an expert"),
        ),
    ]


def _star_if_doubtful(figure: Cell, *, doubtful: bool) -> Cell:
    """Warn that an interval may be too narrow, unless the figure has a reason beside it already."""
    if figure.reason or not doubtful:
        return figure
    caution = tr("It rests on few errors or tasks, so the interval may be too narrow.")
    return replace(figure, aside=f"{figure.aside} *", reason=caution)


def _alt_test_cell(judge: JudgeAudit, value: float | None, always_yes: float | None) -> Cell:
    if value is None:
        return cell(Figure.undefined(judge.alt_test.reason or ""))
    if judge.scales:
        aside = tr("(always the last level: {value})", value=fixed(always_yes or 0))
    else:
        aside = tr("(always yes: {value})", value=fixed(always_yes or 0))
    return Cell(fixed(value), aside=aside, order=value)


def decisions_table(judge: JudgeAudit) -> Table:
    """Say how far the judge's scores, passes and ranking match the experts'."""
    compared = judge.decisions
    length_bias = length_bias_column()
    consistency = consistency_column()
    figures = (
        FigureRow(
            tr("Gap in score"),
            cell(compared.score_gap, per_hundred),
            tr("Its score less the experts', in points of 100"),
        ),
        FigureRow(
            tr("Pass or fail alike"),
            _star_if_doubtful(cell(compared.pass_agreement, percent), doubtful=compared.few_unlike),
            tr("The share of responses"),
        ),
        FigureRow(tr("κ on passing"), cell(compared.passes.kappa), tr("The same, beyond chance")),
        FigureRow(
            tr("Bias Index"),
            cell(judge.bias_index),
            tr(
                "Its best-treated model less its worst; a fair judge gets {value}",
                value=fixed(judge.bias_index_if_fair or 0),
            ),
        ),
        FigureRow(
            tr("Kendall's τ"),
            cell(compared.kendall_tau),
            tr("1 if it ranks the models as the experts do, on the responses that both scored"),
        ),
        FigureRow(length_bias.title, length_bias_cell(judge), length_bias.help),
        FigureRow(consistency.title, consistency_cell(judge), consistency.help),
    )
    return figure_table(tr("Scores, passes and rankings"), figures)


def _bias_title() -> str:
    return tr("Does it favour a model?")


def _bias_column(judge: JudgeAudit) -> Column:
    if judge.ordered_scales:
        meaning = tr(
            "How much higher the judge marks, where a yes or a top level is 100. On a penalty, higher is stricter."
        )
        return Column(tr("Higher marks, of 100"), meaning, numeric=True)
    meaning = tr("How many more yes marks the judge gives than the experts, per 100 criteria.")
    return Column(tr("Extra yes marks per 100"), meaning, numeric=True)


def bias_table(judge: JudgeAudit) -> Table:
    """List how far the judge leans on each model, in marks and in score."""
    columns = (
        Column(tr("Model")),
        _bias_column(judge),
        Column(
            tr("Gap in score"), tr("A yes on a penalty lowers the score, so this can differ in sign."), numeric=True
        ),
    )
    gaps = judge.decisions.score_gap_by_model
    no_gap = Figure.undefined(judge.decisions.score_gap.reason or "")
    rows = tuple(
        (Cell(model), cell(bias, per_hundred), cell(gaps.get(model, no_gap), per_hundred))
        for model, bias in judge.bias.items()
    )
    return Table(_bias_title(), columns, rows).without_undefined()


def leads_table(judge: JudgeAudit) -> Table:
    """List the leads between models that the judge shows, any that the experts do not confirm first."""
    checks = {
        LeadCheck.REVERSED: Cell(tr("Reversed"), tone=Tone.BAD),
        LeadCheck.UNSETTLED: Cell(tr("Not settled"), tone=Tone.MUTED),
        LeadCheck.CONFIRMED: Cell(tr("Confirmed"), tone=Tone.GOOD),
    }
    columns = (
        Column(tr("Lead")),
        Column(tr("By the judge"), tr("In points of 100, on all that it judged."), numeric=True),
        Column(tr("Less its errors"), tr("Less how much more it overrates the one than the other."), numeric=True),
        Column(tr("Finding")),
    )
    leads = [*judge.leads.missed, *(lead for check in checks for lead in judge.leads.with_check(check))]
    rows = tuple(
        (
            Cell(tr("{ahead} over {behind}", ahead=model_name(*lead.ahead), behind=model_name(*lead.behind))),
            Cell(per_hundred(lead.by_judge), order=lead.by_judge),
            cell(lead.corrected, per_hundred),
            checks[lead.check],
        )
        for lead in leads[:_MOST_LEADS_LISTED]
    )
    title = tr("Leads between models")
    if len(leads) > len(rows):
        title = tr("{title}: the first {n} of {all:,}", title=title, n=len(rows), all=len(leads))
    return Table(title, columns, rows).without_undefined()


def bias_chart(judge: JudgeAudit) -> IntervalChart:
    return IntervalChart(
        title=_bias_title(),
        axis=tr("higher marks, of 100; on penalties, stricter")
        if judge.ordered_scales
        else tr("extra yes marks per 100"),
        rows=tuple((model, bias, Tone.ACCENT) for model, bias in judge.bias.items()),
        line=0,
        scale=100,
        include=(-_LEAST_BIAS_CHARTED, _LEAST_BIAS_CHARTED),
    )


def most_missed_table(judge: JudgeAudit) -> Table:
    """List the criteria on which the judge errs most."""
    return problem_criteria_table(
        tr("Criteria it gets wrong most"), judge.most_missed, Pick(judge.judge), empty=tr("It agrees on every mark.")
    )
