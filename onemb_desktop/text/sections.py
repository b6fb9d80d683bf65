"""Cutting a text into passages, each within one section."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.text.quotes import Span

_LINE = re.compile(r"\S[^\n]*")
_MARKDOWN_HEADING = re.compile(r"^(#{1,6}) ", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"[-|:*_= ]{3,}")
_SENTENCE_END = re.compile(r"(?<=[a-z)%\d]{2}[.!?])\s+(?=[A-Z])|(?<=[。！？])")
_SHORTEST_CUT_BYTES = 160
"""A long line is cut between sentences into pieces of at least this size, but for the last."""
_SHORTEST_LAST_PIECE = 30
_LONGEST_JOINED_BYTES = 240
"""Short lines that end no sentence, such as the items of a list, are joined up to this size."""
_LONGEST_LEAD_IN = 70
_HEADINGS_IN_CONTEXT = 2


class Heading(NamedTuple):
    offset: int
    level: int
    """1 is the highest, and 0 starts a turn of a conversation."""
    by_model: bool = True
    """False where it starts a turn that is somebody else's."""


@dataclass
class Passage:
    start: int
    end: int
    context: str
    """The headings above it, and those of its table's columns."""
    is_row: bool
    only_leads_in: bool
    """It is a heading, or a table's first row, or ends in a colon."""

    @property
    def span(self) -> Span:
        return self.start, self.end


def markdown_headings(text: str) -> list[Heading]:
    return [Heading(match.start(), len(match[1])) for match in _MARKDOWN_HEADING.finditer(text)]


def split_into_passages(text: str, headings: Sequence[Heading]) -> list[Passage]:
    """Split what the model wrote. What leads in goes with what follows it, and no passage crosses a heading."""
    passages = []
    open_headings: list[tuple[int, str]] = []
    by_model = True
    starts = [Heading(0, 0), *headings]
    ends = [*(heading.offset for heading in headings), len(text)]
    for number, (heading, end) in enumerate(zip(starts, ends, strict=True)):
        lines = list(_LINE.finditer(text, heading.offset, end))
        has_title = number > 0 and heading.level > 0 and bool(lines)
        open_headings = [(level, title) for level, title in open_headings if level < heading.level]
        if has_title:
            open_headings.append((heading.level, lines[0][0]))
        elif heading.level == 0 and number > 0:
            by_model = heading.by_model
            del lines[:1]  # the turn's label
        if by_model:
            context = " ".join(title for _, title in open_headings[-_HEADINGS_IN_CONTEXT:])
            passages += _split_section(text, lines, context, has_title=has_title)
    return passages


def _split_section(text: str, lines: list[re.Match[str]], context: str, *, has_title: bool) -> list[Passage]:
    passages: list[Passage] = []
    column_names = ""
    for line in lines:
        if _MARKDOWN_RULE.fullmatch(line[0]):
            continue
        is_row = "\t" in line[0] or line[0].startswith("|")
        starts_table = is_row and not column_names
        column_names = (column_names or line[0]) if is_row else ""
        ends_in_colon = not is_row and len(line[0]) <= _LONGEST_LEAD_IN and line[0].rstrip()[-1] in ":："
        leads_in = starts_table or ends_in_colon or (has_title and line is lines[0])
        for start, end in _cut_between_sentences(text, line.start(), line.end()):
            piece = Passage(start, end, f"{context} {column_names}", is_row, leads_in)
            if passages and _belong_together(text, passages[-1], piece):
                piece.start = passages.pop().start
            passages.append(piece)
    return passages


def _belong_together(text: str, before: Passage, piece: Passage) -> bool:
    if before.is_row != piece.is_row:
        return False
    if before.only_leads_in:
        return before.end - before.start <= _LONGEST_JOINED_BYTES
    if piece.is_row or piece.only_leads_in or text[before.end - 1] in ".!?。！？":
        return False
    return len(text[before.start : piece.end].encode()) <= _LONGEST_JOINED_BYTES


def _cut_between_sentences(text: str, start: int, end: int) -> list[Span]:
    pieces = []
    for gap in _SENTENCE_END.finditer(text, start, end):
        long_enough = len(text[start : gap.start()].encode()) >= _SHORTEST_CUT_BYTES
        if long_enough and end - gap.end() >= _SHORTEST_LAST_PIECE:
            pieces.append((start, gap.start()))
            start = gap.end()
    return [*pieces, (start, end)]
