"""Writing rows as CSV or as a workbook. Text stays text: no cell is ever a live formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.files import write_whole
from onemb_desktop.domain.language import tr
from onemb_desktop.text.cells import guarded

LONGEST_CELL, MOST_ROWS = 32_767, 1_048_576


class Shown(NamedTuple):
    """A number that a workbook shows in this format, and that CSV holds as this text."""

    number: float
    format: str
    text: str


Value = str | int | float | Decimal | Shown | None


class Sheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]


def write_sheets(path: Path, sheets: Sequence[Sheet]) -> None:
    """By the file's ending. In CSV, several sheets follow one another, each under its name."""
    writers = {".csv": _csv, ".xlsx": _workbook}
    if path.suffix.lower() not in writers:
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=tr(" or ").join(writers)))
    write_whole(path, writers[path.suffix.lower()](sheets))


def _plain(value: Value) -> object:
    if isinstance(value, Shown):
        return value.text
    return guarded(value) if isinstance(value, str) else format(value, "f") if isinstance(value, Decimal) else value


def _csv(sheets: Sequence[Sheet]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for n, sheet in enumerate(sheets):
        writer.writerows([[]] * bool(n) + [[guarded(sheet.name)]] * (len(sheets) > 1))
        writer.writerow(map(guarded, sheet.header))
        writer.writerows(map(_plain, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's old encoding


def _workbook(sheets: Sequence[Sheet]) -> bytes:
    import xlsxwriter

    data, names = io.BytesIO(), set()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        bold, formats = book.add_format({"bold": True}), {}
        for number, sheet in enumerate(sheets, 1):
            name = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", sheet.name)[:31].strip()
            if not name or name.casefold() in names:
                name = f"{name[:26]} {number}".strip()
            names.add(name.casefold())
            page, widths = book.add_worksheet(name), [len(title) for title in sheet.header]
            page.freeze_panes(1, 0)
            for column, title in enumerate(sheet.header):
                page.write_string(0, column, title, bold)
            for line, row in enumerate(sheet.rows, 1):
                if line >= MOST_ROWS:
                    raise InputError(tr("A sheet holds only {n:,} rows. Save it as CSV instead.", n=MOST_ROWS))
                for column, value in enumerate(row):
                    if isinstance(value, Shown):
                        if value.format not in formats:
                            formats[value.format] = book.add_format({"num_format": value.format})
                        page.write_number(line, column, value.number, formats[value.format])
                    elif isinstance(value, str) and value:
                        page.write_string(line, column, _whole(value, line, sheet.header[column]))
                    elif not isinstance(value, str | None):
                        page.write_number(line, column, value)
                    widths[column] = max(widths[column], len(str(_plain(value) or "")))
            for column, width in enumerate(widths):
                page.set_column(column, column, min(width + 3, 60))
    return data.getvalue()


def _whole(text: str, line: int, column: str) -> str:
    if len(text) > LONGEST_CELL // 2 and len(text.encode("utf-16-le")) > 2 * LONGEST_CELL:
        message = tr(
            "{column} in row {row} is longer than the {n:,} characters that a workbook's cell holds, so nothing was"
            " written. Save it as CSV instead.",
            column=quoted(column),
            row=line + 1,
            n=LONGEST_CELL,
        )
        raise InputError(message)
    return text
