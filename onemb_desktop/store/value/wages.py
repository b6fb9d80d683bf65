"""The rate library: a log in which the last entry with each key stands."""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.terms import BatchId, Period, name_key
from onemb_desktop.domain.value.rates import STARTERS, Found, Wage, occupation_key
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.standing_rows import IMPORTED

_FIELDS = (
    "occupation, figures, currency, per, benefits_included, source, region, year, code, industry, is_group, top_coded"
)
_STANDING = (
    f"NOT removed AND {LIVE}"
    f" AND NOT EXISTS (SELECT 1 FROM wage later WHERE later.key = wage.key AND later.id > wage.id AND {LIVE})"
)


def _wage(row: tuple[Any, ...]) -> Wage:
    occupation, figures, currency, per, included, source, region, year, code, industry, group, top_coded, id_ = row
    amounts = tuple((name, Decimal(amount)) for name, amount in json.loads(figures).items())
    return Wage(
        occupation, amounts, currency, Period(per), bool(included), source, region, year, code, industry,
        bool(group), tuple(top_coded.split()), id_,
    )  # fmt: skip


def _select(db: Database, where: str, *values: object) -> list[Wage]:
    return [_wage(row) for row in db.run(f"SELECT {_FIELDS}, id FROM wage WHERE {where}", *values)]


def put(db: Database, batch: BatchId, wages: Iterable[Wage], *, removed: bool = False) -> None:
    """Numbers follow on from the starter rates'."""
    first = db.value("SELECT coalesce(max(id), ?) + 1 FROM wage", len(STARTERS))
    rows = (
        (
            id_, *db.stamp(batch), w.key, occupation_key(w.code), occupation_key(w.occupation), w.words, removed,
            w.occupation, json.dumps({name: str(amount) for name, amount in w.figures}), w.currency, w.per.value,
            w.benefits_included, w.source, w.region, w.year, w.code, w.industry, w.group, " ".join(w.top_coded),
        )
        for id_, w in enumerate(wages, first)
    )  # fmt: skip
    columns = f"id, writer, seq, batch_id, time, key, code_key, title_key, words, removed, {_FIELDS}"
    db.run_many(f"INSERT INTO wage ({columns}) VALUES ({', '.join('?' * len(columns.split()))})", rows)


def with_key(db: Database, key: str) -> Wage | None:
    return next(iter(_select(db, f"key = ? AND {_STANDING}", key)), None)


def with_id(db: Database, id_: int) -> Wage | None:
    if 1 <= id_ <= len(STARTERS):
        return STARTERS[id_ - 1]
    return next(iter(_select(db, f"id = ? AND {_STANDING}", id_)), None) if 0 < id_ < 1 << 63 else None


def imported(db: Database, key: str) -> list[Wage]:
    return _select(db, f"key = ? AND {IMPORTED} AND {LIVE}", key)


def named(db: Database, occupation: str) -> list[Wage]:
    """The entries with this code or whole title, but for the starter rates."""
    key = occupation_key(occupation)
    return _select(db, f"(code_key = ?1 OR title_key = ?1) AND {_STANDING} ORDER BY id", key) if key else []


def search(db: Database, query: str, limit: int | None) -> Found:
    """The entries that hold every word: first those whose code or title starts with the query."""
    words = [name_key(word) for word in query.replace(",", " ").split()][:50]
    starters = [wage for wage in STARTERS if all(word in wage.words + "\tstarter" for word in words)]
    where = " AND ".join([*("instr(words, ?)" for _ in words), _STANDING])
    key = occupation_key(query)
    order = f"instr(code_key, ?) != 1 AND instr(title_key, ?) != 1, {'is_group' if words else IMPORTED}, id"
    room = -1 if limit is None else max(limit - len(starters), 0)
    found = _select(db, f"{where} ORDER BY {order} LIMIT ?", *words, key, key, room)
    total = len(found) if len(found) != room else db.value(f"SELECT count(*) FROM wage WHERE {where}", *words)
    return Found((*starters, *found)[:limit], len(starters) + total)
