"""Experts and judges."""

import uuid

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.raters import Rater
from onemb_desktop.domain.terms import BatchId, MarkKind, RaterId, RaterKind, name_key, normalise_wording
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import LIVE, Database


def _select(db: Database, where: str, *values: object) -> list[Rater]:
    rows = db.rows_by_name(f"SELECT id, uid, name, kind FROM rater WHERE {where} ORDER BY id", *values)
    return [Rater(row["id"], row["uid"], row["name"], RaterKind(row["kind"])) for row in rows]


def read_all(db: Database) -> list[Rater]:
    return _select(db, "NOT withdrawn")


def find(db: Database, name: str) -> Rater | None:
    named = _select(db, "name_key = ?", name_key(name))
    return named[0] if named else None


def judge_once_called(db: Database, name: str) -> str | None:
    """Return today's name of the last judge that was renamed from this one."""
    renamings = db.run(
        "SELECT old, rater.name FROM change JOIN rater ON rater.id = CAST(subject_key AS INTEGER)"
        " WHERE (subject, field) = ('judge', 'name') AND NOT rater.withdrawn ORDER BY change.id DESC"
    ).fetchall()
    return next((now for old, now in renamings if name_key(old) == name_key(name)), None)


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


def kinds_with_marks(db: Database) -> set[RaterKind]:
    rows = db.run("SELECT DISTINCT kind FROM rater WHERE EXISTS (SELECT 1 FROM current WHERE rater_id = rater.id)")
    return {RaterKind(kind) for (kind,) in rows}


def read_imported(db: Database) -> list[Rater]:
    """Return the raters who have marks, and whose work all came by import. Only their kind can be mistaken."""
    return _select(
        db,
        "NOT withdrawn AND EXISTS (SELECT 1 FROM current WHERE rater_id = rater.id)"
        " AND id NOT IN (SELECT rater_id FROM judge) AND id NOT IN (SELECT rater_id FROM packet)"
        " AND id NOT IN (SELECT rater_id FROM entry JOIN batch ON batch.id = batch_id WHERE batch.kind != 'import')",
    )


def has_experts_work(db: Database, rater: RaterId) -> bool:
    """Say whether a rater has rulings or estimates of hours, which no judge can have."""
    sql = (
        f"SELECT 1 FROM current WHERE rater_id = ?1 AND kind = {MarkKind.RULING:d}"
        f" UNION ALL SELECT 1 FROM estimate WHERE rater_id = ?1 AND {LIVE}"
    )
    return db.value(sql, rater) is not None


def change_kind(db: Database, batch: BatchId, rater: Rater, kind: RaterKind) -> None:
    db.update("rater", rater.id, {"kind": kind.value})
    log_change(db, batch, "rater", rater.id, "kind", rater.kind.value, kind.value)


def corrected_kinds(db: Database) -> dict[str, RaterKind]:
    """Return, by name, the raters whose kind has been corrected."""
    corrected = _select(db, "id IN (SELECT CAST(subject_key AS INTEGER) FROM change WHERE subject = 'rater')")
    return {rater.name: rater.kind for rater in corrected}


def models_marked_by(db: Database, kind: RaterKind) -> list[str]:
    sql = """
        SELECT DISTINCT response.model FROM rater JOIN current mark ON mark.rater_id = rater.id
        JOIN response ON response.id = mark.response_id WHERE rater.kind = ? ORDER BY response.model
    """
    return [model for (model,) in db.run(sql, kind)]


def judges_meet_experts(db: Database) -> bool:
    """Say whether a judge and an expert have marked any one criterion of one response."""
    sql = """
        SELECT 1 FROM rater judge CROSS JOIN current verdict CROSS JOIN rater expert CROSS JOIN current mark
        WHERE judge.kind = 'judge' AND verdict.rater_id = judge.id AND expert.kind = 'expert'
        AND mark.rater_id = expert.id AND mark.response_id = verdict.response_id
        AND mark.criterion_id = verdict.criterion_id LIMIT 1
    """
    return db.value(sql) is not None
