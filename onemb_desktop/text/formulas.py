"""Drawing LaTeX offline: MathJax runs in QuickJS, and resvg turns its SVG into pixels."""

import importlib.util
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import resvg_py

_LONGEST = 8000
_LARGEST_EM = 150
_MIDDLE = 110
"""Qt centres an inline picture a quarter of the x-height above the baseline; MathJax has 1000 units to the em."""
_WORDS_OR_SIGN = re.compile(r"\\text(?:bf|it|rm)?\{[^{}]*\}|([\u20a0-\u20cf])")
_SETUP = """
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


def _prepared(tex: str) -> str:
    """Mend what models often write and TeX would misread: a bare %, $ or €, and \\tag, which needs a page's width."""
    tex = re.sub(r"(?<!\\)%", r"\\%", tex)
    tex = re.sub(r"(?<!\\)\$(?=\d)", r"\\$", tex) if len(re.findall(r"(?<!\\)\$(?!\d)", tex)) == 0 else tex
    tex = _WORDS_OR_SIGN.sub(lambda f: rf"\text{{{f[1]}}}" if f[1] else re.sub(r"(?<!\\)([&#])", r"\\\1", f[0]), tex)
    return re.sub(r"\\tag(\*?)\{([^{}]*)\}", lambda f: r"\qquad\text{" + (f[2] if f[1] else f"({f[2]})") + "}", tex)


class Typesetter:
    """Belongs to the thread that first uses it."""

    def __init__(self) -> None:
        self._context: Any = None

    def _start(self) -> Any:
        import quickjs  # noqa: PLC0415 (some processors have no build of it)

        spec = importlib.util.find_spec("mathjax")
        assert spec
        assert spec.origin
        root = next(Path(spec.origin).parent.rglob("es5"))
        context = quickjs.Context()
        context.add_callable("readFile", lambda path: (root / path).read_text(encoding="utf-8"))
        context.eval(_SETUP)
        context.eval((root / "startup.js").read_text(encoding="utf-8"))
        while context.execute_pending_job():
            pass
        context.eval("readFile = undefined")
        context.set_memory_limit(96 << 20)
        context.set_time_limit(2)
        return context

    def draw(self, tex: str, display: bool, colour: str, em: float) -> FormulaPicture | None:
        """The formula at `em` pixels to the em, or None where it cannot be drawn."""
        if len(tex) > _LONGEST or importlib.util.find_spec("quickjs") is None:
            return None
        import quickjs  # noqa: PLC0415 (some processors have no build of it)

        self._context = self._context or self._start()
        try:
            svg = self._context.eval(f"draw({json.dumps(_prepared(tex))}, {json.dumps(display)})")
        except (quickjs.JSException, UnicodeError):
            return None
        box = re.match(r'<svg[^>]* viewBox="([^"]+)"[^>]*>', svg)
        if box is None or "<image" in svg or "href=" in svg:
            return None
        left, top, width, height = map(float, box[1].split())
        reach = max(-_MIDDLE - top, top + height + _MIDDLE) + 40
        left, width = left - 40, width + 80
        if width <= 80 or max(width, 2 * reach) > 1000 * _LARGEST_EM:
            return None
        pixels = max(round(width * em / 1000), 1), max(round(2 * reach * em / 1000), 1)
        body = re.sub(
            r"<(line|rect) (?=[^>]*data-(?:line|frame))", r'<\1 stroke-width="70" fill="none" ', svg[box.end() :]
        )
        page = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels[0]}" height="{pixels[1]}" color="{colour}"'
            f' viewBox="{left} {-_MIDDLE - reach} {width} {2 * reach}">{body}'
        )
        try:
            png = resvg_py.svg_to_bytes(svg_string=_with_system_font(page), skip_system_fonts="<text" not in page)
        except ValueError:
            return None
        return FormulaPicture(bytes(png), pixels[0] / em, pixels[1] / em)


def _with_system_font(svg: str) -> str:
    """MathJax leaves Chinese to a font called serif, which resvg takes to mean Times New Roman and may not find."""
    families = (
        "'Noto Sans CJK SC', 'Microsoft YaHei', 'PingFang SC', 'WenQuanYi Micro Hei', 'DejaVu Sans', Arial, serif"
    )
    return svg.replace('font-family="serif"', f'font-family="{families}"')
