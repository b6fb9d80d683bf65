"""What a report must tell of a project's past, the hashes of its texts, and the lead's own parts of it."""

import base64
import hashlib
from typing import NamedTuple

from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.page_texts import Cover
from onemb_desktop.domain.report.report_inputs import Hashes, SettingChange, Withdrawal
from onemb_desktop.domain.terms import CriterionId, RaterKind, normalise_wording
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project.stated import read_stated, write_stated

COVER_SETTING = "report_cover"
_CRITERION_HASH_DIGITS = 16


class _WithdrawalRow(NamedTuple):
    batch_id: int
    label: str
    reason: str
    marks: int
    had_estimates: int


def read_withdrawals(db: Database) -> tuple[Withdrawal, ...]:
    rows = db.run(
        """
        SELECT id, label, reason, marks, EXISTS (SELECT 1 FROM estimate WHERE estimate.batch_id = batch.id)
        FROM withdrawal JOIN batch ON id = batch_id
        ORDER BY withdrawal.time, id
        """
    ).fetchall()
    return tuple(
        Withdrawal(
            label=row.label,
            reason=row.reason,
            marks=row.marks,
            had_estimates=bool(row.had_estimates),
            judges=_read_batch_judges(db, row.batch_id),
        )
        for row in map(_WithdrawalRow._make, rows)
    )


def _read_batch_judges(db: Database, batch_id: int) -> tuple[str, ...]:
    """Return the names of the judges that have verdicts in a batch, or that it added.

    A withdrawn import's marks are deleted with the responses that it added, but its raters stay.
    """
    rows = db.run(
        f"""
        SELECT name FROM rater
        WHERE kind = '{RaterKind.JUDGE}' AND id IN (
            SELECT rater_id FROM entry WHERE batch_id = ?1
            UNION
            SELECT rater.id FROM import_effect JOIN rater ON rater.id BETWEEN first AND last
            WHERE batch_id = ?1 AND subject = 'rater'
        )
        ORDER BY id
        """,
        batch_id,
    )
    return tuple(name for (name,) in rows)


def read_bar_changes(db: Database) -> tuple[SettingChange, ...]:
    """Return the changes to the bar for κ, the pass mark and the allowances since the project's first mark."""
    rows = db.run(
        """
        SELECT field, old, new FROM change
        WHERE subject = 'setting' AND field IN ('kappa_bar', 'pass_mark', 'epsilon', 'score_allowance') AND time >= (
            SELECT iif(batch.kind = 'sitting', entry.time, batch.time)
            FROM entry JOIN batch ON batch.id = batch_id
            ORDER BY entry.id LIMIT 1
        )
        ORDER BY id
        """
    )
    return tuple(SettingChange(name, old, new) for name, old, new in rows)


def read_text_hashes(db: Database, evidence: Evidence) -> Hashes:
    """Return the hashes of the prompts, responses and criteria that the evidence covers."""
    prompt_rows = db.run("SELECT key, prompt FROM task JOIN task_text ON task_id = id")
    prompt_hashes = {key: _hash_text(prompt) for key, prompt in prompt_rows}
    response_hashes = dict(db.run("SELECT id, coalesce(digest, '') FROM response"))
    criterion_hashes = {
        criterion_id: _hash_text(normalise_wording(text) + scale)[:_CRITERION_HASH_DIGITS]
        for criterion_id, text, scale in db.run("SELECT id, text, scale FROM criterion")
    }
    return Hashes(
        prompts=tuple(prompt_hashes[task.key] for task in evidence.tasks),
        responses=tuple(response_hashes[response_id] for response_id in evidence.responses.ids),
        criteria=tuple(criterion_hashes[criterion_id] for criterion_id in evidence.criteria.ids),
    )


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest() if text else ""


def read_wordings(db: Database) -> dict[CriterionId, CriterionWording]:
    rows = db.run("SELECT id, key, text FROM criterion WHERE leaf AND NOT retired")
    return {criterion: CriterionWording(key, text) for criterion, key, text in rows}


def read_cover(db: Database, subject: str) -> Cover:
    """Return the lead's own parts of page one. A recommendation is kept for each subject of a report."""
    kept = read_stated(db, COVER_SETTING) or {}
    return Cover(
        client=kept.get("client", ""),
        recommendation=kept.get("recommendations", {}).get(subject, ""),
        logo=base64.b64decode(kept.get("logo", "")),
    )


def write_cover(db: Database, subject: str, cover: Cover) -> None:
    recommendations = (read_stated(db, COVER_SETTING) or {}).get("recommendations", {})
    recommendations[subject] = cover.recommendation
    kept = {"client": cover.client, "recommendations": recommendations, "logo": base64.b64encode(cover.logo).decode()}
    write_stated(db, COVER_SETTING, kept, logged=False)
