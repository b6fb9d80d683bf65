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
        self, parent: QObject, title: str, work: Callable[[Control, RunState], RunState], *, judge: str | None
    ) -> None:
        """Start `work` on another thread, with the means to stop it and to follow how it goes."""
        super().__init__(parent)
        self.title = title
        self.judge = judge
        self.collecting = judge is None
        """The run collects responses, and does not judge them."""
        self.state = RunState()
        self.control = Control()
        self.ended = False
        self._worker = Worker(self)
        self._work_returned = Event()

        def run() -> RunState:
            try:
                return work(self.control, self.state)
            finally:
                self._work_returned.set()

        self._worker.start(run, self._record_end)

    def wait(self) -> None:
        """Block until the work has returned."""
        self._work_returned.wait()

    def _record_end(self, future: Future[RunState]) -> None:
        """Note that the run has ended, and why if it failed. An unexpected error is raised again, to be reported."""
        self.ended = True
        self._worker.stop()
        error = future.exception()
        if isinstance(error, OnembError):
            self.state.stopped = str(error)
        elif error:
            self.state.stopped = tr("The run failed.")
            raise error

    def abort(self) -> None:
        self.control.aborted.set()
        self._worker.stop()
