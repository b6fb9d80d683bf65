"""Drawing a chart's shapes."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.shapes import Box, Dot, Label, Line, Shape
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.copy_and_save import save_picture
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.layouts import Item, card

_TIP_REACH = 10
"""How near a dot the pointer must be for its tooltip, in pixels."""
_MOST_TIPS = 8


class ChartView(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart = chart
        self.setFont(theme.font(0.9))
        self._em = self.fontInfo().pixelSize()
        self._cached_shapes: list[Shape] = []
        self._cached_width = 0
        self.setMinimumWidth(230)
        self.setFixedHeight(round(chart.height(self._em)))
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(chart.description())

    def _shapes(self) -> list[Shape]:
        """Return the chart's shapes at the present width."""
        if self._cached_width != self.width():
            self._cached_shapes = self.chart.shapes(self.width(), self._em, self.fontMetrics().horizontalAdvance)
            self._cached_width = self.width()
        return self._cached_shapes

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            tips = self._tips_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip("\n".join(tips[-_MOST_TIPS:]).strip()), self)
            return True
        return super().event(event)

    def _tips_at(self, pointer: QPointF) -> list[str]:
        """Return the tips of the dots near the pointer, and of the boxes that it is above, in or below."""
        tips = []
        for shape in self._shapes():
            match shape:
                case Dot() if QLineF(pointer, QPointF(shape.x, shape.y)).length() < _TIP_REACH:
                    tips.append(shape.tip)
                case Box() if shape.x <= pointer.x() <= shape.x + shape.width:
                    tips.append(shape.tip)
        return tips

    def paintEvent(self, _: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for shape in self._shapes():
                colour = colours.for_ink(shape.ink)
                match shape:
                    case Line():
                        _draw_line(painter, shape, colour)
                    case Dot():
                        _draw_dot(painter, shape, colour)
                    case Box():
                        _draw_box(painter, shape, colour)
                    case Label():
                        self._draw_label(painter, shape, colour)

    def _draw_label(self, painter: QPainter, label: Label, colour: QColor) -> None:
        metrics = self.fontMetrics()
        left = label.left(metrics.horizontalAdvance, self.width())
        painter.setPen(colour)
        painter.drawText(QPointF(left, label.y + metrics.capHeight() / 2), label.text)


def _draw_line(painter: QPainter, line: Line, colour: QColor) -> None:
    slanted = line.x1 != line.x2 and line.y1 != line.y2
    width = 2 if line.heavy else 1
    style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, slanted)
    painter.setPen(QPen(colour, width, style))
    painter.drawLine(QLineF(line.x1, round(line.y1), line.x2, round(line.y2)))


def _draw_dot(painter: QPainter, dot: Dot, colour: QColor) -> None:
    radius = 3 if dot.small else 5
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(QPointF(dot.x, round(dot.y)), radius, radius)


def _draw_box(painter: QPainter, box: Box, colour: QColor) -> None:
    colour.setAlphaF(box.opacity)
    painter.fillRect(QRectF(box.x, box.y, box.width, box.height), colour)


def chart_card(chart: Chart, *more: Item) -> QFrame:
    """Make a card of a chart, with `more` beneath it and a button that saves it as a picture."""
    view = ChartView(chart)
    save_button = button(tr("Save picture…"), lambda: save_picture(view, chart), "link")
    return card(view, *more, None, title=chart.title, actions=[save_button])
