"""Past imports, in words."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import some
from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone


def columns() -> tuple[Column, ...]:
    numbers = (Column(title, numeric=True) for title in (tr("Number"), tr("Imported"), tr("Marks")))
    return Column(tr("Files")), *numbers, Column(tr("State"))


def row(one: PastImport) -> tuple[Cell, ...]:
    state = (
        Cell(tr("Counts"))
        if one.withdrawn is None
        else Cell(tr("Withdrawn: {reason}", reason=one.withdrawn), tone=Tone.BAD)
    )
    when = Cell(f"{one.time.astimezone():%Y-%m-%d %H:%M}", order=one.time.timestamp())
    return Cell(some(one.files, 3)), count(one.number), when, count(one.marks), state


def table(imports: Sequence[PastImport]) -> Table:
    return Table(tr("Imports"), columns(), tuple(map(row, imports)), tr("Nothing has been imported."))


def effect(done: Withdrawn) -> str:
    gone = (
        trn("{n} task", "{n} tasks", done.tasks) * bool(done.tasks),
        trn("{n} criterion", "{n} criteria", done.criteria) * bool(done.criteria),
        trn("{n} response", "{n} responses", done.responses) * bool(done.responses),
    )
    said = (
        tr(
            "Its marks ({n:,}), hours, rates and values stop counting, except those that a later import gave too.",
            n=done.marks,
        ),
        tr("Marks that stay for that reason: {n:,}.", n=done.repeated) * bool(done.repeated),
        tr("If a later file repeats its hours, rates or values, import that again as a correction.")
        * done.shares_worth,
        tr("Removed with it: {things}.", things=tr(", ").join(filter(None, gone))) * any(gone),
        tr("Fields that go back to what they were: {n:,}.", n=done.restored) * bool(done.restored),
        tr("Additions and changes that stay, because later work rests on them: {n:,}.", n=done.kept) * bool(done.kept),
    )
    return " ".join(filter(None, said))
