"""The encoding in which a text file was read."""

import codecs
from dataclasses import dataclass

EVERY_FILE = ""
"""In place of a file's name, for an encoding that is chosen for all of them."""


def is_utf_8(encoding: str) -> bool:
    return codecs.lookup(encoding).name in ("utf-8", "utf-8-sig")


@dataclass(frozen=True)
class FileEncoding:
    name: str
    readable: bool
    """The whole file is text in this encoding."""
    line_number: int = 0
    line: str = ""
    """A line as it was read, by which a person can tell whether the encoding is right."""

    @property
    def is_utf_8(self) -> bool:
        return is_utf_8(self.name)
