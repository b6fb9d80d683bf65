"""Counting what a project holds, and what it still waits for."""

from onemb_desktop.domain.project.status import Holdings, ProjectStatus, RaterCount
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.answers import DECIDED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.tasks.tasks import READABLE, WITH_TEXT_AND_RUBRIC, awaiting_approval, finished_responses
from onemb_desktop.store.value import estimates, given_values, rates


def _has(db: Database, rows: str) -> bool:
    return bool(db.value(f"SELECT EXISTS (SELECT 1 {rows})"))


def read_holdings(db: Database) -> Holdings:
    with_marks = "FROM rater WHERE NOT withdrawn AND EXISTS (SELECT 1 FROM current WHERE rater_id = rater.id)"
    return Holdings(
        tasks=_has(db, "FROM task"),
        texts=_has(db, WITH_TEXT_AND_RUBRIC),
        experts_with_marks=db.value(f"SELECT count(*) {with_marks} AND kind = ?", RaterKind.EXPERT.value),
        verdicts=_has(db, f"{with_marks} AND kind = '{RaterKind.JUDGE.value}'"),
        sample=_has(db, "FROM draw"),
        returns=_has(db, "FROM receipt"),
        hours_or_values=_has(db, f"FROM estimate WHERE {LIVE}") or _has(db, f"FROM given_value WHERE {LIVE}"),
    )


def read_status(db: Database) -> ProjectStatus:
    mark_counts = dict(
        db.run(f"SELECT rater_id, count(*) FROM current {COUNTED} WHERE answer IN {DECIDED} GROUP BY rater_id")
    )
    rater_rows = db.run("SELECT id, name, kind FROM rater WHERE NOT withdrawn ORDER BY id").fetchall()
    readable = {response for (response,) in db.run(f"SELECT response.id {READABLE}")}
    finished = set(finished_responses(db))
    drawn = samples.drawn(db)
    held_responses = awaiting_approval(db)
    awaited = [held for held in held_responses if not held.rejected and held.response not in finished]
    if drawn:
        awaited = [held for held in awaited if held.response in drawn]
    with_hours_and_rate = estimates.standing(db).keys() & rates.standing(db).keys()
    return ProjectStatus(
        tasks=db.value("SELECT count(*) FROM task"),
        criteria=db.value("SELECT coalesce(sum(leaves), 0) FROM task"),
        responses=db.value("SELECT count(*) FROM response"),
        marks=sum(mark_counts.values()),
        raters=tuple(RaterCount(name, RaterKind(kind), mark_counts.get(id_, 0)) for id_, name, kind in rater_rows),
        readable=len(readable),
        unmarked=len(readable - finished),
        valued=len(with_hours_and_rate | given_values.standing_values(db).keys()),
        sampled=len(drawn),
        sample_left=len((drawn & readable) - finished),
        held_back=len(held_responses),
        to_review=len({held.task for held in awaited}),
        valuing=any(_has(db, f"FROM {table} WHERE {LIVE}") for table in ("estimate", "rate_choice", "given_value")),
    )
