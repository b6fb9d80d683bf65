"""All that there is to read for one response: its text and files, and its task's, of which one shows at a time."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.tasks.reading import task_file
from onemb_desktop.text.conversation import turn_answered, turns
from onemb_desktop.text.matching import Searchable
from onemb_desktop.ui.marking.response.corpus import OWN_TEXT, Corpus, Place
from onemb_desktop.ui.marking.state import ReadingPlace
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection, turn_label
from onemb_desktop.ui.reading.files.file_view import FileView, Pane
from onemb_desktop.ui.reading.files.loader import FileSet
from onemb_desktop.ui.reading.files.readable import Readable
from onemb_desktop.ui.reading.task import task_content
from onemb_desktop.ui.workspace import Workspace


def own_content(sheet: MarkingSheet, *, source: bool) -> Content:
    return (TextSection(sheet.text, kind=TextKind.SOURCE if source else TextKind.MARKDOWN),)


def paths_of(sheet: MarkingSheet) -> list[str]:
    """List a response's own text, if it has one, and then its files."""
    paths = sorted(sheet.files, key=_readme_first)
    return [OWN_TEXT, *paths] if sheet.text or not paths else paths


def fetch_response_file(workspace: Workspace, response: ResponseId, path: str) -> bytes:
    return workspace.job(lambda project: marking.read_response_file(project, response, path))()


def _fetch_attachment(workspace: Workspace, task: TaskId, path: str) -> bytes:
    return workspace.job(lambda project: task_file(project, task, path))()


class ResponseTexts(QStackedWidget):
    switched = Signal()
    """Another file or text shows."""
    counted = Signal()
    """`match_counts` has changed."""
    grown = Signal()
    """More of the files can be searched."""
    focus_released = Signal()

    def __init__(self, workspace: Workspace, margin: int) -> None:
        super().__init__()
        self._workspace = workspace
        self.sheet: MarkingSheet | None = None
        self.paths = [OWN_TEXT]
        """The response's text, if it has one, and its files."""
        self.path = OWN_TEXT
        """The one of them that shows, or that the task is in front of."""
        self._task_path = OWN_TEXT
        self.shows_source = False
        self.match_counts: Mapping[Place, int] = {}
        """Find's, by the first part of each file."""
        self._own_text = Readable.of_text(())
        self._task_text = Readable.of_text(())
        self._corpus: Corpus | None = None
        self._read_to: dict[str, ReadingPlace] = {}
        """Where the expert left each file of this response."""
        self._is_restoring = False
        self._attachments_of: Task | None = None

        self.files = FileSet(self, workspace.documents)
        self.attachments = FileSet(self, workspace.documents)
        self.response = FileView(tr("Response"), workspace.formulas, workspace.documents, margin)
        self.task = FileView(tr("Task"), workspace.formulas, workspace.documents, margin)
        self.addWidget(self.response)
        self.addWidget(self.task)
        self.task.own_link.connect(self._show_attachment)
        self.files.arrived.connect(self._file_arrived)
        self.attachments.arrived.connect(self._attachment_arrived)
        self.files.completed.connect(self._take_more)
        self.attachments.completed.connect(self.grown)

    @property
    def shows_task(self) -> bool:
        return self.currentWidget() is self.task

    @property
    def in_front(self) -> FileView:
        return self.task if self.shows_task else self.response

    @property
    def reading(self) -> Pane:
        return self.in_front.pane

    @property
    def place(self) -> Place:
        return Place(self._task_path if self.shows_task else self.path, self.in_front.part, self.shows_task)

    def tabs(self) -> list[Place]:
        """List the first part of each thing to read: the task, its attachments, the response and its files."""
        of_task = [Place(path, of_task=True) for path in (OWN_TEXT, *self.attachments.paths)]
        return [*of_task, *map(Place, self.paths)]

    # What there is to search

    def readable(self, place: Place) -> Readable | None:
        """Return as much of a file or text as has been read."""
        if place.of_task:
            return self.attachments.get(place.path) if place.path else self._task_text
        readable = self.files.get(place.path) if place.path else self._own_text
        return readable.as_source if readable and self.shows_source else readable

    def corpus(self) -> Corpus | None:
        """Return the response's words; None while its files are being read. A lone text is taken as it is drawn."""
        if self.sheet is None or not self.files.is_complete:
            return None
        pane = self.response.text_pane
        if not self.sheet.files and len(pane.parts) == 1:
            shown = {Place(OWN_TEXT): Searchable(pane.text, tuple(pane.shown.headings))}
            if self._corpus is None or self._corpus.parts != shown:
                self._corpus = Corpus(shown)
        elif self._corpus is None:
            readables = list(filter(None, (self.readable(Place(path)) for path in self.paths)))
            parts = {Place(one.path, index): part for one in readables for index, part in enumerate(one.parts)}
            self._corpus = Corpus(parts, has_unread=any(one.has_unread for one in readables))
        return self._corpus

    def _take_more(self) -> None:
        self._corpus = None
        self.grown.emit()

    # Showing a response

    def show_sheet(self, sheet: MarkingSheet, read_to: ReadingPlace) -> bool:
        """Show a response where it was left, and say whether it is another than the one that was showing."""
        is_another = not sheet.has_same_text(self.sheet)
        self.sheet = sheet
        if is_another:
            self._take_response(sheet, read_to)
        self._take_task(sheet.task)
        self.show_task(self.shows_task and not is_another)
        self.switched.emit()
        return is_another

    def _take_response(self, sheet: MarkingSheet, read_to: ReadingPlace) -> None:
        self._own_text = Readable.of_text(own_content(sheet, source=False))
        self._corpus = None
        self.paths = paths_of(sheet)
        self.path = read_to.file if read_to.file in self.paths else self.paths[0]
        self._read_to = {read_to.file: read_to}
        fetch = partial(fetch_response_file, self._workspace, sheet.response)
        self.files.replace([path for path in self.paths if path], fetch, first=self.path)
        self._is_restoring = True
        self._draw()

    def _take_task(self, task: Task) -> None:
        if task == self._attachments_of:
            return
        self._attachments_of = task
        self._task_text = Readable.of_text(task_content(task))
        self._task_path = OWN_TEXT
        self.attachments.replace(task.attachments, partial(_fetch_attachment, self._workspace, task.id))

    def read_to(self) -> ReadingPlace:
        if self._is_restoring:
            return self._read_to.get(self.path, ReadingPlace(self.path))
        return ReadingPlace(self.path, self.response.pane.verticalScrollBar().value(), self.response.part)

    def _draw(self) -> None:
        if self.path:
            self.files.open(self.path)
        file = self.readable(Place(self.path))
        self.response.show_file(file, formulas=self.shows_source)
        if self._is_restoring and file:
            self._is_restoring = False
            left_at = self._read_to.get(self.path, ReadingPlace())
            if left_at.part:
                self.response.show_part(left_at.part)
            self.response.pane.restore_scroll(left_at.scroll)

    def _file_arrived(self, path: str) -> None:
        if path == self.path:
            self._draw()

    def toggle_source(self) -> None:
        self.shows_source = not self.shows_source
        self._corpus = None
        self.show_task(False)
        self._draw()
        self.grown.emit()

    # Going about

    def show_tab(self, tab: Place) -> None:
        """Bring a file or text to the front, where it was left."""
        if tab.of_task:
            self._task_path = tab.path
        else:
            self.turn_to(tab.path)
        self.show_task(tab.of_task)
        self.switched.emit()

    def step_tab(self, direction: int) -> None:
        tabs = self.tabs()
        self.show_tab(tabs[(tabs.index(self.place._replace(part=0)) + direction) % len(tabs)])

    def turn_to(self, path: str, *, where_left: bool = True) -> None:
        """Show another of the response's files, behind the task if that is in front."""
        if path == self.path or path not in self.paths:
            return
        self._read_to[self.path] = self.read_to()
        self.path = path
        self._is_restoring = where_left
        self._draw()
        self.switched.emit()

    def go(self, place: Place) -> None:
        if not place.of_task:
            self.turn_to(place.path, where_left=False)
        self.show_tab(place)
        self.in_front.show_part(place.part)

    def show_task(self, wanted: bool) -> None:
        """Bring the task to the front, or the response."""
        had_keyboard = self.reading.hasFocus()
        is_change = wanted != self.shows_task
        self.setCurrentWidget(self.task if wanted else self.response)
        if wanted:
            self._draw_task()
        if had_keyboard:
            self.reading.setFocus()
        if is_change:
            self.switched.emit()

    def show_match_counts(self, counts: Mapping[Place, int]) -> None:
        self.match_counts = counts
        self.counted.emit()

    def _draw_task(self) -> None:
        """Draw the task or its attachment. A conversation opens at the turn that is being answered."""
        assert self.sheet
        if self._task_path:
            self.task.show_file(self.attachments.open(self._task_path))
            return
        pane = self.task.text_pane
        is_drawn = pane.content == self._task_text.content
        self.task.show_file(self._task_text)
        conversation = turns(self.sheet.task.prompt) or []
        if not is_drawn and (answered := turn_answered(conversation)):
            label = turn_label("user", answered, len(conversation))
            QTimer.singleShot(0, pane.shown, partial(pane.show_label, label))

    def _attachment_arrived(self, path: str) -> None:
        if self.shows_task and path == self._task_path:
            self._draw_task()

    def _show_attachment(self, link: str) -> None:
        self.show_tab(Place(self.attachments.paths[int(link)], of_task=True))


def _readme_first(path: str) -> tuple[bool, int, str]:
    """Return a sort key that puts the README first, then the other files at the top, then those in folders."""
    is_readme = path.lower().startswith("readme")
    is_in_folder = "/" in path
    return not is_readme, is_in_folder, path.casefold()
