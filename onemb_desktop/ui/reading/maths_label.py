"""A label that draws the formulas in its text."""

from PySide6.QtCore import QEvent, QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.wrapped_text import WrappedText


class MathsLabel(QWidget):
    def __init__(self, formulas: Formulas) -> None:
        super().__init__()
        self._formulas = formulas
        self._text = ""
        self._warning = ""
        self._wrapped_by_width: dict[int, WrappedText] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        formulas.arrived.connect(self._formulas_arrived)
        theme.current.changed.connect(self._wrap_again)

    def text(self) -> str:
        return self._text

    def show_text(self, text: str, warning: str = "") -> None:
        if (text, warning) != (self._text, self._warning):
            self._text = text
            self._warning = warning
            self.setAccessibleName(f"{warning} {text}".strip())
            self._wrap_again()

    def _wrap_again(self) -> None:
        self._wrapped_by_width = {}
        self.updateGeometry()
        self.update()

    def _formulas_arrived(self) -> None:
        if any(wrapped.awaiting for wrapped in self._wrapped_by_width.values()):
            self._wrap_again()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._wrap_again()

    def _wrapped(self, width: int) -> WrappedText:
        if width not in self._wrapped_by_width:
            self._wrapped_by_width[width] = WrappedText(
                self._text, self.font(), width, self._formulas, self.devicePixelRatioF(), self._warning
            )
        return self._wrapped_by_width[width]

    def heightForWidth(self, width: int) -> int:
        return self._wrapped(width).height

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height())

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours().text))
            self._wrapped(self.width()).draw(painter, QPointF())
