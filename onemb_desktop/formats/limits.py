"""How much one imported file may hold, and the refusal past each limit."""

from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr

FILE_MB = 2000
UNPACKED_MB = 2000
"""Of a gzipped or Parquet file, which is read a piece at a time."""
PIECE_MB = 500
"""Unpacked, of what is held whole: a workbook, or one row group of a Parquet file."""
ROWS = 20_000_000
SHEET_CELLS = 30_000_000
"""In the rectangles from A1 to each sheet's last cell."""
EMPTY_CELLS = 3_000_000
"""In those rectangles, beyond ten for each cell that is filled."""
NESTING = 200
TEXT = 10_000_000
ROW = 20_000_000
JSON_VALUE = 100_000_000
"""These three count characters. A JSON value is one line of JSON Lines, or one item of the outermost array."""


def check_file(size: int) -> None:
    if size > FILE_MB << 20:
        raise InputError(tr("It is larger than {size:,} MB. Split it into smaller files.", size=FILE_MB))


def check_unpacked(size: int, most_mb: int) -> None:
    if size > most_mb << 20:
        raise InputError(tr("It unpacks to more than {size:,} MB. Split it into smaller files.", size=most_mb))


def too_many_rows() -> str:
    return tr("It has more than {n:,} rows. Split it into smaller files.", n=ROWS)


def too_long(most: int) -> str:
    return tr("A text or row is longer than {n:,} characters. Shorten it, or look for an unclosed quote.", n=most)


def too_deep() -> str:
    return tr("Values are nested more than {n} deep.", n=NESTING)


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return False
        level = []
        for container in containers:
            level.extend(container.values() if isinstance(container, dict) else container)
    return True
