"""The rubric's list. Only the rows in sight are measured and have widgets, so its length does not matter."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import CriterionId
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.controls.mark_controls import MarkControls
from onemb_desktop.ui.marking.rubric.open_row import OpenRow
from onemb_desktop.ui.marking.rubric.row import PAD, RIGHT_MARGIN, UNUSED, RowGeometry, RowMeasures, RubricRow
from onemb_desktop.ui.marking.rubric.row_facts import RowFacts, describe_row, row_facts
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.reading.formulas import Formulas

_GUESSED_HEIGHT = 50
"""Of a row that has not been in sight yet."""
_GAP_UNDER_TEXT = 4
_GLIMPSE_OF_PREVIOUS = 30
_GLIMPSE_OF_NEXT = 90


class _MeasuredRow(NamedTuple):
    facts: RowFacts
    place: RowGeometry
    detail_height: int
    """Of what opens under the current leaf; 0 for every other row."""


class RubricView(QAbstractScrollArea):
    pressed = Signal(object)

    def __init__(self, state: MarkingState, controls: MarkControls, formulas: Formulas) -> None:
        super().__init__()
        self._state = state
        self._formulas = formulas
        self._awaiting = False
        """Some row waits for a formula to be drawn."""
        self._measures = RowMeasures(1, formulas, 1)
        formulas.arrived.connect(self._formulas_arrived)
        theme.current.changed.connect(self._wrap_texts_again)
        self._pool: list[RubricRow] = []
        self._heights: dict[CriterionId, int] = {}
        self._outline = state.outline
        self._arranging = False
        self.detail = OpenRow(self.viewport(), controls)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Rubric"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)

    def set_scale(self, scale: float) -> None:
        self._measures = RowMeasures(scale, self._formulas, self.devicePixelRatioF())
        self.detail.set_scale(scale)
        self._heights.clear()
        self.arrange(follow=True)

    def _formulas_arrived(self) -> None:
        if self._awaiting:
            self._awaiting = False
            self._measures.wrapped.cache_clear()
        if self.isVisible():  # the open row's quote may have formulas too
            self.arrange(follow=self.current_in_sight())

    def _wrap_texts_again(self) -> None:
        """Take up a new theme: a text with formulas holds the colours that it was laid out in."""
        self._measures.wrapped.cache_clear()
        self.arrange()

    def current_in_sight(self) -> bool:
        """Say whether enough of the current row shows for a key to mark it."""
        current = self._state.outline.current
        row = self.row_of(current) if current else None
        if row is None:
            return False
        mostly_above = row.y() <= -PAD - row.height() // 2
        barely_begun = row.y() >= self.viewport().height() - 3 * PAD
        return not (mostly_above or barely_begun)

    def row_of(self, criterion: Criterion) -> RubricRow | None:
        """Return the widget that shows a criterion, if it is in sight."""
        criteria = self._state.outline.rows
        for row in self._pool:
            if 0 <= row.index < len(criteria) and criteria[row.index] == criterion:
                return row
        return None

    def arrange(self, *, follow: bool = False) -> None:
        """Lay out the rows in sight. With `follow`, scroll so that the current one, and the start of the next, are."""
        if self._arranging or self._state.sheet is None:
            return
        self._arranging = True
        try:
            self._arrange(follow)
        finally:
            self._arranging = False

    def _arrange(self, follow: bool) -> None:
        outline = self._state.outline
        scroll = self.verticalScrollBar().value()
        if outline is not self._outline:  # another response
            self._outline = outline
            self._heights.clear()
            scroll = 0
            follow = True
        if leaf := outline.current_leaf:
            self.detail.show_mark(leaf, self._state.mark(leaf))

        current = outline.rows.index(outline.current) if outline.current else None
        measured = {} if current is None else {current: self._measure(outline.rows[current])}
        while True:  # measuring a row moves those after it, which can bring others into sight
            tops = self._row_tops(measured)
            if follow and current is not None:
                scroll = self._scroll_to_row(current, tops, scroll)
            scroll = max(min(scroll, tops[-1] - self.viewport().height()), 0)
            in_sight = self._rows_in_sight(tops, scroll)
            unmeasured = [index for index in in_sight if index not in measured]
            if not unmeasured:
                break
            for index in unmeasured:
                measured[index] = self._measure(outline.rows[index])

        self._set_scroll_bar(tops[-1], scroll)
        for row, index in zip(self._widgets_for(in_sight), in_sight, strict=True):
            box = QRect(0, tops[index] - scroll, self.viewport().width(), tops[index + 1] - tops[index])
            row.bind(index, measured[index].facts, measured[index].place, box, self._measures)
            row.show()
        self.detail.setVisible(leaf is not None)
        if current is not None:
            self._place_detail(measured[current], tops[current] - scroll)
            self.setAccessibleDescription(describe_row(measured[current].facts))

    def _measure(self, criterion: Criterion) -> _MeasuredRow:
        facts = row_facts(self._state, criterion)
        place = self._measures.place(facts, self.viewport().width())
        self._heights[criterion.id] = place.height
        if place.text.awaiting:
            self._awaiting = True
        is_open = facts.current and facts.is_leaf
        return _MeasuredRow(
            facts, place, self.detail.height_at(self._detail_width(place)) + _GAP_UNDER_TEXT if is_open else 0
        )

    def _row_tops(self, measured: dict[int, _MeasuredRow]) -> list[int]:
        """Return where each row starts and, last, where the list ends."""
        heights = [self._heights.get(criterion.id, _GUESSED_HEIGHT) for criterion in self._outline.rows]
        for index, row in measured.items():
            heights[index] += row.detail_height
        return [0, *accumulate(heights)]

    def _scroll_to_row(self, index: int, tops: list[int], scroll: int) -> int:
        """Return the position nearest `scroll` that shows a row with a glimpse of its neighbours, or else its top."""
        view_height = self.viewport().height()
        showing_its_foot = tops[index + 1] + min(_GLIMPSE_OF_NEXT, view_height // 5) - view_height
        showing_its_top = tops[index] - _GLIMPSE_OF_PREVIOUS
        return min(max(scroll, showing_its_foot), showing_its_top)

    def _rows_in_sight(self, tops: list[int], scroll: int) -> range:
        first = bisect_right(tops, scroll) - 1
        end = bisect_right(tops, scroll + self.viewport().height())
        return range(first, min(end, len(self._outline.rows)))

    def _set_scroll_bar(self, list_height: int, scroll: int) -> None:
        view_height = self.viewport().height()
        bar = self.verticalScrollBar()
        bar.setRange(0, max(list_height - view_height, 0))
        bar.setPageStep(view_height)
        bar.setValue(scroll)

    def _detail_width(self, place: RowGeometry) -> int:
        return self.viewport().width() - place.left - RIGHT_MARGIN

    def _place_detail(self, row: _MeasuredRow, row_top: int) -> None:
        top = row_top + row.place.height - PAD + _GAP_UNDER_TEXT
        self.detail.setGeometry(row.place.left, top, self._detail_width(row.place), row.detail_height - _GAP_UNDER_TEXT)

    def _widgets_for(self, shown: range) -> list[RubricRow]:
        """Return a widget for each index: the one that had it before, if any, so that it need not repaint."""
        while len(self._pool) < len(shown):
            row = RubricRow(self.viewport(), self._measures)
            row.pressed.connect(self._pressed)
            self._pool.append(row)
            self.detail.raise_()
        held = {row.index: row for row in self._pool if row.index in shown}
        spare = [row for row in self._pool if row not in held.values()]
        chosen = [held.get(index) or spare.pop() for index in shown]
        for row in spare:
            row.hide()
            row.index = UNUSED
        return chosen

    def _pressed(self, index: int) -> None:
        self.pressed.emit(self._state.outline.rows[index])

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.arrange()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.arrange(follow=True)
