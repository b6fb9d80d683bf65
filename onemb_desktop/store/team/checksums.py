"""Checksums of the expert's work in a packet, which travels with no signature. A project keeps none."""

from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.work_logs import work_logs
from onemb_desktop.store.team.packets import is_packet


def add(db: Database, log: str, first_id: int) -> None:
    """Record the checksums of the rows that have just been logged."""
    if is_packet(db):
        db.run(
            f"INSERT INTO checksum (subject, row_id, crc) SELECT ?, id, crc32(content) FROM checked_{log}"
            " WHERE id >= ?",
            log,
            first_id,
        )


def damaged_ids(db: Database, log: str) -> set[int]:
    """Find the rows that differ from their checksum, have none, or are gone."""
    if not is_packet(db):
        return set()
    recorded = set(db.run("SELECT row_id, crc FROM checksum WHERE subject = ?", log))
    present = set(db.run(f"SELECT id, crc32(content) FROM checked_{log}"))
    return {row_id for row_id, _crc in recorded ^ present}


def count_damaged(db: Database) -> int:
    return sum(len(damaged_ids(db, log)) for log in work_logs(db))
