"""Matching a criterion against a response, and carrying what is found into the text as it is drawn."""

from functools import lru_cache
from typing import NamedTuple

from onemb_desktop.text.key_terms import Sightings, TextIndex, key_terms
from onemb_desktop.text.quotes import Span, locate_loosely
from onemb_desktop.text.sections import Heading

_INDEXES_KEPT = 3
"""One for each response that can be in sight."""
_START_OF_PASSAGE = 60


class Searchable(NamedTuple):
    text: str
    headings: tuple[Heading, ...] = ()


class Matches(NamedTuple):
    passages: list[Span]
    sightings: list[Sightings]


@lru_cache(maxsize=_INDEXES_KEPT)
def _index_of(response: Searchable) -> TextIndex:
    return TextIndex(response.text, response.headings)


def match_criterion(criterion: str, response: Searchable, in_sight: tuple[Searchable, ...]) -> Matches:
    """Find a criterion's passages and key terms in a response. All the responses in sight count the same terms."""
    index = _index_of(response)
    terms = key_terms(criterion, [_index_of(other) for other in in_sight])
    return Matches(index.passages.best(criterion), [Sightings(term, index.find(term)) for term in terms])


def same_span(span: Span, source: str, shown: str) -> Span | None:
    """Find a stretch of a text where that text is laid out otherwise, as Markdown is when it is drawn."""
    if source == shown:
        return span
    start, end = span
    words = source[start:end]
    found = shown.find(words)
    if found < 0:
        return locate_loosely(words, shown) or locate_loosely(words[:_START_OF_PASSAGE].rpartition(" ")[0], shown)
    for _ in range(source.count(words, 0, start)):
        following = shown.find(words, found + len(words))
        if following < 0:
            break
        found = following
    return found, found + len(words)
