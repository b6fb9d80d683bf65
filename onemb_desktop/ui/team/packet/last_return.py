"""Where the last return of a packet was saved."""

import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.ui import preferences
from onemb_desktop.ui.widgets.dialogs import ask


def lead_of(brief: Brief) -> str:
    return brief.lead_name


def _preference_key(brief: Brief) -> str:
    return f"returns/{brief.uid}"


def last_return(brief: Brief) -> Path | None:
    saved_path = preferences.get(_preference_key(brief), "")
    return Path(saved_path) if saved_path else None


def remember_return(brief: Brief, path: Path) -> None:
    preferences.put(_preference_key(brief), str(path))


def show_in_folder(parent: QWidget, path: Path) -> None:
    """Open a file's folder, with the file selected where the system can do that."""
    if sys.platform == "win32":
        QProcess.startDetached("explorer", ["/select,", str(path)])
    elif sys.platform == "darwin":
        QProcess.startDetached("open", ["-R", str(path)])
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(path.parent))):
        ask(parent, tr("The folder could not be opened. The file is {file}", file=path))
