"""Mark's three panes, and the sizes that the expert gave them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.tasks.reading import task_file
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences, theme
from onemb_desktop.ui.marking.response_pane import ResponsePane
from onemb_desktop.ui.reading.files import open_file, task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_EXPANDED_SHARE = 0.7


class MarkPanes(QSplitter):
    def __init__(self, workspace: Workspace, command: Callable[[str], object], rubric: QWidget) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._workspace = workspace
        self._task: Task | None = None
        self._compact_sizes: list[int] | None = None
        """The sizes to go back to, while the task is expanded."""
        self.response = ResponsePane(workspace, command)
        self.task = ReadingView(tr("Task"), workspace.formulas)
        self.task.setMinimumHeight(24)
        self.task.own_link.connect(self._open_attachment)
        self._toggle = button("", partial(command, "task"), "link")
        self._toggle.setFont(theme.font(0.88, bold=True))
        self._task_extras = ElidedLabel(tone=Tone.MUTED, scale=0.88)
        task_heading = row(self._toggle, self._task_extras, None, spacing=2, margins=(26, 3))
        self.left = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        self.left.addWidget(frame(column(task_heading, self.task, spacing=0), "strip"))
        self.left.addWidget(self.response)
        self.left.setStretchFactor(1, 1)
        self.addWidget(self.left)
        self.addWidget(rubric)
        rubric.setMinimumWidth(350)
        self._keep_sizes("panes", self, usual=[5500, 4500])
        self._keep_sizes("task_pane", self.left, usual=[112, 500])
        self._keep_sizes("files_pane", self.response.split, usual=[180, 600])
        self._label_toggle()

    def _keep_sizes(self, preference: str, splitter: QSplitter, usual: list[int]) -> None:
        """Give a splitter the sizes that it had last time, and save them whenever it is dragged."""
        if not splitter.restoreState(preferences.get(preference, QByteArray())):
            splitter.setSizes(usual)
        splitter.splitterMoved.connect(partial(self._save_sizes, preference, splitter))

    def _save_sizes(self, preference: str, splitter: QSplitter, *_: int) -> None:
        is_expanded_task = splitter is self.left and self._compact_sizes is not None
        if not is_expanded_task:
            preferences.put(preference, splitter.saveState())

    def _label_toggle(self) -> None:
        self._toggle.setText(("▾ " if self._compact_sizes else "▸ ") + tr("Task (T)"))

    @property
    def reading(self) -> ReadingView:
        """The text that Space scrolls."""
        return self.task if self._compact_sizes else self.response.view

    def set_scale(self, scale: float) -> None:
        self.task.set_scale(scale * 0.97)
        self.response.view.set_scale(scale * 1.07)

    def show_task(self, task: Task) -> None:
        self._task = task
        self.task.show_content(task_content(task))
        extras = []
        if task.attachments:
            extras.append(trn("{n} attachment", "{n} attachments", len(task.attachments)))
        if task.system_prompt:
            extras.append(tr("System prompt"))
        if task.reference_answer:
            extras.append(tr("Reference answer"))
        self._task_extras.setText(" · ".join(extras))

    def toggle_task(self) -> None:
        """Expand the task's pane to fit its text, or give the room back to the response."""
        if self._compact_sizes:
            self.left.setSizes(self._compact_sizes)
            self._compact_sizes = None
        else:
            self._compact_sizes = self.left.sizes()
            task_height, response_height = self._compact_sizes
            room = task_height + response_height
            fitting = round(min(self.task.shown.size().height() + 50, room * _EXPANDED_SHARE))
            expanded = max(fitting, task_height)
            self.left.setSizes([expanded, room - expanded])
        self._label_toggle()

    def _open_attachment(self, number: str) -> None:
        assert self._task
        name = self._task.attachments[int(number)]
        open_file(self, name, task_file(self._workspace.project, self._task.id, name), self._workspace.formulas)
