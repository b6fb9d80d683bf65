"""Saving a return, and showing where it went."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.packets import RETURN_ENDING, Brief
from onemb_desktop.operations.team import returning
from onemb_desktop.operations.team.assigning import file_stem
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.team.packet.last_return import last_return, lead_of, show_in_folder
from onemb_desktop.ui.widgets.basics import Elided, button, card, label, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, choose_target, wait_for
from onemb_desktop.ui.workspace import Workspace


def _suggested(brief: Brief) -> Path:
    """The last return, so that no older one is left to be sent by mistake. Two packets never share a name."""
    if (last := last_return(brief)) and last.parent.is_dir():
        return last
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    name = f"{file_stem(f'{brief.expert} - {brief.project}')} - {brief.uid[:4]}{RETURN_ENDING}"
    return (documents if documents.is_dir() else Path.home()) / name


def _show(parent: QWidget, brief: Brief, saved: returning.SavedReturn) -> None:
    held = (
        trn("{n} mark", "{n} marks", saved.marks) * brief.marks,
        trn("{n} estimate", "{n} estimates", saved.estimates) * brief.hours,
    )
    about = (
        tr("It holds {work}.", work=tr(" and ").join(filter(None, held))),
        tr("It is encrypted.") * saved.encrypted,
        tr("You can carry on and save it again; the latest holds everything.") * (not saved.progress.done),
    )
    left_out = tr(
        "Marks or hours under another name, or on responses that were not assigned, are left out: {n:,}.",
        n=saved.left_out,
    )
    dialog = FormDialog(
        parent,
        tr("The return file is saved"),
        label(tr("Now send this file to {lead}, by e-mail or on a stick. onemb sends nothing.", lead=lead_of(brief))),
        card(
            Elided(saved.path.name, bold=True),
            label(str(saved.path.parent), Tone.MUTED),
            row(button(tr("Show in folder"), lambda: show_in_folder(dialog, saved.path)), None),
        ),
        label(" ".join(filter(None, about)), Tone.MUTED),
        *[label(left_out, Tone.BAD)] if saved.left_out else [],
        *[label(saved.damage_notice, Tone.BAD)] if saved.damaged else [],
        verb=tr("Done"),
    )
    dialog.cancel.hide()
    dialog.confirm.setFocus()
    dialog.run()


def save_return(parent: QWidget, workspace: Workspace, brief: Brief) -> bool:
    kinds = tr("Return files") + f" (*{RETURN_ENDING})"
    suggested = _suggested(brief).with_suffix(RETURN_ENDING)
    if (path := choose_target(parent, tr("Save return file"), kinds, str(suggested))) is None:
        return False
    save = workspace.job(lambda project: returning.save_return(project, path))
    saved = wait_for(parent, tr("Saving the return file"), lambda _: save())
    preferences.put(f"returns/{brief.uid}", str(path))
    _show(parent, brief, saved)
    return True
