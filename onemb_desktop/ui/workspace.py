"""What the pages of one open project share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import StoreError
from onemb_desktop.operations.project import Project
from onemb_desktop.operations.team.copies import brief_of
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.judges.active import ActiveRun
from onemb_desktop.ui.mark.state import MarkingState
from onemb_desktop.ui.reading.formulas import Formulas

T = TypeVar("T")
_TICK_MS = 1000


class Workspace(QObject):
    changed = Signal()
    """The project's content has changed, here or in another window."""
    written = Signal()
    """Something was saved here in the last second."""
    page_wanted = Signal(str)
    task_wanted = Signal(int)
    """Mark should open on this task."""
    import_wanted = Signal()

    def __init__(self, parent: QObject, project: Project, expert: str) -> None:
        super().__init__(parent)
        self.project, self.brief = project, brief_of(project)
        self.expert = self.brief.expert if self.brief else expert
        """A packet supplies the name."""
        self.worker, self.formulas = Worker(self), Formulas(self)
        self.marking = MarkingState(project, self.expert)
        """Outlives the page, which is built anew for another theme or language."""
        self.run: ActiveRun | None = None
        """The last run started here."""
        self.backups = Worker(self)
        self._seen = self._saved = project.version()
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def running(self) -> bool:
        return self.run is not None and not self.run.ended

    def _tick(self) -> None:
        """Notice others' writes; and once ours have paused, make the file whole in case it is copied."""
        try:
            before, now = self._seen, self.project.version()
        except StoreError:
            return
        self._seen = now
        if now.own != before.own:
            self.written.emit()
        if now.others != before.others:
            if self.worker.busy:  # during a run there is news every second; never pile up work on it
                self._seen = before
            else:
                self.changed.emit()
        elif now == before != self._saved:
            self._saved = now
            self.project.checkpoint()

    def announce_change(self) -> None:
        self._seen = self.project.version()
        self.changed.emit()

    def job(self, work: Callable[[Project], T]) -> Callable[[], T]:
        """`work` on a connection of its own, for another thread."""
        path = self.project.path

        def run() -> T:
            with Project(path) as project:
                return work(project)

        return run

    def compute(self, topic: object, work: Callable[[Project], T], done: Callable[[T], object]) -> None:
        self.worker.start(self.job(work), lambda future: done(future.result()), topic)

    def close(self) -> None:
        self._timer.stop()
        if self.run:
            self.run.abort()
        self.worker.stop()
        self.backups.stop()
        self.formulas.stop()
        self.project.close()


class Page(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def refresh(self) -> None:
        """Show the project as it now is. Called when the page is entered, and on changes while it shows."""

    def enter(self) -> None:
        """Take the keyboard, if the page is worked by keys."""

    def leave(self) -> bool:
        """Save what is in hand, and say whether all is saved."""
        return True

    def command(self, name: str) -> None:
        """Do what a menu asks."""
