"""A packet's own row, in the project that sent it and in the packet itself."""

import json
from dataclasses import asdict
from datetime import date
from typing import NamedTuple

from onemb_desktop.domain.packets import Brief
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.database import Database, now


class Packet(NamedTuple):
    id: int
    rater: RaterId
    brief: Brief
    secret: bytes
    created: int
    pass_share: float | None


def project_uid(db: Database) -> str:
    return str(db.value("SELECT uid FROM project"))


def add(db: Database, rater: RaterId, brief: Brief, secret: bytes, pass_share: float | None = None) -> int:
    text = json.dumps(asdict(brief), default=str, ensure_ascii=False)
    return db.insert(
        "packet", uid=brief.uid, rater_id=rater, brief=text, secret=secret, created=now(), pass_share=pass_share
    )


def every(db: Database, uid: str | None = None) -> list[Packet]:
    found = []
    for id_, rater, text, *rest in db.run(
        "SELECT id, rater_id, brief, secret, created, pass_share FROM packet WHERE coalesce(?, uid) = uid ORDER BY id",
        uid,
    ):
        said = json.loads(text)
        found.append(
            Packet(id_, rater, Brief(**said | {"due": said["due"] and date.fromisoformat(said["due"])}), *rest)
        )
    return found


def own(db: Database) -> Packet | None:
    """What this file is, if it is a packet."""
    return every(db)[0] if db.value("SELECT role FROM project") == "packet" else None
