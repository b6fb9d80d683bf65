"""A plain table of wages: one occupation to a row, with a wage, or a mean and percentiles."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import chain, islice
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.importing.records import Record, WageRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import Wage, in_order
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.wages import wage_columns
from onemb_desktop.formats.wages.wage_columns import Unit
from onemb_desktop.text.numbers import bounded, positive

NAME = "wages"
TOP_CODED = "#"
_NOT_GIVEN = {TOP_CODED, "*", "**", "-", "--", "–", "—", "——", "/", "…", "...", "n/a", "na", "无"}
_YEAR = re.compile(r"(?<!\d)(?:199|20[0-4])\d(?!\d)")
_CITY = re.compile(r"(?:^|[\d\s年度])([^\W\d年a-zA-Z]{2,4}?[市省])")
_NUMBERING = re.compile(r"#\d*|序\s*号|id|no\.?", re.IGNORECASE)
_CHINESE = re.compile(r"[\u4e00-\u9fff]")


def recognises(source: Source) -> bool:
    """A column called id may number a wage table's rows; any other name for a task makes it a table of tasks."""
    tasks = {columns.plain(name) for name in source.first if columns.known(name) == "task"}
    if tasks and not (
        tasks == {"id"} and any(wage_columns.statistic(name) in ("mean", "median") for name in source.first)
    ):
        return False
    if not wage_columns.count(source.first):
        return False
    return any(wage_columns.statistic(name) is not None for name in source.first) or any(
        _continues_header(row) for _, row in islice(source.rows(), 1)
    )


def _continues_header(row: Row) -> bool:
    """Percentiles often stand in a second row, under one heading."""
    header = labelled(row).get("occupation", "")
    below = row.get(header)
    named = [cell for cell in row.values() if wage_columns.statistic(str(cell))]
    return (cells.empty(below) or below == header) and bool(named)


def read(source: Source) -> Iterator[Record]:
    return _Reader(source).records()


def given(cell: Any) -> bool:
    return not cells.empty(cell) and not (isinstance(cell, str) and cell.strip().lower() in _NOT_GIVEN)


def year_in(texts: Iterable[str]) -> int | None:
    """From the first text that names just one."""
    return next((int(years.pop()) for text in texts if len(years := set(_YEAR.findall(text))) == 1), None)


def usual_period(figures: Mapping[Period, Mapping[str, Decimal]]) -> Period:
    """The shortest period that has a mean; failing that, the shortest with any figure."""
    return min((per for per in Period if figures.get(per)), key=lambda per: "mean" not in figures[per])


def labelled(headers: Iterable[str]) -> dict[str, str]:
    """Which header holds each column of words."""
    ranked = sorted(((found, header) for header in headers if (found := wage_columns.label(header))), reverse=True)
    return {label: header for (label, _), header in ranked}


def pass_over(source: Source, unpaid: list[str]) -> None:
    if unpaid:
        message = tr(
            "Rows with no wage for an occupation were passed over ({n}): {names}.",
            n=f"{len(unpaid):,}",
            names=some(list(dict.fromkeys(unpaid)), 3),
        )
        source.warn(message)


class _Figure(NamedTuple):
    statistic: str
    unit: Unit
    title: str


def _either(*units: Unit) -> Unit:
    return Unit._make(next(filter(None, parts), None) for parts in zip(*units, strict=True))


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.layouts: dict[tuple[str, ...], tuple[dict[str, str], dict[str, _Figure]]] = {}
        self.lower: Row = {}
        self.numbers = cells.Numbers(source, lambda header: any(header in f for _, f in self.layouts.values()))
        self.unit = _either(Unit(), *map(wage_columns.unit, reversed(source.above)))
        titles = [
            text for text in source.above if not re.match(r"\W*(单位|附件|附表|units?\b|sep=)", text, re.IGNORECASE)
        ]
        self.title = " ".join(titles[0].split())[:200] if titles else ""
        names = [*source.above, *source.beside[:1], source.path.stem]
        self.year = year_in(names)
        self.city = next((found[1] for text in names if (found := _CITY.search(text))), "")
        self.doubts: dict[str, None] = {}

    def records(self) -> Iterator[Record]:
        rows, unpaid = self.source.rows(), []
        opening = list(islice(rows, 1))
        if opening and _continues_header(opening[0][1]):
            self.lower = opening.pop()[1]
        for line, row in chain(opening, rows):
            labels, figures = self._layout(row)
            try:
                name = cells.name(row.get(labels.get("occupation", "")) or "")
                stated = {header: figure for header, figure in figures.items() if given(row[header])}
                if stated and not cells.is_total(name):
                    yield WageRecord(line, self._wage(row, labels, stated))
                elif name:
                    unpaid.append(quoted(name, 30))
            except InputError as error:
                self.source.problem(line, error)
        pass_over(self.source, unpaid)
        for doubt in self.doubts:
            self.source.warn(doubt)

    def _layout(self, row: Row) -> tuple[dict[str, str], dict[str, _Figure]]:
        if (headers := tuple(row)) not in self.layouts:
            labels, figures, upper = labelled(headers), {}, ""
            for header in headers:
                lower = str(self.lower.get(header) or "")
                upper = upper if lower and re.fullmatch(r"#\d+", header) else header
                title = f"{upper} {lower}" if lower and lower != upper else upper
                found = wage_columns.statistic(lower) if wage_columns.about_pay(upper) else None
                if (found := found or wage_columns.statistic(title)) is not None:
                    figures[header] = _Figure(found, _either(wage_columns.unit(lower), wage_columns.unit(upper)), title)
                elif not wage_columns.label(header) and not _NUMBERING.fullmatch(title):
                    self.doubts[tr("The column {name} is not known, and is not used.", name=quoted(title))] = None
            self.layouts[headers] = labels, figures
        return self.layouts[headers]

    def _wage(self, row: Row, labels: dict[str, str], stated: dict[str, _Figure]) -> Wage:
        said = {label: cells.name(row[header]) for label, header in labels.items() if not cells.empty(row[header])}
        if not said.get("occupation"):
            raise InputError(tr("The row names no occupation. Fill it in on every row."))
        own = wage_columns.unit(said.get("per", ""))
        if "per" in said and own == Unit():
            own = Unit(cells.period(said["per"]))
        if "currency" in said:
            own = own._replace(currency=cells.currency(said["currency"]))
        figures: dict[Period, dict[str, Decimal]] = defaultdict(dict)
        currencies = set()
        for header, figure in stated.items():
            try:
                unit = _either(Unit(currency=own.currency), figure.unit, own, self.unit)
                amount = positive(bounded(self.numbers.amount(row[header]) * (unit.scale or 1)))
                currencies.add(self._currency(row[header], unit, labels["occupation"]))
                if figures[self._period(figure, unit)].setdefault(figure.statistic, amount) != amount:
                    raise InputError(tr("Another column gives the same figure. Keep one."))
            except InputError as error:
                raise InputError(tr("column {name}: {problem}", name=quoted(figure.title), problem=error)) from error
        if len(currencies) > 1:
            raise InputError(tr("The row has wages in two currencies. Give each a row of its own."))
        per = usual_period(figures)
        if "year" in said and year_in([said["year"]]) is None:
            raise InputError(tr("{value} is not a year.", value=quoted(said["year"])))
        return Wage(
            f"{said['occupation']} ({said['level']})" if "level" in said else said["occupation"],
            in_order(figures[per]),
            currencies.pop(),
            per,
            cells.yes_or_no(said.get("benefits_included", "no")),
            said.get("source", self.title),
            said.get("region", self.city),
            year_in([said.get("year", "")]) or self.year,
            said.get("code", ""),
            said.get("industry", ""),
        )

    def _currency(self, cell: Any, unit: Unit, heading: str) -> str:
        if unit.currency is None and _CHINESE.search(heading) and not cells.has_sign(cell):
            self.doubts[tr("No currency is stated, so wages are read as CNY. If not, add a currency column.")] = None
            return "CNY"
        return cells.currency_in(cell, unit.currency)

    def _period(self, figure: _Figure, unit: Unit) -> Period:
        if unit.per:
            return unit.per
        if columns.plain(figure.title) not in ("wage", "rate"):
            raise InputError(tr("Is this pay by the hour, month or year? Add a column called per that says which."))
        self.doubts[tr("No period is stated, so wages are read as hourly. If not, add a column called per.")] = None
        return Period.HOUR
