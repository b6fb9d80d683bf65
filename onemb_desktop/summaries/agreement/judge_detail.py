"""One judge in detail: its figures, and where it fails."""

from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.analysis.agreement.among_experts import AltTest
from onemb_desktop.analysis.agreement.audit import Agreement, JudgeAudit, Trouble
from onemb_desktop.analysis.agreement.cases import Pick, Which
from onemb_desktop.analysis.agreement.slices import PENALTY, REWARD, Slice
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, per_hundred, percent, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone

_CHARTED = 12


def field_titles() -> dict[str, str]:
    return {
        "criterion_type": tr("By criterion type"),
        "domain": tr("By domain"),
        "subset": tr("By subset"),
        "sign": tr("By reward or penalty"),
        "weight": tr("By weight"),
        "model": tr("By model"),
        "length": tr("By response length"),
        "tag": tr("By tag"),
    }


def _slice_name(field: str, one: Slice) -> str:
    names = {
        ("sign", REWARD): tr("All rewards"),
        ("sign", PENALTY): tr("All penalties"),
        ("length", "short"): tr("Shortest third"),
        ("length", "medium"): tr("Middle third"),
        ("length", "long"): tr("Longest third"),
    }
    return names.get((field, one.name), one.name)


def slices(judge: JudgeAudit, field: str) -> Table:
    thin = tr("Under 20 tasks, or under 30 of the rarer answer, so the interval may be too narrow.")
    columns = (
        Column(tr("Slice")),
        Column(tr("κ (95% interval)"), numeric=True),
        Column(tr("Marks"), numeric=True),
        Column(tr("Tasks"), numeric=True),
        Column(tr("Disagreements"), numeric=True),
    )
    rows = tuple(
        (
            Cell(_slice_name(field, one), tr("(thin)") if one.thin else "", reason=thin if one.thin else ""),
            cell(one.kappa),
            count(one.n, Pick(judge.judge, Which.PAIRED, slice=(field, one.name))),
            count(one.tasks),
            count(one.disagreements, Pick(judge.judge, slice=(field, one.name))),
        )
        for one in judge.slices[field]
    )
    return Table(field_titles()[field], columns, rows, empty=tr("This project's marks have nothing to slice by here."))


def slice_chart(result: Agreement, judge: JudgeAudit, field: str) -> IntervalChart:
    """The largest slices, and beneath them the penalties, on which judges most often fail."""
    largest = {one.name for one in sorted(judge.slices[field], key=lambda one: -one.n)[:_CHARTED]}
    shown = [(field, one) for one in judge.slices[field] if one.name in largest]
    shown += [("sign", one) for one in judge.slices["sign"] if field != "sign" and (one.name == PENALTY or not largest)]
    rows = tuple(
        (
            _slice_name(name, one) + " *" * one.thin,
            one.kappa,
            Tone.BAD if (one.kappa.value or 0) < result.bar else Tone.ACCENT,
        )
        for name, one in shown
    )
    axis = (
        tr("κ, with the bar; * marks a thin slice")
        if any(one.thin for _, one in shown)
        else tr("κ; the dashed line is the bar")
    )
    return IntervalChart(field_titles()[field], axis, rows, result.bar, include=(1,))


def confusion(judge: JudgeAudit) -> Table:
    def linked(n: int, which: Which, *, alike: bool = False) -> Cell:
        return replace(count(n, Pick(judge.judge, which)), tone=Tone.ACCENT if alike else Tone.PLAIN)

    counts = judge.confusion
    columns = (Column(tr("Experts")), Column(tr("Judge yes"), numeric=True), Column(tr("Judge no"), numeric=True))
    rows = [
        (
            Cell(tr("Yes")),
            linked(counts.both_yes, Which.BOTH_YES, alike=True),
            linked(counts.reference_only, Which.REFERENCE_ONLY),
        ),
        (
            Cell(tr("No")),
            linked(counts.judge_only, Which.JUDGE_ONLY),
            linked(counts.both_no, Which.BOTH_NO, alike=True),
        ),
    ]
    return Table(tr("Marks"), columns, tuple(rows))


def figure_table(title: str, rows: Sequence[tuple[str, Cell, str]]) -> Table:
    """Each row is a figure's name, its value and what it means."""
    columns = (Column(tr("Figure")), Column(tr("Value (95% interval)"), numeric=True), Column(tr("Meaning")))
    return Table(
        title,
        columns,
        tuple((Cell(name), value, Cell(meaning, tone=Tone.MUTED)) for name, value, meaning in rows),
        by_row=True,
    )


def _doubted(shown: Cell, *, doubt: bool) -> Cell:
    if shown.reason or not doubt:
        return shown
    return replace(
        shown,
        aside=f"{shown.aside} *",
        reason=tr("It rests on few errors or tasks, so the interval may be too narrow."),
    )


def _alt(test: AltTest, value: float | None, baseline: float | None) -> Cell:
    if value is None:
        return cell(Figure.undefined(test.reason or ""))
    return Cell(fixed(value), tr("(always yes: {value})", value=fixed(baseline or 0)), order=value)


def details(result: Agreement, judge: JudgeAudit) -> Table:
    test = judge.alt_test
    rows = (
        (tr("Strict κ"), cell(judge.strict_kappa), tr("Against every expert's own mark, with unscored as wrong")),
        (tr("κ after review"), cell(judge.kappa_after_review), tr("With every ruling and later change; it flatters")),
        (tr("Baseline: by sign"), cell(judge.sign_baseline), tr("κ for yes to rewards and no to penalties")),
        (
            tr("Baseline: other responses"),
            cell(judge.other_responses_baseline),
            tr("κ for copying the mark on another response"),
        ),
        (
            tr("Gwet's AC1"),
            _doubted(cell(judge.ac1), doubt="ac1" in judge.doubtful),
            tr("Like κ, but steady when one answer dominates"),
        ),
        (tr("Raw agreement"), cell(judge.raw_agreement), tr("The share of marks that are alike")),
        (tr("Macro-F1"), cell(judge.macro_f1), tr("The mean of the next two")),
        (tr("F1 for yes"), cell(judge.f1_yes), tr("Falls with each missed or false yes")),
        (tr("F1 for no"), cell(judge.f1_no), tr("Falls with each missed or false no")),
        (
            tr("Precision"),
            _doubted(cell(judge.precision), doubt="precision" in judge.doubtful),
            tr("The share of its yeses that are right"),
        ),
        (
            tr("Recall"),
            _doubted(cell(judge.recall), doubt="recall" in judge.doubtful),
            tr("The share of the experts' yeses that it finds"),
        ),
        (
            tr("Specificity"),
            _doubted(cell(judge.specificity), doubt="specificity" in judge.doubtful),
            tr("The share of the experts' noes that it finds"),
        ),
        (tr("ProfBench overall"), cell(judge.overall), tr("Macro-F1 less the Bias Index")),
        (tr("Pooled F1"), cell(judge.pooled_f1), tr("Macro-F1 against every expert's own mark")),
        (tr("The experts' pooled F1"), cell(result.experts.pooled_f1), tr("The same among experts: the human ceiling")),
        (
            tr("Winning rate"),
            _alt(test, test.winning_rate, test.always_yes_winning_rate),
            tr("Share of experts it could replace at ε {epsilon}; 0.5 passes", epsilon=test.epsilon),
        ),
        (
            tr("Advantage"),
            _alt(test, test.advantage, test.always_yes_advantage),
            tr("How often it does as well as an expert"),
        ),
    )
    return figure_table(tr("More figures"), rows)


def decisions(judge: JudgeAudit) -> Table:
    found = judge.decisions
    alike = _doubted(cell(found.pass_agreement, percent), doubt=found.few_unlike)
    rows = (
        (tr("Gap in score"), cell(found.score_gap, per_hundred), tr("Its score less the experts', in points of 100")),
        (tr("Pass or fail alike"), alike, tr("The share of responses")),
        (
            tr("Kendall's τ"),
            cell(found.kendall_tau),
            tr(
                "1 if it ranks the models as the experts do, on just the responses that both scored, with conditions"
                " pooled"
            ),
        ),
        (
            tr("Favour to long responses"),
            cell(found.long_response_bias, per_hundred),
            tr("Extra errors in their favour, per 100 marks"),
        ),
        (tr("Consistency"), cell(judge.consistency, percent), tr("The share of verdicts alike in all its runs")),
    )
    return figure_table(tr("Scores, passes and rankings"), rows)


def biases(judge: JudgeAudit) -> Table:
    columns = (
        Column(tr("Model")),
        Column(
            tr("Extra yes marks per 100"),
            tr("How many more yes marks the judge gives than the experts, per 100 criteria."),
            True,
        ),
        Column(tr("Gap in score"), tr("A yes on a penalty lowers the score, so this can differ in sign."), True),
    )
    gaps, none = judge.decisions.score_gap_by_model, Figure.undefined(judge.decisions.score_gap.reason or "")
    rows = tuple(
        (Cell(model), cell(one, per_hundred), cell(gaps.get(model, none), per_hundred))
        for model, one in judge.bias.items()
    )
    return Table(tr("Does it favour a model?"), columns, rows)


def bias_chart(judge: JudgeAudit) -> IntervalChart:
    rows = tuple((model, figure, Tone.ACCENT) for model, figure in judge.bias.items())
    return IntervalChart(tr("Does it favour a model?"), tr("extra yes marks per 100"), rows, 0, 100, (-0.02, 0.02))


def troubles(title: str, found: Sequence[Trouble], pick: Pick, empty: str) -> Table:
    columns = (
        Column(tr("Criterion")),
        Column(tr("Task")),
        Column(tr("Weight"), numeric=True),
        Column(tr("Responses"), numeric=True),
    )
    rows = tuple(
        (
            Cell(one.text or tr("Criterion {id}", id=one.criterion)),
            Cell(one.task, tone=Tone.MUTED),
            Cell(weight(one.weight), tone=Tone.BAD if one.weight < 0 else Tone.MUTED, order=one.weight),
            Cell(
                tr("{at:,} of {all:,}", at=one.count, all=one.of),
                order=one.count,
                link=replace(pick, criterion=one.index),
            ),
        )
        for one in found
    )
    return Table(title, columns, rows, empty=empty)


def most_missed(judge: JudgeAudit) -> Table:
    return troubles(
        tr("Criteria it gets wrong most"), judge.most_missed, Pick(judge.judge), tr("It agrees on every mark.")
    )
