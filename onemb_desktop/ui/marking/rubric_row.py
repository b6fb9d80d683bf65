"""One row of the rubric. A handful of these are reused for a rubric of any length."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QPushButton, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.criterion_text import Wording
from onemb_desktop.ui.reading.formulas import Formulas

PAD = 11
_GAP, _INDENT, _DEEPEST, _RIGHT = 8, 12, 7, 8
_NARROWEST_TEXT_EM = 17
_ORDER = (Answer.YES, Answer.NO, Answer.UNSURE)
_SYMBOLS = {Answer.YES: "✓", Answer.NO: "✕", Answer.UNSURE: "?"}


@dataclass(frozen=True)
class RowFacts:
    text: str
    weight: str
    depth: int
    about: str
    """A leaf's types, or a branch's progress."""
    penalty: bool = False
    folded: bool | None = None
    """None for a leaf."""
    answer: Answer = Answer.NONE
    remark: str = ""
    """A note, quote or flag, in short."""
    alarm: str = ""
    current: bool = False


class RowGeometry(NamedTuple):
    """Where a row's parts go."""

    left: int
    text: Wording
    text_width: int
    about_top: int
    buttons_top: int
    height: int


class Measures:
    """Fonts and sizes at one text size."""

    def __init__(self, scale: float, formulas: Formulas, pixel_ratio: float) -> None:
        self._formulas, self._pixel_ratio = formulas, pixel_ratio
        self.font, self.small, self.bold = theme.font(scale), theme.font(scale * 0.87), theme.font(scale, bold=True)
        self.small_bold = theme.font(scale * 0.87, bold=True)
        self.metrics, self.small_metrics = QFontMetrics(self.font), QFontMetrics(self.small)
        self.em = self.metrics.height() * 5 // 6
        self.button_height = self.metrics.height() + 13
        bold = QFontMetrics(self.bold)
        self.weight_width = bold.horizontalAdvance("+100")
        self.names = {penalty: answer_names(penalty) for penalty in (False, True)}
        self.button_widths = {
            penalty: [bold.horizontalAdvance(f"✓ {names[answer]}") + 12 for answer in _ORDER]
            for penalty, names in self.names.items()
        }
        self.wrapped = lru_cache(128)(self._wrap)

    def _wrap(self, text: str, width: int, bold: bool) -> Wording:
        return Wording(text, self.bold if bold else self.font, width, self._formulas, self._pixel_ratio)

    def place(self, facts: RowFacts, width: int) -> RowGeometry:
        """The buttons stand beside the text where that leaves it room, and else beneath it."""
        left = 12 + min(facts.depth, _DEEPEST) * _INDENT + self.weight_width + _GAP
        room, leaf = max(width - left - _RIGHT, 60), facts.folded is None
        narrowed = room - sum(self.button_widths[facts.penalty]) - 3 * 6 - _GAP
        beside = leaf and narrowed >= _NARROWEST_TEXT_EM * self.em
        text_width = narrowed if beside else room
        text = self.wrapped(facts.text, text_width, not leaf)
        line, bottom = self.small_metrics.height() + 2, PAD + text.height
        if leaf and not beside:
            about_top, buttons_top = bottom + 3 + (self.button_height - line) // 2, bottom + 3
            bottom += 3 + self.button_height
        else:
            about_top, buttons_top = bottom, PAD - 2
            bottom = max(bottom + line * bool(facts.about or facts.penalty), leaf * (buttons_top + self.button_height))
        bottom += line * (bool(facts.remark) + bool(facts.alarm))
        return RowGeometry(left, text, max(narrowed, 40) if leaf else room, about_top, buttons_top, bottom + PAD - 1)


class AnswerButton(QPushButton):
    """Painted here, since restyling dozens of buttons through the style sheet would slow each page turn."""

    def __init__(self, parent: "Row", answer: Answer) -> None:
        super().__init__(parent)
        self.answer, self._row = answer, parent
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def nextCheckState(self) -> None:
        """It is checked by the saved mark, never by the click."""

    def paintEvent(self, _: QPaintEvent) -> None:
        c, measures = theme.colours(), self._row.measures
        ink, fill, edge = (
            c.muted if self.answer is Answer.UNSURE else c.text,
            c.surface,
            c.muted if self.underMouse() else c.edge,
        )
        if self.isChecked():
            penalty = self._row.facts.penalty
            looks = {
                Answer.YES: (c.bad, c.bad_wash) if penalty else (c.good, c.good_wash),
                Answer.UNSURE: (c.text, c.notice),
            }
            ink, fill = looks.get(self.answer, (c.text, c.wash))
            edge = ink if self.answer is Answer.YES else c.muted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 1))
            painter.setBrush(QColor(c.wash if self.isDown() else fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(QColor(ink))
            painter.setFont(measures.bold if self.isChecked() else measures.font)
            text = f"{_SYMBOLS[self.answer]} {self.text()}" if self.isChecked() else self.text()
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)


class Row(QWidget):
    answered = Signal(int, int)
    """The row's index, and the answer."""
    pressed = Signal(int)

    def __init__(self, parent: QWidget, measures: Measures) -> None:
        super().__init__(parent)
        self.measures, self.index = measures, -1
        self.facts = RowFacts("", "", 0, "")
        self._place: RowGeometry | None = None
        self.buttons = {answer: AnswerButton(self, answer) for answer in _ORDER}
        for answer, button in self.buttons.items():
            button.clicked.connect(partial(self._clicked, answer))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def _clicked(self, answer: Answer, _: bool = False) -> None:
        self.answered.emit(self.index, answer)

    def bind(self, index: int, facts: RowFacts, place: RowGeometry, box: QRect, measures: Measures) -> None:
        same = (facts, place, box.width(), measures) == (self.facts, self._place, self.width(), self.measures)
        self.index, self.facts, self._place, self.measures = index, facts, place, measures
        self.setGeometry(box)
        if same:
            return
        names, right = measures.names[facts.penalty], box.width() - _RIGHT
        for answer, width in zip(reversed(_ORDER), reversed(measures.button_widths[facts.penalty]), strict=True):
            button = self.buttons[answer]
            button.setVisible(facts.folded is None)
            button.setText(names[answer])
            button.setAccessibleDescription(facts.text)
            button.setChecked(facts.answer is answer)
            button.setGeometry(right - width, place.buttons_top, width, measures.button_height)
            right -= width + 6
        self.setAccessibleName(spoken(facts))
        self.update()

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self.pressed.emit(self.index)

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        """The first click has already chosen or folded the row."""

    def paintEvent(self, _: QPaintEvent) -> None:
        if (place := self._place) is None:
            return
        c, facts, m = theme.colours(), self.facts, self.measures
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), QColor(c.chosen if facts.current else c.surface if facts.folded is None else c.page)
            )
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(c.rule))
            if facts.current:
                painter.fillRect(0, 0, 3, self.height(), QColor(c.accent))

            def write(x: int, top: int, text: str, font: QFont, colour: str, width: int) -> int:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                metrics = painter.fontMetrics()
                painter.drawText(
                    x, top + metrics.ascent(), metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
                )
                return metrics.horizontalAdvance(text)

            sign = facts.weight if facts.folded is None else "▸" if facts.folded else "▾"
            painter.setFont(m.bold)
            painter.setPen(QColor(c.bad if facts.penalty else c.muted))
            painter.drawText(QRect(0, PAD, place.left - _GAP, self.height()), Qt.AlignmentFlag.AlignRight, sign)
            painter.setPen(QColor(c.text))
            place.text.draw(painter, QPointF(place.left, PAD))
            used = write(place.left, place.about_top, tr("Penalty"), m.small_bold, c.bad, 200) if facts.penalty else 0
            about = f" · {facts.about}" if used and facts.about else facts.about
            write(place.left + used, place.about_top, about, m.small, c.muted, place.text_width - used)
            top, room = place.height - PAD + 3, self.width() - place.left - _RIGHT
            for text, font, colour in ((facts.alarm, m.small_bold, c.bad), (facts.remark, m.small, c.muted)):
                if text:
                    top -= m.small_metrics.height() + 2
                    write(place.left, top, text, font, colour, room)


def spoken(facts: RowFacts) -> str:
    """The row, for a screen reader."""
    state = answer_names(facts.penalty)[facts.answer] if facts.answer in GIVEN else tr("Unmarked")
    parts = (tr("Penalty") * facts.penalty, facts.text, facts.weight, state if facts.folded is None else facts.about)
    return ". ".join(filter(None, (*parts, facts.remark, facts.alarm)))
