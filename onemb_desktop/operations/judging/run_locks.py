"""Keeping two processes from running one judge, or collecting under one name, at once."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from onemb_desktop.domain.errors import InputError, explaining_write_errors, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key
from onemb_desktop.operations.project.opening import OpenProject

JUDGING = "JudgeRun"
COLLECTING = "Collection"
"""These go into the names of lock files, which every release must spell alike."""
_SECONDS_TO_OUTLAST_A_LOOK = 0.2


def _lock_for(project: OpenProject, kind: str, name: str, wait: float) -> FileLock:
    path = project.path.resolve()
    digest = hashlib.sha256(f"{path.name} {kind} {name_key(name)}".encode(errors="replace")).hexdigest()[:12]
    return FileLock(path.with_name(f".onemb-{digest}.lock"), timeout=wait)


@contextmanager
def locked(project: OpenProject, kind: str, name: str) -> Iterator[None]:
    """Hold a lock file for this name beside the project. The system frees it if the process dies."""
    lock = _lock_for(project, kind, name, _SECONDS_TO_OUTLAST_A_LOOK)
    with explaining_write_errors(project.path):
        try:
            lock.acquire()
        except Timeout as error:
            message = tr("{name} is already running, in another window or command.", name=quoted(name))
            raise InputError(message) from error
    try:
        yield
    finally:
        lock.release()


def is_running(project: OpenProject, judge: str) -> bool:
    try:
        with _lock_for(project, JUDGING, judge, wait=0):
            return False
    except Timeout:
        return True
    except OSError:  # where no lock can be made, nothing can run
        return False
