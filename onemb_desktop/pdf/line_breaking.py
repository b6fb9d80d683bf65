"""Breaking text into lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.roboto import REGULAR
from onemb_desktop.summaries.parts.tables import Tone

_CHINESE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "（《「『【“‘("
_CLOSING = "，。、；：！？）》」』】”’…,.;:)%"
_JOINER_BEFORE_LETTER = r"[-/_](?=[^\W\d])"
_END_OF_WORD = f"(?=[ {_CHINESE}]|$)"
_SPELT_WORD = f"[^ {_CHINESE}]+?(?:{_JOINER_BEFORE_LETTER}|{_END_OF_WORD})"
_WORD = re.compile(f"[{_OPENING}]*(?:[{_CHINESE}]|{_SPELT_WORD})[{_CLOSING}]* *| +")
"""A line may end after one of these: a Chinese character or a word, with the punctuation that clings to it."""
_SLACK = 0.01
_TAB_STOP = 4


class Span(NamedTuple):
    text: str
    font: str = REGULAR
    tone: Tone = Tone.PLAIN


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def width_of(line: Sequence[Span], size: float, fonts: Fonts) -> float:
    return sum(fonts.width(span.text, size, span.font) for span in line)


def wrap(spans: Sequence[Span], size: float, room: float, fonts: Fonts) -> list[list[Span]]:
    """Break text into lines no wider than `room`. Its own line breaks and indents are kept."""
    if all(span.text.isprintable() for span in spans) and width_of(spans, size, fonts) <= room + _SLACK:
        return [list(spans)]
    filler = _LineFiller(size, room, fonts)
    for span in spans:
        filler.add(span)
    return [_strip_end(line) for line in filler.lines]


class _LineFiller:
    """Fills one line after another with words."""

    def __init__(self, size: float, room: float, fonts: Fonts) -> None:
        self._size = size
        self._room = room + _SLACK
        self._fonts = fonts
        self.lines: list[list[Span]] = [[]]
        self._used = 0.0

    def add(self, span: Span) -> None:
        for number, typed_line in enumerate(span.text.splitlines()):
            if number > 0:
                self._start_line()
            for piece in self._pieces(typed_line, span.font):
                self._place(Span(piece, span.font, span.tone))

    def _start_line(self) -> None:
        self.lines.append([])
        self._used = 0

    def _pieces(self, text: str, font: str) -> Iterator[str]:
        """Yield the text's words; and letters, where a word is longer than a whole line."""
        for word in split_words(self._fonts.as_printed(text.expandtabs(_TAB_STOP))):
            if self._visible_width(word, font) <= self._room:
                yield word
            else:
                yield from word

    def _place(self, piece: Span) -> None:
        """Add a piece to the last line, or to a new one if it does not fit there."""
        overruns = self._used + self._visible_width(piece.text, piece.font) > self._room
        if overruns and self._used and piece.text != " ":
            self._start_line()
        line = self.lines[-1]
        if line and line[-1].font == piece.font and line[-1].tone is piece.tone:
            line[-1] = Span(line[-1].text + piece.text, piece.font, piece.tone)
        else:
            line.append(piece)
        self._used += self._fonts.width(piece.text, self._size, piece.font)

    def _visible_width(self, text: str, font: str) -> float:
        return self._fonts.width(text.rstrip(" "), self._size, font)


def _strip_end(line: list[Span]) -> list[Span]:
    if not line:
        return line
    last = line[-1]
    return [*line[:-1], last._replace(text=last.text.rstrip(" "))]
