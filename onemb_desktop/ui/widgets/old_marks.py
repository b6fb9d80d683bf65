"""Asking what becomes of marks whose prompt or sign changes."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import OldMarks
from onemb_desktop.ui.widgets.dialogs import ask


def ask_old_marks(parent: QWidget, what_changes: str) -> OldMarks | None:
    question = tr(
        "Where the prompt or a sign changes, do the marks still count? If you set them aside, they and their"
        " notes stay in the history, and those criteria need marking again."
    )
    chosen = ask(parent, f"{what_changes}\n\n{question}", tr("They still count"), tr("Set them aside"))
    if chosen is None:
        return None
    return OldMarks.KEEP if chosen == 0 else OldMarks.SET_ASIDE
