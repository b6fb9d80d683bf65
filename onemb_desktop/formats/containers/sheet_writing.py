"""Writing rows as CSV or as a workbook. Text stays text: no cell is ever a live formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import written_whole
from onemb_desktop.text.formula_guard import guarded

LONGEST_CELL, MOST_ROWS = 32_767, 1_048_576


class Shown(NamedTuple):
    """A number that a workbook shows in this format, and that CSV holds as this text."""

    number: float
    format: str
    text: str


Value = str | int | float | Decimal | Shown | None


class OutputSheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]


def write_sheets(path: Path, sheets: Sequence[OutputSheet]) -> None:
    """By the file's ending, whole or not at all. In CSV, several sheets follow one another, each under its name."""
    writers = {".csv": _csv, ".xlsx": _workbook}
    if path.suffix.lower() not in writers:
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=tr(" or ").join(writers)))
    with written_whole(path) as file:
        writers[path.suffix.lower()](file, sheets)


def write_parquet(path: Path, sheet: OutputSheet, numbers: Mapping[str, type]) -> None:
    """`numbers` gives the columns that are not text, as int or float."""
    import pyarrow as pa  # noqa: PLC0415 (slow to load, and seldom needed)
    import pyarrow.parquet as pq  # noqa: PLC0415 (slow to load, and seldom needed)

    kinds, rows = {int: pa.int64(), float: pa.float64(), str: pa.string()}, iter(sheet.rows)
    schema = pa.schema([(name, kinds[numbers.get(name, str)]) for name in sheet.header])
    with written_whole(path) as file, pq.ParquetWriter(file, schema) as writer:
        while chunk := list(islice(rows, 20_000)):
            writer.write_batch(pa.record_batch(list(map(list, zip(*chunk, strict=True))), schema=schema))


def _plain(value: Value) -> object:
    if isinstance(value, Shown):
        return value.text
    return guarded(value) if isinstance(value, str) else format(value, "f") if isinstance(value, Decimal) else value


def _csv(file: BinaryIO, sheets: Sequence[OutputSheet]) -> None:
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")  # without the mark, Excel assumes an old encoding
    writer = csv.writer(text)
    try:
        for n, sheet in enumerate(sheets):
            writer.writerows([[]] * bool(n) + [[guarded(sheet.name)]] * (len(sheets) > 1))
            writer.writerow(map(guarded, sheet.header))
            writer.writerows(map(_plain, row) for row in sheet.rows)
    finally:
        text.detach()


def _workbook(file: BinaryIO, sheets: Sequence[OutputSheet]) -> None:
    names = set()
    import xlsxwriter  # noqa: PLC0415 (slow to load, and seldom needed)

    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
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
