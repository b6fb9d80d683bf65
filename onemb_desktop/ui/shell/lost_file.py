"""Saving an open project elsewhere once its file has been deleted, moved or replaced."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import recovery
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.summaries.parts.times import to_the_minute
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.file_choosers import choose_target, project_files
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


class LostFileBar(QFrame):
    def __init__(self, save: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("alarm")
        self._text = label()
        self._text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._save = button(tr("Save the work elsewhere…"), save, "primary")
        self.setLayout(row(self._text, self._save, spacing=20, margins=(20, 12)))
        self.hide()

    def show_reason(self, reason: str) -> None:
        """Show why the file is lost, or hide when there is no reason."""
        self._text.setText(tr("{reason} Nothing more can be saved there. Save your work now to go on.", reason=reason))
        self.setVisible(bool(reason))
        if reason:
            self._save.setFocus()


def save_elsewhere(parent: QWidget, workspace: Workspace, marking: MarkingState) -> bool:
    """Ask for a new file, save the project there and go on in it. Return False if the user declines."""
    project = workspace.project
    name = tr("{project} saved", project=project.name) + ENDING
    target = choose_target(parent, tr("Save the work elsewhere…"), project_files(), name)
    if target is None:
        return False
    with workspace.unwatched():
        backup_time = wait_for(parent, tr("Saving…"), lambda _: recovery.save_elsewhere(project, target))
        workspace.continue_in(target)
    if backup_time:
        marking.save_sitting_again()
        text = tr(
            "{file} is the backup of {time}, with the marks that you have made in this window. Other changes since"
            " then were in the file that was written over.",
            file=target.name,
            time=to_the_minute(backup_time),
        )
        ask(parent, text)
    return True
