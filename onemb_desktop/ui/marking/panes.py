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
from onemb_desktop.ui.widgets.basics import Elided, button, column, frame, row
from onemb_desktop.ui.workspace import Workspace

_EXPANDED_SHARE = 0.7


class Panes(QSplitter):
    def __init__(self, workspace: Workspace, command: Callable[[str], object], rubric: QWidget) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._workspace = workspace
        self._task: Task | None = None
        self._compact: list[int] | None = None
        """The sizes to go back to, while the task is expanded."""
        self.response = ResponsePane(workspace, command)
        self.task = ReadingView(tr("Task"), workspace.formulas)
        self.task.setMinimumHeight(24)
        self.task.own_link.connect(self._open_attachment)
        self._toggle, self._holds = button("", partial(command, "task"), "link"), Elided(tone=Tone.MUTED, scale=0.88)
        self._toggle.setFont(theme.font(0.88, bold=True))
        top = frame(
            column(row(self._toggle, self._holds, None, spacing=2, margins=(26, 3)), self.task, spacing=0), "strip"
        )
        self.left = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        self.left.addWidget(top)
        self.left.addWidget(self.response)
        self.left.setStretchFactor(1, 1)
        self.addWidget(self.left)
        self.addWidget(rubric)
        rubric.setMinimumWidth(350)
        for name, splitter, sizes in (
            ("panes", self, [5500, 4500]),
            ("task_pane", self.left, [112, 500]),
            ("files_pane", self.response.split, [180, 600]),
        ):
            if not splitter.restoreState(preferences.get(name, QByteArray())):
                splitter.setSizes(sizes)
            splitter.splitterMoved.connect(partial(self._remember, name, splitter))
        self._label()

    def _remember(self, name: str, splitter: QSplitter, *_: int) -> None:
        if splitter is not self.left or self._compact is None:
            preferences.put(name, splitter.saveState())

    def _label(self) -> None:
        self._toggle.setText(("▾ " if self._compact else "▸ ") + tr("Task (T)"))

    @property
    def reading(self) -> ReadingView:
        """The text that Space scrolls."""
        return self.task if self._compact else self.response.view

    def set_scale(self, scale: float) -> None:
        self.task.set_scale(scale * 0.97)
        self.response.view.set_scale(scale * 1.07)

    def show_task(self, task: Task) -> None:
        self._task = task
        self.task.show_content(task_content(task))
        holds = (
            task.attachments and trn("{n} attachment", "{n} attachments", len(task.attachments)),
            task.system_prompt and tr("System prompt"),
            task.reference_answer and tr("Reference answer"),
        )
        self._holds.setText(" · ".join(part for part in holds if isinstance(part, str) and part))

    def toggle_task(self) -> None:
        sizes = self.left.sizes()
        tall = round(min(self.task.shown.size().height() + 50, sum(sizes) * _EXPANDED_SHARE))
        self.left.setSizes(self._compact or [max(tall, sizes[0]), sum(sizes) - max(tall, sizes[0])])
        self._compact = None if self._compact else sizes
        self._label()

    def _open_attachment(self, number: str) -> None:
        assert self._task
        name = self._task.attachments[int(number)]
        open_file(self, name, task_file(self._workspace.project, self._task.id, name), self._workspace.formulas)
