"""The record of every call: its request, its raw reply and its cost."""

import hashlib
import json
from decimal import Decimal
from typing import Any

from sqlmodel import col, func, select
from sqlmodel.sql.expression import Select

from onemb_desktop.domain.documents import Gap, GapKind, Omission
from onemb_desktop.domain.judging.calls import Call, CallRow, CallSubject, FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Usage
from onemb_desktop.domain.terms import BatchId, RaterId, ResponseId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database, as_datetime
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredCall, StoredCallBody, StoredCallText
from onemb_desktop.store.file.tables.tasks import StoredCriterion, StoredTask
from onemb_desktop.store.judging.verdicts import verdicts_of_call

_OPENING_PLACEHOLDER = "\x01"
"""Stands in a stored request for the prompt's long opening, which is kept once. JSON never holds it bare."""
_CALLS_LOADED_AT_ONCE = 200


def record_call(
    db: Database,
    batch: BatchId,
    subject: CallSubject,
    exchange: RequestAndReply,
    opening: str,
    cause: FailureCause | None,
) -> int | None:
    """Record a call, and so its cost, and return its number. `opening` is the prompt's, which many calls share.

    A response or criterion that was withdrawn meanwhile is left out. A call whose task has gone cannot be recorded.
    """
    if not db.value("SELECT 1 FROM task WHERE id = ?", subject.task):
        return None
    escaped_opening = json.dumps(opening, ensure_ascii=False)[1:-1]  # as it stands in the request, between its quotes
    opening_id = _store_opening(db, escaped_opening)
    usage = exchange.usage
    cost = exchange.cost
    call = db.log(
        "call",
        batch,
        task_id=subject.task,
        rater_id=subject.rater,
        response_id=db.value("SELECT id FROM response WHERE id = ?", subject.response),
        criterion_id=db.value("SELECT id FROM criterion WHERE id = ?", subject.criterion),
        repeat=subject.repeat,
        model_version=exchange.model_version,
        input_tokens=usage.input if usage else None,
        cached_tokens=usage.cached if usage else None,
        output_tokens=usage.output if usage else None,
        cost=str(cost.amount) if cost else None,
        currency=cost.currency if cost else None,
        seconds=exchange.seconds,
        failure=cause.value if cause else None,
        cache_write_tokens=usage.cache_write if usage else None,
        reply_key=exchange.reply_key,
    )
    db.insert(
        "call_body",
        call_id=call,
        text_id=opening_id,
        request=exchange.request.replace(escaped_opening, _OPENING_PLACEHOLDER, 1),
        reply=exchange.reply,
        left_out=json.dumps(subject.left_out, ensure_ascii=False),
        omissions=json.dumps([_omission_data(omission) for omission in subject.omissions], ensure_ascii=False),
    )
    return call


def note_in_flight(db: Database, judge: RaterId) -> int:
    """Note that a priced call is going out, and return the note's id."""
    return db.insert("call_in_flight", rater_id=judge)


def note_landed(db: Database, note: int) -> None:
    db.run("DELETE FROM call_in_flight WHERE id = ?", note)


def count_in_flight(db: Database, judge: RaterId) -> int:
    """Count a judge's calls that went out and were never recorded."""
    return int(db.value("SELECT count(*) FROM call_in_flight WHERE rater_id = ?", judge))


def has_reply(db: Database, reply_key: str) -> bool:
    return db.value("SELECT 1 FROM call WHERE reply_key = ?", reply_key) is not None


def _omission_data(omission: Omission) -> dict[str, object]:
    return {
        "file": omission.file,
        "what": omission.gap.kind,
        "number": omission.gap.number,
        "of_task": omission.of_task,
    }


def _read_omission(stored: dict[str, Any]) -> Omission:
    return Omission(stored["file"], Gap(GapKind(stored["what"]), stored["number"]), stored["of_task"])


def _store_opening(db: Database, text: str) -> int:
    """Return the id of this text, storing it if it is new."""
    digest = hashlib.sha256(text.encode()).hexdigest()
    known_id: int | None = db.value("SELECT id FROM call_text WHERE digest = ?", digest)
    return known_id or db.insert("call_text", digest=digest, text=text)


def _select_calls() -> Select[StoredCall, str, str]:
    """Select calls, each with the name of its task and the text of its criterion."""
    task_name = func.coalesce(func.nullif(StoredTask.title, ""), func.nullif(StoredTask.excerpt, ""), StoredTask.key)
    criterion_text = func.coalesce(StoredCriterion.text, "")
    return (
        select(StoredCall, task_name, criterion_text)
        .join(StoredTask, col(StoredTask.id) == StoredCall.task_id)
        .outerjoin(StoredCriterion, col(StoredCriterion.id) == StoredCall.criterion_id)
    )


def _as_call_row(call: StoredCall, task_name: str, criterion_text: str) -> CallRow:
    assert call.id is not None
    usage = None
    if call.input_tokens is not None:
        usage = Usage(call.input_tokens, call.cached_tokens or 0, call.output_tokens or 0, call.cache_write_tokens or 0)
    return CallRow(
        id=call.id,
        time=as_datetime(call.time),
        response=None if call.response_id is None else ResponseId(call.response_id),
        task=task_name,
        criterion=criterion_text,
        repeat=call.repeat,
        cause=FailureCause(call.failure) if call.failure else None,
        usage=usage,
        cost=None if call.cost is None else Money(Decimal(call.cost), call.currency or ""),
        seconds=call.seconds,
        model_version=call.model_version,
    )


def list_calls(db: Database, judge: RaterId | None) -> list[CallRow]:
    """List a judge's calls or, with None, those that collected responses; newest first."""
    query = _select_calls().where(StoredCall.rater_id == judge).order_by(col(StoredCall.id).desc())
    with session_of(db) as session:
        rows = session.exec(query.execution_options(yield_per=_CALLS_LOADED_AT_ONCE))
        return [_as_call_row(call, task_name, criterion_text) for call, task_name, criterion_text in rows]


def read_call(db: Database, number: int) -> Call | None:
    body_query = (
        select(StoredCallBody, StoredCallText)
        .join(StoredCallText, col(StoredCallText.id) == StoredCallBody.text_id)
        .where(StoredCallBody.call_id == number)
    )
    with session_of(db) as session:
        selected = session.exec(_select_calls().where(StoredCall.id == number)).first()
        if selected is None:
            return None
        body, opening = session.exec(body_query).one()
    row = _as_call_row(*selected)
    return Call(
        row=row,
        request=body.request.replace(_OPENING_PLACEHOLDER, opening.text, 1),
        reply=body.reply,
        left_out=tuple(json.loads(body.left_out)),
        verdicts=verdicts_of_call(db, number, row.response),
        omissions=tuple(map(_read_omission, json.loads(body.omissions))),
    )


def mean_output_tokens(db: Database, judge: RaterId) -> float | None:
    """Return the mean length of a judge's usable replies so far."""
    query = select(func.avg(StoredCall.output_tokens)).where(
        StoredCall.rater_id == judge, col(StoredCall.failure).is_(None)
    )
    with session_of(db) as session:
        mean: float | None = session.exec(query).one()
    return mean
