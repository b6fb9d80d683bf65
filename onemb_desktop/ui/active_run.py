"""The run that is under way. It outlives the page, and marking goes on beside it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event

from PySide6.QtCore import QObject

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.runs import Control, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.ui.background import Worker


class ActiveRun(QObject):
    def __init__(
        self, parent: QObject, title: str, work: Callable[[Control, RunState], RunState], *, collecting: bool
    ) -> None:
        """Start `work` on another thread, with the means to stop it and to tell how it goes."""
        super().__init__(parent)
        self.title = title
        self.collecting = collecting
        self.state = RunState()
        self.control = Control()
        self.ended = False
        self._worker = Worker(self)
        self._over = Event()

        def run() -> RunState:
            try:
                return work(self.control, self.state)
            finally:
                self._over.set()

        self._worker.start(run, self._end)

    def wait(self) -> None:
        self._over.wait()

    def _end(self, future: Future[RunState]) -> None:
        self.ended = True
        self._worker.stop()
        if error := future.exception():
            self.state.stopped = str(error) if isinstance(error, OnembError) else tr("The run failed.")
            if not isinstance(error, OnembError):
                raise error

    def abort(self) -> None:
        self.control.aborted.set()
        self._worker.stop()
