"""Typesetting the report."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.reports import Paper
from onemb_desktop.reports.blocks import Block, Contents, NewPage, Style, Text
from onemb_desktop.reports.fonts import BOLD, REGULAR, Fonts
from onemb_desktop.summaries.charts import Chart
from onemb_desktop.summaries.parts import Cell, Lead, Table, Tone
from onemb_desktop.summaries.shapes import HEAT, PAPER, Box, Dot, Label, Line, on_paper

_MARGIN = 52
_WIDTH = A4[0] - 2 * _MARGIN - 12  # a frame pads each side by 6
_RULE = HexColor(on_paper(None))
_CELL_SIZE, _CELL_PADDING, _CHART_SIZE = 8.5, 4, 8
_ROWS_TOGETHER, _LONGEST_CELL = 12, 600


def _style(size: float, font: str = REGULAR, tone: Tone = Tone.PLAIN, **more: Any) -> ParagraphStyle:
    return ParagraphStyle(
        "",
        fontName=font,
        bulletFontName=font,
        fontSize=size,
        leading=size * 1.4,
        textColor=HexColor(PAPER[tone]),
        **more,
    )


_STYLES = {
    Style.TITLE: _style(22, BOLD, spaceAfter=2),
    Style.SECTION: _style(15, BOLD, spaceBefore=18, spaceAfter=6),
    Style.HEADING: _style(9.5, BOLD, Tone.ACCENT, spaceBefore=16, spaceAfter=3),
    Style.SUBSECTION: _style(12, BOLD, spaceBefore=14, spaceAfter=4),
    Style.POINT: _style(9.5, spaceAfter=2),
    Style.BODY: _style(10.5, spaceAfter=3),
    Style.SMALL: _style(8.5, tone=Tone.MUTED, spaceAfter=4),
    Style.NOTICE: _style(
        10, BOLD, backColor="#fff3cf", borderPadding=7, spaceBefore=16, spaceAfter=12, leftIndent=7, rightIndent=7
    ),
}
_ROOM = {Style.SECTION: 220, Style.HEADING: 90}
"""A heading starts a new page unless this much is left under it."""
_CAPTION = _style(9.5, BOLD, spaceBefore=12, spaceAfter=3)
_CELLS = {False: _style(_CELL_SIZE), True: _style(_CELL_SIZE, alignment=2)}


def _strings(block: Block) -> Iterator[str]:
    """All the text that a block prints."""
    match block:
        case Text(text):
            yield text
        case Lead(finding, figures, basis, cautions):
            yield from (finding, figures, basis, *cautions)
        case Table(title, columns, rows, empty):
            yield from (title, empty, *(column.title for column in columns), *block.reasons())
            yield from (cell.text + cell.aside for row in rows for cell in row)
        case NewPage() | Contents():
            return
        case _:
            yield block.title + "…"
            yield from (shape.text for shape in block.shapes(1e6, 1, len) if isinstance(shape, Label))


def render(content: Sequence[Block], title: str, author: str, paper: Paper) -> tuple[bytes, list[str]]:
    """The unsigned PDF, and the characters that no font on this computer could draw."""
    fixed = [tr("Page {n}", n=1), tr("undefined")]
    fonts = Fonts([*fixed, *(text for block in content for text in _strings(block))])
    setter, output = _Typesetter(fonts), io.BytesIO()

    def footer(canvas: Canvas, _: object) -> None:
        page = tr("Page {n}", n=canvas.getPageNumber())
        _draw_text(canvas, fonts, _MARGIN + 6, 30, title[:70])
        _draw_text(canvas, fonts, _MARGIN + 6 + _WIDTH - fonts.width(page, _CHART_SIZE), 30, page)

    document = platypus.SimpleDocTemplate(
        output, pagesize=A4, leftMargin=_MARGIN, rightMargin=_MARGIN, topMargin=_MARGIN, bottomMargin=_MARGIN,
        title=title, author=author, subject="", creator="onemb", initialFontName=REGULAR,
    )  # fmt: skip
    document.build([part for block in content for part in setter.flow(block)], footer, footer)
    return output.getvalue(), sorted(fonts.missing)


def _draw_text(canvas: Canvas, fonts: Fonts, x: float, y: float, text: str, ink: str = PAPER[Tone.MUTED]) -> None:
    line = canvas.beginText(x, y)
    line.setFillColor(HexColor(ink))
    for font, run in fonts.runs(text):
        line.setFont(font, _CHART_SIZE)
        line.textOut(run)
    canvas.drawText(line)


class _Chart(platypus.Flowable):
    def __init__(self, chart: Chart, fonts: Fonts) -> None:
        super().__init__()
        self._chart, self._fonts = chart, fonts
        self.width, self.height = _WIDTH, chart.height(_CHART_SIZE)

    def draw(self) -> None:
        canvas, top, measure = self.canv, self.height, partial(self._fonts.width, size=_CHART_SIZE)
        for shape in self._chart.shapes(_WIDTH, _CHART_SIZE, measure):
            ink = on_paper(shape.ink)
            match shape:
                case Line(x1, y1, x2, y2, _, dashed, heavy):
                    canvas.setStrokeColor(HexColor(ink))
                    canvas.setLineWidth(1.3 if heavy else 0.6)
                    canvas.setDash([3, 2] if dashed else [])
                    canvas.line(x1, top - y1, x2, top - y2)
                case Dot(x, y, _, small):
                    canvas.setFillColor(HexColor(ink))
                    canvas.circle(x, top - y, 1.7 if small else 3, stroke=0, fill=1)
                case Box(x, y, width, height, _, opacity):
                    canvas.setFillColor(_tint(ink, opacity))
                    canvas.rect(x, top - y - height, width, height, stroke=0, fill=1)
                case Label(_, y, text):
                    _draw_text(canvas, self._fonts, shape.left(measure, _WIDTH), top - y - _CHART_SIZE / 3, text, ink)


def _tint(ink: str, opacity: float) -> Color:
    return Color(*(1 - opacity * (1 - part) for part in HexColor(ink).rgb()))


class _Typesetter:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts, self._after_heading = fonts, False

    def flow(self, block: Block) -> list[platypus.Flowable]:
        flowing = self._flow(block)
        self._after_heading = isinstance(block, Text) and block.style in _ROOM
        return flowing

    def _flow(self, block: Block) -> list[platypus.Flowable]:
        match block:
            case NewPage():
                return [platypus.PageBreak()]
            case Contents():
                return []
            case Text(text, style):
                paragraph = self._paragraph(_STYLES[style], (text, _STYLES[style].fontName, None))
                return [platypus.CondPageBreak(_ROOM[style]), paragraph] if style in _ROOM else [paragraph]
            case Lead(finding, figures, basis, cautions):
                parts = [self._paragraph(_STYLES[Style.BODY], (finding + " ", BOLD, None), (figures, REGULAR, None))]
                notes = [(basis, None), *((caution, Tone.BAD) for caution in cautions)]
                return [
                    *([] if self._after_heading else [platypus.CondPageBreak(270), platypus.Spacer(0, 12)]),
                    *parts,
                    *(self._paragraph(_STYLES[Style.SMALL], (note, REGULAR, tone)) for note, tone in notes if note),
                ]
            case Table():
                return self._table(block)
        if block.height(_CHART_SIZE) > A4[1] - 4 * _MARGIN:  # it would not fit a page; its table has the same figures
            return []
        return [
            platypus.KeepTogether([self._paragraph(_CAPTION, (block.title, BOLD, None)), _Chart(block, self._fonts)])
        ]

    def _paragraph(self, style: ParagraphStyle, *spans: tuple[str, str, Tone | None]) -> platypus.Paragraph:
        markup = "".join(
            f'<font name="{name}"' + (f' color="{PAPER[tone]}"' if tone else "") + f">{escape(run)}</font>"
            for text, font, tone in spans
            for name, run in self._fonts.runs(text, font)
        )
        if sum(unicodedata.east_asian_width(character) == "W" for character in markup) > 8:
            style = ParagraphStyle("", style, wordWrap="CJK")
        return platypus.Paragraph(markup, style)

    def _cell(self, cell: Cell, numeric: bool, font: str = REGULAR) -> platypus.Paragraph:
        text = cell.text if len(cell.text) <= _LONGEST_CELL else cell.text[:_LONGEST_CELL] + "…"
        aside = " " + cell.aside.replace(" ", "\xa0") if cell.aside else ""
        return self._paragraph(_CELLS[numeric], (text, font, cell.tone), (aside, REGULAR, Tone.MUTED))

    def _widths(self, table: Table) -> list[float]:
        """Each column's natural width, with the widest cut down alike until they fit, or all stretched."""
        natural = [
            2 * _CELL_PADDING + 2 + max(
                [self._fonts.width(column.title, _CELL_SIZE, BOLD)]
                + [self._fonts.width(f"{row[n].text} {row[n].aside}".strip(), _CELL_SIZE) for row in table.rows]
            )
            for n, column in enumerate(table.columns)
        ]  # fmt: skip
        cap = _WIDTH
        while sum(min(width, cap) for width in natural) > _WIDTH:
            cap -= 1
        fitted = [min(width, cap) for width in natural]
        return [width * _WIDTH / sum(fitted) for width in fitted]

    def _table(self, table: Table) -> list[platypus.Flowable]:
        if not table.rows:
            return [self._paragraph(_CAPTION, (table.title, BOLD, None)), *self.flow(Text(table.empty, Style.SMALL))]
        head = [self._cell(Cell(column.title, tone=Tone.MUTED), column.numeric, BOLD) for column in table.columns]
        body = [
            [self._cell(cell, column.numeric) for cell, column in zip(row, table.columns, strict=True)]
            for row in table.rows
        ]
        commands: list[Any] = [
            ("FONT", (0, 0), (-1, -1), REGULAR),
            ("LINEBELOW", (0, 0), (-1, -1), 0.5, _RULE),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("LEFTPADDING", (0, 0), (-1, -1), _CELL_PADDING),
            ("RIGHTPADDING", (0, 0), (-1, -1), _CELL_PADDING),
        ]
        commands += [
            ("BACKGROUND", (x, y), (x, y), _tint(PAPER[Tone.ACCENT], HEAT * min(max(cell.heat, 0), 1)))
            for y, row in enumerate(table.rows, 1)
            for x, cell in enumerate(row)
            if cell.heat is not None
        ]
        grid = platypus.LongTable([head, *body], self._widths(table), repeatRows=1, style=commands, spaceAfter=4)
        notes = [self._paragraph(_STYLES[Style.SMALL], (reason, REGULAR, None)) for reason in table.reasons()]
        # Room for the caption and the first rows, or for all of a short table.
        room = platypus.CondPageBreak(50 + 18 * (len(body) if len(body) <= _ROWS_TOGETHER else 3))
        return [room, self._paragraph(_CAPTION, (table.title, BOLD, None)), grid, *notes]
