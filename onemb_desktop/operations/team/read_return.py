"""Reading a file that came back from an expert, and checking that it answers a packet of this project."""

import hmac
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.errors import DamagedError, InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.merges import MergedFile
from onemb_desktop.domain.team.returns import Return
from onemb_desktop.formats.own.returns import return_file
from onemb_desktop.operations.team.file_kinds import is_database, uid_if_encrypted
from onemb_desktop.signing import transit
from onemb_desktop.store.file import integrity
from onemb_desktop.store.file.connections import explained
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packet_work, packets
from onemb_desktop.store.team.packets import Packet

_MOST_BYTES_IN_A_RETURN = 200 * 2**20


class CheckedReturn(NamedTuple):
    packet: Packet
    """The project's own record of the packet that the work was done in."""
    work: Return


def _sent_packet(db: Database, uid: str, project_uid: str | None = None) -> Packet:
    """Find the packet that a file answers, or explain why this project cannot take the file."""
    if packet := packets.find(db, uid):
        if not packet.secret:
            raise InputError(tr("This project is a copy with pseudonyms, and cannot check returns. Open the original."))
        return packet
    if project_uid and project_uid != packets.project_uid(db):
        raise InputError(tr("It belongs to another project. Open the project that its packet came from."))
    raise InputError(
        tr(
            "This project does not know its packet. Use the copy of the project that made the packet, or the backup"
            " that was taken then."
        )
    )


def _damaged_packet() -> InputError:
    return InputError(
        tr("It is damaged. Ask the expert to open their own copy, choose Save return file…, and send that.")
    )


def _read_packet(db: Database, path: Path, outcome: MergedFile) -> CheckedReturn:
    """Read a packet that was sent back in place of its return. It has no signature, so all of it is checked."""
    try:
        with integrity.private_copy(path) as copy, explained(path):
            if not integrity.soundness(copy).faultless:
                raise _damaged_packet()
            as_returned = packets.own(copy)
            if as_returned is None:
                raise InputError(tr("It is a whole project, and neither a return file nor a packet."))
            outcome.expert = as_returned.brief.expert
            as_sent = _sent_packet(db, as_returned.brief.uid, as_returned.brief.project_uid)
            if not hmac.compare_digest(as_returned.secret, as_sent.secret):
                raise return_file.damaged()
            return CheckedReturn(as_sent, packet_work.read(copy, as_returned))
    except (DamagedError, ValueError, TypeError, LookupError) as error:  # the last three come of a garbled brief
        raise _damaged_packet() from error


def _read_encrypted_packet(db: Database, uid: str) -> CheckedReturn:
    """Give an empty return: work is done on a decrypted copy, so the encrypted file never has any."""
    packet = _sent_packet(db, uid)
    return CheckedReturn(packet, Return(project=packet.brief.project_uid, packet=uid, expert=packet.brief.expert))


def _read_return_file(db: Database, path: Path, outcome: MergedFile) -> CheckedReturn:
    if path.stat().st_size > _MOST_BYTES_IN_A_RETURN:
        raise InputError(tr("It is neither a return file nor a packet."))
    data = path.read_bytes()
    if uid := uid_if_encrypted(path, "return"):
        data = transit.unseal_return(data, _sent_packet(db, uid).secret)
    envelope = return_file.envelope(data)
    outcome.expert = envelope.expert
    packet = _sent_packet(db, envelope.packet, envelope.project)
    if not transit.tag_holds(packet.secret, envelope.message, envelope.tag):
        raise return_file.damaged()
    return CheckedReturn(packet, return_file.read(envelope))


def read_return(db: Database, path: Path, outcome: MergedFile) -> CheckedReturn:
    """Read the work in a return file, or in a packet that came back in its place.

    `outcome` is given the expert's name as soon as that is known, so that a file which is then refused still has it.
    """
    path.open("rb").close()  # to be told why it cannot be read
    if is_database(path):
        return _read_packet(db, path, outcome)
    if uid := uid_if_encrypted(path, "packet"):
        return _read_encrypted_packet(db, uid)
    return _read_return_file(db, path, outcome)
