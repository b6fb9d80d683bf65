"""An open packet: only the pages that it asks for, and the way to send the work back."""

from contextlib import suppress

from PySide6.QtCore import QTimer

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import copies, open_packet
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.project_view import ProjectView, working_as
from onemb_desktop.ui.team.packet import last_return
from onemb_desktop.ui.team.packet.bars import Instructions, ProgressCard, ReturnOffer
from onemb_desktop.ui.widgets.basics import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.workspace import Workspace

_FIRST_SPARE_MS = 500
_LONGEST_REST_MS = 30_000
_BYTES_FOR_A_MS_OF_REST = 10_000


def _keep_spare(project: OpenProject) -> None:
    with suppress(OnembError):  # the work is in the packet, and the backups report a disk that refuses
        copies.keep_spare(project)


class PacketView(ProjectView):
    _SIDEBAR_LINES = 12

    def __init__(self, workspace: Workspace, marking: MarkingState, brief: Brief) -> None:
        titles = ({"mark": tr("Mark")} if brief.marks else {}) | ({"hours": tr("Hours")} if brief.hours else {})
        standing = ProgressCard(brief, lambda: self.save_return())
        instructions = button(tr("Instructions"), lambda: self.toggle_instructions(), "link")
        super().__init__(workspace, marking, brief.project, titles, instructions, standing, working_as(brief.expert))
        self._brief, self._standing, self._read = brief, standing, f"instructions_read/{brief.uid}"
        self._instructions = Instructions(brief, self.toggle_instructions)
        self._offer = ReturnOffer(brief, self.save_return, lambda: self.go("hours"))
        self._body.insertWidget(0, self._instructions)
        self._body.addWidget(self._offer)
        self._instructions.setHidden(preferences.get(self._read, False))
        self._spare_rest = QTimer(self, singleShot=True)
        self._spare_rest.timeout.connect(self._copy_to_spare_if_due)
        self._spare_due = True
        self._spare_rest.start(_FIRST_SPARE_MS)
        workspace.checkpointed.connect(self._checkpointed)
        workspace.lost_or_found.connect(self._keep_spare_if_lost)
        workspace.written.connect(self._count)
        workspace.changed.connect(self._count)

    def go(self, name: str) -> None:
        super().go(name)
        self._count()

    def _checkpointed(self) -> None:
        """The log now starts again from the file as it is, so a spare made now is one that the log can mend."""
        self._spare_due = True
        if not self._spare_rest.isActive():
            self._copy_to_spare_if_due()

    def _copy_to_spare_if_due(self) -> None:
        """A large packet takes long to copy, so it rests longer between copies."""
        workspace = self.workspace
        if self._spare_due and not workspace.lost:
            self._spare_due = False
            workspace.backups.start(workspace.job(_keep_spare), lambda _: None, topic=_keep_spare)
            with suppress(OSError):
                rest = workspace.project.path.stat().st_size // _BYTES_FOR_A_MS_OF_REST
                self._spare_rest.start(min(rest, _LONGEST_REST_MS))

    def _keep_spare_if_lost(self) -> None:
        """A file that has moved lacks its last marks, and only this window's connection can still read them."""
        if self.workspace.lost:
            with suppress(OnembError):  # the red bar already asks for the work to be saved elsewhere
                copies.keep_extra_spare(self.workspace.project, self._brief.uid)

    def _count(self) -> None:
        self.workspace.compute(self, open_packet.progress, self._counted)

    def _counted(self, progress: open_packet.PacketProgress) -> None:
        self._standing.show_progress(progress)
        self._offer.show_progress(progress, self.current)

    def toggle_instructions(self) -> None:
        self._instructions.setHidden(hidden := not self._instructions.isHidden())
        preferences.put(self._read, hidden)
        self.page.enter()

    def save_return(self) -> None:
        if self.workspace.lost:
            self.rescue_wanted.emit()
            return
        text = tr("Some of your marks or hours are not saved yet, so the return file would not hold them.")
        try:
            if self.leave() or ask(self, text, tr("Save it without them")) == 0:
                loading.save_return(self, self.workspace, self._brief)
        finally:
            self._count()
            self.page.enter()

    def may_close(self) -> bool:
        project = self.workspace.project
        _keep_spare(project)
        try:
            if not open_packet.progress(project).unreturned:
                return True
        except OnembError:  # a packet on a stick that was pulled out must still close
            return True
        text = tr(
            "Your work is saved on this computer, but {lead} gets it only in a return file. Save one now?",
            lead=last_return.lead_of(self._brief),
        )
        answer = ask(self, text, tr("Save return file…"), tr("Later"))
        if answer != 0:
            return answer == 1
        try:
            saved = loading.save_return(self, self.workspace, self._brief)
        except OnembError as error:
            ask(self, str(error))
            return False
        _keep_spare(project)
        return saved
