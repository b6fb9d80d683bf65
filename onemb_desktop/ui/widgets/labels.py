"""Labels and tooltips. Each shows its text as typed, never as markup."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QWidget,
)

from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme


def tip(text: str) -> str:
    """Return the markup for a tooltip that wraps, and that shows users' text as typed."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def set_tone(widget: QWidget, tone: Tone) -> None:
    """Colour a label or a frame. The style sheet has a rule for each tone, so it follows the theme."""
    if widget.property("tone") == tone.name:
        return
    widget.setProperty("tone", tone.name)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # Qt does not match the rules again by itself
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def label(
    text: str = "", tone: Tone = Tone.PLAIN, *, scale: float = 1, bold: bool = False, wrap: bool = True
) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setFont(theme.font(scale, bold=bold))
    set_tone(widget, tone)
    return widget


def set_text_or_hide(widget: QLabel, text: str, tone: Tone | None = None) -> None:
    """Set a label's text, and hide it while that is empty so that it takes no room."""
    widget.setText(text)
    if tone:
        set_tone(widget, tone)
    widget.setVisible(bool(text))


class ElidedLabel(QLabel):
    """One line that ends in an ellipsis when there is no room for it. Its tooltip has the whole text."""

    _NARROWEST = 60

    def __init__(self, text: str = "", tone: Tone = Tone.PLAIN, *, scale: float = 1, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(scale, bold=bold))
        set_tone(self, tone)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), self._NARROWEST), hint.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def notice(text: str = "") -> QLabel:
    """Make a label on a yellow ground, which starts hidden if it has no text."""
    widget = label(text)
    widget.setObjectName("notice")
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    if not text:
        widget.hide()
    return widget
