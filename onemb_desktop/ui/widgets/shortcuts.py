"""Keys that work in one part of a window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


def bind(within: QWidget, keys: str, act: Callable[[], object], *, repeats: bool = False) -> None:
    """`keys` are alternatives, separated by spaces. They work while the keyboard is in `within`."""
    shortcut = QShortcut(within)
    shortcut.setKeys([QKeySequence(key) for key in keys.split()])
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)  # PySide's constructor drops this argument
    shortcut.setAutoRepeat(repeats)
    shortcut.activated.connect(act)
