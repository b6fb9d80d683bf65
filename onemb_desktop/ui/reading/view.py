"""The pane that shows a text, with highlights and guarded links."""

import re
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QCursor,
    QImage,
    QKeyEvent,
    QResizeEvent,
    QTextCursor,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QMenu, QTextBrowser, QToolTip

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text.quotes import Span, locate_from, quote_at
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading import links
from onemb_desktop.ui.reading.content import OWN, PART_LINK, Content, parts_of, with_way_to_other_parts
from onemb_desktop.ui.reading.document import Document, Look
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.highlights import Highlights
from onemb_desktop.ui.reading.marked_scroll_bar import MarkedScrollBar
from onemb_desktop.ui.reading.wide_parts import WideParts
from onemb_desktop.ui.widgets.labels import tip

PAGE_STEP = 0.8
"""The share of the pane's height that Space scrolls by."""
_MOST_PREPARED = 2
_WIDEST_EM = 58
_SCROLL_BAR_WIDTH = 12
_ROOM_BESIDE_TARGET = 40


class OutlineEntry(NamedTuple):
    title: str
    depth: int
    offset: int


class ReadingView(QTextBrowser):
    redrawn = Signal()
    """Another text is showing, so highlights must be set again."""
    own_link = Signal(str)
    """One of the window's own links was clicked; this is what follows its scheme."""
    menu_opening = Signal(QMenu)
    citation_followed = Signal()
    scrolled_past = Signal(int)
    """The user has asked to scroll on from the very end (1), or back from the very start (-1)."""

    def __init__(self, name: str, formulas: Formulas, scale: float = 1, margin: int = 30) -> None:
        super().__init__()
        self._formulas = formulas
        self._scale = scale
        self._least_margin = margin
        self._prepared: dict[tuple[Content, Look], Document] = {}
        self.highlights = Highlights(self, lambda: self.shown)
        self._scroll_before_citation: int | None = None
        self.content: Content = ()
        self.parts: list[Content] = [()]
        self.part = 0
        self.setVerticalScrollBar(MarkedScrollBar(self.highlights.places_of_matches))
        self.wide_parts = WideParts(self)
        self._layout_timer = QTimer(self, singleShot=True, interval=0)
        self._layout_timer.timeout.connect(self.wide_parts.arrange)
        self.horizontalScrollBar().rangeChanged.connect(self._layout_changed)
        self.verticalScrollBar().rangeChanged.connect(self._layout_changed)
        self.verticalScrollBar().valueChanged.connect(self.wide_parts.arrange)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.viewport().backgroundRole())
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.LinksAccessibleByMouse
        )
        self.shown = Document(self, (), self._look(), formulas)
        self.setDocument(self.shown)
        self.anchorClicked.connect(self._follow_link)
        self.highlighted.connect(self._show_link_address)
        formulas.arrived.connect(self._take_new_formulas)
        theme.current.changed.connect(self._take_new_theme)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        return self.shown.loadResource(kind, name)

    # The document

    @property
    def text(self) -> str:
        return self.shown.text

    def outline(self) -> list[OutlineEntry]:
        headings = self.shown.headings
        levels = sorted({heading.level for heading in headings})
        return [OutlineEntry(self.shown.line_at(one.offset), levels.index(one.level), one.offset) for one in headings]

    def _look(self) -> Look:
        points = round(theme.font(self._scale).pointSizeF(), 1)
        return Look(points, self.devicePixelRatioF(), theme.colours())

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self._set_margins()
        self._redraw()

    def _set_margins(self) -> None:
        """Widen the margins so that lines stay short enough to read, however wide the pane."""
        widest_line = _WIDEST_EM * self._scale * self.fontInfo().pixelSize()
        left = max(self._least_margin, round((self.width() - widest_line) / 2))
        right = max(left - _SCROLL_BAR_WIDTH, 4)
        self.setViewportMargins(left, 0, right, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()
        super().resizeEvent(event)
        self._layout_changed()

    def _layout_changed(self) -> None:
        self.highlights.forget_places()
        self._layout_timer.start()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        sideways = turn.y() if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not turn.x() else turn.x()
        if sideways and abs(sideways) >= abs(turn.y()):
            self.wide_parts.scroll_by(-sideways // 2, at_y=round(event.position().y()))
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.scroll_sideways(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def prepare(self, content: Content) -> None:
        """Build a document ahead of its turn, so that showing it is quick."""
        self._prepare_part(with_way_to_other_parts(parts_of(content), 0))

    def _prepare_part(self, content: Content) -> None:
        look = self._look()
        if (content, look) in self._prepared or content == self.shown.content:
            return
        while len(self._prepared) >= _MOST_PREPARED:
            oldest = next(iter(self._prepared))
            self._prepared.pop(oldest).deleteLater()
        self._prepared[content, look] = Document(self, content, look, self._formulas)

    def show_content(self, content: Content) -> None:
        """Show some content from its top, unless it is showing already."""
        if content != self.content or self._look() != self.shown.look:
            self.content = content
            self.parts = parts_of(content)
            self._draw_part(0)

    def show_part(self, index: int) -> None:
        if index != self.part and 0 <= index < len(self.parts):
            self._draw_part(index)

    def show_label(self, label: str) -> None:
        """Go to the first section that has this label."""
        for index, part in enumerate(self.parts):
            if any(section.label == label for section in part):
                self.show_part(index)
                break
        for heading in self.shown.headings:
            if self.shown.line_at(heading.offset) == label:
                self.scroll_to((heading.offset, heading.offset), share=0.05)
                return

    def _draw_part(self, index: int) -> None:
        self.part = index
        self._scroll_before_citation = None
        self._replace_document(with_way_to_other_parts(self.parts, index))
        self.verticalScrollBar().setValue(0)
        self.redrawn.emit()

    def _replace_document(self, content: Content) -> None:
        """Show a new document for this content, with no highlights."""
        old_document = self.shown
        look = self._look()
        prepared = self._prepared.pop((content, look), None)
        self.shown = prepared or Document(self, content, look, self._formulas)
        self.highlights.clear()
        self.wide_parts.forget()
        self._layout_changed()
        self.shown.setLayoutEnabled(False)  # or Qt lays it out several times over
        self.setDocument(self.shown)
        self.shown.setLayoutEnabled(True)
        old_document.deleteLater()

    def _redraw(self) -> None:
        """Lay the same content out anew, keeping the line that was at the top."""
        was_scrolled = self.verticalScrollBar().value() > 0
        top_offset = self.span_in_sight()[0]
        self._replace_document(self.shown.content)
        if was_scrolled:
            self.scroll_to((top_offset, top_offset), share=0)
        self.redrawn.emit()

    def _take_new_formulas(self) -> None:
        for key, document in list(self._prepared.items()):
            document.replace_stand_ins()
            if document.awaited_formulas_arrived():
                self._prepared.pop(key).deleteLater()
                self._prepare_part(document.content)
        self.shown.replace_stand_ins()
        self.viewport().update()
        if self.shown.awaited_formulas_arrived():
            self._redraw()

    def _take_new_theme(self) -> None:
        """Draw the same text in the new colours, with the same highlights, selection and scroll position."""
        highlighted_spans = self.highlights.spans
        anchor = self.shown.offset(self.textCursor().anchor())
        caret = self.shown.offset(self.textCursor().position())
        scroll_y = self.verticalScrollBar().value()
        self._replace_document(self.shown.content)
        for highlight, spans in highlighted_spans.items():
            self.highlights.set(highlight, spans)
        cursor = self._cursor_at(anchor)
        cursor.setPosition(self._cursor_at(caret).position(), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        self._finish_layout()
        self.verticalScrollBar().setValue(scroll_y)

    def _cursor_at(self, offset: int) -> QTextCursor:
        return self.shown.cursor_over((offset, offset))

    def _finish_layout(self) -> None:
        """Lay out the whole document now, so that the scroll bars have their whole range."""
        self.shown.size()

    # Scrolling

    def scroll_to(self, span: Span, share: float = 0.3) -> None:
        """Bring a span's start to this share of the pane's height."""
        start, _ = span
        self._finish_layout()
        target = self.cursorRect(self._cursor_at(start))
        vertical = self.verticalScrollBar()
        vertical.setValue(vertical.value() + target.top() - round(share * self.viewport().height()))
        if not 0 <= target.left() < self.viewport().width() - _ROOM_BESIDE_TARGET:
            self.wide_parts.arrange()
            at_y = self.cursorRect(self._cursor_at(start)).center().y()
            self.wide_parts.scroll_by(target.left() - _ROOM_BESIDE_TARGET, at_y=at_y)

    def span_in_sight(self) -> Span:
        viewport = self.viewport()
        first = self.cursorForPosition(QPoint(0, 4))
        last = self.cursorForPosition(QPoint(viewport.width(), viewport.height() - 4))
        return self.shown.offset(first.position()), self.shown.offset(last.position())

    def is_in_sight(self, span: Span) -> bool:
        start, end = span
        top = self.cursorRect(self._cursor_at(start)).top()
        bottom = self.cursorRect(self._cursor_at(end)).bottom()
        return top >= 0 and bottom <= self.viewport().height()

    def restore_scroll(self, pixels: int) -> None:
        """Scroll this far from the top, once the pane has its size."""

        def scroll() -> None:
            self._finish_layout()
            self.verticalScrollBar().setValue(pixels)

        self.verticalScrollBar().setValue(0)
        if pixels:
            QTimer.singleShot(0, self.shown, scroll)

    def scroll_by(self, pages: float) -> None:
        """Scroll down, or up if negative. From the end of a part, go on to the next."""
        bar = self.verticalScrollBar()
        direction = 1 if pages > 0 else -1
        if bar.value() != (bar.maximum() if pages > 0 else 0):
            bar.setValue(bar.value() + round(pages * self.viewport().height()))
        elif not 0 <= self.part + direction < len(self.parts):
            self.scrolled_past.emit(direction)
        elif pages > 0:
            self.show_part(self.part + 1)
        else:
            self.scroll_to_end(self.part - 1)

    def scroll_to_start(self) -> None:
        self.show_part(0)
        self.verticalScrollBar().setValue(0)

    def scroll_to_end(self, part: int | None = None) -> None:
        self.show_part(len(self.parts) - 1 if part is None else part)
        self._finish_layout()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def scroll_sideways(self, direction: int) -> None:
        self.wide_parts.scroll_by(direction * self.viewport().width() // 3)

    # The selection

    def selection(self) -> Span:
        """Return the span of the document's `text` that is selected."""
        cursor = self.textCursor()
        return self.shown.offset(cursor.selectionStart()), self.shown.offset(cursor.selectionEnd())

    def has_selection(self) -> bool:
        return self.textCursor().hasSelection()

    def take_quote(self, otherwise: Span | None) -> Quote | None:
        """Return the selection as a quote or, with nothing selected, the other span."""
        span = self.selection() if self.has_selection() else otherwise
        self.clear_selection()
        if span is None:
            return None
        whole = self.shown.cursor_over(span)  # so that no formula is cut
        start = self.shown.offset(whole.selectionStart())
        places = [place for place, begins in self._starts_of_places().items() if begins <= start]
        return quote_at(self.text, start, self.shown.offset(whole.selectionEnd()), places[-1] if places else "")

    def locate(self, quote: Quote) -> list[Span]:
        span = locate_from(quote, self.text, self._starts_of_places().get(quote.place, 0))
        return [span] if span else []

    def _starts_of_places(self) -> dict[str, int]:
        """Return where each slide of the part that shows begins."""
        offsets = {self.shown.line_at(heading.offset): heading.offset for heading in self.shown.headings}
        starts: dict[str, int] = {}
        for section in self.parts[self.part]:
            if section.place:
                starts.setdefault(section.place, offsets.get(section.label, 0) if starts else 0)
        return starts

    def clear_selection(self) -> None:
        scroll = self.verticalScrollBar().value()
        cursor = self.textCursor()
        cursor.clearSelection()
        self.setTextCursor(cursor)  # this scrolls to the cursor
        self.verticalScrollBar().setValue(scroll)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copy the selection as plain text, with formulas as their source."""
        start, end = self.selection()
        data = QMimeData()
        data.setText(self.shown.text[start:end])
        return data

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        copy_action = menu.addAction(tr("Copy"), self.copy)
        copy_action.setEnabled(self.textCursor().hasSelection())
        menu.addAction(tr("Select all"), self.selectAll)
        self.menu_opening.emit(menu)
        menu.exec(event.globalPos())
        menu.deleteLater()

    # Links

    def _show_link_address(self, url: QUrl) -> None:
        address = links.address_of(url) if links.is_users_link(url) else ""
        QToolTip.showText(QCursor.pos(), tip(address), self)

    def _follow_link(self, url: QUrl) -> None:
        if url.scheme() + ":" == OWN:
            self.own_link.emit(url.path())
        elif links.is_users_link(url):
            links.offer_to_open(self, url)
        elif url.scheme() + ":" == PART_LINK:
            self.show_part(int(url.path()))
        else:
            self.follow_citation(url.fragment())

    def follow_citation(self, anchor: str) -> None:
        self._finish_layout()
        self._scroll_before_citation = self.verticalScrollBar().value()
        self.scrollToAnchor(anchor)
        self.citation_followed.emit()

    def citation_in(self, span: Span) -> str:
        """Return the anchor that the first citation in a span leads to; empty if there is none."""
        for bracket in re.compile(r"\[").finditer(self.shown.text, *span):
            address = self._cursor_at(bracket.end() + 1).charFormat().anchorHref()
            if address.startswith("#"):
                return address.removeprefix("#")
        return ""

    def return_from_citation(self) -> bool:
        """Go back to where a citation was followed from, and say whether one had been."""
        scroll = self._scroll_before_citation
        self._scroll_before_citation = None
        if scroll is not None:
            self.verticalScrollBar().setValue(scroll)
        return scroll is not None
