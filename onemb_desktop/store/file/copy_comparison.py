"""Whether one copy of a project holds all the work of another. The queries hold in every format."""

from collections import Counter

from onemb_desktop.store.file.database import LIVE, Database

_LOGS = ("entry", "estimate", "flag")


def _rows_by_batch(db: Database) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for log in _LOGS:
        counted = f"SELECT batch_id, count(*) AS n FROM {log} WHERE {LIVE} GROUP BY batch_id"
        for batch, n in db.run(f"SELECT uid, n FROM ({counted}) JOIN batch ON id = batch_id"):
            counts[batch, log] = n
    return counts


def holds_work_of(db: Database, other: Database) -> bool:
    """Say whether each of the other's marks, estimates and flags is here too, or was withdrawn here."""
    with db.read(), other.read():
        withdrawn = {uid for (uid,) in db.run("SELECT uid FROM batch JOIN withdrawal ON batch_id = id")}
        lacking = _rows_by_batch(other) - _rows_by_batch(db)
    return all(batch in withdrawn for batch, _ in lacking)
