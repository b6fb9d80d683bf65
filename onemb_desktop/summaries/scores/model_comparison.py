"""Two entrants side by side."""

from functools import partial

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.model_comparison import ModelComparison, TaskPair
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import in_words, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.scores.model_cells import (
    entrant_name,
    link_to_responses,
    percent_cell,
    task_count,
)

_LONGEST_HEADING = 22


def _finding(comparison: ModelComparison) -> str:
    first = entrant_name(comparison.first)
    second = entrant_name(comparison.second)
    gap = comparison.gap
    if gap.apart is None:
        return tr("The gap between {first} and {second} cannot be tested.", first=first, second=second)
    if not gap.apart:
        return tr("{first} and {second} cannot be told apart.", first=first, second=second)
    ahead, behind = (first, second) if (gap.difference.value or 0) > 0 else (second, first)
    return tr("{first} is measurably ahead of {second}.", first=ahead, second=behind)


def _basis(comparison: ModelComparison) -> str:
    basis = tr(
        "Tasks won: {first} {one:,}, {second} {other:,}, level {level:,}. The gap in pass rate is {gap}.",
        first=entrant_name(comparison.first),
        one=comparison.first.higher_on,
        second=entrant_name(comparison.second),
        other=comparison.second.higher_on,
        level=comparison.level_on,
        gap=in_words(comparison.pass_rate_difference, per_hundred),
    )
    if unshared := comparison.first.only + comparison.second.only:
        basis += " " + tr("Left out: {tasks} with a score for only one of them.", tasks=task_count(unshared))
    return basis


def headline(comparison: ModelComparison) -> Headline:
    """Say whether one of the two is measurably ahead, and by how much."""
    first = entrant_name(comparison.first)
    second = entrant_name(comparison.second)
    difference = comparison.gap.difference
    if first == second:
        return Headline(tr("Choose two different models or conditions."))
    if difference.value is None:
        return Headline(
            tr("{first} and {second} cannot be compared.", first=first, second=second), difference.reason or ""
        )
    figures = tr(
        "On the {tasks} shared, {first} scores {one} and {second} {other}: a gap in points of {gap}.",
        tasks=task_count(comparison.gap.tasks),
        first=first,
        one=percent(comparison.first.score or 0),
        second=second,
        other=percent(comparison.second.score or 0),
        gap=in_words(difference, per_hundred),
    )
    cautions = (difference.reason,) if difference.reason else ()
    return Headline(_finding(comparison), figures, _basis(comparison), cautions)


def gap_chart(comparison: ModelComparison) -> IntervalChart:
    """Chart the gap on all the shared tasks and, where there are several domains, in each."""
    rows = [(tr("All shared tasks"), comparison.gap.difference, Tone.ACCENT)]
    if len(comparison.domains) > 1:
        rows += [(domain or tr("No domain"), gap, Tone.MUTED) for domain, gap in comparison.domains.items()]
    axis = tr(
        "points by which {first} is ahead of {second}",
        first=entrant_name(comparison.first),
        second=entrant_name(comparison.second),
    )
    return IntervalChart(tr("Gap in score"), axis, tuple(rows), line=0, scale=100)


def _task_row(scores: Scores, comparison: ModelComparison, pair: TaskPair) -> tuple[Cell, ...]:
    title = pair.title or pair.task
    link_to = partial(link_to_responses, scores, about=title, tasks=(pair.task,))
    return (
        Cell(title),
        Cell(pair.domain),
        percent_cell(pair.first, link_to(comparison.first)),
        percent_cell(pair.second, link_to(comparison.second)),
        Cell(per_hundred(pair.difference), order=pair.difference, link=link_to(comparison.first, comparison.second)),
    )


def tasks_table(scores: Scores, comparison: ModelComparison) -> Table:
    """Show the two scores on each shared task. Names too long to head a column go into the title."""
    title = tr("Task by task")
    first = entrant_name(comparison.first)
    second = entrant_name(comparison.second)
    if max(len(first), len(second)) > _LONGEST_HEADING:
        title = tr("Task by task: {first} (first) and {second} (second)", first=first, second=second)
        first = tr("First")
        second = tr("Second")
    columns = (
        Column(tr("Task")),
        Column(tr("Domain")),
        Column(first, numeric=True),
        Column(second, numeric=True),
        Column(tr("Gap"), tr("The first score less the second, in points."), numeric=True),
    )
    return Table(title, columns, tuple(_task_row(scores, comparison, pair) for pair in comparison.tasks))
