"""The US Bureau of Labor Statistics' OEWS tables: national, state, area and industry.

National, state, area and industry files are read as the unzipped workbook or as CSV, with either letter case and
the older column names.

- The hourly figures are used, or the annual ones where there is no hourly mean. They are wages without benefits,
  in USD.
- `*` (not available) and `#` (at or above the top code) are not numbers, and cannot be chosen.
- Where a code stands at two levels, the detailed row is kept. A title shared by an occupation and its group means
  the occupation.
- The year comes from the workbook's notes, else from a name such as `national_M2024_dl.csv`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import Record, WageRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import BLS, Wage, order_wage_figures
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import simplify
from onemb_desktop.formats.wages.wage_cells import (
    TOP_CODED,
    choose_period,
    holds_figure,
    warn_of_rows_without_wage,
    year_in,
)
from onemb_desktop.text.numbers import positive

NAME = "bls-oews"
NOTES = ("field descriptions", "field description", "updatetime", "filler")
"""The sheets that accompany the table."""
_PERIOD_BY_PREFIX = {"h": Period.HOUR, "a": Period.YEAR}
_STATISTIC_BY_ENDING = {
    "mean": "mean", "median": "median",
    "pct10": "p10", "pct25": "p25", "pct75": "p75", "pct90": "p90",
    "wpct10": "p10", "wpct25": "p25", "wpct75": "p75", "wpct90": "p90",
}  # fmt: skip
_GROUP_LEVELS = ("total", "major", "minor", "broad")
_OWNERS = {"1": "federal government", "2": "state government", "3": "local government", "5": "private"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SURVEY_MONTH = re.compile(r"m(ay)?[ _]?20\d\d(?!\d)", re.IGNORECASE)
_DOWNLOAD_NAME = re.compile(r"oesm(?P<year>\d\d)")


class _FigureColumn(NamedTuple):
    header: str
    """As BLS writes it, such as H_MEAN."""
    period: Period
    statistic: str


_FIGURE_COLUMNS = {
    prefix + ending: _FigureColumn(f"{prefix}_{ending}".upper(), period, statistic)
    for prefix, period in _PERIOD_BY_PREFIX.items()
    for ending, statistic in _STATISTIC_BY_ENDING.items()
}


class _OwnedWage(NamedTuple):
    line: int
    wage: Wage
    owner: str
    """BLS's code for who owns the workplaces."""


def recognises(source: Source) -> bool:
    headers = set(map(simplify, source.first))
    return "occcode" in headers and not headers.isdisjoint(_FIGURE_COLUMNS) and "task" not in headers


def read(source: Source) -> Iterator[Record]:
    wages, without_wage = _read_wages(source)
    yield from _name_owners(wages)
    warn_of_rows_without_wage(source, without_wage)
    if any(owned.wage.year is None for owned in wages):
        source.warn(tr("The year of these wages is not stated. To record it, put it in the file's name."))


def _read_wages(source: Source) -> tuple[list[_OwnedWage], list[str]]:
    """Return the table's wages, each once, and the occupations of the rows that have none."""
    numbers = cells.Numbers(source, lambda header: simplify(header) in _FIGURE_COLUMNS)
    read_amount = cache(lambda cell: positive(numbers.amount(cell)))  # the largest table has millions of figures
    survey_year = _survey_year(source)
    wages: dict[tuple[str, str], _OwnedWage] = {}
    without_wage = []
    for line, written_row in source.rows():
        row = {simplify(header): cell for header, cell in written_row.items() if cell != ""}
        try:
            wage = _read_wage(row, read_amount, survey_year)
        except InputError as error:
            source.problem(line, error)
            continue
        if wage is None:
            if occupation := _occupation(row):
                without_wage.append(occupation)
            continue
        owner = _first_filled(row, "ownership", "owncode")
        earlier = wages.get((wage.key, owner))
        # A code can stand at two levels, and then the detailed one is kept.
        if earlier is None or (earlier.wage.group and not wage.group):
            wages[wage.key, owner] = _OwnedWage(line, wage, owner)
    return list(wages.values()), without_wage


def _name_owners(wages: list[_OwnedWage]) -> Iterator[WageRecord]:
    """Yield the wages, with the owner after the name of any industry that has several."""
    owners_by_industry = defaultdict(set)
    for owned in wages:
        owners_by_industry[owned.wage.industry].add(owned.owner)
    for line, wage, owner in wages:
        if wage.industry and len(owners_by_industry[wage.industry]) > 1:
            yield WageRecord(line, replace(wage, industry=f"{wage.industry}, {_OWNERS.get(owner, owner)}"))
        else:
            yield WageRecord(line, wage)


def _survey_year(source: Source) -> int | None:
    """Return the year of the survey. The workbook's notes outrank its name, which anybody may have changed."""
    file_name = source.path.stem
    clues = []
    for text in (*source.above, *source.beside, file_name):
        if month := _SURVEY_MONTH.search(text):
            clues.append(month[0])
    if download := _DOWNLOAD_NAME.search(f"{source.path.parent.name} {file_name}".lower()):
        clues.append("20" + download["year"])
    return year_in(*clues, file_name)


def _read_wage(row: Row, read_amount: Callable[[Any], Decimal], survey_year: int | None) -> Wage | None:
    """Return a row's wage, or None if it gives no figure."""
    figures = _read_figures(row, read_amount)
    if not figures:
        return None
    occupation = _occupation(row)
    if not occupation:
        raise InputError(tr("The row names no occupation. Fill it in on every row."))
    period = choose_period(figures)
    return Wage(
        occupation=occupation,
        figures=order_wage_figures(figures[period]),
        currency="USD",
        per=period,
        benefits_included=False,
        source=BLS,
        industry=_industry(row),
        region=_first_filled(row, "areatitle", "areaname", "state") or "U.S.",
        year=year_in(_first_filled(row, "year")) or survey_year,
        code=_mend_code(_first_filled(row, "occcode")),
        group=_first_filled(row, "ogroup", "occgroup", "group").lower() in _GROUP_LEVELS,
        top_coded=_top_coded_statistics(row, period),
    )


def _read_figures(row: Row, read_amount: Callable[[Any], Decimal]) -> dict[Period, dict[str, Decimal]]:
    """Return a row's amounts by period and statistic."""
    figures: dict[Period, dict[str, Decimal]] = defaultdict(dict)
    for name, column in _FIGURE_COLUMNS.items():
        if name in row and holds_figure(row[name]):
            try:
                figures[column.period][column.statistic] = read_amount(row[name])
            except InputError as error:
                raise InputError(tr("column {name}: {problem}", name=quoted(column.header), problem=error)) from error
    return figures


def _top_coded_statistics(row: Row, period: Period) -> tuple[str, ...]:
    return tuple(
        column.statistic
        for name, column in _FIGURE_COLUMNS.items()
        if column.period is period and str(row.get(name)).strip() == TOP_CODED
    )


def _first_filled(row: Row, *names: str) -> str:
    """Return the first of these cells that is filled. BLS has renamed its columns over the years."""
    for name in names:
        if not cells.is_empty(row.get(name)):
            return cells.name(row[name])
    return ""


def _occupation(row: Row) -> str:
    return _first_filled(row, "occtitle", "occtitl")


def _industry(row: Row) -> str:
    """Return the industry with its NAICS code, or nothing for a wage across all industries."""
    title = _first_filled(row, "naicstitle")
    code = _first_filled(row, "naics")
    if not title or simplify(title) == "crossindustry":
        return ""
    return f"{title} ({code})" if code else title


def _mend_code(code: str) -> str:
    """Restore an occupation's code that a spreadsheet has taken for a date, or return nothing if it is lost.

    11-2011 becomes 2011-11-01 or Nov-11. Only codes that begin with 11 look like a date.
    """
    if date := re.fullmatch(r"(?P<year>\d{4})-11-01", code):
        return f"11-{date['year']}"
    if code[:3].lower() in _MONTHS:
        return ""
    return code
