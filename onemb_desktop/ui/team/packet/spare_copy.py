"""Keeping a spare copy of an open packet, so that the expert's work outlives the loss of the file."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import packet_copies
from onemb_desktop.ui.workspace import Workspace

_FIRST_COPY_MS = 500
_LONGEST_REST_MS = 30_000
_BYTES_FOR_A_MS_OF_REST = 10_000


def keep_spare(project: OpenProject) -> None:
    with suppress(OnembError):  # the work is in the packet, and the backups report a disk that refuses
        packet_copies.keep_spare(project)


class SpareKeeper(QObject):
    """Copies the packet in the background after each checkpoint, with a rest between copies."""

    def __init__(self, parent: QObject, workspace: Workspace, brief: Brief) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._brief = brief
        self._copy_is_due = True
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._copy_if_due)
        self._rest.start(_FIRST_COPY_MS)
        workspace.checkpointed.connect(self._checkpointed)
        workspace.lost_or_found.connect(self._copy_if_lost)

    def _checkpointed(self) -> None:
        """Call for a copy. The log now starts again from the file as it is, so it could mend a copy made now."""
        self._copy_is_due = True
        if not self._rest.isActive():
            self._copy_if_due()

    def _copy_if_due(self) -> None:
        """Start a copy, and rest. A large packet takes long to copy, so it rests longer."""
        workspace = self._workspace
        if not self._copy_is_due or workspace.lost:
            return
        self._copy_is_due = False
        workspace.backups.start(workspace.job(keep_spare), lambda _: None, topic=keep_spare)
        with suppress(OSError):
            rest = workspace.project.path.stat().st_size // _BYTES_FOR_A_MS_OF_REST
            self._rest.start(min(rest, _LONGEST_REST_MS))

    def _copy_if_lost(self) -> None:
        """Copy at once: a file that has moved lacks its last marks, and only this connection can still read them."""
        if self._workspace.lost:
            with suppress(OnembError):  # the red bar already asks for the work to be saved elsewhere
                packet_copies.keep_extra_spare(self._workspace.project, self._brief.uid)
