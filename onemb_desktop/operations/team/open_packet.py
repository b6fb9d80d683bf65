"""Opening a packet somewhere safe, and how far its work has come."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError, TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import RETURN_ENDING
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.returns import recognising
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.team import copies
from onemb_desktop.operations.team.copies import brief_of
from onemb_desktop.signing import transit
from onemb_desktop.store.team import packet_work, packets
from onemb_desktop.store.value import estimates

_SQLITE = b"SQLite format 3\0"
_START = 128


@dataclass(frozen=True)
class PacketProgress:
    responses: int
    finished: int
    tasks: int
    estimated: int
    unreturned: bool
    """There is work that no saved return holds."""

    @property
    def done(self) -> bool:
        return self.finished == self.responses and self.estimated == self.tasks


def own_packet(project: OpenProject) -> packets.Packet:
    if (own := packets.own(project.db)) is None:
        raise InputError(tr("{file} is a project and not a packet, so it has no return.", file=project.path.name))
    return own


def progress(project: OpenProject) -> PacketProgress:
    db = project.db
    with db.read():
        me, asked = own_packet(project).rater, packet_work.tasks_for_hours(db)
        queue = marking.queue(project, own_packet(project).brief.expert)
        finished = sum(queue.answered.get(item.response, 0) >= item.leaves for item in queue.items)
        given = len(asked & estimates.own(db, me).keys())
        return PacketProgress(
            len(queue.items), finished, len(asked), given, packet_work.logged(db) > packet_work.returned(db)
        )


def start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_START)
    return b""


def sealed_for_packet(path: Path, kind: str) -> str | None:
    """The packet's id, if the file is an encrypted one of this kind."""
    if not (start := start_of(path)) or start.startswith(_SQLITE):
        return None
    return found[1] if (found := transit.sealed_as(start)) and found[0] == kind else None


def is_encrypted_packet(path: Path) -> bool:
    return sealed_for_packet(path, "packet") is not None


def is_return(path: Path) -> bool:
    if (start := start_of(path)).startswith(_SQLITE):
        return False
    return (
        path.suffix.lower() == RETURN_ENDING
        or recognising.looks_like_return(start)
        or bool(sealed_for_packet(path, "return"))
    )


def misplaced_return(path: Path) -> InputError:
    return InputError(tr("{file} is a return. The audit lead merges it into the project, on Team.", file=path.name))


def work_elsewhere(path: Path) -> Path | None:
    """Another copy of this packet, if one holds work that this file lacks. Changes nothing."""
    if uid := sealed_for_packet(path, "packet"):
        return copies.begun(uid)
    with OpenProject(path, Opening.AS_STORED) as project:
        return next(iter(copies.ahead_of(project)), None)


def _decrypted(path: Path, uid: str, passphrase: str | None) -> Path:
    if passphrase is None:
        raise TransitPassphraseError(tr("{file} is encrypted. The audit lead has its passphrase.", file=path.name))
    data = transit.unseal(path.read_bytes(), passphrase)
    write_whole(copy := copies.new_place(uid, path.stem), data, private=True)
    return copy


def _taken_up(uid: str, path: Path, *more: Path) -> Path:
    with suppress(OnembError):  # the packet is safe where it is, even if that cannot be noted
        copies.remember(uid, path)
    with OpenProject(path, Opening.AS_STORED) as stored:
        behind = bool(more or copies.ahead_of(stored))
    if behind:
        with OpenProject(path) as project:
            copies.gather(project, *more)
    return path


def working_copy(path: Path, passphrase: str | None = None, *, copying: bool = True) -> Path:
    """The file to open for `path`: itself, unless it is a packet that is encrypted or lies somewhere unsafe.

    A packet's working copy holds all the work done on it on this computer, and all that `path` brought.
    Without `copying`, a packet in an unsafe place is copied only if it lacks some of that work.
    """
    if uid := sealed_for_packet(path, "packet"):
        return _taken_up(uid, copies.begun(uid) or _decrypted(path, uid, passphrase))
    if is_return(path):
        raise misplaced_return(path)
    with OpenProject(path, Opening.AS_STORED) as stored:
        if (brief := brief_of(stored)) is None:
            return path
        safe = copies.is_safe(stored)
        behind = bool(copies.ahead_of(stored))
    if safe:
        return _taken_up(brief.uid, path)
    if (copy := copies.begun(brief.uid)) is None:
        if not (copying or behind):
            return path
        copy = copies.new_place(brief.uid, path.stem)
        with OpenProject(path, Opening.TO_READ) as project:
            project.db.copy_to(copy)
    return _taken_up(brief.uid, copy, path)
