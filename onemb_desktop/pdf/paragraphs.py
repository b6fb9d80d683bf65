"""Setting a paragraph, a line to each strip."""

from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, wrap
from onemb_desktop.pdf.pagination import LEADING, Strip, TypesetLine, baseline
from onemb_desktop.pdf.roboto import BOLD, REGULAR
from onemb_desktop.summaries.parts.tables import Tone

_LINES_TOGETHER = 24
"""A paragraph of no more lines than this is not broken over pages."""


class Look(NamedTuple):
    """How a paragraph is set. Lengths are in points."""

    size: float
    gap: float
    font: str = REGULAR
    tone: Tone = Tone.PLAIN
    indent: float = 0
    right_indent: float = 0
    keep_with_next: bool = False


class ParagraphSetter:
    """Sets paragraphs of one width. A scale under 1 sets them smaller and closer."""

    def __init__(self, fonts: Fonts, width: float, scale: float) -> None:
        self.fonts = fonts
        self.width = width
        self.scale = scale

    def gap(self, full: float) -> float:
        """Return a gap at this scale. Gaps shrink faster than letters."""
        return full * self.scale**3

    def set_text(self, text: str, look: Look, opening: str = "") -> list[Strip]:
        """Return a strip for each line, or none if it is blank. An `opening` goes first, in bold."""
        spans = [Span(text, look.font, look.tone)]
        if opening:
            spans.insert(0, Span(f"{opening} " if text else opening, BOLD, look.tone))
        return self._set_spans(spans, look)

    def _set_spans(self, spans: Sequence[Span], look: Look) -> list[Strip]:
        if not any(span.text.strip() for span in spans):
            return []
        size = look.size * self.scale
        lines = wrap(spans, size, self.width - look.indent - look.right_indent, self.fonts)
        strips = [Strip(size * LEADING, [TypesetLine(look.indent, baseline(size), size, line)]) for line in lines]
        stays_whole = look.keep_with_next or len(lines) <= _LINES_TOGETHER
        for number, strip in enumerate(strips[:-1]):
            would_strand_a_line = number in (0, len(lines) - 2)
            strip.keep_with_next = stays_whole or would_strand_a_line
        strips[0].gap = self.gap(look.gap)
        strips[-1].keep_with_next = look.keep_with_next
        return strips
