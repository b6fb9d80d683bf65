"""What judging and collecting share: the forecast, the checks before a run, and the run itself."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from typing import ClassVar

from filelock import FileLock, Timeout

from onemb_desktop.domain.errors import InputError, StoreError, quoted, read_only, writing
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import Control, Forecast, Limits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import BatchId, name_key
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm.runner import Job, Purse, Runner
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.judges import check_allowed, prices_of
from onemb_desktop.operations.project.opening import OpenProject

_FOR_RETRIES = Decimal("1.2")
_MOST_IN_FLIGHT = 256
REASONING_TOKENS = {"low": 300, "medium": 1000, "high": 2500, "xhigh": 5000, "max": 8000}
"""What a forecast assumes until a judge has replies of its own to go by."""


class Work(ABC):
    """A run that has been planned. It belongs to its project's thread."""

    lock_word: ClassVar[str]
    """Goes into the name of its lock file, which every release must spell alike."""

    def __init__(self, project: OpenProject, label: str) -> None:
        self.project, self.db, self.label = project, project.db, label
        self.state = RunState()
        self._batch: BatchId | None = None

    @abstractmethod
    def forecast(self) -> Forecast: ...

    @abstractmethod
    def models(self) -> list[Model]:
        """Those that the run may call."""

    @abstractmethod
    def stages(self, limits: Limits) -> Iterator[tuple[Model, Iterable["Job"]]]:
        """Each stage is finished before the next is asked for."""

    def claims(self) -> list[str]:
        """What no other process may run meanwhile."""
        return [self.label]

    def prices(self, model: Model) -> Prices | None:
        return prices_of(self.project, model)

    def expect(self, forecast: Forecast, model: Model, calls: int, usage: Usage, sends: Iterable[str]) -> None:
        if not calls:
            return
        forecast.calls += calls
        forecast.input_tokens += usage.input
        forecast.output_tokens += usage.output
        forecast.sends.setdefault(model.endpoint, set()).update(sends)
        if prices := self.prices(model):
            forecast.cost[prices.currency] = forecast.cost.get(prices.currency, 0) + prices.cost(usage) * _FOR_RETRIES
        elif model.name not in forecast.unpriced:
            forecast.unpriced.append(model.name)

    @contextmanager
    def storing(self) -> Iterator[BatchId]:
        """A transaction of a few milliseconds, which never spans a call."""
        with self.db.write(quiet=True):
            batch = self._batch or self.db.new_batch("run", self.label)
            yield batch
        self._batch = batch

    def check(self, limits: Limits) -> None:
        """Refuse, before any call, a run that could not go well."""
        if not self.project.writable:
            raise read_only(self.project.path)
        if not (1 <= limits.concurrency <= _MOST_IN_FLIGHT and limits.retries >= 0 and limits.timeout > 0):
            raise InputError(
                tr(
                    "Calls at once must be 1 to {n}, retries 0 or more, and the timeout more than zero.",
                    n=_MOST_IN_FLIGHT,
                )
            )
        currencies = set()
        for model in self.models():
            check_allowed(self.project, model.endpoint)
            keys.key_for(model.endpoint)
            if prices := self.prices(model):
                currencies.add(prices.currency)
            elif limits.budget is not None:
                raise InputError(
                    tr("A budget needs prices, and {model} has none. Enter them first.", model=quoted(model.name))
                )
        if limits.budget is not None and (limits.budget <= 0 or len(currencies) > 1):
            raise InputError(tr("A budget must be more than zero, with all prices in one currency."))

    @contextmanager
    def _claimed(self, name: str) -> Iterator[None]:
        """The system frees the lock if the process dies."""
        path = self.project.path.resolve()
        digest = hashlib.sha256(f"{path.name} {self.lock_word} {name_key(name)}".encode(errors="replace")).hexdigest()[
            :12
        ]
        lock = FileLock(path.with_name(f".onemb-{digest}.lock"), blocking=False)
        with writing(path):
            try:
                lock.acquire()
            except Timeout as error:
                raise InputError(
                    tr("{name} is already running, in another window or command.", name=quoted(name))
                ) from error
        try:
            yield
        finally:
            lock.release()

    def run(self, limits: Limits, control: Control, state: RunState | None = None) -> RunState:
        """Each result is stored as it arrives, so running again takes up only what is left."""
        self.state = state or RunState()
        self.check(limits)
        purse = Purse(limits.budget)
        with ExitStack() as locks:
            for name in self.claims():
                locks.enter_context(self._claimed(name))
            self.state.total = (expected := self.forecast()).calls + expected.too_long
            if limits.budget is not None and expected.cost:
                self.state.budget = Money(limits.budget, next(iter(expected.cost)))
            for model, jobs in self.stages(limits):
                if not self.state.stopped:
                    key, prices = keys.key_for(model.endpoint), self.prices(model)
                    Runner(model, key, prices, limits, purse, self.state, control).run(jobs)
        with suppress(StoreError), self.db.write():
            pass  # tells open windows that there is something new to mark
        return self.state
