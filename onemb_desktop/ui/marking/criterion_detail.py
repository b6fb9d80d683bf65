"""What opens under the current criterion: its rationale, the quoted passage, the note, and its tools."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN, Mark
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.basics import button, column, frame, label, row, tell

_MOST_LINES = 5


class NoteEdit(QPlainTextEdit):
    left = Signal()
    closed = Signal(bool)
    """By Enter (true) or Escape."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Note"))
        self.setPlaceholderText(tr("Add a note (C)"))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fit(self) -> None:
        room = QRect(0, 0, self.width() - 20, 0)
        height = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, self.toPlainText() + " ").height()
        lines = min(max(round(height / self.fontMetrics().lineSpacing()), 1), _MOST_LINES)
        bar = Qt.ScrollBarPolicy.ScrollBarAsNeeded if lines == _MOST_LINES else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(bar)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 2) + 13)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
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


class Detail(QWidget):
    def __init__(self, parent: QWidget, command: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.note = NoteEdit()
        self._rationale, self._quote = label(tone=Tone.MUTED), label()
        self._quote.setStyleSheet(
            f"background: transparent; border-left: 3px solid {theme.colours().quote}; padding-left: 6px"
        )
        titles = {
            "quote": tr("Quote (E)"),
            "flag": tr("Flag (F)"),
            "history": tr("History"),
            "clear": tr("Clear"),
            "show_quote": tr("Show"),
            "unquote": tr("Remove"),
        }
        self.tools = {name: button(title, partial(command, name), "link") for name, title in titles.items()}
        self._quoted = frame(row(self._quote, self.tools["show_quote"], self.tools["unquote"], spacing=2))
        self._quote.setSizePolicy(self.note.sizePolicy().horizontalPolicy(), self._quote.sizePolicy().verticalPolicy())
        tools = row(*(self.tools[name] for name in ("quote", "flag", "history", "clear")), None, spacing=4)
        self.setLayout(column(self._rationale, self._quoted, self.note, tools, spacing=4))

    def set_scale(self, scale: float) -> None:
        for widget in (self._rationale, self._quote, self.note, *self.tools.values()):
            widget.setFont(theme.font(scale * 0.9))

    def show_mark(self, rationale: str, mark: Mark) -> None:
        """All but the note, which the page sets only when the expert is not typing in it."""
        tell(self._rationale, rationale)
        self._quote.setText(quoted(mark.quote.text, 200) if mark.quote else "")
        self._quoted.setVisible(mark.quote is not None)
        self.tools["clear"].setVisible(mark.answer in GIVEN)

    def height_at(self, width: int) -> int:
        layout = self.layout()
        assert layout
        self.note.resize(width, self.note.height())
        self.note.fit()
        return layout.totalHeightForWidth(width) if layout.hasHeightForWidth() else layout.totalSizeHint().height()
