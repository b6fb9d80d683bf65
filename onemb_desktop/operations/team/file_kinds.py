"""Telling a packet from a return, by a file's name and first bytes."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.signing import transit
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packets

_START_OF_A_DATABASE = b"SQLite format 3\0"
_TELLING_BYTES = 128


def start_of(path: Path) -> bytes:
    """Read enough of a file to tell its kind; nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_TELLING_BYTES)
    return b""


def is_database(path: Path) -> bool:
    """Say whether a file is a project, or a packet that is not encrypted."""
    return start_of(path).startswith(_START_OF_A_DATABASE)


def uid_if_encrypted(path: Path, kind: Literal["packet", "return"]) -> str | None:
    """Return the packet's uid, if the file is an encrypted one of this kind."""
    heading = transit.sealed_as(start_of(path))
    if heading is None:
        return None
    sealed_kind, uid = heading
    return uid if sealed_kind == kind else None


def uid_if_packet(path: Path) -> str | None:
    """Return the packet's uid, if the file is a packet, encrypted or not."""
    if not is_database(path):
        return uid_if_encrypted(path, "packet")
    with suppress(OnembError), Database.as_stored(path) as db, db.read():
        if packet := packets.own(db):
            return packet.brief.uid
    return None
