"""Merging returns, and keeping track of packets."""

import hmac
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from onemb_desktop.domain.errors import DamagedError, InputError, OnembError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import RETURN_ENDING, Merge, MergedFile, PacketState, Return
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.formats.own.returns import return_file
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team.open_packet import is_return, start_of
from onemb_desktop.signing import transit
from onemb_desktop.store.file import integrity
from onemb_desktop.store.file.connections import explained
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import merge_return, packet_work, roster
from onemb_desktop.store.team import packets as team_packets

_LARGEST = 200 * 2**20
_SQLITE = b"SQLite format 3\0"


@dataclass(frozen=True)
class Merged:
    files: tuple[MergedFile, ...]
    dry_run: bool


def packets(project: OpenProject, today: date | None = None) -> list[PacketState]:
    with project.db.read():
        return list(roster.states(project.db, today or datetime.now().astimezone().date()))


def merges(project: OpenProject) -> list[Merge]:
    with project.db.read():
        return roster.merges(project.db)


def belongs_to_team(path: Path, project: OpenProject | None = None) -> bool:
    """Whether a file is a return or, given a project, a packet that this project sent."""
    if is_return(path) or project is None:
        return is_return(path)
    uid = (transit.sealed_as(start_of(path)) or ("", ""))[1]
    with suppress(OnembError):
        if start_of(path).startswith(_SQLITE):
            with Database.as_stored(path) as db, db.read():
                uid = own.brief.uid if (own := team_packets.own(db)) else ""
    return bool(uid and not team_packets.own(project.db) and team_packets.every(project.db, uid))


def files_in(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the returns and packets in it."""
    found = [
        file
        for path in paths
        for file in (
            sorted(one for one in path.iterdir() if one.suffix.lower() in (RETURN_ENDING, ENDING))
            if path.is_dir()
            else [path]
        )
    ]
    return list(dict.fromkeys(found))


def _sent(db: Database, uid: str, project: str | None = None) -> team_packets.Packet:
    if found := team_packets.every(db, uid):
        if not found[0].secret:
            raise InputError(tr("This project is a copy with pseudonyms, and cannot check returns. Open the original."))
        return found[0]
    if project and project != team_packets.project_uid(db):
        raise InputError(tr("It belongs to another project. Open the project that its packet came from."))
    raise InputError(
        tr(
            "This project does not know its packet. Use the copy of the project that made the packet, or the backup"
            " that was"
            " taken then."
        )
    )


def _damaged_packet() -> InputError:
    return InputError(
        tr("It is damaged. Ask the expert to open their own copy, choose Save return file…, and send that.")
    )


def _read_packet(db: Database, path: Path, told: MergedFile) -> tuple[team_packets.Packet, Return]:
    """Read a packet that was sent back in place of its return. It has no signature, so all of it is checked."""
    try:
        with integrity.private_copy(path) as file, explained(path):
            if not integrity.soundness(file).faultless:
                raise _damaged_packet()
            if (own := team_packets.own(file)) is None:
                raise InputError(tr("It is a whole project, and neither a return file nor a packet."))
            told.expert = own.brief.expert
            packet = _sent(db, own.brief.uid, own.brief.project_uid)
            if not hmac.compare_digest(own.secret, packet.secret):
                raise return_file.damaged()
            return packet, packet_work.read(file, own)
    except (DamagedError, ValueError, TypeError, LookupError) as error:  # the last three come of a garbled brief
        raise _damaged_packet() from error


def _read(db: Database, path: Path, told: MergedFile) -> tuple[team_packets.Packet, Return]:
    path.open("rb").close()  # to be told why it cannot be read
    start = start_of(path)
    if start.startswith(_SQLITE):
        return _read_packet(db, path, told)
    kind, uid = transit.sealed_as(start) or ("", "")
    if kind == "packet":  # work is done on an opened copy, so the encrypted file never has any
        packet = _sent(db, uid)
        return packet, Return(packet.brief.project_uid, uid, packet.brief.expert)
    if path.stat().st_size > _LARGEST:
        raise InputError(tr("It is neither a return file nor a packet."))
    data = transit.unseal(path.read_bytes(), _sent(db, uid).secret) if kind else path.read_bytes()
    envelope = return_file.envelope(data)
    told.expert = envelope.expert
    packet = _sent(db, envelope.packet, envelope.project)
    if not transit.tag_holds(packet.secret, envelope.message, envelope.tag):
        raise return_file.damaged()
    return packet, return_file.read(envelope)


def _take(db: Database, path: Path) -> MergedFile:
    told = MergedFile(path.name)
    try:
        packet, returned = _read(db, path, told)
    except OnembError as error:
        told.problem = str(error)
        return told
    except OSError as error:
        told.problem = tr("It cannot be read: {reason}.", reason=error.strerror)
        return told
    told.expert = packet.brief.expert
    if returned.empty and is_return(path):
        told.problem = tr("It came back unmarked: the return was saved before any work was done.")
    elif returned.empty:
        told.problem = tr(
            "It came back unmarked. Ask the expert to open the packet, choose Save return file…, and send that."
        )
    else:
        merge_return.merge(db, packet, returned, told)
    if returned.left_out:
        told.notes.append(
            tr(
                "The packet also holds marks or hours under another name, or on responses that were not assigned."
                " They are not"
                " in the return: {n:,}.",
                n=returned.left_out,
            )
        )
    return told


def merge(
    project: OpenProject, paths: Sequence[Path], *, dry_run: bool = False, progress: Progress = no_progress
) -> Merged:
    """All of the files or none. A dry run lists each file's problem in place of raising them."""
    db, files, told = project.db, files_in(paths), []
    if team_packets.own(db):
        raise InputError(tr("{file} is a packet. Open the project itself.", file=project.path.name))
    if not files:
        raise InputError(tr("There is no return file or packet there."))
    with db.write(rehearse=dry_run):
        for n, path in enumerate(files):
            progress(tr("Reading {file}", file=path.name), n / len(files))
            told.append(_take(db, path))
        problems = [" ".join([f"{one.file}: {one.problem}", *one.notes]) for one in told if one.problem]
        if problems and not dry_run:
            raise InputError("\n".join([tr("Nothing was merged. Leave these out, or get them again:"), *problems]))
    return Merged(tuple(told), dry_run)


def merges_that_go_with(project: OpenProject, number: int) -> int:
    """How many later merges of the same packet a withdrawal would take too."""
    with project.db.read():
        return max(len(merge_return.later_merges(project.db, number)) - 1, 0)


def withdraw(project: OpenProject, number: int, reason: str) -> int:
    """Stop counting a merge, and the packet's later ones. Merging the file again brings it back. Returns how many."""
    if not reason.strip():
        raise InputError(tr("Give a reason. The report shows it."))
    with project.db.write():
        if not (batches := merge_return.later_merges(project.db, number)):
            raise InputError(tr("The project has no merge {n} that still counts.", n=quoted(number)))
        for batch in batches:
            mark_log.withdraw(project.db, batch, reason.strip())
    return len(batches)
