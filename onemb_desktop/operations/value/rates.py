"""Keeping the rate library."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import currency_code
from onemb_desktop.domain.value.rates import STATISTICS, Wage, WageMatches, order_wage_figures
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.formats.table import cells
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.value import wages
from onemb_desktop.text.numbers import number, positive

_EARLIEST_YEAR = 1900


def search(project: OpenProject, query: str = "", limit: int | None = None) -> WageMatches:
    """Search the library. A domain's name in Chinese finds its starter rates, whose titles are English."""
    with project.db.read():
        matches = wages.search(project.db, cells.name(query), limit)
        return matches if matches.total else wages.search(project.db, names.domain(cells.name(query)), limit)


def read_typed_wage(
    figures: Mapping[str, str],
    currency: str,
    per: Period,
    *,
    benefits_included: bool,
    occupation: str = "",
    source: str = "",
    region: str = "",
    year: str = "",
    code: str = "",
) -> Wage:
    """Make an entry from what somebody typed. `figures` are by statistic, and blank ones are left out."""
    currency = currency_code(currency)
    amounts = {
        statistic: _read_amount(statistic, text, currency) for statistic, text in figures.items() if text.strip()
    }
    if not amounts:
        raise InputError(tr("Give a wage."))
    return Wage(
        year=_read_year(year.strip()),
        occupation=cells.name(occupation),
        figures=order_wage_figures(amounts),
        currency=currency,
        per=per,
        benefits_included=benefits_included,
        source=cells.name(source),
        region=cells.name(region),
        code=cells.name(code),
    )


def _read_year(text: str) -> int | None:
    if not text:
        return None
    if len(text) != 4 or not text.isdecimal() or int(text) < _EARLIEST_YEAR:
        raise InputError(tr("{value} is not a year.", value=quoted(text)))
    return int(text)


def _read_amount(statistic: str, text: str, currency: str) -> Decimal:
    """Read a wage, refusing the sign of another currency. A comma that could be either separates thousands."""
    has_digits = any(map(str.isdigit, text))
    try:
        cells.currency_in(text if has_digits else "", currency)
        return positive(number(cells.without_sign(text), lambda separator: "." if separator == "," else None))
    except InputError as error:
        name = tr(STATISTICS[statistic]).capitalize()
        raise InputError(tr("{field}: {problem}", field=name, problem=error)) from error


def add_wage(project: OpenProject, wage: Wage) -> Wage:
    """Add an entry unless it is there already, and return it with its number."""
    if not wage.occupation:
        raise InputError(tr("Name the occupation."))
    db = project.db
    with db.write():
        known = wages.with_key(db, wage.key)
        if known is None:
            wages.put(db, db.sitting(), [wage])
        elif known != wage:
            message = tr(
                "The library already has {name}. Remove that first, or give another region, year or source.",
                name=quoted(known.label, 120),
            )
            raise InputError(message)
        added = wages.with_key(db, wage.key)
    assert added
    return added


def remove_wages(project: OpenProject, entries: Sequence[Wage]) -> None:
    """Remove entries. Rates that were chosen from them stay as they are."""
    if any(wage.starter for wage in entries):
        raise InputError(tr("The starter rates stay in the library. None of them counts until it is chosen."))
    with project.db.write():
        wages.put(project.db, project.db.sitting(), entries, removed=True)
