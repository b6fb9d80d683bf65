"""How each block of a report looks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.pdf.blocks import Block, Contents, NewPage, Style, Text
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, wrap
from onemb_desktop.pdf.pagination import LEADING, Drawable, Heading, Strip, TypesetLine, Wash, baseline
from onemb_desktop.pdf.roboto import BOLD, REGULAR
from onemb_desktop.pdf.tables import TableLayout
from onemb_desktop.summaries.parts.charts import Chart, HeatMap, IntervalChart
from onemb_desktop.summaries.parts.shapes import Dot, Label, Line
from onemb_desktop.summaries.parts.tables import Headline, Table, Tone

CONTENTS_SIZE = 9.5
_CELL_SIZE = 8.5
_CHART_SIZE = 8
_LINES_TOGETHER = 24
"""A paragraph of no more lines than this is not broken over pages."""
_ROWS_OF_A_CHART = 36
_GAP_UNDER_SECTION = 8
_GAP_UNDER_HEADING = 3
_NOTICE_COLOUR = "#fff3cf"
_NOTICE_PADDING = 6


class _Look(NamedTuple):
    """How a paragraph is set. Lengths are in points."""

    size: float
    gap: float
    font: str = REGULAR
    tone: Tone = Tone.PLAIN
    indent: float = 0
    right_indent: float = 0
    keep_with_next: bool = False


_LOOKS = {
    Style.TITLE: _Look(size=22, gap=0, font=BOLD, keep_with_next=True),
    Style.SECTION: _Look(size=15, gap=26, font=BOLD, keep_with_next=True),
    Style.SUBSECTION: _Look(size=12, gap=16, font=BOLD, tone=Tone.ACCENT, keep_with_next=True),
    Style.HEADING: _Look(size=10.5, gap=15, font=BOLD, tone=Tone.ACCENT, keep_with_next=True),
    Style.BODY: _Look(size=10.5, gap=4),
    Style.POINT: _Look(size=9.5, gap=3, indent=13),
    Style.SMALL: _Look(size=8.5, gap=4, tone=Tone.MUTED),
    Style.NOTICE: _Look(size=9.5, gap=12, font=BOLD, indent=9, right_indent=9),
}
_FINDING = _LOOKS[Style.BODY]._replace(gap=12, keep_with_next=True)
_BASIS = _LOOKS[Style.SMALL]._replace(gap=2, keep_with_next=True)
_CAUTION = _BASIS._replace(tone=Tone.BAD)
_CAPTION = _Look(size=9.5, gap=14, font=BOLD, keep_with_next=True)
_EMPTY_TABLE = _LOOKS[Style.SMALL]._replace(gap=2)
_TABLE_NOTE = _LOOKS[Style.SMALL]._replace(size=8)
_SECTION_IN_CONTENTS = _Look(size=CONTENTS_SIZE, gap=5, font=BOLD, right_indent=40)
_SUBSECTION_IN_CONTENTS = _Look(size=CONTENTS_SIZE, gap=1, indent=14, right_indent=40)
_HEADING_LEVELS = {Style.SECTION: 0, Style.SUBSECTION: 1}


def texts_in(block: Block) -> Iterator[str]:
    """Yield all the text that a block may print, so that fonts can be found for it."""
    match block:
        case NewPage():
            return
        case Text():
            yield block.text
        case Contents():
            yield block.title
        case Headline():
            yield from (block.finding, block.figures, block.basis, *block.cautions)
        case Table():
            yield from (_continued(block.title), block.empty, *block.reasons())
            yield from (column.title for column in block.columns)
            for row in block.rows:
                yield from (cell.text + cell.aside for cell in row)
        case HeatMap():
            yield from texts_in(block.table)
        case _:
            yield _continued(block.title) + "…"
            unshortened = block.shapes(1e6, 1, len)  # so wide that every label fits
            yield from (shape.text for shape in unshortened if isinstance(shape, Label))


class BlockSetter:
    """Sets a report's blocks as strips of one width. A scale under 1 sets them smaller and closer."""

    def __init__(self, blocks: Sequence[Block], fonts: Fonts, width: float, scale: float = 1) -> None:
        self._blocks = blocks
        self._heading_by_position = _find_headings(blocks)
        self._fonts = fonts
        self._width = width
        self._scale = scale

    def strips(self, positions: range) -> list[Strip]:
        """Set the blocks at these positions, one under another."""
        strips: list[Strip] = []
        for position in positions:
            block = self._blocks[position]
            block_strips = self._set_block(block)
            if not block_strips:
                continue
            first = block_strips[0]
            first.heading = self._heading_by_position.get(position)
            previous = self._blocks[position - 1] if position > positions.start else None
            if isinstance(previous, Text) and _LOOKS[previous.style].keep_with_next:  # close up under a heading
                widest_gap = _GAP_UNDER_SECTION if previous.style is Style.SECTION else _GAP_UNDER_HEADING
                first.gap = min(first.gap, widest_gap)
            elif isinstance(previous, Headline) and strips:  # it stays with the table or chart that it introduces
                strips[-1].keep_with_next = not isinstance(block, Text | Headline)
            strips += block_strips
        return strips

    def _set_block(self, block: Block) -> list[Strip]:
        match block:
            case NewPage():
                return []
            case Contents():
                return self._set_contents(block.title)
            case Text():
                return self._set_text(block.text, block.style)
            case Headline():
                return self._set_headline(block)
            case Table():
                return self._set_table(block)
            case HeatMap():
                return self._set_table(block.table)
            case _:
                return self._set_chart(block)

    def _set_paragraph(self, text: str, look: _Look) -> list[Strip]:
        return self._set_spans([Span(text, look.font, look.tone)], look)

    def _set_spans(self, spans: Sequence[Span], look: _Look) -> list[Strip]:
        """Return a strip for each line of a paragraph, or none if it is blank."""
        if not any(span.text.strip() for span in spans):
            return []
        size = look.size * self._scale
        lines = wrap(spans, size, self._width - look.indent - look.right_indent, self._fonts)
        strips = [Strip(size * LEADING, [TypesetLine(look.indent, baseline(size), size, line)]) for line in lines]
        stays_whole = look.keep_with_next or len(lines) <= _LINES_TOGETHER
        for number, strip in enumerate(strips[:-1]):
            would_strand_a_line = number in (0, len(lines) - 2)
            strip.keep_with_next = stays_whole or would_strand_a_line
        strips[0].gap = look.gap * self._scale**3  # gaps shrink faster than letters
        strips[-1].keep_with_next = look.keep_with_next
        return strips

    def _set_text(self, text: str, style: Style) -> list[Strip]:
        strips = self._set_paragraph(text, _LOOKS[style])
        if not strips:
            return []
        if style is Style.POINT:
            bullet = Dot(4, strips[0].height * 0.54, Tone.MUTED, small=True)
            strips[0].drawables.append(bullet)
        elif style is Style.SECTION:
            underline = Line(0, 2, self._width, 2, Tone.ACCENT, heavy=True)
            strips.append(Strip(3, [underline], keep_with_next=True))
        elif style is Style.NOTICE:
            strips = _highlight(strips)
        return strips

    def _set_headline(self, headline: Headline) -> list[Strip]:
        finding = f"{headline.finding} " if headline.figures else headline.finding
        strips = self._set_spans([Span(finding, BOLD), Span(headline.figures)], _FINDING)
        strips += self._set_paragraph(headline.basis, _BASIS)
        for caution in headline.cautions:
            strips += self._set_paragraph(caution, _CAUTION)
        if strips:
            strips[-1].keep_with_next = False
        return strips

    def _set_contents(self, title: str) -> list[Strip]:
        strips = self._set_text(title, Style.SECTION)
        for heading in self._heading_by_position.values():
            entry = self._set_paragraph(
                heading.text, _SUBSECTION_IN_CONTENTS if heading.level else _SECTION_IN_CONTENTS
            )
            if entry:
                entry[-1].points_to = heading
            strips += entry
        return strips

    def _set_table(self, table: Table) -> list[Strip]:
        if not table.rows:
            return self._set_empty_table(table)
        layout = TableLayout(table, self._fonts, self._width, _CELL_SIZE * self._scale)
        strips = []
        for number, part in enumerate(layout.parts()):
            later_caption = self._set_paragraph(_continued(table.title), _CAPTION)
            caption = self._set_paragraph(table.title, _CAPTION) if number == 0 else later_caption
            strips += layout.strips(part, caption, later_caption)
        notes = []
        for reason in table.reasons():
            notes += self._set_paragraph(reason, _TABLE_NOTE)
        strips[-1].keep_with_next = bool(notes)
        return strips + notes

    def _set_empty_table(self, table: Table) -> list[Strip]:
        """Set what a table says in place of rows. With nothing to say, it is left out."""
        explanation = self._set_paragraph(table.empty, _EMPTY_TABLE)
        if not explanation:
            return []
        return self._set_paragraph(table.title, _CAPTION) + explanation

    def _set_chart(self, chart: Chart) -> list[Strip]:
        strips = []
        for part in _split_long_chart(chart):
            strips += self._set_paragraph(part.title, _CAPTION)
            strips.append(Strip(part.height(_CHART_SIZE), list(self._draw_chart(part)), gap=4))
        return strips

    def _draw_chart(self, chart: Chart) -> Iterator[Drawable]:
        measure = partial(self._fonts.width, size=_CHART_SIZE)
        for shape in chart.shapes(self._width, _CHART_SIZE, measure):
            if isinstance(shape, Label):
                x = shape.left(measure, self._width)
                y = shape.y + _CHART_SIZE / 3  # from the text's middle to its baseline
                yield TypesetLine(x, y, _CHART_SIZE, [Span(shape.text)], shape.ink)
            else:
                yield shape


def _continued(title: str) -> str:
    return tr("{title} (continued)", title=title)


def _find_headings(blocks: Sequence[Block]) -> dict[int, Heading]:
    """Return the headings that are listed in the contents, by their position among the blocks."""
    return {
        position: Heading(position, _HEADING_LEVELS[block.style], " ".join(block.text.split()))
        for position, block in enumerate(blocks)
        if isinstance(block, Text) and block.style in _HEADING_LEVELS
    }


def _highlight(lines: list[Strip]) -> list[Strip]:
    """Put a paragraph's lines on a coloured background, with padding above and below."""
    above = Strip(_NOTICE_PADDING, gap=lines[0].gap, keep_with_next=True)
    lines[0].gap = 0
    lines[-1].keep_with_next = True
    strips = [above, *lines, Strip(_NOTICE_PADDING)]
    for strip in strips:  # each reaches into the next, or a viewer draws a hairline between them
        strip.drawables.append(Wash(strip.height + 1, _NOTICE_COLOUR))
    return strips


def _split_long_chart(chart: Chart) -> list[Chart]:
    """Split a chart with more rows than a page holds into several on the same axis."""
    if not isinstance(chart, IntervalChart) or len(chart.rows) <= _ROWS_OF_A_CHART:
        return [chart]
    on_axis = list(chart.include)
    for _, figure, _ in chart.rows:
        on_axis += [value for value in (figure.low, figure.value, figure.high) if value is not None]
    part_count = math.ceil(len(chart.rows) / _ROWS_OF_A_CHART)
    rows_per_part = math.ceil(len(chart.rows) / part_count)
    return [
        replace(
            chart,
            title=chart.title if start == 0 else _continued(chart.title),
            rows=chart.rows[start : start + rows_per_part],
            include=tuple(on_axis),
        )
        for start in range(0, len(chart.rows), rows_per_part)
    ]
