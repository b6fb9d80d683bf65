"""Backing the open project up in the background: soon after it opens, and then every quarter of an hour."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import backups
from onemb_desktop.ui.workspace import Workspace

_SOON_MS = 5_000
_INTERVAL_MS = 15 * 60_000


class BackupTimer(QObject):
    failed = Signal(str)
    """No backup was made; this is what to tell the user."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace: Workspace | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._back_up)

    def start(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._timer.start(_SOON_MS)

    def stop(self) -> None:
        self._workspace = None
        self._timer.stop()

    def _back_up(self) -> None:
        workspace = self._workspace
        if workspace is None:
            return
        if workspace.lost:
            self._timer.start(_SOON_MS)
        else:
            workspace.backups.start(workspace.job(backups.back_up), self._backed_up)

    def _backed_up(self, future: Future[None]) -> None:
        try:
            future.result()
        except OnembError as error:
            self.failed.emit(tr("No backup was made: {reason}", reason=error))
        self._timer.start(_INTERVAL_MS)
