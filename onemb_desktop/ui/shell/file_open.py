"""Opening a file that was double-clicked. Linux and Windows name it on the command line; macOS sends an event."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.ui import preferences
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.packet_view import PacketView
from onemb_desktop.ui.shell.window import MainWindow, visible_window
from onemb_desktop.ui.widgets import dialogs
from onemb_desktop.ui.widgets.file_choosers import choose_file, project_files

_PAUSE_MS = 100
"""Files that are opened together arrive as events of their own."""


def is_return(path: Path) -> bool:
    return path.suffix.lower() == RETURN_ENDING


def open_returns(window: MainWindow, paths: list[Path]) -> None:
    """Preview their merge in the project that sent them: a recent one, or else one that the user chooses."""
    if window.view is None:
        window.show_start()
    window.show()
    candidates = preferences.recent_projects()
    if window.project_path:
        candidates = [window.project_path, *candidates]
    project = loading.project_of_return(paths[0], candidates) or _ask_for_project(window, paths[0])
    if project is None:
        return
    if project != window.project_path:
        window.open_project(project, "team")
    if window.is_showing(project) and not isinstance(window.view, PacketView):
        window.merge_returns(paths)


def _ask_for_project(window: MainWindow, return_file: Path) -> Path | None:
    text = tr(
        "{file} is a return: an expert's work, for the audit lead. If you are the expert, send it to the lead."
        " If you are the lead, choose the project to merge it into.",
        file=return_file.name,
    )
    if dialogs.ask(window, text, tr("Choose the project…"), dismiss=tr("Close")) is None:
        return None
    return choose_file(window, tr("Open a project"), project_files())


class Application(QApplication):
    """Holds the files that the system asks for until the window is there and no dialog is open.

    An event filter would do too, but every event of every widget would then pass through Python.
    """

    def __init__(self) -> None:
        self._waiting: list[Path] = []
        self._command_line = set(sys.argv)
        super().__init__(sys.argv[:1])
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._open_waiting)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        path = Path(event.file())
        # macOS also reports the words of the command line as files, once.
        if same_words := {word for word in self._command_line if Path(word).absolute() == path.absolute()}:
            self._command_line -= same_words
        elif event.file():
            self._waiting.append(path)
            self._timer.start()
        return True

    def _open_waiting(self) -> None:
        window = visible_window()
        if window is None or self.activeModalWidget():
            self._timer.start()
            return
        paths = self._waiting
        self._waiting = []
        window.raise_()
        window.activateWindow()
        if returns := list(filter(is_return, paths)):
            open_returns(window, returns)
        else:
            window.take(paths[:1])
