"""Keeping a passage, and finding it again in a text that may be laid out differently."""

import re
from itertools import takewhile

from onemb_desktop.domain.marking.marks import Quote

_CONTEXT = 40
Span = tuple[int, int]


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _shared_start(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(bool, map(str.__eq__, one, _squeezed(other))))


def quote_at(text: str, start: int, end: int, file: str = "") -> Quote | None:
    if not (words := " ".join(text[start:end].split())):
        return None
    return Quote(words, text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT], file)


def locate(quote: Quote, text: str) -> Span | None:
    """Of several occurrences, the one whose surroundings match best."""

    def likeness(found: re.Match[str]) -> int:
        before = _squeezed(text[max(found.start() - _CONTEXT, 0) : found.start()])[::-1]
        after = _squeezed(text[found.end() : found.end() + _CONTEXT])
        return _shared_start(before, quote.before[::-1]) + _shared_start(after, quote.after)

    best = max(re.finditer(r"\s*".join(map(re.escape, quote.text.split())), text), key=likeness, default=None)
    return best.span() if best else None


def occurrences(words: str, text: str, limit: int = 2000) -> list[Span]:
    """Where the words stand, whatever their case and spacing."""
    if not words.strip():
        return []
    found = re.finditer(r"\s+".join(map(re.escape, words.split())), text, re.IGNORECASE)
    return [match.span() for _, match in zip(range(limit), found, strict=False)]


def locate_loosely(words: str, text: str) -> Span | None:
    """Find a model's quote, which may differ in case, spacing and punctuation, or skip with an ellipsis."""
    start = end = None
    for part in re.split(r"\.{3}|…", words[:2000]):
        if kept := re.findall(r"\d+(?:[.,]\d+)*|[^\W\d_]", part):
            pattern = r"[\W_]*".join(
                rf"(?<!\d){re.escape(one)}(?![.,]?\d)" if one[0].isdigit() else one for one in kept
            )
            if (found := re.compile(pattern, re.IGNORECASE).search(text, end or 0)) is None:
                return None
            start, end = found.start() if start is None else start, found.end()
    return None if start is None or end is None else (start, end)
