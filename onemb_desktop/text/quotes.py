"""Keeping a passage, and finding it again in a text that may be laid out differently."""

import re
from itertools import islice

from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text.search_terms import Amount, find_amounts

Span = tuple[int, int]
"""A start and an end, as offsets in a text."""

_CONTEXT_LENGTH = 40
_LONGEST_LOOSE_QUOTE = 2000
_CURRENCY = re.compile(r"[A-Z]{0,3}|[美欧港日]?元")
_ELLIPSIS = re.compile(r"\.{3}|…")
_BETWEEN_WORDS = r"(?:\s|\[-[^\]\n]*-\]|\{\+|\+\}|\[[ce]?\d+\])+"
"""White space, and what a reader's eye passes over: deleted words, the marks of inserted ones, and notes' numbers."""
_HYPHEN_IN_A_WORD = re.compile(r"(?<=[a-z]{2})\\-(?=[a-z]{2})")
_NUMBER_OR_LETTER = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]")


def quote_at(text: str, start: int, end: int, place: str = "") -> Quote | None:
    """Return this stretch of the text with its surroundings, or None if it is blank."""
    words = " ".join(text[start:end].split())
    if not words:
        return None
    return Quote(text=words, before=_context_before(text, start), after=_context_after(text, end), place=place)


def locate(quote: Quote, text: str) -> Span | None:
    """Find a quote, whatever its spacing. Of several occurrences, take the one whose surroundings match best."""

    def matching_context(match: re.Match[str]) -> int:
        before = _context_before(text, match.start())
        after = _context_after(text, match.end())
        return _common_start_length(before[::-1], quote.before[::-1]) + _common_start_length(after, quote.after)

    pattern = r"\s*".join(map(re.escape, quote.text.split()))
    best = max(re.finditer(pattern, text), key=matching_context, default=None)
    return best.span() if best else None


def locate_from(quote: Quote, text: str, start: int) -> Span | None:
    """Find an expert's or a judge's quote: after this offset, where its page or slide begins, or else anywhere."""
    for offset in dict.fromkeys((start, 0)):
        rest = text[offset:]
        if span := locate(quote, rest) or locate_loosely(quote.text, rest):
            return span[0] + offset, span[1] + offset
    return None


def _context_before(text: str, start: int) -> str:
    return text[max(start - _CONTEXT_LENGTH, 0) : start]


def _context_after(text: str, end: int) -> str:
    return text[end : end + _CONTEXT_LENGTH]


def _common_start_length(first: str, second: str) -> int:
    """Count the characters that two texts share at their start, leaving out white space."""
    length = 0
    for in_first, in_second in zip("".join(first.split()), "".join(second.split()), strict=False):
        if in_first != in_second:
            break
        length += 1
    return length


def occurrences(words: str, text: str, limit: int = 2000) -> list[Span]:
    """Find where the words stand, whatever their case and spacing. An amount is found however it is written."""
    if not words.strip():
        return []
    pattern = _BETWEEN_WORDS.join(re.escape(word) for word in words.split())
    pattern = _HYPHEN_IN_A_WORD.sub("-?", pattern)  # a PDF's line may have broken there
    spans = [match.span() for match in islice(re.finditer(pattern, text, re.IGNORECASE), limit)]
    if wanted := _as_amount(words):
        spans += [(amount.start, amount.end) for amount in find_amounts(text) if wanted.equals(amount)]
    return _joined(spans)[:limit]


def _as_amount(words: str) -> Amount | None:
    """Read a search that is one amount in digits, with nothing beside it but a currency."""
    amounts = find_amounts(words)
    if len(amounts) != 1 or not amounts[0].in_digits:
        return None
    rest = words[: amounts[0].start] + words[amounts[0].end :]
    return amounts[0] if _CURRENCY.fullmatch(rest.strip()) else None


def _joined(spans: list[Span]) -> list[Span]:
    """Sort spans, and make one of any that overlap."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            earlier_start, earlier_end = joined.pop()
            joined.append((earlier_start, max(end, earlier_end)))
        else:
            joined.append((start, end))
    return joined


def locate_loosely(words: str, text: str) -> Span | None:
    """Find a model's quote, which may differ in case, spacing and punctuation, or skip with an ellipsis."""
    matches = []
    position = 0
    for part in _ELLIPSIS.split(words[:_LONGEST_LOOSE_QUOTE]):
        pattern = _loose_pattern(part)
        if not pattern:
            continue
        match = re.compile(pattern, re.IGNORECASE).search(text, position)
        if match is None:
            return None
        matches.append(match)
        position = match.end()
    if not matches:
        return None
    return matches[0].start(), matches[-1].end()


def _loose_pattern(words: str) -> str:
    """Return a pattern for these letters and numbers with any punctuation between. A number must match whole."""
    pieces = []
    for piece in _NUMBER_OR_LETTER.findall(words):
        if piece[0].isdigit():
            pieces.append(rf"(?<!\d){re.escape(piece)}(?![.,]?\d)")
        else:
            pieces.append(piece)
    return r"[\W_]*".join(pieces)
