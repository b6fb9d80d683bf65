"""A packet's own row, in the project that sent it and in the packet itself."""

import json
from datetime import date
from typing import NamedTuple

from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.file.database import Database, now


class Packet(NamedTuple):
    id: int
    rater: RaterId
    brief: Brief
    secret: bytes
    created: int
    pass_share: float | None


def _as_text(brief: Brief) -> str:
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
    return json.dumps(stored, ensure_ascii=False)


def _from_text(text: str) -> Brief:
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
    )


def project_uid(db: Database) -> str:
    return str(db.value("SELECT uid FROM project"))


def add(db: Database, rater: RaterId, brief: Brief, secret: bytes, pass_share: float | None = None) -> int:
    text = _as_text(brief)
    return db.insert(
        "packet", uid=brief.uid, rater_id=rater, brief=text, secret=secret, created=now(), pass_share=pass_share
    )


def every(db: Database, uid: str | None = None) -> list[Packet]:
    rows = db.run(
        "SELECT id, rater_id, brief, secret, created, pass_share FROM packet WHERE coalesce(?, uid) = uid ORDER BY id",
        uid,
    )
    return [
        Packet(id=id_, rater=rater, brief=_from_text(text), secret=secret, created=created, pass_share=pass_share)
        for id_, rater, text, secret, created, pass_share in rows
    ]


def own(db: Database) -> Packet | None:
    """What this file is, if it is a packet."""
    return every(db)[0] if db.value("SELECT role FROM project") == "packet" else None
