"""A scroll bar that shows where the matches are."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from onemb_desktop.ui import theme

_MARK_HEIGHT = 3


class MarkedScrollBar(QScrollBar):
    def __init__(self, places: Callable[[], list[float]]) -> None:
        """Make a bar that asks `places` for the matches, each as a share of the way down the text."""
        super().__init__()
        self.places = places

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = QColor(theme.colours().match_mark)
        with QPainter(self) as painter:
            for share in self.places():
                painter.fillRect(
                    1, round(share * (self.height() - _MARK_HEIGHT)), self.width() - 2, _MARK_HEIGHT, colour
                )
