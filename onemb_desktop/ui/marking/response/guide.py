"""Showing where a response speaks of the open criterion: its passages, its key terms and its quote."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from onemb_desktop.documents.helper import Helper
from onemb_desktop.documents.model import CannotReadError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text.key_terms import Sightings
from onemb_desktop.text.matching import Matches, Searchable, match_criterion, same_span
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.response.corpus import Corpus, Place
from onemb_desktop.ui.marking.response.texts import ResponseTexts
from onemb_desktop.ui.reading.files.readable import Readable
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.workspace import Workspace

_DELAY_MS = 30
_MOST_HIGHLIGHTS_OF_A_TERM = 60
_MOST_ON_PAPER = 500
"""Of a term, on pages or a sheet, where a highlight costs less."""
_MATCHED_AT_ONCE = 30_000
"""A longer text is matched by a helper."""
_NO_MATCHES = Matches([], [])


class _Question(NamedTuple):
    criterion: str
    response: Searchable
    in_sight: tuple[Searchable, ...]


def _match_by_helper(helper: Helper, question: _Question) -> Matches:
    try:
        return helper.run(match_criterion, *question)
    except CannotReadError:
        return _NO_MATCHES


class PassageGuide(QObject):
    matched = Signal()
    """`sightings` or `status` has changed."""

    def __init__(self, workspace: Workspace, texts: ResponseTexts) -> None:
        super().__init__(texts)
        self._loader = workspace.documents
        self._texts = texts
        self._view = texts.response
        self.peers = [self]
        """The guides of all the responses in sight, which count the same terms."""
        self.pointed: Span | None = None
        """What was last gone to in the text that shows, which E quotes when nothing is selected."""
        self._criterion = ""
        self._quote: Quote | None = None
        self._corpus: Corpus | None = None
        self._question: _Question | None = None
        self._matches: Matches | None = _NO_MATCHES
        """In the corpus. None while the files are being read or matched."""
        self._passage_number: int | None = None
        self._follows = False
        """The best passage has yet to be brought into sight."""
        self._shown: tuple[Readable | None, Readable | None, int] = (None, None, 0)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.match)
        self._view.redrawn.connect(self._redrawn)
        texts.grown.connect(self._match_peers_soon)

    @property
    def sightings(self) -> list[Sightings]:
        return self._matches.sightings if self._matches else []

    @property
    def _passages(self) -> list[Span]:
        return self._matches.passages if self._matches else []

    def _redrawn(self) -> None:
        """Let go of what was pointed at, unless the same text is only drawn again, as when its formulas arrive."""
        shown = (self._view.file, self._view.true_pages, self._view.part)
        if shown != self._shown:
            self._shown = shown
            self.pointed = None
        self._timer.start()

    def _match_peers_soon(self) -> None:
        for peer in self.peers:
            peer._timer.start()

    def forget_matches(self) -> None:
        self._loader.drop(self)
        self._question = None
        self._matches = _NO_MATCHES
        self._passage_number = None
        self.pointed = None
        self._follows = False
        self.matched.emit()

    def show_criterion(self, text: str, quote: Quote | None, *, follow: bool) -> None:
        """Match a criterion, a moment later so that this never delays a key. With `follow`, go to its passage."""
        if text == self._criterion and quote == self._quote and not follow:
            return
        if text != self._criterion or follow:
            self.forget_matches()
            self._follows = follow
        self._criterion = text
        self._quote = quote
        self._timer.start()

    # Matching

    def match(self) -> None:
        """Find and highlight the passages, the key terms and the quote: now, or in a long text as soon as can be."""
        self._timer.stop()
        self._corpus = self._texts.corpus()
        if not (self._criterion and preferences.get("passages", True)):
            self.forget_matches()
        elif self._corpus is None:
            self._question = None
            self._matches = None
        else:
            corpora = filter(None, (peer._texts.corpus() for peer in self.peers))
            self._ask(_Question(self._criterion, self._corpus.searchable, tuple(one.searchable for one in corpora)))
        self._follow_if_due()
        self._highlight()

    def _ask(self, question: _Question) -> None:
        if question == self._question:
            return
        self._question = question
        self._loader.drop(self)
        if all(len(response.text) <= _MATCHED_AT_ONCE for response in (question.response, *question.in_sight)):
            self._matches = match_criterion(*question)
        else:
            self._matches = None
            self._loader.slow.start(partial(_match_by_helper, self._loader.reader.helper, question), self._take, self)

    def _take(self, future: Future[Matches]) -> None:
        self._matches = future.result()
        self.match()

    def _follow_if_due(self) -> None:
        """Go to the expert's own quote if they have made one, and else to the best passage."""
        if not self._follows or self._matches is None:
            return
        self._follows = False
        if self._view.file and not self._view.file.has_words:  # a picture, which may be the very thing to look at
            return
        if self._quote and (quoted := self._turn_to_quote()):
            target: Span | None = quoted[0]
        elif self._passages:
            self._passage_number = 0
            target = self.pointed = self._turn_to(self._passages[0])
        else:
            return
        if target and not self._view.pane.is_in_sight(self._heart_of(target)):
            self._view.pane.scroll_to(self._heart_of(target))

    def _heart_of(self, span: Span) -> Span:
        """Return what to bring into sight of a span. In a sheet's row, which can be very wide, that is a key term."""
        if not self._view.shows_sheet:
            return span
        start, end = span
        terms = [term for sighting in self.sightings for term in self._as_shown(sighting.spans)]
        return next((term for term in terms if start <= term[0] < end), span)

    def _turn_to(self, span: Span) -> Span | None:
        """Show the file and part of a span of the corpus, and return where it is in them."""
        assert self._corpus
        place = self._corpus.spot_of(span).place
        self._texts.turn_to(place.path, where_left=False)
        self._view.show_part(place.part)
        return next(iter(self._as_shown([span])), None)

    def _turn_to_quote(self) -> list[Span]:
        assert self._quote
        self._texts.turn_to(self._quote.file, where_left=False)
        self._view.show_part_with(self._quote)
        return self._quoted_spans()

    def _is_showing(self, place: Place) -> bool:
        return place.path == self._texts.path and (place.part == self._view.part or self._view.true_pages is not None)

    def _as_shown(self, spans: Sequence[Span], most: int = _MOST_ON_PAPER) -> list[Span]:
        """Return where the first of these spans of the corpus are in the text that shows."""
        corpus = self._corpus
        if corpus is None:
            return []
        here = islice((spot for spot in map(corpus.spot_of, spans) if self._is_showing(spot.place)), most)
        found = (same_span(spot.span, corpus.parts[spot.place].text, self._view.pane.text) for spot in here)
        return list(filter(None, found))

    def _highlight(self) -> None:
        pane = self._view.pane
        most = _MOST_HIGHLIGHTS_OF_A_TERM if pane is self._view.text_pane or self._view.true_pages else _MOST_ON_PAPER
        terms = {span for sighting in self.sightings for span in self._as_shown(sighting.spans, most)}
        number = self._passage_number
        current = [] if number is None else self._passages[number : number + 1]
        pane.highlights.set(Highlight.QUOTE, self._quoted_spans())
        pane.highlights.set(Highlight.TERM, sorted(terms))
        pane.highlights.set(Highlight.CURRENT_TERM, [self.pointed] if self.pointed and self.pointed in terms else [])
        pane.highlights.set(Highlight.PASSAGE, self._as_shown(self._passages))
        pane.highlights.set(Highlight.CURRENT_PASSAGE, self._as_shown(current))
        self.matched.emit()

    def _quoted_spans(self) -> list[Span]:
        if self._quote is None or self._quote.file != self._texts.path:
            return []
        return self._view.pane.locate(self._quote)

    @property
    def status(self) -> str:
        """What to say of the matching. It never says that the answer is no."""
        corpus = self._corpus
        if self._matches is None or corpus is None:
            return tr("Looking for passages…") if self._matches is None else ""
        if corpus.is_cut and self.sightings:
            return tr("Counts are for the start of this long response; Find covers all.")
        if self.sightings and not any(sighting.spans for sighting in self.sightings):
            if corpus.has_unread:
                return tr("Not in the text; pictures and unreadable files are not searched.")
            return tr("The response has none of the criterion's key words. It may use others.")
        if self._passage_number is not None and self._passages:
            return tr("Passage {at} of {all}", at=self._passage_number + 1, all=len(self._passages))
        return ""

    # Going to what was found

    def point_at(self, span: Span) -> None:
        """Go to a span of the text that shows."""
        self._texts.show_task(False)
        self.pointed = span
        self._view.pane.clear_selection()
        self._view.pane.scroll_to(self._heart_of(span))

    def _go_to(self, span: Span) -> None:
        self._texts.show_task(False)
        if shown := self._turn_to(span):
            self.point_at(shown)
        self._highlight()

    def jump(self, by: int) -> bool:
        """Go to the next passage (1) or the previous (-1), round and round, and say whether there may be any."""
        self.match()
        if self._matches is None:
            self._follows = True
            return True
        if not self._passages:
            return False
        number = min(by, 0) if self._passage_number is None else self._passage_number + by
        self._passage_number = number % len(self._passages)
        self._go_to(self._passages[self._passage_number])
        return True

    def jump_to_term(self, sighting: Sightings | None = None) -> bool:
        """Go to where a key term next stands or, with None, any of them. Say whether it may stand anywhere."""
        self.match()
        if self._matches is None or self._corpus is None:
            return self._matches is None
        spans = sighting.spans if sighting else sorted({span for one in self.sightings for span in one.spans})
        if not spans:
            return False
        here = self._corpus.offset_of(Place(self._texts.path, self._view.part), self.pointed, self._view.pane.text)
        self._go_to(next((span for span in spans if span[0] > here), spans[0]))
        return True

    def take_quote(self) -> Quote | None:
        """Return the selection as a quote or, with nothing selected, what was last gone to."""
        quote = self._view.pane.take_quote(self.pointed)
        return replace(quote, file=self._texts.path) if quote else None

    def show_quote(self) -> bool:
        """Scroll to the quoted passage, in its file, and say whether it was found or may yet be."""
        if self._quote is None:
            return False
        self._texts.show_task(False)
        spans = self._turn_to_quote()
        if spans:
            self._view.pane.scroll_to(spans[0])
        self._follows = not spans and not self._texts.files.is_complete
        return bool(spans) or self._follows
