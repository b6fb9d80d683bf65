"""Tasks that do not tell the models apart."""

from collections.abc import Sequence

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.screening import Screened, Screening
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table
from onemb_desktop.summaries.scores.model_cells import behind, share, task_count


def lead(result: Scores, found: Screening) -> Lead:
    basis = tr("A task is screened once two or more models have answered it and all those responses have marks.")
    if any(model.in_progress for model in result.models):
        basis += " " + tr("A model in progress counts only on the tasks that it has a score for.")
    if not found.screened:
        return Lead(tr("No task can be screened yet."), "", basis)
    if found.not_screened:
        basis += " " + tr("Not yet screened: {tasks}.", tasks=task_count(found.not_screened))
    flagged = len({one.task for one in (*found.all_pass, *found.all_low)})
    figures = tr(
        "Of {tasks} screened, every model passes {easy:,} and scores under {low}% on {hard:,}.",
        tasks=task_count(found.screened),
        easy=len(found.all_pass),
        hard=len(found.all_low),
        low=plain(100 * found.low),
    )
    if not flagged:
        return Lead(tr("No task is too easy or too hard for all the models."), figures, basis)
    finding = trn(
        "{n} task may be too easy, too hard or faulty.", "{n} tasks may be too easy, too hard or faulty.", flagged
    )
    return Lead(finding, figures, basis)


def _table(result: Scores, title: str, tasks: Sequence[Screened]) -> Table:
    columns = (
        Column(tr("Task")),
        Column(tr("Title")),
        Column(tr("Domain")),
        Column(tr("Models"), numeric=True),
        Column(tr("Lowest score"), tr("An incomplete response counts at the least that it could score."), True),
        Column(tr("Highest score"), tr("An incomplete response counts at the most that it could score."), True),
    )
    rows = []
    for one in tasks:
        link = behind(result, about=one.title or one.task, tasks=(one.task,))
        figures = count(one.models, link), share(one.lowest, link), share(one.highest, link)
        rows.append((Cell(one.task), Cell(one.title), Cell(one.domain), *figures))
    return Table(title, columns, tuple(rows), tr("There are none."))


def tables(result: Scores, found: Screening) -> tuple[Table, Table]:
    low = tr("Tasks on which every model scores under {low}%", low=plain(100 * found.low))
    return _table(result, tr("Tasks that every model passes"), found.all_pass), _table(result, low, found.all_low)
