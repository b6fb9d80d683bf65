"""What an import did or would do, in words."""

from collections.abc import Sequence
from dataclasses import asdict

from onemb_desktop.domain.errors import some
from onemb_desktop.domain.importing.mapping import SheetView
from onemb_desktop.domain.importing.records import ImportResult
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def imported(result: ImportResult) -> Table:
    """A row for each kind of thing that was touched."""
    names = {
        "tasks": tr("Tasks"),
        "criteria": tr("Criteria"),
        "responses": tr("Responses"),
        "marks": tr("Marks"),
        "estimates": tr("Estimates of hours"),
        "rates": tr("Rates"),
        "wages": tr("Wages for the rate library"),
        "values": tr("Values"),
        "attachments": tr("Attachments"),
    }
    added, changed = asdict(result.added), asdict(result.changed)
    rows = tuple(
        (Cell(name), count(added[k]), count(changed[k])) for k, name in names.items() if added[k] or changed[k]
    )
    return Table("", (Column(""), Column(tr("New"), numeric=True), Column(tr("Changed"), numeric=True)), rows)


def import_notes(result: ImportResult) -> list[str]:
    repeated = [tr("{file} was imported before, and is passed over.", file=f.name) for f in result.files if f.repeated]
    if len(repeated) > 5:
        repeated = [tr("{n} files were imported before, and are passed over.", n=len(repeated))]
    neither = trn(
        "{n} of the marks is unsure or unscored. It is kept, but left out where yes and no marks are counted.",
        "{n} of the marks are unsure or unscored. They are kept, but left out where yes and no marks are counted.",
        result.unsure_or_unscored,
    )
    return repeated + result.warnings + [neither] * bool(result.unsure_or_unscored)


def first_rows(sheet: SheetView) -> Table:
    rows = tuple(tuple(map(Cell, row)) for row in sheet.rows)
    return Table(sheet.name, tuple(map(Column, sheet.examples)), rows)


def recognised(result: ImportResult, sheets: Sequence[SheetView], given: Sequence[str]) -> str:
    """The files, by what each was taken for."""
    formats: dict[str, list[str]] = {}
    for name, kind in [(file.name, file.format) for file in result.files] or [(s.name, "table") for s in sheets]:
        formats.setdefault(tr("a table") if kind == "table" else kind, []).append(name)
    said = (tr("Read as {format}: {files}", format=kind, files=some(names, 4)) for kind, names in formats.items())
    return " · ".join(said) or some(given, 6)
