"""The judges side by side."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.finding import name
from onemb_desktop.summaries.judging.judges import spend
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone


def _verdict(gap: Figure, first: str, second: str, *, thin: bool) -> Cell:
    if thin or gap.low is None or gap.high is None:
        return Cell(tr("Too few marks to tell"), tone=Tone.MUTED)
    if gap.low > 0 or gap.high < 0:
        return Cell(tr("{judge} is better", judge=first if gap.low > 0 else second))
    return Cell(tr("No clear difference"), tone=Tone.MUTED)


def differences(result: Agreement) -> Table:
    columns = (
        Column(tr("Judges")),
        Column(
            tr("Difference in κ"), tr("On the marks that both gave, leaving out tasks that either was tuned on."), True
        ),
        Column(tr("Marks"), numeric=True),
        Column(tr("Finding")),
    )
    rows = tuple(
        (
            Cell(f"{one.first} − {one.second}"),
            cell(one.kappa, lambda value: fixed(value, signed=True)),
            count(one.n),
            _verdict(one.kappa, one.first, one.second, thin=one.thin),
        )
        for one in result.differences
    )
    return Table(
        tr("Is one judge better?"), columns, rows, empty=tr("It needs two judges with verdicts on the same marks.")
    )


def costs(result: Agreement) -> Table:
    columns = (
        Column(tr("Judge")),
        Column(tr("κ (95% interval)"), numeric=True),
        Column(tr("Cost per 1,000"), tr("Of verdicts, with failed calls included."), True),
        Column(tr("Best for its cost"), tr("On the Pareto front: no other judge is both as good and as cheap.")),
        Column(tr("Consistency"), tr("The share of verdicts alike in all its runs"), True),
        Column(tr("Favour to long responses"), tr("Extra errors in their favour, per 100 marks"), True),
    )
    unpriced = cell(Figure.undefined(tr("It needs prices; enter them on Judges.")))
    rows = tuple(
        (
            name(j),
            cell(j.kappa),
            Cell(spend({cost.currency: cost.amount}), order=float(cost.amount))
            if (cost := j.cost_per_thousand)
            else unpriced,
            Cell(
                {True: tr("Yes"), False: tr("No"), None: "–"}[j.on_pareto_front],
                tone=Tone.GOOD if j.on_pareto_front else Tone.MUTED,
            ),
            cell(j.consistency, percent),
            cell(j.decisions.long_response_bias, per_hundred),
        )
        for j in result.judges
    )
    return Table(tr("Cost against agreement"), columns, rows)


def cost_chart(result: Agreement) -> IntervalChart | None:
    priced = sorted(
        ((j.cost_per_thousand, j) for j in result.judges if j.cost_per_thousand),
        key=lambda pair: (pair[0].currency, pair[0].amount),
    )
    rows = tuple(
        (f"{spend({cost.currency: cost.amount})}  {j.judge}", j.kappa, Tone.ACCENT if j.on_pareto_front else Tone.MUTED)
        for cost, j in priced
    )
    axis = tr("κ, cheapest first; grey where another judge is as good for less")
    return IntervalChart(tr("What more money buys"), axis, rows, result.bar, include=(1,)) if len(rows) > 1 else None


def panels(result: Agreement) -> Table:
    split = bool(result.tuning_tasks)
    columns = (
        Column(tr("Majority of")),
        *([Column(tr("κ on the tuning tasks"), tr("The panel is picked by this figure."), True)] if split else []),
        Column(tr("κ on the other tasks") if split else tr("κ (95% interval)"), numeric=True),
    )
    unsplit = "" if split else tr("To pick one, split the tasks first: the best of several looks better than it is.")
    rows = tuple(
        (
            Cell(tr(", ").join(one.members), reason=unsplit),
            *([Cell(fixed(one.tuning_kappa or 0))] if split else []),
            cell(one.kappa),
        )
        for one in result.panels
    )
    return Table(
        tr("What a panel would reach, with no new calls"),
        columns,
        rows,
        empty=tr("It needs three judges with verdicts on marked responses."),
    )


def tuning(result: Agreement) -> str:
    if not result.tuning_tasks:
        return ""
    return tr(
        "Tasks set aside for tuning: {tasks:,}. Judges tried on the others: {judges:,}; the more there are,"
        " the more the best one's figure flatters it.",
        tasks=result.tuning_tasks,
        judges=result.judges_tried,
    )
