"""The expert's side: opening a packet somewhere safe, and saving its return.

Every project is opened through here, so what reads returns and decrypts is imported only when needed.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError, TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.team.packets import RETURN_ENDING, Return
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import ENDING, Opening, OpenProject
from onemb_desktop.operations.team import copies
from onemb_desktop.operations.team.copies import brief_of as brief_of
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.team import checksums, packet_work, packets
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


@dataclass(frozen=True)
class Saved:
    path: Path
    marks: int
    estimates: int
    encrypted: bool
    left_out: int
    progress: PacketProgress
    damaged: int
    """Marks, estimates and flags that the packet no longer holds as they were made."""

    @property
    def damage_notice(self) -> str:
        if not self.damaged:
            return ""
        return tr(
            "Marks or hours in the packet are damaged: {n:,}. The return has them from this computer's spare copy"
            " where it could, and leaves out the rest. The audit lead will see what is unfinished.",
            n=self.damaged,
        )


def _own(project: OpenProject) -> packets.Packet:
    if (own := packets.own(project.db)) is None:
        raise InputError(tr("{file} is a project and not a packet, so it has no return.", file=project.path.name))
    return own


def progress(project: OpenProject) -> PacketProgress:
    db = project.db
    with db.read():
        me, asked = _own(project).rater, packet_work.tasks_for_hours(db)
        queue = marking.queue(project, _own(project).brief.expert)
        finished = sum(queue.answered.get(item.response, 0) >= item.leaves for item in queue.items)
        given = len(asked & estimates.own(db, me).keys())
        return PacketProgress(
            len(queue.items), finished, len(asked), given, packet_work.logged(db) > packet_work.returned(db)
        )


def _filled_from(work_: Return, spare: Return) -> Return:
    """Add what a spare holds and the packet's own work lacks."""
    names = {mark.name for mark in work_.marks}
    estimated = {estimate.task for estimate in work_.estimates}
    flagged = {(flag.task, flag.criterion) for flag in work_.flags}
    return replace(
        work_,
        marks=work_.marks + tuple(mark for mark in spare.marks if mark.name not in names),
        estimates=work_.estimates + tuple(hours for hours in spare.estimates if hours.task not in estimated),
        flags=work_.flags + tuple(flag for flag in spare.flags if (flag.task, flag.criterion) not in flagged),
    )


def _holds_other_work(path: Path, packet: packets.Packet, held: set[Stamp]) -> bool:
    """Say whether an existing return is of another packet, or has work that this copy of the packet lacks."""
    from onemb_desktop.formats.own.returns import return_file
    from onemb_desktop.signing import transit

    sealed_for = _sealed(path, "return")
    if sealed_for not in (None, packet.brief.uid):
        return True
    try:
        data = path.read_bytes()
        earlier = return_file.read(return_file.envelope(transit.unseal(data, packet.secret) if sealed_for else data))
    except (OSError, OnembError):  # nobody could merge it
        return False
    names = {mark.name for mark in earlier.marks} | {estimate.name for estimate in earlier.estimates}
    return earlier.packet != packet.brief.uid or not names <= held


def save_return(project: OpenProject, path: Path) -> Saved:
    """It can be saved at any point, and again. It is encrypted if the packet was."""
    from onemb_desktop.formats.own.returns import return_file
    from onemb_desktop.signing import transit

    db = project.db
    if path.suffix.lower() == ENDING or path.is_dir() or (path.exists() and not is_return(path)):
        raise InputError(
            tr(
                "{file} is not a return file, and was left as it is. Choose a name that ends in {ending}.",
                file=path.name,
                ending=RETURN_ENDING,
            )
        )
    marking.recover_drafts(project, _own(project).brief.expert)
    copies.gather(project)
    with db.read():
        packet = _own(project)
        returned, logged = packet_work.read(db, packet), packet_work.logged(db)
        marks = sum(n for rater, _, _, n, _ in tasks.progress(db) if rater == packet.rater)
        damaged = checksums.count_damaged(db)
        held = packet_work.stamps(db)
    if path.exists() and _holds_other_work(path, packet, held):
        raise InputError(
            tr(
                "{file} holds work that this packet lacks, and was left as it is. Choose another name, and send both.",
                file=path.name,
            )
        )
    if damaged:
        for spare in copies.work_in_spares(packet.brief.uid):
            returned = _filled_from(returned, spare)
    data = return_file.write(returned, partial(transit.tag, packet.secret))
    write_whole(path, transit.seal(data, packet.brief.uid, packet.secret) if packet.brief.encrypted else data)
    with suppress(OnembError), db.write(quiet=True):  # the return is saved; at worst it is offered once more
        packet_work.note_returned(db, logged)
    hours = sum(one.estimate is not None for one in returned.estimates)
    return Saved(path, marks, hours, packet.brief.encrypted, returned.left_out, progress(project), damaged)


def start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_START)
    return b""


def _sealed(path: Path, kind: str) -> str | None:
    """The packet's id, if the file is an encrypted one of this kind."""
    if not (start := start_of(path)) or start.startswith(_SQLITE):
        return None
    from onemb_desktop.signing import transit

    return found[1] if (found := transit.sealed_as(start)) and found[0] == kind else None


def is_encrypted_packet(path: Path) -> bool:
    return _sealed(path, "packet") is not None


def is_return(path: Path) -> bool:
    if (start := start_of(path)).startswith(_SQLITE):
        return False
    from onemb_desktop.formats.own.returns import return_file

    return path.suffix.lower() == RETURN_ENDING or return_file.looks_like_one(start) or bool(_sealed(path, "return"))


def misplaced_return(path: Path) -> InputError:
    return InputError(tr("{file} is a return. The audit lead merges it into the project, on Team.", file=path.name))


def work_elsewhere(path: Path) -> Path | None:
    """Another copy of this packet, if one holds work that this file lacks. Changes nothing."""
    if uid := _sealed(path, "packet"):
        return copies.begun(uid)
    with OpenProject(path, Opening.AS_STORED) as project:
        return next(iter(copies.ahead_of(project)), None)


def _decrypted(path: Path, uid: str, passphrase: str | None) -> Path:
    from onemb_desktop.signing import transit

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
    if uid := _sealed(path, "packet"):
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
