"""Which state a project file is in, and which states a write-ahead log passes through.

SQLite pairs a log with its file by name alone, and replays it onto whatever has that name. So every transaction
writes a new state into `project.state`, with the one before it. A log belongs to a file only if it holds the file's
state. Both are read from the raw bytes, since SQLite cannot show them apart.
"""

import re
import secrets
from pathlib import Path
from typing import BinaryIO, NamedTuple

_PROJECT_PAGE = 7
"""The page that holds the `project` table, in every file that began as format 1."""
_PAGE_SIZE = 4096
PAGE_SPAN = ((_PROJECT_PAGE - 1) * _PAGE_SIZE, _PAGE_SIZE)
"""Where that page starts in the file, and its length."""

_LOG_HEADER_SIZE = 32
_FRAME_HEADER_SIZE = 24
_SALT_IN_LOG_HEADER = slice(16, 24)
_SALT_IN_FRAME = slice(8, 16)
_PAGE_IN_FRAME = slice(0, 4)
_STEP_TEXT = re.compile(rb"state (\d{12}) ([0-9a-f]{16}) after ([0-9a-f]{16})")


class FileState(NamedTuple):
    writes: int
    token: str


_BEFORE_ANY = FileState(0, "0" * 16)
"""The state of a file in format 1, which recorded none."""


class _Step(NamedTuple):
    """The states on either side of one write."""

    before: FileState
    after: FileState


def _last_step(data: bytes) -> _Step | None:
    """Find the last write that these bytes record. A page's free space may hold older ones."""
    steps = _STEP_TEXT.findall(data)
    if not steps:
        return None
    writes, token, earlier_token = max(steps)
    return _Step(
        before=FileState(int(writes) - 1, earlier_token.decode()), after=FileState(int(writes), token.decode())
    )


def state_in(data: bytes) -> FileState:
    """Read the state from the page, or from the text of `project.state`."""
    step = _last_step(data)
    return step.after if step else _BEFORE_ANY


def text_after(state: FileState) -> str:
    """Make the text of `project.state` for the write that follows `state`."""
    return f"state {state.writes + 1:012d} {secrets.token_hex(8)} after {state.token}"


def state_of_file(file: BinaryIO) -> FileState:
    start, length = PAGE_SPAN
    file.seek(start)
    return state_in(file.read(length))


def states_in_log(log: Path) -> set[FileState]:
    """Return every state that a write-ahead log starts from or passes through."""
    passed: set[FileState] = set()
    with log.open("rb") as file:
        salt = file.read(_LOG_HEADER_SIZE)[_SALT_IN_LOG_HEADER]
        while frame := file.read(_FRAME_HEADER_SIZE + _PAGE_SIZE):
            if frame[_SALT_IN_FRAME] != salt:  # the rest is left over from before the log last started again
                break
            if int.from_bytes(frame[_PAGE_IN_FRAME]) != _PROJECT_PAGE:
                continue
            if step := _last_step(frame):
                passed.update((step.before, step.after))
    return passed
