"""Keys that work in one part of a window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def bind(
    within: QWidget, keys: str, act: Callable[[], object], *, repeats: bool = False, in_children: bool = True
) -> None:
    """Call `act` when one of `keys`, which are separated by spaces, is pressed while the keyboard is in `within`.

    With `repeats`, holding the key calls it again. Without `in_children`, `within` itself must have the keyboard.
    """
    shortcut = QShortcut(within)
    shortcut.setKeys([QKeySequence(key) for key in keys.split()])
    context = Qt.ShortcutContext.WidgetWithChildrenShortcut if in_children else Qt.ShortcutContext.WidgetShortcut
    shortcut.setContext(context)  # PySide's constructor drops this argument
    shortcut.setAutoRepeat(repeats)
    shortcut.activated.connect(act)
