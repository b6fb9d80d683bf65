"""What a report must tell of a project's past, and the hashes of its texts."""

import hashlib

from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.report_inputs import Hashes, SettingChange, Withdrawal
from onemb_desktop.domain.terms import wording
from onemb_desktop.store.file.database import Database


def withdrawals(db: Database) -> tuple[Withdrawal, ...]:
    rows = db.run(
        "SELECT id, label, reason, marks, EXISTS (SELECT 1 FROM estimate WHERE estimate.batch_id = batch.id)"
        " FROM withdrawal JOIN batch ON id = batch_id ORDER BY withdrawal.time, id"
    ).fetchall()
    # A withdrawn import's marks are deleted with the responses that it added, but its raters stay.
    judges = (
        "SELECT name FROM rater WHERE kind = 'judge' AND id IN (SELECT rater_id FROM entry WHERE batch_id = ?1 UNION"
        " SELECT rater.id FROM import_effect JOIN rater ON rater.id BETWEEN first AND last"
        " WHERE batch_id = ?1 AND subject = 'rater') ORDER BY id"
    )
    return tuple(
        Withdrawal(label, reason, marks, bool(hours), tuple(name for (name,) in db.run(judges, batch)))
        for batch, label, reason, marks, hours in rows
    )


def changed_bars(db: Database) -> tuple[SettingChange, ...]:
    rows = db.run(
        "SELECT field, old, new FROM change WHERE subject = 'setting' AND field IN ('kappa_bar', 'pass_mark',"
        " 'epsilon')"
        " AND time >= (SELECT iif(batch.kind = 'sitting', entry.time, batch.time) FROM entry"
        " JOIN batch ON batch.id = batch_id ORDER BY entry.id LIMIT 1) ORDER BY id"
    )
    return tuple(SettingChange(*row) for row in rows)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest() if text else ""


def hashes(db: Database, evidence: Evidence) -> Hashes:
    prompts = {key: _hash(text) for key, text in db.run("SELECT key, prompt FROM task JOIN task_text ON task_id = id")}
    responses = dict(db.run("SELECT id, coalesce(digest, '') FROM response"))
    criteria = {id_: _hash(wording(text))[:16] for id_, text in db.run("SELECT id, text FROM criterion")}
    return Hashes(
        tuple(prompts[task.key] for task in evidence.tasks),
        tuple(responses[id_] for id_ in evidence.responses.ids),
        tuple(criteria[id_] for id_ in evidence.criteria.ids),
    )
