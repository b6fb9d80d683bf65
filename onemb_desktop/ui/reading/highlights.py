"""The highlights on a text, and the places of its matches for the scroll bar."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTextEdit

from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.document import Document

_LINE_OR_CELL = re.compile(r"[^\t\n]+")
_MOST_MARKS_ON_BAR = 300


class Highlight(IntEnum):
    """What a stretch of text is highlighted as. A later one is painted over an earlier."""

    PASSAGE = auto()
    CURRENT_PASSAGE = auto()
    QUOTE = auto()
    JUDGES_QUOTE = auto()
    TERM = auto()
    CURRENT_TERM = auto()
    MATCH = auto()
    CURRENT_MATCH = auto()

    def colour_in(self, colours: theme.Colours) -> str:
        by_highlight = {
            Highlight.PASSAGE: colours.passage,
            Highlight.CURRENT_PASSAGE: colours.current_passage,
            Highlight.TERM: colours.term,
            Highlight.CURRENT_TERM: colours.current_match,
            Highlight.QUOTE: colours.quote,
            Highlight.JUDGES_QUOTE: colours.current_passage,
            Highlight.MATCH: colours.term,
            Highlight.CURRENT_MATCH: colours.current_match,
        }
        return by_highlight[self]


class PaperHighlights:
    """The highlights on a page or a sheet, which is white in either theme and paints them itself."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.spans: dict[Highlight, Sequence[Span]] = {}

    def clear(self) -> None:
        self.spans = {}
        self._changed()

    def set(self, highlight: Highlight, spans: Sequence[Span]) -> None:
        if list(spans) != list(self.spans.get(highlight, ())):
            self.spans[highlight] = spans
            self._changed()

    def coloured(self) -> Iterator[tuple[Span, QColor]]:
        """Yield each span with its colour, those that lie on top last."""
        for highlight in sorted(self.spans):
            colour = QColor(highlight.colour_in(theme.LIGHT))
            yield from ((span, colour) for span in self.spans[highlight])

    def for_scroll_bar(self) -> Sequence[Span]:
        """Return Find's matches or, while it has none, the key terms; or an even choice of very many."""
        spans = self.spans.get(Highlight.MATCH) or self.spans.get(Highlight.TERM, ())
        return spans[:: len(spans) // _MOST_MARKS_ON_BAR + 1]


class Highlights:
    def __init__(self, view: QTextEdit, shown: Callable[[], Document]) -> None:
        self._view = view
        self._shown = shown
        self.spans: dict[Highlight, Sequence[Span]] = {}
        self._selections: dict[Highlight, list[QTextEdit.ExtraSelection]] = {}
        self._places: list[float] | None = None
        """None until they are next needed."""

    def clear(self) -> None:
        self.spans = {}
        self._selections = {}
        self._view.setExtraSelections([])

    def set(self, highlight: Highlight, spans: Sequence[Span]) -> None:
        """Highlight these spans of the text, in place of those that had this highlight."""
        if list(spans) == list(self.spans.get(highlight, ())):
            return
        self.spans[highlight] = spans
        self._selections[highlight] = self._selections_over(spans, QColor(highlight.colour_in(theme.colours())))
        layers = [self._selections[layer] for layer in sorted(self._selections)]
        self._view.setExtraSelections([selection for layer in layers for selection in layer])
        if highlight in (Highlight.MATCH, Highlight.TERM):
            self.forget_places()

    def _selections_over(self, spans: Sequence[Span], colour: QColor) -> list[QTextEdit.ExtraSelection]:
        """Make a selection for each line or table cell of the spans. One that crossed cells would take them whole."""
        document = self._shown()
        selections = []
        for start, end in spans:
            for part in _LINE_OR_CELL.finditer(document.text, start, end):
                selection = QTextEdit.ExtraSelection()
                selection.cursor = document.cursor_over(part.span())
                selection.format.setBackground(colour)
                selections.append(selection)
        return selections

    def forget_places(self) -> None:
        self._places = None
        self._view.verticalScrollBar().update()

    def places_of_matches(self) -> list[float]:
        """Return how far down the text each of Find's matches lies or, while it has none, each key term."""
        if self._places is None:
            matches = self._selections.get(Highlight.MATCH) or self._selections.get(Highlight.TERM, [])
            every = len(matches) // _MOST_MARKS_ON_BAR + 1
            bar = self._view.verticalScrollBar()
            tops = [self._view.cursorRect(match.cursor).center().y() + bar.value() for match in matches[::every]]
            height = max(bar.maximum() + self._view.viewport().height(), 1)
            self._places = [top / height for top in tops]
        return self._places
