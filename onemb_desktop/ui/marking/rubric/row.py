"""One row of the rubric. A handful of these are reused for a rubric of any length."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import GIVEN, NUMBERED_LEVELS
from onemb_desktop.summaries.parts.answers import answer_name, scale_name
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.controls.answer_buttons import answer_colours, answer_symbol
from onemb_desktop.ui.marking.rubric.row_facts import RowFacts, describe_row
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.wrapped_text import WrappedText

PAD = 7
"""Above and below a row's text."""
RIGHT_MARGIN = 6
UNUSED = -1
"""The index of a row that shows no criterion."""
_LEFT_MARGIN = 8
_GAP = 8
_INDENT = 12
_DEEPEST_INDENT = 7
_AT_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextWordWrap


class RowGeometry(NamedTuple):
    """Where a row's parts go."""

    left: int
    text: WrappedText
    height: int


class RowMeasures:
    """Fonts and sizes at one text size."""

    def __init__(self, scale: float, formulas: Formulas, pixel_ratio: float) -> None:
        self._formulas = formulas
        self._pixel_ratio = pixel_ratio
        self.font = theme.font(scale)
        self.bold = theme.font(scale, bold=True)
        self.small = theme.font(scale * 0.87)
        self.small_bold = theme.font(scale * 0.87, bold=True)
        small_metrics = QFontMetrics(self.small_bold)
        self.small_line_height = small_metrics.height() + 1
        self.weight_width = small_metrics.horizontalAdvance("+100")
        self.answer_width = small_metrics.horizontalAdvance(f"✓ {tr('Unsure')}") + _GAP
        self.wrapped = lru_cache(128)(self._wrap)

    def _wrap(self, text: str, width: int, *, bold: bool, penalty: bool) -> WrappedText:
        font = self.bold if bold else self.font
        return WrappedText(text, font, width, self._formulas, self._pixel_ratio, tr("Penalty") if penalty else "")

    def place(self, facts: RowFacts, width: int) -> RowGeometry:
        number_width = QFontMetrics(self.font).horizontalAdvance(f"{facts.number:02}")
        left = _LEFT_MARGIN + min(facts.depth, _DEEPEST_INDENT) * _INDENT + number_width + _GAP
        room = width - left - RIGHT_MARGIN - self.weight_width - self.answer_width
        text = self.wrapped(facts.text, max(room, 60), bold=not facts.is_leaf, penalty=facts.penalty)
        small_lines = sum(map(bool, (facts.about, facts.remark, facts.alarm)))
        height = text.height + small_lines * self.small_line_height
        if (
            facts.answer in GIVEN
            and QFontMetrics(self.small_bold).horizontalAdvance(_answer_of(facts)) > self.answer_width
        ):
            height = max(height, 2 * self.small_line_height)
        return RowGeometry(left, text, height + 2 * PAD)


def _answer_of(facts: RowFacts) -> str:
    name = answer_name(facts.answer, facts.scale, penalty=facts.penalty)
    return name if facts.answer in NUMBERED_LEVELS else f"{answer_symbol(facts.answer)} {name}"


class RubricRow(QWidget):
    pressed = Signal(int)
    """The row's index."""

    def __init__(self, parent: QWidget, measures: RowMeasures) -> None:
        super().__init__(parent)
        self._measures = measures
        self.index = UNUSED
        """Among the outline's rows."""
        self.facts = RowFacts(0, "", "", 0, "")
        self._place: RowGeometry | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def bind(self, index: int, facts: RowFacts, place: RowGeometry, box: QRect, measures: RowMeasures) -> None:
        """Show these facts in this box. A row that has only moved is not painted again."""
        only_moved = (facts, place, box.width(), measures) == (self.facts, self._place, self.width(), self._measures)
        self.index = index
        self.facts = facts
        self._place = place
        self._measures = measures
        self.setGeometry(box)
        if not only_moved:
            self.setAccessibleName(describe_row(facts))
            self.update()

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self.pressed.emit(self.index)

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        """Do nothing: the first click has already chosen or folded the row."""

    def paintEvent(self, _: QPaintEvent) -> None:
        place = self._place
        if place is None:
            return
        colours = theme.colours()
        with QPainter(self) as painter:
            self._paint_background(painter)
            painter.setFont(self._measures.font)
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRect(0, PAD, place.left - _GAP, self.height()), _AT_RIGHT, str(self.facts.number))
            painter.setPen(QColor(colours.text))
            place.text.draw(painter, QPointF(place.left, PAD))
            self._paint_weight_and_answer(painter, place)
            self._paint_small_lines(painter, place)

    def _paint_background(self, painter: QPainter) -> None:
        colours = theme.colours()
        background = colours.surface if self.facts.is_leaf else colours.page
        painter.fillRect(self.rect(), QColor(colours.chosen if self.facts.current else background))
        painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(colours.rule))
        if self.facts.current:
            painter.fillRect(0, 0, 3, self.height(), QColor(colours.accent))

    def _paint_weight_and_answer(self, painter: QPainter, place: RowGeometry) -> None:
        """Paint them at the right. Until there is an answer, a scale's name stands there; a branch has its arrow."""
        facts = self.facts
        measures = self._measures
        colours = theme.colours()
        left = self.width() - RIGHT_MARGIN - measures.answer_width
        answer_box = QRect(left, PAD + 1, measures.answer_width, place.height - PAD)
        painter.setFont(measures.small)
        painter.setPen(QColor(colours.bad if facts.penalty else colours.muted))
        painter.drawText(QRect(0, PAD + 1, left, place.height), _AT_RIGHT, facts.weight)
        painter.setPen(QColor(colours.muted))
        if not facts.is_leaf:
            painter.drawText(answer_box, _AT_RIGHT, "▸" if facts.folded else "▾")
        elif facts.answer in GIVEN:
            painter.setFont(measures.small_bold)
            painter.setPen(QColor(answer_colours(facts.answer, penalty=facts.penalty).text))
            painter.drawText(answer_box, _AT_RIGHT, _fitted_answer(painter, facts, answer_box.width()))
        elif not facts.scale.is_yes_no:
            painter.drawText(answer_box, _AT_RIGHT, _elided(painter, scale_name(facts.scale), answer_box.width() - 4))

    def _paint_small_lines(self, painter: QPainter, place: RowGeometry) -> None:
        colours = theme.colours()
        measures = self._measures
        top = PAD + place.text.height
        room = self.width() - place.left - RIGHT_MARGIN - measures.answer_width
        for text, font, colour in (
            (self.facts.about, measures.small, colours.muted),
            (self.facts.remark, measures.small, colours.muted),
            (self.facts.alarm, measures.small_bold, colours.bad),
        ):
            if text:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(place.left, top + painter.fontMetrics().ascent(), _elided(painter, text, room))
                top += measures.small_line_height


def _fitted_answer(painter: QPainter, facts: RowFacts, room: int) -> str:
    """Cut a level's long words short. The other answers fit on two lines."""
    if facts.answer not in NUMBERED_LEVELS:
        return _answer_of(facts)
    return " ".join(_elided(painter, word, room) for word in _answer_of(facts).split())


def _elided(painter: QPainter, text: str, room: int) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
