"""Checking this computer, and the open project."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.health import Check, CheckOutcome
from onemb_desktop.operations.project.doctor import examine
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.project import health
from onemb_desktop.ui.widgets.basics import card, column, frame, label, scrolling
from onemb_desktop.ui.widgets.dialogs import FormDialog, wait_for


def _line(check: Check) -> QWidget:
    texts = [label(text, tone) for text, tone in ((check.finding, Tone.PLAIN), (check.advice, Tone.MUTED)) if text]
    for text in texts:
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    heading = label(health.heading(check), health.TONES[check.status], bold=True)
    return frame(column(heading, *texts, spacing=2, margins=(0, 4)))


def check_computer(parent: QWidget, project: Path | None) -> None:
    running = tr(
        "The window is open, with Qt {version} on {system}.", version=qVersion(), system=QApplication.platformName()
    )
    checks = wait_for(
        parent, tr("Checking this computer"), lambda _: examine(project, [Check("display", CheckOutcome.OK, running)])
    )
    lines = map(_line, sorted(checks, key=lambda check: -list(CheckOutcome).index(check.status)))
    dialog = FormDialog(
        parent,
        tr("Check this computer"),
        label(health.lead(checks).finding),
        scrolling(frame(column(card(*lines), None))),
        verb=tr("Close"),
    )
    dialog.cancel.hide()
    dialog.resize(720, min(560, parent.window().height()))
    dialog.run()
