"""This user's own choices, kept outside any project."""

from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QSettings

from onemb_desktop import locations

T = TypeVar("T")
_MOST_RECENT_PROJECTS = 8


def _settings() -> QSettings:
    return QSettings(str(locations.home() / "preferences.ini"), QSettings.Format.IniFormat)


def get(name: str, default: T) -> T:
    """Return a stored choice, or the default if there is none of the default's type."""
    settings = _settings()
    stored: Any = settings.value(name, default)
    if isinstance(default, bool | int):
        stored = settings.value(name, default, type(default))
    if isinstance(default, list) and isinstance(stored, str):  # a list of one is read back as its item
        stored = [stored]
    return stored if isinstance(stored, type(default)) else default


def put(name: str, value: object) -> None:
    _settings().setValue(name, value)


def recent_projects() -> list[Path]:
    names: list[str] = get("recent", [])
    return [Path(name) for name in names]


def remember_project(path: Path) -> None:
    """Put a project first among the recent ones."""
    paths = dict.fromkeys([path.absolute(), *recent_projects()])
    put("recent", [str(recent) for recent in paths][:_MOST_RECENT_PROJECTS])
