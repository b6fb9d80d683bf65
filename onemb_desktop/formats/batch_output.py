"""The lines of a file that a batch of a judge's requests came back in."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError, describe_place
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers import gzip
from onemb_desktop.formats.containers.file_encoding import open_text, settle_encoding
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.json_stream import JsonStream
from onemb_desktop.formats.containers.source import Context

_Line = TypeVar("_Line")


def read_lines(path: Path, understand: Callable[[Any], _Line]) -> Iterator[_Line]:
    """Give what `understand` makes of each JSON value. Any error names the file and the line."""
    line = 0
    try:
        gzip.first_bytes(path)
        with open_text(path, settle_encoding(path, path.name, Context())) as text:
            for line, value in JsonStream(text).values():  # noqa: B007 (for the messages below)
                yield understand(value)
    except UnreadableError as error:
        advice = tr("Nothing was stored. To keep the other replies, delete that line.") if line else ""
        raise InputError(f"{describe_place(path.name, error.line)}: {error} {advice}") from error
    except InputError as error:
        raise InputError(f"{describe_place(path.name, line)}: {error}") from error
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}", file=path.name, reason=error.strerror)) from error
