"""The mappings that a project remembers, and the penalties that a mapping must know of."""

from onemb_desktop.domain.importing.mapping import Penalties
from onemb_desktop.domain.terms import wording
from onemb_desktop.store.file.database import Database


def recall(db: Database, key: str) -> str | None:
    found: str | None = db.value("SELECT value FROM setting WHERE name = ?", f"mapping:{key}")
    return found


def remember(db: Database, key: str, text: str) -> None:
    with db.write():
        db.run("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", f"mapping:{key}", text)


def penalties(db: Database) -> Penalties:
    rows = db.run("SELECT t.key, c.key, c.text FROM criterion c JOIN task t ON t.id = c.task_id WHERE c.weight < 0")
    return {(task, name) for task, key, text in rows for name in (key, wording(text)) if name}
