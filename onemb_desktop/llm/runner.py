"""Running calls: how many at once, when to try again, when to stop, and never more than the budget."""

import asyncio
import random
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from onemb_desktop.domain.errors import LockedError, OnembError
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Model, Prices, Usage
from onemb_desktop.domain.judging.runs import Control, Limits, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money
from onemb_desktop.llm import dialects
from onemb_desktop.llm.client import Client, Outcome
from onemb_desktop.llm.prompts import Prompt

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0
_POLL, _LISTING_SECONDS = 0.05, 20
_PASSING = {FailureCause.RATE_LIMITED, FailureCause.SERVER_ERROR, FailureCause.NO_ANSWER, FailureCause.NOT_A_REPLY}
"""Troubles of the server or the line, which say nothing about the request."""
_WORTH_PAYING_AGAIN = {FailureCause.UNREADABLE, FailureCause.CONFLICTING, FailureCause.MISSING_ID, FailureCause.CUT_OFF}
_PAID_RETRIES = 2
_FAILURES_IN_A_ROW = 25
_SMALLEST_CONTEXT = 256


@dataclass(frozen=True)
class Job:
    prompt: Prompt
    schema: dialects.Body | None
    settle: Callable[[RequestAndReply], FailureCause | None]
    """Stores an attempt and what it yields. Returns what is still lacking, if anything is."""
    finish: Callable[[FailureCause], None]
    """Told when the job is given up."""
    cache: bool = False


class Purse:
    """A budget across the stages of a run. A call is admitted only if its worst case fits beside those in flight."""

    def __init__(self, budget: Decimal | None) -> None:
        self.budget = budget
        self.spent = self.reserved = Decimal(0)


@dataclass
class Runner:
    model: Model
    key: str | None
    prices: Prices | None
    limits: Limits
    purse: Purse
    state: RunState
    control: Control

    def run(self, jobs: Iterable[Job]) -> None:
        """Returns when the jobs are done or the run is stopped, with the reason in `state`."""
        self._window = float(self.limits.concurrency)
        self._backed_off = self._quiet_until = 0.0
        self._in_a_row = 0
        self._without: set[str] = set()
        asyncio.run(self._run(iter(jobs)))

    def list_models(self) -> list[str]:
        async def ask() -> list[str]:
            async with Client(self.model.endpoint, self.key, _LISTING_SECONDS) as client:
                return await client.models()

        return asyncio.run(ask())

    def _stop(self, reason: str) -> None:
        self.state.stopped = self.state.stopped or reason

    @property
    def _stopping(self) -> bool:
        if self.control.cancelled.is_set() or self.control.aborted.is_set():
            self._stop(tr("You stopped the run."))
        return bool(self.state.stopped)

    async def _run(self, jobs: Iterable[Job]) -> None:
        async with Client(self.model.endpoint, self.key, self.limits.timeout) as client:
            workers = {asyncio.create_task(self._work(client, jobs)) for _ in range(self.limits.concurrency)}
            pending, last = set(workers), time.monotonic()
            while pending:
                done, pending = await asyncio.wait(pending, timeout=_POLL)
                now = time.monotonic()
                self.state.active_seconds += 0 if self.control.paused.is_set() else now - last
                last = now
                if any(not task.cancelled() and task.exception() for task in done):
                    self.control.cancelled.set()  # a bug: let the calls in flight land, then raise it
                if self.control.aborted.is_set() and self._stopping:
                    for task in pending:
                        task.cancel()
            for task in workers:
                if not task.cancelled():
                    task.result()

    async def _work(self, client: Client, jobs: Iterable[Job]) -> None:
        try:
            for job in jobs:
                await self._job(client, job)
                if self._stopping:
                    return
        except OnembError as error:
            self._stop(str(error))

    async def _pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0 and not self._stopping:
            await asyncio.sleep(min(left, _POLL))

    async def _admit(self, worst: Decimal) -> bool:
        purse, state = self.purse, self.state
        while not self._stopping:
            over = purse.budget is not None and purse.spent + purse.reserved + worst > purse.budget
            if over and not state.in_flight:
                self._stop(tr("The budget is reached: the next call could cost up to {cost:.4f}.", cost=worst))
            elif (
                over
                or self.control.paused.is_set()
                or state.in_flight >= int(self._window)
                or time.monotonic() < self._quiet_until
            ):
                await asyncio.sleep(0.01)
            else:
                return True
        return False

    async def _attempt(self, client: Client, job: Job, without: set[str]) -> Outcome | None:
        """One call, paid for and checked; None if the run stopped first."""
        prices, purse, state = self.prices, self.purse, self.state
        worst = prices.cost(Usage(job.prompt.most_tokens, 0, self.model.max_tokens)) if prices else Decimal(0)
        if not await self._admit(worst):
            return None
        purse.reserved += worst
        state.in_flight += 1
        try:
            outcome = await client.send(dialects.request(self.model, job.prompt, job.schema, without, cache=job.cache))
        finally:
            purse.reserved -= worst
            state.in_flight -= 1
        exchange, usage = outcome.exchange, outcome.exchange.usage
        if prices and usage:
            exchange = replace(exchange, cost=Money(cost := prices.cost(usage), prices.currency))
            purse.spent += cost
            state.spend = state.spend | {prices.currency: state.spend.get(prices.currency, 0) + cost}
        elif outcome.billed:  # nobody knows what it cost
            purse.spent += worst
            state.unknown_cost += prices is not None
        state.refusal = outcome.message or state.refusal
        if usage and _SMALLEST_CONTEXT <= usage.input + usage.cached < job.prompt.fewest_tokens:
            exchange = replace(
                exchange, cause=FailureCause.TOO_LONG
            )  # the server read only part of it, and did not say so
        return replace(outcome, exchange=exchange)

    async def _stored(self, store: Callable[[], FailureCause | None]) -> FailureCause | None:
        """What is paid for waits out a lock on the project."""
        while True:
            try:
                return store()
            except LockedError:
                await asyncio.sleep(0.5)

    def _pace(self, outcome: Outcome) -> None:
        """Halve the calls in flight on a 429, once per burst, and win them back one at a time."""
        now = time.monotonic()
        if outcome.exchange.cause is not FailureCause.RATE_LIMITED:
            self._window = min(self._window + 1 / self._window**0.5, self.limits.concurrency)
        elif now - outcome.exchange.seconds > self._backed_off:
            self._window, self._backed_off = max(self._window / 2, 1), now
            self._quiet_until = now + min(outcome.retry_after or 0, LONGEST_PAUSE)

    async def _job(self, client: Client, job: Job) -> None:
        cause = None if job.prompt.fits(self.model) else FailureCause.TOO_LONG
        tries = paid = 0
        without = set(self._without)
        while cause is not FailureCause.TOO_LONG:
            if (outcome := await self._attempt(client, job, without)) is None:
                return
            cause = await self._stored(partial(job.settle, outcome.exchange))
            if outcome.fatal:
                self._stop(outcome.fatal)
                return
            self._pace(outcome)
            if outcome.exchange.usage or outcome.exchange.cause is None:
                self._without |= without
            if (
                outcome.unsupported
                and outcome.unsupported not in without
                and (job.schema or outcome.unsupported != dialects.SCHEMA)
            ):
                without.add(outcome.unsupported)
                continue
            tries, paid = tries + 1, paid + (cause in _WORTH_PAYING_AGAIN)
            if tries > self.limits.retries or not (
                cause in _PASSING or (cause in _WORTH_PAYING_AGAIN and paid <= _PAID_RETRIES)
            ):
                break
            if cause in _PASSING:
                backoff = min(FIRST_PAUSE * 2 ** min(tries - 1, 10), LONGEST_PAUSE) * random.uniform(0.5, 1)
                await self._pause(min(max(outcome.retry_after or 0, backoff), LONGEST_PAUSE))
        if cause:
            await self._stored(partial(job.finish, cause))
        self.state.done += 1
        self._in_a_row = (
            0
            if cause is None
            else self._in_a_row + (cause not in (FailureCause.TOO_LONG, FailureCause.REFUSED, FailureCause.ECHOED))
        )
        if self._in_a_row >= _FAILURES_IN_A_ROW:
            self._stop(tr("{n} calls in a row gave nothing usable. Read them to see why.", n=_FAILURES_IN_A_ROW))
