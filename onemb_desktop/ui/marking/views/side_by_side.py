"""One criterion across a task's responses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.notation import write_guide
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.route import SIDE_BY_SIDE
from onemb_desktop.ui.marking.rubric.row_facts import RowFacts, describe_row, row_facts
from onemb_desktop.ui.marking.state import MarkingState, ReadingPlace, Showing
from onemb_desktop.ui.marking.text_size import LARGEST_RUBRIC_SCALE
from onemb_desktop.ui.marking.views.column import ResponseColumn
from onemb_desktop.ui.marking.views.mark_strip import MarkStrip
from onemb_desktop.ui.marking.views.mark_view import MarkView, filter_titles
from onemb_desktop.ui.reading.maths_label import MathsLabel
from onemb_desktop.ui.widgets.controls import small_link
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, frame, row, scrolling
from onemb_desktop.ui.workspace import Workspace

_MOST_LINES_OF_CRITERION = 8
_LARGEST_SCALE_OF_CONTROLS = 1.1
"""Any larger, and a penalty's four buttons would not fit a third of a small screen."""


class SideBySide(MarkView):
    def __init__(self, workspace: Workspace, state: MarkingState, command: Callable[[str], object]) -> None:
        super().__init__(state)
        self.columns = [ResponseColumn(workspace, state, command) for _ in range(SIDE_BY_SIDE)]
        self.readers = [response_column.reader for response_column in self.columns]
        self.all_controls = [response_column.controls for response_column in self.columns]
        self._follows = False
        """The columns have new responses, and have yet to go to their passages."""
        self.strip = MarkStrip(state)
        self.strip.pressed.connect(self.criterion_pressed)
        workspace.formulas.arrived.connect(self._fit_criterion, Qt.ConnectionType.QueuedConnection)
        across = row(spacing=1)
        for index, response_column in enumerate(self.columns):
            response_column.pressed.connect(partial(self._column_pressed, index))
            across.addWidget(response_column, 1)
        columns = frame(across, "rule")
        layout = column(self._make_criterion_bar(workspace, command), columns, self.strip, spacing=0)
        layout.setStretchFactor(columns, 1)
        self.setLayout(layout)

    def _make_criterion_bar(self, workspace: Workspace, command: Callable[[str], object]) -> QFrame:
        self._number = label(tone=Tone.MUTED, scale=1.1, wrap=False)
        self.criterion = MathsLabel(workspace.formulas)
        self._about = label(tone=Tone.MUTED, scale=0.88)
        self._weight = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._words = frame(column(self.criterion, self._about, None, spacing=2))
        self._scroller = scrolling(self._words)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._scroller.setAccessibleName(tr("Criterion"))
        self.keyboard = self._scroller
        titles = {"task": tr("Task"), "comment": tr("Comment"), "flag": tr("Flag")}
        links = [small_link(title, partial(command, name)) for name, title in titles.items()]
        line = row(
            column(self._number, None),
            self._scroller,
            column(row(self._weight, *links, spacing=4), None),
            spacing=14,
            margins=(18, 9),
        )
        line.setStretchFactor(self._scroller, 1)
        return frame(line, "criterion_bar")

    def _column_pressed(self, index: int) -> None:
        responses = list(self.state.sheets)
        if index >= len(responses) or responses[index] == self.state.item.response:
            return
        if not self.columns[index].isAncestorOf(self.window().focusWidget()):
            self.keyboard.setFocus()  # or typing would go on in the note of a response that has been left
        self.response_pressed.emit(responses[index])

    def show_responses(self) -> None:
        sheets = list(self.state.sheets.values())
        for index, response_column in enumerate(self.columns):
            response_column.setVisible(index < len(sheets))
        guides = [reader.guide for reader in self.readers[: len(sheets)]]
        for reader, sheet in zip(self.readers, sheets, strict=False):
            reader.guide.peers = guides
            if reader.show_sheet(sheet, self.state.read_to.get(sheet.response, ReadingPlace())._replace(scroll=0)):
                self._follows = True

    def show_marks(self, *, moved: bool) -> None:
        self._show_criterion()
        for response_column, sheet in zip(self.columns, self.state.sheets.values(), strict=False):
            response_column.show_mark(sheet, follow=moved or self._follows)
        self._follows = False
        self.strip.update()

    def _show_criterion(self) -> None:
        state = self.state
        leaf = state.outline.current_leaf
        self._number.setVisible(leaf is not None)
        self._weight.setVisible(leaf is not None)
        if leaf is None:
            self.criterion.show_text(tr("↑ goes back to the last criterion."))
            self._about.hide()
        else:
            facts = row_facts(state, leaf)
            has_branches = len(state.outline.leaves) < len(state.outline.rubric)  # they have numbers too
            place = tr("{at:,} of {all:,}", at=facts.number, all=len(state.outline.leaves))
            self._number.setText(str(facts.number) if has_branches else place)
            self._weight.setText(facts.weight)
            self.criterion.show_text(facts.text, tr("Penalty") if facts.penalty else "")
            set_text_or_hide(self._about, self._about_criterion(leaf, facts))
            self._scroller.setAccessibleDescription(f"{state.route.letter(state.item.response)}. {describe_row(facts)}")
        self._fit_criterion()

    def _about_criterion(self, leaf: Criterion, facts: RowFacts) -> str:
        """Give all that the open row would: the branches above it, its flag, its rationale and its levels."""
        branches = " › ".join(branch.text or branch.key for branch in reversed(self.state.outline.ancestors(leaf)))
        filtered = "" if self.state.showing is Showing.ALL else filter_titles()[self.state.showing]
        first_line = " · ".join(filter(None, (filtered, branches, facts.about, facts.remark)))
        return "\n".join(filter(None, (first_line, leaf.rationale, write_guide(leaf.scale))))

    def _fit_criterion(self) -> None:
        wanted = self._words.heightForWidth(self._scroller.width())
        self._scroller.setFixedHeight(min(wanted, _MOST_LINES_OF_CRITERION * self.fontMetrics().lineSpacing()))

    def resizeEvent(self, _: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fit_criterion)

    def current_in_sight(self) -> bool:
        return True

    def set_scale(self, scale: float) -> None:
        self.criterion.setFont(theme.font(min(scale, LARGEST_RUBRIC_SCALE) * 1.1, bold=True))
        for response_column in self.columns:
            response_column.reader.set_scale(scale)
            response_column.controls.set_scale(min(scale, _LARGEST_SCALE_OF_CONTROLS))
