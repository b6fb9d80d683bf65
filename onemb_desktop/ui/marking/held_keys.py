"""Making sure that a held key acts once."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

_SAME_MOMENT_MS = 2


class HeldKeys(QObject):
    """Filters a window's key events. Qt's own flag is not enough: under X11 a repeat arrives as a release and a
    press at the same moment, and Qt misses the pair whenever it reads them apart."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = 0, 0
        self._pressed = self._spent = 0

    def spend(self) -> None:
        """The key now down has acted, and does nothing more until it is pressed anew."""
        self._spent = self._pressed

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released = event.nativeScanCode(), event.timestamp()
            return False
        code, when = self._released
        repeat = event.isAutoRepeat() or (
            0 != code == event.nativeScanCode() and event.timestamp() - when <= _SAME_MOMENT_MS
        )
        if repeat and event.key() == self._spent:
            event.accept()
            return True
        self._pressed, self._spent = event.key(), 0
        return False
