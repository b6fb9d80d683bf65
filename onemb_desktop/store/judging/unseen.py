"""The verdicts that were given without something that the files hold."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from onemb_desktop.domain.documents import DOCUMENT_ENDINGS, OTHER_DOCUMENT_ENDINGS, PICTURE_ENDINGS
from onemb_desktop.domain.terms import CriterionId, RaterId, ResponseId
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.rubrics import COUNTED


class UnseenVerdict(NamedTuple):
    rater: RaterId
    response: ResponseId
    criterion: CriterionId
    is_unread: bool
    """Release 0.1.0 gave it, with none of the response's documents. Otherwise the judge lacked only a part."""


def _was_unread(db: Database, response: ResponseId) -> bool:
    """Say whether a response has a document, or nothing but pictures. Release 0.1.0 read neither."""
    paths = db.run("SELECT path FROM attachment WHERE response_id = ?", response)
    endings = {PurePosixPath(path).suffix.lower() for (path,) in paths}
    has_text = db.value("SELECT text != '' FROM response_text WHERE response_id = ?", response)
    is_only_pictures = bool(endings) and endings <= set(PICTURE_ENDINGS) and not has_text
    return is_only_pictures or not endings.isdisjoint((*DOCUMENT_ENDINGS, *OTHER_DOCUMENT_ENDINGS))


def _with_files(db: Database) -> list[ResponseId]:
    """List the responses that have files, or whose task has."""
    rows = db.run(
        "SELECT id FROM response WHERE id IN (SELECT response_id FROM attachment)"
        " OR task_id IN (SELECT task_id FROM attachment)"
    )
    return [response for (response,) in rows]


def unseen_verdicts(db: Database, repeat: int = 1) -> Iterator[UnseenVerdict]:
    """Yield those that stand in one run of each judge."""
    for response in _with_files(db):
        yield from unseen_on(db, response, repeat)


def unseen_on(db: Database, response: ResponseId, repeat: int) -> Iterator[UnseenVerdict]:
    """Yield those on one response. A verdict of release 0.1.0 does not say whether it is partial."""
    rows = db.run(
        "SELECT current.rater_id, current.criterion_id, json_extract(entry.meta, '$.partial'),"
        " (SELECT left_out != '[]' FROM call_body WHERE call_id = json_extract(entry.meta, '$.call'))"
        f" FROM current {COUNTED} JOIN entry ON entry.id = entry_id"
        " JOIN batch ON batch.id = entry.batch_id AND batch.kind = 'run'"
        " WHERE current.rater_id IN (SELECT rater_id FROM judge)"
        f" AND (current.response_id, current.repeat) = (?, ?) AND current.answer IN {DECIDED}",
        response,
        repeat,
    ).fetchall()
    was_unread = bool(rows) and _was_unread(db, response)
    has_attachments = db.value("SELECT 1 FROM attachment JOIN response USING (task_id) WHERE response.id = ?", response)
    for rater, criterion, is_partial, left_files_out in rows:
        is_old = is_partial is None
        if is_old and was_unread:
            yield UnseenVerdict(rater, response, criterion, is_unread=True)
        elif is_partial or (is_old and (left_files_out or has_attachments)):
            yield UnseenVerdict(rater, response, criterion, is_unread=False)
