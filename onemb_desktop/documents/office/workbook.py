"""Reading a workbook: each cell's value in its number format, and its formula."""

import datetime
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import Document, Kind, Label, Section, paragraph_of
from onemb_desktop.documents.office.cell_looks import Looks
from onemb_desktop.documents.office.drawings import Drawings
from onemb_desktop.documents.office.number_formats import in_format
from onemb_desktop.documents.office.package import ON, Package, attribute, child, children, link_id
from onemb_desktop.documents.office.sheet_extras import read_extras, read_layout
from onemb_desktop.documents.sheets import MOST_COLUMNS, Layout, Sheet, SheetCell
from onemb_desktop.domain.documents import Gap, GapKind
from onemb_desktop.domain.language import translatable

_NAMES = translatable("Named ranges")
_ROWS_OF_OPENING = 50
_SIGNIFICANT_DIGITS = 15
_FUNCTION_PREFIX = re.compile(r"_xl(fn|ws|pm)\.")
"""What a file has before the name of a newer function. Excel never shows it."""
_BEYOND_LIBREOFFICE = re.compile(
    r"""\b(XLOOKUP|XMATCH|LET|LAMBDA|FILTER|SORT|SORTBY|UNIQUE|SEQUENCE|RANDARRAY|TEXT(SPLIT|BEFORE|AFTER)|[HV]STACK
    |TAKE|DROP|CHOOSE(COLS|ROWS)|TO(COL|ROW)|(GROUP|PIVOT)BY|ANCHORARRAY|REGEX[A-Z]+|WEBSERVICE|DDE|IMAGE|RTD)\(
    |\[\d+\][^\t\n!]{0,40}!|\.xls[xm]?\]""",
    re.IGNORECASE | re.VERBOSE,
)
"""Functions that many of its versions lack, and references to what lies outside the file."""

Values = dict[tuple[int, int], object]
"""By row and column, each from 1."""


def _load(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _stored_cells(sheet: Any, last_row: int | None) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for row in sheet.iter_rows(max_row=last_row):
        yield from (cell for cell in row if cell is not EMPTY_CELL and cell.column <= MOST_COLUMNS)


def _values(sheet: Any, last_row: int | None) -> Values:
    """Read the values that a sheet has saved. A formula that gives no text has an empty one."""
    values: Values = {}
    for cell in islice(_stored_cells(sheet, last_row), limits.CELLS):
        if cell.value is not None or cell.data_type == "str":
            values[cell.row, cell.column] = "" if cell.value is None else cell.value
    return values


def _formula_of(cell: Any) -> str:
    if cell.data_type != "f":
        return ""
    formula = cell.value if isinstance(cell.value, str) else getattr(cell.value, "text", None) or "=TABLE()"
    return _FUNCTION_PREFIX.sub("", formula)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


class WorkbookReader:
    def __init__(self, package: Package, calculated: bytes | None = None) -> None:
        """Open a workbook. `calculated` is a copy in which another program has worked out every formula."""
        self._package = package
        self._main = package.xml(package.main_part)
        self._formulas = _load(package.data, values=False)
        self._saved: Any = None
        """The same workbook with its saved values, which is loaded only if it has formulas."""
        self._calculated = _load(calculated, values=True) if calculated else None
        self._calculated_count = 0
        self._looks = Looks(package.xml(next(package.linked(package.main_part, "theme"), "")))
        self._drawings = Drawings(package)
        self._cells_left = limits.CELLS
        self._zeros_are_unsaved = attribute(child(self._main, "calcPr"), "fullCalcOnLoad") in ON
        """XlsxWriter saves 0 for each formula, and asks to have them all calculated."""

    def read(self, *, opening: bool) -> Document:
        """Read every sheet or, for an opening, the first rows of the first that is not hidden."""
        links = self._package.links(self._package.main_part)
        with_cells = {sheet.title for sheet in self._formulas.worksheets}
        sheets = []
        sections = []
        has_read_one = False
        for entry in children(child(self._main, "sheets"), "sheet"):
            name = entry.get("name", "")
            is_hidden = entry.get("state", "visible") != "visible"
            if opening and (has_read_one or is_hidden) and name in with_cells:
                sheets.append(Sheet(name, (), Layout(), hidden=is_hidden))
                continue
            part = links[link_id(entry)].target if link_id(entry) in links else ""
            xml = self._package.xml(part)
            layout = read_layout(self._package, part, xml)
            for rows in children(xml, "sheetData"):
                rows.clear()  # they take tens of megabytes, and openpyxl reads the cells itself
            if name in with_cells:
                cells = self._cells(name, _ROWS_OF_OPENING if opening else None)
                sheets.append(Sheet(name, cells, layout, hidden=is_hidden))
                has_read_one = True
            if not opening:
                sections.append(Section(tuple(read_extras(self._package, part, xml, name, layout, self._drawings))))
        return Document(
            Kind.WORKBOOK,
            sheets=tuple(sheets),
            sections=() if opening else tuple(item for item in (*sections, self._names()) if item.blocks),
            gaps=() if opening else self._gaps(sheets),
            is_whole=not opening,
            can_be_calculated=not (opening or self._calculated) and _can_be_calculated(sheets),
            calculated=self._calculated_count,
        )

    def _gaps(self, sheets: list[Sheet]) -> tuple[Gap, ...]:
        gaps = list(self._drawings.gaps)
        if uncalculated := sum(len(sheet.uncalculated) for sheet in sheets):
            gaps.insert(0, Gap(GapKind.UNCALCULATED, uncalculated))
        if self._cells_left < 0:
            gaps.insert(0, Gap(GapKind.CUT_SHORT))
        return tuple(gaps)

    def _names(self) -> Section:
        names = children(child(self._main, "definedNames"), "definedName")
        lines = [
            f"{name.get('name', '').removeprefix('_xlnm.')}: {name.text}" for name in names if not name.get("hidden")
        ]
        return Section((Label(_NAMES), *map(paragraph_of, lines)) if lines else ())

    def _cells(self, name: str, last_row: int | None) -> Iterator[SheetCell]:
        results: Values | None = None
        calculated = _values(self._calculated[name], None) if self._calculated and name in self._calculated else {}
        for cell in _stored_cells(self._formulas[name], last_row):
            if cell.value is None and not self._looks.of(cell, is_number=False).fill:
                continue
            self._cells_left -= 1
            if self._cells_left < 0:
                return
            formula = _formula_of(cell)
            if not formula:
                yield self._cell(cell, "" if cell.value is None else cell.value)
                continue
            if results is None:
                self._saved = self._saved or _load(self._package.data, values=True)
                results = _values(self._saved[name], last_row)
            position = (cell.row, cell.column)
            yield self._formula_cell(cell, formula, results.get(position), calculated.get(position))

    def _formula_cell(self, cell: Any, formula: str, saved: object, calculated: object) -> SheetCell:
        is_placeholder = self._zeros_are_unsaved and (saved == 0 or _is_day_zero(saved))
        if saved is not None and not is_placeholder:
            return self._cell(cell, saved, formula)
        if calculated is not None:
            self._calculated_count += 1
            return self._cell(cell, calculated, formula)
        look = self._looks.of(cell, is_number=False)
        return SheetCell(cell.row - 1, cell.column - 1, formula, look=look, is_uncalculated=True)

    def _cell(self, cell: Any, value: object, formula: str = "") -> SheetCell:
        is_text = isinstance(value, str)
        shown, colour = (str(value), "") if is_text else in_format(value, cell.number_format)
        look = self._looks.of(cell, is_number=not is_text)
        entry = formula
        if not formula and _is_number(value):
            exact = f"{value:.{_SIGNIFICANT_DIGITS}g}"
            entry = "" if exact == shown else exact
        return SheetCell(cell.row - 1, cell.column - 1, shown, entry, look._replace(colour=colour) if colour else look)


def _can_be_calculated(sheets: list[Sheet]) -> bool:
    """Say whether values are lacking, and LibreOffice's would be Excel's. One wrong value spoils all that use it."""
    lacks_values = any(sheet.uncalculated for sheet in sheets)
    return lacks_values and not any(_BEYOND_LIBREOFFICE.search(sheet.text) for sheet in sheets)


def _is_day_zero(value: object) -> bool:
    """Say whether a value is what 0 becomes in a cell that is formatted as a date or a time."""
    return value in (datetime.time(), datetime.timedelta())
