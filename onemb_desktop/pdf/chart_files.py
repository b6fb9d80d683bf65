"""A chart as an SVG or PNG file."""

import re
import unicodedata
from html import escape

import resvg_py

from onemb_desktop.pdf.roboto import BOLD, REGULAR, roboto_file
from onemb_desktop.summaries.parts.charts import Chart, HeatMap
from onemb_desktop.summaries.parts.shapes import Box, Dot, Label, Line, Shape, on_paper
from onemb_desktop.summaries.parts.tables import Tone

# Lengths are in pixels.
_EM = 13
_MARGIN = 24
_WIDTH = 900
_HEAT_MAP_COLUMN = 130

_NOTE_LEADING = 1.5
_TITLE_WIDENING = 1.25
"""How much wider a text is in the title's larger, bold letters."""
_FONTS = "Roboto, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'WenQuanYi Micro Hei', sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(chart: Chart, notes: tuple[str, ...] = ()) -> str:
    """Draw a chart with notes under it, so that a picture passed on by itself still says what it rests on."""
    notes = tuple(note for note in notes if note)
    chart_width = _WIDTH
    if isinstance(chart, HeatMap):
        chart_width = max(_WIDTH, _HEAT_MAP_COLUMN * len(chart.table.columns))
    chart_height = chart.height(_EM)
    shapes = chart.shapes(chart_width, _EM, _text_width)
    for line, note in enumerate(notes):
        shapes.append(Label(0, chart_height + _EM * (1 + _NOTE_LEADING * line), note))

    title_width = _TITLE_WIDENING * _text_width(chart.title)
    width = max(chart_width, title_width, *map(_text_width, notes)) + 2 * _MARGIN
    height = chart_height + 2 * _MARGIN + _EM * (2.5 + _NOTE_LEADING * len(notes))
    title = _escape_text(chart.title)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}"'
        f' viewBox="0 0 {width:.0f} {height:.0f}" font-family="{_FONTS}" font-size="{_EM}">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" fill="#ffffff"/>',
        f'<text x="{_MARGIN}" y="{_MARGIN + _EM / 2}" font-size="16" font-weight="bold" fill="{on_paper(Tone.PLAIN)}">'
        f"{title}</text>",
        f'<g transform="translate({_MARGIN} {_MARGIN + 2 * _EM})">',
        *map(_svg_element, shapes),
        "</g></svg>",
    ]
    return "\n".join(lines)


def png(chart: Chart, notes: tuple[str, ...] = ()) -> bytes:
    font_files = [str(roboto_file(font)) for font in (REGULAR, BOLD)]
    return bytes(resvg_py.svg_to_bytes(svg_string=svg(chart, notes), zoom=2, font_files=font_files))


def _svg_element(shape: Shape) -> str:
    colour = on_paper(shape.ink)
    match shape:
        case Line():
            ends = f'x1="{shape.x1:.1f}" y1="{shape.y1:.1f}" x2="{shape.x2:.1f}" y2="{shape.y2:.1f}"'
            thickness = 2 if shape.heavy else 1
            dashes = ' stroke-dasharray="5 3"' if shape.dashed else ""
            return f'<line {ends} stroke="{colour}" stroke-width="{thickness}"{dashes}/>'
        case Dot():
            radius = 3 if shape.small else 5
            return f'<circle cx="{shape.x:.1f}" cy="{shape.y:.1f}" r="{radius}" fill="{colour}"/>'
        case Box():
            place = f'x="{shape.x:.1f}" y="{shape.y:.1f}" width="{shape.width:.1f}" height="{shape.height:.1f}"'
            return f'<rect {place} fill="{colour}" fill-opacity="{shape.opacity:.3f}"/>'
        case Label():
            place = f'x="{shape.x:.1f}" y="{shape.y + _EM / 3:.1f}"'
            anchor = ("start", "middle", "end")[round(2 * shape.anchor)]
            return f'<text {place} text-anchor="{anchor}" fill="{colour}">{_escape_text(shape.text)}</text>'


def _escape_text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text), quote=False)


def _text_width(text: str) -> float:
    """Estimate a text's width generously, since the viewer chooses the font."""
    return _EM * sum(_width_in_ems(character) for character in text)


def _width_in_ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in ("W", "F"):  # wide or full-width
        return 1
    return 0.68 if character.isupper() else 0.56
