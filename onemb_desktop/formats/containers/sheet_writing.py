"""Writing rows as CSV or as a workbook. Text stays text: only a `Formula` is live."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import written_whole
from onemb_desktop.text.formula_guard import guarded

LONGEST_CELL = 32_767
MOST_ROWS = 1_048_576
_LONGEST_SHEET_NAME = 31
_WIDEST_COLUMN = 60
_PARQUET_BATCH_ROWS = 20_000


class Shown(NamedTuple):
    """A number that a workbook shows in this format, and that CSV holds as this text."""

    number: float
    format: str
    text: str


class Formula(NamedTuple):
    """A live cell of a workbook. It refers to users' text only by the cells that hold it."""

    text: str
    saved: float | str
    """Its result, for programs that do not calculate."""
    format: str


class Subheading(NamedTuple):
    """A text that a workbook shows in bold."""

    text: str


Value = str | int | float | Decimal | Shown | Formula | Subheading | None


class OutputSheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]
    widths: Sequence[int] = ()
    """Of a workbook's columns, in characters. By default each fits its cells."""
    figures: Collection[int] = ()
    """The positions of the columns whose headings stand flush right, over numbers."""


def write_sheets(path: Path, sheets: Sequence[OutputSheet]) -> None:
    """Write CSV or XLSX, by the ending, whole or not at all. In CSV, sheets follow one another under their names."""
    writers = {".csv": _write_csv, ".xlsx": _write_workbook}
    if path.suffix.lower() not in writers:
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=tr(" or ").join(writers)))
    with written_whole(path) as file:
        writers[path.suffix.lower()](file, sheets)


def write_parquet(path: Path, sheet: OutputSheet, numbers: Mapping[str, type]) -> None:
    """Write one sheet as Parquet. `numbers` gives the columns that are not text, as int or float."""
    import pyarrow as pa  # noqa: PLC0415 (slow to load, and seldom needed)
    import pyarrow.parquet as pq  # noqa: PLC0415 (slow to load, and seldom needed)

    kinds = {int: pa.int64(), float: pa.float64(), str: pa.string()}
    rows = iter(sheet.rows)
    schema = pa.schema([(name, kinds[numbers.get(name, str)]) for name in sheet.header])
    with written_whole(path) as file, pq.ParquetWriter(file, schema) as writer:
        while chunk := list(islice(rows, _PARQUET_BATCH_ROWS)):
            columns = [list(column) for column in zip(*chunk, strict=True)]
            writer.write_batch(pa.record_batch(columns, schema=schema))


def _csv_value(value: Value) -> object:
    if isinstance(value, Shown):
        return value.text
    if isinstance(value, Formula):
        return value.saved
    if isinstance(value, Subheading):
        return guarded(value.text)
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, Decimal):
        return format(value, "f")
    return value


def _write_csv(file: BinaryIO, sheets: Sequence[OutputSheet]) -> None:
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")  # without the mark, Excel assumes an old encoding
    writer = csv.writer(text)
    try:
        for number, sheet in enumerate(sheets):
            if number > 0:
                writer.writerow([])
            if len(sheets) > 1:
                writer.writerow([guarded(sheet.name)])
            writer.writerow(map(guarded, sheet.header))
            writer.writerows(map(_csv_value, row) for row in sheet.rows)
    finally:
        text.detach()


def _write_workbook(file: BinaryIO, sheets: Sequence[OutputSheet]) -> None:
    import xlsxwriter  # noqa: PLC0415 (slow to load, and seldom needed)

    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        writer = _WorkbookWriter(book)
        for sheet in sheets:
            writer.add_sheet(sheet)


class _WorkbookWriter:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._bold = book.add_format({"bold": True})
        self._bold_right = book.add_format({"bold": True, "align": "right", "indent": 1})
        self._figures: Collection[int] = ()
        self._number_formats: dict[str, Any] = {}
        self._names: list[str] = []

    def add_sheet(self, sheet: OutputSheet) -> None:
        page = self._book.add_worksheet(self._claim_name(sheet.name))
        self._figures = sheet.figures
        page.freeze_panes(1, 0)
        for column, title in enumerate(sheet.header):
            self._write_cell(page, 0, column, Subheading(title))
        widths = [len(title) for title in sheet.header]
        page.set_landscape()
        page.fit_to_pages(1, 0)
        for line, row in enumerate(sheet.rows, 1):
            if line >= MOST_ROWS:
                raise InputError(tr("A sheet holds only {n:,} rows. Save it as CSV instead.", n=MOST_ROWS))
            for column, value in enumerate(row):
                if isinstance(value, str):
                    _check_fits_a_cell(value, line, sheet.header[column])
                self._write_cell(page, line, column, value)
                widths[column] = max(widths[column], len(str(_csv_value(value) or "")))
        for column, width in enumerate(sheet.widths or widths):
            page.set_column(column, column, min(width + 3, _WIDEST_COLUMN))

    def _claim_name(self, wanted: str) -> str:
        """Return a name that Excel allows, and that no earlier sheet has."""
        name = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", wanted)[:_LONGEST_SHEET_NAME].strip()
        if not name or name.casefold() in self._names:
            name = f"{name[: _LONGEST_SHEET_NAME - 5]} {len(self._names) + 1}".strip()
        self._names.append(name.casefold())
        return name

    def _write_cell(self, page: Any, line: int, column: int, value: Value) -> None:
        if value is None or value == "":
            return
        if isinstance(value, str):
            page.write_string(line, column, value)
        elif isinstance(value, Subheading):
            page.write_string(line, column, value.text, self._bold_right if column in self._figures else self._bold)
        elif isinstance(value, Shown):
            page.write_number(line, column, value.number, self._number_format(value.format))
        elif isinstance(value, Formula):
            page.write_formula(line, column, value.text, self._number_format(value.format), value.saved)
        else:
            page.write_number(line, column, value)

    def _number_format(self, pattern: str) -> Any:
        if pattern not in self._number_formats:
            self._number_formats[pattern] = self._book.add_format(
                {"num_format": pattern, "align": "right", "indent": 1}
            )
        return self._number_formats[pattern]


def _check_fits_a_cell(text: str, line: int, column: str) -> None:
    """Refuse a text that Excel would cut short. It counts in UTF-16, where a character may take two places."""
    if len(text) > LONGEST_CELL // 2 and len(text.encode("utf-16-le")) > 2 * LONGEST_CELL:
        message = tr(
            "{column} in row {row} is longer than the {n:,} characters that a workbook's cell holds, so nothing was"
            " written. Save it as CSV instead.",
            column=quoted(column),
            row=line + 1,
            n=LONGEST_CELL,
        )
        raise InputError(message)
