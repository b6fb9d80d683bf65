"""Whether one copy of a project holds all the work of another. The queries hold in every format."""

from collections import Counter

from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.file.work_logs import work_logs


def _count_live_rows(db: Database) -> Counter[tuple[str, str]]:
    """Count the rows that are not withdrawn, by their batch's uid and their log."""
    counts: Counter[tuple[str, str]] = Counter()
    for log in work_logs(db):
        per_batch = f"SELECT batch_id, count(*) AS n FROM {log} WHERE {LIVE} GROUP BY batch_id"
        for batch, rows in db.run(f"SELECT uid, n FROM ({per_batch}) JOIN batch ON id = batch_id"):
            counts[batch, log] = rows
    return counts


def holds_work_of(db: Database, other: Database) -> bool:
    """Say whether each of the other's marks, estimates, flags and remarks is here too, or was withdrawn here."""
    with db.read(), other.read():
        withdrawn = {uid for (uid,) in db.run("SELECT uid FROM batch JOIN withdrawal ON batch_id = id")}
        lacking = _count_live_rows(other) - _count_live_rows(db)
    return all(batch in withdrawn for batch, _ in lacking)
