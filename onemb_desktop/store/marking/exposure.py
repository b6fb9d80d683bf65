"""Which responses an expert has seen a verdict or a colleague's mark on, and so can no longer mark blind."""

from onemb_desktop.domain.terms import MarkKind, RaterId, ResponseId
from onemb_desktop.store.file.database import Database, now


def is_blind(db: Database, rater: RaterId, response: ResponseId, kind: MarkKind = MarkKind.MARK) -> bool:
    """Say whether what a rater now gives on a response is blind.

    A mark is blind until its author has seen a verdict or a colleague's mark there; a ruling, until a verdict.
    """
    colleagues_count = kind is MarkKind.MARK
    sql = "SELECT 1 FROM exposure WHERE rater_id = ? AND response_id = ? AND (verdict_time OR ?)"
    return db.value(sql, rater, response, colleagues_count) is None


def record_exposure(db: Database, rater: RaterId, response: ResponseId, *, verdict: bool = True) -> None:
    """Note that an expert has seen a verdict on a response or, without `verdict`, only colleagues' marks."""
    already_noted = not is_blind(db, rater, response, MarkKind.RULING if verdict else MarkKind.MARK)
    if already_noted:
        return
    db.row("SELECT 1 FROM response WHERE id = ?", response)  # raises GoneError if it has been withdrawn
    time = now()
    first_time = db.value("SELECT time FROM exposure WHERE rater_id = ? AND response_id = ?", rater, response)
    db.insert(
        "exposure", rater_id=rater, response_id=response, time=first_time or time, verdict_time=time if verdict else 0
    )
