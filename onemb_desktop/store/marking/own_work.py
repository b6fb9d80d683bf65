"""One expert's work on responses: what there is to mark, their own marks, and where they stopped."""

from datetime import UTC, datetime

from onemb_desktop.domain.marking.marks import Flag, Mark, PastMark
from onemb_desktop.domain.marking.queue import MarkingSheet, QueueItem
from onemb_desktop.domain.terms import BatchId, CriterionId, RaterId, ResponseId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, MarkCell
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.team import checksums


def readable(db: Database) -> list[QueueItem]:
    return list(map(QueueItem._make, db.run(f"SELECT response.id, task.id, leaves {tasks.READABLE}")))


def sheet(db: Database, rater: RaterId | None, response: ResponseId) -> MarkingSheet:
    """With no rater, as somebody who has marked nothing yet sees it."""
    task, text, cut_off, digest = db.row(
        "SELECT task_id, coalesce(text, ''), cut_off, digest FROM response LEFT JOIN response_text ON response_id = id"
        " WHERE id = ?",
        response,
    )
    marks = db.run(
        f"SELECT current.criterion_id, current.answer, note, quote FROM current {COUNTED} JOIN entry ON entry.id ="
        " entry_id WHERE (current.rater_id, current.response_id, current.kind, current.repeat) = (?, ?, 0, 1)",
        rater,
        response,
    )
    flags = db.run(
        f"SELECT criterion_id, reason, note {tasks.OPEN_FLAGS} AND rater_id = ? AND task_id = ?", rater, task
    )
    return MarkingSheet(
        task=tasks.read(db, task),
        response=response,
        text=text,
        files=tuple(path for (path,) in db.run("SELECT path FROM attachment WHERE response_id = ?", response)),
        marks={criterion: mark_log.as_mark(*row) for criterion, *row in marks},
        flags={criterion: Flag(reason, note) for criterion, reason, note in flags},
        cut_off=bool(cut_off),
        digest=digest,
        blind=rater is None or mark_log.is_blind(db, rater, response),
    )


def check_still_there(db: Database, response: ResponseId, criterion: CriterionId, digest: str | None = None) -> None:
    """Raise GoneError if a withdrawal took the response or the criterion away, or the text that had this digest."""
    sql = (
        "SELECT 1 FROM response JOIN criterion USING (task_id) WHERE response.id = ?1 AND criterion.id = ?2"
        " AND (?3 IS NULL OR digest = ?3)"
    )
    db.row(sql, response, criterion, digest)


def own_mark(db: Database, cell: MarkCell) -> Mark:
    row = db.run(f"SELECT entry_id, answer FROM current WHERE {AT_CELL}", *cell).fetchone()
    if row is None:
        return Mark()
    entry, answer = row
    return mark_log.as_mark(answer, *db.run("SELECT note, quote FROM entry WHERE id = ?", entry).fetchone())


def history(db: Database, rater: RaterId, response: ResponseId, criterion: CriterionId) -> list[PastMark]:
    """This expert's own entries, newest first."""
    rows = db.run(
        f"SELECT answer, note, quote, entry.time, batch.kind != 'sitting',"
        f" entry.revision = criterion.revision AND {LIVE}"
        " FROM entry JOIN batch ON batch.id = batch_id JOIN criterion ON criterion.id = criterion_id"
        " WHERE (response_id, criterion_id, rater_id, entry.kind, repeat) = (?, ?, ?, 0, 1) ORDER BY entry.id DESC",
        response,
        criterion,
        rater,
    )
    return [
        PastMark(mark_log.as_mark(*said), datetime.fromtimestamp(time / 1000, UTC), bool(imported), bool(counted))
        for *said, time, imported, counted in rows
    ]


def lacking_notes(db: Database, rater: RaterId) -> dict[ResponseId, int]:
    return dict(
        db.run(
            f"SELECT current.response_id, count(*) FROM current {COUNTED} JOIN entry ON entry.id = entry_id WHERE"
            " (current.rater_id, current.kind, current.repeat, note) = (?, 0, 1, '')"
            f" AND current.answer IN {ANSWERED} GROUP BY 1",
            rater,
        )
    )


def set_flag(
    db: Database,
    rater: RaterId,
    criterion: CriterionId,
    revision: int,
    flag: Flag | None,
    batch: BatchId | None = None,
    rank: str | None = None,
) -> None:
    db.row("SELECT 1 FROM criterion WHERE id = ?", criterion)
    earlier = db.value("SELECT max(id) FROM flag WHERE criterion_id = ? AND rater_id = ?", criterion, rater)
    said = {"reason": flag.reason if flag else None, "note": flag.note if flag else ""}
    id_ = db.log(
        "flag",
        batch or db.sitting(),
        rank=rank,
        criterion_id=criterion,
        revision=revision,
        rater_id=rater,
        replaces_id=earlier,
        **said,
    )
    checksums.add(db, "flag", id_)


def set_draft(db: Database, rater: RaterId, response: ResponseId, criterion: CriterionId, note: str | None) -> None:
    db.run("DELETE FROM draft WHERE (rater_id, response_id, criterion_id) = (?, ?, ?)", rater, response, criterion)
    if note is not None:
        db.insert("draft", rater_id=rater, response_id=response, criterion_id=criterion, note=note)


def drafts(db: Database, rater: RaterId) -> list[tuple[ResponseId, CriterionId, int, str]]:
    return db.run(
        "SELECT response_id, criterion_id, revision, note FROM draft JOIN criterion ON id = criterion_id"
        " WHERE rater_id = ?",
        rater,
    ).fetchall()


def add_time(db: Database, rater: RaterId, response: ResponseId, seconds: float) -> None:
    db.run(
        "INSERT INTO active_time (rater_id, response_id, seconds) SELECT ?1, id, ?3 FROM response WHERE id = ?2"
        " ON CONFLICT (rater_id, response_id) DO UPDATE SET seconds = seconds + excluded.seconds",
        rater,
        response,
        seconds,
    )


def times(db: Database, rater: RaterId) -> dict[ResponseId, float]:
    return dict(db.run("SELECT response_id, seconds FROM active_time WHERE rater_id = ?", rater))


def bookmark(db: Database, rater: RaterId) -> ResponseId | None:
    found: ResponseId | None = db.value("SELECT response_id FROM bookmark WHERE rater_id = ?", rater)
    return found


def set_bookmark(db: Database, rater: RaterId, response: ResponseId) -> None:
    if bookmark(db, rater) != response:
        db.run(
            "INSERT OR REPLACE INTO bookmark (rater_id, response_id) SELECT ?, id FROM response WHERE id = ?",
            rater,
            response,
        )


def seconds_per_mark(db: Database) -> float | None:
    """The experts' pace, once it rests on 50 marks."""
    seconds, marks = db.run(
        f"SELECT total(seconds), total(n) FROM (SELECT seconds, (SELECT count(*) FROM current"
        f" WHERE answer IN {ANSWERED} AND"
        " (rater_id, response_id) = (spent.rater_id, spent.response_id)) AS n FROM active_time AS spent) WHERE n > 0"
    ).fetchone()
    return float(seconds / marks) if marks >= 50 else None
