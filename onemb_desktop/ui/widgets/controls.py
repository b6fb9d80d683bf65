"""Buttons, text fields, drop-down lists and tabs, each with a name for a screen reader."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.labels import tip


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


def small_link(text: str, act: Callable[[], object], name: str = "") -> QPushButton:
    link = button(text, act, "link", name=name)
    link.setFont(theme.font(0.88))
    return link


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


def set_tabs(tabs: QTabBar, titles: Sequence[str], current: int) -> None:
    """Give a bar these tabs, with users' text as it is typed. It signals no change."""
    tabs.blockSignals(True)
    while tabs.count() > len(titles):
        tabs.removeTab(tabs.count() - 1)
    while tabs.count() < len(titles):
        tabs.addTab("")
    for index, title in enumerate(titles):
        if tabs.tabText(index) != title.replace("&", "&&"):
            tabs.setTabText(index, title.replace("&", "&&"))
    tabs.setCurrentIndex(current)
    tabs.blockSignals(False)
