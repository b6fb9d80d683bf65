"""What the pages of one open project share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import FileLostError, StoreError
from onemb_desktop.domain.project.status import Version
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_file
from onemb_desktop.operations.team.packet_copies import brief_of
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.response_view import open_file
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.widgets import waiting

T = TypeVar("T")
MAIN_THREAD_LOCK_WAIT = 0.3
"""Seconds that the main thread waits for a locked project. A mark that cannot be saved is kept and tried again."""
_TICK_MS = 1000
_TICKS_BETWEEN_CHECKPOINTS = 2


class Workspace(QObject):
    """An open project with its workers. Once a second it looks for writes, and for the loss of the file."""

    changed = Signal()
    """The project's content has changed, here or in another window."""
    written = Signal()
    """Something was saved here in the last second."""
    checkpointed = Signal()
    """The file alone now holds all that was written."""
    lost_or_found = Signal()
    """`lost` has changed."""
    page_wanted = Signal(str)
    task_wanted = Signal(int)
    """Mark should open on this task."""
    sidebar_wanted = Signal()
    """The list of pages should be shown if it is folded, and else folded."""
    return_wanted = Signal()
    import_wanted = Signal()
    folder_import_wanted = Signal()
    assigning_wanted = Signal(list)
    """The tasks with these keys should be assigned or, with none, whatever the lead then chooses."""
    sample_wanted = Signal()
    improving_wanted = Signal(str)
    """This judge should be improved."""
    command_wanted = Signal(str, str)
    """This page should show, and carry out this command."""

    def __init__(self, parent: QObject, project: OpenProject, expert: str) -> None:
        super().__init__(parent)
        self.project = project
        self.brief = brief_of(project)
        """What a packet asks of its expert; None for a project."""
        self.expert = self.brief.expert if self.brief else expert
        """A packet supplies the name."""
        self.worker = Worker(self)
        self.formulas = Formulas(self)
        self.documents = DocumentLoader(self)
        self.run: ActiveRun | None = None
        """The last run started here."""
        self.backups = Worker(self)
        """A worker of its own, so that no page waits behind a backup."""
        self.lost = ""
        """Why nothing can be saved to the project's file any more; else empty."""
        self._seen_version = project.version()
        self._checkpointed_version = self._seen_version
        self._ticks_since_checkpoint = 0
        project.leave_checkpoints_to_caller()
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def running(self) -> bool:
        return self.run is not None and not self.run.ended

    def check_file(self) -> None:
        """Notice that the file has been deleted, moved or replaced, or has been put back."""
        lost = ""
        try:
            self.project.check_in_place()
        except FileLostError as error:
            lost = str(error)
        except StoreError:  # the next write reports it
            return
        if lost != self.lost:
            self.lost = lost
            self.lost_or_found.emit()

    def _tick(self) -> None:
        self.check_file()
        if not self.lost:
            with suppress(StoreError):
                self._notice_writes()

    def _notice_writes(self) -> None:
        """Checkpoint if it is due, and signal what has been written since the last tick."""
        before = self._seen_version
        now = self.project.version()
        self._seen_version = now
        if now != self._checkpointed_version:
            self._checkpoint(now, paused=now == before)
        if now.own != before.own:
            self.written.emit()
        if now.others != before.others:
            if self.worker.busy:  # during a run there is news every second; never pile up work on it
                self._seen_version = before
            else:
                self.changed.emit()

    def _checkpoint(self, now: Version, *, paused: bool) -> None:
        """Make the file whole in case it is copied: when the writing pauses, and every few ticks while it goes on."""
        self._ticks_since_checkpoint += 1
        due = paused or self._ticks_since_checkpoint >= _TICKS_BETWEEN_CHECKPOINTS
        if due and self.project.checkpoint():
            self._checkpointed_version = now
            self._ticks_since_checkpoint = 0
            self.checkpointed.emit()

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """Leave the project's connection alone, while another thread copies from it."""
        self._timer.stop()
        try:
            yield
        finally:
            self._timer.start()

    def continue_in(self, path: Path) -> None:
        """Go on in a copy of the project, with all that is still unsaved."""
        self.project.continue_in(path, lock_wait=MAIN_THREAD_LOCK_WAIT)
        self._seen_version = self.project.version()
        self._checkpointed_version = self._seen_version
        self.lost = ""

    def announce_change(self) -> None:
        """Have the pages show a change that this window made, without waiting for the next tick."""
        self._seen_version = self.project.version()
        self.changed.emit()

    def job(self, work: Callable[[OpenProject], T]) -> Callable[[], T]:
        """Wrap `work` so that it opens a connection of its own, and so can run on another thread."""

        def run() -> T:
            with self.project.another_connection() as project:
                return work(project)

        return run

    def wait_for(self, parent: QWidget, title: str, work: Callable[[OpenProject], T]) -> T:
        """Run `work` off the main thread, behind a progress dialog, and return its result or raise its error."""
        job = self.job(work)
        return waiting.wait_for(parent, title, lambda _: job())

    def compute(self, topic: object, work: Callable[[OpenProject], T], done: Callable[[T], object]) -> None:
        """Run `work` off the main thread and give its result to `done`, unless newer work on the topic comes first."""
        if not self.lost:
            self.worker.start(self.job(work), lambda future: done(future.result()), topic)

    def open_attachment(self, parent: QWidget, task: Task, link: str) -> None:
        """Show the attachment that a link in `task_content` stands for."""
        path = task.attachments[int(link)]
        open_file(parent, path, task_file(self.project, task.id, path), self.formulas, self.documents)

    def close(self) -> None:
        self._timer.stop()
        if self.run:
            self.run.abort()
        self.documents.stop()
        self.worker.stop()
        self.backups.stop()
        self.formulas.stop()
        self.project.close()


class Page(QWidget):
    """One page of an open project. The window calls these methods, and a page overrides those that it needs."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def refresh(self) -> None:
        """Show the project as it now is. Called when the page is entered, and on changes while it shows."""

    def wants_whole_window(self) -> bool:
        """Say whether the list of pages should be folded away. The page must then offer to bring it back."""
        return False

    def enter(self) -> None:
        """Take the keyboard, if the page is worked by keys."""

    def leave(self) -> bool:
        """Save what is in hand, and say whether all is saved."""
        return True

    def show_file_lost(self) -> None:
        """Stop saying that work is saved, or say it again, as `workspace.lost` now is."""

    def command(self, name: str) -> None:
        """Do what a menu asks."""
