"""The packets that were sent, and how far each has come, in words."""

from collections.abc import Sequence

from onemb_desktop.analysis.core.intervals import wilson
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.merges import PastMerge
from onemb_desktop.domain.team.packets import (
    PacketState,
    PacketTally,
    Qualification,
    count_new_criteria,
    count_packets_out,
)
from onemb_desktop.summaries.parts.numerals import count, interval, out_of, percent
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.parts.times import day_cell
from onemb_desktop.summaries.team.merges import with_later_merges


def _what_is_awaited(tallies: Sequence[PacketTally], *, all_merged: bool) -> str:
    if packets_out := count_packets_out(tallies):
        finding = trn("{n} packet is still out.", "{n} packets are still out.", packets_out)
    elif all_merged:
        finding = tr("Every packet is back.")
    else:
        finding = tr("No packet owes any work.")
    if new_criteria := count_new_criteria(tallies):
        finding += " " + trn("There is {n} new criterion to mark.", "There are {n} new criteria to mark.", new_criteria)
    return finding


def _total(what: str, done: int, expected: int) -> str:
    return tr("{what}: {n:,} of {all:,}.", what=what, n=done, all=expected)


def _totals(tallies: Sequence[PacketTally]) -> str:
    """Say how much of the work has come back, leaving out qualifications."""
    counted = [tally for tally in tallies if tally.qualification is None]
    sentences = []
    if responses := sum(tally.responses for tally in counted):
        sentences.append(_total(tr("Responses finished"), sum(tally.finished for tally in counted), responses))
    if tasks := sum(tally.tasks for tally in counted):
        sentences.append(_total(tr("Tasks estimated"), sum(tally.estimated for tally in counted), tasks))
    return " ".join(sentences)


def packets_headline(packets: Sequence[PacketState]) -> Headline:
    if not packets:
        return Headline(
            tr("No work has been assigned yet."),
            tr("Each expert gets a packet: a file with their share, and nothing that would bias them."),
        )
    tallies = [packet.tally for packet in packets]
    late_experts = sorted({packet.brief.expert for packet in packets if packet.late})
    cautions: tuple[str, ...] = (tr("Late: {names}.", names=tr(", ").join(late_experts)),) if late_experts else ()
    if declined := sum(len(tally.declined) for tally in tallies):
        cautions += (trn("{n} declined task needs reassigning.", "{n} declined tasks need reassigning.", declined),)
    return Headline(
        _what_is_awaited(tallies, all_merged=all(packet.last_merged for packet in packets)),
        _totals(tallies),
        cautions=cautions,
    )


def _qualification_cell(qualification: Qualification) -> Cell:
    share = wilson(qualification.matched / qualification.known, qualification.known)
    score = tr(
        "{matched} of {known}, {share} {interval}",
        matched=qualification.matched,
        known=qualification.known,
        share=percent(share.value or 0),
        interval=interval(share, percent),
    )
    if qualification.passed:
        return Cell(tr("Qualified"), score, Tone.GOOD)
    return Cell(tr("Not qualified"), score, Tone.BAD)


def _done_cell(tally: PacketTally, aside: str) -> Cell:
    if tally.new_criteria:
        to_mark = trn("{n} new criterion to mark", "{n} new criteria to mark", len(tally.new_criteria))
        return Cell(to_mark, aside, Tone.ACCENT)
    if tally.responses or tally.tasks:
        return Cell(tr("Done"), aside, Tone.GOOD)
    return Cell(tr("Closed"), aside, Tone.GOOD)


def _state_cell(packet: PacketState) -> Cell:
    tally = packet.tally
    if tally.qualification and tally.qualification.passed is not None:
        return _qualification_cell(tally.qualification)
    aside = tr("({n:,} reassigned or called off)", n=tally.reassigned) if tally.reassigned else ""
    if tally.done:
        return _done_cell(tally, aside)
    if tally.declined:
        return Cell(trn("{n} task declined", "{n} tasks declined", len(tally.declined)), aside, Tone.CAUTION)
    if packet.late:
        return Cell(tr("Late"), aside, Tone.BAD)
    if tally.qualification and not aside:
        aside = tr("(qualification)")
    return Cell(tr("Part returned") if packet.last_merged else tr("Out"), aside)


def _progress_cell(done: int, expected: int) -> Cell:
    return Cell(out_of(done, expected), order=done / expected) if expected else DASH


def packet_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Expert")),
        Column(tr("Packet"), numeric=True),
        Column(tr("Responses"), tr("Finished, as of the last merge."), numeric=True),
        Column(tr("Estimates"), tr("Tasks estimated, as of the last merge."), numeric=True),
        Column(tr("Sent"), numeric=True),
        Column(tr("Due"), numeric=True),
        Column(tr("Last merged"), numeric=True),
        Column(tr("State")),
    )


def packet_row(packet: PacketState) -> tuple[Cell, ...]:
    due = packet.brief.due
    return (
        Cell(packet.brief.expert),
        count(packet.number),
        _progress_cell(packet.tally.finished, packet.tally.responses),
        _progress_cell(packet.tally.estimated, packet.tally.tasks),
        day_cell(packet.created),
        Cell(due.isoformat(), order=due.toordinal()) if due else DASH,
        day_cell(packet.last_merged) if packet.last_merged else DASH,
        _state_cell(packet),
    )


def packets_table(packets: Sequence[PacketState]) -> Table:
    return Table(tr("Packets"), packet_columns(), tuple(map(packet_row, packets)))


def withdrawn(merge: PastMerge, later_merges: int) -> str:
    """Say that a merge has been withdrawn."""
    notice = tr("The return of {name} in {file} is withdrawn.", name=merge.expert, file=merge.file)
    return with_later_merges(notice, later_merges)
