"""A chart as an SVG or PNG file."""

import re
import unicodedata
from pathlib import Path
from xml.sax.saxutils import escape

import font_roboto
import resvg_py

from onemb_desktop.summaries.parts.charts import Chart, HeatMap
from onemb_desktop.summaries.parts.shapes import Box, Dot, Label, Line, Shape, on_paper
from onemb_desktop.summaries.parts.tables import Tone

_EM, _MARGIN, _WIDTH = 13, 24, 900
_FONTS = "Roboto, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'WenQuanYi Micro Hei', sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def _measure(text: str) -> float:
    """Generous, since the viewer chooses the font."""
    return _EM * sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.68 if c.isupper() else 0.56 for c in text)


def _text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _element(shape: Shape) -> str:
    ink = on_paper(shape.ink)
    match shape:
        case Line(x1, y1, x2, y2, _, dashed, heavy):
            style = f'stroke="{ink}" stroke-width="{1 + heavy}"' + ' stroke-dasharray="5 3"' * dashed
            return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" {style}/>'
        case Dot(x, y, _, small):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{3 if small else 5}" fill="{ink}"/>'
        case Box(x, y, width, height, _, opacity):
            place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
            return f'<rect {place} fill="{ink}" fill-opacity="{opacity:.3f}"/>'
        case Label(x, y, text, anchor):
            side = ("start", "middle", "end")[round(2 * anchor)]
            return f'<text x="{x:.1f}" y="{y + _EM / 3:.1f}" text-anchor="{side}" fill="{ink}">{_text(text)}</text>'


def svg(chart: Chart, notes: tuple[str, ...] = ()) -> str:
    """The notes go under it, so that a picture passed on by itself still says what it rests on."""
    width = max(_WIDTH, 130 * len(chart.table.columns)) if isinstance(chart, HeatMap) else _WIDTH
    body, said = chart.height(_EM), [note for note in notes if note]
    shapes = chart.shapes(width, _EM, _measure)
    shapes += [Label(0, body + _EM * (1 + 1.5 * n), note) for n, note in enumerate(said)]
    whole = max([width, *map(_measure, said), 1.25 * _measure(chart.title)]) + 2 * _MARGIN
    height = body + 2 * _MARGIN + _EM * (2.5 + 1.5 * len(said))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole:.0f}" height="{height:.0f}"'
        f' viewBox="0 0 {whole:.0f} {height:.0f}" font-family="{_FONTS}" font-size="{_EM}">',
        f"<title>{_text(chart.title)}</title>",
        '<rect width="100%" height="100%" fill="#ffffff"/>',
        f'<text x="{_MARGIN}" y="{_MARGIN + _EM / 2}" font-size="16" font-weight="bold" fill="{on_paper(Tone.PLAIN)}">'
        f"{_text(chart.title)}</text>",
        f'<g transform="translate({_MARGIN} {_MARGIN + 2 * _EM})">',
        *map(_element, shapes),
        "</g></svg>",
    ]
    return "\n".join(lines)


def png(chart: Chart, notes: tuple[str, ...] = ()) -> bytes:
    fonts = Path(font_roboto.__file__).parent / "files"
    files = [str(fonts / f"Roboto-{style}.ttf") for style in ("Regular", "Bold")]
    return bytes(resvg_py.svg_to_bytes(svg_string=svg(chart, notes), zoom=2, font_files=files))
