"""The log of unexpected errors.

Messages, values and paths can all hold a key or a user's text, so it has only types and places in the code.
"""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock

from onemb_desktop import __version__, locations
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.whole_files import write_whole

MOST_BYTES = 200_000
_MOST_FRAMES = 40
_MOST_ERRORS = 8
_END_OF_ENTRY = b"\n\n"
_log_lock = Lock()


def path() -> Path:
    return locations.home() / "errors.log"


def _with_causes(error: BaseException) -> list[BaseException]:
    """List the error, and then its causes and the members of any group, nearest first and up to a limit."""
    errors: list[BaseException] = []
    waiting = [error]
    while waiting and len(errors) < _MOST_ERRORS:
        current = waiting.pop(0)
        errors.append(current)
        if cause := current.__cause__ or current.__context__:
            waiting.append(cause)
        if isinstance(current, BaseExceptionGroup):
            waiting += current.exceptions
    return errors


def describe(error: BaseException) -> str:
    """Give the type of the error and of each cause, with the innermost places in the code that it passed through."""
    lines = []
    for current in _with_causes(error):
        type_name = f"{type(current).__module__}.{type(current).__qualname__}"
        lines.append(type_name if current is error else f"from {type_name}")
        frames = list(traceback.walk_tb(current.__traceback__))
        for frame, line in frames[-_MOST_FRAMES:]:
            lines.append(f"  {frame.f_globals.get('__name__')}:{line} {frame.f_code.co_qualname}")
    return "\n".join(lines)


def _newest_that_fit(entries: bytes) -> bytes:
    if len(entries) <= MOST_BYTES:
        return entries
    _cut_entry, _, whole_entries = entries[-MOST_BYTES:].partition(_END_OF_ENTRY)
    return whole_entries


def record(error: BaseException) -> Path | None:
    """Add an error to the log, dropping the oldest to make room. Return the log, or None if it cannot be written."""
    system = f"Python {platform.python_version()} on {sys.platform}"
    entry = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, onemb {__version__}, {system}\n{describe(error)}"
    with _log_lock, suppress(OSError, OnembError):
        log = path()
        log.parent.mkdir(parents=True, exist_ok=True)
        earlier = log.read_bytes() if log.exists() else b""
        write_whole(log, _newest_that_fit(earlier + entry.encode(errors="replace") + _END_OF_ENTRY))
        return log
    return None
