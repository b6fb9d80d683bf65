"""Storing a judge's verdicts in the marks' log, and reading them back."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from onemb_desktop.domain.judging.calls import CallSubject, CallVerdict, FailureCause, Verdict
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, BatchId, CriterionId, RaterId, ResponseId, normalise_wording
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, MarkCell, NewEntry
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.tasks.scales import SCALE_MARKED, decode_scale


def store_verdicts(
    db: Database, batch: BatchId, subject: CallSubject, verdicts: Mapping[Criterion, Verdict], call: int | None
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
            meta=json.dumps({"call": call, "cause": verdict.cause, "partial": verdict.is_partial}),
        )
        for criterion, verdict in kept.items()
    ]
    unseen = [
        NewEntry(entry.cell, Answer.CLEARED, meta=json.dumps({"partial": False}))
        for entry, verdict in zip(entries, kept.values(), strict=True)
        if verdict.cause in (FailureCause.NOTHING_TO_READ, FailureCause.NO_MAJORITY) and _has_verdict(db, entry.cell)
    ]
    if unseen:  # an unscored verdict replaces no answer, and one that is asked for again was given on unread files
        mark_log.append(db, batch, unseen)
    if entries:
        mark_log.append(db, batch, entries)
    return kept


def _has_verdict(db: Database, cell: MarkCell) -> bool:
    return bool(db.value(f"SELECT 1 FROM current WHERE {AT_CELL} AND answer IN {DECIDED}", *cell))


def _is_as_sent(db: Database, subject: CallSubject, criterion: Criterion) -> bool:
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
    return revision != criterion.revision or normalise_wording(text) == normalise_wording(criterion.text)


def read_answers(db: Database, rater: RaterId, response: ResponseId, repeat: int) -> dict[CriterionId, Answer]:
    """Read a judge's standing answers on a response, in one of its runs."""
    rows = db.run(
        f"SELECT criterion_id, answer FROM current {COUNTED} WHERE rater_id = ? AND response_id = ? AND repeat = ?",
        rater,
        response,
        repeat,
    )
    return {criterion: Answer(answer) for criterion, answer in rows}


class _VerdictRow(NamedTuple):
    criterion_text: str
    weight: float
    scale: str
    cause: str | None
    answer: int
    note: str
    quote: str | None


def verdicts_of_call(db: Database, call: int, response: ResponseId | None) -> tuple[CallVerdict, ...]:
    """Read the verdicts that came of a call, in the rubric's order."""
    rows = db.run(
        f"SELECT text, coalesce(weight, 1), {SCALE_MARKED}, json_extract(entry.meta, '$.cause'), answer, note, quote"
        " FROM entry JOIN criterion ON criterion.id = criterion_id"
        " JOIN batch ON batch.id = batch_id AND batch.kind = 'run'"
        " WHERE response_id = ? AND json_extract(entry.meta, '$.call') = ? ORDER BY position",
        response,
        call,
    )
    return tuple(_as_call_verdict(_VerdictRow(*values)) for values in rows)


def _as_call_verdict(row: _VerdictRow) -> CallVerdict:
    mark = mark_log.as_mark(row.answer, row.note, row.quote)
    cause = FailureCause(row.cause) if row.cause else None
    verdict = Verdict(mark.answer, reason=mark.note, quote=mark.quote, cause=cause)
    return CallVerdict(row.criterion_text, penalty=row.weight < 0, scale=decode_scale(row.scale), verdict=verdict)
