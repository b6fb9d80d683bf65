"""Past imports, in words."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.times import day_and_time_cell


def import_columns() -> tuple[Column, ...]:
    return (
        Column(tr("Files")),
        Column(tr("Number"), numeric=True),
        Column(tr("Imported"), numeric=True),
        Column(tr("Marks"), numeric=True),
        Column(tr("State")),
    )


def import_row(past: PastImport) -> tuple[Cell, ...]:
    if past.withdrawn is None:
        state = Cell(tr("Counts"))
    else:
        state = Cell(tr("Withdrawn: {reason}", reason=past.withdrawn), tone=Tone.BAD)
    when = day_and_time_cell(past.time)
    return Cell(first_few(past.files, 3)), count(past.number), when, count(past.marks), state


def imports_table(imports: Sequence[PastImport]) -> Table:
    return Table(tr("Imports"), import_columns(), tuple(map(import_row, imports)), tr("Nothing has been imported."))


def _removed_things(withdrawn: Withdrawn) -> list[str]:
    things = []
    if withdrawn.tasks:
        things.append(trn("{n} task", "{n} tasks", withdrawn.tasks))
    if withdrawn.criteria:
        things.append(trn("{n} criterion", "{n} criteria", withdrawn.criteria))
    if withdrawn.responses:
        things.append(trn("{n} response", "{n} responses", withdrawn.responses))
    return things


def withdrawal_effect(withdrawn: Withdrawn) -> str:
    sentences = [
        tr(
            "Its marks ({n:,}), hours, rates and values stop counting, except those that a later import gave too.",
            n=withdrawn.marks,
        )
    ]
    if withdrawn.repeated:
        sentences.append(tr("Marks that stay for that reason: {n:,}.", n=withdrawn.repeated))
    if withdrawn.shares_worth:
        sentences.append(tr("If a later file repeats its hours, rates or values, import that again as a correction."))
    if things := _removed_things(withdrawn):
        sentences.append(tr("Removed with it: {things}.", things=tr(", ").join(things)))
    if withdrawn.restored:
        sentences.append(tr("Fields that go back to what they were: {n:,}.", n=withdrawn.restored))
    if withdrawn.kept:
        sentences.append(
            tr("Additions and changes that stay, because later work rests on them: {n:,}.", n=withdrawn.kept)
        )
    return " ".join(sentences)
