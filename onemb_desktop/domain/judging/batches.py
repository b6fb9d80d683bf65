"""Requests that a provider works through in its own time, at half price, and the replies that come back together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Prices
from onemb_desktop.domain.judging.runs import RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money

REQUEST_ID_PREFIX = "onemb-"
TIME_TO_ARRIVE = timedelta(minutes=5)
"""A batch that the provider still does not list after this long never reached it."""


class BatchState(StrEnum):
    """Stored in project files."""

    UNCONFIRMED = "unconfirmed"
    """It may or may not have reached the provider."""
    OUT = "out"
    HELD = "held"
    """All its results have come down. It is kept for the replies to requests that have changed."""
    COLLECTED = "collected"
    NEVER_ARRIVED = "never_arrived"
    GIVEN_UP = "given_up"


OPEN_STATES = (BatchState.UNCONFIRMED, BatchState.OUT, BatchState.HELD)


@dataclass(frozen=True)
class ProviderBatch:
    id: int
    uid: str
    """Labels it at OpenAI, for whoever looks through the account."""
    created: datetime
    requests: int
    dropped_parts: tuple[str, ...]
    """The optional parts that its requests go without."""
    prices: Prices | None
    """The full prices when it was sent."""
    worst_cost: Money | None
    state: BatchState
    file_id: str | None
    remote_id: str | None

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES


class WaitingBatch(NamedTuple):
    batch: ProviderBatch
    finished: int
    """How many of its requests the provider has done."""
    problem: str = ""
    """Why it could not be looked at."""
    is_cancelled: bool = False
    is_held: bool = False


@dataclass
class RepliesRead:
    """What came of collecting batches, or of reading files of replies."""

    state: RunState = field(default_factory=RunState)
    repeated: int = 0
    """Replies that were read before, or whose verdicts the judge had given meanwhile."""
    foreign: int = 0
    """Replies to other requests than this judge's."""
    waiting: list[WaitingBatch] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What went wrong with a whole batch."""
    outdated_tasks: dict[str, str] = field(default_factory=dict)
    """The titles, by key, of those whose replies were refused, since what was asked has changed."""
    unanswered: Counter[str] = field(default_factory=Counter)
    """By file, the requests that were written and still have no reply."""

    @property
    def complete(self) -> bool:
        return self.state.complete and not (self.foreign or self.waiting or self.notes)


class RequestsWritten(NamedTuple):
    path: Path
    requests: int
    not_asked: Counter[FailureCause]
    warnings: tuple[str, ...] = ()


def changing_under_batches(judges: Sequence[str]) -> str:
    """Warn of a change to what these judges may have been asked."""
    return tr(
        "A batch is out for {judges}. Its replies are charged for, but are used only if their task is as it was when"
        " sent. Collect them on Judges.",
        judges=first_few(judges),
    )
