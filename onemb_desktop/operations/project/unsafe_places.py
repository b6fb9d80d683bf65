"""Noticing that a project lies where it can be damaged: in a synced folder, or on a network drive."""

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject

_SYNCED_FOLDER_NAME = re.compile(
    r"(dropbox|onedrive|google ?drive|icloud ?drive|nextcloud|owncloud|nutstore|pcloud ?drive|synologydrive)( ?[-(].*)?"
    r"|my drive|mobile documents|cloudstorage|box|box sync|baidusyncdisk|(我的)?坚果云|百度网盘同步空间",
    re.IGNORECASE,
)
_SYNCTHING_MARKER = ".stfolder"
_NETWORK_FILE_SYSTEM = re.compile(
    r"nfs\d?|cifs|smb\w*|afs|afpfs|9p|davfs|webdav|ceph|fuse\.(sshfs|rclone|gvfsd-fuse|glusterfs)"
)
_WINDOWS_REMOTE_DRIVE = 4


class Mount(NamedTuple):
    point: str
    file_system: str


def _macos_mounts() -> list[Mount]:
    listing = subprocess.run(["/sbin/mount"], capture_output=True, text=True, errors="replace").stdout
    return [Mount(point, file_system) for point, file_system in re.findall(r" on (.+) \((\w+)", listing)]


def _linux_mounts() -> list[Mount]:
    mounts = []
    for line in Path("/proc/mounts").read_text("utf-8", errors="replace").splitlines():
        _device, point, file_system = line.split()[:3]
        mounts.append(Mount(point.replace("\\040", " "), file_system))
    return mounts


def _mounts() -> list[Mount]:
    try:
        return _macos_mounts() if sys.platform == "darwin" else _linux_mounts()
    except OSError:
        return []


def is_on_network_drive(path: Path) -> bool:
    if sys.platform == "win32":
        is_share = path.drive.startswith("\\\\")
        return is_share or ctypes.windll.kernel32.GetDriveTypeW(path.anchor) == _WINDOWS_REMOTE_DRIVE
    above = [mount for mount in _mounts() if path.is_relative_to(mount.point)]
    if not above:
        return False
    nearest = max(above, key=lambda mount: (len(mount.point), mount.file_system))
    return _NETWORK_FILE_SYSTEM.fullmatch(nearest.file_system) is not None


def is_in_synced_folder(path: Path) -> bool:
    if any(_SYNCED_FOLDER_NAME.fullmatch(name) for name in path.parent.parts):
        return True
    return any(os.path.lexists(folder / _SYNCTHING_MARKER) for folder in path.parents)


def place_warning(path: Path) -> str:
    """Say how a project can be damaged where it lies. Empty if it is safe there."""
    path = path.resolve()
    if is_in_synced_folder(path):
        return tr("This project is in a synced folder, where syncing can damage it. Close it and move it elsewhere.")
    if is_on_network_drive(path):
        return tr("This project is on a network drive, where it can be damaged. Close it and move it to this computer.")
    return ""


def location_warning(project: OpenProject) -> str:
    """Say why this project is not safe to work on where it lies. Empty if it is safe."""
    if not project.writable:
        return tr("This project is read-only. Copy it to a folder of your own to change it.")
    return place_warning(project.path)
