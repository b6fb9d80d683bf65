"""The pane that shows a PDF's real pages, or a picture, with zoom, selection and highlights."""

from statistics import median_low

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QMenu

from onemb_desktop.documents.model import Kind, Page
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.marking.places import page_place
from onemb_desktop.text.quotes import Span, locate_from, quote_at
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.files.drawn_pages import DrawnPages
from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.page_layout import GAP, Boxes, PageLayout
from onemb_desktop.ui.reading.files.readable import Readable
from onemb_desktop.ui.reading.highlights import PaperHighlights
from onemb_desktop.ui.reading.marked_scroll_bar import MarkedScrollBar
from onemb_desktop.ui.reading.view import OutlineEntry

_PIXELS_PER_POINT = 96 / 72
_ZOOMS = (0.1, 0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4)
_LARGEST_FITTED_ZOOM = 1.4
_MOST_PIXELS_DRAWN = 9_000_000
_NOTE_PADDING = 8
_NOTE_FLAGS = Qt.TextFlag.TextWordWrap
_SELECTION = "#a9c7ff"
_STEP = 40
_WHOLE_PAGE = "…"
"""The words of a quote that cites a page which is a picture."""


def _note_of(page: Page) -> str:
    comments = [tr("Comment: {text}", text=comment) for comment in page.comments]
    return "\n".join([*comments, *(tr("Link: {address}", address=address) for address in page.links)])


class PagesView(QAbstractScrollArea):
    moved = Signal(int, int, float)
    """The number of the page in sight, how many there are, and the zoom."""
    selectionChanged = Signal()  # noqa: N815 (as the other panes name it)
    menu_opening = Signal(QMenu)

    def __init__(self, name: str, loader: DocumentLoader) -> None:
        super().__init__()
        self.text = ""
        self.highlights = PaperHighlights(self._repaint)
        self.drawn = DrawnPages(self, loader)
        self.drawn.arrived.connect(self._take_page)
        self._file: Readable | None = None
        self._layout = PageLayout((), 1, 0, self._note_height)
        self._zoom: float | None = None
        """None fits the pane's width."""
        self._anchor = 0
        self._caret = 0
        self._target: tuple[Span, float] | None = None
        """What has been scrolled to by a guess, since its page is not drawn yet."""
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBar(MarkedScrollBar(self._places_of_matches))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().actionTriggered.connect(self._forget_target)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)

    def show_file(self, file: Readable | None) -> None:
        """Show a file from its top; or more of the same file, where it is."""
        is_same = file is not None and self._file is not None and file.data == self._file.data
        self._file = file
        self.text = file.parts[0].text if file else ""
        self._anchor = self._caret = 0
        self._target = None
        self.highlights.clear()
        if not is_same:
            self.drawn.take_file(file)
            self.verticalScrollBar().setValue(0)
        self._lay_out()

    # Layout and zoom

    @property
    def zoom(self) -> float:
        return self._layout.scale / _PIXELS_PER_POINT

    @property
    def page_number(self) -> int:
        return self._layout.page_at_height(self.verticalScrollBar().value() + self.viewport().height() / 3) + 1

    def zoom_by(self, steps: int) -> None:
        """Zoom in (1) or out (-1), or fit the pane's width (0)."""
        larger = [zoom for zoom in _ZOOMS if zoom > 1.02 * self.zoom]
        smaller = [zoom for zoom in _ZOOMS if zoom < 0.98 * self.zoom]
        if steps == 0:
            self._zoom = None
        elif steps > 0 and larger:
            self._zoom = larger[0]
        elif steps < 0 and smaller:
            self._zoom = smaller[-1]
        self._lay_out()

    def _note_height(self, page: Page, width: float) -> int:
        if not (page.comments or page.links):
            return 0
        room = QRect(0, 0, round(width) - 2 * _NOTE_PADDING, 0)
        return self.fontMetrics().boundingRect(room, _NOTE_FLAGS, _note_of(page)).height() + 2 * _NOTE_PADDING

    def _lay_out(self) -> None:
        """Lay the pages out anew, keeping what is at the top and in the middle."""
        pages = self._file.document.pages if self._file else ()
        room = self.viewport().size()
        usual_width = median_low([page.width for page in pages] or [1]) * _PIXELS_PER_POINT
        is_picture = self._file is not None and self._file.document.kind is Kind.PICTURE
        fitted = min(max(room.width() - 2 * GAP, GAP) / max(usual_width, 1), 1 if is_picture else _LARGEST_FITTED_ZOOM)
        vertical = self.verticalScrollBar()
        horizontal = self.horizontalScrollBar()
        down = vertical.value() / max(self._layout.height, 1)
        across = (horizontal.value() + room.width() / 2) / self._layout.width if horizontal.maximum() else 0.5
        layout = PageLayout(pages, (self._zoom or fitted) * _PIXELS_PER_POINT, room.width(), self._note_height)
        self._layout = layout
        for bar, length, in_sight in (
            (vertical, layout.height, room.height()),
            (horizontal, layout.width, room.width()),
        ):
            bar.setRange(0, max(length - in_sight, 0))
            bar.setPageStep(in_sight)
            bar.setSingleStep(_STEP)
        vertical.setValue(round(down * layout.height))
        horizontal.setValue(round(across * layout.width - room.width() / 2))
        self.scrollContentsBy(0, 0)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._lay_out()

    def _sight(self) -> QRectF:
        corner = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return QRectF(corner, self.viewport().size().toSizeF())

    def _pages_in_sight(self) -> range:
        sight = self._sight()
        last = min(self._layout.page_at_height(sight.bottom()), len(self._layout.pages) - 1)
        return range(self._layout.page_at_height(sight.top()), last + 1)

    def scrollContentsBy(self, _across: int, _down: int) -> None:
        in_sight = self._pages_in_sight()
        widths = {}
        for index in (*in_sight, in_sight.stop, in_sight.start - 1):
            if 0 <= index < len(self._layout.pages):
                size = self._layout.frames[index].size() * self.devicePixelRatioF()
                shrink = min((_MOST_PIXELS_DRAWN / (size.width() * size.height())) ** 0.5, 1)
                widths[index] = max(round(size.width() * shrink), 1)
        self.drawn.want(widths)
        self._repaint()
        self.moved.emit(self.page_number, len(self._layout.pages), self.zoom)

    # Painting

    def _repaint(self) -> None:
        self.viewport().update()
        self.verticalScrollBar().update()

    def _take_page(self) -> None:
        if self._target:
            self.scroll_to(*self._target)
        self._repaint()

    def _boxes(self, index: int) -> Boxes:
        return self.drawn.images[index].boxes if index in self.drawn.images else ()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(theme.colours().wash))
            painter.translate(-self._sight().topLeft())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QColor(theme.LIGHT.text))
            for index in self._pages_in_sight():
                self._paint_page(painter, index)
                self._paint_highlights(painter, index)

    def _paint_page(self, painter: QPainter, index: int) -> None:
        frame = self._layout.frames[index]
        drawn = self.drawn.images.get(index)
        painter.fillRect(frame, Qt.GlobalColor.white)
        if drawn and drawn.image:
            own_size = drawn.image.size().toSizeF() / self.devicePixelRatioF()
            fits = abs(own_size.width() - frame.width()) < 2  # scaling by a pixel would only blur it
            painter.drawImage(QRectF(frame.topLeft(), own_size) if fits else frame, drawn.image)
        elif drawn:
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, tr("This page cannot be drawn."))
        note = self._layout.notes[index]
        painter.fillRect(note, QColor(theme.LIGHT.notice))
        inner = note.adjusted(_NOTE_PADDING, _NOTE_PADDING, -_NOTE_PADDING, 0)
        painter.drawText(inner, _NOTE_FLAGS, _note_of(self._layout.pages[index]))

    def _paint_highlights(self, painter: QPainter, index: int) -> None:
        first, after_last = self._layout.starts[index : index + 2]
        painter.save()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        covered = QRegion()
        for (start, end), colour in reversed([*self.highlights.coloured(), (self.selection(), QColor(_SELECTION))]):
            if start < after_last and end > first:
                for rectangle in self._layout.rectangles(index, self._boxes(index), (start, end)):
                    region = QRegion(rectangle.toAlignedRect())
                    painter.setClipRegion(region - covered)
                    painter.fillRect(rectangle, colour)
                    covered += region
        painter.restore()

    def _places_of_matches(self) -> list[float]:
        layout = self._layout
        return [layout.estimated_height_of(start) / layout.height for start, _ in self.highlights.for_scroll_bar()]

    # Scrolling

    def _rectangles_of(self, span: Span) -> list[QRectF]:
        """List what a span covers of the page that it starts on; nothing until that is drawn."""
        index = self._layout.page_of(span[0])
        return list(self._layout.rectangles(index, self._boxes(index), span))

    def scroll_to(self, span: Span, share: float = 0.3) -> None:
        rectangles = self._rectangles_of(span)
        sight = self._sight()
        top = rectangles[0].top() if rectangles else self._layout.estimated_height_of(span[0])
        self.verticalScrollBar().setValue(round(top - share * sight.height()))
        if rectangles and not sight.left() <= rectangles[0].left() < sight.right() - _STEP:
            self.horizontalScrollBar().setValue(round(rectangles[0].left()) - _STEP)
        is_drawn = self._layout.page_of(span[0]) in self.drawn.images
        self._target = None if is_drawn else (span, share)

    def _forget_target(self) -> None:
        self._target = None

    def is_in_sight(self, span: Span) -> bool:
        rectangles = self._rectangles_of(span)
        sight = self._sight()
        return bool(rectangles) and all(
            sight.top() <= one.top() <= one.bottom() <= sight.bottom() for one in rectangles
        )

    def span_in_sight(self) -> Span:
        sight = self._sight()
        return self._offset_at(sight.topLeft()), self._offset_at(sight.bottomRight())

    def restore_scroll(self, pixels: int) -> None:
        if pixels:
            QTimer.singleShot(0, self, lambda: self.verticalScrollBar().setValue(pixels))

    def scroll_by(self, pages: float) -> None:
        self._forget_target()
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + round(pages * self.viewport().height()))

    def scroll_to_start(self) -> None:
        self.verticalScrollBar().setValue(0)

    def scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def scroll_sideways(self, direction: int) -> None:
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() + direction * self.viewport().width() // 3)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._forget_target()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom_by(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def outline(self) -> list[OutlineEntry]:
        starts = self._layout.starts[:-1]
        return [OutlineEntry(tr("Page {n}", n=number), 0, start) for number, start in enumerate(starts, 1)]

    # The selection

    def _offset_at(self, point: QPointF) -> int:
        index = self._layout.page_at_height(point.y())
        return self._layout.offset_at(index, self._boxes(index), point) if self._layout.pages else 0

    def _select(self, anchor: int, caret: int) -> None:
        self._anchor = anchor
        self._caret = caret
        self.viewport().update()
        self.selectionChanged.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            offset = self._offset_at(event.position() + self._sight().topLeft())
            extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._select(self._anchor if extends else offset, offset)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            y = event.position().y()
            beyond = min(y, 0) + max(y - self.viewport().height(), 0)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + round(beyond))
            self._select(self._anchor, self._offset_at(event.position() + self._sight().topLeft()))

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        """Select the word."""
        start = end = self._caret
        while start > 0 and not self.text[start - 1].isspace():
            start -= 1
        while end < len(self.text) and not self.text[end].isspace():
            end += 1
        self._select(start, end)

    def selection(self) -> Span:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def has_selection(self) -> bool:
        return self._anchor != self._caret

    def clear_selection(self) -> None:
        self._anchor = self._caret
        self.viewport().update()

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text[slice(*self.selection())])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy) and self.has_selection():
            self.copy()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.addAction(tr("Copy"), self.copy).setEnabled(self.has_selection())
        self.menu_opening.emit(menu)
        menu.exec(event.globalPos())
        menu.deleteLater()

    def take_quote(self, otherwise: Span | None) -> Quote | None:
        span = self.selection() if self.has_selection() else otherwise
        self.clear_selection()
        if span is None:
            index = self.page_number - 1
            is_picture = bool(self._file and (self._layout.pages[index].has_pictures or not self._file.has_words))
            return Quote(_WHOLE_PAGE, place=page_place(index)) if is_picture else None
        start, end = span
        first_letter = end - len(self.text[start:end].lstrip())
        return quote_at(self.text, start, end, page_place(self._layout.page_of(first_letter)))

    def locate(self, quote: Quote) -> list[Span]:
        starts = {page_place(index): start for index, start in enumerate(self._layout.starts[:-1])}
        if quote.text == _WHOLE_PAGE and quote.place in starts:
            return [(starts[quote.place], starts[quote.place])]
        span = locate_from(quote, self.text, starts.get(quote.place, 0))
        return [span] if span else []
