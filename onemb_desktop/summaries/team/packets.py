"""Plans, packets and merges, in words."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from onemb_desktop.analysis.agreement.sample_size import ASSUMED_SECONDS
from onemb_desktop.analysis.core.intervals import wilson
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import Plan
from onemb_desktop.domain.team.packets import (
    FIRST_RELEASE_FOR_PACKETS,
    Merge,
    MergedFile,
    PacketState,
    count_new_criteria,
)
from onemb_desktop.summaries.parts.numerals import count, fixed, interval, percent, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone

_NONE = Cell("–", tone=Tone.MUTED)


def _day(time: datetime | None, form: str = "%Y-%m-%d") -> Cell:
    return Cell(f"{time.astimezone():{form}}", order=time.timestamp()) if time else _NONE


def _hours(hours: float) -> Cell:
    return Cell(fixed(max(hours, 0.1), 1), order=hours) if hours else _NONE


def plan(planned: Plan) -> Table:
    shares = planned.shares
    marking = any(share.responses for share in shares)
    columns = {
        Column(tr("Expert")): (True, [Cell(share.expert) for share in shares]),
        Column(tr("Responses"), numeric=True): (marking, [count(len(share.responses)) for share in shares]),
        Column(tr("Marks"), numeric=True): (marking, [count(share.marks) for share in shares]),
        Column(tr("Estimates"), numeric=True): (any(s.tasks for s in shares), [count(len(s.tasks)) for s in shares]),
        Column(tr("Expected hours"), pace(planned), True): (True, [_hours(share.hours) for share in shares]),
        Column(tr("Already in hand"), tr("The hours that their earlier packets still ask for."), True): (
            any(share.hours_in_hand for share in shares),
            [_hours(share.hours_in_hand) for share in shares],
        ),
        Column(tr("File")): (
            any(s.file for s in shares),
            [Cell(Path(s.file).name) if s.file else _NONE for s in shares],
        ),
    }
    shown = {column: cells for column, (wanted, cells) in columns.items() if wanted}
    return Table(tr("Who gets what"), tuple(shown), tuple(zip(*shown.values(), strict=True)))


def pace(planned: Plan) -> str:
    if planned.seconds_per_mark:
        return tr(
            "Hours are at this project's measured pace of {n} seconds a mark, and 5 minutes an estimate.",
            n=fixed(planned.seconds_per_mark, 0),
        )
    return tr("Hours assume {n} seconds a mark, and 5 minutes an estimate.", n=plain(ASSUMED_SECONDS))


def release_needed() -> str:
    return tr(
        "These packets need onemb {version} or later. Give the new installer to any expert who has an older one.",
        version=FIRST_RELEASE_FOR_PACKETS,
    )


def lead(packets: Sequence[PacketState]) -> Lead:
    if not packets:
        return Lead(
            tr("No work has been assigned yet."),
            tr("Each expert gets a packet: a file with their share, and nothing that would bias them."),
        )
    out, late = sum(not one.done for one in packets), sorted({one.brief.expert for one in packets if one.late})
    finding = trn("{n} packet is still out.", "{n} packets are still out.", out) if out else tr("Every packet is back.")
    if new := count_new_criteria(packets):
        finding += " " + trn("There is {n} new criterion to mark.", "There are {n} new criteria to mark.", new)
    real = [one for one in packets if one.trial is None]
    figures = (
        (tr("Responses finished"), sum(one.finished for one in real), sum(one.responses for one in real)),
        (tr("Tasks estimated"), sum(one.estimated for one in real), sum(one.tasks for one in real)),
    )
    said = " ".join(tr("{what}: {n:,} of {all:,}.", what=what, n=n, all=all_) for what, n, all_ in figures if all_)
    return Lead(finding, said, cautions=(tr("Late: {names}.", names=tr(", ").join(late)),) if late else ())


def _state(one: PacketState) -> Cell:
    if (trial := one.trial) and trial.passed is not None:
        share = wilson(trial.matched / trial.known, trial.known)
        told = tr(
            "{matched} of {known}, {share} {interval}",
            matched=trial.matched,
            known=trial.known,
            share=percent(share.value or 0),
            interval=interval(share, percent),
        )
        return Cell(tr("Qualified"), told, Tone.GOOD) if trial.passed else Cell(tr("Not qualified"), told, Tone.BAD)
    moved = tr("({n:,} reassigned)", n=one.reassigned) if one.reassigned else ""
    if one.done and one.new_criteria:
        new = trn("{n} new criterion to mark", "{n} new criteria to mark", len(one.new_criteria))
        return Cell(new, moved, Tone.ACCENT)
    if one.done:
        return Cell(tr("Done") if one.responses or one.tasks else tr("Closed"), moved, Tone.GOOD)
    if one.late:
        return Cell(tr("Late"), moved, Tone.BAD)
    return Cell(tr("Part returned") if one.returned else tr("Out"), moved or tr("(qualification)") * bool(trial))


def _part(done: int, of: int) -> Cell:
    return Cell(tr("{at:,} of {all:,}", at=done, all=of), order=done / of) if of else _NONE


def packet_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Expert")),
        Column(tr("Packet"), numeric=True),
        Column(tr("Responses"), tr("Finished, as of the last merge."), True),
        Column(tr("Estimates"), tr("Tasks estimated, as of the last merge."), True),
        Column(tr("Sent"), numeric=True),
        Column(tr("Due"), numeric=True),
        Column(tr("Last merged"), numeric=True),
        Column(tr("State")),
    )


def packet_row(one: PacketState) -> tuple[Cell, ...]:
    due = one.brief.due
    return (
        Cell(one.brief.expert),
        count(one.number),
        _part(one.finished, one.responses),
        _part(one.estimated, one.tasks),
        _day(one.created),
        Cell(due.isoformat(), order=due.toordinal()) if due else _NONE,
        _day(one.returned),
        _state(one),
    )


def packets(states: Sequence[PacketState]) -> Table:
    return Table(tr("Packets"), packet_columns(), tuple(map(packet_row, states)))


def merge_columns() -> tuple[Column, ...]:
    numbers = (Column(title, numeric=True) for title in (tr("Merge"), tr("Merged"), tr("Marks"), tr("Estimates")))
    return Column(tr("File")), Column(tr("Expert")), *numbers, Column(tr("State"))


def merge_row(one: Merge) -> tuple[Cell, ...]:
    state = (
        Cell(tr("Counts"))
        if one.withdrawn is None
        else Cell(tr("Withdrawn: {reason}", reason=one.withdrawn), tone=Tone.BAD)
    )
    when = _day(one.time, "%Y-%m-%d %H:%M")
    return Cell(one.file), Cell(one.expert), count(one.number), when, count(one.marks), count(one.estimates), state


def merges(listed: Sequence[Merge]) -> Table:
    return Table(tr("Merges"), merge_columns(), tuple(map(merge_row, listed)))


def _outcome(one: MergedFile) -> Cell:
    if one.problem:
        return Cell(tr("Cannot be merged"), tone=Tone.BAD)
    return Cell(tr("New work"), tone=Tone.GOOD) if one.brings_work else Cell(tr("Nothing new"), tone=Tone.MUTED)


def merged(files: Sequence[MergedFile]) -> Table:
    numbers = (Column(title, numeric=True) for title in (tr("Marks"), tr("Estimates"), tr("Flags")))
    rows = tuple(
        (Cell(one.file), Cell(one.expert), count(one.marks), count(one.estimates), count(one.flags), _outcome(one))
        for one in files
    )
    return Table(tr("Returns"), (Column(tr("File")), Column(tr("Expert")), *numbers, Column(tr("Result"))), rows)


def merge_notes(files: Sequence[MergedFile]) -> list[str]:
    """The problems first."""
    problems = [f"{one.file}: {one.problem}" for one in files if one.problem]
    return problems + [f"{one.file}: {note}" for one in files for note in one.notes]


def withdrawn(merge: Merge, later: int) -> str:
    said = tr("The return of {name} in {file} is withdrawn.", name=merge.expert, file=merge.file)
    more = trn(
        "{n} later merge of the same packet goes with it.", "{n} later merges of the same packet go with it.", later
    )
    return f"{said} {more}" if later else said
