"""Markdown to the HTML that Qt draws. Nothing that was written is hidden, and nothing can load a file or an address.

The HTML holds a placeholder for each formula, as `lift_formulas` leaves them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from markdown_it.token import Token

from onemb_desktop.domain.language import tr
from onemb_desktop.text.citations import Citations
from onemb_desktop.text.markdown_parser import READY_HTML, parse_markdown
from onemb_desktop.text.maths import PLACEHOLDER, Formula, lift_formulas

LINK = "link:"
"""Starts every address taken from the text, so that none can pass for one of the window's own."""

_DEEPEST_RULED_QUOTE = 2
"""A quote's rule is the edge of a table, and each table within another doubles the time that Qt takes."""
_DEEPEST_INDENTED_QUOTE = 16
_BOLD_LINE = re.compile(r"\*\*[^*\n]{1,80}\*\*[:：]?")
_INLINE_TAGS = {"strong": "b", "em": "i", "s": "s"}
_LONGEST_IMAGE_DESCRIPTION = 300
_LONGEST_SHORT_CELL = 14
_LONGEST_NARROW_CELL = 40
_MOST_COLUMNS_THAT_FIT = 4
_FIRST_WIDE_CHARACTER = "\u2e80"


class RenderedText(NamedTuple):
    html: str
    formulas: list[Formula]


def render(markdown: str) -> RenderedText:
    """Render Markdown as HTML. What is nested too deeply to parse is rendered as plain text."""
    text, formulas = lift_formulas(markdown)
    tokens = parse_markdown(text)
    if tokens is None:
        return render_formulas_only(markdown)
    return RenderedText(_HtmlWriter(tokens, formulas).write(), formulas)


def render_formulas_only(text: str) -> RenderedText:
    """Render a text as it is written, but for its formulas."""
    text, formulas = lift_formulas(text)
    return RenderedText(f'<div style="white-space: pre-wrap">{escape(text)}</div>', formulas)


@dataclass
class _NumberedList:
    first_number: int
    next_number: int


class _HtmlWriter:
    """Writes the HTML for one text's tokens."""

    def __init__(self, tokens: Sequence[Token], formulas: list[Formula]) -> None:
        self._tokens = tokens
        self._formulas = formulas
        self._open_lists: list[_NumberedList] = []
        self._table_columns = 0
        self._quote_depth = 0
        self._citations = Citations(tokens)
        self._in_link = False

    def write(self) -> str:
        return "".join(self._block_html(index, token) for index, token in enumerate(self._tokens))

    def _block_html(self, index: int, token: Token) -> str:
        match token.type:
            case "inline":
                return "".join(map(self._inline_html, token.children or ()))
            case "paragraph_open" | "paragraph_close" if token.hidden:
                return ""
            case "paragraph_open":
                return self._open_paragraph(token, content=self._tokens[index + 1].content)
            case "fence" | "code_block":
                return self._code_block(token)
            case "ordered_list_open":
                return self._open_numbered_list(token)
            case "ordered_list_close":
                return self._close_numbered_list()
            case "list_item_open" if token.info:
                return self._open_numbered_item(written_number=int(token.info)) + self._citations.anchor_html(token)
            case "table_open":
                return self._open_table(index)
            case "th_open" | "td_open":
                return self._open_cell(token, content=self._tokens[index + 1].content)
            case _:
                return self._quote_tag(token) if token.tag == "blockquote" else _bare_tag(token, token.tag)

    def _quote_tag(self, token: Token) -> str:
        opens = token.nesting > 0
        depth = self._quote_depth + 1 if opens else self._quote_depth
        self._quote_depth += token.nesting
        if depth <= _DEEPEST_RULED_QUOTE:
            return '<table cellspacing="0"><tr><td class="quote">' if opens else "</td></tr></table>"
        return _bare_tag(token, "blockquote" if depth <= _DEEPEST_INDENTED_QUOTE else "div")

    def _open_paragraph(self, token: Token, content: str) -> str:
        """Open a paragraph: centred if it is just a displayed formula, and a heading if it is just a few bold words."""
        if token.level == 0 and _BOLD_LINE.fullmatch(content):
            return '<p class="heading">'
        placeholder = PLACEHOLDER.fullmatch(content)
        if placeholder and self._formulas[int(placeholder[1])].display:
            return '<p align="center">'
        return "<p>"

    def _code_block(self, token: Token) -> str:
        code = token.content.rstrip("\n")
        if len(token.info.split()) > 1:  # the fence's line holds more than a language's name
            code = f"{token.info}\n{code}"
        html = self._as_written(code)
        return f'<table class="code" width="100%"><tr><td class="code"><pre>{html}</pre></td></tr></table>'

    def _open_numbered_list(self, token: Token) -> str:
        start = int(token.attrs.get("start", 1))
        self._open_lists.append(_NumberedList(first_number=start, next_number=start))
        return f'<ol start="{start}">'

    def _close_numbered_list(self) -> str:
        self._open_lists.pop()
        return "</ol>"

    def _open_numbered_item(self, written_number: int) -> str:
        """Open an item under the number written, so that "7. 9." keeps its numbers. But "1. 1." counts on."""
        numbered_list = self._open_lists[-1]
        if written_number in (numbered_list.first_number, numbered_list.next_number):
            numbered_list.next_number += 1
            return "<li>"
        numbered_list.next_number = written_number + 1
        return f'</ol><ol start="{written_number}"><li>'

    def _open_table(self, index: int) -> str:
        """Open the table that starts at this token, and count its columns."""
        self._table_columns = 0
        while self._tokens[index].type != "tr_close":
            if self._tokens[index].type == "th_open":
                self._table_columns += 1
            index += 1
        return '<table cellspacing="0">'

    def _open_cell(self, token: Token, content: str) -> str:
        """Open a cell. Short cells never wrap and long ones keep a readable width, so that a wide table scrolls."""
        style = str(token.attrs.get("style", "text-align:left"))
        alignment = style.removeprefix("text-align:")
        length = _shown_length(content)
        css_class = "short" if length <= _LONGEST_SHORT_CELL else "data"
        attributes = f'class="{css_class}" align="{alignment}"'
        if self._table_columns > _MOST_COLUMNS_THAT_FIT and length > _LONGEST_NARROW_CELL:
            attributes += ' width="170"'
        return f"<{token.tag} {attributes}>"

    def _inline_html(self, token: Token) -> str:
        if token.type == READY_HTML:
            return token.content
        match token.type:
            case "text" | "text_special":
                return escape(token.content) if self._in_link else self._citations.text_html(token)
            case "softbreak" | "hardbreak":
                return "<br>"
            case "code_inline":
                return f"<code>{self._as_written(token.content)}</code>"
            case "link_open":
                self._in_link = True
                return self._open_link(token)
            case "link_close":
                self._in_link = False
                return "</a>"
            case "image":
                return self._describe_image(token)
            case _:
                return _bare_tag(token, _INLINE_TAGS.get(token.tag, "span"))

    def _open_link(self, token: Token) -> str:
        """Open a link, after its title if it has one."""
        address = self._as_written(str(token.attrs["href"]))
        anchor = f'<a href="{LINK}{address}">'
        if "title" not in token.attrs:
            return anchor
        title = self._as_written(str(token.attrs["title"]))
        return f"({title}) {anchor}"

    def _describe_image(self, token: Token) -> str:
        parts = (token.content, str(token.attrs["src"]), str(token.attrs.get("title", "")))
        description = " ".join(part for part in parts if part)
        if len(description) >= _LONGEST_IMAGE_DESCRIPTION:
            description = description[:_LONGEST_IMAGE_DESCRIPTION] + "…"
        notice = tr("Image, not loaded: {about}", about=description)
        return f'<span class="aside">[{self._as_written(notice)}]</span>'

    def _as_written(self, text: str) -> str:
        """Escape a text in which formulas are not drawn, with their source in place of their placeholders."""
        return escape(PLACEHOLDER.sub(lambda placeholder: self._formulas[int(placeholder[1])].source, text))


def _bare_tag(token: Token, name: str) -> str:
    """Return the opening or closing tag of this name, whichever the token is."""
    return f"</{name}>" if token.nesting < 0 else f"<{name}>"


def _shown_length(markdown: str) -> int:
    """Estimate how many letters wide a cell is: Chinese counts double, and the stars of emphasis not at all."""
    wide_characters = sum(character >= _FIRST_WIDE_CHARACTER for character in markdown)
    return len(markdown) + wide_characters - markdown.count("*")
