"""Small widgets and layouts. Every label here shows its text as typed, never as markup."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QWidget,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme

Item = QWidget | QLayout | None
"""None is stretch."""


def tip(text: str) -> str:
    """A tooltip that wraps, and that shows users' text as typed."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def set_tone(widget: QWidget, tone: Tone) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, theme.colours().of(tone))
    widget.setPalette(palette)


def label(
    text: str = "", tone: Tone = Tone.PLAIN, *, scale: float = 1, bold: bool = False, wrap: bool = True
) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setFont(theme.font(scale, bold=bold))
    set_tone(made, tone)
    return made


def tell(shown: QLabel, text: str, tone: Tone | None = None) -> None:
    """Set a label that takes no room while it has nothing to say."""
    shown.setText(text)
    if tone:  # before it is shown, or moving it into a dialog brings back the colour that it had then
        set_tone(shown, tone)
    shown.setVisible(bool(text))


class Elided(QLabel):
    """One line that ends in an ellipsis when there is no room for it."""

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
        return QSize(min(hint.width(), 60), hint.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def button(text: str, act: Callable[[], object], kind: str = "", *, name: str = "") -> QPushButton:
    """`kind` is primary, link or plain. `name` is what a screen reader says, where the text is only a symbol."""
    made = QPushButton(text.replace("&", "&&"))
    made.setObjectName(kind)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    made.clicked.connect(lambda: act())
    return made


def field(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    return made


def secret_field(name: str) -> QLineEdit:
    made = field(name)
    made.setEchoMode(QLineEdit.EchoMode.Password)
    return made


def paragraph_field(name: str, text: str = "", placeholder: str = "", lines: int = 0) -> QPlainTextEdit:
    """It takes the room there is, unless `lines` fixes its height."""
    made = QPlainTextEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    made.setTabChangesFocus(True)
    if lines:
        made.setFixedHeight(lines * made.fontMetrics().lineSpacing() + 20)
    return made


def choice(name: str, options: Iterable[tuple[str, object]] = ()) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    made.setMaximumWidth(340)
    refill(made, options)
    return made


def refill(box: QComboBox, options: Iterable[tuple[str, object]]) -> None:
    """Replace the options, keeping the chosen one where it is still among them."""
    chosen = box.currentData()
    box.clear()
    for text, value in options:
        box.addItem(text, value)
    select(box, chosen)


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(next((n for n in range(box.count()) if box.itemData(n) == value), 0))


def _box(direction: QBoxLayout.Direction, items: Iterable[Item], spacing: int, margins: tuple[int, int]) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins, *margins)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Item, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    """`kind` names a rule of the style sheet."""
    made = QFrame()
    made.setObjectName(kind)
    made.setLayout(layout)
    return made


def card(*items: Item, title: str = "", actions: Sequence[QWidget] = ()) -> QFrame:
    """`actions` stand at the end of the title's line."""
    heading: list[Item] = [label(title, bold=True)] if title else []
    if actions:
        heading = [line := row(*(heading or [None]), *actions, spacing=2)]
        line.setStretch(0, 1)
    return frame(column(*heading, *items, spacing=8, margins=(18, 14)), "card")


def header(*items: Item) -> QFrame:
    made = frame(row(*items, spacing=12, margins=(20, 0)), "header")
    made.setFixedHeight(max(54, made.fontMetrics().height() + 30))
    return made


def notice(text: str = "") -> QLabel:
    made = label(text)
    made.setObjectName("notice")
    made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    if not text:
        made.hide()
    return made


def scrolling(content: QWidget | None = None) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    if content:
        area.setWidget(content)
    return area


def invitation(heading: str, advice: str, *buttons: QPushButton) -> QFrame:
    """An empty page's words, and the buttons for what to do next."""
    texts = label(heading, scale=1.3, bold=True), label(advice, Tone.MUTED)
    for text in texts:
        text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return frame(column(None, *texts, row(None, *buttons, None), None, None, spacing=14, margins=(90, 30)))


def tab_bar(titles: Iterable[str]) -> QTabBar:
    made = QTabBar(drawBase=False, expanding=False)
    made.setAccessibleName(tr("Details"))
    for title in titles:
        made.addTab(title)
    return made


def tab_strip(tabs: QTabBar, *more: Item) -> QFrame:
    """A page's tabs, to stand under its header."""
    made = frame(row(tabs, None, *more, margins=(20, 0)), "strip")
    made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return made
