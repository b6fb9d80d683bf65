"""Measuring a workbook before calamine reads it, which makes room for every cell up to a sheet's last."""

import io
import re
import zlib
from typing import IO, BinaryIO, NamedTuple
from zipfile import BadZipFile, ZipFile

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits

_ADDRESS = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)??r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*+(?<!/)>""")
"""Of a cell that holds something. One that is only coloured takes no room."""


class _Extent(NamedTuple):
    last_row: int
    last_column: bytes
    filled_cells: int
    """Roughly: one at the seam of two chunks counts twice."""


def column_number(letters: bytes) -> int:
    """Return 1 for A, 26 for Z, 27 for AA, and so on."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def check_workbook(file: BinaryIO) -> None:
    """Refuse a workbook that is too large to hold in memory, or is a damaged archive."""
    limits.check_unpacked(file.seek(0, io.SEEK_END), limits.PIECE_MB)
    file.seek(0)
    if file.read(2) != b"PK":
        return
    try:
        with ZipFile(file) as book:
            limits.check_unpacked(sum(part.file_size for part in book.infolist()), limits.PIECE_MB)
            _check_cells(book)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise damaged() from error


def _check_cells(book: ZipFile) -> None:
    cells = 0
    filled_cells = 0
    for part in book.infolist():
        with book.open(part) as content:  # read to its end, a part that belies its size fails its checksum
            extent = _measure(content)
        cells += extent.last_row * column_number(extent.last_column)
        filled_cells += extent.filled_cells
        most = min(limits.SHEET_CELLS, limits.EMPTY_CELLS + 10 * filled_cells)
        if cells > most:
            message = tr(
                "A sheet reaches to cell {cell}, which makes more than {n:,} cells. Clear any stray cell far"
                " from the table, or save the sheet as CSV.",
                cell=f"{extent.last_column.decode()}{extent.last_row}",
                n=most,
            )
            raise InputError(message)


def damaged() -> InputError:
    return InputError(
        tr("It is damaged, or is not a workbook. Unpack a zip archive first; save anything else as XLSX or CSV.")
    )


def _measure(content: IO[bytes]) -> _Extent:
    last_row = 0
    last_column = b"A"
    filled_cells = 0
    seam = b""
    while chunk := content.read(1 << 20):
        addresses = _ADDRESS.findall(seam + chunk)
        last_row = max({last_row} | {int(row) for _, row in addresses})
        last_column = max({last_column} | {letters for letters, _ in addresses}, key=column_number)
        filled_cells += len(addresses)
        seam = chunk[-1000:]
    return _Extent(last_row, last_column, filled_cells)
