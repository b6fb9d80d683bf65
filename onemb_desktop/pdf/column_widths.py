"""Sharing a page's width among a table's columns. Widths are in ems."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.pdf.line_breaking import Span, split_words, width_of
from onemb_desktop.pdf.roboto import BOLD
from onemb_desktop.summaries.parts.tables import Column

_LONGEST_WORD = 14
"""A longer word may be broken."""
_READABLE = 11
"""A column of longer texts is no narrower."""
_LINES_OF_A_TITLE = 4


@dataclass(frozen=True)
class ColumnNeeds:
    """The widths that a column could use."""

    least: float
    for_cells: float
    """With no cell wrapped."""
    for_title: float
    """With its title unwrapped too."""


def measure_column(column: Column, cells: Collection[Sequence[Span]], fonts: Fonts) -> ColumnNeeds:
    widest_cell = max(width_of(spans, 1, fonts) for spans in cells)
    least_for_cells = min(widest_cell, _READABLE)
    if column.numeric and any(len(spans) > 1 for spans in cells):  # an interval may go under its figure
        least_for_cells = max(fonts.width(span.text, 1) for spans in cells for span in spans)

    title = fonts.width(column.title, 1, BOLD)
    title_words = [fonts.width(word, 1, BOLD) for word in split_words(fonts.as_printed(column.title))]
    least_for_title = max([title / _LINES_OF_A_TITLE, *title_words])

    least = min(max(least_for_cells, least_for_title, 1), _LONGEST_WORD)
    return ColumnNeeds(least=least, for_cells=max(least, widest_cell), for_title=max(least, widest_cell, title))


def share_width(columns: Sequence[ColumnNeeds], room: float) -> list[float]:
    """Return widths that fill the room: unwrapping first the cells, then the titles, and sharing the rest equally."""
    widths = [column.least for column in columns]
    widths = _grow(widths, [column.for_cells for column in columns], room)
    widths = _grow(widths, [column.for_title for column in columns], room)
    spare = (room - sum(widths)) / len(columns)
    return [width + spare for width in widths]


def _grow(widths: Sequence[float], wanted: Sequence[float], room: float) -> list[float]:
    """Share out the room that is left, satisfying first the columns that lack least."""
    grown = list(widths)
    lacking = {column: wanted[column] - width for column, width in enumerate(widths) if wanted[column] > width}
    for served, column in enumerate(sorted(lacking, key=lambda column: lacking[column])):
        fair_share = (room - sum(grown)) / (len(lacking) - served)
        grown[column] += max(min(lacking[column], fair_share), 0)
    return grown
