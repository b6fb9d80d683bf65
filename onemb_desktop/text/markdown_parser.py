"""A Markdown parser whose rules are changed to suit what models write, and to drop none of it."""

import re
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from onemb_desktop.text.citations import anchor_name

READY_HTML = "ready_html"
"""The type of a token whose content is HTML that was made here, and needs no escaping."""

_NESTING_LIMIT = 100
_TOO_DEEP = 90
_MOST_CELLS = 8000
"""Short rows are filled with empty cells, so a small text can make a vast table. Rows past this show as written."""
_FOOTNOTE = re.compile(r"\[\^(?P<label>[^\]\s]{1,30})\](?P<colon>:?)")
_ALLOWED_TAG = re.compile(r"<br\s*/?>|<(?P<tag>su[bp])>(?P<text>[^<>\n]{1,40})</(?P=tag)>", re.IGNORECASE)


def parse_markdown(markdown: str) -> list[Token] | None:
    """Return the tokens, or None if the text is nested so deeply that the parser may have dropped some of it."""
    tokens = _parser().parse(markdown)
    if any(token.level >= _TOO_DEEP for token in tokens):
        return None
    return tokens


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"maxNesting": _NESTING_LIMIT}).disable("reference")
    parser.block.ruler.at("table", _parse_table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.at("emphasis", _parse_emphasis)
    parser.inline.ruler.before("link", "footnote_or_tag", _parse_footnote_or_tag)
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    return parser


def _parse_table(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Parse a table, and join a row's surplus cells to its last one, where Markdown would drop them."""
    first_token = len(state.tokens)
    most_rows = _MOST_CELLS // (getLine(state, start_line).count("|") + 1)
    if not table(state, start_line, min(end_line, start_line + 3 + most_rows), silent):
        return False
    row_line = start_line
    cells: list[Token] = []
    for token in state.tokens[first_token:]:
        if token.type == "tr_open" and token.map:
            row_line = token.map[0]
            cells = []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            written_cells = escapedSplit(getLine(state, row_line).strip().removeprefix("|"))
            surplus = [cell.strip() for cell in written_cells[len(cells) :] if cell.strip()]
            cells[-1].content = " | ".join([cells[-1].content, *surplus])
    return True


def _parse_emphasis(state: StateInline, silent: bool) -> bool:
    """Parse emphasis, but let bold end in punctuation with no space after it, as Chinese does, and leave 2*3*4 be."""
    start = state.pos
    first_delimiter = len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before = state.src[start - 1 : start] or " "
    after = state.src[state.pos : state.pos + 1] or " "
    if state.src[start] != "*" or before.isspace() or after.isspace():
        return True
    star_count = state.pos - start
    for delimiter in state.delimiters[first_delimiter:]:
        if _is_arithmetic(before, star_count, after):
            delimiter.open = delimiter.close = False
        elif star_count > 1:
            delimiter.open = delimiter.close = True
    return True


def _is_arithmetic(before: str, star_count: int, after: str) -> bool:
    """Say whether the stars between these two characters make a product, as in a*b, or a power, as in 2**3."""
    if not (before.isascii() and after.isascii()):
        return False
    if star_count > 1:
        return before.isdigit() and after.isdigit()
    ends_operand = before.isalnum() or before in ")%"
    starts_operand = after.isalnum() or after in "($"
    return ends_operand and starts_operand


def _parse_footnote_or_tag(state: StateInline, silent: bool) -> bool:
    """Parse a footnote, which stays where it is written, or one of the tags that tables rely on: br, sub and sup."""
    if match := _FOOTNOTE.match(state.src, state.pos, state.posMax):
        starts_line = state.src[state.pos - 1 : state.pos] in ("", "\n")
        html = _footnote_html(match, starts_line)
    elif match := _ALLOWED_TAG.match(state.src, state.pos, state.posMax):
        html = _tag_html(match)
    else:
        return False
    if not silent:
        state.push(READY_HTML, "", 0).content = html
    state.pos = match.end()
    return True


def _footnote_html(match: re.Match[str], starts_line: bool) -> str:
    """Return an anchor where a footnote is defined, and a link to that anchor where it is cited."""
    label = escape(match["label"])
    if match["colon"] and starts_line:
        return f'<a name="{anchor_name(label)}"></a><sup>[{label}]</sup>'
    return f'<sup><a href="#{anchor_name(label)}">[{label}]</a></sup>{match["colon"]}'


def _tag_html(match: re.Match[str]) -> str:
    tag = match["tag"]
    if not tag:
        return "<br>"
    return f"<{tag}>{escape(match['text'])}</{tag}>"
