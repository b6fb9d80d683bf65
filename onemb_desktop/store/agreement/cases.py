"""Everything that was said about one response."""

from collections import defaultdict

from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind, ResponseId
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.tasks.rubrics import COUNTED


def said(db: Database, response: ResponseId) -> dict[CriterionId, list[RaterMark]]:
    found = defaultdict(list)
    for criterion, name, kind, ruling, blind, *mark in db.run(
        "SELECT current.criterion_id, name, rater.kind, current.kind, blind_answer, current.answer, note, quote"
        f" FROM rater CROSS JOIN current ON current.rater_id = rater.id {COUNTED} JOIN entry ON entry.id = entry_id"
        f" WHERE (current.response_id, current.repeat) = (?, 1) AND current.answer IN {RECORDED}",
        response,
    ):
        found[criterion].append(
            RaterMark(name, RaterKind(kind), MarkKind(ruling), Answer(blind), mark_log.as_mark(*mark))
        )
    return dict(found)


def wordings(db: Database, criteria: set[CriterionId]) -> dict[CriterionId, tuple[str, str]]:
    """Each one's id within its task, and its text."""
    return {one: db.run("SELECT key, text FROM criterion WHERE id = ?", one).fetchone() for one in criteria}
