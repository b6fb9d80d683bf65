"""How long a mark takes."""

from collections.abc import Iterable
from typing import NamedTuple

FEWEST_MARKS_FOR_TIME_LEFT = 10
"""An expert's own time left is shown early, since it corrects itself with every mark."""
FEWEST_MARKS_FOR_A_PLAN = 50
FEWEST_SECONDS_FOR_A_PLAN = 5
"""A quicker pace is somebody clicking through, and no guide to the work."""


class TimedResponse(NamedTuple):
    """One expert's active time on a response, and the marks that they gave on it."""

    seconds: float
    marks: int


def pace(responses: Iterable[TimedResponse], fewest_marks: int) -> float | None:
    """Return the seconds per mark, or None if there are too few marks. Time on a response with none is left out."""
    marked = [response for response in responses if response.marks]
    marks = sum(response.marks for response in marked)
    if marks < fewest_marks:
        return None
    return sum(response.seconds for response in marked) / marks
