"""A packet's own row, in the project that sent it and in the packet itself.

Opening any file reads this, even one of format 1, so it does without SQLModel.
"""

import json
from datetime import date
from typing import Any, NamedTuple

from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.file.database import Database, now

_SELECT = "SELECT id, rater_id, brief, secret, created, pass_share FROM packet"


class Packet(NamedTuple):
    id: int
    rater: RaterId
    brief: Brief
    secret: bytes
    """The key that authenticates its returns. A copy of the project with pseudonyms has none."""
    created: int
    pass_share: float | None
    """Set only for a qualification, and only in the project."""


def _encode_brief(brief: Brief) -> str:
    stored = {
        "uid": brief.uid,
        "project_uid": brief.project_uid,
        "project": brief.project,
        "expert": brief.expert,
        "lead": brief.lead,
        "instructions": brief.instructions,
        "marks": brief.marks,
        "hours": brief.hours,
        "due": brief.due.isoformat() if brief.due else None,
        "encrypted": brief.encrypted,
    }
    if brief.side_by_side:
        stored["side_by_side"] = True
    return json.dumps(stored, ensure_ascii=False)


def decode_brief(text: str) -> Brief:
    stored = json.loads(text)
    return Brief(
        uid=stored["uid"],
        project_uid=stored["project_uid"],
        project=stored["project"],
        expert=stored["expert"],
        lead=stored["lead"],
        instructions=stored["instructions"],
        marks=stored["marks"],
        hours=stored["hours"],
        due=date.fromisoformat(stored["due"]) if stored["due"] else None,
        encrypted=stored["encrypted"],
        side_by_side=stored.get("side_by_side", False),
    )


def _as_packet(row: dict[str, Any]) -> Packet:
    return Packet(
        id=row["id"],
        rater=row["rater_id"],
        brief=decode_brief(row["brief"]),
        secret=row["secret"],
        created=row["created"],
        pass_share=row["pass_share"],
    )


def project_uid(db: Database) -> str:
    """Return the id that differs between projects, and never changes within one."""
    return str(db.value("SELECT uid FROM project"))


def is_packet(db: Database) -> bool:
    return bool(db.value("SELECT role FROM project") == "packet")


def add(db: Database, rater: RaterId, brief: Brief, secret: bytes, pass_share: float | None = None) -> int:
    """Record a packet, and return its number."""
    return db.insert(
        "packet",
        uid=brief.uid,
        rater_id=rater,
        brief=_encode_brief(brief),
        secret=secret,
        created=now(),
        pass_share=pass_share,
    )


def read_all(db: Database) -> list[Packet]:
    """Read the packets that a project has sent, oldest first. A packet has only its own row."""
    return [_as_packet(row) for row in db.rows_by_name(f"{_SELECT} ORDER BY id")]


def find(db: Database, uid: str) -> Packet | None:
    rows = db.rows_by_name(f"{_SELECT} WHERE uid = ?", uid)
    return _as_packet(rows[0]) if rows else None


def was_sent_from(db: Database, uid: str) -> bool:
    """Say whether this file is a project that sent the packet, rather than a stranger or the packet itself."""
    return not is_packet(db) and find(db, uid) is not None


def own(db: Database) -> Packet | None:
    """Read the packet that this file is; None if it is a project."""
    return read_all(db)[0] if is_packet(db) else None
