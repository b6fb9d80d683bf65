"""Waiting for slow work behind a progress dialog."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel
from onemb_desktop.ui.widgets.layouts import column, row

T = TypeVar("T")


class _ProgressDialog(QDialog):
    """Shows the progress that a job on another thread reports. Closing it only asks the job to stop."""

    _BAR_STEPS = 1000
    _REFRESH_MS = 80

    def __init__(self, parent: QWidget, title: str, cancel: Event | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(420)
        self.cancelled = cancel or Event()
        self._last_report: tuple[str, float | None] = (title, None)
        """The step and the share done, in one value because another thread sets it."""
        self._step = ElidedLabel(title)
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(title)
        layout = column(self._step, self._bar, spacing=14, margins=(22, 20))
        if cancel:
            layout.addLayout(row(None, button(tr("Cancel"), self.reject)))
        self.setLayout(layout)
        timer = QTimer(self, interval=self._REFRESH_MS)
        timer.timeout.connect(self._refresh)
        timer.start()

    def _refresh(self) -> None:
        step, share = self._last_report
        self._step.setText(step)
        self._bar.setMaximum(0 if share is None else self._BAR_STEPS)  # with no maximum it shows only that it is busy
        self._bar.setValue(round(self._BAR_STEPS * (share or 0)))

    def report(self, step: str, share: float) -> None:
        """Take the job's progress, on the worker's thread. Raises CancelledError once the user has cancelled."""
        self._last_report = (step, share)
        if self.cancelled.is_set():
            raise CancelledError

    def reject(self) -> None:
        self.cancelled.set()


def wait_for(parent: QWidget, title: str, job: Callable[[Progress], T], *, cancel: Event | None = None) -> T:
    """Run a job off the main thread, behind a progress dialog, and return its result or raise its error.

    With `cancel` the dialog has a button that sets it, after which reporting progress raises CancelledError.
    """
    dialog = _ProgressDialog(parent, title, cancel)
    worker = Worker(dialog)
    loop = QEventLoop(dialog)
    outcome: Future[T] | None = None

    def finish(future: Future[T]) -> None:
        nonlocal outcome
        outcome = future
        loop.quit()

    worker.start(lambda: job(dialog.report), finish)
    dialog.show()
    loop.exec()
    dialog.cancelled.set()  # the loop also ends when the application is told to quit
    worker.stop()
    dialog.hide()
    dialog.deleteLater()
    if outcome is None:
        raise CancelledError
    return outcome.result()
