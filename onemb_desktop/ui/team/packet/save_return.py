"""Saving a return, and showing where it went."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.operations.team import open_packet, returning
from onemb_desktop.operations.team.open_packet import SavedReturn
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.marking.dialogs import ask_for_remark
from onemb_desktop.ui.team.packet.last_return import last_return, lead_of, remember_return, show_in_folder
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.file_choosers import choose_target, documents_folder
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import card, row
from onemb_desktop.ui.workspace import Workspace


def _suggested_path(brief: Brief) -> Path:
    """Suggest the last return, so that no older one is left to be sent by mistake. Two packets never share a name."""
    last = last_return(brief)
    if last and last.parent.is_dir():
        return last.with_suffix(RETURN_ENDING)
    stem = safe_stem(f"{brief.expert} - {brief.project}")
    return documents_folder() / f"{stem} - {brief.uid[:4]}{RETURN_ENDING}"


def _describe_contents(brief: Brief, saved: SavedReturn) -> str:
    work = []
    if brief.marks:
        work.append(trn("{n} mark", "{n} marks", saved.marks))
    if brief.hours:
        work.append(trn("{n} estimate", "{n} estimates", saved.estimates))
    sentences = [tr("It holds {work}.", work=tr(" and ").join(work))]
    if saved.encrypted:
        sentences.append(tr("It is encrypted."))
    if saved.progress.batch_just_finished:
        sentences.append(tr("Ask the audit lead whether the next batch is needed."))
    elif not saved.progress.done:
        sentences.append(tr("You can carry on and save it again; the latest holds everything."))
    return " ".join(sentences)


def _warnings(saved: SavedReturn) -> list[str]:
    warnings = []
    if saved.left_out:
        warnings.append(
            tr(
                "Marks or hours under another name, or on responses that were not assigned, are left out: {n:,}.",
                n=saved.left_out,
            )
        )
    if saved.damaged:
        warnings.append(saved.damage_notice)
    return warnings


def _say_what_to_send(parent: QWidget, brief: Brief, saved: SavedReturn) -> None:
    warnings = [label(warning, Tone.BAD) for warning in _warnings(saved)]
    dialog = FormDialog(
        parent,
        tr("The return file is saved"),
        label(tr("Now send this file to {lead}, by e-mail or on a stick. onemb sends nothing.", lead=brief.lead_name)),
        card(
            ElidedLabel(saved.path.name, bold=True),
            label(str(saved.path.parent), Tone.MUTED),
            row(button(tr("Show in folder"), lambda: show_in_folder(dialog, saved.path)), None),
        ),
        label(_describe_contents(brief, saved), Tone.MUTED),
        *warnings,
        verb=tr("Done"),
    )
    dialog.cancel.hide()
    dialog.confirm.setFocus()
    dialog.run()


def _ask_for_message(parent: QWidget, workspace: Workspace, brief: Brief) -> bool:
    """Say what is still open, and take a message for the lead. False if the user goes back to work."""
    progress = open_packet.progress(workspace.project)
    if phrases := progress.loose_ends:
        about = tr("Still open: {things}. My work, on Mark, lists them.", things=tr(", ").join(phrases))
    else:
        about = tr("Everything is finished.") if progress.done else tr("Some hours are not estimated yet.")
    about += "\n\n" + tr("A message for {lead}, if you have one:", lead=lead_of(brief))
    return ask_for_remark(
        parent,
        tr("Save return file"),
        about,
        returning.read_message(workspace.project),
        partial(returning.set_message, workspace.project),
        verb=tr("Choose where to save…"),
    )


def save_return(parent: QWidget, workspace: Workspace, brief: Brief) -> bool:
    """Ask for a message and where to save the return, and save it. False if the user cancels."""
    if not _ask_for_message(parent, workspace, brief):
        return False
    kinds = tr("Return files") + f" (*{RETURN_ENDING})"
    path = choose_target(parent, tr("Save return file"), kinds, str(_suggested_path(brief)))
    if path is None:
        return False
    saved = workspace.wait_for(
        parent, tr("Saving the return file"), lambda project: returning.save_return(project, path)
    )
    remember_return(brief, path)
    _say_what_to_send(parent, brief, saved)
    return True
