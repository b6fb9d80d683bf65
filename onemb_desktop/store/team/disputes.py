"""The marks that call for a ruling."""

from typing import Any

from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.team.disputes import Dispute, DisputeCause
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, ResponseId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import AT_CELL, MarkCell

# Conditions on the counts that `_disputed_cells` makes
_TIED = "is_tie(marked_yes, marked_no)"
_RULINGS_DIFFER = "(ruled_yes AND ruled_no)"
_SETTLED = "(ruled_yes != ruled_no)"


def _disputed_cells(also_where: str = "") -> str:
    """Give the FROM clause of each criterion of a response that has an unsure mark, a tie, or rulings that differ.

    Only the present wording of a criterion counts. A cell that has been ruled on is still among them.
    """
    return f"""(
        SELECT response_id, criterion_id, revision,
            sum(current.kind = {MarkKind.MARK} AND answer = {Answer.YES}) AS marked_yes,
            sum(current.kind = {MarkKind.MARK} AND answer = {Answer.NO}) AS marked_no,
            sum(current.kind = {MarkKind.RULING} AND answer = {Answer.YES}) AS ruled_yes,
            sum(current.kind = {MarkKind.RULING} AND answer = {Answer.NO}) AS ruled_no,
            max(answer = {Answer.UNSURE}) AS any_unsure,
            max(conflict) AS any_conflict
        FROM rater CROSS JOIN current ON rater_id = rater.id
        WHERE rater.kind = 'expert' AND repeat = 1 AND answer IN {ANSWERED} {also_where}
        GROUP BY response_id, criterion_id, revision
        HAVING any_unsure OR {_TIED} OR {_RULINGS_DIFFER}
    ) AS cell
    JOIN criterion ON criterion.id = criterion_id AND criterion.revision = cell.revision AND leaf AND NOT retired
    """


def count_waiting(db: Database) -> int:
    """Count the disputes that no majority of rulings settles."""
    return int(db.value(f"SELECT count(*) FROM {_disputed_cells()} WHERE NOT {_SETTLED}"))


def _cause(row: dict[str, Any]) -> DisputeCause:
    if row["rulings_differ"]:
        return DisputeCause.RULINGS_DIFFER
    if row["any_conflict"]:
        return DisputeCause.CONFLICT
    if row["tied"]:
        return DisputeCause.TIE
    return DisputeCause.UNSURE


def _as_dispute(row: dict[str, Any]) -> Dispute:
    return Dispute(
        response=row["response_id"],
        criterion=row["criterion_id"],
        task=row["task_key"],
        model=row["model"],
        condition=row["condition"],
        sample=row["sample"],
        criterion_key=row["criterion_key"],
        text=row["text"],
        cause=_cause(row),
        settled=bool(row["settled"]),
    )


def _read(db: Database, also_where: str = "", *values: object) -> list[Dispute]:
    rows = db.rows_by_name(
        f"SELECT cell.*, {_TIED} AS tied, {_RULINGS_DIFFER} AS rulings_differ, {_SETTLED} AS settled,"
        " task.key AS task_key, model, condition, sample, criterion.key AS criterion_key, criterion.text"
        f" FROM {_disputed_cells(also_where)} JOIN response ON response.id = response_id"
        " JOIN task ON task.id = response.task_id ORDER BY task.id, position, criterion.id",
        *values,
    )
    return [_as_dispute(row) for row in rows]


def read_all(db: Database) -> list[Dispute]:
    """Read the disputes, settled or not, in the order of the tasks and their rubrics."""
    return _read(db)


def find(db: Database, response: ResponseId, criterion: CriterionId) -> Dispute | None:
    for dispute in _read(db, "AND response_id = ?", response):
        if dispute.criterion == criterion:
            return dispute
    return None


def _unreplaced_marks(db: Database, cell: MarkCell) -> list[Mark]:
    rows = db.run(
        f"WITH RECURSIVE live AS (SELECT * FROM entry WHERE {AT_CELL} AND {LIVE}), replaced(id) AS ("
        " SELECT replaced_id FROM replacement JOIN live ON live.id = entry_id"
        " UNION SELECT replaced_id FROM replacement JOIN replaced ON replaced.id = entry_id)"
        f" SELECT answer, note, quote FROM live WHERE answer IN {ANSWERED} AND id NOT IN replaced"
        " ORDER BY answer, note",
        *cell,
    )
    return [mark_log.as_mark(answer, note, quote) for answer, note, quote in rows]


def conflicting_marks(
    db: Database, response: ResponseId, criterion: CriterionId, revision: int
) -> dict[str, list[Mark]]:
    """Read, for each expert who gave two answers on a criterion, the marks that stand side by side."""
    experts = db.run(
        "SELECT name, rater_id FROM rater CROSS JOIN current ON rater_id = rater.id"
        f" WHERE (response_id, criterion_id, revision, current.kind, repeat) = (?, ?, ?, {MarkKind.MARK}, 1)"
        " AND conflict",
        response,
        criterion,
        revision,
    ).fetchall()
    return {name: _unreplaced_marks(db, MarkCell(rater, response, criterion, revision)) for name, rater in experts}
