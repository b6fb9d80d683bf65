"""The open criterion's key terms, each with how often the response has it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.text.key_terms import Sightings
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.labels import tip

_PAD = 7
_GAP = 4


class TermChips(QWidget):
    """They keep to one line, so that nothing moves when they arrive. Those that do not fit are left off."""

    chosen = Signal(object)
    """The Sightings of the term that was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.sightings: Sequence[Sightings] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(
            tip(tr("How often each occurs. Click one to go there. A zero means only that these words are absent."))
        )

    def show_sightings(self, sightings: Sequence[Sightings]) -> None:
        self.sightings = sightings
        self.setAccessibleName(", ".join(map(_caption, sightings)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 6)

    def boxes(self) -> list[tuple[Sightings, QRect]]:
        boxes = []
        left = 0
        for sighting in self.sightings:
            width = self.fontMetrics().horizontalAdvance(_caption(sighting)) + 2 * _PAD
            if left + width <= self.width():
                boxes.append((sighting, QRect(left, 0, width, self.height())))
                left += width + _GAP
        return boxes

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for sighting, box in self.boxes():
            if box.contains(event.position().toPoint()):
                self.chosen.emit(sighting)

    def paintEvent(self, _: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for sighting, box in self.boxes():
                style = Qt.PenStyle.SolidLine if sighting.spans else Qt.PenStyle.DashLine
                painter.setPen(QPen(QColor(colours.edge), 1, style))
                painter.setBrush(QColor(colours.surface) if sighting.spans else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2)
                painter.setPen(QColor(colours.text if sighting.spans else colours.muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _caption(sighting))


def _caption(sighting: Sightings) -> str:
    return f"{sighting.term.text} ×{len(sighting.spans)}"
