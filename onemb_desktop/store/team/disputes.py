"""The marks that call for a ruling."""

from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.team.disputes import Dispute, DisputeCause
from onemb_desktop.domain.terms import CriterionId, ResponseId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, CELL

_DISPUTED = """(
    SELECT response_id, criterion_id, revision,
        sum(current.kind = 0 AND answer = 1) AS yes, sum(current.kind = 0 AND answer = 0) AS noes,
        sum(current.kind = 1 AND answer = 1) AS ruled_yes, sum(current.kind = 1 AND answer = 0) AS ruled_no,
        max(answer = 2) AS unsure, max(conflict) AS clash
    FROM rater CROSS JOIN current ON rater_id = rater.id
    WHERE rater.kind = 'expert' AND repeat = 1 AND answer <= 2 {only}
    GROUP BY 1, 2, 3 HAVING unsure OR (yes AND yes = noes) OR (ruled_yes AND ruled_no)
) AS cell JOIN criterion ON criterion.id = criterion_id AND criterion.revision = cell.revision AND leaf AND NOT retired
"""


def waiting(db: Database) -> int:
    return int(db.value(f"SELECT count(*) FROM {_DISPUTED.format(only='')} WHERE ruled_yes = ruled_no"))


def every(db: Database, response: ResponseId | None = None) -> list[Dispute]:
    """Settled or not; of the whole project, or of one response. In the order of the tasks and their rubrics."""
    only, values = ("", ()) if response is None else ("AND response_id = ?", (response,))
    rows = db.run(
        "SELECT response_id, criterion_id, task.key, model, condition, sample, criterion.key, criterion.text,"
        " CASE WHEN ruled_yes AND ruled_no THEN 0 WHEN clash THEN 1 WHEN yes AND yes = noes THEN 2 ELSE 3 END,"
        f" ruled_yes != ruled_no FROM {_DISPUTED.format(only=only)} JOIN response ON response.id = response_id"
        " JOIN task ON task.id = response.task_id ORDER BY task.id, position, criterion.id",
        *values,
    )
    causes = list(DisputeCause)
    return [Dispute._make((*row[:-2], causes[row[-2]], bool(row[-1]))) for row in rows]


def rivals(db: Database, response: ResponseId, criterion: CriterionId, revision: int) -> dict[str, list[Mark]]:
    """For each expert whose mark is in conflict, the marks that stand side by side."""
    conflicts = db.run(
        f"SELECT name, {CELL.replace('kind', 'current.kind')} FROM rater CROSS JOIN current ON rater_id = rater.id"
        " WHERE (response_id, criterion_id, revision, current.kind, repeat) = (?, ?, ?, 0, 1) AND conflict",
        response,
        criterion,
        revision,
    ).fetchall()
    heads = (
        f"WITH RECURSIVE live AS (SELECT * FROM entry WHERE {AT_CELL} AND {LIVE}), gone(id) AS ("
        " SELECT replaced_id FROM replacement JOIN live ON live.id = entry_id"
        " UNION SELECT replaced_id FROM replacement JOIN gone ON gone.id = entry_id)"
        " SELECT answer, note, quote FROM live WHERE answer <= 2 AND id NOT IN gone ORDER BY answer, note"
    )
    return {name: [mark_log.as_mark(*row) for row in db.run(heads, *cell)] for name, *cell in conflicts}


def salt(db: Database) -> str:
    """Differs between projects, and never changes within one."""
    return str(db.value("SELECT uid FROM project"))
