"""A file's bytes, whether or not it is gzipped."""

import gzip
import shutil
import stat
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits

_GZIP = b"\x1f\x8b"


def first_bytes(path: Path) -> bytes:
    """Return the bytes that tell a file's kind. Refuse a file that is past the limits on size."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(tr("{file} is not an ordinary file.", file=path.name))
    limits.check_file(status.st_size)
    with opened(path) as file:
        start = file.read(8)
        if isinstance(file, gzip.GzipFile):
            while file.read(1 << 20):
                limits.check_unpacked(file.tell(), limits.UNPACKED_MB)
        return start


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open a file, unpacked, for reading from start to end."""
    with path.open("rb") as file:
        if file.peek(2)[:2] != _GZIP:
            yield file
            return
        try:
            with gzip.open(file) as unpacked:
                yield cast("BinaryIO", unpacked)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(tr("It is damaged or cut short. Download or save it again.")) from error


@contextmanager
def opened_whole(path: Path) -> Iterator[BinaryIO]:
    """Open a file, unpacked, for reading in any order. The copy has no name, so nothing can leave it behind."""
    with opened(path) as file:
        if not isinstance(file, gzip.GzipFile):
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy
