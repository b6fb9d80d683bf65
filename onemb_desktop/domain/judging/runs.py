"""A run of calls: what it covers, what it is expected to cost, and how it is going."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from threading import Event
from typing import NamedTuple

from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.servers import Endpoint
from onemb_desktop.domain.terms import ResponseId
from onemb_desktop.domain.value.money import Money

TRIAL_CALLS = 10
BUDGET_SIGNS = "$€£¥"
"""What may be typed before a budget. It is ignored: the currency is that of the prices."""


class Extent(StrEnum):
    ALL = "all"
    MARKED = "marked"
    """Only the criteria that an expert has marked."""
    TRIAL = "trial"
    """Only `TRIAL_CALLS` calls."""
    UNREAD = "unread"
    """Only the verdicts that release 0.1.0 gave without reading the response's files. They are replaced."""
    LAST_ERRORS = "last_errors"
    """Only what the judge's earlier versions last got wrong on the tuning tasks."""


class SplitSide(StrEnum):
    """One side of the split. Tasks that were added after it are held out."""

    TUNING = "tuning"
    HELD_OUT = "held_out"


@dataclass(frozen=True)
class RunScope:
    """Which tasks and responses a run covers. An empty filter lets everything through."""

    extent: Extent = Extent.ALL
    domain: str = ""
    subset: str = ""
    model: str = ""
    tasks: tuple[str, ...] = ()
    lite: bool = False
    """Only the tasks of the Lite subset."""
    side: SplitSide | None = None


@dataclass(frozen=True)
class RunLimits:
    concurrency: int = 8
    retries: int = 4
    timeout: float = 300
    """Seconds for one call."""
    budget: Decimal | None = None


class Destination(NamedTuple):
    endpoint: Endpoint
    is_forwarded: bool
    """The server on this computer passes requests on to Ollama's cloud."""

    @property
    def is_remote(self) -> bool:
        return self.is_forwarded or not self.endpoint.is_local


@dataclass
class Forecast:
    """What a run is expected to take, worked out before any call is made."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: dict[str, Decimal] = field(default_factory=dict)
    """By currency, with a fifth added for retries."""
    unpriced: list[str] = field(default_factory=list)
    """Models with no prices, whose calls the cost leaves out."""
    sends: dict[Destination, set[str]] = field(default_factory=dict)
    """What goes to each address: any of `prompt`, `attachments`, `reference_answer`, `response`, `criterion`
    and `tuning`."""
    too_long: int = 0
    """Calls that will not be made, since they may not fit the model."""
    unreadable: int = 0
    """Calls that will not be made, since the judge can read nothing of the response."""
    pictures: int = 0
    """Sent in all the calls together."""
    omitted: dict[GapKind, dict[object, str]] = field(default_factory=dict)
    """For each kind of thing that will not be sent, the names of the files that have it, each under its own key."""
    derived: int = 0
    """A panel's verdicts, which follow from its members' with no call of their own."""
    notes: list[str] = field(default_factory=list)
    is_batch: bool = False
    """The cost is at half price, with nothing added for retries."""
    worst_cost: Money | None = None
    """Of a batch, for all of which a budget must be held at once."""
    with_thinking: set[ResponseId] = field(default_factory=set)
    """The responses that begin with a model's thinking."""

    @property
    def jobs(self) -> int:
        """The calls, and those that will be given up unsent."""
        return self.calls + self.too_long + self.unreadable


class VersionChange(NamedTuple):
    """A judge's server has reported another model than it did before."""

    judge: str
    before: str
    now: str


@dataclass
class RunState:
    """How a run is going. The run's thread writes it and any other may read it.

    So `failures`, `spend` and `version_changes` are replaced whole, never changed under a reader.
    """

    total: int = 0
    """Calls that the forecast expects."""
    done: int = 0
    in_flight: int = 0
    stored: int = 0
    """Verdicts, or responses."""
    cut_off: int = 0
    failures: Counter[FailureCause] = field(default_factory=Counter)
    spend: dict[str, Decimal] = field(default_factory=dict)
    budget: Money | None = None
    unknown_cost: int = 0
    """Calls that may be billed, and reported no usage."""
    refusal: str = ""
    """What the server last said in rejecting a request."""
    active_seconds: float = 0
    stopped: str = ""
    """Why the run ended early."""
    version_changes: tuple[VersionChange, ...] = ()
    batched: int = 0
    """Requests that were handed to the provider, and whose replies are still to be collected."""

    def add_failures(self, causes: Iterable[FailureCause]) -> None:
        self.failures = self.failures + Counter(causes)

    def add_spend(self, cost: Money) -> None:
        self.spend = self.spend | {cost.currency: self.spend.get(cost.currency, 0) + cost.amount}

    @property
    def seconds_left(self) -> float | None:
        if not self.done:
            return None
        return self.active_seconds / self.done * max(self.total - self.done, 0)

    @property
    def complete(self) -> bool:
        return not (self.stopped or self.failures)


class Control:
    """How another thread steers a run."""

    def __init__(self) -> None:
        self.paused = Event()
        self.cancelled = Event()
        """Start no more calls; those in flight are paid for, and so are awaited and stored."""
        self.aborted = Event()
        """Do not wait even for those."""

    @property
    def is_stopped(self) -> bool:
        return self.cancelled.is_set() or self.aborted.is_set()

    def toggle_pause(self) -> None:
        if self.paused.is_set():
            self.paused.clear()
        else:
            self.paused.set()

    def ask_to_stop(self) -> None:
        """Cancel the run or, if it is cancelled already, abort it."""
        if self.cancelled.is_set():
            self.aborted.set()
        else:
            self.cancelled.set()
