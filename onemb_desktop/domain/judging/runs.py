"""A run of calls: what it covers, what it is expected to cost, and how it is going."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from threading import Event

from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Endpoint
from onemb_desktop.domain.value.money import Money


class Extent(StrEnum):
    ALL = "all"
    MARKED = "marked"
    """Only the criteria that an expert has marked."""
    TRIAL = "trial"


@dataclass(frozen=True)
class RunScope:
    """An empty filter lets everything through."""

    extent: Extent = Extent.ALL
    domain: str = ""
    subset: str = ""
    model: str = ""
    tasks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Limits:
    concurrency: int = 8
    retries: int = 4
    timeout: float = 300
    budget: Decimal | None = None


@dataclass
class Forecast:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: dict[str, Decimal] = field(default_factory=dict)
    """With a fifth added for retries."""
    unpriced: list[str] = field(default_factory=list)
    """Models with no prices, whose calls the cost leaves out."""
    sends: dict[Endpoint, set[str]] = field(default_factory=dict)
    """What goes to each address."""
    too_long: int = 0
    """Calls that will not be made, since they may not fit the model."""
    derived: int = 0
    """A panel's verdicts, which follow from its members' with no call of their own."""
    notes: list[str] = field(default_factory=list)


@dataclass
class RunState:
    """Written by the run's thread and read by any other."""

    total: int = 0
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

    @property
    def seconds_left(self) -> float | None:
        return self.active_seconds / self.done * max(self.total - self.done, 0) if self.done else None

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
