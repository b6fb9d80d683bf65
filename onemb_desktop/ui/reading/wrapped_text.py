"""A short text, such as a criterion or a quote, wrapped to a width, with its formulas drawn."""

from html import escape

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAbstractTextDocumentLayout, QColor, QFont, QPainter, QTextLayout, QTextOption

from onemb_desktop.text.maths import lift_formulas
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.content import TextKind, TextSection, maths_html
from onemb_desktop.ui.reading.document import Document, Look
from onemb_desktop.ui.reading.formulas import Formulas

_LINE_GAP = 1
_LINE_SEPARATOR = "\u2028"


def _wrapping() -> QTextOption:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def _break_into_lines(layout: QTextLayout, width: int) -> int:
    """Wrap the layout's text to a width, and return its height."""
    layout.setTextOption(_wrapping())
    layout.setCacheEnabled(True)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height() + _LINE_GAP
    layout.endLayout()
    return round(top)


def _warning_format(length: int) -> QTextLayout.FormatRange:
    emphasis = QTextLayout.FormatRange()
    emphasis.length = length
    emphasis.format.setFontWeight(QFont.Weight.Bold)
    emphasis.format.setForeground(QColor(theme.colours().bad))
    return emphasis


class WrappedText:
    def __init__(
        self, text: str, font: QFont, width: int, formulas: Formulas, pixel_ratio: float, warning: str = ""
    ) -> None:
        """Lay a text out, after the word `warning` in bold red if there is one."""
        opening = f"{warning} " if warning else ""
        self._laid_out: Document | QTextLayout
        self.awaiting = False
        """Some formula shows as source only until it is drawn."""
        _, found_formulas = lift_formulas(text)
        if found_formulas:
            look = Look(font.pointSizeF(), pixel_ratio, theme.colours(), margins=False)
            html = f'<b class="penalty">{escape(opening)}</b>{maths_html(text)}'
            document = Document(None, (TextSection(html, kind=TextKind.HTML),), look, formulas)
            document.setDefaultTextOption(_wrapping())
            document.setTextWidth(width)
            self._laid_out = document
            self.awaiting = bool(document.awaited)
            self.height = round(document.size().height()) + _LINE_GAP
        else:  # a plain layout is ten times quicker than a document
            self._laid_out = QTextLayout(opening + text.replace("\n", _LINE_SEPARATOR), font)
            self._laid_out.setFormats([_warning_format(len(warning))])
            self.height = _break_into_lines(self._laid_out, width)

    def draw(self, painter: QPainter, at: QPointF) -> None:
        if isinstance(self._laid_out, QTextLayout):
            self._laid_out.draw(painter, at)
            return
        painter.translate(at)
        self._laid_out.documentLayout().draw(painter, QAbstractTextDocumentLayout.PaintContext())
        painter.translate(-at)
