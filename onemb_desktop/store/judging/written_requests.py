"""The requests that were written to files, and have no reply yet."""

from collections import Counter
from collections.abc import Container, Iterable

from onemb_desktop.domain.terms import RaterId, ResponseId
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks.rubrics import COUNTED

RequestKey = tuple[int, ResponseId, int]
"""The run, the response, and the criterion or 0."""

_STILL_NEEDED = f"""
    SELECT written.repeat, written.response, file, count(*) FROM written_request written
    JOIN response ON response.id = written.response
    WHERE written.rater_id = ? AND NOT EXISTS (
        SELECT 1 FROM current {COUNTED}
        WHERE (current.rater_id, current.response_id) = (written.rater_id, written.response)
        AND current.repeat = written.repeat AND written.criterion IN (0, current.criterion_id) AND answer IN {DECIDED}
    )
    GROUP BY written.repeat, written.response, file
"""


def note_written(db: Database, judge: RaterId, file: str, keys: Iterable[RequestKey]) -> None:
    db.run_many("INSERT OR REPLACE INTO written_request VALUES (?, ?, ?, ?, ?)", ((judge, *key, file) for key in keys))


def note_answered(db: Database, judge: RaterId, keys: Iterable[RequestKey]) -> None:
    sql = "DELETE FROM written_request WHERE (rater_id, repeat, response, criterion) = (?, ?, ?, ?)"
    db.run_many(sql, ((judge, *key) for key in keys))


def count_unanswered(db: Database, judge: RaterId) -> Counter[str]:
    """Count by file the requests that have neither a reply nor a verdict that came another way."""
    by_file: Counter[str] = Counter()
    for _, _, file, requests in db.run(_STILL_NEEDED, judge):
        by_file[file] += requests
    return by_file


def count_unanswered_in(db: Database, judge: RaterId, repeat: int, responses: Container[ResponseId]) -> Counter[str]:
    """Count only those of one run that are about these responses."""
    by_file: Counter[str] = Counter()
    for its_repeat, response, file, requests in db.run(_STILL_NEEDED, judge):
        if its_repeat == repeat and response in responses:
            by_file[file] += requests
    return by_file
