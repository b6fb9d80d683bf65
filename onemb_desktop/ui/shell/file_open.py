"""Opening a file that was double-clicked. Linux and Windows name it on the command line; macOS sends an event."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import RETURN_ENDING
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.ui import preferences
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.packet_view import PacketView
from onemb_desktop.ui.shell.window import MainWindow
from onemb_desktop.ui.widgets import dialogs

_PAUSE_MS = 100
"""Files that are opened together arrive as events of their own."""


def is_return(path: Path) -> bool:
    return path.suffix.lower() == RETURN_ENDING


def open_returns(window: MainWindow, paths: list[Path]) -> None:
    """Preview their merge in the project that sent them: a recent one, or else one that the user chooses."""
    if window.view is None:
        window.show_start()
    window.show()
    current = [window.view.workspace.project.path] if window.view else []
    if (project := loading.project_of_return(paths[0], [*current, *preferences.recent_projects()])) is None:
        text = tr(
            "{file} is a return: an expert's work, for the audit lead. If you are the expert, send it to the lead."
            " If you are the lead, choose the project to merge it into.",
            file=paths[0].name,
        )
        if dialogs.ask(window, text, tr("Choose the project…"), dismiss=tr("Close")) is None:
            return
        if not (project := dialogs.choose_file(window, tr("Open a project"), tr("onemb projects") + f" (*{ENDING})")):
            return
    if project not in current:
        window.open_project(project, "team")
    view = window.view
    if view and not isinstance(view, PacketView) and view.workspace.project.path.resolve() == project.resolve():
        window.merge_returns(paths)


class Application(QApplication):
    """Holds the files that the system asks for until the window is there and no dialog is open.

    An event filter would do too, but every event of every widget would then pass through Python.
    """

    def __init__(self) -> None:
        self._waiting: list[Path] = []
        self._named = set(sys.argv)
        super().__init__(sys.argv[:1])
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._open_waiting)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        path = Path(event.file())
        # macOS also reports the words of the command line as files, once.
        if named := {word for word in self._named if Path(word).absolute() == path.absolute()}:
            self._named -= named
        elif event.file():
            self._waiting.append(path)
            self._timer.start()
        return True

    def _open_waiting(self) -> None:
        window = next((one for one in self.topLevelWidgets() if isinstance(one, MainWindow) and one.isVisible()), None)
        if window is None or self.activeModalWidget():
            self._timer.start()
            return
        paths, self._waiting = self._waiting, []
        window.raise_()
        window.activateWindow()
        if returns := list(filter(is_return, paths)):
            open_returns(window, returns)
        else:
            window.take(paths[:1])
