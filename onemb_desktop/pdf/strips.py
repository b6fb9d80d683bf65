"""Strips as wide as the text, and how they fill pages. Within a strip, y grows downwards from its top."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from onemb_desktop.pdf.lines import Span
from onemb_desktop.summaries.parts.shapes import Box, Dot, Ink, Line

LEADING = 1.4


class Writing(NamedTuple):
    x: float
    y: float
    """The baseline."""
    size: float
    spans: Sequence[Span]
    ink: Ink = None
    """In place of the spans' own tones."""


class Wash(NamedTuple):
    """A background as wide as the text."""

    height: float
    colour: str


class Heading(NamedTuple):
    number: int
    level: int
    text: str


Mark = Writing | Wash | Line | Dot | Box


@dataclass
class Strip:
    """What a page break never cuts."""

    height: float
    marks: list[Mark] = field(default_factory=list)
    gap: float = 0
    """The space above it, except at the top of a page."""
    keep: bool = False
    """It stays on the same page as the next."""
    head: Sequence["Strip"] = ()
    """Repeated above it, if it opens a page."""
    heading: Heading | None = None
    """The heading that starts here."""
    points_to: Heading | None = None
    """In the contents, the heading whose page number ends this line."""


Page = list[tuple[float, Strip]]
"""Each strip, with its distance from the top of the text."""


def baseline(size: float, line: int = 0) -> float:
    return size * (LEADING * line + 1.04)


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)


def _groups(strips: Sequence[Strip], room: float) -> Iterator[list[Strip]]:
    """Strips that stay together, as far as a page can hold them."""
    group: list[Strip] = []
    used = 0.0
    for strip in strips:
        if group and used + strip.gap + strip.height > room:
            yield group
            group = []
        used = (used + strip.gap if group else height_of(strip.head)) + strip.height
        group.append(strip)
        if not strip.keep:
            yield group
            group = []
    if group:
        yield group


def paginate(strips: Sequence[Strip], room: float) -> list[Page]:
    pages: list[Page] = []
    y = 0.0
    for group in _groups(strips, room):
        placed = group
        if not pages or y + height_of(group) > room:
            pages.append([])
            placed = [*group[0].head, *group]
            y = -placed[0].gap
        for strip in placed:
            pages[-1].append((y + strip.gap, strip))
            y += strip.gap + strip.height
    return pages
