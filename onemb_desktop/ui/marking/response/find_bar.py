"""The bar for finding words in a response and its task."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS


class FindBar(QFrame):
    closed = Signal()

    def __init__(self, step: Callable[[int], object]) -> None:
        """Make the bar. It calls `step` with 1 for the next match and -1 for the previous."""
        super().__init__()
        self.setObjectName("strip")
        self._step = step
        self.words = field(tr("Find"), placeholder=tr("Find words or an amount"))
        self.count = label(tone=Tone.MUTED, scale=0.9)
        self.setLayout(
            row(
                self.words,
                self.count,
                button("↑", lambda: step(-1), "link", name=tr("Previous match")),
                button("↓", lambda: step(1), "link", name=tr("Next match")),
                button("✕", self.closed.emit, "link", name=tr("Close")),
                spacing=6,
                margins=(16, 4),
            )
        )

    def query(self) -> str:
        return "" if self.isHidden() else self.words.text().strip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
