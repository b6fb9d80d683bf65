"""Counting the time that an expert actively spends on each response. No Qt."""

import time
from collections import defaultdict
from collections.abc import Callable

from onemb_desktop.domain.terms import ResponseId

IDLE_SECONDS = 120
"""A longer gap between keys, clicks and scrolls is a break, and none of it counts."""


class Clock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._last: tuple[ResponseId, float] | None = None
        self.unsaved: dict[ResponseId, float] = defaultdict(float)

    def touch(self, response: ResponseId | None) -> None:
        """The expert did something, and is now on this response; None if they have turned to something else."""
        now = self._now()
        if self._last and (gap := now - self._last[1]) <= IDLE_SECONDS:
            self.unsaved[self._last[0]] += gap
        self._last = None if response is None else (response, now)
