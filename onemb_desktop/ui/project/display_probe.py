"""Whether Qt can start here. Qt aborts the process if it cannot, so `doctor` runs this in a process of its own."""

import ctypes
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication


def load_libraries() -> None:
    """Load Qt's X11 plugin. Qt loads it late, and does not say which library it lacks; the OSError here does."""
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    if plugin.exists() and not os.environ.get("WAYLAND_DISPLAY"):
        ctypes.CDLL(str(plugin))


def _exit_if_fatal(kind: QtMsgType, _: QMessageLogContext, __: str) -> None:
    if kind is QtMsgType.QtFatalMsg:
        os._exit(1)


def reach_display() -> None:
    """Start Qt. If it cannot start, the process exits with status 1."""
    qInstallMessageHandler(_exit_if_fatal)
    QApplication(sys.argv[:1])
