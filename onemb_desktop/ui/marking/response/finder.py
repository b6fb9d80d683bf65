"""Find: in the text that shows, and then in the response's other files and parts, and in its task."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal

from onemb_desktop.domain.language import tr
from onemb_desktop.text.quotes import Span, occurrences
from onemb_desktop.ui.marking.response.corpus import OWN_TEXT, Place
from onemb_desktop.ui.marking.response.find_bar import FindBar
from onemb_desktop.ui.marking.response.texts import ResponseTexts
from onemb_desktop.ui.reading.files.readable import Readable
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.workspace import Workspace


def _count_matches(readables: Mapping[Place, Readable], query: str) -> dict[Place, int]:
    """Count the matches in every part that has any, by the text as it was written."""
    counts = {}
    for tab, readable in readables.items():
        for index, part in enumerate(readable.parts):
            if count := len(occurrences(query, part.text)):
                counts[tab._replace(part=index)] = count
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
        self._began_at = Place(OWN_TEXT)
        self._scroll_at_beginning = 0
        self.bar = FindBar(self.step)
        self.bar.words.textChanged.connect(self._search)
        self.bar.closed.connect(self.close)
        self.bar.hide()
        for changed in (texts.response.redrawn, texts.task.redrawn, texts.switched):
            changed.connect(self._find_here)
        texts.grown.connect(self._count_everywhere)

    def open(self) -> None:
        self.bar.show()
        self.bar.words.setFocus()
        self.bar.words.selectAll()
        self.begin_here()

    def begin_here(self) -> None:
        """Search from where the expert is reading, and come back there whenever nothing is found."""
        self._counts = {}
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
        self._matches = occurrences(query, reading.text) if query else []
        self._number = None
        for pane in (self._texts.response.pane, self._texts.task.pane):
            pane.highlights.set(Highlight.MATCH, self._matches if pane is reading else [])
            pane.highlights.set(Highlight.CURRENT_MATCH, [])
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
        self._count_everywhere()

    def _count_everywhere(self) -> None:
        if self.bar.isHidden():
            return
        readables = {tab: readable for tab in self._texts.tabs() if (readable := self._texts.readable(tab))}
        count = partial(_count_matches, readables, self.bar.query())
        self._workspace.worker.start(count, lambda future: self._take_counts(future.result()), self)

    def _take_counts(self, counts: dict[Place, int]) -> None:
        self._counts = counts
        by_tab: Counter[Place] = Counter()
        for place, count in counts.items():
            by_tab[place._replace(part=0)] += count
        self._texts.show_match_counts(by_tab)
        if not self._matches:
            self._go_elsewhere(1, [place for place in self._elsewhere() if not place.of_task])
        elif self._number is None:
            self._go_to(0)
        self._show_count()

    def step(self, by: int) -> None:
        """Go to the next match (1) or the previous (-1). Past the last here, go on to wherever there are more."""
        number = min(by, 0) % max(len(self._matches), 1) if self._number is None else self._number + by
        if 0 <= number < len(self._matches):
            self._go_to(number)
        elif not self._go_elsewhere(by, list(self._elsewhere())) and self._matches:
            self._go_to(number % len(self._matches))

    def _go_elsewhere(self, direction: int, places: list[Place]) -> bool:
        """Go to the nearest match in another of these places, and say whether there is one."""
        here = self._texts.place
        tabs = self._texts.tabs()
        in_order = sorted(
            {here, *places}, key=lambda place: (place.of_task, tabs.index(place._replace(part=0)), place.part)
        )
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

    def _elsewhere(self) -> dict[Place, int]:
        """Return the counts of all but what shows. True pages show all of their file's parts at once."""
        here = self._texts.place
        if self._texts.in_front.true_pages:
            return {place: count for place, count in self._counts.items() if place._replace(part=0) != here}
        return {place: count for place, count in self._counts.items() if place != here}

    def _show_count(self) -> None:
        file = self._texts.in_front.file
        if self._matches:
            count = tr("{at:,} of {all:,}", at=(self._number or 0) + 1, all=len(self._matches))
        elif self.bar.query() and file and file.document.is_whole and not file.has_words:
            count = tr("This file has no text to search")
        else:
            count = tr("No matches") if self.bar.query() else ""
        elsewhere = self._elsewhere()
        in_task = sum(number for place, number in elsewhere.items() if place.of_task)
        counts = [count]
        if in_response := sum(elsewhere.values()) - in_task:
            counts.append(tr("{n:,} more in the response", n=in_response))
        if in_task:
            counts.append(tr("{n:,} in the task", n=in_task))
        if self.bar.query() and not self._texts.files.is_complete:
            counts.append(tr("still reading"))
        self.bar.count.setText(" · ".join(counts))
