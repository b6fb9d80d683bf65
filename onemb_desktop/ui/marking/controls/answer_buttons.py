"""The buttons for yes, no, not applicable and unsure."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import NUMBERED_LEVELS, Answer
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.layouts import row

_ANSWERS = (Answer.YES, Answer.NO, Answer.NOT_APPLICABLE, Answer.UNSURE)
_SYMBOLS = {Answer.NO: "✕", Answer.UNSURE: "?", Answer.NOT_APPLICABLE: "–"}


def answer_symbol(answer: Answer) -> str:
    return _SYMBOLS.get(answer, "✓")


class AnswerColours(NamedTuple):
    text: str
    fill: str
    edge: str


def answer_colours(answer: Answer, *, penalty: bool) -> AnswerColours:
    """Return the colours of an answer that has been given."""
    colours = theme.colours()
    if answer is Answer.UNSURE:
        return AnswerColours(colours.caution, colours.notice, colours.caution)
    if answer in NUMBERED_LEVELS:
        return AnswerColours(colours.accent, colours.chosen, colours.accent)
    if answer is not Answer.YES:
        return AnswerColours(colours.text, colours.wash, colours.muted)
    if penalty:
        return AnswerColours(colours.bad, colours.bad_wash, colours.bad)
    return AnswerColours(colours.good, colours.good_wash, colours.good)


class AnswerButton(QAbstractButton):
    """One answer. It paints itself, since restyling by the style sheet would slow each key."""

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self.answer = answer
        self.penalty = False
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """Do nothing: the button is checked by the mark, never by the click."""

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        """Do nothing: the first click may have brought this button under the pointer."""

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(f"✓ {self.text()}") + 14, metrics.height() + 11)

    def paintEvent(self, _: QPaintEvent) -> None:
        plain = theme.colours()
        if self.isChecked():
            colours = answer_colours(self.answer, penalty=self.penalty)
        else:
            colours = AnswerColours(plain.text, plain.surface, plain.muted if self.underMouse() else plain.edge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.edge), 2 if self.isChecked() else 1))
            painter.setBrush(QColor(plain.wash if self.isDown() else colours.fill))
            inset = 1 if self.isChecked() else 0.5
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 6, 6)
            painter.setPen(QColor(colours.text))
            text = f"{answer_symbol(self.answer)} {self.text()}" if self.isChecked() else self.text()
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)


class AnswerButtons(QWidget):
    """The levels of any other scale have a list of their own."""

    chosen = Signal(int)
    """The answer."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons = [AnswerButton(answer) for answer in _ANSWERS]
        for answer_button in self._buttons:
            answer_button.clicked.connect(partial(self._clicked, answer_button.answer))
        self.setLayout(row(*self._buttons, spacing=6))

    def _clicked(self, answer: Answer, _: bool = False) -> None:
        self.chosen.emit(answer)

    def set_scale(self, scale: float) -> None:
        for answer_button in self._buttons:
            answer_button.setFont(theme.font(scale))

    def show_answer(self, leaf: Criterion, given: Answer) -> None:
        offered = {Answer.YES, Answer.NO} if leaf.scale.is_yes_no else set()
        if leaf.offers_na or given is Answer.NOT_APPLICABLE:
            offered.add(Answer.NOT_APPLICABLE)
        offered.add(Answer.UNSURE)
        for answer_button in self._buttons:
            answer_button.penalty = leaf.weight < 0
            answer_button.setText(answer_name(answer_button.answer, leaf.scale, penalty=leaf.weight < 0))
            answer_button.setAccessibleDescription(leaf.text)
            answer_button.setChecked(answer_button.answer is given)
            answer_button.setVisible(answer_button.answer in offered)
