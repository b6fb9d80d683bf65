"""A workbook's sheets as rows."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers import gzip, sheet_errors, sheet_sizes
from onemb_desktop.formats.containers.header_row import HeaderRow, column_names, find_header
from onemb_desktop.formats.containers.source import Context, Row, Source

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheets(path: Path, name: str, context: Context) -> list["Worksheet"]:
    """The sheets that have cells."""
    try:
        with gzip.opened_whole(path) as file:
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
    made: list[Worksheet] = []
    for sheet, hidden in found:
        called = tr("{file}, sheet {sheet}", file=name, sheet=sheet.name) if len(found) > 1 else name
        made.append(Worksheet(path, called, context, sheet, made, errors.get(sheet.name, {}), hidden=hidden))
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


class _Merged(NamedTuple):
    bottom: int
    first: int
    end: int
    """The column after its last."""


class Worksheet(Source):
    """Its lines are the sheet's row numbers."""

    layout = "sheet"

    def __init__(
        self,
        path: Path,
        name: str,
        context: Context,
        sheet: CalamineSheet,
        book: list["Worksheet"],
        errors: sheet_errors.Errors,
        *,
        hidden: bool,
    ) -> None:
        super().__init__(path, name, context)
        self.title, self.hidden = sheet.name, hidden
        self._sheet, self._book, self._errors = sheet, book, errors
        self._told_of_headings = False

    @cached_property
    def _merged(self) -> dict[int, list[_Merged]]:
        """By their top rows."""
        left, found = (self._sheet.start or (0, 0))[1], defaultdict(list)
        for (top, first), (bottom, last) in self._sheet.merged_cell_ranges or ():
            if 0 <= first - left < self._sheet.width:
                found[top].append(_Merged(bottom, first - left, min(last - left + 1, self._sheet.width)))
        return found

    def _cells(self) -> Iterator[tuple[list[Any], list[_Merged]]]:
        """Each row, and the merged cells in it. One that is merged down over several rows is in each of them."""
        left = (self._sheet.start or (0, 0))[1]
        above: list[Any] = []
        merged: list[_Merged] = []
        for number, raw in enumerate(self._sheet.iter_rows()):
            cells = [cell if type(cell) is str else _value(cell) for cell in raw]
            if self._errors:
                cells = [self._errors.get((number, column), cell) for column, cell in enumerate(cells, left)]
            merged = [one for one in merged if one.bottom >= number and one.first < min(len(cells), len(above))]
            for one in merged:
                cells[one.first] = above[one.first]
            merged += [one for one in self._merged.get(number, ()) if one.first < len(cells)]
            yield cells, merged
            above = cells

    @cached_property
    def _header(self) -> HeaderRow:
        return find_header([str(cell) for cell in cells] for cells, _ in self._cells())

    @cached_property
    def first(self) -> Row:
        return dict.fromkeys(self._header.cells, "")

    @property
    def above(self) -> list[str]:
        return [text for cells in self._header.above if (text := " ".join(filter(None, cells)).strip())]

    @property
    def beside(self) -> list[str]:
        tops = (cells for sheet in self._book for cells, _ in islice(sheet._cells(), 3))
        return [self.title, *(str(cells[0]) for cells in tops if cells)]

    def rows(self) -> Iterator[tuple[int, Row]]:
        skipped, line = len(self._header.above) + 1, 0
        names = column_names(self._header.cells, skipped)
        named, headings = [column for column, cell in enumerate(self._header.cells) if cell.strip()], []
        earlier, self.share_read = self.share_read, lambda: line / (self._sheet.total_height + 1)
        try:
            for line, (cells, merged) in enumerate(islice(self._cells(), skipped, None), skipped + 1):
                if cells == self._header.cells or not any(str(cell).strip() for cell in cells):
                    continue
                row = dict(zip(names, cells, strict=False))
                for one in merged:
                    under = [names[column] for column in named if one.first <= column < one.end]
                    if len(under) == len(named) > 1:
                        headings.append(quoted(cells[one.first], 30))
                        break
                    row |= dict.fromkeys(under, cells[one.first])
                else:
                    yield line, row
            if headings and not self._told_of_headings:
                self._told_of_headings = True
                self.warn(tr("Rows merged across the whole table were passed over: {names}.", names=some(headings)))
        finally:
            self.share_read = earlier
