"""Experts and judges."""

import uuid

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import RaterId, RaterKind, name_key, wording
from onemb_desktop.store.file.database import Database


def every(db: Database) -> list[Rater]:
    rows = db.run("SELECT id, uid, name, kind FROM rater WHERE NOT withdrawn ORDER BY id")
    return [Rater(id_, uid, name, RaterKind(kind)) for id_, uid, name, kind in rows]


def find(db: Database, name: str) -> Rater | None:
    row = db.run("SELECT id, uid, name, kind FROM rater WHERE name_key = ?", name_key(name)).fetchone()
    return Rater(row[0], row[1], row[2], RaterKind(row[3])) if row else None


def ensure(db: Database, name: str, kind: RaterKind) -> Rater:
    """The rater of this name, added if need be. One name is never both an expert and a judge."""
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    rater = find(db, name)
    if rater is None:
        uid = uuid.uuid4().hex
        id_ = db.insert("rater", uid=uid, name=wording(name), name_key=name_key(name), kind=kind.value)
        return Rater(RaterId(id_), uid, wording(name), kind)
    if rater.kind is not kind:
        if rater.kind is RaterKind.JUDGE:
            raise InputError(tr("{name} is a judge, so an expert needs another name.", name=quoted(name)))
        raise InputError(tr("{name} is an expert, so a judge needs another name.", name=quoted(name)))
    return rater
