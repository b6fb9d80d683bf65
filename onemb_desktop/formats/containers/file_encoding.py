"""Settling the encoding of a text file that is imported, and noting it for the user to check."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.encodings import EVERY_FILE, FileEncoding
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers import gzip
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.text.encoding import find_encoding, is_binary

_SAMPLE_BYTES = 4 << 20
_CHUNK_BYTES = 1 << 20
_BYTES_INSIDE_CHARACTERS = bytes(range(0x30, 0x100))
"""Lower bytes, such as a line's end or a space, are never a part of a longer character."""
_EXCERPT_CHARACTERS = 80
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    """Open a file as text, past its byte-order mark if it has one."""
    with gzip.opened(path) as file, io.TextIOWrapper(file, encoding) as text:
        if text.read(1) != "\ufeff":
            text.seek(0)
        yield text


def settle_encoding(path: Path, name: str, context: Context) -> str:
    """Return the encoding that the user chose, or else the likeliest. Refuse a file that is not all text in it."""
    sample = _first_megabytes(path)
    encoding = context.chosen_encodings.get(name) or context.chosen_encodings.get(EVERY_FILE) or find_encoding(sample)
    noted = context.encodings[name] = FileEncoding(encoding, readable=False)
    if is_binary(sample.decode(encoding, errors="replace")):
        message = tr(
            "It is not a text file in {encoding}. If it is text, choose its encoding, such as UTF-16LE.",
            encoding=encoding.upper(),
        )
        raise InputError(message)
    if line_number := _first_unreadable_line(path, encoding):
        message = tr(
            "Line {line} has bytes that are not {encoding}. Choose the file's encoding, or save it as UTF-8.",
            line=line_number,
            encoding=encoding.upper(),
        )
        raise InputError(message)
    line_number, line = (0, "") if noted.is_utf_8 else _telling_line(path, encoding)
    context.encodings[name] = replace(noted, readable=True, line_number=line_number, line=line)
    return encoding


def _first_megabytes(path: Path) -> bytes:
    """Return the start of a file, cut where no character is split."""
    with gzip.opened(path) as file:
        sample = file.read(_SAMPLE_BYTES)
        if not file.read(1):
            return sample
    sample = sample.rstrip(_BYTES_INSIDE_CHARACTERS)
    return sample + b"\n" if len(sample) % 2 else sample  # UTF-16 comes in pairs


def _first_unreadable_line(path: Path, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    line_number = 1
    try:
        with gzip.opened(path) as file:
            while chunk := file.read(_CHUNK_BYTES):
                line_number += decoder.decode(chunk).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line_number + error.object[: error.start].count(b"\n")
    except UnicodeError:  # UTF-16 was chosen, and the file does not begin with its mark
        return 1
    return None


def _telling_line(path: Path, encoding: str) -> tuple[int, str]:
    """Return the number of the line by which to check an encoding, and the part of it that tells.

    Most wrong guesses are of Windows-1252 files, and garble only some signs. So this is the first line that would
    read otherwise in Windows-1252; failing that, the first that is not ASCII; failing that, the first.
    """

    def differs_in_windows_1252(character: str) -> bool:
        return character.encode(encoding, errors="replace") != character.encode("cp1252", errors="replace")

    found = _first_foreign_character(path, encoding, differs_in_windows_1252)
    found = found or _first_foreign_character(path, encoding, lambda _: True)
    if found:
        return found
    with open_text(path, encoding) as text:
        return 1, _excerpt(text.readline(), 0)


def _first_foreign_character(path: Path, encoding: str, wanted: Callable[[str], bool]) -> tuple[int, str] | None:
    """Find the first wanted character that is not ASCII, and return its line's number and the text around it."""
    with open_text(path, encoding) as text:
        for number, line in enumerate(text, 1):
            for foreign in _NOT_ASCII.finditer(line):
                if wanted(foreign[0]):
                    return number, _excerpt(line, foreign.start())
    return None


def _excerpt(line: str, position: int) -> str:
    line = line.rstrip()
    start = max(position - _EXCERPT_CHARACTERS // 2, 0)
    end = start + _EXCERPT_CHARACTERS
    before = "…" if start > 0 else ""
    after = "…" if end < len(line) else ""
    return before + line[start:end].strip() + after
