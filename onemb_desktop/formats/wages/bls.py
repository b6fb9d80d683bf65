"""The US Bureau of Labor Statistics' OEWS tables: national, state, area and industry."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import Record, WageRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import BLS, Wage, in_order
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import plain
from onemb_desktop.formats.wages.wage_table import TOP_CODED, given, pass_over, usual_period, year_in
from onemb_desktop.text.numbers import positive

NAME = "bls-oews"
NOTES = ("field descriptions", "field description", "updatetime", "filler")
"""The sheets that accompany the table."""
_FIGURES = {
    prefix + ending: (per, statistic)
    for prefix, per in (("h", Period.HOUR), ("a", Period.YEAR))
    for ending, statistic in (
        *((name, name) for name in ("mean", "median")),
        *((f"{word}{n}", f"p{n}") for word in ("pct", "wpct") for n in (10, 25, 75, 90)),
    )
}
_OWNERS = {"1": "federal government", "2": "state government", "3": "local government", "5": "private"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def recognises(source: Source) -> bool:
    names = set(map(plain, source.first))
    return "occcode" in names and not names.isdisjoint(_FIGURES) and "task" not in names


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda header: plain(header) in _FIGURES)
    year, amount = _year(source), cache(lambda cell: positive(numbers.amount(cell)))
    found: dict[tuple[str, str], WageRecord] = {}
    unpaid = []
    for line, row in source.rows():
        said = {plain(name): cell for name, cell in row.items() if cell != ""}
        try:
            wage = _wage(said, amount, year)
        except InputError as error:
            source.problem(line, error)
            continue
        if wage is None:
            unpaid += [quoted(title, 30)] if (title := _first(said, "occtitle", "occtitl")) else []
            continue
        key = wage.key, _first(said, "ownership", "owncode")
        if key not in found or (found[key].wage.group and not wage.group):  # a code can stand at two levels
            found[key] = WageRecord(line, wage)
    owners = defaultdict(set)
    for (_, owner), record in found.items():
        owners[record.wage.industry].add(owner)
    for (_, owner), (line, wage) in found.items():
        if wage.industry and len(owners[wage.industry]) > 1:
            yield WageRecord(line, replace(wage, industry=f"{wage.industry}, {_OWNERS.get(owner, owner)}"))
        else:
            yield WageRecord(line, wage)
    pass_over(source, unpaid)
    if any(record.wage.year is None for record in found.values()):
        source.warn(tr("The year of these wages is not stated. To record it, put it in the file's name."))


def _year(source: Source) -> int | None:
    """The workbook's notes outrank its name, which anybody may have changed."""
    inside, name = [*source.above, *source.beside], source.path.stem
    survey = [found[0] for text in (*inside, name) if (found := re.search(r"(?i)m(ay)?[ _]?20\d\d(?!\d)", text))]
    short = re.search(r"oesm(\d\d)", f"{source.path.parent.name} {name}".lower())
    return year_in([*survey, *(["20" + short[1]] if short else []), name])


def _first(said: Row, *names: str) -> str:
    return next((cells.name(said[name]) for name in names if not cells.empty(said.get(name))), "")


def _code(text: str) -> str:
    """A spreadsheet turns 11-2011 into Nov-11 or a date; only codes that begin with 11 look like one."""
    if date := re.fullmatch(r"(\d{4})-11-01", text):
        return f"11-{date[1]}"
    return "" if text[:3].lower() in _MONTHS else text


def _wage(said: Row, amount: Callable[[Any], Decimal], year: int | None) -> Wage | None:
    figures: dict[Period, dict[str, Decimal]] = defaultdict(dict)
    top_coded = defaultdict(list)
    for column, (per, statistic) in _FIGURES.items():
        if given(cell := said.get(column)):
            try:
                figures[per][statistic] = amount(cell)
            except InputError as error:
                name = f"{column[0]}_{column[1:]}".upper()
                raise InputError(tr("column {name}: {problem}", name=quoted(name), problem=error)) from error
        elif str(cell).strip() == TOP_CODED:
            top_coded[per].append(statistic)
    if not figures:
        return None
    if not (title := _first(said, "occtitle", "occtitl")):
        raise InputError(tr("The row names no occupation. Fill it in on every row."))
    per, industry, naics = usual_period(figures), _first(said, "naicstitle"), _first(said, "naics")
    if plain(industry) == "crossindustry":
        industry = ""
    return Wage(
        title,
        in_order(figures[per]),
        "USD",
        per,
        False,
        BLS,
        _first(said, "areatitle", "areaname", "state") or "U.S.",
        year_in([_first(said, "year")]) or year,
        _code(_first(said, "occcode")),
        f"{industry} ({naics})" if industry and naics else industry,
        _first(said, "ogroup", "occgroup", "group").lower() in ("total", "major", "minor", "broad"),
        tuple(top_coded[per]),
    )
