"""Drawing LaTeX offline: MathJax runs in QuickJS, and resvg turns its SVG into pixels."""

import importlib.util
import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import resvg_py

_LONGEST_TEX = 8000
_LARGEST_SIDE_EMS = 150
_MEMORY_LIMIT_BYTES = 96 * 2**20
_TIME_LIMIT_SECONDS = 2
_THREAD_STACK_BYTES = 16 * 2**20
_SCRIPT_STACK_BYTES = 8 * 2**20
"""On Windows, \\boxed and \\ce need more than QuickJS allows itself, and more than a thread has."""

_UNITS_PER_EM = 1000
"""MathJax's units, in which the next two are given."""
_MARGIN = 40
_MIDDLE_ABOVE_BASELINE = 110
"""Qt centres an inline picture a quarter of the x-height above the baseline."""

_FONT_FAMILIES = (
    "'Noto Sans CJK SC', 'Microsoft YaHei', 'PingFang SC', 'WenQuanYi Micro Hei', 'DejaVu Sans', Arial, serif"
)
_SVG_OPENING_TAG = re.compile(r'<svg[^>]* viewBox="(?P<view_box>[^"]+)"[^>]*>')
_TABLE_RULE = re.compile(r"<(line|rect) (?=[^>]*data-(?:line|frame))")
_TEXT_OR_CURRENCY_SIGN = re.compile(r"\\text(?:bf|it|rm)?\{[^{}]*\}|(?P<sign>[\u20a0-\u20cf])")
_EQUATION_TAG = re.compile(r"\\tag(?P<star>\*?)\{(?P<label>[^{}]*)\}")
_MATHJAX_SETUP = """
var global = globalThis;
var console = {log() {}, warn() {}, error() {}};
var MathJax = {
  loader: {
    paths: {mathjax: "."},
    require: path => (0, eval)(readFile(path)),
    load: ["adaptors/liteDOM", "input/tex-full", "output/svg", "output/svg/fonts/tex"],
  },
  tex: {
    packages: {"[-]": ["noundefined", "noerrors", "require", "autoload", "html", "action", "setoptions"]},
    formatError(jax, error) { throw Error(error.message); },
    macros: {bm: ["\\\\boldsymbol{#1}", 1], degree: "^\\\\circ", euro: "\\\\text{€}"},
  },
  svg: {fontCache: "none"},
  startup: {typeset: false},
};
function draw(tex, display) {
  const handlers = MathJax.startup.input[0].configuration.handlers;
  for (const name of ["new-Command", "new-Delimiter", "new-Environment"]) handlers.retrieve(name).map.clear();
  MathJax.texReset();
  return MathJax.startup.adaptor.innerHTML(MathJax.tex2svg(tex, {display}));
}
"""


class FormulaPicture(NamedTuple):
    png: bytes
    width: float
    """In ems, like the height."""
    height: float


class _ViewBox(NamedTuple):
    """The part of an SVG that is shown. The baseline is at 0, and what is above it is negative."""

    left: float
    top: float
    width: float
    height: float


@contextmanager
def deep_stack() -> Iterator[None]:
    """Give a thread that starts within the block the stack that a Typesetter needs."""
    usual = threading.stack_size(_THREAD_STACK_BYTES)
    try:
        yield
    finally:
        threading.stack_size(usual)


class Typesetter:
    """Draws formulas. It belongs to the thread that first uses it, which must have a `deep_stack`."""

    def __init__(self) -> None:
        self._mathjax: Any = None

    def draw(self, tex: str, display: bool, colour: str, em: float) -> FormulaPicture | None:
        """Return the formula at `em` pixels to the em, or None where it cannot be drawn."""
        if len(tex) > _LONGEST_TEX or importlib.util.find_spec("quickjs") is None:
            return None
        svg = self._typeset(_mend_tex(tex), display)
        if svg is None or "<image" in svg or "href=" in svg:
            return None
        return _rasterise(svg, colour, em)

    def _typeset(self, tex: str, display: bool) -> str | None:
        """Return MathJax's SVG, or None if it refuses the formula."""
        import quickjs  # noqa: PLC0415 (some processors have no build of it)

        if self._mathjax is None:
            self._mathjax = _start_mathjax(quickjs.Context())
        try:
            return str(self._mathjax.eval(f"draw({json.dumps(tex)}, {json.dumps(display)})"))
        except (quickjs.JSException, UnicodeError):
            return None


def _start_mathjax(context: Any) -> Any:
    """Load MathJax into a QuickJS context, and return it with limits set and no more access to files."""
    package = importlib.util.find_spec("mathjax")
    assert package
    assert package.origin
    scripts = next(Path(package.origin).parent.rglob("es5"))
    context.set_max_stack_size(_SCRIPT_STACK_BYTES)
    context.add_callable("readFile", lambda path: (scripts / path).read_text(encoding="utf-8"))
    context.eval(_MATHJAX_SETUP)
    context.eval((scripts / "startup.js").read_text(encoding="utf-8"))
    while context.execute_pending_job():
        pass
    context.eval("readFile = undefined")
    context.set_memory_limit(_MEMORY_LIMIT_BYTES)
    context.set_time_limit(_TIME_LIMIT_SECONDS)
    return context


def _mend_tex(tex: str) -> str:
    """Mend what models often write and TeX would misread: a bare %, $ or €, and \\tag, which needs a page's width."""
    tex = re.sub(r"(?<!\\)%", r"\\%", tex)
    every_dollar_opens_amount = not re.search(r"(?<!\\)\$(?!\d)", tex)
    if every_dollar_opens_amount:
        tex = re.sub(r"(?<!\\)\$(?=\d)", r"\\$", tex)
    tex = _TEXT_OR_CURRENCY_SIGN.sub(_mend_text_or_sign, tex)
    return _EQUATION_TAG.sub(_tag_as_text, tex)


def _mend_text_or_sign(match: re.Match[str]) -> str:
    """Make a currency sign text, and escape & and # in what is text already."""
    if match["sign"]:
        return r"\text{" + match["sign"] + "}"
    return re.sub(r"(?<!\\)([&#])", r"\\\1", match[0])


def _tag_as_text(match: re.Match[str]) -> str:
    label = match["label"] if match["star"] else f"({match['label']})"
    return r"\qquad\text{" + label + "}"


def _rasterise(svg: str, colour: str, em: float) -> FormulaPicture | None:
    """Turn MathJax's SVG into pixels, unless it is empty, too large or unreadable."""
    opening_tag = _SVG_OPENING_TAG.match(svg)
    if opening_tag is None:
        return None
    box = _pad_and_centre(_ViewBox._make(map(float, opening_tag["view_box"].split())))
    if box.width <= 2 * _MARGIN or max(box.width, box.height) > _UNITS_PER_EM * _LARGEST_SIDE_EMS:
        return None
    pixel_width = max(round(box.width * em / _UNITS_PER_EM), 1)
    pixel_height = max(round(box.height * em / _UNITS_PER_EM), 1)
    page = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixel_width}" height="{pixel_height}" color="{colour}"'
        f' viewBox="{box.left} {box.top} {box.width} {box.height}">{svg[opening_tag.end() :]}'
    )
    try:
        png = resvg_py.svg_to_bytes(svg_string=_style_for_resvg(page), skip_system_fonts="<text" not in page)
    except ValueError:
        return None
    return FormulaPicture(png=bytes(png), width=pixel_width / em, height=pixel_height / em)


def _pad_and_centre(box: _ViewBox) -> _ViewBox:
    """Add a margin, and grow the box so that the formula is on the baseline when Qt centres it."""
    above_middle = -_MIDDLE_ABOVE_BASELINE - box.top
    below_middle = box.top + box.height + _MIDDLE_ABOVE_BASELINE
    half_height = max(above_middle, below_middle) + _MARGIN
    return _ViewBox(
        left=box.left - _MARGIN,
        top=-_MIDDLE_ABOVE_BASELINE - half_height,
        width=box.width + 2 * _MARGIN,
        height=2 * half_height,
    )


def _style_for_resvg(svg: str) -> str:
    """State what MathJax leaves to a browser: how a table's rules are drawn, and the font for Chinese.

    MathJax asks for a font called serif, which resvg takes to mean Times New Roman and may not find.
    """
    svg = _TABLE_RULE.sub(r'<\1 stroke-width="70" fill="none" ', svg)
    return svg.replace('font-family="serif"', f'font-family="{_FONT_FAMILIES}"')
