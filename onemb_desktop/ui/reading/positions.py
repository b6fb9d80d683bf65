"""Converting between places in a Qt document and places in its plain text.

A *position* is Qt's: it counts UTF-16 units, and gives a picture one. An *offset* is into the text, which counts
characters and spells a formula out.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

PICTURE = "\ufffc"
"""What stands for a picture in a document's raw text."""
LINE_BREAKS = re.compile("[\u2028\u2029\ufdd0\ufdd1]")
"""What Qt ends lines, paragraphs and table cells with."""
_PICTURE_OR_TWO_UNITS = re.compile(f"[{PICTURE}\U00010000-\U0010ffff]")


class PositionMap:
    """A document's plain text, cut into stretches that take turns to be even and uneven.

    In an even stretch a character is one position. An uneven one is a single formula, or a character that takes two
    positions, such as an emoji.
    """

    def __init__(self, raw_text: str, formula_sources: Iterable[str]) -> None:
        """Map a document's raw text, whose pictures show these formulas in order."""
        self._start_offsets = [0]
        self._start_positions = [0]
        sources = iter(formula_sources)
        parts = []
        copied_to = 0
        for uneven in _PICTURE_OR_TWO_UNITS.finditer(raw_text):
            even_text = raw_text[copied_to : uneven.start()]
            self._add_stretch(characters=len(even_text), positions=len(even_text))
            is_picture = uneven.group() == PICTURE
            uneven_text = next(sources, " ") if is_picture else uneven.group()
            self._add_stretch(characters=len(uneven_text), positions=1 if is_picture else 2)
            parts += [even_text, uneven_text]
            copied_to = uneven.end()
        parts.append(raw_text[copied_to:])
        self.text = LINE_BREAKS.sub("\n", "".join(parts)).replace("\xa0", " ")

    def _add_stretch(self, *, characters: int, positions: int) -> None:
        self._start_offsets.append(self._start_offsets[-1] + characters)
        self._start_positions.append(self._start_positions[-1] + positions)

    def offset_of(self, position: int) -> int:
        stretch = bisect_right(self._start_positions, position) - 1
        if _is_uneven(stretch):
            return self._start_offsets[stretch]
        return self._start_offsets[stretch] + position - self._start_positions[stretch]

    def start_position(self, offset: int) -> int:
        """Return the position of an offset; for one inside a formula, the position before the formula."""
        stretch = bisect_right(self._start_offsets, offset) - 1
        if _is_uneven(stretch):
            return self._start_positions[stretch]
        return self._start_positions[stretch] + offset - self._start_offsets[stretch]

    def end_position(self, offset: int) -> int:
        """Return the position of an offset; for one inside a formula, the position after the formula."""
        stretch = max(bisect_left(self._start_offsets, offset) - 1, 0)
        if _is_uneven(stretch):
            return self._start_positions[stretch + 1]
        return self._start_positions[stretch] + offset - self._start_offsets[stretch]


def _is_uneven(stretch: int) -> bool:
    """Say whether the stretch with this index is uneven. The first is always even, though it may be empty."""
    return stretch % 2 == 1
