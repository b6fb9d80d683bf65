"""Where a PDF's pages lie in the pane and in its text, and where its characters lie on them."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF

from onemb_desktop.documents.model import Page
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui.reading.files.readable import PAGE_BREAK, page_text

GAP = 10
Boxes = Sequence[tuple[float, float, float, float] | None]
_WIDEST_GAP_IN_A_LINE = 0.03
"""As a share of the page's width."""
_WEIGHT_OF_HEIGHT = 8
"""A click belongs to the line that it is on, more than to whatever is nearest."""


class PageLayout:
    def __init__(
        self, pages: Sequence[Page], scale: float, width: int, note_height: Callable[[Page, float], int]
    ) -> None:
        """Lay pages out at `scale` pixels to a point in a pane of this width, each with room for its comments."""
        self.pages = pages
        self.scale = scale
        self.starts = [0, *accumulate(len(page_text(page)) + len(PAGE_BREAK) for page in pages)]
        self.width = max(width, round(max((page.width for page in pages), default=0) * scale) + 2 * GAP)
        self.frames: list[QRectF] = []
        self.notes: list[QRectF] = []
        top = float(GAP)
        for page in pages:
            page_width = max(round(page.width * scale), 1)
            frame = QRectF((self.width - page_width) // 2, top, page_width, max(round(page.height * scale), 1))
            note = QRectF(frame.left(), frame.bottom(), page_width, note_height(page, page_width))
            self.frames.append(frame)
            self.notes.append(note)
            top = note.bottom() + GAP
        self.height = round(top)

    def page_at_height(self, y: float) -> int:
        return max(bisect_right(self.frames, y, key=QRectF.top) - 1, 0)

    def page_of(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset) - 1, len(self.pages) - 1)

    def estimated_height_of(self, offset: int) -> float:
        """Guess how far down an offset lies, from its place in its page's text."""
        index = self.page_of(offset)
        share = (offset - self.starts[index]) / max(len(self.pages[index].text), 1)
        return self.frames[index].top() + min(share, 1) * self.frames[index].height()

    def rectangles(self, index: int, boxes: Boxes, span: Span) -> Iterator[QRectF]:
        """Yield what a span covers of one page, in a rectangle for each stretch of a line."""
        start, end = (offset - self.starts[index] for offset in span)
        page = self.pages[index]
        frame = self.frames[index]
        line = None
        for box in filter(None, boxes[max(start, 0) : max(end, 0)]):
            rectangle = _on_frame(box, frame)
            reach = _WIDEST_GAP_IN_A_LINE * frame.width()
            if line and line.adjusted(0, 0, reach, 0).contains(QPointF(rectangle.left(), rectangle.center().y())):
                line = line.united(rectangle)
                continue
            if line:
                yield line
            line = rectangle
        if line:
            yield line
        if end > len(page.text) and start < len(page_text(page)):
            yield self.notes[index]

    def offset_at(self, index: int, boxes: Boxes, point: QPointF) -> int:
        """Return the offset between characters that is nearest to a point on a page."""
        frame = self.frames[index]
        x = (point.x() - frame.left()) / frame.width()
        y = (point.y() - frame.top()) / frame.height()
        nearest = 0
        least = float("inf")
        for position, box in enumerate(boxes):
            if box:
                left, top, right, bottom = box
                distance = max(left - x, x - right, 0) + _WEIGHT_OF_HEIGHT * max(top - y, y - bottom, 0)
                if distance < least:
                    least = distance
                    nearest = position + 1 if x > (left + right) / 2 else position
        return self.starts[index] + min(nearest, len(self.pages[index].text))


def _on_frame(box: tuple[float, float, float, float], frame: QRectF) -> QRectF:
    left, top, right, bottom = box
    width = frame.width()
    height = frame.height()
    return QRectF(
        frame.left() + left * width, frame.top() + top * height, (right - left) * width, (bottom - top) * height
    )
