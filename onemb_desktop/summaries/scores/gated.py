"""The gated score and drop."""

from collections.abc import Sequence

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.gated import ALONE, BASELINE, TEST, GatedScore
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import cell, count, in_words, per_hundred, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.scores.model_cells import (
    count_out_of,
    link_to_responses,
    with_link,
)


def _name_best(models: Sequence[GatedScore]) -> str:
    name = models[0].model
    best, *others = [model.score.value for model in models if model.score.value is not None]
    if not others:
        return tr("{model} is the only model with a gated score.", model=name)
    if any(best - other < ROUNDING for other in others):
        return tr("{model} shares the highest gated score.", model=name)
    return tr("{model} has the highest gated score.", model=name)


def headline(models: Sequence[GatedScore]) -> Headline:
    """Name the model with the highest gated score. The models come best first."""
    basis = tr(
        "Only tasks that a model passes alone count. The gated score is its score on them under the condition test,"
        " and the drop is baseline less test."
    )
    if not models:
        advice = tr("Import responses with a condition column that says alone, baseline or test.")
        return Headline(tr("There is no gated score."), advice, basis)
    best = models[0]
    if best.score.value is None:
        return Headline(tr("There is no gated score."), best.score.reason or "", basis)
    figures = tr(
        "It scores {score} under test; its drop in points is {drop}.",
        score=in_words(best.score, percent),
        drop=in_words(best.drop, per_hundred),
    )
    cautions = []
    if len({model.passed_alone for model in models}) > 1:
        cautions.append(tr("The models pass different tasks alone, so their gated scores rest on different tasks."))
    return Headline(_name_best(models), figures, basis, tuple(cautions))


def _model_row(scores: Scores, gated: GatedScore) -> tuple[Cell, ...]:
    def link_to(*roles: str) -> DrillDown:
        entrants = [Entrant(gated.model, gated.conditions.get(role, role)) for role in roles]
        return link_to_responses(scores, *entrants, about=tr("Passed alone"), tasks=gated.passed_alone)

    return (
        Cell(gated.model),
        count_out_of(len(gated.passed_alone), gated.tried_alone, link_to(ALONE)),
        with_link(cell(gated.score, percent), link_to(TEST)),
        with_link(cell(gated.baseline, percent), link_to(BASELINE)),
        with_link(cell(gated.drop, per_hundred), link_to(BASELINE, TEST)),
        count(gated.tasks, link_to(TEST)),
    )


def models_table(scores: Scores, models: Sequence[GatedScore]) -> Table:
    columns = (
        Column(tr("Model")),
        Column(
            tr("Passed alone"), tr("Tasks whose mean score alone reaches the pass mark, of those marked."), numeric=True
        ),
        Column(tr("Gated score (95% interval)"), tr("The score under test, on the tasks passed alone."), numeric=True),
        Column(tr("Baseline score"), tr("The score under baseline, on the tasks passed alone."), numeric=True),
        Column(
            tr("Drop (95% interval)"), tr("Baseline less test, in points, on the tasks that have both."), numeric=True
        ),
        Column(tr("Tasks"), tr("Tasks passed alone that have a score under test."), numeric=True),
    )
    return Table(tr("Gated score"), columns, tuple(_model_row(scores, model) for model in models))


def drop_chart(models: Sequence[GatedScore]) -> IntervalChart:
    rows = tuple((model.model, model.drop, Tone.ACCENT) for model in models)
    return IntervalChart(tr("Drop"), tr("baseline less test, in points"), rows, line=0, scale=100)
