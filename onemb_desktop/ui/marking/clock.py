"""Counting the time that an expert actively spends on each response. No Qt."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection

from onemb_desktop.domain.terms import ResponseId

IDLE_SECONDS = 120
"""A longer gap between keys, clicks and scrolls is a break, and none of it counts."""


class ActiveTimeClock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._responses: Collection[ResponseId] = ()
        self._touched_at = 0.0
        self.unsaved: dict[ResponseId, float] = defaultdict(float)
        """The seconds on each response that the project does not hold yet."""

    def touch(self, *responses: ResponseId) -> None:
        """Note that the expert did something and now has these responses in sight, which share the time equally."""
        now = self._now()
        gap = now - self._touched_at
        if gap <= IDLE_SECONDS:
            for response in self._responses:
                self.unsaved[response] += gap / len(self._responses)
        self._responses = responses
        self._touched_at = now
