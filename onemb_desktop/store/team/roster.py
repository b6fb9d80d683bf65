"""The lead's lists: the experts, the packets that were sent, and the returns that were merged.

These are read through SQLModel, so nothing that opens a packet may import them.
"""

import json
from datetime import date, datetime

from sqlmodel import Session, col, select

from onemb_desktop.domain.team.assignments import Expert, Language
from onemb_desktop.domain.team.merges import PastMerge
from onemb_desktop.domain.team.packets import Brief, PacketState
from onemb_desktop.domain.terms import BatchId, RaterId, RaterKind
from onemb_desktop.store.file.database import Database, as_datetime
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.project import StoredBatch, StoredRater, StoredWithdrawal
from onemb_desktop.store.file.tables.team import StoredPacket, StoredReceipt
from onemb_desktop.store.team.packets import decode_brief
from onemb_desktop.store.team.tallies import tally_packets

_RECEIPT_STILL_COUNTS = col(StoredReceipt.batch_id).not_in(select(StoredWithdrawal.batch_id))


# Experts


def _as_expert(rater: StoredRater) -> Expert:
    domains = tuple(json.loads(rater.domains))
    languages = tuple(Language(code) for code in json.loads(rater.languages))
    return Expert(rater.name, domains, languages)


def experts(db: Database) -> list[Expert]:
    query = (
        select(StoredRater)
        .where(StoredRater.kind == RaterKind.EXPERT.value, col(StoredRater.withdrawn).is_(False))
        .order_by(col(StoredRater.id))
    )
    with session_of(db) as session:
        return [_as_expert(rater) for rater in session.exec(query)]


def set_domains_and_languages(db: Database, rater: RaterId, expert: Expert) -> None:
    db.update("rater", rater, {"domains": json.dumps(expert.domains), "languages": json.dumps(expert.languages)})


# Packets


def _packets_by_number(session: Session) -> dict[int, StoredPacket]:
    packets = {}
    for packet in session.exec(select(StoredPacket).order_by(col(StoredPacket.id))):
        assert packet.id is not None
        packets[packet.id] = packet
    return packets


def _last_merged(session: Session) -> dict[int, datetime]:
    """Find when each packet's latest merge that still counts was made."""
    query = (
        select(StoredReceipt.packet_id, StoredBatch.time)
        .join(StoredBatch)
        .where(_RECEIPT_STILL_COUNTS)
        .order_by(col(StoredBatch.time))  # so that a packet's latest time overwrites its others
    )
    return {packet: as_datetime(time) for packet, time in session.exec(query)}


def briefs(db: Database) -> dict[int, Brief]:
    """Read the brief of each packet that was sent, by its number, oldest first."""
    with session_of(db) as session:
        return {number: decode_brief(packet.brief) for number, packet in _packets_by_number(session).items()}


def packet_states(db: Database, today: date) -> list[PacketState]:
    """List the packets that were sent, oldest first, with how far each has come."""
    with session_of(db) as session:
        packets = _packets_by_number(session)
        last_merged = _last_merged(session)
    tallies = tally_packets(db)
    states = []
    for number, packet in packets.items():
        brief = decode_brief(packet.brief)
        past_due = brief.due is not None and brief.due < today
        state = PacketState(
            number=number,
            brief=brief,
            created=as_datetime(packet.created),
            last_merged=last_merged.get(number),
            late=past_due and not tallies[number].done,
            tally=tallies[number],
        )
        states.append(state)
    return states


# Merges


def merges(db: Database) -> list[PastMerge]:
    """List the merges, withdrawn or not, newest first."""
    query = (
        select(StoredReceipt, StoredBatch, StoredRater)
        .join(StoredBatch, col(StoredBatch.id) == StoredReceipt.batch_id)
        .join(StoredPacket, col(StoredPacket.id) == StoredReceipt.packet_id)
        .join(StoredRater, col(StoredRater.id) == StoredPacket.rater_id)
        .order_by(col(StoredReceipt.batch_id).desc())
    )
    with session_of(db) as session:
        reasons = {withdrawal.batch_id: withdrawal.reason for withdrawal in session.exec(select(StoredWithdrawal))}
        return [
            PastMerge(
                number=receipt.batch_id,
                packet=receipt.packet_id,
                expert=rater.name,
                file=batch.label,
                time=as_datetime(batch.time),
                marks=receipt.marks,
                estimates=receipt.estimates,
                withdrawn_because=reasons.get(receipt.batch_id),
            )
            for receipt, batch, rater in session.exec(query)
        ]


def merge_and_its_successors(db: Database, number: int) -> list[BatchId]:
    """List a merge and the later ones of the same packet, which build on it, without any that is withdrawn.

    The list is empty if the merge itself is unknown or withdrawn.
    """
    counting = select(StoredReceipt).where(_RECEIPT_STILL_COUNTS).order_by(col(StoredReceipt.batch_id))
    with session_of(db) as session:
        first = session.exec(counting.where(StoredReceipt.batch_id == number)).first()
        if first is None:
            return []
        query = counting.where(StoredReceipt.packet_id == first.packet_id, StoredReceipt.batch_id >= number)
        return [BatchId(receipt.batch_id) for receipt in session.exec(query)]
