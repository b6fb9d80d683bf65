"""Linking a citation such as [5] to its source in the same text."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it.token import Token

CITATION = re.compile(r"\[(\d{1,3}(?:[,，–-] ?\d{1,3})*)\]")
_NUMBER = re.compile(r"\d+")
_SOURCE_LINE = re.compile(r"\[(\d{1,3})\]")
_LIST_OF_SOURCES = re.compile(
    r"\W*(?:[\d一二三四五六七八九十]+\W+)?(?:references?|sources?|citations?|bibliography|works cited"
    r"|(?:foot|end)?notes|参考(?:文献|资料|来源)|(?:资料|数据)?来源|引用|注释)\W*",
    re.IGNORECASE,
)
_LONGEST_TITLE = 40


def anchor_name(label: str) -> str:
    return f"note-{label}"


class Citations:
    """A source is a line that starts with its number in brackets, or an item of a numbered list of sources."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._sources: dict[str, Token] = {}
        among_sources = False
        for token in tokens:
            if token.type == "inline":
                self._find_lines(token.children or [])
                if token.level == 1:
                    is_title = len(token.content) <= _LONGEST_TITLE and _LIST_OF_SOURCES.fullmatch(token.content)
                    among_sources = bool(is_title)
            elif token.type == "list_item_open" and token.info and among_sources:
                self._sources[token.info] = token
        self._label_by_token = {id(token): label for label, token in self._sources.items()}

    def _find_lines(self, children: list[Token]) -> None:
        starts_line = True
        for child in children:
            if starts_line and child.type == "text" and (number := _SOURCE_LINE.match(child.content)):
                self._sources[number[1]] = child
            if child.type in ("softbreak", "hardbreak"):
                starts_line = True
            elif child.content:
                starts_line = False

    def anchor_html(self, token: Token) -> str:
        """Return the anchor that goes at a token if it starts a source, and else nothing."""
        label = self._label_by_token.get(id(token))
        return f'<a name="{anchor_name(label)}"></a>' if label else ""

    def text_html(self, token: Token) -> str:
        """Escape a piece of text, with each citation that has a source made a link to it."""
        html = escape(token.content)
        if anchor := self.anchor_html(token):
            return anchor + html
        return CITATION.sub(lambda citation: _NUMBER.sub(self._link, citation[0]), html) if self._sources else html

    def _link(self, number: re.Match[str]) -> str:
        return f'<a href="#{anchor_name(number[0])}">{number[0]}</a>' if number[0] in self._sources else number[0]
