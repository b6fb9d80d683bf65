"""One expert's work on responses: what there is to mark, their own marks, and where they stopped."""

from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, Mark, PastMark
from onemb_desktop.domain.marking.pace import FEWEST_MARKS_FOR_A_PLAN, FEWEST_SECONDS_FOR_A_PLAN, TimedResponse, pace
from onemb_desktop.domain.marking.queue import LooseEnd, MarkingSheet, QueueItem
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.terms import Answer, BatchId, CriterionId, MarkKind, RaterId, ResponseId, TaskId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database, as_datetime
from onemb_desktop.store.marking import mark_log, remarks
from onemb_desktop.store.marking.exposure import is_blind
from onemb_desktop.store.marking.mark_log import AT_CELL, MarkCell
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.tasks.scales import SCALE_MARKED, decode_scale
from onemb_desktop.store.team import checksums

_OWN_CURRENT_MARKS = (
    f"FROM current {COUNTED} JOIN entry ON entry.id = entry_id"
    f" WHERE current.rater_id = ? AND current.kind = {MarkKind.MARK} AND current.repeat = 1"
)
"""One rater's standing marks on the criteria's present wordings, each joined to its entry."""


class NoteDraft(NamedTuple):
    """A note that was being typed."""

    response: ResponseId
    criterion: CriterionId
    revision: int
    note: str


class _ResponseRow(NamedTuple):
    task: TaskId
    text: str
    cut_off: int
    digest: str | None


class _MarkRow(NamedTuple):
    criterion: CriterionId
    answer: int
    note: str
    quote: str | None
    side_by_side: int


class _HistoryRow(NamedTuple):
    answer: int
    note: str
    quote: str | None
    milliseconds: int
    imported: int
    counted: int
    scale: str


# Responses and marks


def readable(db: Database) -> list[QueueItem]:
    """Return the responses that can be marked."""
    return list(map(QueueItem._make, db.run(f"SELECT response.id, task.id, leaves {tasks.READABLE}")))


def sheet(db: Database, rater: RaterId | None, response: ResponseId) -> MarkingSheet:
    """Return a response with its task and a rater's marks; with no rater, it has no marks."""
    sql = (
        "SELECT task_id, coalesce(text, ''), cut_off, digest FROM response LEFT JOIN response_text ON response_id = id"
        " WHERE id = ?"
    )
    stored = _ResponseRow(*db.row(sql, response))
    return MarkingSheet(
        task=tasks.read(db, stored.task),
        response=response,
        text=stored.text,
        files=tuple(path for (path,) in db.run("SELECT path FROM attachment WHERE response_id = ?", response)),
        marks=_read_marks(db, rater, response),
        flags=_read_flags(db, rater, stored.task),
        cut_off=bool(stored.cut_off),
        digest=stored.digest,
        comment=remarks.text_of(db, rater, RemarkKind.COMMENT, response),
        blind=rater is None or is_blind(db, rater, response),
    )


def _read_marks(db: Database, rater: RaterId | None, response: ResponseId) -> dict[CriterionId, Mark]:
    sql = (
        f"SELECT current.criterion_id, current.answer, note, quote, side_by_side {_OWN_CURRENT_MARKS}"
        " AND current.response_id = ?"
    )
    rows = map(_MarkRow._make, db.run(sql, rater, response))
    return {row.criterion: mark_log.as_mark(row.answer, row.note, row.quote, row.side_by_side) for row in rows}


def _read_flags(db: Database, rater: RaterId | None, task: TaskId) -> dict[CriterionId, Flag]:
    sql = f"SELECT criterion_id, reason, note, wording {tasks.OPEN_FLAGS} AND rater_id = ? AND task_id = ?"
    return {criterion: Flag(reason, note, wording) for criterion, reason, note, wording in db.run(sql, rater, task)}


def check_still_there(db: Database, response: ResponseId, criterion: CriterionId, digest: str | None = None) -> None:
    """Raise GoneError if a withdrawal took the response or the criterion away, or the text that had this digest."""
    sql = (
        "SELECT 1 FROM response JOIN criterion USING (task_id) WHERE response.id = ?1 AND criterion.id = ?2"
        " AND (?3 IS NULL OR digest = ?3)"
    )
    db.row(sql, response, criterion, digest)


def standing_mark(db: Database, cell: MarkCell) -> Mark:
    """Return the mark that stands in a cell, or an empty one."""
    row = db.run(f"SELECT entry_id, answer FROM current WHERE {AT_CELL}", *cell).fetchone()
    if row is None:
        return Mark()
    entry_id, answer = row
    note, quote, side_by_side = db.run("SELECT note, quote, side_by_side FROM entry WHERE id = ?", entry_id).fetchone()
    return mark_log.as_mark(answer, note, quote, side_by_side)


def read_history(db: Database, rater: RaterId, response: ResponseId, criterion: CriterionId) -> list[PastMark]:
    """Return an expert's own entries for a criterion on a response, newest first."""
    rows = db.run(
        "SELECT answer, note, quote, entry.time, batch.kind != 'sitting',"
        f" entry.revision = criterion.revision AND {LIVE}, {SCALE_MARKED}"
        " FROM entry JOIN batch ON batch.id = batch_id JOIN criterion ON criterion.id = criterion_id"
        f" WHERE (response_id, criterion_id, rater_id) = (?, ?, ?) AND entry.kind = {MarkKind.MARK} AND repeat = 1"
        " ORDER BY entry.id DESC",
        response,
        criterion,
        rater,
    )
    return [
        PastMark(
            mark=mark_log.as_mark(row.answer, row.note, row.quote),
            time=as_datetime(row.milliseconds),
            imported=bool(row.imported),
            counted=bool(row.counted),
            scale=decode_scale(row.scale),
        )
        for row in map(_HistoryRow._make, rows)
    ]


def count_lacking_notes(db: Database, rater: RaterId) -> dict[ResponseId, int]:
    """Count, for each response, the expert's answers that have no note."""
    sql = (
        f"SELECT current.response_id, count(*) {_OWN_CURRENT_MARKS} AND note = '' AND current.answer IN {ANSWERED}"
        " GROUP BY current.response_id"
    )
    return dict(db.run(sql, rater))


def unsure(db: Database, rater: RaterId | None) -> list[LooseEnd]:
    sql = (
        f"SELECT task_id, current.response_id, criterion.id, iif(text != '', text, key) {_OWN_CURRENT_MARKS}"
        f" AND current.answer = {Answer.UNSURE} ORDER BY position"
    )
    return list(map(LooseEnd._make, db.run(sql, rater)))


def flagged(db: Database, rater: RaterId | None) -> list[LooseEnd]:
    sql = (
        f"SELECT task_id, NULL, criterion_id, iif(text != '', text, criterion.key) {tasks.OPEN_FLAGS}"
        " AND rater_id = ? ORDER BY position"
    )
    return list(map(LooseEnd._make, db.run(sql, rater)))


# Flags and drafts


def set_flag(
    db: Database,
    rater: RaterId,
    criterion: CriterionId,
    revision: int,
    flag: Flag | None,
    batch: BatchId | None = None,
    rank: str | None = None,
) -> None:
    """Log a flag in place of the rater's last on that criterion. None takes the flag back."""
    db.row("SELECT 1 FROM criterion WHERE id = ?", criterion)  # raises GoneError if it has been withdrawn
    earlier_id = db.value("SELECT max(id) FROM flag WHERE criterion_id = ? AND rater_id = ?", criterion, rater)
    flag_id = db.log(
        "flag",
        batch or db.sitting(),
        rank=rank,
        criterion_id=criterion,
        revision=revision,
        rater_id=rater,
        replaces_id=earlier_id,
        reason=flag.reason if flag else None,
        note=flag.note if flag else "",
        wording=flag.wording if flag else "",
    )
    checksums.add(db, "flag", flag_id)


def set_draft(db: Database, rater: RaterId, response: ResponseId, criterion: CriterionId, note: str) -> None:
    delete_draft(db, rater, response, criterion)
    db.insert("draft", rater_id=rater, response_id=response, criterion_id=criterion, note=note)


def delete_draft(db: Database, rater: RaterId, response: ResponseId, criterion: CriterionId) -> None:
    db.run("DELETE FROM draft WHERE (rater_id, response_id, criterion_id) = (?, ?, ?)", rater, response, criterion)


def read_drafts(db: Database, rater: RaterId) -> list[NoteDraft]:
    sql = (
        "SELECT response_id, criterion_id, revision, note FROM draft JOIN criterion ON id = criterion_id"
        " WHERE rater_id = ?"
    )
    return list(map(NoteDraft._make, db.run(sql, rater)))


# The bookmark and active time


def bookmark(db: Database, rater: RaterId) -> ResponseId | None:
    """Return the response at which an expert stopped."""
    response: ResponseId | None = db.value("SELECT response_id FROM bookmark WHERE rater_id = ?", rater)
    return response


def set_bookmark(db: Database, rater: RaterId, response: ResponseId) -> None:
    """Note where an expert is, unless that response has been withdrawn."""
    if bookmark(db, rater) != response:
        sql = "INSERT OR REPLACE INTO bookmark (rater_id, response_id) SELECT ?, id FROM response WHERE id = ?"
        db.run(sql, rater, response)


def add_time(db: Database, rater: RaterId, response: ResponseId, seconds: float) -> None:
    """Add to an expert's active time on a response, unless it has been withdrawn."""
    db.run(
        "INSERT INTO active_time (rater_id, response_id, seconds) SELECT ?1, id, ?3 FROM response WHERE id = ?2"
        " ON CONFLICT (rater_id, response_id) DO UPDATE SET seconds = seconds + excluded.seconds",
        rater,
        response,
        seconds,
    )


def active_seconds(db: Database, rater: RaterId) -> dict[ResponseId, float]:
    return dict(db.run("SELECT response_id, seconds FROM active_time WHERE rater_id = ?", rater))


def seconds_per_mark(db: Database) -> float | None:
    """Return the pace of all the experts, or None while it rests on too few marks or is too quick to believe."""
    marks_in_that_time = (
        f"SELECT count(*) FROM current WHERE answer IN {ANSWERED}"
        " AND (rater_id, response_id) = (spent.rater_id, spent.response_id)"
    )
    rows = db.run(f"SELECT seconds, ({marks_in_that_time}) FROM active_time AS spent")
    seconds = pace(map(TimedResponse._make, rows), FEWEST_MARKS_FOR_A_PLAN)
    return seconds if seconds and seconds >= FEWEST_SECONDS_FOR_A_PLAN else None
