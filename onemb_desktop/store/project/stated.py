"""What the lead states of a project, kept as JSON among its settings."""

import json
from typing import Any

from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database


def read_stated(db: Database, name: str) -> Any:
    return json.loads(db.value("SELECT value FROM setting WHERE name = ?", name) or "null")


def write_stated(db: Database, name: str, value: object, *, logged: bool = True) -> None:
    """Store a value. Without `logged`, which is for what no figure rests on, the old one is forgotten."""
    old = json.dumps(read_stated(db, name), ensure_ascii=False)
    new = json.dumps(value, ensure_ascii=False)
    if new == old:
        return
    db.run("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", name, new)
    if logged:
        log_change(db, db.sitting(), "setting", "", name, old, new)
