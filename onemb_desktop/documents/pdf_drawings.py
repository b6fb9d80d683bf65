"""Telling whether a PDF's page has a picture or a chart, and not just rules and tables."""

import ctypes
from collections import defaultdict
from itertools import pairwise
from typing import Any

from pypdfium2 import raw

Box = tuple[float, float, float, float]

_LEAST_SHARE_OF_PAGE = 0.02
"""A smaller picture is taken for a logo."""
_MOST_SEGMENTS_OF_A_BOX = 24
"""With rounded corners."""
_FEWEST_BARS = {"upright": 2, "lying": 3}
"""Two lying boxes of different lengths are common in a table."""
_THINNEST_BAR = 2
_LEAST_SLANT = 0.5
"""In points, both across and up."""


def has_pictures(page: Any) -> bool:
    width, height = page.get_size()
    least_area = _LEAST_SHARE_OF_PAGE * width * height
    slanted = []
    filled = []
    for item in page.get_objects(filter=(raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH)):
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            is_within_a_form = item.level > 0  # its bounds are then not the page's
            if is_within_a_form or _area_around([item.get_bounds()]) >= least_area:
                return True
        elif _has_slant(item):
            slanted.append(item.get_bounds())
        elif _is_filled(item):
            filled.append(item.get_bounds())
    return bool(slanted and _area_around(slanted) >= least_area) or _has_bars(filled)


def _area_around(boxes: list[Box]) -> float:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return float((max(rights) - min(lefts)) * (max(tops) - min(bottoms)))


def _has_slant(path: Any) -> bool:
    """Say whether a path has a slanting line or many curves, as a line chart or a pie does."""
    count = raw.FPDFPath_CountSegments(path)
    steps = []
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        x = ctypes.c_float()
        y = ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        steps.append((raw.FPDFPathSegment_GetType(segment), x.value, y.value))
    if sum(kind == raw.FPDF_SEGMENT_BEZIERTO for kind, _, _ in steps) >= _MOST_SEGMENTS_OF_A_BOX:
        return True
    return any(
        kind == raw.FPDF_SEGMENT_LINETO and min(abs(x - last_x), abs(y - last_y)) > _LEAST_SLANT
        for (_, last_x, last_y), (kind, x, y) in pairwise(steps)
    )


def _is_filled(path: Any) -> bool:
    mode = ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, mode, ctypes.c_int())
    return bool(mode.value)


def _has_bars(boxes: list[Box]) -> bool:
    """Say whether some boxes stand on one line, equally thick and of different lengths."""
    lengths: dict[tuple[str, int, int], set[int]] = defaultdict(set)
    for left, bottom, right, top in boxes:
        if min(right - left, top - bottom) > _THINNEST_BAR:
            lengths["upright", round(bottom), round(right - left)].add(round(top))
            lengths["lying", round(left), round(top - bottom)].add(round(right))
    return any(len(alike) >= _FEWEST_BARS[direction] for (direction, _, _), alike in lengths.items())
