"""What judging and collecting share: the forecast, the checks before a run, and the run itself."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from typing import ClassVar, NamedTuple

from filelock import FileLock, Timeout

from onemb_desktop.domain.errors import InputError, StoreError, explaining_write_errors, quoted, read_only
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import Control, Forecast, RunLimits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import BatchId, name_key
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm.runner import Job, Purse, Runner
from onemb_desktop.operations.judging.configs import check_endpoint_allowed
from onemb_desktop.operations.judging.keys import find_key
from onemb_desktop.operations.judging.prices import read_prices
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import scope

_MARGIN_FOR_RETRIES = Decimal("1.2")
_MOST_IN_FLIGHT = 256
_REASONING_TOKENS = {"low": 300, "medium": 1000, "high": 2500, "xhigh": 5000, "max": 8000}


def assumed_reasoning_tokens(effort: str | None) -> int:
    """Return how long a forecast takes a model to reason, until it has replies of its own to go by."""
    return _REASONING_TOKENS.get(effort or "", 0)


def scope_choices(project: OpenProject) -> dict[str, list[str]]:
    """List the names that each filter of a run's scope can take."""
    with project.db.read():
        return scope.choices(project.db)


class Phase(NamedTuple):
    """A stretch of a run in which one model is called."""

    model: Model
    jobs: Iterable[Job]


class PlannedRun(ABC):
    """A run that can be forecast, checked and carried out. It belongs to its project's thread."""

    lock_word: ClassVar[str]
    """Goes into the name of its lock file, which every release must spell alike."""

    def __init__(self, project: OpenProject, label: str) -> None:
        self.project = project
        self.db = project.db
        self.label = label
        """The name of the judge, or the name that collected responses go by."""
        self.state = RunState()
        self._batch: BatchId | None = None

    @abstractmethod
    def forecast(self) -> Forecast: ...

    @abstractmethod
    def models(self) -> list[Model]:
        """List the models that the run may call."""

    @abstractmethod
    def phases(self, limits: RunLimits) -> Iterator[Phase]:
        """Give the run's phases in order. Each is finished before the next is asked for."""

    def names_to_lock(self) -> list[str]:
        """List what no other process may run meanwhile."""
        return [self.label]

    def prices_of(self, model: Model) -> Prices | None:
        return read_prices(self.project, model)

    def add_to_forecast(self, forecast: Forecast, model: Model, calls: int, usage: Usage, sends: Iterable[str]) -> None:
        """Add calls to one model, with the tokens that they take in all and the kinds of text that they send."""
        if not calls:
            return
        forecast.calls += calls
        forecast.input_tokens += usage.input
        forecast.output_tokens += usage.output
        forecast.sends.setdefault(model.endpoint, set()).update(sends)
        if prices := self.prices_of(model):
            cost = prices.cost(usage) * _MARGIN_FOR_RETRIES
            forecast.cost[prices.currency] = forecast.cost.get(prices.currency, 0) + cost
        elif model.name not in forecast.unpriced:
            forecast.unpriced.append(model.name)

    @contextmanager
    def storing(self) -> Iterator[BatchId]:
        """Open a transaction in the run's batch. It should last a few milliseconds, and never span a call."""
        with self.db.write(quiet=True):
            batch = self._batch or self.db.new_batch("run", self.label)
            yield batch
        self._batch = batch  # only now, since a failure takes a new batch back

    def check(self, limits: RunLimits) -> None:
        """Refuse, before any call, a run that could not go well."""
        if not self.project.writable:
            raise read_only(self.project.path)
        if not (1 <= limits.concurrency <= _MOST_IN_FLIGHT and limits.retries >= 0 and limits.timeout > 0):
            message = tr(
                "Calls at once must be 1 to {n}, retries 0 or more, and the timeout more than zero.", n=_MOST_IN_FLIGHT
            )
            raise InputError(message)
        currencies = set()
        for model in self.models():
            check_endpoint_allowed(self.project, model.endpoint)
            find_key(model.endpoint)  # raises if one is needed and missing
            if prices := self.prices_of(model):
                currencies.add(prices.currency)
            elif limits.budget is not None:
                message = tr("A budget needs prices, and {model} has none. Enter them first.", model=quoted(model.name))
                raise InputError(message)
        if limits.budget is not None and (limits.budget <= 0 or len(currencies) > 1):
            raise InputError(tr("A budget must be more than zero, with all prices in one currency."))

    def run(self, limits: RunLimits, control: Control, state: RunState | None = None) -> RunState:
        """Make the calls. Each result is stored as it arrives, so running again takes up only what is left."""
        self.state = state or RunState()
        self.check(limits)
        purse = Purse(limits.budget)
        with ExitStack() as locks:
            for name in self.names_to_lock():
                locks.enter_context(self._locked(name))
            self._set_total_and_budget(limits)
            for phase in self.phases(limits):
                if not self.state.stopped:
                    self._runner_for(phase.model, limits, purse, control).run(phase.jobs)
        with suppress(StoreError), self.db.write():
            pass  # tells open windows that there is something new to mark
        return self.state

    def _set_total_and_budget(self, limits: RunLimits) -> None:
        forecast = self.forecast()
        self.state.total = forecast.jobs
        if limits.budget is not None and forecast.cost:
            currency = next(iter(forecast.cost))  # `check` allows only one
            self.state.budget = Money(limits.budget, currency)

    def _runner_for(self, model: Model, limits: RunLimits, purse: Purse, control: Control) -> Runner:
        return Runner(
            model=model,
            key=find_key(model.endpoint),
            prices=self.prices_of(model),
            limits=limits,
            purse=purse,
            state=self.state,
            control=control,
        )

    @contextmanager
    def _locked(self, name: str) -> Iterator[None]:
        """Hold a lock file for this name beside the project. The system frees it if the process dies."""
        path = self.project.path.resolve()
        subject = f"{path.name} {self.lock_word} {name_key(name)}"
        digest = hashlib.sha256(subject.encode(errors="replace")).hexdigest()[:12]
        lock = FileLock(path.with_name(f".onemb-{digest}.lock"), blocking=False)
        with explaining_write_errors(path):
            try:
                lock.acquire()
            except Timeout as error:
                message = tr("{name} is already running, in another window or command.", name=quoted(name))
                raise InputError(message) from error
        try:
            yield
        finally:
            lock.release()
