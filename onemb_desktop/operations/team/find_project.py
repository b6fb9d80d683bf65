"""Finding the project that a return file is meant for."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.formats.own.returns import recognising, return_file
from onemb_desktop.operations.team.open_packet import start_of
from onemb_desktop.signing import transit
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packets


def _packet_of(path: Path) -> str | None:
    if sealed := transit.sealed_as(start := start_of(path)):
        return sealed[1]
    with suppress(OSError, OnembError):
        if recognising.looks_like_return(start):
            return return_file.envelope(path.read_bytes()).packet
    return None


def sender(returned: Path, projects: Iterable[Path]) -> Path | None:
    """The first of `projects` that sent this return's packet."""
    if uid := _packet_of(returned):
        for path in projects:
            with suppress(OSError, OnembError), Database.as_stored(path) as db, db.read():
                if not packets.own(db) and packets.every(db, uid):
                    return path
    return None
