"""A process of its own in which files are read, so that none can crash, hang or slow the program that asked."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError
from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.errors import CancelledError

T = TypeVar("T")

FLAG = "--serve-as-helper"
"""Makes the bundled program a helper."""


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, FLAG]
    # With -P no module is taken from the working folder, which may hold a model's files.
    return [sys.executable, "-P", "-m", "onemb_desktop.documents"]


class Helper:
    """Does one job at a time. It starts when it is first needed, and again after a job has brought it down."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Return what a module's function returns. Raises CannotReadError if it fails, crashes or takes too long."""
        with self._turn:
            process = self._started()
            assert process.stdin
            assert process.stdout
            time_limit = threading.Timer(limits.SECONDS, process.kill)
            time_limit.start()
            try:
                pickle.dump((job, arguments), process.stdin)
                process.stdin.flush()
                result: T
                result, failure = pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError) as error:
                time_limit.join(0.05)
                self._end_process()
                if self._closed:
                    raise CancelledError from error
                raise CannotReadError(GapKind.DAMAGED if time_limit.is_alive() else GapKind.TOO_LARGE) from error
            except KeyboardInterrupt:
                self._end_process()  # or its answer would be taken for the next job's
                raise
            finally:
                time_limit.cancel()
        if failure:
            raise CannotReadError(failure)
        return result

    def _started(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise CancelledError
        if self._process and self._process.poll() is not None:
            self._end_process()
        if self._process is None:
            self._process = subprocess.Popen(
                _command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            atexit.register(self.close)
        return self._process

    def _end_process(self) -> None:
        if self._process:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None
            atexit.unregister(self.close)

    def close(self) -> None:
        """End the process for good. A job that is under way raises CancelledError."""
        self._closed = True
        if process := self._process:
            process.kill()
        with self._turn:
            self._end_process()


def _outcome(job: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, GapKind | None]:
    try:
        return job(*arguments), None
    except CannotReadError as error:
        return None, error.why
    except MemoryError:
        return None, GapKind.TOO_LARGE
    except Exception:  # a damaged file can make a library raise anything
        return None, GapKind.DAMAGED


def serve() -> None:
    """Do the jobs that arrive on standard input, until the program that sends them has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (Windows lacks it)

        resource.setrlimit(resource.RLIMIT_DATA, (limits.MEMORY_MB << 20, limits.MEMORY_MB << 20))
    sys.modules["numpy"] = None  # type: ignore[assignment]  # openpyxl would load it, and needs none of it
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that nothing which a library prints joins the answers
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
