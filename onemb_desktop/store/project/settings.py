"""A project's settings, with every change logged."""

from typing import Any

from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.store.change_log import log_change
from onemb_desktop.store.file.database import Database


def _parse(text: str, default: Any) -> Any:
    """Turn a stored text into a value of the same type as the setting's default."""
    if isinstance(default, bool):
        return text == "True"
    return type(default)(text)


def read(db: Database) -> Settings:
    defaults = Settings().by_name()
    stored = {
        name: _parse(text, defaults[name])
        for name, text in db.run("SELECT name, value FROM setting")
        if name in defaults
    }
    return Settings().with_changes(stored)


def write(db: Database, settings: Settings) -> None:
    """Store and log each setting that differs from the project's."""
    old = read(db).by_name()
    for name, value in settings.by_name().items():
        if value != old[name]:
            db.run("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", name, str(value))
            log_change(db, db.sitting(), "setting", "", name, old[name], value)
