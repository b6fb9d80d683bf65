"""A Parquet file as rows."""

import datetime
import math
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits
from onemb_desktop.formats.containers import gzip
from onemb_desktop.formats.containers.header_row import UnreadableError, column_names
from onemb_desktop.formats.containers.source import Row, Source

SIGNATURE = b"PAR1"
_BATCH_BYTES, _FEWEST_ROWS, _MOST_ROWS = 100 << 20, 32, 1000


def _value(cell: Any) -> Any:
    """A cell as JSON would hold it."""
    if cell is None or isinstance(cell, str | int | Decimal):
        return cell
    if isinstance(cell, float):
        return None if math.isnan(cell) else Decimal(repr(cell))
    if isinstance(cell, dict):
        return {str(name): _value(inner) for name, inner in cell.items()}
    if isinstance(cell, list):
        if cell and isinstance(cell[0], tuple):  # a map
            return _value(dict(cell))
        return [_value(inner) for inner in cell]
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    if isinstance(cell, datetime.timedelta):
        return "{}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
    return str(cell).removesuffix(" 00:00:00")


def _values(column: Any) -> list[Any]:
    import pyarrow as pa  # noqa: PLC0415 (slow to load, and seldom needed)

    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if pa.types.is_float32(column.type):  # widened as it is, 0.1 would be 0.10000000149
        column = column.cast(pa.string()).cast(pa.float64())
    cells: list[Any] = column.to_pylist()
    return cells if pa.types.is_string(column.type) else list(map(_value, cells))


class ParquetFile(Source):
    """Its lines are its rows, counted from 1."""

    layout = "json"

    @property
    def above(self) -> list[str]:
        return []

    @cached_property
    def first(self) -> Row:
        return next((row for _, row in self.rows()), {})

    @contextmanager
    def _open(self) -> Iterator[Any]:
        import pyarrow as pa  # noqa: PLC0415 (slow to load, and seldom needed)
        import pyarrow.parquet as pq  # noqa: PLC0415 (slow to load, and seldom needed)

        with gzip.opened_whole(self.path) as file:
            try:
                yield pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
            except (pa.ArrowException, OSError, ValueError, OverflowError, TypeError) as error:
                raise InputError(tr("It is damaged or cut short. Download or save it again.")) from error

    def rows(self) -> Iterator[tuple[int, Row]]:
        with self._open() as file:
            about, line = file.metadata, 0
            groups = [about.row_group(number) for number in range(about.num_row_groups)]
            if about.num_rows > limits.ROWS:
                raise UnreadableError(0, limits.too_many_rows())
            limits.check_unpacked(sum(group.total_byte_size for group in groups), limits.UNPACKED_MB)
            limits.check_unpacked(max((group.total_byte_size for group in groups), default=0), limits.PIECE_MB)
            names = column_names(file.schema_arrow.names, 0)
            wanted = [(n, name) for n, name in enumerate(names) if not name.startswith("__index_level_")]
            earlier, self.share_read = self.share_read, lambda: line / max(about.num_rows, 1)
            unpacked = 0
            try:
                for number, group in enumerate(groups):
                    for batch in file.iter_batches(_batch_rows(group), [number], use_threads=False):
                        unpacked += batch.nbytes
                        limits.check_unpacked(unpacked, limits.UNPACKED_MB)
                        for cells in zip(*(_values(batch.column(n)) for n, _ in wanted), strict=True):
                            line += 1
                            if any(cell is not None and cell != "" for cell in cells):
                                yield line, {name: cell for (_, name), cell in zip(wanted, cells, strict=True)}
            finally:
                self.share_read = earlier


def _batch_rows(group: Any) -> int:
    """Fewer of a large group, since every row may repeat a long text that the file stores once."""
    return int(max(_FEWEST_ROWS, min(_MOST_ROWS, _BATCH_BYTES // max(group.total_byte_size, 1))))
