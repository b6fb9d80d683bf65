"""Breaking text into lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onemb_desktop.pdf.fonts import REGULAR, Fonts
from onemb_desktop.summaries.parts.tables import Tone

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING, _CLOSING = "（《「『【“‘(", "，。、；：！？）》」』】”’…,.;:)%"
_WORD = re.compile(f"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+?(?:[-/_](?=[^\\W\\d])|(?=[ {_WIDE}]|$)))[{_CLOSING}]* *| +")
"""A line may end after one of these: a Chinese character or a word, with the punctuation that clings to it."""
_SLACK = 0.01


class Span(NamedTuple):
    text: str
    font: str = REGULAR
    tone: Tone = Tone.PLAIN


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def _pieces(text: str, size: float, font: str, room: float, fonts: Fonts) -> Iterator[str]:
    """Words; and letters, where a word is longer than a whole line."""
    for word in words(fonts.printed(text.expandtabs(4))):
        yield from [word] if fonts.width(word.rstrip(" "), size, font) <= room + _SLACK else word


def width_of(line: Sequence[Span], size: float, fonts: Fonts) -> float:
    return sum(fonts.width(span.text, size, span.font) for span in line)


def wrap(spans: Sequence[Span], size: float, room: float, fonts: Fonts) -> list[list[Span]]:
    """Lines no wider than `room`. The text's own line breaks and indents are kept."""
    if all(span.text.isprintable() for span in spans) and width_of(spans, size, fonts) <= room + _SLACK:
        return [list(spans)]
    lines: list[list[Span]] = [[]]
    used = 0.0
    for text, font, tone in spans:
        for n, typed in enumerate(text.splitlines()):
            if n:
                lines.append([])
                used = 0
            for piece in _pieces(typed, size, font, room, fonts):
                if used and piece != " " and used + fonts.width(piece.rstrip(" "), size, font) > room + _SLACK:
                    lines.append([])
                    used = 0
                line = lines[-1]
                before = line.pop().text if line and line[-1][1:] == (font, tone) else ""
                line.append(Span(before + piece, font, tone))
                used += fonts.width(piece, size, font)
    return [[*line[:-1], line[-1]._replace(text=line[-1].text.rstrip(" "))] if line else [] for line in lines]
