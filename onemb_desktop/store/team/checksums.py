"""Checksums of the expert's work in a packet, which travels with no signature. A project keeps none."""

from onemb_desktop.store.file.database import Database

LOGS = ("entry", "estimate", "flag")


def add(db: Database, log: str, first_id: int) -> None:
    """Record the checksums of the rows that have just been logged."""
    if db.value("SELECT role FROM project") == "packet":
        sql = (
            f"INSERT INTO checksum (subject, row_id, crc) SELECT ?, id, crc32(content) FROM checked_{log} WHERE id >= ?"
        )
        db.run(sql, log, first_id)


def damaged(db: Database, log: str) -> set[int]:
    """Find the rows that differ from their checksum, have none, or are gone."""
    if db.value("SELECT role FROM project") != "packet":
        return set()
    recorded = set(db.run("SELECT row_id, crc FROM checksum WHERE subject = ?", log))
    found = set(db.run(f"SELECT id, crc32(content) FROM checked_{log}"))
    return {row_id for row_id, _ in recorded ^ found}


def count_damaged(db: Database) -> int:
    return sum(len(damaged(db, log)) for log in LOGS)
