"""Rows and columns of widgets, and the cards, headers and other frames that pages are built from."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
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
"""What a row or column holds. None is empty space that stretches."""


def tip(text: str) -> str:
    """Return the markup for a tooltip that wraps, and that shows users' text as typed."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def set_tone(widget: QLabel, tone: Tone) -> None:
    """Colour a label. The style sheet has a rule for each tone, so the colour follows the theme."""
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


def tell(widget: QLabel, text: str, tone: Tone | None = None) -> None:
    """Set a label's text, and hide it while that is empty so that it takes no room."""
    widget.setText(text)
    if tone:
        set_tone(widget, tone)
    widget.setVisible(bool(text))


class Elided(QLabel):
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


def button(text: str, act: Callable[[], object], kind: str = "", *, name: str = "") -> QPushButton:
    """Make a button that calls `act`.

    `kind` is `primary`, `link` or empty. `name` is what a screen reader says, where the text is only a symbol.
    """
    widget = QPushButton(text.replace("&", "&&"))
    widget.setObjectName(kind)
    widget.setAutoDefault(False)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAccessibleName(name)
    widget.setToolTip(tip(name))
    widget.clicked.connect(lambda: act())  # or `act` would be given Qt's `checked` argument
    return widget


def field(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    widget = QLineEdit(text)
    widget.setAccessibleName(name)
    widget.setPlaceholderText(placeholder)
    return widget


def secret_field(name: str) -> QLineEdit:
    widget = field(name)
    widget.setEchoMode(QLineEdit.EchoMode.Password)
    return widget


def paragraph_field(name: str, text: str = "", placeholder: str = "", lines: int = 0) -> QPlainTextEdit:
    """Make a field for several lines. It takes the room there is, unless `lines` fixes its height."""
    widget = QPlainTextEdit(text)
    widget.setAccessibleName(name)
    widget.setPlaceholderText(placeholder)
    widget.setTabChangesFocus(True)
    if lines:
        widget.setFixedHeight(lines * widget.fontMetrics().lineSpacing() + 20)
    return widget


def choice(name: str, options: Iterable[tuple[str, object]] = ()) -> QComboBox:
    """Make a drop-down list. Each option is the text to show and the value that it stands for."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMaximumWidth(340)
    refill(box, options)
    return box


def refill(box: QComboBox, options: Iterable[tuple[str, object]]) -> None:
    """Replace the options, keeping the chosen one where it is still among them."""
    chosen = box.currentData()
    box.clear()
    for text, value in options:
        box.addItem(text, value)
    select(box, chosen)


def select(box: QComboBox, value: object) -> None:
    """Choose the option that has this value, or else the first."""
    for index in range(box.count()):
        if box.itemData(index) == value:
            box.setCurrentIndex(index)
            return
    box.setCurrentIndex(0)


def tab_bar(titles: Iterable[str]) -> QTabBar:
    tabs = QTabBar(drawBase=False, expanding=False)
    tabs.setAccessibleName(tr("Details"))
    for title in titles:
        tabs.addTab(title)
    return tabs


def _box_layout(
    direction: QBoxLayout.Direction, items: Iterable[Item], spacing: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    horizontal, vertical = margins
    layout.setContentsMargins(horizontal, vertical, horizontal, vertical)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    """Lay items out from left to right. None stretches; `margins` are the horizontal and the vertical one."""
    return _box_layout(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Item, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    """Lay items out from top to bottom. None stretches; `margins` are the horizontal and the vertical one."""
    return _box_layout(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    """Make a widget of a layout. `kind` names a rule of the theme's style sheet."""
    widget = QFrame()
    widget.setObjectName(kind)
    widget.setLayout(layout)
    return widget


def card(*items: Item, title: str = "", actions: Sequence[QWidget] = ()) -> QFrame:
    """Make a bordered panel with the items in a column. `actions` stand at the end of the title's line."""
    title_label = label(title, bold=True) if title else None
    if actions:
        title_line = row(title_label, *actions, spacing=2)
        title_line.setStretch(0, 1)
        items = (title_line, *items)
    elif title_label:
        items = (title_label, *items)
    return frame(column(*items, spacing=8, margins=(18, 14)), "card")


def header(*items: Item) -> QFrame:
    """Make the bar at the top of a page."""
    bar = frame(row(*items, spacing=12, margins=(20, 0)), "header")
    bar.setFixedHeight(max(54, bar.fontMetrics().height() + 30))
    return bar


def tab_strip(tabs: QTabBar, *more: Item) -> QFrame:
    """Make the strip under a page's header, with its tabs at the left and `more` at the right."""
    strip = frame(row(tabs, None, *more, margins=(20, 0)), "strip")
    strip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return strip


def scrolling(content: QWidget | None = None) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    if content:
        area.setWidget(content)
    return area


def invitation(heading: str, advice: str, *buttons: QPushButton) -> QFrame:
    """Make what an empty page shows: why it is empty, and the buttons for what to do next."""
    heading_label = label(heading, scale=1.3, bold=True)
    advice_label = label(advice, Tone.MUTED)
    heading_label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    advice_label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    centred_buttons = row(None, *buttons, None)
    return frame(column(None, heading_label, advice_label, centred_buttons, None, None, spacing=14, margins=(90, 30)))
