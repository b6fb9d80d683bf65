"""A plain table of wages: one occupation to a row, with a wage, or a mean and percentiles.

A table with an occupation column and no task column fills the rate library.

```csv
示例市2024年工资指导价位
单位：元/月
职业,25%分位,中位数,75%分位
律师,12000,20000,30000
```

Its columns, with the optional ones in brackets, and what else they may be called:

- `occupation`: `job title`, `role`, 职业, 工种, 职位, 岗位.
- At least one of `wage`, `mean`, `median`, `p10`, `p25`, `p75`, `p90`, `low`, `high`: `hourly rate`, `mean annual
  salary`, `25th percentile`, 月薪, 平均数, 中位数, 25%分位, 下四分位数, 低位数, 高位数.
- [`currency`, `per`, `benefits_included` (no)]: 币种, 单位, 含福利.
- [`code`, `level`, `region`, `industry`, `year`, `source`]: 职业代码, 技能等级, 地区, 行业, 年份, 来源.

- The period and currency come from a column, the figure's header or a line above the table, such as
  `中位数（元/月）` or `单位：万元/年`. Where none is stated the import is refused, with two exceptions that draw a
  warning: a column called just `wage` or `rate` is hourly, and a table with Chinese headers is in CNY.
- Without their own columns, the source is the table's title or else the file's name; the year, and a Chinese city
  or province, come from the title, sheet name or file name.
- Percentiles may stand in a second header row. 低位数 and 高位数 are kept as `low` and `high`, not as percentiles,
  because publishers define them differently.
- `-`, `*`, `#` and `n/a` are no figure. A row with none, or a row of totals, is passed over with a warning.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import Record, WageRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import Wage, order_wage_figures
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.accepted_words import read_period, read_yes_or_no
from onemb_desktop.formats.wages import wage_columns
from onemb_desktop.formats.wages.wage_cells import choose_period, holds_figure, warn_of_rows_without_wage, year_in
from onemb_desktop.formats.wages.wage_columns import WageUnit, headers_by_label, statistic_in, unit_in
from onemb_desktop.text.numbers import bounded, positive

NAME = "wages"
_CITY = re.compile(r"(?:^|[\d\s年度])(?P<city>[^\W\d年a-zA-Z]{2,4}?[市省])")
_NOT_A_TITLE = re.compile(r"\W*(单位|附件|附表|units?\b|sep=)", re.IGNORECASE)
_LONGEST_TITLE = 200
_ROW_NUMBER_HEADER = re.compile(r"#\d*|序\s*号|id|no\.?", re.IGNORECASE)
_BLANK_HEADER = re.compile(r"#\d+")
"""The name that a column is given when its header is blank."""
_CHINESE = re.compile(r"[\u4e00-\u9fff]")


class _FigureColumn(NamedTuple):
    statistic: str
    unit: WageUnit
    title: str
    """Its header, with the second row of the header if there is one."""


class _Layout(NamedTuple):
    header_for: dict[str, str]
    """The header that holds each label."""
    figures: dict[str, _FigureColumn]
    """By header."""


def recognises(source: Source) -> bool:
    if _is_table_of_tasks(source.first) or not wage_columns.count(source.first):
        return False
    if any(statistic_in(header) is not None for header in source.first):
        return True
    return any(_continues_header(row) for _, row in islice(source.rows(), 1))


def _is_table_of_tasks(headers: Collection[str]) -> bool:
    """Say whether a column names tasks. One called id may just number the rows of a table of mean or median wages."""
    task_headers = {columns.simplify(header) for header in headers if columns.column_named(header) == "task"}
    if task_headers == {"id"}:
        return not any(statistic_in(header) in ("mean", "median") for header in headers)
    return bool(task_headers)


def _continues_header(row: Row) -> bool:
    """Say whether the first row is the header's second, where percentiles often stand under one heading."""
    occupation_header = headers_by_label(row).get("occupation", "")
    occupation = row.get(occupation_header)
    names_no_occupation = cells.is_empty(occupation) or occupation == occupation_header
    return names_no_occupation and any(statistic_in(str(cell)) for cell in row.values())


def read(source: Source) -> Iterator[Record]:
    return _WageReader(source).read()


def _unit_above(lines: list[str]) -> WageUnit:
    """Return what the lines above the header say of the amounts. A nearer line outranks a farther one."""
    unit = WageUnit()
    for line in lines:
        unit = unit_in(line).over(unit)
    return unit


def _title_above(lines: list[str]) -> str:
    for line in lines:
        if not _NOT_A_TITLE.match(line):
            return " ".join(line.split())[:_LONGEST_TITLE]
    return ""


def _city_in(texts: list[str]) -> str:
    """Return the first Chinese city or province that the texts name, or nothing."""
    for text in texts:
        if match := _CITY.search(text):
            return match["city"]
    return ""


def _unit_of_row(labels: dict[str, str]) -> WageUnit:
    """Return what a row's own “per” and “currency” say of its amounts."""
    unit = unit_in(labels.get("per", ""))
    if "per" in labels and unit == WageUnit():
        unit = WageUnit(per=read_period(labels["per"]))
    if "currency" in labels:
        unit = unit._replace(currency=cells.currency(labels["currency"]))
    return unit


class _WageReader:
    """Reads one table. What its rows do not say comes from the lines above it, and its sheet's or file's name."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._numbers = cells.Numbers(source, self._is_figure_header)
        self._second_header: Row = {}
        self._layouts: dict[tuple[str, ...], _Layout] = {}
        """By a row's headers, which in JSON may differ from row to row."""
        self._warnings: list[str] = []
        sheet_name = source.beside[:1]
        captions = [*source.above, *sheet_name, source.path.stem]
        self._table_unit = _unit_above(source.above)
        self._table_title = _title_above(source.above)
        self._table_year = year_in(*captions)
        self._table_city = _city_in(captions)

    def read(self) -> Iterator[Record]:
        without_wage = []
        for position, (line, row) in enumerate(self._source.rows()):
            if position == 0 and _continues_header(row):
                self._second_header = row
                continue
            layout = self._layout_of(row)
            try:
                occupation = cells.name(row.get(layout.header_for.get("occupation", "")) or "")
                has_wage = any(holds_figure(row[header]) for header in layout.figures)
                if has_wage and not cells.is_total(occupation):
                    yield WageRecord(line, self._read_wage(row, layout))
                elif occupation:
                    without_wage.append(occupation)
            except InputError as error:
                self._source.problem(line, error)
        warn_of_rows_without_wage(self._source, without_wage)
        for warning in self._warnings:
            self._source.warn(warning)

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.append(warning)

    def _is_figure_header(self, header: str) -> bool:
        return any(header in layout.figures for layout in self._layouts.values())

    def _layout_of(self, row: Row) -> _Layout:
        headers = tuple(row)
        if headers not in self._layouts:
            self._layouts[headers] = _Layout(headers_by_label(headers), self._find_figure_columns(headers))
        return self._layouts[headers]

    def _find_figure_columns(self, headers: tuple[str, ...]) -> dict[str, _FigureColumn]:
        """Return the columns of wages, and warn of those that are neither wages nor labels."""
        figures = {}
        heading = ""
        for header in headers:
            subheading = str(self._second_header.get(header) or "")
            shares_previous_heading = subheading and _BLANK_HEADER.fullmatch(header)
            if not shares_previous_heading:
                heading = header
            title = f"{heading} {subheading}" if subheading and subheading != heading else heading
            own_statistic = statistic_in(subheading) if wage_columns.may_be_pay(heading) else None
            statistic = own_statistic or statistic_in(title)
            if statistic is not None:
                figures[header] = _FigureColumn(statistic, unit_in(subheading).over(unit_in(heading)), title)
            elif not wage_columns.is_label(header) and not _ROW_NUMBER_HEADER.fullmatch(title):
                self._warn_once(tr("The column {name} is not known, and is not used.", name=quoted(title)))
        return figures

    def _read_wage(self, row: Row, layout: _Layout) -> Wage:
        labels = {
            label: cells.name(row[header])
            for label, header in layout.header_for.items()
            if not cells.is_empty(row[header])
        }
        occupation = labels.get("occupation")
        if not occupation:
            raise InputError(tr("The row names no occupation. Fill it in on every row."))
        if "level" in labels:
            occupation += f" ({labels['level']})"
        figures, currency = self._read_figures(row, layout, _unit_of_row(labels))
        period = choose_period(figures)
        year = self._table_year
        if "year" in labels:
            year = year_in(labels["year"])
            if year is None:
                raise InputError(tr("{value} is not a year.", value=quoted(labels["year"])))
        return Wage(
            occupation=occupation,
            figures=order_wage_figures(figures[period]),
            currency=currency,
            per=period,
            benefits_included=read_yes_or_no(labels.get("benefits_included", "no")),
            source=labels.get("source", self._table_title),
            region=labels.get("region", self._table_city),
            year=year,
            code=labels.get("code", ""),
            industry=labels.get("industry", ""),
        )

    def _read_figures(
        self, row: Row, layout: _Layout, row_unit: WageUnit
    ) -> tuple[dict[Period, dict[str, Decimal]], str]:
        """Return a row's amounts by period and statistic, and their one currency."""
        figures: dict[Period, dict[str, Decimal]] = defaultdict(dict)
        currencies = set()
        for header, column in layout.figures.items():
            cell = row[header]
            if not holds_figure(cell):
                continue
            # The column outranks the row and the table, except that a row's own currency stands.
            unit = WageUnit(currency=row_unit.currency).over(column.unit).over(row_unit).over(self._table_unit)
            try:
                amount = positive(bounded(self._numbers.amount(cell) * (unit.scale or 1)))
                currencies.add(self._currency_of(cell, unit, occupation_header=layout.header_for["occupation"]))
                period = unit.per or self._assume_period(column)
                if figures[period].setdefault(column.statistic, amount) != amount:
                    raise InputError(tr("Another column gives the same figure. Keep one."))
            except InputError as error:
                raise InputError(tr("column {name}: {problem}", name=quoted(column.title), problem=error)) from error
        if len(currencies) > 1:
            raise InputError(tr("The row has wages in two currencies. Give each a row of its own."))
        return figures, currencies.pop()

    def _currency_of(self, cell: Any, unit: WageUnit, occupation_header: str) -> str:
        """Return an amount's currency. A Chinese table that states none is taken to be in CNY."""
        if unit.currency is None and _CHINESE.search(occupation_header) and not cells.find_currency_sign(cell):
            self._warn_once(tr("No currency is stated, so wages are read as CNY. If not, add a currency column."))
            return "CNY"
        return cells.currency_in(cell, unit.currency)

    def _assume_period(self, column: _FigureColumn) -> Period:
        """Take a column called just “wage” or “rate” to be hourly, and refuse any other that states no period."""
        if columns.simplify(column.title) not in ("wage", "rate"):
            raise InputError(tr("Is this pay by the hour, month or year? Add a column called per that says which."))
        self._warn_once(tr("No period is stated, so wages are read as hourly. If not, add a column called per."))
        return Period.HOUR
