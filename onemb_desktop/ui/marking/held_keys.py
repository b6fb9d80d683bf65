"""Making sure that a held key acts once."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

_SAME_MOMENT_MS = 2
_NO_KEY = 0


class HeldKeys(QObject):
    """An event filter for a window, which swallows the repeats of a key that has already acted."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_scan_code = 0
        self._released_at = 0
        self._key_down = _NO_KEY
        self._spent_key = _NO_KEY

    def spend(self) -> None:
        """Let the key that is now down do nothing more until it is pressed anew."""
        self._spent_key = self._key_down

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released_scan_code = event.nativeScanCode()
            self._released_at = event.timestamp()
            return False
        if self._is_repeat(event) and event.key() == self._spent_key:
            event.accept()
            return True
        self._key_down = event.key()
        self._spent_key = _NO_KEY
        return False

    def _is_repeat(self, press: QKeyEvent) -> bool:
        """Say whether a press comes from holding the key.

        Qt's own flag is not enough. Under X11 a repeat arrives as a release and a press at the same moment, and Qt
        misses the pair whenever it reads them apart.
        """
        if press.isAutoRepeat():
            return True
        same_key = press.nativeScanCode() != 0 and press.nativeScanCode() == self._released_scan_code
        return same_key and press.timestamp() - self._released_at <= _SAME_MOMENT_MS
