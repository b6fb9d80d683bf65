"""The judges side by side."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.judge_comparison import Difference
from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.value.money import Money
from onemb_desktop.summaries.agreement.shared_columns import (
    consistency_cell,
    consistency_column,
    judge_cell,
    kappa_axis,
    kappa_column,
)
from onemb_desktop.summaries.judging.judges import spend
from onemb_desktop.summaries.parts.answers import NO_ANSWER, scale_name
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import cell, count, fixed
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone

_LONGEST_SCALE_IN_A_HEADING = 12


def figures_table(result: Agreement) -> Table:
    """List every judge's main figures, the best judge first. A figure that none has is left out."""
    judges = result.judges
    marks_help = tr("Criteria with both the experts' blind answer and the judge's verdict.")
    unscored_help = tr("Marked criteria on which the judge gave no usable verdict. They never count as no.")
    cells_by_column = {
        Column(tr("Judge")): [judge_cell(judge) for judge in judges],
        **_figure_columns(judges),
        Column(tr("Marks"), marks_help, numeric=True): [
            count(judge.n, Pick(judge.judge, CaseKind.PAIRED, in_kappa=True)) for judge in judges
        ],
        Column(tr("Unscored"), unscored_help, numeric=True): [
            count(judge.unscored, Pick(judge.judge, CaseKind.UNSCORED)) for judge in judges
        ],
    }
    rows = tuple(zip(*cells_by_column.values(), strict=True))
    return Table(tr("Each judge's figures"), tuple(cells_by_column), rows).without_undefined()


def _figure_columns(judges: Sequence[JudgeAudit]) -> dict[Column, list[Cell]]:
    has_scales = any(judge.scales for judge in judges)
    ordered = [audited for judge in judges for audited in judge.ordered_scales]
    kappa = kappa_column(tr("Agreement with the experts beyond chance: 0 is chance and 1 is perfect."))
    if ordered:
        kappa = replace(kappa, title=tr("Weighted κ (95% interval)"))
    columns = {kappa: [cell(judge.kappa) for judge in judges]}
    if ordered:
        most_marked = max(ordered, key=lambda audited: audited.n).scale
        exact_help = tr("On the scale {scale}, where only the very same level counts.", scale=scale_name(most_marked))
        title = tr("Exact κ")
        if any(audited.scale != most_marked for audited in ordered):
            title = tr("Exact κ on {scale}", scale=quoted(scale_name(most_marked), _LONGEST_SCALE_IN_A_HEADING))
        columns[Column(title, exact_help, numeric=True)] = [_exact_cell(judge, most_marked) for judge in judges]
    if not has_scales or any(judge.yes_no.confusion.total for judge in judges):
        f1_title = tr("Macro-F1, yes/no") if has_scales else tr("Macro-F1")
        f1_help = tr("How well the judge finds both the yes and the no marks, from 0 to 1.")
        f1_cells = [replace(cell(judge.yes_no.macro_f1), aside="") for judge in judges]
        columns[Column(f1_title, f1_help, numeric=True)] = f1_cells
    if not any(judge.named_scale for judge in judges):
        bias_help = tr(
            "The gap between the models that the judge treats best and worst. In brackets, what chance alone"
            " would give a fair judge."
        )
        columns[Column(tr("Bias Index"), bias_help, numeric=True)] = [_bias_index_cell(judge) for judge in judges]
    return columns


def _exact_cell(judge: JudgeAudit, scale: Scale) -> Cell:
    for audited in judge.scales:
        if audited.scale == scale:
            return replace(cell(audited.exact_kappa), aside="")
    return Cell(NO_ANSWER, tone=Tone.MUTED)


def _bias_index_cell(judge: JudgeAudit) -> Cell:
    if judge.bias_index_if_fair is None:
        return cell(judge.bias_index)
    return replace(cell(judge.bias_index), aside=tr("(fair: {value})", value=fixed(judge.bias_index_if_fair)))


def kappa_chart(result: Agreement) -> IntervalChart:
    rows = tuple(
        (judge.judge, judge.deciding_kappa, Tone.BAD if judge.finding is Finding.FALLS_SHORT else Tone.ACCENT)
        for judge in result.judges
        if judge.n
    )
    return IntervalChart(tr("Against the bar"), kappa_axis(), rows, line=result.bar, include=(1,))


def differences_table(result: Agreement) -> Table:
    """Say of each two judges whether one is better."""
    columns = (
        Column(tr("Judges")),
        Column(
            tr("Difference in κ"),
            tr("On the marks that both gave, leaving out tasks that either was tuned on."),
            numeric=True,
        ),
        Column(tr("Marks"), numeric=True),
        Column(tr("Finding")),
    )
    rows = tuple(
        (
            Cell(f"{difference.first} − {difference.second}"),
            cell(difference.kappa, lambda value: fixed(value, signed=True)),
            count(difference.n),
            better_judge_cell(difference, lambda winner: tr("{judge} is better", judge=winner)),
        )
        for difference in result.differences
    )
    return Table(
        tr("Is one judge better?"), columns, rows, empty=tr("It needs two judges with verdicts on the same marks.")
    )


def better_judge_cell(difference: Difference, name_winner: Callable[[str], str]) -> Cell:
    """Say which of two judges is better, in the words of `name_winner`, or else why neither can be said to be."""
    gap = difference.kappa
    if difference.thin or gap.low is None or gap.high is None:
        return Cell(tr("Too few marks to tell"), tone=Tone.MUTED)
    if gap.low <= 0 <= gap.high:
        return Cell(tr("No clear difference"), tone=Tone.MUTED)
    return Cell(name_winner(difference.first if gap.low > 0 else difference.second))


def costs_table(result: Agreement) -> Table:
    """Set each judge's cost beside its agreement."""
    columns = (
        Column(tr("Judge")),
        kappa_column(),
        Column(tr("Cost per 1,000"), tr("Of verdicts, with failed calls included."), numeric=True),
        Column(tr("Best for its cost"), tr("On the Pareto front: no other judge is both as good and as cheap.")),
        consistency_column(),
    )
    rows = tuple(
        (
            judge_cell(judge),
            cell(judge.kappa),
            _cost_cell(judge.cost_per_thousand),
            _pareto_cell(judge.on_pareto_front),
            consistency_cell(judge),
        )
        for judge in result.judges
    )
    return Table(tr("Cost against agreement"), columns, rows).without_undefined()


def _write_cost(cost: Money) -> str:
    return spend({cost.currency: cost.amount})


def _cost_cell(cost: Money | None) -> Cell:
    if cost is None:
        return cell(Figure.undefined(tr("It needs prices; enter them on Judges.")))
    return Cell(_write_cost(cost), order=float(cost.amount))


def _pareto_cell(on_front: bool | None) -> Cell:
    if on_front is None:
        return Cell("–", tone=Tone.MUTED, undefined=True)
    return Cell(tr("Yes"), tone=Tone.GOOD) if on_front else Cell(tr("No"), tone=Tone.MUTED)


def cost_chart(result: Agreement) -> IntervalChart | None:
    """Chart the κ of the judges whose cost is known, cheapest first. None where there are not two."""
    cost_of = {judge.judge: judge.cost_per_thousand for judge in result.judges if judge.cost_per_thousand}
    if len(cost_of) < 2:
        return None
    priced = [judge for judge in result.judges if judge.judge in cost_of]
    priced.sort(key=lambda judge: (cost_of[judge.judge].currency, cost_of[judge.judge].amount))
    rows = tuple(
        (
            f"{_write_cost(cost_of[judge.judge])}  {judge.judge}",
            judge.kappa,
            Tone.ACCENT if judge.on_pareto_front else Tone.MUTED,
        )
        for judge in priced
    )
    axis = tr("κ, cheapest first; grey where another judge is as good for less")
    return IntervalChart(tr("What more money buys"), axis, rows, line=result.bar, include=(1,))


def panels_table(result: Agreement) -> Table:
    """Say what a majority of three judges would reach. Where the tasks are split, give its κ on each side."""
    columns = [Column(tr("Majority of"))]
    if result.tuning_tasks:
        columns.append(Column(tr("κ on the tuning tasks"), tr("The panel is picked by this figure."), numeric=True))
        columns.append(Column(tr("κ on the other tasks"), numeric=True))
    else:
        columns.append(kappa_column())

    rows: list[tuple[Cell, ...]] = []
    for panel in result.panels:
        members = tr(", ").join(panel.members)
        if result.tuning_tasks:
            rows.append((Cell(members), Cell(fixed(panel.tuning_kappa or 0)), cell(panel.kappa)))
        else:
            caution = tr("To pick one, split the tasks first: the best of several looks better than it is.")
            rows.append((Cell(members, reason=caution), cell(panel.kappa)))
    return Table(
        tr("What a panel would reach, with no new calls"),
        tuple(columns),
        tuple(rows),
        empty=tr("It needs three judges with verdicts on marked responses."),
    )


def describe_held_out_looks(looks: int) -> str:
    if looks == 1:
        return tr("The held-out tasks have been used once to measure a tuned judge.")
    return tr(
        "The held-out tasks have been used {n} times to measure a tuned judge. Each further look flatters the best.",
        n=looks,
    )


def tuning_note(result: Agreement) -> str:
    """Say how many judges were tried on the measuring tasks. Empty where the tasks are not split."""
    if not result.tuning_tasks:
        return ""
    return tr(
        "Tasks set aside for tuning: {tasks:,}. Judges tried on the others: {judges:,}; the more there are,"
        " the more the best one's figure flatters it.",
        tasks=result.tuning_tasks,
        judges=result.judges_tried,
    )
