"""How each block of a report looks."""

import math
from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.pdf.block_texts import continued
from onemb_desktop.pdf.blocks import (
    Banner,
    Block,
    Contents,
    Masthead,
    NewPage,
    Rows,
    SideBySide,
    SignatureBox,
    Style,
    Text,
)
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.pagination import Heading, Strip
from onemb_desktop.pdf.panels import CHART_SIZE, draw_chart, set_panel
from onemb_desktop.pdf.paragraphs import Look, ParagraphSetter
from onemb_desktop.pdf.roboto import BOLD
from onemb_desktop.pdf.tables import TableLayout
from onemb_desktop.summaries.parts.charts import Chart, HeatMap, IntervalChart
from onemb_desktop.summaries.parts.shapes import Dot, Line
from onemb_desktop.summaries.parts.tables import Headline, Table, Tone

CONTENTS_SIZE = 9.5
_CELL_SIZE = 8.5
_ROWS_OF_A_CHART = 36
_GAP_UNDER_SECTION = 8
_GAP_UNDER_HEADING = 3


_LOOKS = {
    Style.TITLE: Look(size=22, gap=9, font=BOLD, keep_with_next=True),
    Style.FINDING: Look(size=16, gap=26, font=BOLD, keep_with_next=True),
    Style.SECTION: Look(size=15, gap=26, font=BOLD, keep_with_next=True),
    Style.SUBSECTION: Look(size=12, gap=18, font=BOLD, tone=Tone.ACCENT, keep_with_next=True),
    Style.HEADING: Look(size=10.5, gap=13, font=BOLD, tone=Tone.ACCENT, keep_with_next=True),
    Style.BODY: Look(size=10, gap=5),
    Style.POINT: Look(size=9.5, gap=2.5, indent=13),
    Style.QUOTE: Look(size=10, gap=4, indent=10),
    Style.ABOUT: Look(size=9.5, gap=2, tone=Tone.MUTED),
    Style.SMALL: Look(size=8.5, gap=4, tone=Tone.MUTED),
    Style.NOTICE: Look(size=9, gap=8, font=BOLD, tone=Tone.BAD),
}
_FINDING = _LOOKS[Style.BODY]._replace(gap=12, keep_with_next=True)
_BASIS = _LOOKS[Style.SMALL]._replace(gap=2, keep_with_next=True)
_CAUTION = _BASIS._replace(tone=Tone.BAD)
_CAPTION = Look(size=9.5, gap=14, font=BOLD, keep_with_next=True)
_EMPTY_TABLE = _LOOKS[Style.SMALL]._replace(gap=2)
_TABLE_NOTE = _LOOKS[Style.SMALL]._replace(size=8)
_IN_CONTENTS = Look(size=CONTENTS_SIZE, gap=2, right_indent=40)
_HEADING_LEVELS = {Style.FINDING: 0, Style.SECTION: 0, Style.SUBSECTION: 1}
_ROW_SIZE = 9.5


class BlockSetter:
    """Sets a report's blocks as strips of one width. A scale under 1 sets them smaller and closer."""

    def __init__(self, blocks: Sequence[Block], fonts: Fonts, width: float, scale: float = 1) -> None:
        self._blocks = blocks
        self._heading_by_position = _find_headings(blocks)
        self._fonts = fonts
        self._width = width
        self._scale = scale
        self._paragraphs = ParagraphSetter(fonts, width, scale)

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
                widest_gap = _GAP_UNDER_SECTION if _HEADING_LEVELS.get(previous.style) == 0 else _GAP_UNDER_HEADING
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
                return self._set_text(block)
            case Headline():
                return self._set_headline(block)
            case Table():
                return self._set_table(block)
            case HeatMap():
                return self._set_table(block.table)
            case Rows():
                return self._set_rows(block)
            case Masthead() | Banner() | SideBySide() | SignatureBox():
                return [set_panel(block, self._paragraphs)]
            case _:
                return self._set_chart(block)

    def _set_text(self, text: Text) -> list[Strip]:
        style = text.style
        strips = self._paragraphs.set_text(text.text, _LOOKS[style], text.opening)
        if not strips:
            return []
        if style is Style.POINT:
            bullet = Dot(4, strips[0].height * 0.54, Tone.MUTED, small=True)
            strips[0].drawables.append(bullet)
        elif style is Style.QUOTE:
            for strip in strips:
                strip.drawables.append(Line(1, 0, 1, strip.height, Tone.MUTED, heavy=True))
        elif _HEADING_LEVELS.get(style) == 0:
            underline = Line(0, 4, self._width, 4, Tone.ACCENT, heavy=True)
            strips.append(Strip(7, [underline], keep_with_next=True))
        return strips

    def _set_headline(self, headline: Headline) -> list[Strip]:
        strips = self._paragraphs.set_text(headline.figures, _FINDING, opening=headline.finding)
        strips += self._paragraphs.set_text(headline.basis, _BASIS)
        for caution in headline.cautions:
            strips += self._paragraphs.set_text(caution, _CAUTION)
        if strips:
            strips[-1].keep_with_next = False
        return strips

    def _set_contents(self, title: str) -> list[Strip]:
        """List the parts of the appendix."""
        strips = self._set_text(Text(title, Style.HEADING))
        for heading in self._heading_by_position.values():
            if heading.level:
                entry = self._paragraphs.set_text(heading.text, _IN_CONTENTS)
                entry[-1].points_to = heading
                strips += entry
        return strips

    def _set_table(self, table: Table) -> list[Strip]:
        if not table.rows:
            return self._set_empty_table(table)
        layout = TableLayout(table, self._fonts, self._width, _CELL_SIZE * self._scale)
        strips = []
        for number, part in enumerate(layout.parts()):
            later_caption = self._paragraphs.set_text(continued(table.title), _CAPTION)
            caption = self._paragraphs.set_text(table.title, _CAPTION) if number == 0 else later_caption
            strips += layout.strips(part, caption, later_caption)
        notes = []
        for reason in table.reasons():
            notes += self._paragraphs.set_text(reason, _TABLE_NOTE)
        strips[-1].keep_with_next = bool(notes)
        return strips + notes

    def _set_rows(self, rows: Rows) -> list[Strip]:
        layout = TableLayout(rows.table, self._fonts, self._width, _ROW_SIZE * self._scale, rows.bold_columns)
        caption = self._paragraphs.set_text(rows.table.title, _LOOKS[Style.HEADING])
        return layout.strips(range(len(rows.table.columns)), caption, later_caption=())

    def _set_empty_table(self, table: Table) -> list[Strip]:
        """Set what a table says in place of rows. With nothing to say, it is left out."""
        explanation = self._paragraphs.set_text(table.empty, _EMPTY_TABLE)
        if not explanation:
            return []
        return self._paragraphs.set_text(table.title, _CAPTION) + explanation

    def _set_chart(self, chart: Chart) -> list[Strip]:
        strips = []
        for part in _split_long_chart(chart):
            strips += self._paragraphs.set_text(part.title, _CAPTION)
            size = CHART_SIZE * self._scale
            shapes = draw_chart(part, self._width, size, self._fonts)
            strips.append(Strip(part.height(size), list(shapes), gap=4))
        return strips


def _find_headings(blocks: Sequence[Block]) -> dict[int, Heading]:
    """Return the headings that are listed in the contents, by their position among the blocks."""
    return {
        position: Heading(position, _HEADING_LEVELS[block.style], " ".join(block.text.split()))
        for position, block in enumerate(blocks)
        if isinstance(block, Text) and block.style in _HEADING_LEVELS
    }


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
            title=chart.title if start == 0 else continued(chart.title),
            rows=chart.rows[start : start + rows_per_part],
            include=tuple(on_axis),
        )
        for start in range(0, len(chart.rows), rows_per_part)
    ]
