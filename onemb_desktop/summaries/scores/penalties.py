"""The penalties that the models incur."""

from dataclasses import replace

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.penalties import Penalties
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import count, percent, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table
from onemb_desktop.summaries.scores.model_cells import (
    count_out_of,
    entrant_name,
    link_to_responses,
    percent_cell,
)


def headline(penalties: Penalties) -> Headline:
    basis = tr(
        "A penalty is a criterion with a negative weight. It is incurred when it is marked yes or, on a scale, above"
        " the lowest level."
    )
    if not penalties.marked:
        return Headline(tr("No penalty has been marked."), "", basis)
    return Headline(
        tr("The models incur {share} of the penalties.", share=percent(penalties.incurred / penalties.marked)),
        tr("That is {n:,} of the {all:,} that apply and are marked.", n=penalties.incurred, all=penalties.marked),
        basis,
    )


def most_incurred_table(scores: Scores, penalties: Penalties, most_rows: int | None = None) -> Table:
    columns = (
        Column(tr("Penalty")),
        Column(tr("Task"), task_ids=True),
        Column(tr("Weight"), numeric=True),
        Column(tr("Incurred"), tr("Of the responses on which it applies and is marked."), numeric=True),
        Column(tr("Models"), tr("How many models incurred it."), numeric=True),
    )
    rows = []
    for penalty in penalties.most_incurred[:most_rows]:
        text = penalty.text or penalty.criterion
        link = replace(link_to_responses(scores, tasks=(penalty.task,)), title=text, criterion=penalty.id)
        row = (
            Cell(text),
            Cell(penalty.task),
            Cell(weight(penalty.weight), order=penalty.weight),
            count_out_of(penalty.incurred, penalty.marked, link),
            count(penalty.models, link),
        )
        rows.append(row)
    return Table(tr("Penalties most often incurred"), columns, tuple(rows), empty=tr("There are none."))


def models_table(scores: Scores, penalties: Penalties) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("Share incurred"), tr("Of the penalties marked on its responses."), numeric=True),
        Column(tr("Incurred"), tr("Of the penalties marked on its responses."), numeric=True),
        Column(tr("Responses with a penalty"), tr("Of its responses with a mark on some penalty."), numeric=True),
    )
    rows = []
    for model in penalties.models:
        if not model.marked:
            continue
        link = link_to_responses(scores, model, about=tr("Penalties"), tasks=model.tasks)
        row = (
            Cell(entrant_name(model)),
            percent_cell(model.incurred / model.marked, link),
            count_out_of(model.incurred, model.marked, link),
            count_out_of(model.responses_with_one, model.responses, link),
        )
        rows.append(row)
    return Table(tr("Penalties by model"), columns, tuple(rows))
