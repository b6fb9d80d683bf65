"""Copying and saving tables and charts as they are shown."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from onemb_desktop.domain.errors import InputError, explaining_write_errors
from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Shown, Value, write_sheets
from onemb_desktop.pdf import chart_files
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.text.formula_guard import guarded

_FIGURE = re.compile(r"(?P<sign>[−+]?)(?P<currency>[$¥€£]?)(?P<whole>\d[\d,]*)(?P<decimals>(?:\.\d+)?)(?P<percent>%?)")


def _sheet_value(cell: Cell, column: Column) -> Value:
    """Return a cell's text or, for a figure, the number in a format that shows the same digits."""
    figure = _FIGURE.fullmatch(cell.text) if column.numeric else None
    if figure is None:
        return cell.text
    minus = "-" if figure["sign"] == "−" else ""
    digits = figure["whole"].replace(",", "") + figure["decimals"]
    number = float(minus + digits)
    if figure["percent"]:
        number /= 100
    number_format = "#,##0" + re.sub(r"\d", "0", figure["decimals"]) + figure["percent"]
    if figure["currency"]:
        number_format = f'"{figure["currency"]}"{number_format}'
    return Shown(number, number_format, minus + figure["currency"] + digits + figure["percent"])


def _as_sheet(table: Table, notes: Sequence[str] = ()) -> OutputSheet:
    """Lay a table out as a sheet, with its notes below. What follows a figure, such as its interval, gets a column."""
    has_asides = [any(row[index].aside for row in table.rows) for index in range(len(table.columns))]
    header = []
    for column, has_aside in zip(table.columns, has_asides, strict=True):
        header.append(column.title)
        if has_aside:
            header.append(tr("{column}: detail", column=column.title))
    rows: list[list[Value]] = []
    for row in table.rows:
        values = []
        for cell, column, has_aside in zip(row, table.columns, has_asides, strict=True):
            values.append(_sheet_value(cell, column))
            if has_aside:
                values.append(cell.aside)
        rows.append(values)
    footnotes = [note for note in (*table.reasons(), *notes) if note]
    if footnotes:
        rows.append([])
        rows.extend([note] for note in footnotes)
    return OutputSheet(table.title, header, rows)


def as_text(table: Table) -> str:
    """Write a table with tabs, for the clipboard, from which a spreadsheet takes it cell by cell."""
    sheet = _as_sheet(table)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in (sheet.header, *sheet.rows):
        writer.writerow([value.text if isinstance(value, Shown) else guarded(str(value)) for value in row])
    return text.getvalue()


def export_tables(path: Path, tables: Iterable[Table], notes: Sequence[str] = ()) -> None:
    """Save the tables that have rows. `notes` say whose marks the figures rest on, and go under each table."""
    sheets = [_as_sheet(table, notes) for table in tables if table.rows]
    if not sheets:
        raise InputError(tr("There is nothing to export yet."))
    write_sheets(path, sheets)


def save_chart(path: Path, chart: Chart, notes: tuple[str, ...] = ()) -> None:
    """Save a chart as PNG or as SVG, as the file's ending says."""
    ending = path.suffix.lower()
    if ending == ".png":
        write_whole(path, chart_files.png(chart, notes))
    elif ending == ".svg":
        write_whole(path, chart_files.svg(chart, notes).encode())
    else:
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=".png" + tr(" or ") + ".svg"))


def file_stem(title: str) -> str:
    """Turn a title into a file's name, without its ending."""
    words = re.findall(r"\w+", title.casefold())
    return safe_stem("-".join(words))


def save_charts(folder: Path, charts: Iterable[Chart], notes: tuple[str, ...] = ()) -> list[Path]:
    """Save each chart as PNG and as SVG, named after its title. Return the files."""
    with explaining_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    saved: list[Path] = []
    for number, chart in enumerate(charts, 1):
        stem = file_stem(chart.title)
        if any(path.stem == stem for path in saved):
            stem += f"-{number}"
        for ending in ("png", "svg"):
            path = folder / f"{stem}.{ending}"
            save_chart(path, chart, notes)
            saved.append(path)
    return saved
