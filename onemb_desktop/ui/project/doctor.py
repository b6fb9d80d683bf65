"""Checking this computer, and the open project."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.health import Check, CheckOutcome
from onemb_desktop.operations.project.doctor import run_checks
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.project import health
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column, frame, scrolling
from onemb_desktop.ui.widgets.waiting import wait_for

_WORST_FIRST = (CheckOutcome.FAILED, CheckOutcome.WARNING, CheckOutcome.OK)


def _selectable_label(text: str, tone: Tone) -> QWidget:
    widget = label(text, tone)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


def _check_row(check: Check) -> QWidget:
    lines: list[QWidget] = [label(health.check_title(check), health.TONES[check.status], bold=True)]
    if check.finding:
        lines.append(_selectable_label(check.finding, Tone.PLAIN))
    if check.advice:
        lines.append(_selectable_label(check.advice, Tone.MUTED))
    return frame(column(*lines, spacing=2, margins=(0, 4)))


def check_computer(parent: QWidget, project: Path | None) -> None:
    """Run the checks, and show what they found, worst first."""
    finding = tr(
        "The window is open, with Qt {version} on {system}.", version=qVersion(), system=QApplication.platformName()
    )
    display = Check("display", CheckOutcome.OK, finding)
    checks = wait_for(parent, tr("Checking this computer"), lambda _: run_checks(project, [display]))
    rows = [_check_row(check) for check in sorted(checks, key=lambda check: _WORST_FIRST.index(check.status))]
    dialog = FormDialog(
        parent,
        tr("Check this computer"),
        label(health.headline(checks).finding),
        scrolling(frame(column(card(*rows), None))),
        verb=tr("Close"),
    )
    dialog.cancel.hide()
    resize_within_screen(dialog, 720, 560)
    dialog.run()
