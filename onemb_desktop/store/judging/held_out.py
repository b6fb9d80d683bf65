"""The experts' marks on the held-out tasks, and whether a judge has been asked about them."""

from onemb_desktop.domain.terms import RaterId, RaterKind, ResponseId
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import Database

_MARKED_HELD_OUT = f"""
    SELECT response_id, criterion_id FROM current
    JOIN response ON response.id = response_id JOIN task ON task.id = response.task_id
    WHERE rater_id IN (SELECT id FROM rater WHERE kind = '{RaterKind.EXPERT}')
    AND answer IN {DECIDED} AND task.split IS NOT 'tuning'
"""


def marked_responses(db: Database) -> set[ResponseId]:
    return {response for (response,) in db.run(f"SELECT DISTINCT response_id FROM ({_MARKED_HELD_OUT})")}


def has_verdicts(db: Database, judge: RaterId) -> bool:
    sql = (
        f"SELECT 1 FROM current WHERE rater_id = ? AND answer IN {DECIDED}"
        f" AND (response_id, criterion_id) IN ({_MARKED_HELD_OUT})"
    )
    return db.value(sql, judge) is not None
