"""Running calls: how many at once, when to try again, when to stop, and never more than the budget."""

import asyncio
import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from onemb_desktop.domain.errors import LockedError, OnembError
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Model, Prices
from onemb_desktop.domain.judging.runs import Control, RunLimits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm.outcomes import Outcome
from onemb_desktop.llm.prompts import Prompt
from onemb_desktop.llm.provider_client import Client
from onemb_desktop.llm.request_bodies import Body, OptionalPart, build_request

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60.0
"""The bounds on the seconds between two tries of a call."""
PATIENCE = 180.0
"""The seconds for which a call waits on a busy server, however many tries that takes."""
_MOST_DOUBLINGS = 10
_POLL_SECONDS = 0.05
_ADMISSION_POLL_SECONDS = 0.01
_LOCK_POLL_SECONDS = 0.5
_TRANSIENT = {FailureCause.RATE_LIMITED, FailureCause.SERVER_ERROR, FailureCause.NO_ANSWER, FailureCause.NOT_A_REPLY}
"""Troubles of the server or the line, which say nothing about the request."""
_WORTH_PAYING_AGAIN = {
    FailureCause.UNREADABLE,
    FailureCause.NOT_A_LEVEL,
    FailureCause.CONFLICTING,
    FailureCause.MISSING_ID,
    FailureCause.CUT_OFF,
}
_PECULIAR_TO_A_PROMPT = {
    FailureCause.TOO_LONG,
    FailureCause.NOTHING_TO_READ,
    FailureCause.REFUSED,
    FailureCause.MODERATED,
    FailureCause.ECHOED,
}
"""Failures that say nothing about how the next job will go."""
_MOST_PAID_RETRIES = 2
_MOST_FAILURES_IN_A_ROW = 25


@dataclass(frozen=True)
class Job:
    """One prompt to get a usable reply to, in as many tries as that takes."""

    prompt: Prompt
    schema: Body | None
    store_attempt: Callable[[RequestAndReply], FailureCause | None]
    """Stores an attempt and what it yields. Returns why something is still lacking, if anything is."""
    give_up: Callable[[FailureCause], None]
    """Told why, when there will be no further attempt."""
    cache: bool = False
    not_asked: FailureCause | None = None
    """Why it is to be given up with no call."""
    before_paid_call: Callable[[], None] = lambda: None
    """Notes that a call is going out, so that its cost is known to be missing if no attempt is stored."""


class Purse:
    """A budget that lasts for a whole run, whichever models it calls."""

    def __init__(self, budget: Decimal | None) -> None:
        self.budget = budget
        self.spent = Decimal(0)
        self.reserved = Decimal(0)
        """The most that the calls in flight could cost."""

    def can_afford(self, worst_cost: Decimal) -> bool:
        return self.budget is None or self.spent + self.reserved + worst_cost <= self.budget


def worst_cost_of(prompt: Prompt, model: Model, prices: Prices | None) -> Decimal:
    return prices.most_cost(prompt.most_tokens, model.max_tokens) if prices else Decimal(0)


class _Throttle:
    """How many calls may be in flight. It halves on a busy server, once per burst, and is won back bit by bit."""

    def __init__(self, most_in_flight: int) -> None:
        self._most_in_flight = most_in_flight
        self._allowed_in_flight = float(most_in_flight)
        self._halved_at = 0.0
        self._quiet_until = 0.0

    def allows_another(self, in_flight: int) -> bool:
        return in_flight < int(self._allowed_in_flight) and time.monotonic() >= self._quiet_until

    def adapt_to(self, outcome: Outcome) -> None:
        if not outcome.is_busy:
            widened = self._allowed_in_flight + 1 / self._allowed_in_flight**0.5
            self._allowed_in_flight = min(widened, self._most_in_flight)
            return
        now = time.monotonic()
        sent_at = now - outcome.exchange.seconds
        if sent_at > self._halved_at:
            self._allowed_in_flight = max(self._allowed_in_flight / 2, 1)
            self._halved_at = now
            self._quiet_until = now + min(outcome.retry_after or 0, LONGEST_PAUSE)


def _seconds_before_retry(tries: int, retry_after: float | None) -> float:
    """Choose a pause that doubles with each try, with jitter, and is at least what the server asks for."""
    doubled = min(FIRST_PAUSE * 2 ** min(tries - 1, _MOST_DOUBLINGS), LONGEST_PAUSE)
    backoff = doubled * random.uniform(0.5, 1)
    return min(max(retry_after or 0, backoff), LONGEST_PAUSE)


def _part_to_drop(job: Job, outcome: Outcome, without: set[OptionalPart]) -> OptionalPart | None:
    """Return the part that the server does not take, if the request had it.

    Under a schema, some models write into their thinking and leave the content empty.
    """
    is_empty = outcome.exchange.cause is None and not outcome.exchange.text.strip()
    part = OptionalPart.SCHEMA if is_empty else outcome.unsupported
    if part in without or (part is OptionalPart.SCHEMA and not job.schema):
        return None
    return part


async def _store_once_unlocked(store: Callable[[], FailureCause | None]) -> FailureCause | None:
    """Call `store` until the project is no longer locked, so that nothing that was paid for is lost."""
    while True:
        try:
            return store()
        except LockedError:
            await asyncio.sleep(_LOCK_POLL_SECONDS)


@dataclass
class Runner:
    """Runs jobs on one model."""

    model: Model
    key: str | None
    prices: Prices | None
    limits: RunLimits
    purse: Purse
    state: RunState
    control: Control

    def __post_init__(self) -> None:
        self._throttle = _Throttle(self.limits.concurrency)
        self._failures_in_a_row = 0
        self._last_answered_at = 0.0
        self._has_taken: set[OptionalPart] = set()
        self.unsupported: set[OptionalPart] = set()
        """The parts that the server has turned out not to take."""

    def run(self, jobs: Iterable[Job]) -> None:
        """Run until the jobs are done or the run is stopped, in which case `state` says why."""
        asyncio.run(self._supervise_workers(iter(jobs)))

    # Stopping

    def _stop(self, reason: str) -> None:
        """Stop the run. The first reason stands."""
        self.state.stopped = self.state.stopped or reason

    def _should_stop(self) -> bool:
        """Take up any request to stop, and say whether the run has been stopped."""
        if self.control.is_stopped:
            self._stop(tr("You stopped the run."))
        return bool(self.state.stopped)

    async def _sleep_unless_stopped(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (seconds_left := until - time.monotonic()) > 0 and not self._should_stop():
            await asyncio.sleep(min(seconds_left, _POLL_SECONDS))

    # Workers

    async def _supervise_workers(self, jobs: Iterator[Job]) -> None:
        """Start the workers, which share the jobs; keep the run's clock; and cancel them if the run is aborted."""
        async with Client(self.model.endpoint, self.key, self.limits.timeout) as client:
            workers = {asyncio.create_task(self._work_through(client, jobs)) for _ in range(self.limits.concurrency)}
            busy = set(workers)
            last_tick = time.monotonic()
            while busy:
                ended, busy = await asyncio.wait(busy, timeout=_POLL_SECONDS)
                now = time.monotonic()
                if not self.control.paused.is_set():
                    self.state.active_seconds += now - last_tick
                last_tick = now
                if any(not worker.cancelled() and worker.exception() for worker in ended):
                    self.control.cancelled.set()  # a bug: let the calls in flight land, then raise it
                if self.control.aborted.is_set() and self._should_stop():
                    for worker in busy:
                        worker.cancel()
            for worker in workers:
                if not worker.cancelled():
                    worker.result()

    async def _work_through(self, client: Client, jobs: Iterator[Job]) -> None:
        try:
            for job in jobs:
                await self._run_job(client, job)
                if self._should_stop():
                    return
        except OnembError as error:
            self._stop(str(error))

    # One job

    async def _run_job(self, client: Client, job: Job) -> None:
        """Try a job until it succeeds or is given up. If the run stops first, the job is left for the next run."""
        if job.not_asked or not job.prompt.fits(self.model):
            await self._end_job(job, job.not_asked or FailureCause.TOO_LONG)
            return
        tries = 0
        paid_failures = 0
        busy_tries = 0
        began = time.monotonic()
        without = set(self.unsupported)
        while True:
            outcome = await self._attempt(client, job, without)
            if outcome is None:
                return
            cause = await _store_once_unlocked(partial(job.store_attempt, outcome.exchange))
            if outcome.fatal:
                self._stop(outcome.fatal)
                return
            self._learn_from(outcome, without)
            if part := _part_to_drop(job, outcome, without):
                without.add(part)
                continue  # this does not count as a try
            if outcome.is_busy and self.limits.retries:
                busy_tries += 1
                if await self._wait_while_busy(outcome, busy_tries, began):
                    continue
                await self._end_job(job, cause)
                return
            tries += 1
            if cause in _WORTH_PAYING_AGAIN:
                paid_failures += 1
            if not self._may_retry(cause, tries, paid_failures):
                await self._end_job(job, cause)
                return
            if cause in _TRANSIENT:
                await self._sleep_unless_stopped(_seconds_before_retry(tries, outcome.retry_after))

    def _learn_from(self, outcome: Outcome, without: set[OptionalPart]) -> None:
        """Adapt the pace and, if the server took a request without these parts, leave them out from now on."""
        self._throttle.adapt_to(outcome)
        if not outcome.is_busy:
            self._last_answered_at = time.monotonic()
        if outcome.exchange.text.strip():
            self.unsupported |= without - self._has_taken
            self._has_taken |= set(OptionalPart) - without

    async def _wait_while_busy(self, outcome: Outcome, tries: int, began: float) -> bool:
        """Pause before another try. Return False once patience is out, and stop the run if no call got through."""
        now = time.monotonic()
        if now - began < PATIENCE:
            await self._sleep_unless_stopped(_seconds_before_retry(tries, outcome.retry_after))
            return True
        if now - self._last_answered_at >= PATIENCE:
            reason = tr(
                "{address} has turned every call away for minutes: it is overloaded, or a daily quota is spent.",
                address=self.model.endpoint.address,
            )
            self._stop(reason)
        return False

    def _may_retry(self, cause: FailureCause | None, tries: int, paid_failures: int) -> bool:
        if tries > self.limits.retries:
            return False
        if cause in _WORTH_PAYING_AGAIN:
            return paid_failures <= _MOST_PAID_RETRIES
        return cause in _TRANSIENT

    async def _end_job(self, job: Job, cause: FailureCause | None) -> None:
        """Count a job as done, and stop the run if too many in a row have failed."""
        if cause is None:
            self._failures_in_a_row = 0
        else:
            await _store_once_unlocked(partial(job.give_up, cause))
            if cause not in _PECULIAR_TO_A_PROMPT:
                self._failures_in_a_row += 1
        self.state.done += 1
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            self._stop(tr("{n} calls in a row gave nothing usable. Read them to see why.", n=_MOST_FAILURES_IN_A_ROW))

    # One call

    async def _attempt(self, client: Client, job: Job, without: set[OptionalPart]) -> Outcome | None:
        """Make one call and pay for it. Return None if the run stops before its turn comes."""
        worst_cost = worst_cost_of(job.prompt, self.model, self.prices)
        if not await self._wait_for_turn(worst_cost):
            return None
        self.purse.reserved += worst_cost
        self.state.in_flight += 1
        try:
            if worst_cost:
                await _store_once_unlocked(job.before_paid_call)
            body = build_request(self.model, job.prompt, job.schema, without, cache=job.cache)
            outcome = await client.send(body, job.prompt)
        except asyncio.CancelledError:
            if worst_cost:
                self.state.unknown_cost += 1
            raise
        finally:
            self.purse.reserved -= worst_cost
            self.state.in_flight -= 1
        exchange = replace(outcome.exchange, cost=self._pay_for(outcome, worst_cost))
        if outcome.message:
            self.state.refusal = outcome.message
        return replace(outcome, exchange=exchange)

    async def _wait_for_turn(self, worst_cost: Decimal) -> bool:
        """Wait until the budget, the throttle and the user allow another call. Return False if the run stops first."""
        while not self._should_stop():
            affordable = self.purse.can_afford(worst_cost)
            if affordable and not self.control.paused.is_set() and self._throttle.allows_another(self.state.in_flight):
                return True
            if affordable or self.state.in_flight:  # calls in flight may cost less than is reserved for them
                await asyncio.sleep(_ADMISSION_POLL_SECONDS)
            else:
                cost = f"{self.prices.currency if self.prices else ''} {worst_cost:.4f}"
                self._stop(tr("The budget is reached: the next call could cost up to {cost}.", cost=cost))
        return False

    def _pay_for(self, outcome: Outcome, worst_cost: Decimal) -> Money | None:
        """Take a call's cost from the purse, and return it. Where nobody knows it, take the worst and return None."""
        if self.prices is None:
            return None
        if usage := outcome.exchange.usage:
            cost = Money(self.prices.cost(usage), self.prices.currency)
            self.purse.spent += cost.amount
            self.state.add_spend(cost)
            return cost
        if outcome.billed:
            self.purse.spent += worst_cost
            self.state.unknown_cost += 1
        return None
