"""The run that is under way. It outlives the page, and marking goes on beside it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.judging.runs import Control, Limits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.ui.background import Worker

if TYPE_CHECKING:
    from onemb_desktop.operations.judging.running import Work
    from onemb_desktop.ui.workspace import Workspace

Plan = Callable[[OpenProject], "Work"]


class ActiveRun(QObject):
    def __init__(self, workspace: "Workspace", title: str, plan: Plan, limits: Limits, *, collecting: bool) -> None:
        super().__init__(workspace)
        self.title, self.collecting = title, collecting
        self.state, self.control, self.ended = RunState(), Control(), False
        self._worker = Worker(self)
        self._over = Event()
        job = workspace.job(lambda project: plan(project).run(limits, self.control, self.state))

        def run() -> RunState:
            try:
                return job()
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
