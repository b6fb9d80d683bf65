"""The levels of the open criterion, each with its key and its sentence."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from onemb_desktop.domain.scales.scale import MOST_LEVELS, Scale
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_name, level_keys
from onemb_desktop.ui import theme

_PAD = 6
_GAP = 4
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
_TALLEST = 10_000


class LevelButton(QAbstractButton):
    """One level: its key, and then its label and its sentence. It paints itself, since a button cannot wrap."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.answer = Answer.NONE
        self.key = ""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """Do nothing: the button is checked by the mark, never by the click."""

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        """Do nothing: the first click may have brought this button under the pointer."""

    def _key_width(self) -> int:
        return self.fontMetrics().height() + _PAD

    def natural_width(self) -> int:
        words_width = self.fontMetrics().horizontalAdvance(self.text()) + 2 * _PAD if self.text() else 0
        return self._key_width() + self.fontMetrics().horizontalAdvance("✓") + words_width + 3 * _PAD

    def _words_box(self, width: int) -> QRect:
        left = self._key_width() + 2 * _PAD
        return QRect(left, _PAD - 1, width - left - self.fontMetrics().horizontalAdvance("✓") - _PAD, _TALLEST)

    def heightForWidth(self, width: int) -> int:
        return (
            self.fontMetrics().boundingRect(self._words_box(width), _WRAPPED, self.text() or " ").height()
            + 2 * _PAD
            - 2
        )

    def paintEvent(self, _: QPaintEvent) -> None:
        colours = theme.colours()
        edge = colours.muted if self.underMouse() else colours.edge
        first_line = QRect(_PAD, _PAD - 1, self.width() - 2 * _PAD, QFontMetrics(self.font()).height())
        key_box = QRect(first_line.left(), first_line.top(), self._key_width(), first_line.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent), 2) if self.isChecked() else QPen(QColor(edge), 1))
            painter.setBrush(QColor(colours.wash if self.isDown() else colours.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.wash))
            painter.drawRoundedRect(key_box, 4, 4)
            painter.setPen(QColor(colours.text))
            painter.drawText(key_box, Qt.AlignmentFlag.AlignCenter, self.key)
            painter.drawText(self._words_box(self.width()), _WRAPPED, self.text())
            if self.isChecked():
                painter.setPen(QColor(colours.accent))
                painter.drawText(first_line, Qt.AlignmentFlag.AlignRight, "✓")


class LevelList(QWidget):
    """Levels with sentences stand one under another, and bare labels side by side. Plain yes and no has no list."""

    chosen = Signal(int)
    """The answer."""

    def __init__(self, *, with_guide: bool) -> None:
        super().__init__()
        self._with_guide = with_guide
        self._shows_guide = False
        self._pool = [LevelButton(self) for _ in range(MOST_LEVELS)]
        self.buttons: list[LevelButton] = []
        for button in self._pool:
            button.clicked.connect(partial(self._clicked, button))
        self.hide()

    def _clicked(self, button: LevelButton, _: bool = False) -> None:
        self.chosen.emit(button.answer)

    def show_levels(self, scale: Scale, answer: Answer, *, penalty: bool) -> None:
        self._shows_guide = self._with_guide and scale.has_guide
        keys = level_keys(scale) if self._shows_guide or not scale.is_yes_no else {}
        self.buttons = self._pool[: len(keys)]
        self.setVisible(bool(keys))
        if not keys:
            return
        for button, (level, key) in zip(self.buttons, keys.items(), strict=True):
            name = answer_name(level, scale, penalty=penalty)
            guide = scale.level_by_answer[level].guide if self._shows_guide else ""
            parts = [guide] if name == key else [name, guide]
            button.answer = level
            button.key = key
            button.setText(" — ".join(part for part in parts if part))
            button.setAccessibleName(f"{name}. {guide}".strip())
            button.setChecked(level is answer)
        for button in self._pool:
            button.setVisible(button in self.buttons)
        self.update()

    def fit(self, width: int) -> None:
        """Lay the levels out in this width, and take the height that they need."""
        left = 0
        top = 0
        bottom = 0
        for button in self.buttons:
            own_width = width if self._shows_guide else min(button.natural_width(), width)
            if left + own_width > width:
                left = 0
                top = bottom + _GAP
            height = button.heightForWidth(own_width)
            button.setGeometry(left, top, own_width, height)
            left += own_width + _GAP
            bottom = max(bottom, top + height)
        self.setFixedHeight(bottom)
