"""One response beside its whole rubric."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QSplitter

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking import keys
from onemb_desktop.ui.marking.controls.mark_controls import MarkControls
from onemb_desktop.ui.marking.response.file_choice import FileMenuButton, FileTabs
from onemb_desktop.ui.marking.response.reader import ResponseReader
from onemb_desktop.ui.marking.rubric.view import RubricView
from onemb_desktop.ui.marking.state import MarkingState, ReadingPlace
from onemb_desktop.ui.marking.text_size import LARGEST_RUBRIC_SCALE
from onemb_desktop.ui.marking.views.mark_view import MarkView, filter_titles, response_name
from onemb_desktop.ui.widgets.controls import small_link
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_SIZES_PREFERENCE = "response_and_rubric"


class OneResponse(MarkView):
    def __init__(self, workspace: Workspace, state: MarkingState, command: Callable[[str], object]) -> None:
        super().__init__(state)
        reader = ResponseReader(workspace, command, margin=26)
        controls = MarkControls(self, state, reader, command, workspace.formulas, compact=False)
        self.readers = [reader]
        self.all_controls = [controls]
        self.rubric = RubricView(state, controls, workspace.formulas)
        self.rubric.pressed.connect(self.criterion_pressed)
        self.keyboard = self.rubric

        response_heading = self._make_response_heading(command)
        rubric_heading = self._make_rubric_heading(command)
        for heading in (response_heading, rubric_heading):
            heading.setFixedHeight(self.fontMetrics().height() + 17)
        rubric_pane = frame(column(rubric_heading, self.rubric, spacing=0))
        rubric_pane.setMinimumWidth(350)
        self.panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.panes.addWidget(frame(column(response_heading, reader, spacing=0)))
        self.panes.addWidget(rubric_pane)
        if not self.panes.restoreState(preferences.get(_SIZES_PREFERENCE, QByteArray())):
            self.panes.setSizes([6450, 3550])
        self.panes.splitterMoved.connect(self._save_sizes)
        self.setLayout(column(self.panes))
        reader.guide.matched.connect(self._show_status)

    def _make_response_heading(self, command: Callable[[str], object]) -> QFrame:
        self.tabs = FileTabs(self.readers[0].texts)
        self.all_files = FileMenuButton(self.readers[0].texts, names_file=False)
        self._status = ElidedLabel(tone=Tone.MUTED, scale=0.88)
        self._status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        more = small_link("⋯", lambda: None, tr("More ways to read"))
        menu = QMenu(more)
        menu.aboutToShow.connect(partial(self._fill_reading_menu, menu, command))
        more.setMenu(menu)
        outline = small_link(tr("Outline") + " ▾", partial(command, "outline"))
        find = small_link(tr("Find"), partial(command, "find"))
        line = row(self.tabs, self.all_files, self._status, outline, find, more, spacing=6, margins=(12, 0))
        line.setStretchFactor(self._status, 1)
        return frame(line, "strip")

    def _fill_reading_menu(self, menu: QMenu, command: Callable[[str], object]) -> None:
        ticks = {
            "passages": preferences.get("passages", True),
            "follow": preferences.get("follow", True),
            "source": self.reader.texts.shows_source,
        }
        menu.clear()
        for key in keys.all_keys():
            if key.command in (*ticks, "larger", "smaller"):
                action = menu.addAction(f"{key.title}\t{key.shown}", partial(command, key.command))
                action.setCheckable(key.command in ticks)
                action.setChecked(ticks.get(key.command, False))

    def _make_rubric_heading(self, command: Callable[[str], object]) -> QFrame:
        self._filter = small_link("", lambda: None)
        menu = QMenu(self._filter)
        for showing, title in filter_titles().items():
            menu.addAction(title, partial(command, f"show {showing.name}"))
        self._filter.setMenu(menu)
        self._count = ElidedLabel(tone=Tone.MUTED, scale=0.88)
        self._comment = small_link("", partial(command, "comment"))
        heading = label(tr("Rubric"), bold=True, wrap=False)
        return frame(row(heading, self._filter, None, self._count, self._comment, spacing=6, margins=(12, 0)), "strip")

    def _save_sizes(self) -> None:
        preferences.put(_SIZES_PREFERENCE, self.panes.saveState())

    def _show_status(self) -> None:
        self._status.setText(self.readers[0].guide.status)

    def show_responses(self) -> None:
        sheet = self.state.sheet
        assert sheet
        self.tabs.response_name = response_name(self.state, sheet)
        self.reader.show_sheet(sheet, self.state.read_to.get(sheet.response, ReadingPlace()))

    def show_marks(self, *, moved: bool) -> None:
        state = self.state
        assert state.sheet
        self._filter.setText(filter_titles()[state.showing] + " ▾")
        marked = state.queue.answered[state.item.response]
        self._count.setText(tr("{done:,} of {all:,} marked", done=marked, all=state.item.leaves))
        self._comment.setText(tr("✓ Comment") if state.sheet.comment else tr("Comment"))
        self.rubric.arrange(follow=moved or self.controls.note.hasFocus())
        leaf = state.outline.current_leaf
        quote = state.mark(leaf).quote if leaf else None
        self.reader.guide.show_criterion(
            leaf.text if leaf else "", quote, follow=moved and preferences.get("follow", True)
        )

    def current_in_sight(self) -> bool:
        return self.rubric.current_in_sight()

    def set_scale(self, scale: float) -> None:
        self.readers[0].set_scale(scale * 1.07)
        self.rubric.set_scale(min(scale, LARGEST_RUBRIC_SCALE))
