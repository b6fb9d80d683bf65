"""Storing the replies of a batch, in any order and each only once."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from http import HTTPStatus
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.errors import GoneError, InputError, first_few, quoted, read_only
from onemb_desktop.domain.judging.batches import ProviderBatch, RepliesRead
from onemb_desktop.domain.judging.calls import CallSubject, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import DECIDED, Progress, name_key, no_progress
from onemb_desktop.domain.value.money import Money
from onemb_desktop.formats.batch_output import read_lines
from onemb_desktop.llm.batches.lines import NOT_RUN, ReplyLine, digest_of_question, read_reply_line, read_request_id
from onemb_desktop.llm.judge_prompt import judgeable_criteria
from onemb_desktop.llm.outcomes import cause_of_refusal
from onemb_desktop.llm.prompts import Prompt
from onemb_desktop.llm.refusals import Refusal
from onemb_desktop.llm.reply_bodies import with_reply_read
from onemb_desktop.llm.request_bodies import OptionalPart, as_recorded_text
from onemb_desktop.operations.judging.batches.requests import config_for_bulk, tag_of
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.judging.pending_call import PendingCall, calls_about, causes_among
from onemb_desktop.operations.judging.prices import read_prices
from onemb_desktop.operations.judging.run_locks import JUDGING, locked
from onemb_desktop.operations.judging.run_log import RunLog
from onemb_desktop.operations.judging.version_watch import VersionWatch
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging.calls import has_reply, record_call
from onemb_desktop.store.judging.staged_replies import StagedReplies, StagedReply
from onemb_desktop.store.judging.verdicts import read_answers, store_verdicts
from onemb_desktop.store.judging.written_requests import count_unanswered, note_answered
from onemb_desktop.store.marking import own_work

_REPLIES_IN_A_TRANSACTION = 200
_REFUSED = "-refused"
"""Ends the key under which a refused reply's cost is recorded."""
_NO_REQUEST = json.dumps({"messages": []})


class _ReadReply(NamedTuple):
    subject: CallSubject
    exchange: RequestAndReply
    opening: str
    verdicts: dict[Criterion, Verdict]
    """Those that are still wanted."""


class ReplyReader:
    """Reads the replies of one of a provider's batches or, with none, of files."""

    def __init__(
        self, project: OpenProject, judge: Judge, read: RepliesRead, batch: ProviderBatch | None = None
    ) -> None:
        self._db = project.db
        self._judge = judge
        self._config = config_for_bulk(judge)
        self._tag = tag_of(project, judge)
        self._read = read
        self._batch = batch
        self._without = [OptionalPart(part) for part in batch.dropped_parts] if batch else []
        self._log = RunLog(self._db, judge.name)
        self._version_watch = VersionWatch(self._db, [judge])
        self.models_reported: set[str] = set()
        self.has_refused_replies = False
        """Some that were paid for answer requests which have changed."""
        model = self._config.model
        prices = batch.prices if batch else read_prices(project, model)
        self._prices = prices.halved() if prices and (batch or model.endpoint.is_providers_own) else prices

    def store(self, lines: Iterable[ReplyLine], progress: Progress) -> int:
        """Store the judge's replies among these, and return how many there are. None is stored until all are read."""
        with closing(StagedReplies()) as staged:
            total = staged.add(self._own_replies(lines, progress))
            ready: list[_ReadReply] = []
            done = 0
            for replies in staged.by_response():
                ready += self._read_replies(replies)
                done += len(replies)
                if len(ready) >= _REPLIES_IN_A_TRANSACTION or done == total:
                    self._write(ready)
                    ready = []
                    progress(tr("Storing the verdicts"), done / total)
            with self._db.write(quiet=True):
                note_answered(self._db, self._judge.id, staged.requests_answered())
        self._log.announce()
        return total

    def _own_replies(self, lines: Iterable[ReplyLine], progress: Progress) -> Iterator[StagedReply]:
        for number, line in enumerate(lines):
            if number % _REPLIES_IN_A_TRANSACTION == 0:
                progress(tr("Replies read: {n:,}", n=number), 0)
            asked = read_request_id(line.custom_id.strip())
            if asked and asked.judge == self._tag and asked.repeat:
                yield StagedReply(asked.response, asked.repeat, asked.criterion, asked.digest, line.status, line.body)
            else:
                self._read.foreign += 1

    def _read_replies(self, replies: list[StagedReply]) -> Iterator[_ReadReply]:
        """Read the replies on one response, each beside the question that would be asked now."""
        response = replies[0].response
        try:
            with self._db.read():
                sheet = own_work.sheet(self._db, None, response)
                answers = read_answers(self._db, self._judge.id, response, replies[0].repeat)
                new_replies = self._not_stored_before(replies)
        except GoneError:
            self._read.state.add_failures([FailureCause.OUTDATED] * len(replies))
            return
        self._read.repeated += len(replies) - len(new_replies)
        calls = self._calls_now(sheet, {reply.criterion for reply in new_replies.values()})
        decided = {criterion for criterion, answer in answers.items() if answer in DECIDED}
        for key, reply in new_replies.items():
            call = calls.get(reply.criterion)
            if call is None or digest_of_question(call.question) != reply.digest:
                yield from self._refuse(sheet, reply, key)
                continue
            exchange = self._exchange(reply, key, as_recorded_text(call.request(self._without)), call.question.prompt)
            if exchange.cost and self._was_refused(key):  # its cost was recorded then
                exchange = replace(exchange, cost=Money(Decimal(0), exchange.cost.currency))
            verdicts = call.verdicts_in(exchange)
            wanted = {criterion: verdict for criterion, verdict in verdicts.items() if criterion.id not in decided}
            decided.update(criterion.id for criterion, verdict in wanted.items() if not verdict.cause)
            if not wanted:
                self._read.repeated += 1
            if reply.status == NOT_RUN:  # no fault of the judge's, so it stays unjudged
                self._read.state.add_failures(causes_among(wanted))
            else:
                subject = call.subject(self._judge.id, reply.repeat)
                yield _ReadReply(subject, exchange, call.question.prompt.opening, wanted)

    def _not_stored_before(self, replies: list[StagedReply]) -> dict[str, StagedReply]:
        """Keep the new replies, each under the key by which it will be known."""
        source = self._batch.uid if self._batch else self._tag
        by_key = {}
        for reply in replies:
            content = f"{source} {reply.response} {reply.repeat} {reply.criterion} {reply.digest} {reply.body}"
            by_key[hashlib.sha256(content.encode()).hexdigest()[:24]] = reply
        return {key: reply for key, reply in by_key.items() if not has_reply(self._db, key)}

    def _calls_now(self, sheet: MarkingSheet, asked: set[int]) -> dict[int, PendingCall]:
        criteria = [criterion for criterion in judgeable_criteria(sheet.task) if criterion.id in asked or 0 in asked]
        if not criteria or sheet.digest is None:
            return {}
        return {call.lone_criterion or 0: call for call in calls_about(self._db, self._config, sheet, criteria)}

    def _was_refused(self, key: str) -> bool:
        return self._batch is not None and has_reply(self._db, key + _REFUSED)

    def _refuse(self, sheet: MarkingSheet, reply: StagedReply, key: str) -> Iterator[_ReadReply]:
        """Count a reply to a request that has changed. It is taken if it is read again once the change is undone.

        A provider has charged for it, so its cost is recorded.
        """
        self._read.state.add_failures([FailureCause.OUTDATED])
        if reply.status != HTTPStatus.OK:
            return
        self.has_refused_replies = True
        self._read.outdated_tasks[sheet.task.key] = sheet.task.title or sheet.task.key
        if self._batch and not self._was_refused(key):
            exchange = self._exchange(reply, key + _REFUSED, _NO_REQUEST, Prompt("", ""))
            subject = CallSubject(sheet.task.id, self._judge.id, sheet.response, repeat=reply.repeat)
            yield _ReadReply(subject, replace(exchange, cause=FailureCause.OUTDATED), opening="", verdicts={})

    def _exchange(self, reply: StagedReply, key: str, request: str, prompt: Prompt) -> RequestAndReply:
        endpoint = self._config.model.endpoint
        exchange = RequestAndReply(request, reply.body, seconds=0, reply_key=key)
        if reply.status == NOT_RUN:
            return replace(exchange, cause=FailureCause.NOT_RUN)
        if reply.status != HTTPStatus.OK:
            refusal = Refusal(endpoint, reply.status, reply.body)
            self._read.state.refusal = refusal.message
            return replace(exchange, cause=cause_of_refusal(refusal))
        exchange = with_reply_read(exchange, json.loads(reply.body), endpoint, prompt)
        if self._prices and exchange.usage:
            return replace(exchange, cost=Money(self._prices.cost(exchange.usage), self._prices.currency))
        return exchange

    def _write(self, ready: list[_ReadReply]) -> None:
        if not ready:
            return
        stored = []
        with self._log.storing() as batch:
            for subject, exchange, opening, verdicts in ready:
                cause = next(iter(causes_among(verdicts)), exchange.cause)
                number = record_call(self._db, batch, subject, exchange, opening, cause)
                stored.append(store_verdicts(self._db, batch, subject, verdicts, number))
        for reply, verdicts in zip(ready, stored, strict=True):
            self._count(reply.exchange, verdicts)

    def _count(self, exchange: RequestAndReply, verdicts: dict[Criterion, Verdict]) -> None:
        state = self._read.state
        causes = causes_among(verdicts)
        state.done += 1
        state.stored += len(verdicts) - len(causes)
        if causes:
            state.add_failures(causes)
        if exchange.cost:
            state.add_spend(exchange.cost)
        elif self._prices and exchange.cause is None:
            state.unknown_cost += 1
        if exchange.model_version:
            self.models_reported.add(exchange.model_version)
        if change := self._version_watch.notice(self._judge.id, exchange.model_version):
            state.version_changes += (change,)


def _may_be_one_model(asked_of: str, reported: str) -> bool:
    """Servers add a date or a path to a name."""
    return name_key(asked_of) in name_key(reported) or name_key(reported) in name_key(asked_of)


def read_reply_files(
    project: OpenProject, name: str, paths: Sequence[Path], progress: Progress = no_progress
) -> RepliesRead:
    """Store the replies in a batch's output. A file that cannot be read to its end stops all of them."""
    judge = judge_named(project, name)
    if not project.writable:
        raise read_only(project.path)
    read = RepliesRead()
    lines = chain.from_iterable(read_lines(path, read_reply_line) for path in paths)
    with locked(project, JUDGING, judge.name):
        reader = ReplyReader(project, judge, read)
        if not reader.store(lines, progress):
            message = tr(
                "No reply there answers a request of {name}. Check the judge, the project and the file.",
                name=quoted(judge.name),
            )
            raise InputError(message)
    with project.db.read():
        read.unanswered = count_unanswered(project.db, judge.id)
    asked_of = config_for_bulk(judge).model.name
    if others := sorted(reported for reported in reader.models_reported if not _may_be_one_model(asked_of, reported)):
        note = tr(
            "The judge's model is {model}, but replies came from {others}.", model=asked_of, others=first_few(others)
        )
        read.notes.append(note)
    if judge.put_away and read.state.stored:
        read.notes.append(tr("{name} is put away. Bring it back to see its results.", name=quoted(judge.name)))
    return read
