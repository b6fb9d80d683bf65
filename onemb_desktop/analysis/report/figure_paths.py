"""A report's nested figures as one flat list, so that two sets of them can be compared."""

import math
from collections.abc import Iterator
from typing import Any

FigurePath = tuple[str, ...]
"""The keys that lead to a figure. A place in a list counts from 1."""
FiguresByPath = dict[FigurePath, Any]


def figures_by_path(nested: dict[str, Any]) -> FiguresByPath:
    """Return every figure that is defined."""
    return dict(_leaves(nested, ()))


def _leaves(nested: object, path: FigurePath) -> Iterator[tuple[FigurePath, Any]]:
    if isinstance(nested, dict):
        for key, part in nested.items():
            yield from _leaves(part, (*path, key))
    elif isinstance(nested, list):
        for place, part in enumerate(nested, 1):
            yield from _leaves(part, (*path, str(place)))
    elif nested is not None:
        yield path, nested


def figures_differ(first: Any, second: Any) -> bool:
    """Say whether two figures differ by more than another computer's arithmetic could explain."""
    if type(first) in (int, float) and type(second) in (int, float):
        return not math.isclose(first, second, rel_tol=1e-9, abs_tol=1e-7)
    return bool(first != second)
