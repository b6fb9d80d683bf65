"""The penalties that the models incur."""

from dataclasses import replace

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.penalties import Penalties
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import count, percent, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table
from onemb_desktop.summaries.scores.model_cells import behind, name, share


def _of(part: int, whole: int, link: object) -> Cell:
    return replace(count(part, link), aside=tr("of {n:,}", n=whole))


def lead(found: Penalties) -> Lead:
    basis = tr("A penalty is a criterion with a negative weight. It is incurred when it is marked yes.")
    if not found.marked:
        return Lead(tr("No penalty has been marked."), "", basis)
    return Lead(
        tr("The models incur {share} of the penalties.", share=percent(found.incurred / found.marked)),
        tr("That is {n:,} of the {all:,} marked yes or no.", n=found.incurred, all=found.marked),
        basis,
    )


def most_incurred(result: Scores, found: Penalties, most: int | None = None) -> Table:
    columns = (
        Column(tr("Penalty")),
        Column(tr("Task")),
        Column(tr("Weight"), numeric=True),
        Column(tr("Incurred"), tr("Responses marked yes, of those marked yes or no."), True),
        Column(tr("Models"), tr("How many models incurred it."), True),
    )
    rows = []
    for one in found.most_incurred[:most]:
        text = one.text or one.criterion
        link = replace(behind(result, tasks=(one.task,)), title=text, criterion=one.id)
        counts = _of(one.incurred, one.marked, link), count(one.models, link)
        rows.append((Cell(text), Cell(one.task), Cell(weight(one.weight), order=one.weight), *counts))
    return Table(tr("Penalties most often incurred"), columns, tuple(rows), tr("There are none."))


def by_model(result: Scores, found: Penalties) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("Share incurred"), tr("Of the penalties marked yes or no on its responses."), True),
        Column(tr("Incurred"), tr("Of the penalties marked yes or no on its responses."), True),
        Column(tr("Responses with a penalty"), tr("Of its responses with a yes or no on some penalty."), True),
    )
    rows = []
    for one in (one for one in found.models if one.marked):
        link = behind(result, one, about=tr("Penalties"), tasks=one.tasks)
        counts = _of(one.incurred, one.marked, link), _of(one.responses_with_one, one.responses, link)
        rows.append((Cell(name(one)), share(one.incurred / one.marked, link), *counts))
    return Table(tr("Penalties by model"), columns, tuple(rows))
