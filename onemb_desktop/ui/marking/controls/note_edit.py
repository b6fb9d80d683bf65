"""The field for a mark's note."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from onemb_desktop.domain.language import tr
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS

_MOST_LINES = 5


class NoteEdit(QPlainTextEdit):
    left = Signal()
    """The focus has moved to another part of the window."""
    closed = Signal(bool)
    """The expert has finished, by Enter (true) or Escape (false)."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Note"))
        self.setPlaceholderText(tr("Why? Enter saves the note"))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fit(self) -> None:
        """Take the height that the text needs, up to a few lines; beyond that, scroll."""
        metrics = self.fontMetrics()
        room = QRect(0, 0, self.width() - 20, 0)
        text_height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.toPlainText() + " ").height()
        lines = min(max(round(text_height / metrics.lineSpacing()), 1), _MOST_LINES)
        if lines == _MOST_LINES:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        else:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(lines * (metrics.lineSpacing() + 2) + 13)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS
        if event.key() == Qt.Key.Key_Escape or (enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self.closed.emit(enter)
        elif enter:
            self.insertPlainText("\n")
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.left.emit()
