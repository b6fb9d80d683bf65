"""The valuation as a workbook for a finance team, in which every total follows by formula from hours and wages."""

import textwrap
from collections.abc import Iterator, Sequence
from decimal import Decimal

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.team.authorship import is_chinese
from onemb_desktop.analysis.value.hours_times_wage import benefits_factor, price
from onemb_desktop.analysis.value.projection import Projection
from onemb_desktop.analysis.value.task_values import TaskValue, ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.formats.containers.sheet_writing import Formula, OutputSheet, Shown, Subheading, Value
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value.projection import has_projected_total, projection_notes
from onemb_desktop.summaries.value.rates import rate_source
from onemb_desktop.summaries.value.sources import source_titles, who_estimated
from onemb_desktop.summaries.value.task_values import value_remarks
from onemb_desktop.summaries.value.valuation import headline

_MONEY = "#,##0.00"
_WHOLE = "#,##0"
_FIGURE = "0.00"
_NOTE_WIDTH = 100
"""A note is cut into rows of this many characters, so that it can be read without widening a column."""

# The cells that formulas refer to. They follow from the order of the columns and rows below.
_BENEFITS_CELL = "$B$2"
_HOURS_A_YEAR_CELL = "$B$3"
_FIRST_RATE_ROW = 7
_WAGE_COLUMN = "F"
_FACTOR_COLUMN = "G"
_FIRST_TASK_ROW = 2
_TASK_COLUMNS = {"domain": "C", "source": "E", "counts": "F", "currency": "J", "value": "K"}

Row = list[Value]


def finance_sheets(valuation: Valuation) -> list[OutputSheet]:
    """Lay out the summary, the tasks and the sources."""
    rates = dict.fromkeys(task.rate for task in valuation.tasks if task.rate)
    row_of_rate = {rate: row for row, rate in enumerate(rates, _FIRST_RATE_ROW)}
    return [_summary_sheet(valuation), _tasks_sheet(valuation, row_of_rate), _sources_sheet(valuation, list(rates))]


def _note_rows(notes: Sequence[str]) -> Iterator[Row]:
    for note in notes:
        for line in textwrap.wrap(note, _NOTE_WIDTH // 2 if is_chinese(note) else _NOTE_WIDTH):
            yield [line]


def _domain_name(domain: str | None) -> str:
    return domain or tr("No domain")


def _hourly_wage(rate: Rate, settings: Settings) -> float:
    return float(price(rate, settings) / benefits_factor(rate, settings))


# Summary


def _summary_sheet(valuation: Valuation) -> OutputSheet:
    rows: list[Row] = []

    def add_sum(name: str, currency: str, value: Decimal, tasks: int, column: str = "") -> None:
        row = len(rows) + 2  # under the header, and counted from 1
        sums = _sum_cells(valuation, row, column, value, tasks)
        rows.append([name if column else Subheading(name), currency, *sums])

    for total in valuation.by_currency:
        if total.currency and total.value is not None:
            add_sum(tr("All valued tasks"), total.currency, total.value, total.tasks)
    rows += [[], [Subheading(tr("By domain"))]]
    for total in valuation.by_domain:
        if total.currency and total.value is not None:
            add_sum(_domain_name(total.domain), total.currency, total.value, total.tasks, "domain")
    rows += [[], [Subheading(tr("What the value rests on"))]]
    for part in valuation.by_source:
        add_sum(source_titles()[part.source], part.currency, part.value, part.tasks, "source")
    rows += _projection_rows(valuation.projection)
    rows += [[], [Subheading(tr("Notes"))], *_note_rows(_summary_notes(valuation))]
    header = [tr("Value of the tasks"), tr("Currency"), tr("Value"), tr("Tasks"), "", ""]
    return OutputSheet(tr("Summary"), header, rows, widths=(36, 8, 16, 8, 18, 16), figures=range(2, 6))


def _sum_cells(valuation: Valuation, row: int, column: str, value: Decimal, tasks: int) -> Row:
    """Sum and count the tasks that have this row's currency and, in `column` if one is named, its name.

    SUMIFS would take a domain such as "R*D" or ">5 years" for a pattern, and so EXACT is used.
    """
    last_row = _FIRST_TASK_ROW + len(valuation.tasks) - 1

    def cells(name: str) -> str:
        letter = _TASK_COLUMNS[name]
        return f"'{tr('Tasks')}'!${letter}${_FIRST_TASK_ROW}:${letter}${last_row}"

    matches = f"{cells('counts')}*EXACT({cells('currency')},B{row})"
    if column:
        matches += f"*EXACT({cells(column)},A{row})"
    return [
        Formula(f"=SUMPRODUCT({matches},{cells('value')})", float(value), _MONEY),
        Formula(f"=SUMPRODUCT({matches})", tasks, _WHOLE),
    ]


def _projection_rows(projection: Projection | None) -> list[Row]:
    if projection is None or not has_projected_total(projection):
        return []

    def amount(value: float | None) -> Value:
        return None if value is None else Shown(value, _WHOLE, "")

    titles = (tr("All tasks, from a sample (not live)"), "", "", "", tr("95% interval, from"), tr("95% interval, to"))
    rows: list[Row] = [[], [Subheading(title) for title in titles]]
    for currency, total in projection.totals.items():
        tasks = projection.tasks[currency]
        rows.append([tr("Projected"), currency, amount(total.value), tasks, amount(total.low), amount(total.high)])
    return rows


def _summary_notes(valuation: Valuation) -> list[str]:
    said = headline(valuation)
    return [
        stand_in_notice(StandIns(), valuation.stand_in_estimates),
        tr("The totals above are live formulas. These notes describe the figures as they were exported."),
        said.figures,
        said.basis,
        *said.cautions,
        *projection_notes(valuation.projection),
    ]


# Tasks


def _tasks_sheet(valuation: Valuation, row_of_rate: dict[Rate, int]) -> OutputSheet:
    header = [
        tr("Task id"),
        tr("Title"),
        tr("Domain"),
        tr("Subset"),
        tr("Rests on"),
        tr("In the total (1 or 0)"),
        tr("Hours"),
        tr("Wage an hour"),
        tr("Benefits factor"),
        tr("Currency"),
        tr("Value"),
        tr("Note"),
    ]
    rows = [
        _task_row(task, row, valuation.settings, row_of_rate)
        for row, task in enumerate(valuation.tasks, _FIRST_TASK_ROW)
    ]
    return OutputSheet(
        tr("Tasks"), header, rows, widths=(12, 44, 20, 8, 20, 19, 7, 13, 15, 7, 12, 36), figures=(5, 6, 7, 8, 10)
    )


def _task_row(task: TaskValue, row: int, settings: Settings, row_of_rate: dict[Rate, int]) -> Row:
    hours: Value = None
    wage: Value = None
    factor: Value = None
    value: Value = None
    if task.basis is not ValueBasis.GIVEN:
        hours = Shown(float(task.hours), _FIGURE, "") if task.hours else None
        if task.rate:
            source_row = row_of_rate[task.rate]
            sheet = f"'{tr('Sources')}'"
            wage = Formula(f"={sheet}!${_WAGE_COLUMN}${source_row}", _hourly_wage(task.rate, settings), _MONEY)
            factor_now = float(benefits_factor(task.rate, settings))
            factor = Formula(f"={sheet}!${_FACTOR_COLUMN}${source_row}", factor_now, _FIGURE)
    if task.source is ValueSource.GIVEN:
        value = Shown(float(task.value or 0), _MONEY, "")
    elif task.source:
        value = Formula(f"=G{row}*H{row}*I{row}", float(task.value or 0), _MONEY)
    else:
        value = Formula(f'=IF(COUNT(G{row}:I{row})=3,G{row}*H{row}*I{row},"")', "", _MONEY)
    return [
        task.task,
        task.title,
        _domain_name(task.domain),
        task.subset,
        source_titles()[task.source] if task.source else None,
        Shown(int(task.is_in_totals), "0", ""),
        hours,
        wage,
        factor,
        task.currency or (task.rate.currency if task.rate else None),
        value,
        value_remarks(task),
    ]


# Sources


def _sources_sheet(valuation: Valuation, rates: Sequence[Rate]) -> OutputSheet:
    settings = valuation.settings
    about_benefits = tr("Adds insurance, pensions and payroll taxes, only to wages that do not include benefits.")
    titles = (
        tr("Source of the wage"),
        tr("Wage"),
        tr("Currency"),
        tr("For one"),
        tr("Includes benefits"),
        tr("Wage an hour"),
        tr("Benefits factor"),
    )
    rows: list[Row] = [
        [tr("Benefits factor"), Shown(float(settings.benefits_factor), _FIGURE, ""), about_benefits],
        [
            tr("Working hours a year"),
            Shown(float(settings.hours_per_year), _WHOLE, ""),
            tr("Turns a yearly or monthly wage into an hourly one."),
        ],
        [tr("Hours were estimated by"), None, who_estimated(valuation) or tr("none")],
        [],
        [Subheading(title) for title in titles],
    ]
    rows += [_rate_row(rate, row, settings) for row, rate in enumerate(rates, _FIRST_RATE_ROW)]
    header = [tr("Assumption"), tr("Figure"), tr("Meaning"), "", "", "", ""]
    return OutputSheet(tr("Sources"), header, rows, widths=(64, 12, 8, 8, 15, 13, 15), figures=(1, 5, 6))


def _rate_row(rate: Rate, row: int, settings: Settings) -> Row:
    period, hourly_wage = {
        Period.HOUR: (tr("hour"), f"=B{row}"),
        Period.MONTH: (tr("month"), f"=B{row}*12/{_HOURS_A_YEAR_CELL}"),
        Period.YEAR: (tr("year"), f"=B{row}/{_HOURS_A_YEAR_CELL}"),
    }[rate.per]
    factor: Value = Formula(f"={_BENEFITS_CELL}", float(settings.benefits_factor), _FIGURE)
    if rate.benefits_included:
        factor = Shown(1, _FIGURE, "")
    return [
        rate_source(rate),
        Shown(float(rate.wage), _MONEY, ""),
        rate.currency,
        period,
        tr("Yes") if rate.benefits_included else tr("No"),
        Formula(hourly_wage, _hourly_wage(rate, settings), _MONEY),
        factor,
    ]
