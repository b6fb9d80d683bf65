"""Which judges wait for a batch. Opening and editing ask this, so it does without the ORM."""

from onemb_desktop.domain.judging.batches import OPEN_STATES
from onemb_desktop.store.file.database import Database


def judges_with_batches_out(db: Database) -> list[str]:
    sql = (
        "SELECT name FROM rater WHERE id IN (SELECT rater_id FROM provider_batch WHERE state IN (?, ?, ?)) ORDER BY id"
    )
    return [name for (name,) in db.run(sql, *OPEN_STATES)]
