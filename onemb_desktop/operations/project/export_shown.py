"""Tables and charts, as they are shown, for use elsewhere."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from onemb_desktop.domain.errors import InputError, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Shown, Value, write_sheets
from onemb_desktop.pdf import chart_files
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Cell, Table
from onemb_desktop.text.formula_guard import guarded

_NUMBER = re.compile(r"([−+]?)([$¥€£]?)(\d[\d,]*)(\.\d+)?(%?)")


def _value(cell: Cell, numeric: bool) -> Value:
    """A figure stays a number, with the digits that are shown."""
    if not (numeric and (found := _NUMBER.fullmatch(cell.text))):
        return cell.text
    sign, currency, whole, decimals, percent = found.groups("")
    minus, digits = "-" * (sign == "−"), whole.replace(",", "") + decimals
    shown = f'"{currency}"' * bool(currency) + "#,##0" + re.sub(r"\d", "0", decimals) + percent
    return Shown(float(minus + digits) / (100 if percent else 1), shown, minus + currency + digits + percent)


def _sheet(table: Table, notes: Sequence[str] = ()) -> OutputSheet:
    """What follows a figure, such as its interval, gets a column of its own."""
    asides = [any(row[n].aside for row in table.rows) for n in range(len(table.columns))]
    header = [
        title
        for column, aside in zip(table.columns, asides, strict=True)
        for title in (column.title, tr("{column}: detail", column=column.title))[: 1 + aside]
    ]
    rows = [
        [
            value
            for cell, column, aside in zip(row, table.columns, asides, strict=True)
            for value in (_value(cell, column.numeric), cell.aside)[: 1 + aside]
        ]
        for row in table.rows
    ]
    said = [[note] for note in (*table.reasons(), *notes) if note]
    return OutputSheet(table.title, header, [*rows, *([[]] if said else []), *said])


def as_text(table: Table) -> str:
    """For the clipboard, from which a spreadsheet takes it cell by cell."""
    sheet, text = _sheet(table), io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [value.text if isinstance(value, Shown) else guarded(str(value)) for value in row]
        for row in (sheet.header, *sheet.rows)
    )
    return text.getvalue()


def export_tables(path: Path, tables: Iterable[Table], notes: Sequence[str] = ()) -> None:
    """`notes` say whose marks the figures rest on, and go under each table."""
    if not (sheets := [_sheet(table, notes) for table in tables if table.rows]):
        raise InputError(tr("There is nothing to export yet."))
    write_sheets(path, sheets)


def save_chart(path: Path, chart: Chart, notes: tuple[str, ...] = ()) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=".png" + tr(" or ") + ".svg"))
    write_whole(
        path, chart_files.png(chart, notes) if path.suffix.lower() == ".png" else chart_files.svg(chart, notes).encode()
    )


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:60] or "onemb"


def save_charts(folder: Path, charts: Iterable[Chart], notes: tuple[str, ...] = ()) -> list[Path]:
    """Each as PNG and as SVG, named after its title."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    saved: list[Path] = []
    for number, chart in enumerate(charts, 1):
        stem = file_stem(chart.title)
        stem += f"-{number}" * any(path.stem == stem for path in saved)
        for ending in ("png", "svg"):
            saved.append(folder / f"{stem}.{ending}")
            save_chart(saved[-1], chart, notes)
    return saved
