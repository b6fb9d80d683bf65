"""Tasks that do not tell the models apart."""

from collections.abc import Sequence

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.screening import ScreenedTask, Screening
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table
from onemb_desktop.summaries.scores.model_cells import (
    link_to_responses,
    percent_cell,
    task_count,
)


def headline(scores: Scores, screening: Screening) -> Headline:
    """Count the tasks that may be too easy, too hard or faulty."""
    basis = tr("A task is screened once two or more models have answered it and all those responses have marks.")
    if any(model.in_progress for model in scores.models):
        basis += " " + tr("A model in progress counts only on the tasks that it has a score for.")
    if not screening.screened:
        return Headline(tr("No task can be screened yet."), "", basis)
    if screening.not_screened:
        basis += " " + tr("Not yet screened: {tasks}.", tasks=task_count(screening.not_screened))
    flagged = len({task.task for task in (*screening.all_pass, *screening.all_low)})
    figures = tr(
        "Of {tasks} screened, {easy:,} are passed by every model, and on {hard:,} every model scores under {low}%.",
        tasks=task_count(screening.screened),
        easy=len(screening.all_pass),
        hard=len(screening.all_low),
        low=plain(100 * screening.low),
    )
    if not flagged:
        return Headline(tr("No task is too easy or too hard for all the models."), figures, basis)
    finding = trn(
        "{n} task may be too easy, too hard or faulty.", "{n} tasks may be too easy, too hard or faulty.", flagged
    )
    return Headline(finding, figures, basis)


def _tasks_table(scores: Scores, title: str, tasks: Sequence[ScreenedTask]) -> Table:
    columns = (
        Column(tr("Task"), task_ids=True),
        Column(tr("Title"), task_titles=True),
        Column(tr("Domain")),
        Column(tr("Models"), numeric=True),
        Column(tr("Lowest score"), tr("An incomplete response counts at the least that it could score."), numeric=True),
        Column(tr("Highest score"), tr("An incomplete response counts at the most that it could score."), numeric=True),
    )
    rows = []
    for task in tasks:
        link = link_to_responses(scores, about=task.title or task.task, tasks=(task.task,))
        row = (
            Cell(task.task),
            Cell(task.title),
            Cell(task.domain),
            count(task.models, link),
            percent_cell(task.lowest, link),
            percent_cell(task.highest, link),
        )
        rows.append(row)
    return Table(title, columns, tuple(rows), empty=tr("There are none."))


def flagged_tables(scores: Scores, screening: Screening) -> tuple[Table, Table]:
    """List the tasks that every model passes, and those on which every model scores very low."""
    all_low_title = tr("Tasks on which every model scores under {low}%", low=plain(100 * screening.low))
    return (
        _tasks_table(scores, tr("Tasks that every model passes"), screening.all_pass),
        _tasks_table(scores, all_low_title, screening.all_low),
    )
