"""The one place where errors in the window are shown and logged."""

import os
import sys
import threading
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from onemb_desktop.domain.errors import CancelledError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import error_log
from onemb_desktop.ui.shell.window import visible_window
from onemb_desktop.ui.widgets.dialogs import ask


class _ErrorMessages(QObject):
    """Shows errors on the main thread, once the slot that raised them has returned. One text shows once at a time."""

    _posted = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self._showing: set[str] = set()
        self._posted.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def post(self, text: str, detail: str = "") -> None:
        if text not in self._showing:
            self._showing.add(text)
            self._posted.emit(text, detail)

    def _show(self, text: str, detail: str) -> None:
        ask(QApplication.activeModalWidget() or visible_window(), text, detail=detail)
        self._showing.discard(text)


_messages = _ErrorMessages()


def show_error(error: BaseException) -> None:
    """Tell the user of an error, from any thread. An unexpected one is logged too."""
    if isinstance(error, CancelledError):
        return
    if isinstance(error, OnembError):
        _messages.post(str(error))
        return
    text = tr("Something went wrong in onemb. Every mark shown as saved is safe.")
    if log := error_log.record(error):
        text += "\n\n" + tr(
            "You can go on working. To report it, send {file}, which holds no keys and none of your texts.", file=log
        )
    if os.environ.get("ONEMB_DEBUG"):
        traceback.print_exception(error)
    _messages.post(text, error_log.describe(error))


def catch_errors() -> None:
    """Show every error that leaves a slot or a thread, and log those that Python cannot raise."""

    def in_slot(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        show_error(error)

    def in_thread(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value:
            show_error(failure.exc_value)

    def unraisable(failure: "sys.UnraisableHookArgs") -> None:
        if failure.exc_value:
            error_log.record(failure.exc_value)

    sys.excepthook = in_slot
    threading.excepthook = in_thread
    sys.unraisablehook = unraisable
