"""Finding the encoding of a text file."""

import codecs
import io
import re
from typing import BinaryIO

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHUNK = 1 << 20


def detect(file: BinaryIO) -> str:
    """UTF-8, -16 or -32, GB18030 or Windows-1252. Anything else is refused, since a guess would garble names."""
    head = file.read(4096)
    declared = next((name for bom, name in _BOMS if head.startswith(bom)), None)
    if declared is None and head.count(0) > max(len(head) // 200, 2):  # a stray NUL is padding
        even, odd = head[::2].count(0), head[1::2].count(0)
        if max(even, odd) < len(head) / 8 or min(even, odd) > max(even, odd) / 8:
            raise InputError(tr("It is not a text file."))
        declared = "utf-16-be" if even > odd else "utf-16-le"
    line = _first_bad_line(file, declared or "utf-8")
    if line is None:
        return declared or "utf-8"
    if declared is None:
        sample = _foreign_lines(file)
        as_utf8 = re.findall(r"[^\0-\x7f]", sample.decode("utf-8", "replace"))
        if as_utf8.count("\ufffd") > len(as_utf8) / 4:  # else it is UTF-8 with some damage
            if _first_bad_line(file, "gb18030") is None and _looks_chinese(sample):
                return "gb18030"
            if _first_bad_line(file, "cp1252") is None and _looks_western(sample):
                return "cp1252"
    raise InputError(tr("Line {line} has bytes that cannot be read as text. Save the file as UTF-8.", line=line))


def as_text(data: bytes) -> str | None:
    """A file's text, or None where it is not text."""
    try:
        return None if data.startswith(b"%PDF-") else data.decode(detect(io.BytesIO(data))).replace("\r\n", "\n")
    except InputError:
        return None


def _first_bad_line(file: BinaryIO, encoding: str) -> int | None:
    file.seek(0)
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    try:
        while chunk := file.read(_CHUNK):
            line += decoder.decode(chunk).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    return None


def _foreign_lines(file: BinaryIO) -> bytes:
    file.seek(0)
    sample = bytearray()
    while line := file.readline(_CHUNK):
        if not line.isascii():
            sample += line
            if len(sample) > _CHUNK:
                break
    return bytes(sample)


def _looks_chinese(sample: bytes) -> bool:
    """Accented Latin letters also decode as GB18030, but as rare or lone characters inside Latin words."""
    text = sample.decode("gb18030", "ignore")
    chinese = western = 0
    for run in re.finditer(r"[^\0-\x7f]+", text):
        neighbours = text[max(run.start() - 1, 0) : run.start()] + text[run.end() : run.end() + 1]
        in_word = len(run[0]) == 1 and "\u3400" <= run[0] <= "\u9fff" and any(c.islower() for c in neighbours)
        for character in run[0]:
            code = character.encode("gb18030")
            if len(code) == 4 or (code[1] >= 0xA1 and code[0] >= 0xA1 and not in_word):
                chinese += 1
            elif len(run[0]) < 3:
                western += 1
    return chinese > western


def _looks_western(sample: bytes) -> bool:
    runs = re.findall(rb"[\x80-\xff]+", sample)
    return sum(len(run) > 3 for run in runs) <= len(runs) / 10
