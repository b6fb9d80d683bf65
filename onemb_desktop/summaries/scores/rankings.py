"""How the ranking changes from judge to judge."""

from dataclasses import dataclass

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.rankings import RankedModel, Ranking, Rankings
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, percent
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table
from onemb_desktop.summaries.scores.model_cells import BLANK, behind, name, task_count


@dataclass(frozen=True)
class ByRater:
    """Responses as one rater marked them, whoever's marks the page is showing."""

    rater: str | None
    behind: DrillDown


def _rater(rater: str | None) -> str:
    return tr("The experts") if rater is None else rater


def lead(found: Rankings) -> Lead:
    basis = tr("Kendall's τ-b is 1 for the same order, 0 for unrelated orders and −1 for the reverse.")
    if not found.pairs:
        advice = tr("It takes scores from two judges, or from a judge and the experts.")
        return Lead(tr("There are no rankings to compare."), advice, basis)
    if not (defined := [pair for pair in found.pairs if pair.tau.value is not None]):
        return Lead(tr("There are no rankings to compare."), found.pairs[0].tau.reason or "", basis)
    cautions = []
    if loose := [_rater(one.rater) for one in found.raters if not one.shared]:
        cautions.append(
            tr("The models share too few tasks, so each is scored on its own, for: {names}.", names=some(loose))
        )
    elif len({one.tasks for one in found.raters}) > 1:
        cautions.append(tr("The rankings rest on different tasks, which can itself change the order."))
    worst = min(defined, key=lambda pair: pair.tau.value or 0)
    if (worst.tau.value or 0) > 1 - 1e-9:
        return Lead(
            tr("The ranking is the same whoever marks."), tr("τ is {tau}.", tau=fixed(1)), basis, tuple(cautions)
        )
    figures = tr(
        "The two that differ most, at τ {tau}: {first} and {second}.",
        tau=fixed(worst.tau.value or 0),
        first=_rater(worst.first),
        second=_rater(worst.second),
    )
    return Lead(tr("The ranking depends on who marks."), figures, basis, tuple(cautions))


def pairs(found: Rankings) -> Table:
    columns = (
        Column(tr("Rankings")),
        Column(tr("Kendall's τ-b"), tr("Between the two rankings in the next table."), True),
        Column(tr("Pairs swapped"), tr("Pairs of models that the two put in opposite orders."), True),
        Column(tr("Models"), tr("Those with a score from both."), True),
    )
    rows = tuple(
        (Cell(f"{_rater(one.first)} · {_rater(one.second)}"), cell(one.tau), count(one.swapped), count(one.models))
        for one in found.pairs
    )
    return Table(tr("Agreement between rankings"), columns, rows)


def places(result: Scores, found: Rankings, most_raters: int | None = None) -> Table:
    raters = found.raters[:most_raters]

    def place(ranking: Ranking, one: RankedModel | None) -> Cell:
        if one is None:
            return BLANK
        link = ByRater(ranking.rater, behind(result, one, about=_rater(ranking.rater), tasks=ranking.tasks))
        heat = 1 - (one.rank - 1) / max(len(ranking.places) - 1, 1)
        return Cell(str(one.rank), f"({percent(one.score)})", order=one.rank, link=link, heat=heat)

    each = [{name(one): one for one in ranking.places} for ranking in raters]
    rows = tuple(
        (Cell(model), *(place(ranking, own.get(model)) for ranking, own in zip(raters, each, strict=True)))
        for model in map(name, result.models)
        if any(model in own for own in each)
    )
    columns = (
        Column(_rater(one.rater), tr("Rank and score, on {tasks}.", tasks=task_count(len(one.tasks))), True)
        for one in raters
    )
    return Table(tr("Rank by whose marks"), (Column(tr("Model")), *columns), rows)
