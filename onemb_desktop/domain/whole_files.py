"""Writing a file whole or not at all."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from onemb_desktop.domain.errors import InputError, explaining_write_errors
from onemb_desktop.domain.file_names import is_barred_here
from onemb_desktop.domain.language import tr


@contextmanager
def scratch_beside(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Give an empty file in `path`'s folder, removed afterwards unless it has been renamed."""
    if is_barred_here(path.name):
        message = tr(
            'Windows does not allow the name {file}. Leave out : * ? " < > | and words such as CON, AUX and NUL.',
            file=path.name,
        )
        raise InputError(message)
    scratch = path.with_name(f".onemb-{uuid.uuid4().hex[:12]}.part")
    with explaining_write_errors(path):
        scratch.touch(mode, exist_ok=False)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def written_whole(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Give a file that takes `path`'s place only if the block succeeds. It never takes a project's."""
    with scratch_beside(path, 0o600 if private else 0o666) as scratch, explaining_write_errors(path):
        with scratch.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if Path(f"{path}-wal").exists():  # an open project, whatever it has been called
            raise InputError(
                tr("{file} is a project, and onemb never writes over one. Choose another name.", file=path.name)
            )
        scratch.replace(path)


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    with written_whole(path, private=private) as file:
        file.write(data)
