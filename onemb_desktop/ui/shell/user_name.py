"""Asking who is working."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind, normalise_wording
from onemb_desktop.operations.marking import check_expert
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import list_raters
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice, field
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label


def _check(name: str, project: OpenProject | None = None) -> None:
    if not name.strip():
        raise InputError(tr("A name cannot be empty."))
    if project:
        check_expert(project, name)


def ask_name(parent: QWidget) -> str | None:
    name = field(tr("Your name"), placeholder=tr("Your name"))
    why = label(tr("Your marks are saved under this name. There is no account to make."), Tone.MUTED)
    dialog = FormDialog(
        parent, tr("What is your name?"), why, name, verb=tr("Continue"), submit=lambda: _check(name.text())
    )
    return normalise_wording(name.text()) if dialog.run() else None


def switch_user(parent: QWidget, project: OpenProject | None, current: str) -> str | None:
    experts = [rater.name for rater in list_raters(project) if rater.kind is RaterKind.EXPERT] if project else []
    name = choice(tr("Your name"), ((known, known) for known in dict.fromkeys([current, *experts]) if known))
    name.setEditable(True)
    name.setCompleter(None)  # type: ignore[arg-type]  # or typing "Li" would become "Lin"
    name.setMaximumWidth(1000)
    why = label(tr("Choose an expert, or type a new name. Each sees only their own marks."), Tone.MUTED)
    dialog = FormDialog(
        parent, tr("Who is working?"), why, name, verb=tr("Switch"), submit=lambda: _check(name.currentText(), project)
    )
    return normalise_wording(name.currentText()) if dialog.run() else None
