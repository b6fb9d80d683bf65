"""Turning bytes into text."""

import logging
import re

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CHARACTERS_LOOKED_AT = 4096
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it would print a warning for every picture


def find_encoding(data: bytes) -> str:
    """Return the likeliest encoding. Any but UTF-8 is a guess, which a person should be able to check."""
    from bs4 import UnicodeDammit  # noqa: PLC0415 (slow to load, and Mark seldom needs it)

    encoding = UnicodeDammit(data, user_encodings=["utf-8", "gb2312"]).original_encoding or "utf-8"
    # GB18030 holds all of GB2312. Python's GB2312 lacks rarer characters, and has look-alikes for — and ·.
    return "gb18030" if encoding == "gb2312" else encoding


def is_binary(text: str) -> bool:
    """Say whether decoded bytes are no text at all. Some encoding fits any bytes, even a picture's."""
    start = text[:_CHARACTERS_LOOKED_AT]
    stray_controls = max(len(start) // 100, 2)
    return start.startswith("%PDF-") or len(_CONTROL_CHARACTER.findall(start)) > stray_controls


def as_text(data: bytes) -> str | None:
    """Return a file's text, or None where it is not text."""
    text = data.decode(find_encoding(data), errors="replace")
    return None if is_binary(text) else text.removeprefix("\ufeff").replace("\r\n", "\n")
