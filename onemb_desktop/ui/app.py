"""Starting the application, and the one place where the window's errors are shown."""

import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from onemb_desktop import locations
from onemb_desktop.domain.errors import CancelledError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.ui import theme, translation
from onemb_desktop.ui.dialogs.common import ask
from onemb_desktop.ui.window import MainWindow

_SMALLEST_POINTS = 10.5


def show_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt hands every exception that leaves a slot to `sys.excepthook`, which is this."""
    if isinstance(error, CancelledError):
        return
    text, detail = str(error), ""
    if not isinstance(error, OnembError):
        text = tr("Something went wrong in onemb. Every mark shown as saved is safe.")
        detail = "".join(traceback.format_exception(kind, error, trace))
        print(detail, file=sys.stderr)
    if text not in _showing:
        _showing.add(text)
        QTimer.singleShot(0, lambda: _show(text, detail))


_showing: set[str] = set()


def _show(text: str, detail: str) -> None:
    windows = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
    ask(
        QApplication.activeModalWidget() or next((one for one in windows if one.isVisible()), None), text, detail=detail
    )
    _showing.discard(text)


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
    try:
        if project is not None:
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
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = show_error
    prepare(app)
    window = start(project, marking=marking, expert=expert)
    app.exec()
    window.close()
