"""All that there is to read for one response: its text, its files and its task, of which one shows at a time."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QSplitter, QStackedWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.operations import marking
from onemb_desktop.text.conversation import turn_answered, turns
from onemb_desktop.ui.marking.state import ReadingPlace
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection, turn_label
from onemb_desktop.ui.reading.files import file_content, open_attachment, open_file, task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.workspace import Workspace

OWN_TEXT = ""
"""In place of a file's path, for the response's own text."""
TASK = "\0"
"""In place of a file's path, for the task."""


class Place(NamedTuple):
    path: str
    part: int


def own_content(sheet: MarkingSheet, *, source: bool) -> Content:
    return (TextSection(sheet.text, kind=TextKind.SOURCE if source else TextKind.MARKDOWN),)


class ResponseTexts(QSplitter):
    switched = Signal()
    """The task shows in place of the response, or the other way round."""
    focus_released = Signal()

    def __init__(self, workspace: Workspace, margin: int) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._workspace = workspace
        self.sheet: MarkingSheet | None = None
        self.paths: list[str] = []
        """One for each line of the list of files."""
        self.shows_source = False
        self.view = ReadingView(tr("Response"), workspace.formulas, margin=margin)
        self.view.own_link.connect(lambda _: open_file(self, self.path, self._file_bytes(), workspace.formulas))
        self.task = ReadingView(tr("Task"), workspace.formulas, margin=margin)
        self.task.own_link.connect(self._open_attachment)
        self.files = self._make_file_list()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.view)
        self._stack.addWidget(self.task)
        self.addWidget(self.files)
        self.addWidget(self._stack)
        self.setStretchFactor(1, 1)
        self.setSizes([180, 600])

    def _make_file_list(self) -> QListWidget:
        files = QListWidget()
        files.setAccessibleName(tr("Files"))
        files.setUniformItemSizes(True)
        files.setFrameShape(QListWidget.Shape.NoFrame)
        files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        files.currentRowChanged.connect(self._draw)
        files.clicked.connect(self.focus_released)
        files.hide()
        return files

    @property
    def path(self) -> str:
        """The response's file that shows, or that the task is in front of."""
        return self.paths[max(self.files.currentRow(), 0)] if self.paths else OWN_TEXT

    @property
    def shows_task(self) -> bool:
        return self._stack.currentWidget() is self.task

    @property
    def reading(self) -> ReadingView:
        return self.task if self.shows_task else self.view

    @property
    def place(self) -> Place:
        return Place(TASK if self.shows_task else self.path, self.reading.part)

    def go(self, place: Place) -> None:
        self.show_task(place.path == TASK)
        if place.path in self.paths:
            self.files.setCurrentRow(self.paths.index(place.path))
        self.reading.show_part(place.part)

    def read_to(self) -> ReadingPlace:
        return ReadingPlace(self.path, self.view.verticalScrollBar().value(), self.view.part)

    def show_sheet(self, sheet: MarkingSheet, read_to: ReadingPlace) -> bool:
        """Show a response where it was left, and say whether it is another than the one that was showing."""
        is_another = not sheet.has_same_text(self.sheet)
        self.sheet = sheet
        if not is_another:
            self.show_task(self.shows_task)
            return False
        if self.paths or sheet.files:
            self._list_files(sheet, read_to.file)
        self._draw()
        self.view.show_part(read_to.part)
        self.view.restore_scroll(read_to.scroll)
        return True

    def _list_files(self, sheet: MarkingSheet, chosen: str) -> None:
        self.paths = sorted(sheet.files, key=_readme_first)
        if sheet.text and sheet.files:
            self.paths.insert(0, OWN_TEXT)
        self.files.blockSignals(True)
        self.files.clear()
        self.files.addItems([path or tr("Response") for path in self.paths])
        self.files.setCurrentRow(self.paths.index(chosen) if chosen in self.paths else 0)
        self.files.blockSignals(False)
        self.files.setVisible(bool(sheet.files))

    def show_matches_by_file(self, counts: Mapping[str, int]) -> None:
        """List only the files that have matches, each with its count. With none, list them all."""
        some_have_matches = any(path in counts for path in self.paths)
        for line, path in enumerate(self.paths):
            name = path or tr("Response")
            self.files.item(line).setText(f"({counts[path]}) {name}" if path in counts else name)
            self.files.setRowHidden(line, some_have_matches and path not in counts)

    def _file_bytes(self) -> bytes:
        assert self.sheet
        return marking.read_response_file(self._workspace.project, self.sheet.response, self.path)

    def _draw(self) -> None:
        if self.sheet is None:
            return
        self.show_task(False)
        if self.path == OWN_TEXT:
            self.view.show_content(own_content(self.sheet, source=self.shows_source))
        else:
            self.view.show_content(file_content(self.path, self._file_bytes(), source=self.shows_source))

    def toggle_source(self) -> None:
        self.shows_source = not self.shows_source
        self._draw()

    def show_task(self, wanted: bool) -> None:
        """Bring the task to the front, or the response."""
        had_keyboard = self.reading.hasFocus()
        is_change = wanted != self.shows_task
        self._stack.setCurrentWidget(self.task if wanted else self.view)
        if wanted:
            self._draw_task()
        if had_keyboard:
            self.reading.setFocus()
        if is_change:
            self.switched.emit()

    def _draw_task(self) -> None:
        """Draw the task, unless it is drawn. A conversation opens at the turn that is being answered."""
        assert self.sheet
        content = task_content(self.sheet.task)
        if content == self.task.content:
            return
        self.task.show_content(content)
        conversation = turns(self.sheet.task.prompt) or []
        if answered := turn_answered(conversation):
            label = turn_label("user", answered, len(conversation))
            QTimer.singleShot(0, self.task.shown, partial(self.task.show_label, label))

    def _open_attachment(self, link: str) -> None:
        assert self.sheet
        open_attachment(self, self._workspace.project, self.sheet.task, link, self._workspace.formulas)


def _readme_first(path: str) -> tuple[bool, int, str]:
    """Return a sort key that puts the README first, then the other files at the top, then those in folders."""
    is_readme = path.lower().startswith("readme")
    is_in_folder = "/" in path
    return not is_readme, is_in_folder, path.casefold()
