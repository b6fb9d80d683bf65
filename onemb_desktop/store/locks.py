"""Keeping a project's locks while this process has it open.

SQLite takes POSIX locks, and a process loses all of those on a file when it closes any handle on that file: a file
chooser does so to find its type. Another program would then think itself alone, and delete the log that marks are
still being written to. So the two locks that say "in use" are taken again as open file description locks, which last
until their own handle lets go. Windows' locks already behave so.
"""

import os
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock

_IN_USE = {"": (0x40000002, 510), "-shm": (128, 1)}
"""By ending, the start and length of SQLite's shared lock and of its "dead man's switch"."""
_SET_LOCK_ON_MACOS = 90


@dataclass
class _File:
    claims: int = 0
    handles: dict[str, int] = field(default_factory=dict)


_files: dict[tuple[int, int], _File] = {}
_one_at_a_time = RLock()


def _set(handle: int, ending: str, *, held: bool) -> None:
    if sys.platform == "win32":
        return
    import fcntl

    kind, (start, length) = fcntl.F_RDLCK if held else fcntl.F_UNLCK, _IN_USE[ending]
    with suppress(OSError):  # a file system that lacks such locks still has SQLite's own
        if sys.platform == "darwin":
            fcntl.fcntl(handle, _SET_LOCK_ON_MACOS, struct.pack("qqihh", start, length, 0, kind, os.SEEK_SET))
        elif sys.platform == "linux":
            fcntl.fcntl(handle, fcntl.F_OFD_SETLK, struct.pack("hhqqii", kind, os.SEEK_SET, start, length, 0, 0))


class Claim:
    """One connection's share in a file's locks. Make it before the connection reads."""

    def __init__(self, path: Path) -> None:
        self._path, found = path.resolve(), path.stat()
        self._key = found.st_dev, found.st_ino
        with _one_at_a_time:
            self._file = _files.setdefault(self._key, _File())
            self._file.claims += 1

    def hold(self) -> None:
        """Once the connection has read the file in WAL mode. In any other, these locks would stop every write."""
        with _one_at_a_time:
            for ending in () if sys.platform == "win32" else _IN_USE.keys() - self._file.handles.keys():
                with suppress(OSError):
                    self._file.handles[ending] = os.open(f"{self._path}{ending}", os.O_RDONLY)
                    _set(self._file.handles[ending], ending, held=True)

    def release(self, close: Callable[[], None]) -> None:
        """The handles are shared, since closing one would take the other connections' POSIX locks with it."""
        with _one_at_a_time:
            self._file.claims -= 1
            handles = {} if self._file.claims else _files.pop(self._key).handles
            for ending, handle in handles.items():
                _set(handle, ending, held=False)
            try:
                close()
            finally:
                for handle in handles.values():
                    os.close(handle)
