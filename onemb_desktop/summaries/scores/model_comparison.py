"""Two entrants side by side."""

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.model_comparison import ModelComparison
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import in_words, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.scores.model_cells import behind, name, share, task_count

_LONGEST_HEADING = 22


def lead(found: ModelComparison) -> Lead:
    first, second, gap = found.first, found.second, found.gap
    names = {"first": name(first), "second": name(second)}
    if name(first) == name(second):
        return Lead(tr("Choose two different models or conditions."))
    if gap.difference.value is None:
        return Lead(tr("{first} and {second} cannot be compared.", **names), gap.difference.reason or "")
    if gap.apart is None:
        finding = tr("The gap between {first} and {second} cannot be tested.", **names)
    elif gap.apart:
        ahead, other = (first, second) if gap.difference.value > 0 else (second, first)
        finding = tr("{first} is measurably ahead of {second}.", first=name(ahead), second=name(other))
    else:
        finding = tr("{first} and {second} cannot be told apart.", **names)
    figures = tr(
        "On the {tasks} shared, {first} scores {one} and {second} {other}: a gap in points of {gap}.",
        tasks=task_count(gap.tasks),
        one=percent(first.score or 0),
        other=percent(second.score or 0),
        gap=in_words(gap.difference, per_hundred),
        **names,
    )
    basis = [
        tr(
            "Tasks won: {first} {one:,}, {second} {other:,}, level {level:,}. The gap in pass rate is {gap}.",
            one=first.higher_on,
            other=second.higher_on,
            level=found.level_on,
            gap=in_words(found.pass_rate_difference, per_hundred),
            **names,
        )
    ]
    if only := first.only + second.only:
        basis.append(tr("Left out: {tasks} with a score for only one of them.", tasks=task_count(only)))
    return Lead(finding, figures, " ".join(basis), (gap.difference.reason,) if gap.difference.reason else ())


def chart(found: ModelComparison) -> IntervalChart:
    domains = found.domains.items() if len(found.domains) > 1 else ()
    rows = (
        (tr("All shared tasks"), found.gap.difference, Tone.ACCENT),
        *((domain or tr("No domain"), figure, Tone.MUTED) for domain, figure in domains),
    )
    axis = tr("points by which {first} is ahead of {second}", first=name(found.first), second=name(found.second))
    return IntervalChart(tr("Gap in score"), axis, rows, 0, 100)


def tasks(result: Scores, found: ModelComparison) -> Table:
    title, sides = tr("Task by task"), (name(found.first), name(found.second))
    if max(map(len, sides)) > _LONGEST_HEADING:
        title = tr("Task by task: {first} (first) and {second} (second)", first=sides[0], second=sides[1])
        sides = tr("First"), tr("Second")
    columns = (
        Column(tr("Task")),
        Column(tr("Domain")),
        *(Column(side, numeric=True) for side in sides),
        Column(tr("Gap"), tr("The first score less the second, in points."), True),
    )
    rows = []
    for one in found.tasks:
        first, second, both = (
            behind(result, *whose, about=one.title or one.task, tasks=(one.task,))
            for whose in ([found.first], [found.second], [found.first, found.second])
        )
        gap = Cell(per_hundred(one.difference), order=one.difference, link=both)
        rows.append(
            (Cell(one.title or one.task), Cell(one.domain), share(one.first, first), share(one.second, second), gap)
        )
    return Table(title, columns, tuple(rows))
