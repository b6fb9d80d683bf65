"""Experts and judges."""

import uuid

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import RaterId, RaterKind, name_key, normalise_wording
from onemb_desktop.store.file.database import Database


def _select(db: Database, where: str, *values: object) -> list[Rater]:
    rows = db.rows_by_name(f"SELECT id, uid, name, kind FROM rater WHERE {where} ORDER BY id", *values)
    return [Rater(row["id"], row["uid"], row["name"], RaterKind(row["kind"])) for row in rows]


def read_all(db: Database) -> list[Rater]:
    return _select(db, "NOT withdrawn")


def find(db: Database, name: str) -> Rater | None:
    named = _select(db, "name_key = ?", name_key(name))
    return named[0] if named else None


def ensure(db: Database, name: str, kind: RaterKind) -> Rater:
    """Return the rater of this name, added if need be. One name is never both an expert and a judge."""
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    rater = find(db, name)
    if rater is None:
        uid = uuid.uuid4().hex
        id_ = db.insert("rater", uid=uid, name=normalise_wording(name), name_key=name_key(name), kind=kind.value)
        return Rater(RaterId(id_), uid, normalise_wording(name), kind)
    if rater.kind is not kind:
        if rater.kind is RaterKind.JUDGE:
            raise InputError(tr("{name} is a judge, so an expert needs another name.", name=quoted(name)))
        raise InputError(tr("{name} is an expert, so a judge needs another name.", name=quoted(name)))
    return rater
