"""Finding the project that a return file is meant for."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.formats.own.returns import recognising, return_file
from onemb_desktop.operations.team.file_kinds import start_of
from onemb_desktop.signing import transit
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packets


def _packet_uid(return_path: Path) -> str | None:
    start = start_of(return_path)
    if heading := transit.sealed_as(start):
        _kind, uid = heading
        return uid
    with suppress(OSError, OnembError):
        if recognising.looks_like_return(start):
            return return_file.envelope(return_path.read_bytes()).packet
    return None


def find_sending_project(return_path: Path, projects: Iterable[Path]) -> Path | None:
    """Find the first of `projects` that sent this return's packet."""
    uid = _packet_uid(return_path)
    if not uid:
        return None
    for path in projects:
        with suppress(OSError, OnembError), Database.as_stored(path) as db, db.read():
            if packets.was_sent_from(db, uid):
                return path
    return None
