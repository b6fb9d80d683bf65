"""The log of experts' comments, declined tasks and messages. The last row on a subject stands."""

from typing import Any

from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.terms import BatchId, RaterId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.standing_rows import is_standing, standing_row
from onemb_desktop.store.team import checksums

STANDING = f"{is_standing('remark', 'rater_id, kind, subject_id')} AND remark.note != ''"
"""The condition that a remark is its author's last word on its subject, and was not taken back."""

_ON_SUBJECT = "(rater_id, kind, subject_id) = (?, ?, ?)"


def add(
    db: Database,
    rater: RaterId,
    kind: RemarkKind,
    subject: int,
    text: str,
    batch: BatchId | None = None,
    rank: str | None = None,
) -> None:
    """Log a remark in place of the rater's last on that subject. An empty text takes it back."""
    remark_id = db.log(
        "remark",
        batch or db.sitting(),
        rank=rank,
        rater_id=rater,
        kind=kind.value,
        subject_id=subject,
        note=text,
        replaces_id=db.value(f"SELECT max(id) FROM remark WHERE {_ON_SUBJECT}", rater, kind.value, subject),
    )
    checksums.add(db, "remark", remark_id)


def text_of(db: Database, rater: RaterId | None, kind: RemarkKind, subject: int) -> str:
    row = standing_row(db, "remark", _ON_SUBJECT, rater, kind.value, subject)
    return row["note"] if row else ""


def texts_by_subject(db: Database, rater: RaterId | None, kind: RemarkKind) -> dict[Any, str]:
    """Return an expert's standing remarks of one kind, by the id of what each is about."""
    sql = f"SELECT subject_id, note FROM remark WHERE (rater_id, kind) = (?, ?) AND {STANDING}"
    return dict(db.run(sql, rater, kind.value))


def all_declined(db: Database) -> set[tuple[int, int]]:
    """Pair each expert with the tasks that they have declined."""
    return set(db.run(f"SELECT rater_id, subject_id FROM remark WHERE kind = '{RemarkKind.DECLINE}' AND {STANDING}"))
