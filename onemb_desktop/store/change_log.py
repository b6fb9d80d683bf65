"""The log of changes to settings, weights, wordings and prompts."""

from onemb_desktop.domain.terms import BatchId
from onemb_desktop.store.file.database import Database


def log_change(db: Database, batch: BatchId, subject: str, key: object, field: str, old: object, new: object) -> None:
    """Log that a field has changed. `subject` is the kind of thing that has the field, and `key` says which."""
    db.log(
        "change",
        batch,
        subject=subject,
        subject_key=str(key),
        field=field,
        old=None if old is None else str(old),
        new=None if new is None else str(new),
    )
