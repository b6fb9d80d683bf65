"""Carrying an expert's own marks into their new packet, so that they go on from there."""

from collections.abc import Iterator, Mapping

from onemb_desktop.domain.marking.marks import replaced_by
from onemb_desktop.domain.terms import RaterId, ResponseId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, Foreign, MarkCell, NewEntry
from onemb_desktop.store.team import packet_work, packets

_IN_PACKET = "SELECT response.id, criterion.id FROM response JOIN criterion USING (task_id) WHERE (model, key) = (?, ?)"


def _carried(project: Database, cell: MarkCell, in_packet: MarkCell) -> Iterator[Foreign]:
    """Give a cell's entries that still count. A chain of replacements runs on through the withdrawn ones."""
    log = mark_log.cell_log(project, cell)
    by_id = {entry.id: entry for entry in log}
    sql = f"SELECT id, writer, seq, time, note, quote FROM entry WHERE {AT_CELL} AND {LIVE} ORDER BY id"
    rows = project.named(sql, *cell)
    names = {row["id"]: (row["writer"], row["seq"]) for row in rows}
    for row in rows:
        entry = by_id[row["id"]]
        mark = mark_log.as_mark(entry.answer, row["note"], row["quote"])
        replaces = [names[id_] for id_ in sorted(replaced_by([entry], log)) if id_ in names]
        new = NewEntry(in_packet, entry.answer, entry.blind, entry.provenance, mark.note, mark.quote)
        yield Foreign(names[entry.id], row["time"], replaces, new)


def carry_own_marks(packet: Database, project: Database, rater: RaterId, responses: Mapping[str, ResponseId]) -> None:
    """The entries keep their names, so a change in the packet replaces them in the project too."""
    own = packets.every(packet)[0]
    entries: list[Foreign] = []
    for alias, response in responses.items():
        marked = project.run(
            "SELECT criterion.id, key, criterion.revision FROM current"
            " JOIN criterion ON criterion.id = criterion_id AND criterion.revision = current.revision AND NOT retired"
            " WHERE (rater_id, response_id, kind, repeat) = (?, ?, 0, 1)",
            rater,
            response,
        )
        for criterion, key, revision in marked.fetchall():
            local_response, local_criterion = packet.run(_IN_PACKET, alias, key).fetchone()
            in_packet = MarkCell(own.rater, local_response, local_criterion, revision)
            entries += _carried(project, MarkCell(rater, response, criterion, revision), in_packet)
    if entries:
        with packet.write():
            mark_log.adopt(packet, packet.new_batch("return", ""), entries, {})
            packet_work.note_returned(packet, packet_work.logged(packet))
