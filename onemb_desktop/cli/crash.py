"""What the command line does with an error that nobody expected."""

import os
import sys
import threading
import traceback
from types import TracebackType

from onemb_desktop.operations.project import error_log

_INTERNAL_ERROR = 70


def _tell(error: BaseException) -> None:
    if os.environ.get("ONEMB_DEBUG"):
        traceback.print_exception(error)
    print(f"Something went wrong in onemb ({type(error).__name__}). What was already saved is safe.", file=sys.stderr)
    if log := error_log.record(error):
        print(f"To report it, send {log}, which holds no keys and none of your texts.", file=sys.stderr)


def in_thread(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_value:
        _tell(failure.exc_value)


def at_exit(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    _tell(error)
    sys.exit(_INTERNAL_ERROR)
