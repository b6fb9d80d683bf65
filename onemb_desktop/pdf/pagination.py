"""Strips as wide as the text, and how they fill pages. Within a strip, y grows downwards from its top."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from onemb_desktop.pdf.line_breaking import Span
from onemb_desktop.summaries.parts.shapes import Box, Dot, Ink, Line

LEADING = 1.4
"""The height of a line, in ems."""
_FIRST_BASELINE = 1.04


class TypesetLine(NamedTuple):
    """A line of text, in its place."""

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
    """A heading that is bookmarked, and listed in the contents."""

    position: int
    """Its place among the report's blocks."""
    level: int
    text: str


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    png: bytes


Drawable = TypesetLine | Wash | Picture | Line | Dot | Box


@dataclass
class Strip:
    """What a page break never cuts."""

    height: float
    drawables: list[Drawable] = field(default_factory=list)
    gap: float = 0
    """The space above it, except at the top of a page."""
    keep_with_next: bool = False
    repeated_head: Sequence["Strip"] = ()
    """Set above it, if it opens a page."""
    heading: Heading | None = None
    """The heading that starts here."""
    points_to: Heading | None = None
    """In the contents, the heading whose page number ends this line."""


class PlacedStrip(NamedTuple):
    y: float
    """Its distance from the top of the page's text."""
    strip: Strip


PageLayout = list[PlacedStrip]


def baseline(size: float, line: int = 0) -> float:
    """Return how far below the top of a text a line's baseline lies. Lines count from 0."""
    return size * (LEADING * line + _FIRST_BASELINE)


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)


def paginate(strips: Sequence[Strip], room: float) -> list[PageLayout]:
    """Place the strips on pages whose text is `room` high."""
    pages: list[PageLayout] = []
    y = 0.0
    for group in _unbroken_groups(strips, room):
        to_place = group
        if not pages or y + height_of(group) > room:
            pages.append([])
            to_place = [*group[0].repeated_head, *group]
            y = -to_place[0].gap
        for strip in to_place:
            pages[-1].append(PlacedStrip(y + strip.gap, strip))
            y += strip.gap + strip.height
    return pages


def _unbroken_groups(strips: Sequence[Strip], room: float) -> Iterator[list[Strip]]:
    """Yield the strips in groups that stay together, as far as a page can hold them."""
    group: list[Strip] = []
    used = 0.0
    for strip in strips:
        if group and used + strip.gap + strip.height > room:
            yield group
            group = []
        if group:
            used += strip.gap
        else:
            used = height_of(strip.repeated_head)
        used += strip.height
        group.append(strip)
        if not strip.keep_with_next:
            yield group
            group = []
    if group:
        yield group
