"""Opening a packet somewhere safe, and how far its work has come."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import InputError, OnembError, TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import Queue
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.returns import recognising
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.team import packet_copies
from onemb_desktop.operations.team.file_kinds import is_database, start_of, uid_if_encrypted
from onemb_desktop.signing import transit
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.team import packet_work, packets
from onemb_desktop.store.value import estimates
from onemb_desktop.summaries.team.remarks import loose_ends


@dataclass(frozen=True)
class PacketProgress:
    """How far a packet has come, as its expert sees it."""

    responses: int
    finished: int
    tasks: int
    """Those whose hours it asks for."""
    estimated: int
    unreturned: bool
    """There is work that no saved return holds."""
    batch_just_finished: int | None = None
    """The last batch of the sample that is finished, until a response of a later one is."""
    unsure: int = 0
    flagged: int = 0
    declined: int = 0
    """Tasks. What is unfinished of them is in none of the counts above."""

    @property
    def done(self) -> bool:
        return self.finished == self.responses and self.estimated == self.tasks

    @property
    def loose_ends(self) -> list[str]:
        left = self.responses - self.finished
        return loose_ends(left=left, unsure=self.unsure, flagged=self.flagged, declined=self.declined)


@dataclass(frozen=True)
class SavedReturn:
    """What a return file that has just been saved holds."""

    path: Path
    marks: int
    estimates: int
    encrypted: bool
    left_out: int
    """Marks and estimates under another name, or on responses that were not assigned."""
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


def own_packet(project: OpenProject) -> packets.Packet:
    """Read the packet that this file is, and refuse a project."""
    packet = packets.own(project.db)
    if packet is None:
        raise InputError(tr("{file} is a project and not a packet, so it has no return.", file=project.path.name))
    return packet


def refuse_packet(project: OpenProject) -> None:
    """Refuse a packet, for what only the lead's project can do."""
    if packets.is_packet(project.db):
        raise InputError(tr("{file} is a packet. Open the project itself.", file=project.path.name))


def progress(project: OpenProject) -> PacketProgress:
    db = project.db
    with db.read():
        packet = own_packet(project)
        queue = marking.queue(project, packet.brief.expert)
        estimated = estimates.own_estimates(db, packet.rater).keys()
        tasks_to_estimate = packet_work.tasks_for_hours(db) - (queue.declined.keys() - estimated)
        return PacketProgress(
            responses=sum(not queue.is_declined(item) for item in queue.items),
            finished=sum(map(queue.is_finished, queue.items)),
            tasks=len(tasks_to_estimate),
            estimated=len(tasks_to_estimate & estimated),
            unreturned=packet_work.rows_logged(db) > packet_work.rows_returned(db),
            batch_just_finished=_batch_just_finished(queue),
            unsure=len(own_work.unsure(db, packet.rater)),
            flagged=len(own_work.flagged(db, packet.rater)),
            declined=len(queue.declined),
        )


def _batch_just_finished(queue: Queue) -> int | None:
    finished = set()
    unfinished = set()
    for item in queue.items:
        batch = queue.batch_of.get(item.response, BATCHES + 1)
        if queue.is_finished(item):
            finished.add(batch)
        elif queue.is_left(item):
            unfinished.add(batch)
    return max(finished) if finished and unfinished and max(finished) < min(unfinished) else None


def is_encrypted_packet(path: Path) -> bool:
    return uid_if_encrypted(path, "packet") is not None


def is_return(path: Path) -> bool:
    """Say whether a file is a return, by its ending or its first bytes. A database never is."""
    if is_database(path):
        return False
    return (
        path.suffix.lower() == RETURN_ENDING
        or recognising.looks_like_return(start_of(path))
        or uid_if_encrypted(path, "return") is not None
    )


def misplaced_return(path: Path) -> InputError:
    return InputError(tr("{file} is a return. The audit lead merges it into the project, on Team.", file=path.name))


def work_elsewhere(path: Path) -> Path | None:
    """Find another copy of this packet that holds work which this file lacks, without changing anything."""
    if uid := uid_if_encrypted(path, "packet"):
        return packet_copies.fullest_safe_copy(uid)
    with OpenProject(path, Opening.AS_STORED) as project:
        copies_ahead = packet_copies.copies_with_more_work(project)
    return copies_ahead[0] if copies_ahead else None


def _decrypt_to_safe_place(path: Path, uid: str, passphrase: str | None) -> Path:
    if passphrase is None:
        raise TransitPassphraseError(tr("{file} is encrypted. The audit lead has its passphrase.", file=path.name))
    data = transit.unseal_packet(path.read_bytes(), passphrase)
    copy = packet_copies.path_for_new_copy(uid, path.stem)
    write_whole(copy, data, private=True)
    return copy


def _copy_to_safe_place(path: Path, uid: str) -> Path:
    copy = packet_copies.path_for_new_copy(uid, path.stem)
    with OpenProject(path, Opening.TO_READ) as packet:
        packet.db.copy_to(copy)
    return copy


def _bring_up_to_date(uid: str, copy: Path, also_from: Path | None = None) -> None:
    """Remember a working copy, and gather into it what the others hold. It is opened to write only if need be."""
    with suppress(OnembError):  # the packet is safe where it is, even if that cannot be noted
        packet_copies.remember(uid, copy)
    with OpenProject(copy, Opening.AS_STORED) as stored:
        may_be_behind = also_from is not None or bool(packet_copies.copies_with_more_work(stored))
    if may_be_behind:
        with OpenProject(copy) as packet:
            packet_copies.gather(packet, also_from)


def working_copy(path: Path, passphrase: str | None = None, *, copying: bool = True) -> Path:
    """Return the file to open for `path`: itself, unless it is a packet that is encrypted or lies somewhere unsafe.

    A packet's working copy holds all the work done on it on this computer, and all that `path` brought.
    Without `copying`, a packet in an unsafe place is copied only if it lacks some of that work.
    """
    if uid := uid_if_encrypted(path, "packet"):
        decrypted = packet_copies.fullest_safe_copy(uid) or _decrypt_to_safe_place(path, uid, passphrase)
        _bring_up_to_date(uid, decrypted)
        return decrypted
    if is_return(path):
        raise misplaced_return(path)

    with OpenProject(path, Opening.AS_STORED) as stored:
        brief = packet_copies.brief_of(stored)
        if brief is None:
            return path
        in_safe_place = packet_copies.is_in_safe_place(stored)
        lacks_work = bool(packet_copies.copies_with_more_work(stored))
    if in_safe_place:
        _bring_up_to_date(brief.uid, path)
        return path

    copy = packet_copies.fullest_safe_copy(brief.uid)
    if copy is None:
        if not (copying or lacks_work):
            return path
        copy = _copy_to_safe_place(path, brief.uid)
    _bring_up_to_date(brief.uid, copy, also_from=path)
    return copy
