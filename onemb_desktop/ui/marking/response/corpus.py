"""All of a response's words as one text to match, and the way back to the file and part of each. No Qt."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from onemb_desktop.text.matching import Searchable, same_span
from onemb_desktop.text.quotes import Span
from onemb_desktop.text.sections import Heading

OWN_TEXT = ""
"""In place of a file's path, for the response's own text or the task's."""
_LONGEST = 2_000_000
"""In characters. Passages and key terms are not looked for beyond that."""
_DIVIDER = "\n—\n"


class Place(NamedTuple):
    path: str
    part: int = 0
    of_task: bool = False


class Spot(NamedTuple):
    place: Place
    span: Span


class Corpus:
    def __init__(self, parts: Mapping[Place, Searchable], *, has_unread: bool = False) -> None:
        """Join the parts. `has_unread` says that there are also pictures, or files that cannot be read."""
        self.parts = parts
        self.has_unread = has_unread
        self._places = list(parts)
        self._starts = []
        headings = []
        length = 0
        for part in parts.values():
            if length:
                headings.append(Heading(length - len(_DIVIDER) + 1, 0))
            self._starts.append(length)
            headings += [heading._replace(offset=heading.offset + length) for heading in part.headings]
            length += len(part.text) + len(_DIVIDER)
        text = _DIVIDER.join(part.text for part in parts.values())
        self.is_cut = len(text) > _LONGEST
        self.searchable = Searchable(text[:_LONGEST], tuple(one for one in headings if one.offset < _LONGEST))

    def spot_of(self, span: Span) -> Spot:
        start, end = span
        index = bisect_right(self._starts, start) - 1
        return Spot(self._places[index], (start - self._starts[index], end - self._starts[index]))

    def offset_of(self, place: Place, span: Span | None, shown: str) -> int:
        """Return where a span of a part, as that is shown, starts here; with none, the offset just before the part."""
        if place not in self.parts:
            return -1
        own = same_span(span, shown, self.parts[place].text) if span else None
        return self._starts[self._places.index(place)] + (own[0] if own else -1)
