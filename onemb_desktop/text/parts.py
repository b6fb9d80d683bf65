"""Cutting a text that would take too long to draw into parts that do not."""

import re
from collections.abc import Iterator

MOST_EFFORT = 160_000
"""Of one part, in the units of `effort_of`. Drawing that much takes a few tenths of a second."""

_EFFORT_OF_MARKUP = 25
_EFFORT_OF_LINE = 60
_EFFORT_OF_IMAGE = 150
"""The parser looks far ahead from each one that is not closed."""
_MARKUP = re.compile(r"[*_`|$<>\[\]\\~&]|^[ \t]*(?:[-+] |\d+[.)] )+", re.MULTILINE)
_LONGEST_LEFT_ALONE = 50_000
_LONGEST_LINE = 4000
"""In a text that is not left alone. Qt takes ever longer over each character of a longer line."""
_PIECE_OF_LINE = re.compile(rf".{{1,{_LONGEST_LINE}}}(?:\s|$)|.{{{_LONGEST_LINE}}}", re.DOTALL)
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_TABLE_RULE = re.compile(r"[\s:|-]+")
_NEARLY_FULL = 0.8


def effort_of(text: str, *, is_markdown: bool = True) -> int:
    """Estimate the work of drawing a text, as a number of plain characters."""
    effort = len(text) + _EFFORT_OF_LINE * text.count("\n")
    if is_markdown:
        effort += _EFFORT_OF_MARKUP * sum(map(len, _MARKUP.findall(text))) + _EFFORT_OF_IMAGE * text.count("![")
    return effort


def _lines(text: str) -> Iterator[str]:
    """Yield the lines with their ends. A very long one is cut, at spaces where it has any."""
    for line in text.split("\n"):
        if len(line) <= _LONGEST_LINE:
            yield line + "\n"
        else:
            yield from (piece + "\n" for piece in _PIECE_OF_LINE.findall(line))


class _OpenBlock:
    """Follows the lines, to know what a new part must repeat: a table's heading, or the fence of a block of code."""

    def __init__(self) -> None:
        self.opening = ""
        self._fence = ""
        self._last_line = ""

    def read(self, line: str) -> None:
        fence = _FENCE.match(line)
        if self._fence:
            if fence and fence[1].startswith(self._fence):
                self._fence = ""
                self.opening = ""
        elif fence:
            self._fence = fence[1]
            self.opening = f"{fence[1]}\n"
        elif "|" not in line:
            self.opening = ""
        elif not self.opening and "-" in line and _TABLE_RULE.fullmatch(line):
            self.opening = self._last_line + line
        self._last_line = line


def split_into_parts(text: str, *, is_markdown: bool) -> list[str]:
    """Cut a text between lines, and between paragraphs where that can be done. Nothing of it is left out."""
    if len(text) <= _LONGEST_LEFT_ALONE and effort_of(text, is_markdown=is_markdown) <= MOST_EFFORT:
        return [text]
    parts = []
    lines: list[str] = []
    effort = 0
    block = _OpenBlock()
    for line in _lines(text):
        line_effort = effort_of(line, is_markdown=is_markdown)
        is_good_place = effort > _NEARLY_FULL * MOST_EFFORT and not line.strip() and not block.opening
        if lines and (is_good_place or effort + line_effort > MOST_EFFORT):
            parts.append("".join(lines))
            lines = [block.opening]
            effort = min(effort_of(block.opening), MOST_EFFORT // 2)
        lines.append(line)
        effort += line_effort
        if is_markdown:
            block.read(line)
    return [*parts, "".join(lines).removesuffix("\n")]
