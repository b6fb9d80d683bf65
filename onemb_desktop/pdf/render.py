"""Typesetting the report. Every page is laid out once before any is drawn, so each knows the others' numbers."""

import io
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from threading import Lock

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import Paper
from onemb_desktop.pdf.blocks import Block, NewPage
from onemb_desktop.pdf.fonts import BOLD, REGULAR, Fonts
from onemb_desktop.pdf.lines import Span, width_of
from onemb_desktop.pdf.strips import Heading, Mark, Page, Strip, Wash, Writing, height_of, paginate
from onemb_desktop.pdf.typesetting import CONTENTS_SIZE, Setter, strings
from onemb_desktop.summaries.parts.shapes import Box, Dot, Line, fitted, on_paper
from onemb_desktop.summaries.parts.tables import Tone

_SIZES = {Paper.A4: A4, Paper.LETTER: LETTER}
_SIDE, _TOP, _BOTTOM, _FOOTER_SIZE = 56, 52, 62, 8
_TIGHTER = (1, 0.95, 0.9, 0.86, 0.82)
"""The scales at which the opening is tried, to keep it on one page."""
_ONE_AT_A_TIME = Lock()
"""Every document shares reportlab's fonts, and a preview may be under way when the lead signs."""

rl_config.useA85 = 0  # spelling compressed pages out in ASCII is slow, and makes them a quarter longer


def _page_words(n: int, total: int) -> str:
    return tr("Page {n} of {total}", n=n, total=total)


def _pages(content: Sequence[Block], fonts: Fonts, width: float, height: float) -> list[Page]:
    breaks = [-1, *(n for n, block in enumerate(content) if isinstance(block, NewPage)), len(content)]
    opening, *rest = (range(start + 1, end) for start, end in pairwise(breaks))
    tried = (Setter(content, fonts, width, scale).strips(opening) for scale in _TIGHTER)
    setter = Setter(content, fonts, width)
    first = next((strips for strips in tried if height_of(strips) <= height), None) or setter.strips(opening)
    return [page for strips in (first, *map(setter.strips, rest)) for page in paginate(strips, height)]


def render(content: Sequence[Block], title: str, author: str, paper: Paper) -> tuple[bytes, Fonts]:
    """The unsigned PDF, and its fonts, which know what they could not draw."""
    with _ONE_AT_A_TIME:
        fonts = Fonts([title, "…", _page_words(1, 1), *(text for block in content for text in strings(block))])
        (width, height), output = _SIZES[paper], io.BytesIO()
        pages = _pages(content, fonts, width - 2 * _SIDE, height - _TOP - _BOTTOM)
        canvas = Canvas(output, (width, height), initialFontName=REGULAR)  # type: ignore[arg-type]
        canvas.setTitle(title)
        canvas.setAuthor(author)
        canvas.setSubject("")
        canvas.setCreator("onemb")
        press = _Press(canvas, fonts, (width, height), pages)
        for number, page in enumerate(pages, 1):
            press.print(page, title, number)
        canvas.save()
    return output.getvalue(), fonts


def _tint(ink: str, opacity: float) -> Color:
    return Color(*(1 - opacity * (1 - part) for part in HexColor(ink).rgb()))


class _Press:
    def __init__(self, canvas: Canvas, fonts: Fonts, size: tuple[float, float], pages: Sequence[Page]) -> None:
        self._canvas, self._fonts, self._total = canvas, fonts, len(pages)
        self._width, self._top = size[0] - 2 * _SIDE, size[1] - _TOP
        self._page_of = {strip.heading: n for n, page in enumerate(pages, 1) for _, strip in page if strip.heading}
        self._deepest = 0

    def print(self, page: Page, title: str, number: int) -> None:
        marks: list[tuple[float, Mark]] = []
        for y, strip in page:
            top = self._top - y
            marks += ((top, mark) for mark in strip.marks)
            if strip.heading:
                self._bookmark(strip.heading, top)
            if strip.points_to:
                marks += ((top, mark) for mark in self._pointer(strip, strip.points_to, top))
        marks += ((_BOTTOM - 18, mark) for mark in self._footer(title, number))
        for top, mark in marks:
            self._draw(top, mark)
        self._write([(top, mark) for top, mark in marks if isinstance(mark, Writing)])
        self._canvas.showPage()

    def _bookmark(self, heading: Heading, top: float) -> None:
        level = min(heading.level, self._deepest)
        self._deepest = level + 1
        self._canvas.bookmarkHorizontalAbsolute(str(heading.number), top + 8)
        self._canvas.addOutlineEntry(heading.text, str(heading.number), level)

    def _pointer(self, strip: Strip, heading: Heading, top: float) -> list[Mark]:
        """A line of the contents ends in its page's number, and is a link there."""
        words, number = strip.marks[0], str(self._page_of[heading])
        assert isinstance(words, Writing)
        font = words.spans[-1].font
        start = words.x + width_of(words.spans, words.size, self._fonts)
        end = self._width - self._fonts.width(number, CONTENTS_SIZE, font)
        self._canvas.linkAbsolute("", str(heading.number), (_SIDE, top - strip.height, _SIDE + self._width, top))
        return [
            Line(start + 6, words.y, end - 6, words.y, None),
            Writing(end, words.y, words.size, [Span(number, font)]),
        ]

    def _footer(self, title: str, number: int) -> list[Mark]:
        measure, place = partial(self._fonts.width, size=_FOOTER_SIZE), _page_words(number, self._total)
        left = self._width - measure(place)
        return [
            Line(0, 0, self._width, 0, None),
            Writing(0, 13, _FOOTER_SIZE, [Span(fitted(title, left - 24, measure))], Tone.MUTED),
            Writing(left, 13, _FOOTER_SIZE, [Span(place)], Tone.MUTED),
        ]

    def _draw(self, top: float, mark: Mark) -> None:
        canvas = self._canvas
        match mark:
            case Writing():
                return
            case Line(x1, y1, x2, y2, ink, dashed, heavy):
                canvas.setStrokeColor(HexColor(on_paper(ink)))
                canvas.setLineWidth(1.3 if heavy else 0.5)
                canvas.setDash([3, 2] if dashed else [])
                canvas.line(_SIDE + x1, top - y1, _SIDE + x2, top - y2)
            case Dot(x, y, ink, small):
                canvas.setFillColor(HexColor(on_paper(ink)))
                canvas.circle(_SIDE + x, top - y, 1.7 if small else 3, stroke=0, fill=1)
            case Box(x, y, width, height, ink, opacity):
                canvas.setFillColor(_tint(on_paper(ink), opacity))
                canvas.rect(_SIDE + x, top - y - height, width, height, stroke=0, fill=1)
            case Wash(height, colour):
                canvas.setFillColor(HexColor(colour))
                canvas.rect(_SIDE, top - height, self._width, height, stroke=0, fill=1)

    def _write(self, writings: Sequence[tuple[float, Writing]]) -> None:
        """In reading order, which is the order that a reader's search and `verify` find it in."""
        self._canvas.setDash([])
        self._canvas.setLineWidth(0.3)
        text, state = self._canvas.beginText(), None
        for top, (x, y, size, spans, ink) in writings:
            left = _SIDE + x
            for words, font, tone in spans:
                for face, run in self._fonts.runs(words, font):
                    if state != (state := (face, font, size, tone if ink is None else ink)):
                        text.setFont(face, size)
                        text.setFillColor(colour := HexColor(on_paper(state[-1])))
                        if outlined := font == BOLD != face:  # a borrowed font has no bold of its own
                            text.setStrokeColor(colour)
                        text.setTextRenderMode(2 if outlined else 0)
                    text.setTextOrigin(round(left, 2), round(top - y, 2))
                    text.textLine(run)
                    left += self._fonts.width(run, size, font)
        self._canvas.drawText(text)
