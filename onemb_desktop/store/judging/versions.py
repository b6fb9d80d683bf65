"""Which model a judge's server said that it was. A verdict names its call, and the call keeps the version."""

from datetime import date, datetime
from typing import NamedTuple

from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.file.database import LIVE, Database, as_datetime
from onemb_desktop.store.tasks.rubrics import COUNTED


class VersionSeen(NamedTuple):
    name: str
    first_day: date
    last_day: date


class VerdictVersion(NamedTuple):
    response: int
    criterion: int
    version: str


def versions_in_run(db: Database, judge: RaterId, repeat: int) -> list[VersionSeen]:
    """List the versions that the replies in one of a judge's runs reported, oldest first."""
    rows = db.run(
        "SELECT model_version, min(time), max(time) FROM call WHERE (rater_id, repeat) = (?, ?)"
        f" AND model_version != '' AND {LIVE} GROUP BY model_version ORDER BY min(id)",
        judge,
        repeat,
    )
    return [VersionSeen(name, _day_of(first), _day_of(last)) for name, first, last in rows]


def _day_of(milliseconds: int) -> date:
    return as_datetime(milliseconds).date()


def versions_of_verdicts(db: Database, judge: RaterId) -> list[VerdictVersion]:
    """List the standing verdicts of a judge's first run whose version is known."""
    rows = db.run(
        f"SELECT current.response_id, current.criterion_id, model_version FROM current {COUNTED}"
        " JOIN entry ON entry.id = entry_id JOIN call ON call.id = json_extract(entry.meta, '$.call')"
        " WHERE (current.rater_id, current.repeat) = (?, 1) AND model_version != ''",
        judge,
    )
    return list(map(VerdictVersion._make, rows))


def last_run_number(db: Database, judge: RaterId) -> int:
    """Return the number of a judge's last run that has verdicts; 0 if it has none."""
    return int(db.value("SELECT coalesce(max(repeat), 0) FROM current WHERE rater_id = ?", judge))


def time_of_last_call(db: Database, judge: RaterId, repeat: int) -> datetime | None:
    milliseconds = db.value("SELECT max(time) FROM call WHERE (rater_id, repeat) = (?, ?)", judge, repeat)
    return None if milliseconds is None else as_datetime(milliseconds)
