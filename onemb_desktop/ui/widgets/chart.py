"""Drawing a chart's shapes."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.shapes import Box, Dot, Label, Line, Shape
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.basics import Item, button, card, tip
from onemb_desktop.ui.widgets.copy_and_save import save_picture


class ChartView(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart = chart
        self.setFont(theme.font(0.9))
        self._em = self.fontInfo().pixelSize()
        self._drawn: tuple[int, list[Shape]] = 0, []
        self.setMinimumWidth(230)
        self.setFixedHeight(round(chart.height(self._em)))
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(chart.description())

    def _shapes(self) -> list[Shape]:
        if self._drawn[0] != self.width():
            self._drawn = self.width(), self.chart.shapes(self.width(), self._em, self.fontMetrics().horizontalAdvance)
        return self._drawn[1]

    def event(self, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent)):
            return super().event(event)
        at = QPointF(event.pos())
        tips = [
            shape.tip
            for shape in self._shapes()
            if (isinstance(shape, Dot) and QLineF(at, QPointF(shape.x, shape.y)).length() < 10)
            or (isinstance(shape, Box) and shape.x <= at.x() <= shape.x + shape.width)
        ]
        QToolTip.showText(event.globalPos(), tip("\n".join(tips[-8:]).strip()), self)
        return True

    def paintEvent(self, _: QPaintEvent) -> None:
        colours, metrics = theme.colours(), self.fontMetrics()
        with QPainter(self) as painter:
            for shape in self._shapes():
                ink = colours.of(shape.ink)
                match shape:
                    case Line(x1, y1, x2, y2, _, dashed, heavy):
                        painter.setRenderHint(QPainter.RenderHint.Antialiasing, x1 != x2 and y1 != y2)
                        painter.setPen(QPen(ink, 1 + heavy, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
                        painter.drawLine(QLineF(x1, round(y1), x2, round(y2)))
                    case Dot(x, y, _, small):
                        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                        painter.setPen(Qt.PenStyle.NoPen)
                        painter.setBrush(ink)
                        painter.drawEllipse(QPointF(x, round(y)), *(3, 3) if small else (5, 5))
                    case Box(x, y, width, height, _, opacity):
                        ink.setAlphaF(opacity)
                        painter.fillRect(QRectF(x, y, width, height), ink)
                    case Label(_, y, text):
                        painter.setPen(ink)
                        left = shape.left(metrics.horizontalAdvance, self.width())
                        painter.drawText(QPointF(left, y + metrics.capHeight() / 2), text)


def chart_card(chart: Chart, *more: Item) -> QFrame:
    view = ChartView(chart)
    save = button(tr("Save picture…"), lambda: save_picture(view, chart), "link")
    return card(view, *more, None, title=chart.title, actions=[save])
