"""A criterion's text, wrapped to a width, with its formulas drawn."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAbstractTextDocumentLayout, QFont, QPainter, QTextLayout, QTextOption

from onemb_desktop.text.maths import lift_formulas
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.document import Document, Look, TextKind, TextSection
from onemb_desktop.ui.reading.formulas import Formulas


class Wording:
    def __init__(self, text: str, font: QFont, width: int, formulas: Formulas, pixel_ratio: float) -> None:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._laid_out: Document | QTextLayout
        self.awaiting = False
        """Some formula shows as source only until it is drawn."""
        if lift_formulas(text)[1]:
            content = (TextSection(text, kind=TextKind.MATHS),)
            self._laid_out = document = Document(
                None, content, Look(font.pointSizeF(), pixel_ratio, theme.colours(), margins=False), formulas
            )
            document.setDefaultTextOption(option)
            document.setTextWidth(width)
            self.awaiting = bool(document.awaited)
            self.height = round(document.size().height()) + 2
            return
        self._laid_out = layout = QTextLayout(text.replace("\n", "\u2028"), font)  # ten times quicker than a document
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        y = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, y))
            y += line.height() + 2
        layout.endLayout()
        self.height = round(y)

    def draw(self, painter: QPainter, at: QPointF) -> None:
        if isinstance(self._laid_out, QTextLayout):
            self._laid_out.draw(painter, at)
            return
        painter.translate(at)
        self._laid_out.documentLayout().draw(painter, QAbstractTextDocumentLayout.PaintContext())
        painter.translate(-at)
