"""Measuring a workbook before calamine reads it, which makes room for every cell up to a sheet's last."""

import io
import re
import zlib
from typing import IO, BinaryIO
from zipfile import BadZipFile, ZipFile

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits

_ADDRESS = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)??r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*+(?<!/)>""")
"""Of a cell that holds something. One that is only coloured takes no room."""


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * int(26**place) for place, letter in enumerate(reversed(letters.upper())))


def check(file: BinaryIO) -> None:
    limits.check_unpacked(file.seek(0, io.SEEK_END), limits.PIECE_MB)
    file.seek(0)
    if file.read(2) != b"PK":
        return
    try:
        with ZipFile(file) as book:
            limits.check_unpacked(sum(part.file_size for part in book.infolist()), limits.PIECE_MB)
            cells = filled = 0
            for part in book.infolist():
                with book.open(part) as content:  # read to its end, a part that belies its size fails its checksum
                    rows, columns, count, last = _extent(content)
                cells, filled = cells + rows * columns, filled + count
                if cells > (most := min(limits.SHEET_CELLS, limits.EMPTY_CELLS + 10 * filled)):
                    message = tr(
                        "A sheet reaches to cell {cell}, which makes more than {n:,} cells. Clear any stray cell far"
                        " from the table, or save the sheet as CSV.",
                        cell=last,
                        n=most,
                    )
                    raise InputError(message)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise damaged() from error


def damaged() -> InputError:
    return InputError(
        tr("It is damaged, or is not a workbook. Unpack a zip archive first; save anything else as XLSX or CSV.")
    )


def _extent(content: IO[bytes]) -> tuple[int, int, int, str]:
    """The last row and column in use, about how many cells are filled, and the last address."""
    rows, count, letters, tail = 0, 0, {b"A"}, b""
    while chunk := content.read(1 << 20):
        if found := _ADDRESS.findall(tail + chunk):
            across, down = zip(*found, strict=True)
            rows, count = max(rows, *map(int, set(down))), count + len(found)
            letters = {max(letters.union(across), key=column_number)}
        tail = chunk[-1000:]
    last = letters.pop()
    return rows, column_number(last), count, f"{last.decode()}{rows}"
