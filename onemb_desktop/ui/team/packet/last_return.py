"""Where the last return of a packet was saved, and whom it is for."""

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
    return brief.lead or tr("the audit lead")


def last_return(brief: Brief) -> Path | None:
    return Path(saved) if (saved := preferences.get(f"returns/{brief.uid}", "")) else None


def show_in_folder(parent: QWidget, path: Path) -> None:
    reveal = {"win32": ("explorer", ["/select,", str(path)]), "darwin": ("open", ["-R", str(path)])}.get(sys.platform)
    if reveal:
        QProcess.startDetached(*reveal)
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(path.parent))):
        ask(parent, tr("The folder could not be opened. The file is {file}", file=path))
