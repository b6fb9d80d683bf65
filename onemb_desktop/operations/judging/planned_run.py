"""What judging and collecting share: the forecast, the checks before a run, and the run itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from decimal import Decimal
from typing import ClassVar, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted, read_only
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import Control, Forecast, RunLimits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm.runner import Job, Purse, Runner
from onemb_desktop.operations.judging.configs import check_model_allowed, destination_of
from onemb_desktop.operations.judging.keys import find_key
from onemb_desktop.operations.judging.prices import read_prices
from onemb_desktop.operations.judging.run_locks import locked
from onemb_desktop.operations.judging.run_log import RunLog
from onemb_desktop.operations.project.opening import OpenProject

_MARGIN_FOR_RETRIES = Decimal("1.2")
_MOST_IN_FLIGHT = 256
_REASONING_TOKENS = {"low": 300, "medium": 1000, "high": 2500, "xhigh": 5000, "max": 8000}


def assumed_reasoning_tokens(effort: str | None) -> int:
    """Return how long a forecast takes a model to reason, until it has replies of its own to go by."""
    return _REASONING_TOKENS.get(effort or "", 0)


class Phase(NamedTuple):
    """A stretch of a run in which one model is called."""

    model: Model
    jobs: Iterable[Job]


class PlannedRun(ABC):
    """A run that can be forecast, checked and carried out. It belongs to its project's thread."""

    lock_kind: ClassVar[str]

    def __init__(self, project: OpenProject, label: str) -> None:
        self.project = project
        self.db = project.db
        self.label = label
        """The name of the judge, or the name that collected responses go by."""
        self.state = RunState()
        self.log = RunLog(project.db, label)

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
        forecast.sends.setdefault(destination_of(model), set()).update(sends)
        if prices := self.prices_of(model):
            cost = prices.halved().cost(usage) if forecast.is_batch else prices.cost(usage) * _MARGIN_FOR_RETRIES
            forecast.cost[prices.currency] = forecast.cost.get(prices.currency, 0) + cost
        elif model.name not in forecast.unpriced:
            forecast.unpriced.append(model.name)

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
            check_model_allowed(self.project, model)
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
        with ExitStack() as locks:
            if self.project.writable:
                for name in self.names_to_lock():
                    locks.enter_context(locked(self.project, self.lock_kind, name))
            self.check(limits)
            self._set_total_and_budget(limits)
            self.carry_out(limits, Purse(limits.budget), control)
        self.log.announce()
        return self.state

    def carry_out(self, limits: RunLimits, purse: Purse, control: Control) -> None:
        for phase in self.phases(limits):
            if not self.state.stopped:
                self.runner_for(phase.model, limits, purse, control).run(phase.jobs)

    def _set_total_and_budget(self, limits: RunLimits) -> None:
        forecast = self.forecast()
        self.state.total = forecast.jobs
        if limits.budget is not None and forecast.cost:
            currency = next(iter(forecast.cost))  # `check` allows only one
            self.state.budget = Money(limits.budget, currency)

    def runner_for(self, model: Model, limits: RunLimits, purse: Purse, control: Control) -> Runner:
        return Runner(
            model=model,
            key=find_key(model.endpoint),
            prices=self.prices_of(model),
            limits=limits,
            purse=purse,
            state=self.state,
            control=control,
        )
