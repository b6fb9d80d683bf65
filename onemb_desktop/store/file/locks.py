"""Keeping a project's locks while this process has it open.

SQLite takes POSIX locks, and a process loses all of those on a file when it closes any handle on that file: a file
chooser does so to find its type. Another program would then think itself alone, and delete the log that marks are
still being written to. So the two locks that say "in use" are taken again as open file description locks, which last
until their own handle lets go.

Windows' locks already behave so, and it will not delete or rename an open file. It would let one be written over,
unless a part of it is mapped into memory, so there the first byte is.
"""

import mmap
import os
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock
from typing import BinaryIO

# What is added to a project's name to name each of the two files that are locked.
_MAIN_FILE = ""
_LOG_INDEX = "-shm"
_IN_USE_BYTES = {_MAIN_FILE: (0x40000002, 510), _LOG_INDEX: (128, 1)}
"""The start and length of SQLite's shared lock in the one, and of its "dead man's switch" in the other."""
_SET_LOCK_ON_MACOS = 90


@dataclass
class _OpenFile:
    """What this process's connections to one file share."""

    claims: int = 0
    handles: dict[str, int] = field(default_factory=dict)
    mapping: mmap.mmap | None = None
    overwritten: bool = False


_open_files: dict[tuple[int, int], _OpenFile] = {}
"""By identity."""
_one_at_a_time = RLock()


def identity_of(path: Path) -> tuple[int, int]:
    """Return the device and inode, which stay with a file whatever its name. Raises OSError."""
    stat = path.stat()
    return stat.st_dev, stat.st_ino


def _set_lock(handle: int, ending: str, *, held: bool) -> None:
    """Take, or let go of, the open file description lock that says "in use"."""
    if sys.platform == "win32":
        return
    import fcntl  # noqa: PLC0415 (Windows has none)

    kind = fcntl.F_RDLCK if held else fcntl.F_UNLCK
    start, length = _IN_USE_BYTES[ending]
    with suppress(OSError):  # a file system that lacks such locks still has SQLite's own
        if sys.platform == "darwin":
            fcntl.fcntl(handle, _SET_LOCK_ON_MACOS, struct.pack("qqihh", start, length, 0, kind, os.SEEK_SET))
        elif sys.platform == "linux":
            fcntl.fcntl(handle, fcntl.F_OFD_SETLK, struct.pack("hhqqii", kind, os.SEEK_SET, start, length, 0, 0))


class Claim:
    """One connection's share in a file's locks. Make it before the connection reads."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self.identity = identity_of(path)
        with _one_at_a_time:
            self._file = _open_files.setdefault(self.identity, _OpenFile())
            self._file.claims += 1

    def hold(self) -> None:
        """Take the locks, once the connection has read the file in WAL mode. In any other they would stop writes."""
        with _one_at_a_time:
            if sys.platform == "win32":
                self._map_first_byte()
                return
            for ending in _IN_USE_BYTES.keys() - self._file.handles.keys():
                with suppress(OSError):
                    self._file.handles[ending] = os.open(f"{self._path}{ending}", os.O_RDONLY)
                    _set_lock(self._file.handles[ending], ending, held=True)

    def _map_first_byte(self) -> None:
        if self._file.mapping is None:
            with suppress(OSError), self._path.open("rb") as file:
                self._file.mapping = mmap.mmap(file.fileno(), 1, access=mmap.ACCESS_READ)

    def read(self, start: int, length: int) -> bytes | None:
        """Read the file's raw bytes without losing its locks. None on Windows, where none can write over it."""
        if sys.platform == "win32" or _MAIN_FILE not in self._file.handles:
            return None
        return os.pread(self._file.handles[_MAIN_FILE], length, start)

    @property
    def overwritten(self) -> bool:
        return self._file.overwritten

    def note_overwritten(self) -> None:
        self._file.overwritten = True

    def release(self, close: Callable[[], None]) -> None:
        """Give up the share, and `close` the connection. The last share lets go of the locks first.

        The handles are shared, since closing one would take the other connections' POSIX locks with it.
        """
        with _one_at_a_time:
            self._file.claims -= 1
            is_last = not self._file.claims
            handles = _open_files.pop(self.identity).handles if is_last else {}
            if is_last and self._file.mapping:
                self._file.mapping.close()
            if not self._file.overwritten:  # if it is, the locks keep SQLite from folding the old log into it
                for ending, handle in handles.items():
                    _set_lock(handle, ending, held=False)
            try:
                close()
            finally:
                for handle in handles.values():
                    os.close(handle)


def _is_locked(file: BinaryIO, ending: str) -> bool:
    """Say whether some connection has the file in use. If none has, none can until `file` is closed."""
    if sys.platform == "win32":
        return False
    import fcntl  # noqa: PLC0415 (Windows has none)

    start, length = _IN_USE_BYTES[ending]
    try:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, length, start)
    except (BlockingIOError, PermissionError):
        return True
    except OSError:  # it is open only for reading, or its file system has no locks
        return False
    return False


def _open_to_lock(path: Path) -> BinaryIO:
    return path.open("r+b") if os.access(path, os.W_OK) else path.open("rb")


def _is_held_on_windows(log: Path) -> bool:
    """Say whether a log is open on Windows, which will not then rename it, even to its own name."""
    if sys.platform != "win32" or not log.exists():
        return False
    try:
        log.rename(log)
    except PermissionError:
        return True
    return False


@contextmanager
def raw_file_unless_open(path: Path) -> Iterator[BinaryIO | None]:
    """Yield a project's raw file, or None if this or another program has it open."""
    identity = identity_of(path)
    with _one_at_a_time:
        if identity in _open_files or _is_held_on_windows(Path(f"{path.resolve()}-wal")):
            yield None
            return
        with _open_to_lock(path) as file:
            yield None if _is_locked(file, _MAIN_FILE) else file


def log_is_open(path: Path) -> bool:
    """Say whether some connection uses the log of this name, though perhaps for a file that has since gone."""
    index = Path(f"{path.resolve()}{_LOG_INDEX}")
    if not index.exists():
        return False
    with _open_to_lock(index) as file:
        return _is_locked(file, _LOG_INDEX)
