"""One response among those that stand side by side, under its mark."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.marking.controls.mark_controls import MarkControls
from onemb_desktop.ui.marking.response.file_choice import FileMenuButton
from onemb_desktop.ui.marking.response.reader import ResponseReader
from onemb_desktop.ui.marking.rubric.row_facts import alarm_for
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.marking.views.mark_view import response_name
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, set_tone
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_MARGIN = 14


class ResponseColumn(QWidget):
    pressed = Signal()
    """The expert has clicked in it, or brought the keyboard to it. This comes before whatever was clicked acts."""

    def __init__(self, workspace: Workspace, state: MarkingState, command: Callable[[str], object]) -> None:
        super().__init__()
        self._state = state
        self.reader = ResponseReader(workspace, command, margin=_MARGIN)
        self.controls = MarkControls(self, state, self.reader, command, workspace.formulas, compact=True)
        controls = self.controls
        self._name = ElidedLabel(bold=True)
        self._status = ElidedLabel(tone=Tone.MUTED, scale=0.85)
        self._alarm = label(tone=Tone.BAD, scale=0.88, bold=True)
        self._top = row(row(self._name, None), row(controls.buttons), spacing=4)
        self._marking = frame(
            column(
                self._top, controls.levels, controls.chips, controls.quote_line, controls.note, self._alarm, spacing=5
            )
        )
        self.files = FileMenuButton(self.reader.texts, names_file=True)
        foot = row(self.files, self._status, None, controls.links, spacing=0)
        self._heading = frame(column(self._marking, foot, spacing=0, margins=(_MARGIN, 4)), "column")
        layout = column(self._heading, self.reader, spacing=0)
        layout.setStretchFactor(self.reader, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.reader.guide.matched.connect(self._show_status)
        self.reader.texts.switched.connect(self._show_status)
        for file_view in (self.reader.texts.response, self.reader.texts.task):
            file_view.file_panes_made.connect(self._watch_children)
        self._watch_children()

    def _watch_children(self) -> None:
        for child in self.findChildren(QWidget):
            child.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.FocusIn):
            self.pressed.emit()
        return False

    def _show_status(self) -> None:
        texts = self.reader.texts
        set_tone(self._status, Tone.CAUTION if texts.shows_task else Tone.MUTED)
        self._status.setText(tr("This is the task. T goes back.") if texts.shows_task else self.reader.guide.status)

    def show_mark(self, sheet: MarkingSheet, *, follow: bool) -> None:
        state = self._state
        leaf = state.outline.current_leaf
        has_keys = leaf is not None and sheet is state.sheet
        self._name.setText(("▸ " if has_keys else "") + response_name(state, sheet))
        set_tone(self._heading, Tone.ACCENT if has_keys else Tone.PLAIN)
        self._heading.setEnabled(leaf is not None)
        if leaf is None:
            last = state.outline.leaves[-1]
            self.controls.show_mark(last, state.mark(last, sheet))
            self._fit()
            self.reader.guide.show_criterion("", None, follow=False)
            return
        mark = state.mark(leaf, sheet)
        self.controls.show_mark(leaf, mark)
        set_text_or_hide(self._alarm, alarm_for(state, leaf, sheet))
        self.reader.guide.show_criterion(leaf.text, mark.quote, follow=follow)
        self._fit()

    def _fit(self) -> None:
        """Put the buttons under the name where they do not fit beside it."""
        room = self.width() - 2 * _MARGIN
        self.controls.fit(room)
        name_width = self._name.fontMetrics().horizontalAdvance("▸ " + tr("Response {letter}", letter="W"))
        fits = name_width + self.controls.buttons.sizeHint().width() < room
        self._top.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit()
