"""The log of unexpected errors.

Messages, values and paths can all hold a key or a user's text, so it has only types and places in the code.
"""

import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock

from onemb_desktop import __version__, locations
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.whole_files import write_whole

LARGEST = 200_000
_MOST_FRAMES, _MOST_ERRORS = 40, 8
_writing = Lock()


def path() -> Path:
    return locations.home() / "errors.log"


def _with_causes(error: BaseException) -> Iterator[BaseException]:
    waiting = [error]
    for _ in range(_MOST_ERRORS):
        if not waiting:
            return
        yield (one := waiting.pop(0))
        waiting += filter(None, [one.__cause__ or one.__context__])
        waiting += one.exceptions if isinstance(one, BaseExceptionGroup) else ()


def describe(error: BaseException) -> str:
    lines = []
    for one in _with_causes(error):
        lines.append(f"{'from ' * (one is not error)}{type(one).__module__}.{type(one).__qualname__}")
        lines += [
            f"  {frame.f_globals.get('__name__')}:{line} {frame.f_code.co_qualname}"
            for frame, line in traceback.walk_tb(one.__traceback__)
        ][-_MOST_FRAMES:]
    return "\n".join(lines)


def record(error: BaseException) -> Path | None:
    """Add it to the log, dropping the oldest entries to make room. None if the log cannot be written."""
    system = f"Python {platform.python_version()} on {sys.platform}"
    entry = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, onemb {__version__}, {system}\n{describe(error)}\n\n"
    with _writing, suppress(OSError, OnembError):
        log = path()
        log.parent.mkdir(parents=True, exist_ok=True)
        text = (log.read_bytes() if log.exists() else b"") + entry.encode(errors="replace")
        write_whole(log, text[-LARGEST:].partition(b"\n\n")[2] if len(text) > LARGEST else text)
        return log
    return None
