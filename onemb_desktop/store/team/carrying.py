"""Carrying an expert's own marks into their new packet, so that they go on from there."""

from collections import defaultdict
from collections.abc import Mapping

from onemb_desktop.domain.marks import Stamp
from onemb_desktop.domain.terms import Answer, Provenance, RaterId, ResponseId
from onemb_desktop.store import mark_log
from onemb_desktop.store.database import LIVE, Database
from onemb_desktop.store.mark_log import Cell, Foreign, NewEntry
from onemb_desktop.store.team import briefs, work

_IN_PACKET = "SELECT response.id, criterion.id FROM response JOIN criterion USING (task_id) WHERE (model, key) = (?, ?)"


def carry_own_marks(packet: Database, project: Database, rater: RaterId, responses: Mapping[str, ResponseId]) -> None:
    """The entries keep their names, so a change in the packet replaces them in the project too."""
    own, entries = briefs.every(packet)[0], []
    for alias, response in responses.items():
        rows = project.run(
            "SELECT entry.id, writer, seq, time, key, entry.revision, blind, provenance, answer, note, quote FROM entry"
            " JOIN criterion ON criterion.id = criterion_id AND criterion.revision = entry.revision AND NOT retired"
            f" WHERE (response_id, rater_id, kind, repeat) = (?, ?, 0, 1) AND {LIVE} ORDER BY entry.id",
            response,
            rater,
        ).fetchall()
        names, replaces = {row[0]: row[1:3] for row in rows}, defaultdict[int, list[Stamp]](list)
        for id_ in names:
            for (earlier,) in project.run("SELECT replaced_id FROM replacement WHERE entry_id = ?", id_):
                replaces[id_] += [names[earlier]] if earlier in names else []
        for id_, writer, seq, time, key, revision, blind, provenance, answer, note, quote in rows:
            local, criterion = packet.run(_IN_PACKET, alias, key).fetchone()
            cell = Cell(own.rater, local, criterion, revision)
            passage = mark_log.as_mark(answer, note, quote).quote
            entry = NewEntry(cell, Answer(answer), bool(blind), Provenance(provenance), note, passage)
            entries.append(Foreign((writer, seq), time, replaces[id_], entry))
    if entries:
        with packet.write():
            mark_log.adopt(packet, packet.new_batch("return", ""), entries, {})
            work.note_returned(packet, work.logged(packet))
