"""The small tables and charts on page one of an evaluation and of a valuation."""

from dataclasses import replace
from decimal import Decimal

from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import AmountChart, Chart, IntervalChart
from onemb_desktop.summaries.parts.numerals import money
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.scores import breakdown, leaderboard_tables
from onemb_desktop.summaries.scores.model_cells import entrant_name
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value.sources import source_titles
from onemb_desktop.summaries.value.task_values import scenario, value_cell

_MOST_MODELS = 5
_MOST_BARS = 7
_MOST_VALUABLE = 3


def leaders_table(scores: Scores) -> Table:
    """Return the leaderboard's first rows."""
    return first_rows(replace(leaderboard_tables.leaderboard_table(scores), title=tr("The models")), _MOST_MODELS)


def first_rows(table: Table, most: int) -> Table:
    """Return a table cut to its first rows, with a title that says so."""
    if len(table.rows) <= most:
        return table
    title = tr("{title}: the first {n} of {all:,}", title=table.title, n=most, all=len(table.rows))
    return replace(table, title=title, rows=table.rows[:most])


def score_charts(scores: Scores) -> list[Chart]:
    models = [model for model in scores.models if model.score.value is not None][:_MOST_MODELS]
    if not models:
        return []
    tones = [Tone.MUTED if model.human or model.in_progress else Tone.ACCENT for model in models]
    by_score = tuple((entrant_name(model), model.score, tone) for model, tone in zip(models, tones, strict=True))
    by_passes = tuple((entrant_name(model), model.pass_rate, tone) for model, tone in zip(models, tones, strict=True))
    return [
        IntervalChart(
            tr("Score, %"), tr("the dashed line is the pass mark"), by_score, scores.pass_mark, 100, include=(0, 1)
        ),
        IntervalChart(tr("Tasks passed, %"), tr("each line is a 95% interval"), by_passes, None, 100, include=(0, 1)),
    ]


def where_models_fail(study: Study) -> list[str]:
    """Name the weakest domain, and count the faults."""
    failures = []
    for by_field in study.breakdowns or ():
        if by_field.field == "domain" and len(breakdown.scored_groups(by_field)) > 1:
            said = breakdown.headline(by_field)
            failures.append(f"{said.finding} {said.figures}")
    if study.penalties and study.penalties.incurred:
        sentence = tr(
            "Responses were checked for a fault {all:,} times, and had it {n:,} times.",
            n=study.penalties.incurred,
            all=study.penalties.marked,
        )
        failures.append(sentence)
    return failures


def _amount_chart(title: str, amounts: list[tuple[str, Decimal]], currency: str) -> AmountChart:
    """Chart the largest amounts."""
    largest = sorted(amounts, key=lambda row: -row[1])[:_MOST_BARS]
    if len(largest) < len(amounts):
        title = tr("{title}: the {n} largest of {all:,}", title=title, n=len(largest), all=len(amounts))
    return AmountChart(
        title, tuple((name, float(amount), money(amount, currency, places=0)) for name, amount in largest)
    )


def value_charts(valuation: Valuation, *, with_earnings: bool) -> list[Chart]:
    """Return the two most telling of the charts by domain, by model and by source."""
    charts: list[Chart] = []
    for currency in valuation.totals:
        by_domain = [
            (total.domain or tr("No domain"), total.value)
            for total in valuation.by_domain
            if total.currency == currency and total.value is not None
        ]
        if len(by_domain) > 1:
            charts.append(_amount_chart(tr("By domain, in {currency}", currency=currency), by_domain, currency))
    for currency in earnings.currencies(valuation) if with_earnings else ():
        earned = [
            (model_name(model.model, model.condition), model.earned[currency])
            for model in valuation.models
            if currency in model.earned
        ]
        charts.append(_amount_chart(tr("Earned by passing, in {currency}", currency=currency), earned, currency))
    for currency in valuation.totals:
        by_source = [
            (source_titles()[part.source], part.value) for part in valuation.by_source if part.currency == currency
        ]
        if len(by_source) > 1:
            charts.append(
                _amount_chart(tr("By what it rests on, in {currency}", currency=currency), by_source, currency)
            )
    return charts[:2]


def most_valuable_table(valuation: Valuation) -> Table:
    """List the few tasks that are worth most in each currency."""
    rows = []
    for currency in valuation.totals:
        tasks = [task for task in valuation.tasks if task.is_in_totals and task.currency == currency]
        tasks.sort(key=lambda task: -(task.value or 0))
        rows += [(Cell(task.task), value_cell(task)) for task in tasks[:_MOST_VALUABLE]]
    return Table(
        tr("The most valuable tasks"),
        (Column(tr("Task"), task_ids=True), Column(tr("Value"), numeric=True)),
        tuple(rows),
    )


def describe_scenarios(valuation: Valuation) -> str:
    """Give each total's scenarios, in words that keep them apart from an interval. Empty where none has any."""
    sentences = []
    by_hours = [
        scenario(total.by_hours, total.currency) for total in valuation.by_currency if total.by_hours and total.currency
    ]
    with_wages = [
        scenario(total.by_hours_and_wage, total.currency)
        for total in valuation.by_currency
        if total.by_hours_and_wage and total.currency
    ]
    if by_hours:
        ends = tr(", and ").join(by_hours)
        sentences.append(
            tr("With every task at its lowest and then its highest hours, the total is {ends}.", ends=ends)
        )
    if with_wages:
        ends = tr(", and ").join(with_wages)
        sentences.append(tr("With wages also from the 25th to the 75th percentile, it is {ends}.", ends=ends))
    if sentences:
        sentences.append(tr("These are scenarios: they do not say how likely any total is."))
    return " ".join(sentences)
