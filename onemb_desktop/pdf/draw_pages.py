"""Drawing laid-out pages on reportlab's canvas, where lengths are in points and y grows upwards."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.textobject import PDFTextObject

from onemb_desktop.domain.language import tr
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, width_of
from onemb_desktop.pdf.pagination import Drawable, Heading, PageLayout, Picture, Strip, TypesetLine, Wash
from onemb_desktop.pdf.paper import SIDE_MARGIN, TOP_MARGIN, PageSize
from onemb_desktop.pdf.roboto import BOLD
from onemb_desktop.pdf.typesetting import CONTENTS_SIZE
from onemb_desktop.summaries.parts.shapes import Box, Dot, Ink, Line, fitted, on_paper
from onemb_desktop.summaries.parts.tables import Tone

_FOOTER_TOP = 44
_FOOTER_BASELINE = 13
_FOOTER_SIZE = 8
_FOOTER_GAP = 24
"""The least space between the title and the page's number."""
_LEADER_GAP = 6
"""The space at each end of the line that leads from an entry of the contents to its page's number."""
_ABOVE_BOOKMARK = 8

# Two of PDF's modes for rendering text.
_FILL: Final = 0
_FILL_AND_OUTLINE: Final = 2


class _Pen(NamedTuple):
    """How a run of text is drawn."""

    face: str
    """The font that has its characters."""
    is_bold: bool
    size: float
    ink: Ink


def describe_page_number(number: int, total: int) -> str:
    return tr("Page {n} of {total}", n=number, total=total)


class PageDrawer:
    """Draws a document's pages, with their bookmarks, links and footers."""

    def __init__(self, canvas: Canvas, fonts: Fonts, size: PageSize, pages: Sequence[PageLayout]) -> None:
        self._canvas = canvas
        self._fonts = fonts
        self._pages = pages
        self._width = size.text_width
        self._text_top = size.height - TOP_MARGIN
        self._page_by_heading = _find_heading_pages(pages)
        self._deepest_level = 0
        """The deepest that the next bookmark can be, since a PDF's outline cannot skip a level."""

    def draw_pages(self, title: str) -> None:
        for number, page in enumerate(self._pages, 1):
            self._draw_page(page, self._footer(title, number))

    def _draw_page(self, page: PageLayout, footer: Sequence[Drawable]) -> None:
        placed: list[tuple[float, Drawable]] = []
        for y, strip in page:
            top = self._text_top - y
            placed += [(top, drawable) for drawable in strip.drawables]
            if strip.heading:
                self._add_bookmark(strip.heading, top)
            if strip.points_to:
                self._add_link(strip, strip.points_to, top)
                placed += [(top, drawable) for drawable in self._leader_and_number(strip, strip.points_to)]
        placed += [(_FOOTER_TOP, drawable) for drawable in footer]

        lines = []
        for top, drawable in placed:
            if isinstance(drawable, TypesetLine):
                lines.append((top, drawable))
            else:
                self._draw_shape(top, drawable)
        self._draw_text(lines)
        self._canvas.showPage()

    def _add_bookmark(self, heading: Heading, top: float) -> None:
        level = min(heading.level, self._deepest_level)
        self._deepest_level = level + 1
        self._canvas.bookmarkHorizontalAbsolute(_bookmark_name(heading), top + _ABOVE_BOOKMARK)
        self._canvas.addOutlineEntry(heading.text, _bookmark_name(heading), level)

    def _add_link(self, strip: Strip, heading: Heading, top: float) -> None:
        area = (SIDE_MARGIN, top - strip.height, SIDE_MARGIN + self._width, top)
        self._canvas.linkAbsolute("", _bookmark_name(heading), area)

    def _leader_and_number(self, strip: Strip, heading: Heading) -> list[Drawable]:
        """Return what ends an entry of the contents: a faint line, and the number of the heading's page."""
        entry = strip.drawables[0]
        assert isinstance(entry, TypesetLine)
        number = str(self._page_by_heading[heading])
        font = entry.spans[-1].font
        entry_right = entry.x + width_of(entry.spans, entry.size, self._fonts)
        number_left = self._width - self._fonts.width(number, CONTENTS_SIZE, font)
        return [
            Line(entry_right + _LEADER_GAP, entry.y, number_left - _LEADER_GAP, entry.y, None),
            TypesetLine(number_left, entry.y, entry.size, [Span(number, font)]),
        ]

    def _footer(self, title: str, number: int) -> list[Drawable]:
        measure = partial(self._fonts.width, size=_FOOTER_SIZE)
        page_number = describe_page_number(number, len(self._pages))
        number_left = self._width - measure(page_number)
        short_title = fitted(title, number_left - _FOOTER_GAP, measure)
        return [
            Line(0, 0, self._width, 0, None),
            TypesetLine(0, _FOOTER_BASELINE, _FOOTER_SIZE, [Span(short_title)], Tone.MUTED),
            TypesetLine(number_left, _FOOTER_BASELINE, _FOOTER_SIZE, [Span(page_number)], Tone.MUTED),
        ]

    def _draw_shape(self, top: float, shape: Line | Dot | Box | Wash | Picture) -> None:
        """Draw a shape whose own y runs down from `top`."""
        canvas = self._canvas
        match shape:
            case Line():
                canvas.setStrokeColor(HexColor(on_paper(shape.ink)))
                canvas.setLineWidth(1.3 if shape.heavy else 0.5)
                canvas.setDash([3, 2] if shape.dashed else [])
                canvas.line(SIDE_MARGIN + shape.x1, top - shape.y1, SIDE_MARGIN + shape.x2, top - shape.y2)
            case Dot():
                radius = 1.7 if shape.small else 3
                canvas.setFillColor(HexColor(on_paper(shape.ink)))
                canvas.circle(SIDE_MARGIN + shape.x, top - shape.y, radius, stroke=0, fill=1)
            case Box():
                bottom = top - shape.y - shape.height
                canvas.setFillColor(_over_white(on_paper(shape.ink), shape.opacity))
                canvas.rect(SIDE_MARGIN + shape.x, bottom, shape.width, shape.height, stroke=0, fill=1)
            case Picture():
                image = ImageReader(io.BytesIO(shape.png))
                canvas.drawImage(image, SIDE_MARGIN + shape.x, top - shape.y - shape.height, shape.width, shape.height)
            case Wash():
                canvas.setFillColor(HexColor(shape.colour))
                canvas.rect(SIDE_MARGIN, top - shape.height, self._width, shape.height, stroke=0, fill=1)

    def _draw_text(self, lines: Sequence[tuple[float, TypesetLine]]) -> None:
        """Draw a page's lines in reading order, which is the order that a reader's search and `verify` find them in."""
        self._canvas.setDash([])
        self._canvas.setLineWidth(0.3)
        text = self._canvas.beginText()
        pen_in_use = None
        for top, line in lines:
            left = SIDE_MARGIN + line.x
            for span in line.spans:
                ink = span.tone if line.ink is None else line.ink
                for face, run in self._fonts.runs(span.text, span.font):
                    pen = _Pen(face, span.font == BOLD, line.size, ink)
                    if pen != pen_in_use:
                        _use_pen(text, pen)
                        pen_in_use = pen
                    text.setTextOrigin(round(left, 2), round(top - line.y, 2))
                    text.textLine(run)
                    left += self._fonts.width(run, line.size, span.font)
        self._canvas.drawText(text)


def _use_pen(text: PDFTextObject, pen: _Pen) -> None:
    colour = HexColor(on_paper(pen.ink))
    text.setFont(pen.face, pen.size)
    text.setFillColor(colour)
    if pen.is_bold and pen.face != BOLD:  # a borrowed font has no bold of its own
        text.setStrokeColor(colour)
        text.setTextRenderMode(_FILL_AND_OUTLINE)
    else:
        text.setTextRenderMode(_FILL)


def _find_heading_pages(pages: Sequence[PageLayout]) -> dict[Heading, int]:
    page_by_heading = {}
    for number, page in enumerate(pages, 1):
        for _, strip in page:
            if strip.heading:
                page_by_heading[strip.heading] = number
    return page_by_heading


def _bookmark_name(heading: Heading) -> str:
    return str(heading.position)


def _over_white(colour: str, opacity: float) -> Color:
    """Return the solid colour that a translucent one looks like on white paper."""
    red, green, blue = (1 - opacity * (1 - channel) for channel in HexColor(colour).rgb())
    return Color(red, green, blue)
