"""Rolling backups: making them, thinning them out, listing and restoring them."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, StoreError, explaining_write_errors
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.store.file import copy_comparison
from onemb_desktop.store.file.database import Database

_TIME_IN_NAME = "%Y%m%dT%H%M%S%f"
_LONGEST_PROJECT_NAME = 60
_NEWEST_KEPT = 3
_EARLIER_DAYS_KEPT = 3
_LEAST_TIME_BETWEEN = timedelta(minutes=1)


@dataclass(frozen=True)
class Backup:
    path: Path
    project: str
    time: datetime


def _newest_first(backups: list[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup.time, reverse=True)


def _backups_in(folder: Path) -> list[Backup]:
    backups = []
    for path in folder.glob("*.backup"):
        project, _, time_text = path.stem.rpartition(" ")
        with suppress(ValueError):  # a file that onemb did not name
            backups.append(Backup(path, project, datetime.strptime(time_text, _TIME_IN_NAME).replace(tzinfo=UTC)))
    return backups


def list_backups() -> list[Backup]:
    """List the backups of every project, newest first."""
    backups = []
    for folder in (locations.home() / "backups").glob("*"):
        backups += _backups_in(folder)
    return _newest_first(backups)


def _folder_for(path: Path) -> Path:
    return locations.home() / "backups" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def backups_of(path: Path) -> list[Backup]:
    """List the backups of whatever project has had this name, newest first."""
    return _newest_first(_backups_in(_folder_for(path)))


def backup_folder(path: Path) -> Path:
    """Return the folder of a project's backups, made if need be."""
    folder = _folder_for(path)
    with explaining_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def new_backup_path(path: Path, time: datetime) -> Path:
    return backup_folder(path) / f"{path.stem[:_LONGEST_PROJECT_NAME]} {time:{_TIME_IN_NAME}}.backup"


def _holds_work_of(backup: Backup, other: Backup) -> bool:
    try:
        with Database.as_stored(backup.path) as db, Database.as_stored(other.path) as other_db:
            return copy_comparison.holds_work_of(db, other_db)
    except StoreError:
        return False


def _thin_out(backups: list[Backup]) -> None:
    """Delete the needless ones of these backups, which come newest first.

    It keeps the newest few, one a day before those, and any with work that no kept one holds.
    """
    kept = backups[:_NEWEST_KEPT]
    days = {kept[-1].time.date()}
    for backup in backups[_NEWEST_KEPT:]:
        if backup.time.date() not in days and len(days) <= _EARLIER_DAYS_KEPT:
            days.add(backup.time.date())
            kept.append(backup)
        elif any(_holds_work_of(newer, backup) for newer in kept):
            with suppress(OSError):  # on Windows, a virus scanner may have it open; it then goes next time
                backup.path.unlink()
        else:
            kept.append(backup)


def _last_change(path: Path) -> float:
    """Return when the project's file or its write-ahead log was last written to. An empty log does not count."""
    stats = [file.stat() for file in (path, Path(f"{path}-wal")) if file.exists()]
    return max((stat.st_mtime for stat in stats if stat.st_size), default=0)


def _is_backup_due(path: Path, now: datetime) -> bool:
    earlier = backups_of(path)
    if not earlier:
        return True
    newest = earlier[0]
    if abs(now - newest.time) < _LEAST_TIME_BETWEEN:
        return False
    return _last_change(path) >= newest.path.stat().st_mtime


def back_up(project: OpenProject, now: datetime | None = None, *, always: bool = False) -> None:
    """Copy the project, and delete the older backups that are no longer kept.

    Without `always`, a project that is unchanged or was just copied is left alone. `now` names the backup.
    """
    now = now or datetime.now(UTC)
    with explaining_write_errors(backup_folder(project.path)):
        if not always and not _is_backup_due(project.path, now):
            return
        before_copy = datetime.now(UTC).timestamp() - 1  # a second early, since some disks keep coarse times
        target = new_backup_path(project.path, now)
        project.db.copy_to(target)
        os.utime(target, (before_copy, before_copy))  # what was written during the copy counts as a change
        _thin_out(backups_of(project.path))


def restore(backup: Path, target: Path, progress: Progress = no_progress) -> None:
    """Make a new project from a backup. A restore never replaces a project."""
    if target.exists():
        raise InputError(tr("{file} already exists. Choose another name.", file=target.name))
    with OpenProject(backup, Opening.TO_READ, progress=progress) as project:
        project.db.copy_to(target)
