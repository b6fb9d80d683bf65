"""Saving a packet's return."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.team.packets import RETURN_ENDING, Return
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.returns import return_file
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team import copies
from onemb_desktop.operations.team.open_packet import PacketProgress, is_return, own_packet, progress, sealed_for_packet
from onemb_desktop.signing import transit
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.team import checksums, packet_work, packets


@dataclass(frozen=True)
class SavedReturn:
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
    sealed_for = sealed_for_packet(path, "return")
    if sealed_for not in (None, packet.brief.uid):
        return True
    try:
        data = path.read_bytes()
        earlier = return_file.read(return_file.envelope(transit.unseal(data, packet.secret) if sealed_for else data))
    except (OSError, OnembError):  # nobody could merge it
        return False
    names = {mark.name for mark in earlier.marks} | {estimate.name for estimate in earlier.estimates}
    return earlier.packet != packet.brief.uid or not names <= held


def save_return(project: OpenProject, path: Path) -> SavedReturn:
    """It can be saved at any point, and again. It is encrypted if the packet was."""
    db = project.db
    if path.suffix.lower() == ENDING or path.is_dir() or (path.exists() and not is_return(path)):
        raise InputError(
            tr(
                "{file} is not a return file, and was left as it is. Choose a name that ends in {ending}.",
                file=path.name,
                ending=RETURN_ENDING,
            )
        )
    marking.recover_drafts(project, own_packet(project).brief.expert)
    copies.gather(project)
    with db.read():
        packet = own_packet(project)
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
    return SavedReturn(path, marks, hours, packet.brief.encrypted, returned.left_out, progress(project), damaged)
