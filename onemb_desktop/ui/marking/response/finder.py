"""Find: in the text that shows, and then in the response's other files and parts, and in its task."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, Signal

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.text.quotes import Span, occurrences
from onemb_desktop.ui.marking.response.find_bar import FindBar
from onemb_desktop.ui.marking.response.texts import OWN_TEXT, TASK, Place, ResponseTexts, own_content
from onemb_desktop.ui.reading.content import TextKind, parts_of
from onemb_desktop.ui.reading.files import file_content, task_content
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.workspace import Workspace


def _count_matches(project: OpenProject, sheet: MarkingSheet, query: str, *, source: bool) -> dict[Place, int]:
    """Count the matches in every part that has any, by the text as it was written."""
    contents = {OWN_TEXT: own_content(sheet, source=source), TASK: task_content(sheet.task)}
    for path, data in marking.read_response_files(project, sheet.response):
        contents[path] = file_content(path, data, source=source)
    counts = {}
    for path, content in contents.items():
        for index, part in enumerate(parts_of(content)):
            texts = [section.text for section in part if section.kind is not TextKind.HTML]
            if count := len(occurrences(query, "\n".join(texts))):
                counts[Place(path, index)] = count
    return counts


class Finder(QObject):
    found = Signal(object)
    """The span of the response that has been gone to."""

    def __init__(self, workspace: Workspace, texts: ResponseTexts) -> None:
        super().__init__(texts)
        self._workspace = workspace
        self._texts = texts
        self._matches: list[Span] = []
        """In the text that shows."""
        self._number: int | None = None
        """Of the match that has been gone to."""
        self._counts: dict[Place, int] = {}
        self._began_at = Place(OWN_TEXT, 0)
        self._scroll_at_beginning = 0
        self.bar = FindBar(self.step)
        self.bar.words.textChanged.connect(self._search)
        self.bar.closed.connect(self.close)
        self.bar.hide()
        for changed in (texts.view.redrawn, texts.task.redrawn, texts.switched):
            changed.connect(self._find_here)

    def open(self) -> None:
        self.bar.show()
        self.bar.words.setFocus()
        self.bar.words.selectAll()
        self.begin_here()

    def begin_here(self) -> None:
        """Search from where the expert is reading, and come back there whenever nothing is found."""
        self._began_at = self._texts.place
        self._scroll_at_beginning = self._texts.reading.verticalScrollBar().value()
        if self.bar.query():
            self._search()

    def close(self) -> None:
        self._texts.focus_released.emit()
        self.bar.hide()
        self._workspace.worker.drop(self)
        self._find_here()
        self._take_counts({})

    def _find_here(self) -> None:
        reading = self._texts.reading
        query = self.bar.query()
        self._matches = occurrences(query, reading.shown.text) if query else []
        self._number = None
        for view in (self._texts.view, self._texts.task):
            view.highlights.set(Highlight.MATCH, self._matches if view is reading else [])
            view.highlights.set(Highlight.CURRENT_MATCH, [])
        self._show_count()

    def _search(self) -> None:
        """Find the words in the text that shows at once, and everywhere else off the main thread."""
        assert self._texts.sheet
        self._counts = {}
        self._texts.go(self._began_at)
        self._texts.reading.verticalScrollBar().setValue(self._scroll_at_beginning)
        self._find_here()
        if self._matches:
            top, _ = self._texts.reading.span_in_sight()
            self._go_to(next((number for number, (start, _) in enumerate(self._matches) if start >= top), 0))
        count = partial(
            _count_matches, sheet=self._texts.sheet, query=self.bar.query(), source=self._texts.shows_source
        )
        self._workspace.compute(self, count, self._take_counts)

    def _take_counts(self, counts: dict[Place, int]) -> None:
        self._counts = counts
        by_path: Counter[str] = Counter()
        for place, count in counts.items():
            by_path[place.path] += count
        self._texts.show_matches_by_file(by_path)
        if not self._matches and by_path.keys() - {TASK}:
            self._go_elsewhere(1, [place for place in counts if place.path != TASK])
        self._show_count()

    def step(self, by: int) -> None:
        """Go to the next match (1) or the previous (-1). Past the last here, go on to wherever there are more."""
        number = min(by, 0) % max(len(self._matches), 1) if self._number is None else self._number + by
        if 0 <= number < len(self._matches):
            self._go_to(number)
        elif not self._go_elsewhere(by, list(self._counts)) and self._matches:
            self._go_to(number % len(self._matches))

    def _go_elsewhere(self, direction: int, places: list[Place]) -> bool:
        """Go to the nearest match in another of these places, and say whether there is one."""
        here = self._texts.place
        paths = [OWN_TEXT, *self._texts.paths, TASK]
        in_order = sorted({here, *places}, key=lambda place: (paths.index(place.path), place.part))
        if len(in_order) == 1:
            return False
        self._texts.go(in_order[(in_order.index(here) + direction) % len(in_order)])
        if self._matches:
            self._go_to(0 if direction > 0 else len(self._matches) - 1)
        return True

    def _go_to(self, number: int) -> None:
        self._number = number
        match = self._matches[number]
        reading = self._texts.reading
        reading.highlights.set(Highlight.CURRENT_MATCH, [match])
        reading.clear_selection()
        reading.scroll_to(match)
        if not self._texts.shows_task:
            self.found.emit(match)
        self._show_count()

    def _show_count(self) -> None:
        if self._matches:
            count = tr("{at:,} of {all:,}", at=(self._number or 0) + 1, all=len(self._matches))
        else:
            count = tr("No matches") if self.bar.query() else ""
        elsewhere = {place: number for place, number in self._counts.items() if place != self._texts.place}
        in_task = sum(number for place, number in elsewhere.items() if place.path == TASK)
        counts = [count]
        if in_response := sum(elsewhere.values()) - in_task:
            counts.append(tr("{n:,} more in the response", n=in_response))
        if in_task:
            counts.append(tr("{n:,} in the task", n=in_task))
        self.bar.count.setText(" · ".join(counts))
