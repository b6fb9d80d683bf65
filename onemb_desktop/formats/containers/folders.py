"""A response that is a folder of files."""

import os
from collections.abc import Callable
from pathlib import Path

from onemb_desktop.domain.errors import InputError, first_few
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.language import tr

LARGEST_FILE_MB = 50
LARGEST_FOLDER_MB = 500
_NOT_CONTENT = {".git", ".hg", ".svn", ".venv", "__pycache__", "__MACOSX", ".DS_Store", "node_modules"}


def read_file(path: Path) -> bytes:
    try:
        if path.suffix.lower() == ".onemb" or not path.is_file():  # reading a project would drop our locks on it
            raise InputError(tr("{file} is not an ordinary file.", file=path.name))
        if path.stat().st_size > LARGEST_FILE_MB << 20:
            raise InputError(tr("{file} is larger than {size} MB.", file=path.name, size=LARGEST_FILE_MB))
        return path.read_bytes()
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror)) from error


def _read_if_allowed(path: Path) -> bytes | None:
    if path.is_symlink():
        return None
    try:
        return read_file(path)
    except InputError:
        return None


def read_folder(root: Path, warn: Callable[[str], None]) -> Files:
    """Read a folder's files. Links are not followed, so nothing outside the folder is read."""
    files = []
    left_out: list[str] = []
    size = 0
    for folder, folders, names in os.walk(root, onerror=lambda error: left_out.append(Path(error.filename).name)):
        folders[:] = sorted(set(folders) - _NOT_CONTENT)
        left_out.extend(name for name in folders if Path(folder, name).is_symlink())
        for name in sorted(set(names) - _NOT_CONTENT):
            path = Path(folder, name)
            relative = os.fsencode(path.relative_to(root).as_posix()).decode(errors="backslashreplace")
            data = _read_if_allowed(path)
            if data is None:
                left_out.append(relative)
                continue
            files.append((relative, data))
            size += len(data)
            if size > LARGEST_FOLDER_MB << 20:
                raise InputError(tr("{file} is larger than {size} MB.", file=root.name, size=LARGEST_FOLDER_MB))
    if left_out:
        message = tr(
            "Left out of {folder}, as links, unreadable or too large: {names}.",
            folder=root.name,
            names=first_few(left_out),
        )
        warn(message)
    return tuple(files)


def is_litter(name: str) -> bool:
    """Say whether a file or folder is one that a system or an open document leaves behind."""
    return name.startswith((".", "~$", "__MACOSX")) or name.lower() in ("thumbs.db", "desktop.ini")


def read_deliverables(root: Path, warn: Callable[[str], None]) -> Files:
    return tuple(file for file in read_folder(root, warn) if not is_litter(file[0].rpartition("/")[2]))
