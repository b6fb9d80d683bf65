"""Showing where a response speaks of the open criterion: its passages, its key terms and its quote."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text import quotes
from onemb_desktop.text.key_terms import Sightings, TextIndex, key_terms
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.response.texts import Place, ResponseTexts
from onemb_desktop.ui.reading.content import Content
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.workspace import Workspace

_DELAY_MS = 30
_MOST_HIGHLIGHTS_OF_A_TERM = 60
_INDEXED_AT_ONCE = 30_000
"""A longer text is indexed off the main thread."""


class PassageGuide(QObject):
    matched = Signal()
    """`sightings` or `status` has changed."""

    def __init__(self, workspace: Workspace, texts: ResponseTexts) -> None:
        super().__init__(texts)
        self._workspace = workspace
        self._texts = texts
        self._view = texts.view
        self.peers = [self]
        """The guides of all the responses in sight, which count the same terms."""
        self.sightings: list[Sightings] = []
        self.pointed: Span | None = None
        """What was last gone to, which E quotes when nothing is selected."""
        self._criterion = ""
        self._quote: Quote | None = None
        self._index: TextIndex | None = None
        self._content: Content = ()
        self._being_indexed = ""
        self._passages: list[Span] = []
        self._passage_number: int | None = None
        self._follows = False
        """The best passage has yet to be brought into sight."""
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.match)
        self._view.redrawn.connect(self._redrawn)

    def _redrawn(self) -> None:
        """Forget the matches, unless the same text has only been drawn again, as when its formulas arrive."""
        if self._view.shown.content != self._content:
            self._content = self._view.shown.content
            self._forget_matches()
        self._timer.start()

    def _forget_matches(self) -> None:
        self._passages = []
        self._passage_number = None
        self.pointed = None
        self.sightings = []
        self.matched.emit()

    def show_criterion(self, text: str, quote: Quote | None, *, follow: bool) -> None:
        """Match a criterion, a moment later so that this never delays a key. With `follow`, go to its passage."""
        if text == self._criterion and quote == self._quote and not follow:
            return
        if text != self._criterion or follow:
            self._forget_matches()
            self._follows = follow
        self._criterion = text
        self._quote = quote
        self._timer.start()

    def index(self) -> TextIndex | None:
        """Return the index of the text that shows, or None while a long one is still being made."""
        shown = self._view.shown
        if self._index and self._index.text != shown.text:
            self._index = None
        if self._index is None and len(shown.text) <= _INDEXED_AT_ONCE:
            self._index = TextIndex(shown.text, shown.headings)
        elif self._index is None and self._being_indexed != shown.text:
            self._being_indexed = shown.text
            self._workspace.worker.start(partial(TextIndex, shown.text, shown.headings), self._take_index, self)
        return self._index

    def _take_index(self, future: Future[TextIndex]) -> None:
        self._being_indexed = ""
        if future.result().text == self._view.shown.text:
            self._index = future.result()
            for peer in self.peers:
                peer.match()

    def match(self) -> None:
        """Find and highlight the passages, the key terms and the quote, now."""
        self._timer.stop()
        index = self.index() if self._criterion and preferences.get("passages", True) else None
        self._passages = []
        self.sightings = []
        if index:
            self._passages = index.passages.best(self._criterion)
            terms = key_terms(self._criterion, [other for peer in self.peers if (other := peer.index())])
            self.sightings = [Sightings(term, index.find(term)) for term in terms]
            self._follow_if_due()
        quoted = self._quoted_span()
        self._view.highlights.set(Highlight.QUOTE, [quoted] if quoted else [])
        self._view.highlights.set(Highlight.TERM, self._term_spans())
        self._view.highlights.set(Highlight.CURRENT_TERM, [])
        self._show_passages()

    def _follow_if_due(self) -> None:
        """Go to the expert's own quote if they have made one, and else to the best passage."""
        if not self._follows:
            return
        self._follows = False
        target = self._quoted_span()
        if target is None and self._passages:
            self._passage_number = 0
            target = self.pointed = self._passages[0]
        if target and not self._view.is_in_sight(target):
            self._view.scroll_to(target)

    def _show_passages(self) -> None:
        number = self._passage_number
        current = [] if number is None else self._passages[number : number + 1]
        self._view.highlights.set(Highlight.PASSAGE, self._passages)
        self._view.highlights.set(Highlight.CURRENT_PASSAGE, current)
        self.matched.emit()

    def _term_spans(self) -> list[Span]:
        return sorted({span for sighting in self.sightings for span in sighting.spans[:_MOST_HIGHLIGHTS_OF_A_TERM]})

    def _quoted_span(self) -> Span | None:
        if self._quote is None or self._quote.file != self._texts.path:
            return None
        return quotes.locate(self._quote, self._view.shown.text)

    @property
    def status(self) -> str:
        """What to say of the matching. It never says that the answer is no."""
        remarks = []
        shows_it_all = len(self._view.parts) == 1 and len(self._texts.paths) <= 1
        if shows_it_all and self.sightings and not any(sighting.spans for sighting in self.sightings):
            remarks.append(tr("None of these words occurs. It may say the same in others."))
        elif self._passage_number is not None and self._passages:
            remarks.append(tr("Passage {at} of {all}", at=self._passage_number + 1, all=len(self._passages)))
        if self.sightings and len(self._view.parts) > 1:
            remarks.insert(0, tr("Counts are for this part alone; Find covers all."))
        elif self.sightings and len(self._texts.paths) > 1:
            remarks.insert(0, tr("Counts are for this file alone; Find covers all."))
        return " ".join(remarks)

    # Going to what was found

    def point_at(self, span: Span) -> None:
        self.pointed = span
        self._texts.show_task(False)
        self._view.clear_selection()
        self._view.scroll_to(span)

    def jump(self, by: int) -> bool:
        """Go to the next passage (1) or the previous (-1), round and round, and say whether there is any."""
        self.match()
        if not self._passages:
            return False
        number = min(by, 0) if self._passage_number is None else self._passage_number + by
        self._passage_number = number % len(self._passages)
        self.point_at(self._passages[self._passage_number])
        self._show_passages()
        return True

    def jump_to_term(self, sighting: Sightings | None = None) -> bool:
        """Go to where a key term next stands or, with None, any of them. Say whether it stands anywhere."""
        self.match()
        spans = sighting.spans if sighting else self._term_spans()
        if not spans:
            return False
        after = self.pointed[0] if self.pointed else -1
        self.point_at(next((span for span in spans if span[0] > after), spans[0]))
        self._view.highlights.set(Highlight.CURRENT_TERM, [self.pointed] if self.pointed else [])
        return True

    def take_quote(self) -> Quote | None:
        """Return the selection as a quote or, with nothing selected, what was last gone to."""
        span = self._view.selection() if self._view.textCursor().hasSelection() else self.pointed
        self._view.clear_selection()
        if span is None:
            return None
        whole = self._view.shown.cursor_over(span)  # so that no formula is cut
        start = self._view.shown.offset(whole.selectionStart())
        end = self._view.shown.offset(whole.selectionEnd())
        return quotes.quote_at(self._view.shown.text, start, end, self._texts.path)

    def show_quote(self) -> bool:
        """Scroll to the quoted passage, in its file, and say whether it was found."""
        if self._quote is None:
            return False
        self._texts.go(Place(self._quote.file, self._view.part if self._quote.file == self._texts.path else 0))
        self._view.show_part_quoted(self._quote.text)
        if span := self._quoted_span():
            self._view.scroll_to(span)
        return span is not None
