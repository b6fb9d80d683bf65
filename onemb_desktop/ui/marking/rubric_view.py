"""The rubric's list. Only the rows in sight are measured and have widgets, so its length does not matter."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, CriterionId
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.ui.marking.criterion_detail import Detail
from onemb_desktop.ui.marking.rubric_row import PAD, Measures, Row, RowFacts, RowGeometry, spoken
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.reading.formulas import Formulas

_GUESSED_HEIGHT = 70


class RubricView(QAbstractScrollArea):
    answered = Signal(object, object)
    """A criterion and an Answer."""
    pressed = Signal(object)

    def __init__(self, state: MarkingState, command: Callable[[str], object], formulas: Formulas) -> None:
        super().__init__()
        self._state = state
        self._formulas, self._awaiting = formulas, False
        self._measures = Measures(1, formulas, 1)
        formulas.arrived.connect(self._formulas_arrived)
        self._pool: list[Row] = []
        self._heights: dict[CriterionId, int] = {}
        self._outline = state.outline
        self._arranging = False
        self.detail = Detail(self.viewport(), command)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Rubric"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)

    def set_scale(self, scale: float) -> None:
        self._measures = Measures(scale, self._formulas, self.devicePixelRatioF())
        self.detail.set_scale(scale)
        self._heights.clear()
        self.arrange(follow=True)

    def _formulas_arrived(self) -> None:
        if self._awaiting:
            self._awaiting = False
            self._measures.wrapped.cache_clear()
            self.arrange(follow=self.current_in_sight())

    def current_in_sight(self) -> bool:
        current = self._state.outline.current
        row = self.row_of(current) if current else None
        return row is not None and -PAD - row.height() // 2 < row.y() < self.viewport().height() - 3 * PAD

    def row_of(self, criterion: Criterion) -> Row | None:
        rows = self._state.outline.rows
        return next(
            (row for row in self._pool if row.index >= 0 and criterion in rows[row.index : row.index + 1]), None
        )

    def _facts(self, criterion: Criterion) -> RowFacts:
        state, current = self._state, criterion == self._state.outline.current
        assert state.sheet
        text = criterion.text or tr("Criterion {id}", id=criterion.key)
        if not criterion.leaf:
            leaves = state.outline.leaves_under(criterion)
            done = sum(map(state.is_done, leaves))
            progress = "✓ " * (done == len(leaves)) + tr("{done:,} of {all:,} marked", done=done, all=len(leaves))
            about = tr("{progress} · weight {weight}", progress=progress, weight=weight(criterion.weight).lstrip("+"))
            return RowFacts(
                text, "", criterion.depth, about, folded=criterion.id in state.outline.folded, current=current
            )
        mark, flag = state.mark(criterion), state.sheet.flags.get(criterion.id)
        remarks = [tr("⚑ Flagged as wrong") if flag.reason == "wrong" else tr("⚑ Flagged as unclear")] if flag else []
        if not current:
            remarks += [tr("Note: {note}", note=mark.note[:200])] * bool(mark.note)
            remarks += [f"“{mark.quote.text[:200]}”"] if mark.quote else []
        alarm = (
            tr("Not saved yet")
            if state.is_unsaved(criterion)
            else tr("A note is required") * state.lacks_note(criterion)
        )
        return RowFacts(
            text, weight(criterion.weight), criterion.depth, " · ".join(criterion.types), criterion.weight < 0, None,
            mark.answer, " ".join(" · ".join(remarks).split()), alarm, current,
        )  # fmt: skip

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
        outline, bar, view = self._state.outline, self.verticalScrollBar(), self.viewport().size()
        rows, top = outline.rows, bar.value()
        if outline is not self._outline:
            self._outline, top = outline, 0
            self._heights.clear()
        current = outline.current if outline.current and outline.current.leaf else None
        if current:
            self.detail.show_mark(current.rationale, self._state.mark(current))
        measured: dict[int, tuple[RowFacts, RowGeometry]] = {}
        open_height = 0

        def measure(index: int) -> None:
            nonlocal open_height
            facts = self._facts(rows[index])
            measured[index] = facts, (place := self._measures.place(facts, view.width()))
            self._heights[rows[index].id] = place.height
            self._awaiting |= place.text.awaiting
            if rows[index] == current:
                open_height = self.detail.height_at(view.width() - place.left - 8)

        at = rows.index(outline.current) if outline.current else None
        if at is not None:
            measure(at)
        while True:  # measuring a row moves those after it, which can bring others into sight
            heights = [self._heights.get(row.id, _GUESSED_HEIGHT) for row in rows]
            if at is not None:
                heights[at] += open_height
            tops = [0, *accumulate(heights)]
            if follow and at is not None:
                top = min(
                    max(top, tops[at + 1] + min(90, view.height() // 5) - view.height()), tops[at] - 30 * (at > 0)
                )
            top = max(min(top, tops[-1] - view.height()), 0)
            shown = range(max(bisect_right(tops, top) - 1, 0), min(bisect_right(tops, top + view.height()), len(rows)))
            if not (new := [index for index in shown if index not in measured]):
                break
            for index in new:
                measure(index)

        bar.setRange(0, max(tops[-1] - view.height(), 0))
        bar.setPageStep(view.height())
        bar.setValue(top)
        for row, index in zip(self._rows_for(shown), shown, strict=True):
            row.bind(index, *measured[index], QRect(0, tops[index] - top, view.width(), heights[index]), self._measures)
            row.show()
        self.detail.setVisible(current is not None)
        if at is not None:
            facts, place = measured[at]
            y = tops[at] - top + place.height - PAD + 6
            self.detail.setGeometry(place.left, y, view.width() - place.left - 8, open_height)
            self.setAccessibleDescription(spoken(facts))

    def _rows_for(self, shown: range) -> list[Row]:
        """A widget for each index; the one that had it before, where there is one, so that it need not repaint."""
        while len(self._pool) < len(shown):
            row = Row(self.viewport(), self._measures)
            row.answered.connect(self._answered)
            row.pressed.connect(self._pressed)
            self._pool.append(row)
            self.detail.raise_()
        held = {row.index: row for row in self._pool if row.index in shown}
        spare = [row for row in self._pool if row not in held.values()]
        chosen = [held.get(index) or spare.pop() for index in shown]
        for row in spare:
            row.hide()
            row.index = -1
        return chosen

    def _answered(self, index: int, answer: int) -> None:
        self.answered.emit(self._state.outline.rows[index], Answer(answer))

    def _pressed(self, index: int) -> None:
        self.pressed.emit(self._state.outline.rows[index])

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.arrange()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.arrange(follow=True)
