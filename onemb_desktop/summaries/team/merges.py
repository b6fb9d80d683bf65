"""Merges, in words: what files would bring, and what earlier ones brought."""

from collections.abc import Sequence

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.merges import MergedFile, PastMerge
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.times import day_and_time_cell


def _outcome_cell(file: MergedFile) -> Cell:
    if file.problem:
        return Cell(tr("Cannot be merged"), tone=Tone.BAD)
    if file.brings_work:
        return Cell(tr("New work"), tone=Tone.GOOD)
    return Cell(tr("Nothing new"), tone=Tone.MUTED)


def _file_row(file: MergedFile) -> tuple[Cell, ...]:
    return (
        Cell(file.file),
        Cell(file.expert),
        count(file.marks),
        count(file.estimates),
        count(file.flags),
        _outcome_cell(file),
    )


def files_table(files: Sequence[MergedFile]) -> Table:
    """Show what each file of one merge brings."""
    columns = (
        Column(tr("File")),
        Column(tr("Expert")),
        Column(tr("Marks"), numeric=True),
        Column(tr("Estimates"), numeric=True),
        Column(tr("Flags"), numeric=True),
        Column(tr("Result")),
    )
    return Table(tr("Returns"), columns, tuple(map(_file_row, files)))


def problems_and_notes(files: Sequence[MergedFile]) -> list[str]:
    """List every file's problem, and then every file's notes."""
    lines = [f"{file.file}: {file.problem}" for file in files if file.problem]
    for file in files:
        lines += [f"{file.file}: {note}" for note in file.notes]
    return lines


def merge_columns() -> tuple[Column, ...]:
    return (
        Column(tr("File")),
        Column(tr("Expert")),
        Column(tr("Merge"), numeric=True),
        Column(tr("Merged"), numeric=True),
        Column(tr("Marks"), numeric=True),
        Column(tr("Estimates"), numeric=True),
        Column(tr("State")),
    )


def _state_cell(merge: PastMerge) -> Cell:
    if merge.withdrawn_because is None:
        return Cell(tr("Counts"))
    return Cell(tr("Withdrawn: {reason}", reason=merge.withdrawn_because), tone=Tone.BAD)


def merge_row(merge: PastMerge) -> tuple[Cell, ...]:
    return (
        Cell(merge.file),
        Cell(merge.expert),
        count(merge.number),
        day_and_time_cell(merge.time),
        count(merge.marks),
        count(merge.estimates),
        _state_cell(merge),
    )


def merges_table(merges: Sequence[PastMerge]) -> Table:
    return Table(tr("Merges"), merge_columns(), tuple(map(merge_row, merges)))


def with_later_merges(sentence: str, later_merges: int) -> str:
    """Follow a sentence about a withdrawal with the number of later merges that it takes too, if there are any."""
    if not later_merges:
        return sentence
    more = trn(
        "{n} later merge of the same packet goes with it.",
        "{n} later merges of the same packet go with it.",
        later_merges,
    )
    return f"{sentence} {more}"


def withdrawal_advice(merge: PastMerge, later_merges: int) -> str:
    """Say what withdrawing a merge would do."""
    advice = tr(
        "Its marks and hours stop counting, and stay in the file. Merging {file} again brings them back.",
        file=merge.file,
    )
    return with_later_merges(advice, later_merges)
