"""The one way that slow work leaves the main thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.operations.project import error_log

T = TypeVar("T")


class Worker(QObject):
    """Runs jobs one after another on its own thread, and delivers each result on the main one."""

    _finished = Signal(object)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "onemb")
        self._waiting: dict[Future[Any], tuple[object, Callable[[Future[Any]], object]]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, job: Callable[[], T], done: Callable[[Future[T]], object], topic: object = None) -> None:
        """A job with a topic supersedes earlier ones on that topic, whose results are dropped."""
        if topic is not None:
            self.drop(topic)
        future = self._pool.submit(job)
        self._waiting[future] = topic, done
        future.add_done_callback(self._finished.emit)

    def drop(self, topic: object) -> None:
        for earlier in [future for future, (other, _) in self._waiting.items() if other == topic]:
            del self._waiting[earlier]
            earlier.cancel()

    def _deliver(self, future: Future[Any]) -> None:
        if waiting := self._waiting.pop(future, None):
            waiting[1](future)
        elif not future.cancelled() and (error := future.exception()) and not isinstance(error, OnembError):
            error_log.record(error)  # nobody wants the result now, but it is still a fault

    def forget(self) -> None:
        """Drop the results of all jobs so far."""
        self._waiting.clear()

    def stop(self) -> None:
        self.forget()
        self._pool.shutdown(cancel_futures=True)
