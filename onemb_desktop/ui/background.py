"""The one way that slow work leaves the main thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.operations.project import error_log

T = TypeVar("T")


class _AwaitedJob(NamedTuple):
    topic: object
    done: Callable[[Future[Any]], object]


class Worker(QObject):
    """Runs jobs one after another on its own thread, and delivers each result on the main one."""

    _finished = Signal(object)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="onemb")
        self._awaited: dict[Future[Any], _AwaitedJob] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    def start(self, job: Callable[[], T], done: Callable[[Future[T]], object], topic: object = None) -> None:
        """Queue a job, and call `done` with its outcome.

        A job with a topic supersedes earlier ones on that topic, whose results are dropped.
        """
        if topic is not None:
            self.drop(topic)
        future = self._pool.submit(job)
        self._awaited[future] = _AwaitedJob(topic, done)
        future.add_done_callback(self._finished.emit)

    def drop(self, topic: object) -> None:
        """Cancel the jobs on a topic. One that has begun runs on, but its result is not delivered."""
        futures = [future for future, job in self._awaited.items() if job.topic == topic]
        for future in futures:
            del self._awaited[future]
            future.cancel()

    def _deliver(self, future: Future[Any]) -> None:
        if job := self._awaited.pop(future, None):
            job.done(future)
            return
        error = None if future.cancelled() else future.exception()
        if error and not isinstance(error, OnembError):
            error_log.record(error)  # nobody wants the result now, but it is still a fault

    def forget(self) -> None:
        """Drop the results of all jobs so far."""
        self._awaited.clear()

    def stop(self) -> None:
        """Drop all jobs, and wait for the one that is running."""
        self.forget()
        self._pool.shutdown(cancel_futures=True)
