"""The rate library: a log in which the last entry with each key stands.

Bulk import fills and searches it, so this stays on SQL.
"""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from onemb_desktop.domain.terms import BatchId, Period
from onemb_desktop.domain.value.rates import STARTERS, Wage, WageMatches
from onemb_desktop.domain.value.wage_matching import occupation_key, search_words
from onemb_desktop.store.file.database import LIVE, Database, LogStamp
from onemb_desktop.store.standing_rows import IMPORTED

_STANDS = (
    f"NOT removed AND {LIVE}"
    f" AND NOT EXISTS (SELECT 1 FROM wage later WHERE later.key = wage.key AND later.id > wage.id AND {LIVE})"
)
_NO_LIMIT = -1
_LARGEST_SQLITE_INTEGER = 2**63 - 1


class _WageRow(NamedTuple):
    """The columns that make a `Wage`."""

    id: int
    occupation: str
    figures: str
    currency: str
    per: str
    benefits_included: bool
    source: str
    region: str
    year: int | None
    code: str
    industry: str
    is_group: bool
    top_coded: str


class _SearchColumns(NamedTuple):
    """The columns by which an entry is found."""

    key: str
    code_key: str
    title_key: str
    words: str


def _as_wage(row: _WageRow) -> Wage:
    return Wage(
        id=row.id,
        occupation=row.occupation,
        figures=tuple((statistic, Decimal(amount)) for statistic, amount in json.loads(row.figures).items()),
        currency=row.currency,
        per=Period(row.per),
        benefits_included=bool(row.benefits_included),
        source=row.source,
        region=row.region,
        year=row.year,
        code=row.code,
        industry=row.industry,
        group=bool(row.is_group),
        top_coded=tuple(row.top_coded.split()),
    )


def _as_row(wage: Wage, id_: int) -> _WageRow:
    return _WageRow(
        id=id_,
        occupation=wage.occupation,
        figures=json.dumps({statistic: str(amount) for statistic, amount in wage.figures}),
        currency=wage.currency,
        per=wage.per.value,
        benefits_included=wage.benefits_included,
        source=wage.source,
        region=wage.region,
        year=wage.year,
        code=wage.code,
        industry=wage.industry,
        is_group=wage.group,
        top_coded=" ".join(wage.top_coded),
    )


def _search_columns(wage: Wage) -> _SearchColumns:
    return _SearchColumns(
        key=wage.key,
        code_key=occupation_key(wage.code),
        title_key=occupation_key(wage.occupation),
        words=wage.search_text,
    )


def put(db: Database, batch: BatchId, wages: Iterable[Wage], *, removed: bool = False) -> None:
    """Log entries, or their removal. Their numbers follow on from the starter rates'."""
    first_id = db.value("SELECT coalesce(max(id), ?) + 1 FROM wage", len(STARTERS))
    columns = (*LogStamp._fields, "removed", *_SearchColumns._fields, *_WageRow._fields)
    rows = (
        (*db.stamp(batch), removed, *_search_columns(wage), *_as_row(wage, id_))
        for id_, wage in enumerate(wages, first_id)
    )
    db.run_many(f"INSERT INTO wage ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", rows)


def _select(db: Database, clauses: str, *values: object) -> list[Wage]:
    rows = db.run(f"SELECT {', '.join(_WageRow._fields)} FROM wage WHERE {clauses}", *values)
    return [_as_wage(_WageRow._make(row)) for row in rows]


def with_key(db: Database, key: str) -> Wage | None:
    wages = _select(db, f"key = ? AND {_STANDS}", key)
    return wages[0] if wages else None


def with_number(db: Database, number: int) -> Wage | None:
    if not 1 <= number <= _LARGEST_SQLITE_INTEGER:
        return None
    if number <= len(STARTERS):
        return STARTERS[number - 1]
    wages = _select(db, f"id = ? AND {_STANDS}", number)
    return wages[0] if wages else None


def imported(db: Database, key: str) -> list[Wage]:
    """List all that imports have ever given under this key."""
    return _select(db, f"key = ? AND {IMPORTED} AND {LIVE}", key)


def named(db: Database, occupation: str) -> list[Wage]:
    """List the entries with this code or whole title, but for the starter rates."""
    key = occupation_key(occupation)
    if not key:
        return []
    return _select(db, f"(code_key = ?1 OR title_key = ?1) AND {_STANDS} ORDER BY id", key)


def search(db: Database, query: str, limit: int | None) -> WageMatches:
    """Find the entries that hold every word: the starter rates, then those whose code or title starts with the query.

    After that, single occupations come before groups; or, with no query, entries added by hand before imported ones.
    """
    words = search_words(query)
    starters = [wage for wage in STARTERS if all(word in f"{wage.search_text}\tstarter" for word in words)]
    matches = "instr(words, ?) AND " * len(words) + _STANDS
    starts_otherwise = "instr(code_key, ?) != 1 AND instr(title_key, ?) != 1"
    comes_later = "is_group" if words else IMPORTED
    room = _NO_LIMIT if limit is None else max(limit - len(starters), 0)
    key = occupation_key(query)
    stored = _select(db, f"{matches} ORDER BY {starts_otherwise}, {comes_later}, id LIMIT ?", *words, key, key, room)
    stored_total = len(stored)
    if stored_total == room:
        stored_total = db.value(f"SELECT count(*) FROM wage WHERE {matches}", *words)
    return WageMatches(wages=(*starters, *stored)[:limit], total=len(starters) + stored_total)
