"""Importing: rehearse, ask what the files leave open, show what would change, and then do it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import InputError, MarkedChangeError, MissingRaterError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import OldMarks, RaterKind
from onemb_desktop.operations.importing.import_files import ImportOptions, import_files, rehearse
from onemb_desktop.operations.importing.mappings import blank_workbook
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.importing.dialog import ImportDialog
from onemb_desktop.ui.widgets.basics import choice, field, label
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_target, form, wait_for


def ask_old_marks(parent: QWidget, what_changes: str) -> OldMarks | None:
    question = tr(
        "Where the prompt or a sign changes, do the marks still count? If you set them aside, they and their"
        " notes stay in the history, and those criteria need marking again."
    )
    chosen = ask(parent, f"{what_changes}\n\n{question}", tr("They still count"), tr("Set them aside"))
    return None if chosen is None else (OldMarks.KEEP, OldMarks.SET_ASIDE)[chosen]


def _ask_rater(parent: QWidget, why: str, options: ImportOptions) -> ImportOptions | None:
    name = field(tr("Name"))
    kind = choice(tr("Kind"), ((tr("An expert"), "expert"), (tr("An LLM judge"), "judge")))

    def check() -> None:
        if not name.text().strip():
            raise InputError(tr("A name cannot be empty."))

    rows = form((tr("Name"), name), (tr("Kind"), kind))
    if not FormDialog(
        parent, tr("Whose marks are these?"), label(why, Tone.MUTED), rows, verb=tr("Continue"), submit=check
    ).run():
        return None
    return replace(options, rater=name.text(), rater_kind=RaterKind(kind.currentData()))


def _settle(parent: QWidget, error: InputError, options: ImportOptions) -> ImportOptions | None:
    if isinstance(error, MissingRaterError):
        return _ask_rater(parent, str(error), options)
    decision = ask_old_marks(parent, str(error))
    return replace(options, old_marks=decision) if decision else None


def run_import(parent: QWidget, project: Path, paths: Sequence[Path]) -> bool:
    """Whether anything was imported."""
    options: ImportOptions | None = ImportOptions()
    while options:
        found = wait_for(parent, tr("Checking the files"), partial(rehearse, project, paths, options), cancel=Event())
        if isinstance(found.error, MissingRaterError | MarkedChangeError) and not any(
            s.unsettled for s in found.sheets
        ):
            options = _settle(parent, found.error, options)
            continue
        if found.error and not found.sheets and "\n" not in str(found.error):
            raise found.error
        dialog = ImportDialog(parent, project, paths, options, found, _settle)
        accepted, chosen = dialog.exec(), dialog.options
        dialog.deleteLater()
        if accepted:
            wait_for(parent, tr("Importing"), partial(import_files, project, paths, chosen), cancel=Event())
        return bool(accepted)
    return False


def save_blank_workbook(parent: QWidget) -> None:
    name = tr("Audit workbook") + ".xlsx"
    if path := choose_target(parent, tr("Save a blank workbook"), tr("Excel workbook") + " (*.xlsx)", name):
        blank_workbook(path)
        ask(parent, tr("{file} is saved. Fill it in with your spreadsheet program, then import it.", file=path.name))
