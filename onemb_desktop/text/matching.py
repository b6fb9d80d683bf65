"""Matching a criterion against a response, and carrying what is found into the text as it is drawn."""

from typing import NamedTuple

from onemb_desktop.text.key_terms import Sightings, TextIndex, key_terms
from onemb_desktop.text.quotes import Span, locate_loosely
from onemb_desktop.text.sections import Heading

_START_OF_PASSAGE = 60


class Searchable(NamedTuple):
    text: str
    headings: tuple[Heading, ...] = ()


class Matches(NamedTuple):
    passages: list[Span]
    sightings: list[Sightings]


_indexes: dict[Searchable, TextIndex] = {}
"""Those of the responses that were last in sight. That of a long document takes tens of megabytes."""


def match_criterion(criterion: str, response: Searchable, in_sight: tuple[Searchable, ...]) -> Matches:
    """Find a criterion's passages and key terms in a response. All the responses in sight count the same terms."""
    wanted = {response, *in_sight}
    for unwanted in _indexes.keys() - wanted:
        del _indexes[unwanted]
    for new in wanted - _indexes.keys():
        _indexes[new] = TextIndex(new.text, new.headings)
    index = _indexes[response]
    terms = key_terms(criterion, [_indexes[other] for other in in_sight])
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
