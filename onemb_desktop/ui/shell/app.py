"""Starting the application."""

import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from onemb_desktop import locations
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.ui import theme, translation
from onemb_desktop.ui.shell import file_open, menus
from onemb_desktop.ui.shell.errors import catch_errors, show_error
from onemb_desktop.ui.shell.window import MainWindow


def _print_start_up_message(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Print a message of Qt's. Qt aborts if it cannot reach the display, so say that plainly and exit first."""
    if kind is QtMsgType.QtFatalMsg:
        print("The window cannot open: the display is out of reach, or a system library is missing.", file=sys.stderr)
        os._exit(2)
    print(message, file=sys.stderr)


def prepare(app: QApplication) -> None:
    """Give the application its name, font, language and theme, and follow the system's light and dark."""
    app.setApplicationName("onemb")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(locations.shipped("resources", "icons", "onemb.svg"))))
    translation.apply()
    theme.apply()
    app.styleHints().colorSchemeChanged.connect(theme.apply)


def start(project: Path | None, *, marking: bool = False, expert: str | None = None) -> MainWindow:
    """Show the window on a project, a packet or a return, or else on Start."""
    window = MainWindow(expert)
    window.view_changed.connect(partial(menus.build, window))
    try:
        if project is not None and file_open.is_return(project):
            file_open.open_returns(window, [project])
        elif project is not None:
            if not window.expert:
                window.show()  # behind the dialog that asks for a name
            window.open_project(project, "mark" if marking else None)
    except OnembError as error:
        show_error(error)
    if window.view is None:
        window.show_start()
    window.show()
    window.activateWindow()
    return window


def run(project: Path | None, *, marking: bool = False, expert: str | None = None) -> None:
    qInstallMessageHandler(_print_start_up_message)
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
        show_error(error)
    app.exec()
    window.close()
