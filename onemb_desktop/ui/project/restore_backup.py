"""Choosing a backup, and saving it as a new project."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.backups import Backup, list_backups, restore
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.parts.times import to_the_minute
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.file_choosers import choose_target, project_files
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.widgets.waiting import wait_for


def restore_backup(parent: QWidget) -> Path | None:
    """Return the new project, unless the user backs out."""
    backup = _choose_backup(parent)
    if backup is None:
        return None
    name = tr("{project} restored", project=backup.project) + ENDING
    target = choose_target(parent, tr("Name the restored project"), project_files(), name)
    if target is None:
        return None
    wait_for(parent, tr("Restoring"), lambda progress: restore(backup.path, target, progress))
    return target


def _choose_backup(parent: QWidget) -> Backup | None:
    backups = list_backups()
    if not backups:
        ask(parent, tr("There are no backups yet. They are made while a project is open."))
        return None
    view: RowsView[Backup] = RowsView(
        tr("Backups"),
        (Column(tr("Project")), Column(tr("Saved"))),
        lambda backup: (Cell(backup.project), Cell(to_the_minute(backup.time))),
    )
    view.show_items(backups)
    view.selectRow(0)
    reassurance = label(tr("The backup is saved as a new project. Nothing is replaced."), Tone.MUTED)
    dialog = FormDialog(parent, tr("Restore a backup"), reassurance, card(view), verb=tr("Restore…"))
    if dialog.run() and view.selected():
        return view.selected()[0]
    return None
