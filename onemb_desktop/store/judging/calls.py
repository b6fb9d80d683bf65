"""The record of every call, and the verdicts that came of it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.judging.calls import Call, CallRow, CallVerdict, FailureCause, RequestAndReply, Verdict
from onemb_desktop.domain.judging.judges import Usage
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import BatchId, CriterionId, RaterId, ResponseId, TaskId, wording
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.tasks.tasks import TITLE

_SHARED = "\x01"
"""Stands for the long part of a request, which is kept once. JSON never holds this character bare."""
_ROWS = (
    f"SELECT call.id, time, response_id, coalesce(nullif({TITLE}, ''), task.key), coalesce(criterion.text, ''), repeat,"
    " failure, input_tokens, cached_tokens, output_tokens, cost, currency, seconds, model_version FROM call"
    " JOIN task ON task.id = call.task_id LEFT JOIN criterion ON criterion.id = criterion_id"
)


@dataclass(frozen=True)
class Subject:
    """What a call was about. One that collects a response has no rater."""

    task: TaskId
    rater: RaterId | None = None
    response: ResponseId | None = None
    criterion: CriterionId | None = None
    repeat: int = 1
    left_out: tuple[str, ...] = ()
    digest: str | None = None
    """Of the response's text, as it was sent."""


def record(
    db: Database,
    batch: BatchId,
    subject: Subject,
    exchange: RequestAndReply,
    long_part: str,
    cause: FailureCause | None,
) -> int | None:
    """Record a call, and so its cost, without the response or criterion if that was withdrawn meanwhile.

    A call whose task has gone cannot be recorded.
    """
    if not db.value("SELECT 1 FROM task WHERE id = ?", subject.task):
        return None
    shared = json.dumps(long_part, ensure_ascii=False)[1:-1]
    digest = hashlib.sha256(shared.encode()).hexdigest()
    text = db.value("SELECT id FROM call_text WHERE digest = ?", digest) or db.insert(
        "call_text", digest=digest, text=shared
    )
    usage, cost = exchange.usage, exchange.cost
    call = db.log(
        "call",
        batch,
        task_id=subject.task,
        rater_id=subject.rater,
        response_id=db.value("SELECT id FROM response WHERE id = ?", subject.response),
        criterion_id=db.value("SELECT id FROM criterion WHERE id = ?", subject.criterion),
        repeat=subject.repeat,
        model_version=exchange.model_version,
        input_tokens=usage and usage.input,
        cached_tokens=usage and usage.cached,
        output_tokens=usage and usage.output,
        cost=cost and str(cost.amount),
        currency=cost and cost.currency,
        seconds=exchange.seconds,
        failure=cause and cause.value,
    )
    left_out = json.dumps(subject.left_out, ensure_ascii=False)
    request = exchange.request.replace(shared, _SHARED, 1)
    db.insert("call_body", call_id=call, text_id=text, request=request, reply=exchange.reply, left_out=left_out)
    return call


def _is_as_sent(db: Database, subject: Subject, criterion: Criterion) -> bool:
    """Say whether the judge read what the project holds. A verdict on an earlier revision stays with that."""
    row = db.run(
        "SELECT revision, text FROM criterion JOIN response USING (task_id)"
        " WHERE (criterion.id, response.id, digest) = (?, ?, ?)",
        criterion.id,
        subject.response,
        subject.digest,
    ).fetchone()
    if row is None:
        return False
    revision, text = row
    return revision != criterion.revision or wording(text) == wording(criterion.text)


def store_verdicts(
    db: Database, batch: BatchId, subject: Subject, verdicts: Mapping[Criterion, Verdict], call: int | None
) -> dict[Criterion, Verdict]:
    """Store and return the verdicts, but for those on a response or criterion that was withdrawn meanwhile."""
    assert subject.rater
    assert subject.response
    kept = {criterion: verdict for criterion, verdict in verdicts.items() if _is_as_sent(db, subject, criterion)}
    entries = [
        NewEntry(
            MarkCell(subject.rater, subject.response, criterion.id, criterion.revision, repeat=subject.repeat),
            verdict.answer,
            note=verdict.reason,
            quote=verdict.quote,
            meta=json.dumps({"call": call, "cause": verdict.cause}),
        )
        for criterion, verdict in kept.items()
    ]
    if entries:
        mark_log.append(db, batch, entries)
    return kept


def _row(
    id_: int, time: int, response: Any, task: str, criterion: str, repeat: int, failure: str | None, *rest: Any
) -> CallRow:
    *tokens, cost, currency, seconds, version = rest
    usage = None if tokens[0] is None else Usage(*tokens)
    paid = None if cost is None else Money(Decimal(cost), currency)
    when, cause = datetime.fromtimestamp(time / 1000, UTC), FailureCause(failure) if failure else None
    return CallRow(id_, when, response, task, criterion, repeat, cause, usage, paid, seconds, version)


def listed(db: Database, rater: RaterId | None) -> list[CallRow]:
    """A judge's calls, or with None those that collected responses; newest first."""
    return [_row(*row) for row in db.run(f"{_ROWS} WHERE rater_id IS ? ORDER BY call.id DESC", rater)]


def read(db: Database, call: int) -> Call | None:
    if (found := db.run(f"{_ROWS} WHERE call.id = ?", call).fetchone()) is None:
        return None
    row = _row(*found)
    request, reply, left_out, shared = db.run(
        "SELECT request, reply, left_out, text FROM call_body JOIN call_text ON id = text_id WHERE call_id = ?", call
    ).fetchone()
    verdicts = []
    for text, weight, cause, *said in db.run(
        "SELECT text, coalesce(weight, 1), json_extract(entry.meta, '$.cause'), answer, note, quote FROM entry"
        " JOIN criterion ON criterion.id = criterion_id JOIN batch ON batch.id = batch_id AND batch.kind = 'run'"
        " WHERE response_id = ? AND json_extract(entry.meta, '$.call') = ? ORDER BY position",
        row.response,
        call,
    ):
        mark = mark_log.as_mark(*said)
        verdicts.append(
            CallVerdict(text, weight < 0, Verdict(mark.answer, mark.note, mark.quote, cause and FailureCause(cause)))
        )
    return Call(row, request.replace(_SHARED, shared, 1), reply, tuple(json.loads(left_out)), tuple(verdicts))


def usual_output(db: Database, rater: RaterId) -> float | None:
    """The mean length of a judge's replies so far."""
    mean: float | None = db.value("SELECT avg(output_tokens) FROM call WHERE rater_id = ? AND failure IS NULL", rater)
    return mean
