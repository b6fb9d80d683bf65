"""A workbook's sheets as rows."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import packing, sheet_errors, sheet_sizes
from onemb_desktop.formats.grid import Header, column_names, find_header
from onemb_desktop.formats.source import Context, Row, Source

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheets(path: Path, name: str, context: Context) -> list["Sheet"]:
    """The sheets that have cells."""
    try:
        with packing.opened_whole(path) as file:
            sheet_sizes.check(file)
            errors = sheet_errors.by_sheet(file)
            file.seek(0)
            with CalamineWorkbook.from_filelike(file) as book:
                found = [
                    (sheet, about.visible != SheetVisibleEnum.Visible)
                    for about in book.sheets_metadata
                    if (sheet := book.get_sheet_by_name(about.name)).height
                ]
    except PasswordError as error:
        raise InputError(tr("The workbook has a password. Save a copy without one, and import that.")) from error
    except CalamineError as error:
        raise sheet_sizes.damaged() from error
    made: list[Sheet] = []
    for sheet, hidden in found:
        called = tr("{file}, sheet {sheet}", file=name, sheet=sheet.name) if len(found) > 1 else name
        made.append(Sheet(path, called, context, sheet, made, errors.get(sheet.name, {}), hidden=hidden))
    return made


def _value(cell: Any) -> Any:
    """A cell as JSON would hold it. Numbers keep the fifteen digits that a spreadsheet shows."""
    if isinstance(cell, str | bool):
        return cell
    if isinstance(cell, float | int):
        return Decimal(int(cell)) if abs(cell) < 1e21 and cell == int(cell) else Decimal(f"{cell:.15g}")
    if isinstance(cell, datetime.time):
        cell = datetime.timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, datetime.timedelta):
        return "{}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
    return str(cell).removesuffix(" 00:00:00")


class Sheet(Source):
    """Its lines are the sheet's row numbers."""

    layout = "sheet"

    def __init__(
        self,
        path: Path,
        name: str,
        context: Context,
        sheet: CalamineSheet,
        book: list["Sheet"],
        errors: sheet_errors.Errors,
        *,
        hidden: bool,
    ) -> None:
        super().__init__(path, name, context)
        self.title, self.hidden = sheet.name, hidden
        self._sheet, self._book, self._errors = sheet, book, errors

    def _cells(self) -> Iterator[list[Any]]:
        """A cell that is merged down over several rows is in each of them."""
        left = (self._sheet.start or (0, 0))[1]
        merged = defaultdict(list)
        for (top, column), (bottom, _) in self._sheet.merged_cell_ranges or ():
            for row in range(top + 1, min(bottom, self._sheet.total_height) + 1):
                merged[row].append(column - left)
        above: list[Any] = []
        for number, raw in enumerate(self._sheet.iter_rows()):
            cells = [cell if type(cell) is str else _value(cell) for cell in raw]
            if self._errors:
                cells = [self._errors.get((number, column), cell) for column, cell in enumerate(cells, left)]
            for column in merged.get(number, ()):
                if 0 <= column < min(len(cells), len(above)):
                    cells[column] = above[column]
            yield cells
            above = cells

    @cached_property
    def _header(self) -> Header:
        return find_header([str(cell) for cell in cells] for cells in self._cells())

    @cached_property
    def first(self) -> Row:
        return dict.fromkeys(self._header.cells, "")

    @property
    def above(self) -> list[str]:
        return [text for cells in self._header.above if (text := " ".join(filter(None, cells)).strip())]

    @property
    def beside(self) -> list[str]:
        tops = (cells for sheet in self._book for cells in islice(sheet._cells(), 3))
        return [self.title, *(str(cells[0]) for cells in tops if cells)]

    def rows(self) -> Iterator[tuple[int, Row]]:
        skipped, line = len(self._header.above) + 1, 0
        names = column_names(self._header.cells, skipped)
        earlier, self.share_read = self.share_read, lambda: line / (self._sheet.total_height + 1)
        try:
            for line, cells in enumerate(islice(self._cells(), skipped, None), skipped + 1):
                if cells != self._header.cells and any(str(cell).strip() for cell in cells):
                    yield line, dict(zip(names, cells, strict=False))
        finally:
            self.share_read = earlier
