"""Turning blocks into a PDF. Every page is laid out before any is drawn, so each knows the others' numbers."""

import io
from collections.abc import Iterator, Sequence
from threading import Lock

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from onemb_desktop.domain.report.options import Paper
from onemb_desktop.domain.report.page_texts import BorrowedFont
from onemb_desktop.pdf.block_texts import texts_in
from onemb_desktop.pdf.blocks import Block, NewPage, SideBySide, SignatureBox, Style, Text
from onemb_desktop.pdf.draw_pages import PageDrawer, describe_page_number
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.pagination import PageLayout, Strip, height_of, paginate
from onemb_desktop.pdf.paper import PAGE_SIZES, PageSize
from onemb_desktop.pdf.roboto import REGULAR
from onemb_desktop.pdf.typesetting import BlockSetter

_OPENING_SCALES = (1.12, 1.06, 1, 0.95, 0.9, 0.86, 0.82)
"""The scales at which the opening is tried, to keep it on one page."""
_BODY_SCALES = (1.12, 1.06, 1, 0.95)
_TOO_LONG_TO_FIT = 1.25
"""In pages."""
_SLACK = 0.01
_ONE_AT_A_TIME = Lock()
"""Every document shares reportlab's fonts, and a preview may be under way when the lead signs."""

rl_config.useA85 = 0  # spelling compressed pages out in ASCII is slow, and makes them a quarter longer


def render(
    blocks: Sequence[Block], title: str, author: str, paper: Paper, borrowed: tuple[BorrowedFont, ...] | None = None
) -> tuple[bytes, Fonts]:
    """Return the unsigned PDF, and its fonts, which know what they could not draw.

    `title` stands at the foot of each page. With `borrowed`, a signed report is set again in stand-ins for its fonts.
    """
    size = PAGE_SIZES[paper]
    output = io.BytesIO()
    with _ONE_AT_A_TIME:
        fonts = Fonts(_all_texts(blocks, title), borrowed)
        pages = _lay_out(blocks, fonts, size)
        canvas = Canvas(output, size, initialFontName=REGULAR)  # type: ignore[arg-type]
        canvas.setTitle(title)
        canvas.setAuthor(author)
        canvas.setSubject("")
        canvas.setCreator("onemb")
        PageDrawer(canvas, fonts, size, pages).draw_pages(title)
        canvas.save()
    return output.getvalue(), fonts


def _all_texts(blocks: Sequence[Block], title: str) -> Iterator[str]:
    yield from (title, "…", describe_page_number(1, 1))  # the footer's
    for block in blocks:
        yield from texts_in(block)


def _lay_out(blocks: Sequence[Block], fonts: Fonts, size: PageSize) -> list[PageLayout]:
    opening, *later_runs = _runs_between_breaks(blocks)
    pages = paginate(_set_opening(blocks, opening, fonts, size), size.text_height)
    for run in later_runs:
        pages += paginate(_set_run(blocks, run, fonts, size), size.text_height)
    return pages


def _set_run(blocks: Sequence[Block], run: range, fonts: Fonts, size: PageSize) -> list[Strip]:
    """Set a page of the body in larger letters, as far as that keeps it on one page."""
    usual = BlockSetter(blocks, fonts, size.text_width).strips(run)
    first = blocks[run.start] if run else None
    is_body_page = isinstance(first, Text) and first.style is Style.FINDING
    if not is_body_page or height_of(usual) > _TOO_LONG_TO_FIT * size.text_height:
        return usual
    for scale in _BODY_SCALES:
        strips = BlockSetter(blocks, fonts, size.text_width, scale).strips(run)
        if height_of(strips) - strips[0].gap <= size.text_height:
            return strips
    return usual


def _runs_between_breaks(blocks: Sequence[Block]) -> Iterator[range]:
    """Yield the positions of each run of blocks that starts on a new page."""
    start = 0
    for position, block in enumerate(blocks):
        if isinstance(block, NewPage):
            yield range(start, position)
            start = position + 1
    yield range(start, len(blocks))


def _set_opening(blocks: Sequence[Block], opening: range, fonts: Fonts, size: PageSize) -> list[Strip]:
    """Set the opening as large as will fit on one page, if need be without its charts.

    If nothing fits, it runs on to a second page, with as much as can be on the first.
    """
    whole = [blocks[position] for position in opening]
    without_charts = [block for block in whole if not isinstance(block, SideBySide)]
    for kept in (whole, without_charts):
        for scale in _OPENING_SCALES:
            strips = BlockSetter(kept, fonts, size.text_width, scale).strips(range(len(kept)))
            spare = size.text_height - height_of(strips) - _SLACK
            if spare >= 0:
                if isinstance(kept[-1], SignatureBox):
                    strips[-1].gap += spare
                return strips
    return strips
