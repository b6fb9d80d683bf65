"""Every rater's marks on one response, and the wording of criteria."""

from collections import defaultdict
from typing import NamedTuple

from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind, ResponseId
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.tasks.rubrics import COUNTED


class _MarkRow(NamedTuple):
    criterion: CriterionId
    rater: str
    rater_kind: str
    kind: int
    blind_answer: int
    answer: int
    note: str
    quote: str | None
    repeat: int


def marks_by_criterion(
    db: Database, response: ResponseId, *, later_runs: bool = False
) -> dict[CriterionId, list[RaterMark]]:
    """Return the standing marks, verdicts and rulings on each criterion of a response.

    Without `later_runs`, a judge's are those of its first run.
    """
    rows = db.run(
        "SELECT current.criterion_id, name, rater.kind, current.kind, blind_answer, current.answer, note, quote,"
        " current.repeat"
        f" FROM rater CROSS JOIN current ON current.rater_id = rater.id {COUNTED} JOIN entry ON entry.id = entry_id"
        f" WHERE current.response_id = ? AND (current.repeat = 1 OR ?) AND current.answer IN {RECORDED}",
        response,
        later_runs,
    )
    marks = defaultdict(list)
    for row in map(_MarkRow._make, rows):
        marks[row.criterion].append(
            RaterMark(
                rater=row.rater,
                rater_kind=RaterKind(row.rater_kind),
                kind=MarkKind(row.kind),
                blind_answer=Answer(row.blind_answer),
                mark=mark_log.as_mark(row.answer, row.note, row.quote),
                repeat=row.repeat,
            )
        )
    return dict(marks)


def wordings(db: Database, criteria: set[CriterionId]) -> dict[CriterionId, CriterionWording]:
    """Return each criterion's id within its task, and its text."""
    sql = "SELECT key, text FROM criterion WHERE id = ?"
    return {criterion: CriterionWording._make(db.row(sql, criterion)) for criterion in criteria}
