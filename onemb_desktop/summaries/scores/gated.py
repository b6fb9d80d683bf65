"""The gated score and drop."""

from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.gated import ALONE, BASELINE, TEST, Gated
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import cell, count, in_words, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.scores.model_cells import behind, linked


def lead(found: Sequence[Gated]) -> Lead:
    basis = tr(
        "Only tasks that a model passes alone count. The gated score is its score on them under the condition test,"
        " and the drop is baseline less test."
    )
    if not found:
        advice = tr("Import responses with a condition column that says alone, baseline or test.")
        return Lead(tr("There is no gated score."), advice, basis)
    if (best := found[0]).score.value is None:
        return Lead(tr("There is no gated score."), best.score.reason or "", basis)
    figures = tr(
        "It scores {score} under test; its drop in points is {drop}.",
        score=in_words(best.score, percent),
        drop=in_words(best.drop, per_hundred),
    )
    level = [one.model for one in found if one.score.value is not None and best.score.value - one.score.value < 1e-9]
    differ = len({one.passed_alone for one in found}) > 1
    caution = tr("The models pass different tasks alone, so their gated scores rest on different tasks.")
    finding = tr("{model} has the highest gated score.", model=best.model)
    if sum(one.score.value is not None for one in found) == 1:
        finding = tr("{model} is the only model with a gated score.", model=best.model)
    elif len(level) > 1:
        finding = tr("{model} shares the highest gated score.", model=best.model)
    return Lead(finding, figures, basis, (caution,) if differ else ())


def table(result: Scores, found: Sequence[Gated]) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("Passed alone"), tr("Tasks whose mean score alone reaches the pass mark, of those marked."), True),
        Column(tr("Gated score (95% interval)"), tr("The score under test, on the tasks passed alone."), True),
        Column(tr("Baseline score"), tr("The score under baseline, on the tasks passed alone."), True),
        Column(tr("Drop (95% interval)"), tr("Baseline less test, in points, on the tasks that have both."), True),
        Column(tr("Tasks"), tr("Tasks passed alone that have a score under test."), True),
    )

    def row(one: Gated) -> tuple[Cell, ...]:
        def under(*roles: str) -> DrillDown:
            entrants = (Entrant(one.model, one.conditions.get(role, role)) for role in roles)
            return behind(result, *entrants, about=tr("Passed alone"), tasks=one.passed_alone)

        return (
            Cell(one.model),
            replace(count(len(one.passed_alone), under(ALONE)), aside=tr("of {n:,}", n=one.tried_alone)),
            linked(cell(one.score, percent), under(TEST)),
            linked(cell(one.baseline, percent), under(BASELINE)),
            linked(cell(one.drop, per_hundred), under(BASELINE, TEST)),
            count(one.tasks, under(TEST)),
        )

    return Table(tr("Gated score"), columns, tuple(map(row, found)))


def chart(found: Sequence[Gated]) -> IntervalChart:
    rows = tuple((one.model, one.drop, Tone.ACCENT) for one in found)
    return IntervalChart(tr("Drop"), tr("baseline less test, in points"), rows, 0, 100)
