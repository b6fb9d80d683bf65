"""Carrying an expert's own marks into their new packet, so that they go on from there."""

from collections.abc import Iterator, Mapping

from onemb_desktop.domain.marking.marks import replaced_by
from onemb_desktop.domain.terms import CriterionId, MarkKind, RaterId, ResponseId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, ForeignEntry, MarkCell, NewEntry
from onemb_desktop.store.team import packet_work, packets


def _marked_criteria(project: Database, rater: RaterId, response: ResponseId) -> list[tuple[CriterionId, str, int]]:
    """List the id, key and revision of each criterion whose present wording the expert has marked on a response."""
    return project.run(
        "SELECT criterion.id, key, criterion.revision FROM current"
        " JOIN criterion ON criterion.id = criterion_id AND criterion.revision = current.revision AND NOT retired"
        f" WHERE (rater_id, response_id, kind, repeat) = (?, ?, {MarkKind.MARK}, 1)",
        rater,
        response,
    ).fetchall()


def _cell_in_packet(packet: Database, rater: RaterId, alias: str, criterion_key: str, revision: int) -> MarkCell:
    response, criterion = packet.run(
        "SELECT response.id, criterion.id FROM response JOIN criterion USING (task_id) WHERE (model, key) = (?, ?)",
        alias,
        criterion_key,
    ).fetchone()
    return MarkCell(rater, response, criterion, revision)


def _entries_to_carry(project: Database, in_project: MarkCell, in_packet: MarkCell) -> Iterator[ForeignEntry]:
    """Give a cell's entries that still count. A chain of replacements runs on through the withdrawn ones."""
    log = mark_log.cell_log(project, in_project)
    entries_by_id = {entry.id: entry for entry in log}
    live_rows = project.rows_by_name(
        f"SELECT id, writer, seq, time, note, quote, side_by_side FROM entry WHERE {AT_CELL} AND {LIVE} ORDER BY id",
        *in_project,
    )
    stamps = {row["id"]: (row["writer"], row["seq"]) for row in live_rows}
    for row in live_rows:
        entry = entries_by_id[row["id"]]
        mark = mark_log.as_mark(entry.answer, row["note"], row["quote"])
        replaces = [stamps[earlier] for earlier in sorted(replaced_by([entry], log)) if earlier in stamps]
        new_entry = NewEntry(
            in_packet,
            entry.answer,
            entry.blind,
            entry.provenance,
            mark.note,
            mark.quote,
            side_by_side=row["side_by_side"],
        )
        yield ForeignEntry(stamps[entry.id], row["time"], replaces, new_entry)


def carry_own_marks(
    packet: Database, project: Database, rater: RaterId, responses_by_alias: Mapping[str, ResponseId]
) -> None:
    """Log in a new packet the marks that its expert has already given on its responses.

    The entries keep their stamps, so a change in the packet replaces them in the project too.
    """
    own_packet = packets.own(packet)
    assert own_packet
    entries: list[ForeignEntry] = []
    for alias, response in responses_by_alias.items():
        for criterion, key, revision in _marked_criteria(project, rater, response):
            in_project = MarkCell(rater, response, criterion, revision)
            in_packet = _cell_in_packet(packet, own_packet.rater, alias, key, revision)
            entries += _entries_to_carry(project, in_project, in_packet)
    if entries:
        with packet.write():
            mark_log.adopt(packet, packet.new_batch("return", ""), entries, {})
            packet_work.set_rows_returned(packet, packet_work.rows_logged(packet))  # the lead has these already
