"""Starting the application, and the one place where the window's errors are shown."""

import os
import signal
import sys
import threading
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QObject, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from onemb_desktop import locations
from onemb_desktop.domain.errors import CancelledError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import error_log
from onemb_desktop.ui import theme, translation
from onemb_desktop.ui.shell import file_open, menus
from onemb_desktop.ui.shell.window import MainWindow
from onemb_desktop.ui.widgets.dialogs import ask

_SMALLEST_POINTS = 10.5


def show_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt hands every exception that leaves a slot to `sys.excepthook`, which is this. Any thread may call it."""
    if isinstance(error, CancelledError):
        return
    text, detail = str(error), ""
    if not isinstance(error, OnembError):
        text = tr("Something went wrong in onemb. Every mark shown as saved is safe.")
        if log := error_log.record(error):
            text += "\n\n" + tr(
                "You can go on working. To report it, send {file}, which holds no keys and none of your texts.",
                file=log,
            )
        detail = error_log.describe(error)
        if os.environ.get("ONEMB_DEBUG"):
            traceback.print_exception(kind, error, trace)
    if text not in _showing:
        _showing.add(text)
        _relay.raised.emit(text, detail)


def catch_errors() -> None:
    def in_thread(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value:
            show_error(failure.exc_type, failure.exc_value, failure.exc_traceback)

    sys.excepthook, threading.excepthook = show_error, in_thread
    sys.unraisablehook = lambda failure: failure.exc_value and error_log.record(failure.exc_value)


_showing: set[str] = set()


def _show(text: str, detail: str) -> None:
    windows = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
    ask(
        QApplication.activeModalWidget() or next((one for one in windows if one.isVisible()), None), text, detail=detail
    )
    _showing.discard(text)


class _Relay(QObject):
    """Carries an error to the main thread, and out of the slot that raised it."""

    raised = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.raised.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, text: str, detail: str) -> None:
        _show(text, detail)


_relay = _Relay()


def _without_display(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts the process if it cannot reach the display; say so plainly first."""
    if kind is QtMsgType.QtFatalMsg:
        print("The window cannot open: the display is out of reach, or a system library is missing.", file=sys.stderr)
        os._exit(2)
    print(message, file=sys.stderr)


def prepare(app: QApplication) -> None:
    app.setApplicationName("onemb")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(locations.shipped("resources", "icons", "onemb.svg"))))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
    app.setFont(font)
    translation.apply(app)
    theme.apply(app)


def start(project: Path | None, *, marking: bool = False, expert: str | None = None) -> MainWindow:
    window = MainWindow(expert)
    window.view_changed.connect(partial(menus.build, window))
    try:
        if project is not None and file_open.is_return(project):
            file_open.open_returns(window, [project])
        elif project is not None:
            if not window.expert:
                window.show()
            window.open_project(project, "mark" if marking else None)
    except OnembError as error:
        show_error(type(error), error, None)
    if window.view is None:
        window.show_start()
    window.show()
    window.activateWindow()
    return window


def run(project: Path | None, *, marking: bool = False, expert: str | None = None) -> None:
    qInstallMessageHandler(_without_display)
    app = file_open.Application()
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    catch_errors()
    prepare(app)
    try:
        window = start(project, marking=marking, expert=expert)
    except Exception as error:  # with no terminal, a window that never came would be all that the user saw
        app.closeAllWindows()
        window = start(None, expert=expert)
        show_error(type(error), error, error.__traceback__)
    app.exec()
    window.close()
