"""Adopting the panel that was picked on the tuning tasks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging import improving
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.workspace import Workspace


def adopt_panel(parent: QWidget, workspace: Workspace, members: tuple[str, ...]) -> None:
    """Ask for a name, and add a panel of these judges under it."""
    name = field(tr("Name"), tr("Panel"))

    def submit() -> None:
        workspace.wait_for(dialog, tr("Adding"), partial(improving.adopt_panel, name=name.text(), members=members))

    about = label(tr("It was picked on the tuning tasks, so it is measured only on the others."), Tone.MUTED)
    dialog = FormDialog(parent, tr("Add a panel"), about, form((tr("Name"), name)), verb=tr("Add"), submit=submit)
    if dialog.run():
        workspace.announce_change()
