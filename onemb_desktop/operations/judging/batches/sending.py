"""Handing a judge's requests to its provider as batches."""

import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import IO

from onemb_desktop.domain.errors import InputError, RunStoppedError, TurnedAwayError, explaining_write_errors
from onemb_desktop.domain.judging.batches import BatchState
from onemb_desktop.domain.judging.runs import Control, Forecast, RunLimits, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import CriterionId, ResponseId
from onemb_desktop.llm.batches.services import BatchService, open_service
from onemb_desktop.llm.request_bodies import OptionalPart
from onemb_desktop.llm.runner import Job, Purse, worst_cost_of
from onemb_desktop.operations.judging.batches.requests import BulkRun
from onemb_desktop.operations.judging.keys import find_key
from onemb_desktop.operations.judging.pending_call import PendingCall
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging.prices import standing_price_id
from onemb_desktop.store.judging.provider_batches import add_batch, close_batch, confirm_batch

_MOST_CALLS_TO_PROVE = 3
_POLL_SECONDS = 0.1


@dataclass
class _Part:
    """The requests of one batch, as they are gathered."""

    file: IO[bytes]
    requests: int = 0
    worst_cost: Decimal = Decimal(0)

    def has_room_for(self, line: bytes, service: BatchService) -> bool:
        return self.requests < service.MOST_REQUESTS and self.file.tell() + len(line) <= service.MOST_BYTES

    def add(self, line: bytes, worst_cost: Decimal) -> None:
        self.file.write(line)
        self.requests += 1
        self.worst_cost += worst_cost

    def empty(self) -> None:
        self.file.seek(0)
        self.file.truncate()
        self.requests = 0
        self.worst_cost = Decimal(0)


class BatchRun(BulkRun):
    def __init__(self, project: OpenProject, judge: str, scope: RunScope | None = None, repeat: int = 1) -> None:
        super().__init__(project, judge, scope, repeat)
        self._asked_live: set[tuple[ResponseId, CriterionId | None]] = set()

    def forecast(self) -> Forecast:
        return self._fill_in(Forecast(is_batch=True))

    def check(self, limits: RunLimits) -> None:
        server = self._config.model.endpoint.server
        if not server.has_batches:
            message = tr("onemb sends batches only to OpenAI and Anthropic, not to {server}.", server=server.name)
            raise InputError(message)
        super().check(limits)

    def carry_out(self, limits: RunLimits, purse: Purse, control: Control) -> None:
        if not self.state.total:
            return
        self._bring_back_if_measured()
        model = self._config.model
        runner = self.runner_for(model, replace(limits, concurrency=1), purse, control)
        try:
            with open_service(model.endpoint, find_key(model.endpoint)) as service:
                service.check()
                runner.run(self._jobs_until_one_works())
                if not self.state.stopped:
                    self._send_the_rest(service, runner.unsupported, purse, control)
        except RunStoppedError as error:
            self.state.stopped = str(error)

    def _jobs_until_one_works(self) -> Iterator[Job]:
        """Give live calls, which show what the server takes, since nothing in a batch can be tried another way."""
        for call in self._pending_calls():
            if call.question.not_asked:
                continue
            self._asked_live.add((call.sheet.response, call.lone_criterion))
            yield self._job(self._judge.id, call)
            if self.state.stored:
                return
            if len(self._asked_live) == _MOST_CALLS_TO_PROVE:
                self.state.stopped = tr("The first calls gave no verdict, so no batch was sent. Read them to see why.")
                return

    def _send_the_rest(
        self, service: BatchService, without: Collection[OptionalPart], purse: Purse, control: Control
    ) -> None:
        prices = self.prices_of(self._config.model)
        with explaining_write_errors(Path(tempfile.gettempdir())), tempfile.TemporaryFile() as file:
            part = _Part(file)
            for call in self._calls_to_send(control):
                worst_cost = worst_cost_of(
                    call.question.prompt, self._config.model, prices.halved() if prices else None
                )
                if not purse.can_afford(worst_cost):
                    self.state.stopped = tr(
                        "The budget covers no more requests at their worst case. They mostly cost far less: collect"
                        " the results, then run again."
                    )
                    break
                line = self._line_of(call, without)
                if part.requests and not part.has_room_for(line, service):
                    self._send(service, part, without)
                part.add(line, worst_cost)
                purse.reserved += worst_cost
            if part.requests:
                self._send(service, part, without)

    def _calls_to_send(self, control: Control) -> Iterator[PendingCall]:
        """Give what is left, leave unscored what cannot be asked, and wait or stop as the user says."""
        for call in self._pending_calls():
            while control.paused.is_set() and not control.is_stopped:
                time.sleep(_POLL_SECONDS)
            if control.is_stopped:
                raise RunStoppedError(tr("You stopped the run."))
            if cause := call.question.not_asked:
                self._job(self._judge.id, call).give_up(cause)
                self.state.done += 1
            elif (call.sheet.response, call.lone_criterion) not in self._asked_live:
                yield call

    def _send(self, service: BatchService, part: _Part, without: Collection[OptionalPart]) -> None:
        """Send a batch. It is on record before it can cost anything, so that it is looked for after any mishap."""
        db = self.db
        part.file.seek(0)
        file_id = service.upload(part.file)
        with db.write():
            batch = add_batch(
                db,
                self._judge.id,
                requests=part.requests,
                dropped_parts=without,
                price_id=standing_price_id(db, self._config.model),
                worst_cost=part.worst_cost,
                file_id=file_id,
            )
        part.file.seek(0)
        try:
            remote_id = service.create(batch, part.file)
        except TurnedAwayError:
            with db.write():
                close_batch(db, batch, BatchState.NEVER_ARRIVED)
            with suppress(RunStoppedError):
                service.delete(batch, None)
            raise
        except RunStoppedError as error:
            advice = tr("The batch may have arrived all the same. Collecting the results finds out.")
            raise RunStoppedError(f"{error} {advice}") from error
        with db.write():
            confirm_batch(db, batch, remote_id)
        self.state.batched += part.requests
        self.state.done += part.requests
        part.empty()
