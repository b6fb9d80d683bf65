"""Setting the parts of page one that are more than a paragraph, each as one strip; and drawing a chart."""

from collections.abc import Iterator, Sequence
from functools import partial

from onemb_desktop.pdf import logo
from onemb_desktop.pdf.blocks import Banner, Masthead, Panel, SideBySide, SignatureBox
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, width_of, wrap
from onemb_desktop.pdf.pagination import LEADING, Drawable, Picture, Strip, TypesetLine, Wash, baseline, height_of
from onemb_desktop.pdf.paragraphs import Look, ParagraphSetter
from onemb_desktop.pdf.roboto import BOLD, REGULAR
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.shapes import Box, Dot, Label, Line
from onemb_desktop.summaries.parts.tables import Tone

CHART_SIZE = 8
_GUTTER = 22
_PADDING = 9
_BAR_WIDTH = 4
_GROUNDS = {Tone.GOOD: "#e7f4ec", Tone.CAUTION: "#fdf4dc", Tone.BAD: "#fbebe4", Tone.ACCENT: "#ebf0fc"}
_PLAIN_GROUND = "#eff1f4"

_ANSWER = Look(size=12.5, gap=0, font=BOLD, indent=_BAR_WIDTH + 11, right_indent=_PADDING)
_UNDER_ANSWER = _ANSWER._replace(size=10, gap=2, font=REGULAR)
_CHART_TITLE = Look(size=10.5, gap=0, font=BOLD, tone=Tone.ACCENT)
_IN_BOX = Look(size=8, gap=0, tone=Tone.MUTED, indent=_PADDING, right_indent=_PADDING)
_SHARE_OF_SIGNER = 0.62


def set_panel(panel: Panel, setter: ParagraphSetter) -> Strip:
    match panel:
        case Masthead():
            return _set_masthead(panel, setter)
        case Banner():
            return _set_banner(panel, setter)
        case SideBySide():
            return _set_charts(panel.charts, setter)
        case SignatureBox():
            return _set_signature(panel, setter)


def _stack_lines(strips: Sequence[Strip], top: float, left: float = 0) -> list[Drawable]:
    """Return the lines of paragraphs as parts of one strip."""
    lines: list[Drawable] = []
    for strip in strips:
        top += strip.gap
        lines += [
            line._replace(x=left + line.x, y=top + line.y) for line in strip.drawables if isinstance(line, TypesetLine)
        ]
        top += strip.height
    return lines


def _set_masthead(masthead: Masthead, setter: ParagraphSetter) -> Strip:
    """Set the logo at the left, and two lines flush right."""
    width = setter.width
    room = width - logo.WIDTH - _GUTTER if masthead.logo else width
    lines = [
        *wrap([Span(masthead.title, BOLD)], 9.5, room, setter.fonts),
        *wrap([Span(masthead.line, REGULAR, Tone.MUTED)], 9.5, room, setter.fonts),
    ]
    drawables: list[Drawable] = [Picture(0, 0, logo.WIDTH, logo.HEIGHT, masthead.logo)] if masthead.logo else []
    for number, line in enumerate(lines):
        drawables.append(TypesetLine(width - width_of(line, 9.5, setter.fonts), 4 + baseline(9.5, number), 9.5, line))
    height = max(logo.HEIGHT, 4 + len(lines) * 9.5 * LEADING) + 6
    return Strip(height, [*drawables, Line(0, height, width, height, Tone.PLAIN, heavy=True)])


def _set_banner(banner: Banner, setter: ParagraphSetter) -> Strip:
    strips = setter.set_text(banner.answer, _ANSWER) + setter.set_text(banner.figures, _UNDER_ANSWER)
    height = height_of(strips) + 2 * _PADDING
    ground: list[Drawable] = [
        Wash(height, _GROUNDS.get(banner.tone, _PLAIN_GROUND)),
        Box(0, 0, _BAR_WIDTH, height, banner.tone),
    ]
    return Strip(height, [*ground, *_stack_lines(strips, _PADDING)], gap=setter.gap(10))


def _set_charts(charts: Sequence[Chart], setter: ParagraphSetter) -> Strip:
    width = (setter.width - _GUTTER * (len(charts) - 1)) / len(charts)
    column = ParagraphSetter(setter.fonts, width, setter.scale)
    titles = [column.set_text(chart.title, _CHART_TITLE) for chart in charts]
    top = max(map(height_of, titles)) + 4
    size = CHART_SIZE * setter.scale
    drawables = []
    for place, (chart, title) in enumerate(zip(charts, titles, strict=True)):
        left = place * (width + _GUTTER)
        drawables += _stack_lines(title, 0, left)
        drawables += [_moved(shape, left, top) for shape in draw_chart(chart, width, size, setter.fonts)]
    return Strip(top + max(chart.height(size) for chart in charts), drawables, gap=setter.gap(13))


def draw_chart(chart: Chart, width: float, size: float, fonts: Fonts) -> Iterator[TypesetLine | Line | Dot | Box]:
    measure = partial(fonts.width, size=size)
    for shape in chart.shapes(width, size, measure):
        if isinstance(shape, Label):
            y = shape.y + size / 3  # from the text's middle to its baseline
            yield TypesetLine(shape.left(measure, width), y, size, [Span(shape.text)], shape.ink)
        else:
            yield shape


def _moved(shape: TypesetLine | Line | Dot | Box, right: float, down: float) -> Drawable:
    if isinstance(shape, Line):
        return shape._replace(x1=shape.x1 + right, y1=shape.y1 + down, x2=shape.x2 + right, y2=shape.y2 + down)
    return shape._replace(x=shape.x + right, y=shape.y + down)


def _set_signature(box: SignatureBox, setter: ParagraphSetter) -> Strip:
    width = setter.width
    middle = width * _SHARE_OF_SIGNER
    left = ParagraphSetter(setter.fonts, middle, setter.scale)
    signer = left.set_text(box.heading, _IN_BOX._replace(size=9.5, font=BOLD, tone=Tone.PLAIN))
    for line in box.lines:
        signer += left.set_text(line, _IN_BOX)
    advice = ParagraphSetter(setter.fonts, width - middle, setter.scale).set_text(box.advice, _IN_BOX)
    padding = _PADDING - 3
    height = max(height_of(signer), height_of(advice)) + 2 * padding
    frame = [
        Line(0, 0, width, 0, Tone.MUTED),
        Line(0, height, width, height, Tone.MUTED),
        Line(0, 0, 0, height, Tone.MUTED),
        Line(width, 0, width, height, Tone.MUTED),
    ]
    lines = [*_stack_lines(signer, padding), *_stack_lines(advice, padding, middle)]
    return Strip(height, [*frame, *lines], gap=setter.gap(12))
