"""Rolling backups, and noticing when a project lies somewhere unsafe."""

import ctypes
import hashlib
import os
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, StoreError, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.store.file import copy_comparison
from onemb_desktop.store.file.database import Database

_STAMP = "%Y%m%dT%H%M%S%f"
_NEWEST_KEPT, _EARLIER_DAYS_KEPT = 3, 3
_REST = timedelta(minutes=1)
_SYNCED = re.compile(
    r"(dropbox|onedrive|google ?drive|icloud ?drive|nextcloud|owncloud|nutstore|pcloud ?drive|synologydrive)( ?[-(].*)?"
    r"|my drive|mobile documents|cloudstorage|box|box sync|baidusyncdisk|(我的)?坚果云|百度网盘同步空间",
    re.IGNORECASE,
)
_NETWORK = re.compile(r"nfs\d?|cifs|smb\w*|afs|afpfs|9p|davfs|webdav|ceph|fuse\.(sshfs|rclone|gvfsd-fuse|glusterfs)")
_DRIVE_REMOTE = 4


@dataclass(frozen=True)
class Backup:
    path: Path
    project: str
    time: datetime


def _listed(folder: Path) -> list[Backup]:
    found = []
    for path in folder.glob("*.backup"):
        name, _, stamp = path.stem.rpartition(" ")
        with suppress(ValueError):
            found.append(Backup(path, name, datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def list_backups() -> list[Backup]:
    """Of every project, newest first."""
    found = [backup for folder in (locations.home() / "backups").glob("*") for backup in _listed(folder)]
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def _folder(path: Path) -> Path:
    return locations.home() / "backups" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def backups_of(path: Path) -> list[Backup]:
    """List the backups of whatever project has had this name, newest first."""
    return _listed(_folder(path))


def backup_folder(path: Path) -> Path:
    """Return the folder of a project's backups, made if need be."""
    with writing(folder := _folder(path)):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def new_backup_path(path: Path, time: datetime) -> Path:
    return backup_folder(path) / f"{path.stem[:60]} {time:{_STAMP}}.backup"


def _holds_work_of(backup: Backup, other: Backup) -> bool:
    try:
        with Database.as_stored(backup.path) as db, Database.as_stored(other.path) as other_db:
            return copy_comparison.holds_work_of(db, other_db)
    except StoreError:
        return False


def _thin_out(backups: list[Backup]) -> None:
    """Keep the newest few, one a day before those, and any with work that no kept one holds."""
    kept = backups[:_NEWEST_KEPT]
    days = {kept[-1].time.date()}
    for backup in backups[_NEWEST_KEPT:]:
        if backup.time.date() not in days and len(days) <= _EARLIER_DAYS_KEPT:
            days.add(backup.time.date())
            kept.append(backup)
        elif any(_holds_work_of(newer, backup) for newer in kept):
            backup.path.unlink(missing_ok=True)
        else:
            kept.append(backup)


def back_up(project: OpenProject, now: datetime | None = None, *, always: bool = False) -> None:
    """Copy the project, unless it is unchanged or was just copied."""
    now = now or datetime.now(UTC)
    with writing(backup_folder(project.path)):
        earlier = backups_of(project.path)
        files = (file.stat() for file in (project.path, Path(f"{project.path}-wal")) if file.exists())
        changed = max((file.st_mtime for file in files if file.st_size), default=0)
        if earlier and not always and (abs(now - earlier[0].time) < _REST or changed < earlier[0].path.stat().st_mtime):
            return
        began = datetime.now(UTC).timestamp() - 1
        target = new_backup_path(project.path, now)
        project.db.copy_to(target)
        os.utime(target, (began, began))  # what was written during the copy counts as a change
        _thin_out(backups_of(project.path))


def restore(backup: Path, target: Path, progress: Progress = no_progress) -> None:
    """As a new file: a restore never replaces a project."""
    if target.exists():
        raise InputError(tr("{file} already exists. Choose another name.", file=target.name))
    with OpenProject(backup, Opening.TO_READ, progress=progress) as project:
        project.db.copy_to(target)


def _on_network(path: Path) -> bool:
    if sys.platform == "win32":
        return path.drive.startswith("\\\\") or ctypes.windll.kernel32.GetDriveTypeW(path.anchor) == _DRIVE_REMOTE
    kinds = [(len(point), kind) for point, kind in _mounts() if path.is_relative_to(point)]
    return bool(kinds and _NETWORK.fullmatch(max(kinds)[1]))


def _mounts() -> list[tuple[str, str]]:
    """Each mount point with its kind of file system."""
    with suppress(OSError):
        if sys.platform == "darwin":
            listing = subprocess.run(["/sbin/mount"], capture_output=True, text=True, errors="replace").stdout
            return re.findall(r" on (.+) \((\w+)", listing)
        rows = map(str.split, Path("/proc/mounts").read_text("utf-8", errors="replace").splitlines())
        return [(row[1].replace("\\040", " "), row[2]) for row in rows]
    return []


def warning(project: OpenProject) -> str:
    """Why this project is not safe to work on where it lies; else empty."""
    path = project.path.resolve()
    if not project.writable:
        return tr("This project is read-only. Copy it to a folder of your own to change it.")
    if any(map(_SYNCED.fullmatch, path.parent.parts)) or any(
        os.path.lexists(folder / ".stfolder") for folder in path.parents
    ):
        return tr("This project is in a synced folder, where syncing can damage it. Close it and move it elsewhere.")
    if _on_network(path):
        return tr("This project is on a network drive, where it can be damaged. Close it and move it to this computer.")
    return ""
