"""How each block of a report looks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.pdf.blocks import Block, Contents, NewPage, Style, Text
from onemb_desktop.pdf.fonts import BOLD, REGULAR, Fonts
from onemb_desktop.pdf.lines import Span, wrap
from onemb_desktop.pdf.strips import LEADING, Heading, Mark, Strip, Wash, Writing, baseline
from onemb_desktop.pdf.tables import TableLayout
from onemb_desktop.summaries.parts.charts import Chart, HeatMap, IntervalChart
from onemb_desktop.summaries.parts.shapes import Dot, Label, Line
from onemb_desktop.summaries.parts.tables import Lead, Table, Tone

CONTENTS_SIZE = 9.5
_CELL_SIZE, _CHART_SIZE = 8.5, 8
_LINES_TOGETHER, _ROWS_OF_A_CHART = 24, 36
_NOTICE = "#fff3cf"


class _Look(NamedTuple):
    size: float
    gap: float
    font: str = REGULAR
    tone: Tone = Tone.PLAIN
    indent: float = 0
    keep: bool = False


_LOOKS = {
    Style.TITLE: _Look(22, 0, BOLD, keep=True),
    Style.SECTION: _Look(15, 26, BOLD, keep=True),
    Style.SUBSECTION: _Look(12, 16, BOLD, Tone.ACCENT, keep=True),
    Style.HEADING: _Look(10.5, 15, BOLD, Tone.ACCENT, keep=True),
    Style.BODY: _Look(10.5, 4),
    Style.POINT: _Look(9.5, 3, indent=13),
    Style.SMALL: _Look(8.5, 4, tone=Tone.MUTED),
    Style.NOTICE: _Look(9.5, 12, BOLD, indent=9),
}
_CAPTION = _Look(9.5, 14, BOLD, keep=True)
_LEVELS = {Style.SECTION: 0, Style.SUBSECTION: 1}


def _continued(title: str) -> str:
    return tr("{title} (continued)", title=title)


def strings(block: Block) -> Iterator[str]:
    """All the text that a block prints."""
    match block:
        case Text(text) | Contents(text):
            yield text
        case Lead(finding, figures, basis, cautions):
            yield from (finding, figures, basis, *cautions)
        case Table(title, columns, rows, empty):
            yield from (_continued(title), empty, *(column.title for column in columns), *block.reasons())
            yield from (cell.text + cell.aside for row in rows for cell in row)
        case HeatMap(table):
            yield from strings(table)
        case NewPage():
            return
        case _:
            yield _continued(block.title) + "…"
            yield from (shape.text for shape in block.shapes(1e6, 1, len) if isinstance(shape, Label))


def headings(content: Sequence[Block]) -> dict[int, Heading]:
    """Those that are listed in the contents, by their place among the blocks."""
    return {
        n: Heading(n, _LEVELS[block.style], " ".join(block.text.split()))
        for n, block in enumerate(content)
        if isinstance(block, Text) and block.style in _LEVELS
    }


def _in_parts(chart: Chart) -> list[Chart]:
    """A chart with more rows than a page holds, as several on the same axis."""
    if not isinstance(chart, IntervalChart) or len(chart.rows) <= _ROWS_OF_A_CHART:
        return [chart]
    ends = [end for _, one, _ in chart.rows for end in (one.low, one.value, one.high) if end is not None]
    each = math.ceil(len(chart.rows) / math.ceil(len(chart.rows) / _ROWS_OF_A_CHART))
    return [
        replace(
            chart,
            title=_continued(chart.title) if first else chart.title,
            rows=chart.rows[first : first + each],
            include=(*chart.include, *ends),
        )
        for first in range(0, len(chart.rows), each)
    ]


class Setter:
    def __init__(self, content: Sequence[Block], fonts: Fonts, width: float, scale: float = 1) -> None:
        self._content, self._headings = content, headings(content)
        self._fonts, self._width, self._scale = fonts, width, scale

    def strips(self, places: range) -> list[Strip]:
        """Those of the blocks at these places."""
        strips: list[Strip] = []
        for n in places:
            made = self._block(block := self._content[n])
            if not made:
                continue
            made[0].heading = self._headings.get(n)
            before = self._content[n - 1] if n > places.start else None
            if isinstance(before, Text) and _LOOKS[before.style].keep:
                made[0].gap = min(made[0].gap, 8 if before.style is Style.SECTION else 3)
            elif isinstance(before, Lead) and strips:  # it stays with what it introduces
                strips[-1].keep = not isinstance(block, Text | Lead)
            strips += made
        return strips

    def _block(self, block: Block) -> list[Strip]:
        match block:
            case NewPage():
                return []
            case Contents(title):
                return [*self._text(title, Style.SECTION), *self._contents()]
            case Text(text, style):
                return self._text(text, style)
            case Lead():
                return self._lead(block)
            case Table():
                return self._table(block)
            case HeatMap(table):
                return self._table(table)
        return [strip for part in _in_parts(block) for strip in self._chart(part)]

    def _paragraph(self, look: _Look, *spans: Span | str, right: float = 0) -> list[Strip]:
        given = [Span(span, look.font, look.tone) if isinstance(span, str) else span for span in spans]
        if not any(span.text.strip() for span in given):
            return []
        size = look.size * self._scale
        lines = wrap(given, size, self._width - look.indent - right, self._fonts)
        strips = [Strip(size * LEADING, [Writing(look.indent, baseline(size), size, line)]) for line in lines]
        for n, strip in enumerate(strips[:-1]):
            strip.keep = look.keep or len(lines) <= _LINES_TOGETHER or n in (0, len(lines) - 2)
        strips[0].gap, strips[-1].keep = look.gap * self._scale**3, look.keep
        return strips

    def _text(self, text: str, style: Style) -> list[Strip]:
        look = _LOOKS[style]
        if not (strips := self._paragraph(look, text, right=look.indent * (style is Style.NOTICE))):
            return []
        if style is Style.POINT:
            strips[0].marks.append(Dot(4, strips[0].height * 0.54, Tone.MUTED, small=True))
        elif style is Style.SECTION:
            strips.append(Strip(3, [Line(0, 2, self._width, 2, Tone.ACCENT, heavy=True)], keep=True))
        elif style is Style.NOTICE:
            strips = [Strip(6, gap=strips[0].gap, keep=True), *strips, Strip(6)]
            strips[1].gap, strips[-2].keep = 0, True
            for strip in strips:  # each reaches into the next, or a viewer draws a hairline between them
                strip.marks.append(Wash(strip.height + 1, _NOTICE))
        return strips

    def _lead(self, lead: Lead) -> list[Strip]:
        body, small = _LOOKS[Style.BODY]._replace(gap=12, keep=True), _LOOKS[Style.SMALL]._replace(gap=2, keep=True)
        strips = self._paragraph(body, Span(lead.finding + " " * bool(lead.figures), BOLD), lead.figures)
        strips += self._paragraph(small, lead.basis)
        for caution in lead.cautions:
            strips += self._paragraph(small._replace(tone=Tone.BAD), caution)
        if strips:
            strips[-1].keep = False
        return strips

    def _contents(self) -> Iterator[Strip]:
        for heading in self._headings.values():
            look = _Look(CONTENTS_SIZE, 1, indent=14) if heading.level else _Look(CONTENTS_SIZE, 5, BOLD)
            for strip in (lines := self._paragraph(look, heading.text, right=40)):
                strip.points_to = heading if strip is lines[-1] else None
                yield strip

    def _table(self, table: Table) -> list[Strip]:
        small, caption = _LOOKS[Style.SMALL], partial(self._paragraph, _CAPTION)
        if not table.rows:
            said = self._paragraph(small._replace(gap=2), table.empty)
            return [*caption(table.title), *said] if said else []
        grid, strips = TableLayout(table, self._fonts, self._width, _CELL_SIZE * self._scale), []
        for n, part in enumerate(grid.parts()):
            again = caption(_continued(table.title))
            strips += grid.strips(part, again if n else caption(table.title), again)
        notes = [strip for reason in table.reasons() for strip in self._paragraph(small._replace(size=8), reason)]
        strips[-1].keep = bool(notes)
        return strips + notes

    def _chart(self, chart: Chart) -> list[Strip]:
        measure = partial(self._fonts.width, size=_CHART_SIZE)
        marks: list[Mark] = [
            Writing(one.left(measure, self._width), one.y + _CHART_SIZE / 3, _CHART_SIZE, [Span(one.text)], one.ink)
            if isinstance(one, Label)
            else one
            for one in chart.shapes(self._width, _CHART_SIZE, measure)
        ]
        return [*self._paragraph(_CAPTION, chart.title), Strip(chart.height(_CHART_SIZE), marks, gap=4)]
