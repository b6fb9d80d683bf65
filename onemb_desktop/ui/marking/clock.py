"""Counting the time that an expert actively spends on each response. No Qt."""

import time
from collections import defaultdict
from collections.abc import Callable

from onemb_desktop.domain.terms import ResponseId

IDLE_SECONDS = 120
"""A longer gap between keys, clicks and scrolls is a break, and none of it counts."""


class ActiveTimeClock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._response: ResponseId | None = None
        self._touched_at = 0.0
        self.unsaved: dict[ResponseId, float] = defaultdict(float)
        """The seconds on each response that the project does not hold yet."""

    def touch(self, response: ResponseId | None) -> None:
        """Note that the expert did something and is now on this response, or on none."""
        now = self._now()
        gap = now - self._touched_at
        if self._response is not None and gap <= IDLE_SECONDS:
            self.unsaved[self._response] += gap
        self._response = response
        self._touched_at = now
