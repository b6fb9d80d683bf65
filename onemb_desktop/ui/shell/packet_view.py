"""An open packet: only the pages that it asks for, and the way to send the work back."""

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.team import open_packet
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.project_view import ProjectView, working_as
from onemb_desktop.ui.team.packet import last_return
from onemb_desktop.ui.team.packet.bars import Instructions, ProgressCard, ReturnOffer
from onemb_desktop.ui.team.packet.spare_copy import SpareKeeper, keep_spare
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.workspace import Workspace


def _page_titles(brief: Brief) -> dict[str, str]:
    titles = {}
    if brief.marks:
        titles["mark"] = tr("Mark")
    if brief.hours:
        titles["hours"] = tr("Hours")
    return titles


class PacketView(ProjectView):
    _SIDEBAR_LINES = 12

    def __init__(self, workspace: Workspace, marking: MarkingState, brief: Brief) -> None:
        # Lambdas, because Qt cannot connect to this object's methods until it has been initialised.
        progress_card = ProgressCard(brief, lambda: self.save_return())
        instructions_link = button(tr("Instructions"), lambda: self.toggle_instructions(), "link")
        foot = (instructions_link, progress_card, working_as(brief.expert))
        super().__init__(workspace, marking, brief.project, _page_titles(brief), *foot)
        self._brief = brief
        self._progress_card = progress_card
        self._read_preference = f"instructions_read/{brief.uid}"
        self._instructions = Instructions(brief, self.toggle_instructions)
        self._offer = ReturnOffer(brief, self.save_return, lambda: self.go("hours"))
        self._body.insertWidget(0, self._instructions)
        self._body.addWidget(self._offer)
        self._instructions.setHidden(preferences.get(self._read_preference, False))
        self._spare_keeper = SpareKeeper(self, workspace, brief)
        workspace.return_wanted.connect(self.save_return)
        workspace.written.connect(self._count_progress)
        workspace.changed.connect(self._count_progress)

    def go(self, name: str) -> None:
        super().go(name)
        self._count_progress()

    def _count_progress(self) -> None:
        self.workspace.compute(self, open_packet.progress, self._show_progress)

    def _show_progress(self, progress: open_packet.PacketProgress) -> None:
        self._progress_card.show_progress(progress)
        self._offer.show_progress(progress, self.current)

    def toggle_instructions(self) -> None:
        hide = not self._instructions.isHidden()
        self._instructions.setHidden(hide)
        preferences.put(self._read_preference, hide)
        self.page.enter()

    def save_return(self) -> None:
        if self.workspace.lost:
            self.rescue_wanted.emit()
            return
        text = tr("Some of your marks or hours are not saved yet, so the return file would not hold them.")
        try:
            if self.leave() or ask(self, text, tr("Save it without them")) is not None:
                loading.save_return(self, self.workspace, self._brief)
        finally:
            self._count_progress()
            self.page.enter()

    def may_close(self) -> bool:
        """Offer to save a return if some work is not in one yet, and say whether the packet may then close."""
        project = self.workspace.project
        keep_spare(project)
        try:
            if not open_packet.progress(project).unreturned:
                return True
        except OnembError:  # a packet on a stick that was pulled out must still close
            return True
        text = tr(
            "Your work is saved on this computer, but {lead} gets it only in a return file. Save one now?",
            lead=last_return.lead_of(self._brief),
        )
        match ask(self, text, tr("Save return file…"), tr("Later")):
            case 0:
                return self._save_last_return()
            case 1:
                return True
        return False

    def _save_last_return(self) -> bool:
        try:
            saved = loading.save_return(self, self.workspace, self._brief)
        except OnembError as error:
            ask(self, str(error))
            return False
        keep_spare(self.workspace.project)
        return saved
