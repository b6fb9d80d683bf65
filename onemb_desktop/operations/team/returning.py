"""Saving a packet's return."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.returns import RETURN_ENDING, Return
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.own.returns import return_file
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team import packet_copies
from onemb_desktop.operations.team.file_kinds import uid_if_encrypted
from onemb_desktop.operations.team.open_packet import SavedReturn, is_return, own_packet, progress
from onemb_desktop.signing import transit
from onemb_desktop.store.marking import remarks
from onemb_desktop.store.team import assigned_work, checksums, packet_work
from onemb_desktop.store.team.packets import Packet


def _refuse_other_kind_of_file(path: Path) -> None:
    if path.suffix.lower() == ENDING or path.is_dir() or (path.exists() and not is_return(path)):
        raise InputError(
            tr(
                "{file} is not a return file, and was left as it is. Choose a name that ends in {ending}.",
                file=path.name,
                ending=RETURN_ENDING,
            )
        )


def _holds_other_work(path: Path, packet: Packet, own_stamps: set[Stamp]) -> bool:
    """Say whether an existing return is of another packet, or has work that this copy of the packet lacks."""
    encrypted_for = uid_if_encrypted(path, "return")
    if encrypted_for not in (None, packet.brief.uid):
        return True
    try:
        data = path.read_bytes()
        if encrypted_for:
            data = transit.unseal_return(data, packet.secret)
        earlier = return_file.read(return_file.envelope(data))
    except (OSError, OnembError):  # nobody could merge it
        return False
    earlier_stamps = {mark.name for mark in earlier.marks}
    earlier_stamps |= {estimate.name for estimate in earlier.estimates}
    earlier_stamps |= {flag.name for flag in earlier.flags}
    earlier_stamps |= {remark.name for remark in earlier.remarks}
    return earlier.packet != packet.brief.uid or not earlier_stamps <= own_stamps


def _filled_from(work: Return, spare: Return) -> Return:
    """Add what a spare holds and the packet's own work lacks."""
    stamps = {mark.name for mark in work.marks}
    estimated = {estimate.task for estimate in work.estimates}
    flagged = {(flag.task, flag.criterion) for flag in work.flags}
    remarked = {(remark.kind, remark.about) for remark in work.remarks}
    spare_remarks = tuple(remark for remark in spare.remarks if (remark.kind, remark.about) not in remarked)
    return replace(
        work,
        marks=work.marks + tuple(mark for mark in spare.marks if mark.name not in stamps),
        estimates=work.estimates + tuple(estimate for estimate in spare.estimates if estimate.task not in estimated),
        flags=work.flags + tuple(flag for flag in spare.flags if (flag.task, flag.criterion) not in flagged),
        remarks=work.remarks + spare_remarks,
    )


def _write_return(path: Path, work: Return, packet: Packet) -> None:
    data = return_file.write(work, partial(transit.tag, packet.secret))
    if packet.brief.encrypted:
        data = transit.seal_return(data, packet.brief.uid, packet.secret)
    write_whole(path, data)


def read_message(project: OpenProject) -> str:
    """Return the message for the lead that goes with every return of this packet."""
    with project.db.read():
        packet = own_packet(project)
        return remarks.text_of(project.db, packet.rater, RemarkKind.MESSAGE, packet.id)


def set_message(project: OpenProject, text: str) -> None:
    packet = own_packet(project)
    marking.set_remark(project, packet.brief.expert, RemarkKind.MESSAGE, packet.id, text)


def save_return(project: OpenProject, path: Path) -> SavedReturn:
    """Save all the work so far, which can be done at any point, and again. It is encrypted if the packet was."""
    db = project.db
    _refuse_other_kind_of_file(path)
    packet = own_packet(project)
    marking.recover_drafts(project, packet.brief.expert)
    packet_copies.gather(project)
    with db.read():
        work = packet_work.read(db, packet)
        rows_logged = packet_work.rows_logged(db)
        own_stamps = packet_work.stamps(db)
        damaged = checksums.count_damaged(db)
        answered = assigned_work.criteria_answered(db)
    if path.exists() and _holds_other_work(path, packet, own_stamps):
        raise InputError(
            tr(
                "{file} holds work that this packet lacks, and was left as it is. Choose another name, and send both.",
                file=path.name,
            )
        )
    if damaged:
        for spare in packet_copies.work_in_spares(packet.brief.uid):
            work = _filled_from(work, spare)
    _write_return(path, work, packet)
    with suppress(OnembError), db.write(quiet=True):  # the return is saved; at worst it is offered once more
        packet_work.set_rows_returned(db, rows_logged)
    return SavedReturn(
        path=path,
        marks=sum(criteria for (rater, _response), criteria in answered.items() if rater == packet.rater),
        estimates=sum(returned.estimate is not None for returned in work.estimates),
        encrypted=packet.brief.encrypted,
        left_out=work.left_out,
        progress=progress(project),
        damaged=damaged,
    )
