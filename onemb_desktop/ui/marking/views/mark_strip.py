"""The expert's own marks along the foot of side by side: a box for each criterion, with a sign for each response."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN, NUMBERED_LEVELS, Answer
from onemb_desktop.summaries.parts.answers import level_keys
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.controls.answer_buttons import answer_symbol
from onemb_desktop.ui.marking.state import MarkingState

_MARGIN = 14
_GAP = 5
_NARROWEST_BOX_EM = 4.2
_WIDEST_BOX_EM = 7


def _sign(leaf: Criterion, answer: Answer) -> str:
    if answer not in GIVEN:
        return "·"
    return level_keys(leaf.scale).get(answer, "?") if answer in NUMBERED_LEVELS else answer_symbol(answer)


class MarkStrip(QWidget):
    pressed = Signal(object)
    """A criterion."""

    def __init__(self, state: MarkingState) -> None:
        super().__init__()
        self._state = state
        self.setFont(theme.font(0.88))
        self.setFixedHeight(self.fontMetrics().height() + 20)

    def boxes(self) -> list[tuple[Criterion, QRect]]:
        """Place as many criteria as there is room for, with the current one among them."""
        outline = self._state.outline
        leaves = outline.kept_leaves()
        em = self.fontMetrics().height()
        room = self.width() - 2 * _MARGIN + _GAP
        count = max(min(len(leaves), int(room / (_NARROWEST_BOX_EM * em + _GAP))), 1)
        step = min(room // count, _WIDEST_BOX_EM * em)
        current = leaves.index(outline.current) if outline.current in leaves else len(leaves)
        first = max(min(current - count // 2, len(leaves) - count), 0)
        return [
            (leaf, QRect(_MARGIN + index * step, 7, step - _GAP, self.height() - 13))
            for index, leaf in enumerate(leaves[first : first + count])
        ]

    def signs(self, leaf: Criterion) -> str:
        return " ".join(_sign(leaf, self._state.mark(leaf, sheet).answer) for sheet in self._state.sheets.values())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for leaf, box in self.boxes():
            if box.contains(event.position().toPoint()):
                self.pressed.emit(leaf)

    def paintEvent(self, _: QPaintEvent) -> None:
        colours = theme.colours()
        outline = self._state.outline
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.surface))
            painter.fillRect(0, 0, self.width(), 1, QColor(colours.rule))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for leaf, box in self.boxes():
                is_current = leaf == outline.current
                painter.setPen(QColor(colours.accent if is_current else colours.edge))
                painter.setBrush(QColor(colours.chosen if is_current else colours.surface))
                painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                inside = box.adjusted(5, 0, -5, 0)
                painter.setPen(QColor(colours.text))
                painter.setFont(theme.font(0.88, bold=True))
                number = f"{outline.number_of(leaf)} "
                painter.drawText(inside, middle, number)
                inside.setLeft(inside.left() + painter.fontMetrics().horizontalAdvance(number))
                painter.setPen(QColor(colours.muted))
                painter.setFont(self.font())
                painter.drawText(inside, middle, self.signs(leaf))
