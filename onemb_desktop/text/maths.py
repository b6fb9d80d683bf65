"""Finding the LaTeX in Markdown, and telling it from money."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Noncharacters, which stand around a formula's number while the Markdown is parsed.
_PLACEHOLDER_START = "\ufdd0"
_PLACEHOLDER_END = "\ufdd1"
PLACEHOLDER = re.compile(f"{_PLACEHOLDER_START}(\\d+){_PLACEHOLDER_END}")
"""Stands for a formula. Its group is the formula's index."""

_ENVIRONMENTS = r"equation|align|alignat|aligned|gather|multline|eqnarray|cases|array|[pbvBV]?matrix"
_WITHIN_PARAGRAPH = r"(?:[^\n`]|\n(?![ \t>]*\n))"
_CODE_ESCAPE_OR_FORMULA = re.compile(
    r"(?P<fence>^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?P<ticks>`{3,}(?=[^`\n]*$)|~{3,}))"
    r"|(?<!`)(?P<code>`+)(?!`)(?:[^\n]|\n(?![ \t]*\n)){1,2000}?(?<!`)(?P=code)(?!`)"
    r"|\$\$(?P<double_dollars>(?:\\.|[^\\`]){1,8000}?)\$\$"
    r"|\\\[(?P<brackets>(?:\\[^\[]|[^\\`]){1,8000}?)\\\]"
    rf"|\\\((?P<parentheses>{_WITHIN_PARAGRAPH}{{1,2000}}?)\\\)"
    rf"|(?P<environment>\\begin\{{(?P<name>(?:{_ENVIRONMENTS})\*?)\}}[^`]{{1,8000}}?\\end\{{(?P=name)\}})"
    r"|\\."
    r"|\$(?P<single_dollars>(?:\\[^\n]|[^\\$\n`]){1,600})\$",
    re.MULTILINE | re.DOTALL,
)
"""A formula's LaTeX is in the group that is named after its delimiters."""
_DISPLAY_DELIMITERS = ("double_dollars", "brackets", "environment")
_INLINE_DELIMITERS = ("single_dollars", "parentheses")

_CHINESE = re.compile(r"[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]")
_COMMAND_OR_SCRIPT = re.compile(r"\\[A-Za-z]{2,}|[_^][{\w(\\*+-]")
_LONE_COMMAND = re.compile(r"\s*\\[A-Za-z]+\s*")
_ENGLISH = re.compile(r"(?<![\\\w])[A-Za-z]{3,}[,.]? +[A-Za-z]{2,}|\b(?:and|or|to|vs|per|of|in|is|at)\b")
_INNERMOST_BRACES = re.compile(r"\{[^{}]*\}")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_AMOUNT_AND_WORD = re.compile(r"[\d.,]+[kKmMbB]?\s+[A-Za-z]{2,}")


class Formula(NamedTuple):
    tex: str
    display: bool
    source: str
    """As it was written, delimiters included."""


def lift_formulas(markdown: str) -> tuple[str, list[Formula]]:
    """Replace each formula by a placeholder, so that its bars, stars and underscores are not read as Markdown."""
    markdown = markdown.replace(_PLACEHOLDER_START, "\ufffd").replace(_PLACEHOLDER_END, "\ufffd")
    formulas: list[Formula] = []
    parts = []
    copied_to = 0
    for match, delimiters in _find_formulas(markdown):
        tex = match[delimiters]
        if _is_in_block_quote(markdown, match.start()):
            tex = re.sub(r"\n[ \t]*(> ?)+", "\n", tex)
        parts.append(markdown[copied_to : match.start()])
        parts.append(f"{_PLACEHOLDER_START}{len(formulas)}{_PLACEHOLDER_END}")
        formulas.append(Formula(tex=tex.strip(), display=delimiters in _DISPLAY_DELIMITERS, source=match[0]))
        copied_to = match.end()
    parts.append(markdown[copied_to:])
    return "".join(parts), formulas


def _find_formulas(markdown: str) -> Iterator[tuple[re.Match[str], str]]:
    """Yield each formula outside code, with the name of its delimiters."""
    position = 0
    while match := _CODE_ESCAPE_OR_FORMULA.search(markdown, position):
        position = match.end()
        delimiters = match.lastgroup or ""
        if match["fence"]:
            position = _end_of_fence(markdown, match["ticks"], position)
        elif delimiters in _DISPLAY_DELIMITERS or delimiters in _INLINE_DELIMITERS:
            if _is_formula(match, delimiters):
                yield match, delimiters
            else:
                # What seemed to close this one may open a real one, so go on from just inside.
                position = match.start() + (2 if delimiters == "double_dollars" else 1)


def _end_of_fence(markdown: str, ticks: str, start: int) -> int:
    """Return where the code block that these ticks opened ends."""
    closing = re.compile(rf"\n[ \t>]*{ticks}{ticks[0]}*[ \t]*$", re.MULTILINE).search(markdown, start)
    return closing.end() if closing else len(markdown)


def _is_in_block_quote(markdown: str, position: int) -> bool:
    line_start = markdown.rfind("\n", 0, position) + 1
    return markdown[line_start:position].lstrip().startswith(">")


def _is_formula(match: re.Match[str], delimiters: str) -> bool:
    tex = match[delimiters]
    if not tex.strip():
        return False
    if delimiters == "single_dollars":
        before = match.string[match.start() - 1 : match.start()]
        after = match.string[match.end() : match.end() + 1]
        return _is_formula_in_single_dollars(tex, before, after)
    if delimiters == "double_dollars":
        return _is_formula_in_double_dollars(tex)
    if delimiters == "brackets":
        return _is_formula_in_brackets(tex)
    return True


def _is_formula_in_double_dollars(tex: str) -> bool:
    """Tell a formula from the text between two price bands, which are written $$ and $$$."""
    spans_paragraphs = _BLANK_LINE.search(tex.strip()) and not _COMMAND_OR_SCRIPT.search(tex)
    is_prose = _ENGLISH.search(_INNERMOST_BRACES.sub("", tex)) and not re.search(r"[=\\^_]", tex)
    follows_price_band = tex[0] in "$|),"
    return not (spans_paragraphs or is_prose or follows_price_band)


def _is_formula_in_brackets(tex: str) -> bool:
    r"""Tell a formula from a citation whose brackets are escaped, such as \[1\]."""
    return "\n" in tex or tex.startswith(" ") or bool(re.search(r"[=<>+\\^_/]", tex))


def _is_formula_in_single_dollars(tex: str, before: str, after: str) -> bool:
    """Tell a formula from the text between two amounts. `before` and `after` are the characters outside the dollars."""
    second_dollar_opens_amount = after.isascii() and after.isdigit()
    if second_dollar_opens_amount:
        return bool(_LONE_COMMAND.fullmatch(tex))
    outside_braces = _INNERMOST_BRACES.sub("", _INNERMOST_BRACES.sub("", tex))
    crosses_markdown = "**" in outside_braces or (" | " in outside_braces and tex[0].isdigit())
    if crosses_markdown or tex.count("{") != tex.count("}"):
        return False
    has_prose = bool(_ENGLISH.search(outside_braces) or _CHINESE.search(outside_braces))
    if _COMMAND_OR_SCRIPT.search(tex):
        is_amount_then_prose = tex[0].isdigit() and tex[-1].isspace() and has_prose
        return not is_amount_then_prose
    follows_word = before.isascii() and before.isalnum()
    runs_into_word = after.isascii() and after.isalpha() and len(tex) > 1
    if has_prose or follows_word or runs_into_word:
        return False
    return _is_plain_expression(tex)


def _is_plain_expression(tex: str) -> bool:
    """Say whether a text with no LaTeX commands in it stands by itself as mathematics."""
    body = tex.strip()
    if _is_fragment(body):
        return False
    space_before = tex[0].isspace()
    space_after = tex[-1].isspace()
    if not space_before and not space_after:
        return not _AMOUNT_AND_WORD.fullmatch(body)
    has_operator = bool(re.search(r"[=<>+]", body))
    is_variable = len(body) == 1 and body.isalpha()
    return space_before and space_after and (has_operator or is_variable) and "|" not in body


def _is_fragment(text: str) -> bool:
    """Say whether a text starts or stops where no formula would, as the “20–” in $20–$40 does."""
    unbalanced = text.count("(") + text.count("[") != text.count(")") + text.count("]")
    amount_then_sign = text[0].isdigit() and text[-1] in "-+"
    return unbalanced or amount_then_sign or text[0] in "/),.;:%" or text[-1] in "/(,;:=~–—"
