"""Bringing into one copy of a packet the work that was done in another."""

from dataclasses import replace

from onemb_desktop.domain.team.packets import MergedFile
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.team import checksums, merge_return, packet_work, packets

_SUBJECTS = {"estimate": "task", "flag": "criterion"}


def _copy_log(db: Database, other: Database, table: str, me: int) -> None:
    """Rows keep their names. Where both copies changed a thing, the later change stands."""
    subject = _SUBJECTS[table]
    column, sql = f"{subject}_id", f"SELECT * FROM {table} WHERE rater_id = ? AND {LIVE} ORDER BY id"
    ours, theirs = ({(row["writer"], row["seq"]): row for row in file.named(sql, me)} for file in (db, other))
    keys = [set(file.run(f"SELECT id, key FROM {subject}")) for file in (db, other)]
    shared = {id_ for id_, _ in keys[0] & keys[1]}
    before, now = ({row[column]: row for row in ours.values()} for _ in range(2))
    first_id = db.value(f"SELECT coalesce(max(id), 0) + 1 FROM {table}")
    damaged = checksums.damaged(other, table)
    for name, row in theirs.items():
        if name not in ours and row[column] in shared and row["id"] not in damaged:
            earlier = now.get(row[column], {}).get("id")
            row |= {"id": None, "batch_id": db.sitting(), "replaces_id": earlier}
            now[row[column]] = row | {"id": db.insert(table, **row)}
    for id_, row in before.items():
        if (row["writer"], row["seq"]) not in theirs and row["time"] > now[id_]["time"]:
            _, seq, batch, _ = stamp = db.stamp(db.sitting())
            again = {"id": None, "writer": stamp[0], "seq": seq, "batch_id": batch, "replaces_id": now[id_]["id"]}
            db.insert(table, **row | again)
    checksums.add(db, table, first_id)


def gather(db: Database, other: Database) -> None:
    """Both are copies of one packet. A criterion that they answer differently reads unsure."""
    packet = packets.own(db)
    assert packet
    behind = packet_work.stamps(db) <= packet_work.stamps(other)
    marks = replace(packet_work.read(other, packet), estimates=(), flags=())
    merge_return.merge(db, packet, marks, MergedFile(other.path.name))
    for table in _SUBJECTS:
        _copy_log(db, other, table, packet.rater)
    if behind and packet_work.stamps(db) == packet_work.stamps(other):
        packet_work.note_returned(db, packet_work.returned(other))
        if (place := own_work.bookmark(other, packet.rater)) in {item.response for item in own_work.readable(db)}:
            assert place
            own_work.set_bookmark(db, packet.rater, place)
