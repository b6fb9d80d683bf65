"""How the ranking changes from judge to judge."""

from dataclasses import dataclass

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.rankings import RankedModel, Ranking, Rankings
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, percent
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table
from onemb_desktop.summaries.scores.model_cells import entrant_name, link_to_responses, task_count

_MOST_PAIRS_LISTED = 15


@dataclass(frozen=True)
class RaterLink:
    """Leads to responses as one rater marked them, whoever's marks the page is showing."""

    rater: str | None
    responses: DrillDown


def _rater_name(rater: str | None) -> str:
    return tr("The experts") if rater is None else rater


def _cautions(rankings: Rankings) -> tuple[str, ...]:
    if unshared := [_rater_name(ranking.rater) for ranking in rankings.raters if not ranking.shared]:
        names = first_few(unshared)
        return (tr("The models share too few tasks, so each is scored on its own, for: {names}.", names=names),)
    if len({ranking.tasks for ranking in rankings.raters}) > 1:
        return (tr("The rankings rest on different tasks, which can itself change the order."),)
    return ()


def headline(rankings: Rankings) -> Headline:
    """Say whether the ranking depends on who marks, and which two raters differ most."""
    basis = tr("Kendall's τ-b is 1 for the same order, 0 for unrelated orders and −1 for the reverse.")
    if not rankings.pairs:
        advice = tr("It takes scores from two judges, or from a judge and the experts.")
        return Headline(tr("There are no rankings to compare."), advice, basis)
    comparable = [pair for pair in rankings.pairs if pair.tau.value is not None]
    if not comparable:
        return Headline(tr("There are no rankings to compare."), rankings.pairs[0].tau.reason or "", basis)
    least_alike = min(comparable, key=lambda pair: pair.tau.value or 0)
    tau = least_alike.tau.value or 0
    if tau > 1 - ROUNDING:
        finding = tr("The ranking is the same whoever marks.")
        figures = tr("τ is {tau}.", tau=fixed(1))
    else:
        finding = tr("The ranking depends on who marks.")
        figures = tr(
            "The two that differ most, at τ {tau}: {first} and {second}.",
            tau=fixed(tau),
            first=_rater_name(least_alike.first),
            second=_rater_name(least_alike.second),
        )
    return Headline(finding, figures, basis, _cautions(rankings))


def agreement_table(rankings: Rankings) -> Table:
    columns = (
        Column(tr("Rankings")),
        Column(tr("Kendall's τ-b"), tr("Between the two rankings in the next table."), numeric=True),
        Column(tr("Pairs swapped"), tr("Pairs of models that the two put in opposite orders."), numeric=True),
        Column(tr("Models"), tr("Those with a score from both."), numeric=True),
    )
    pairs = rankings.pairs
    title = tr("Agreement between rankings")
    if len(pairs) > _MOST_PAIRS_LISTED:
        title = tr("{title}: the {n} least alike of {all:,}", title=title, n=_MOST_PAIRS_LISTED, all=len(pairs))
        pairs = tuple(
            sorted(pairs, key=lambda pair: (pair.tau.value is None, pair.tau.value or 0))[:_MOST_PAIRS_LISTED]
        )
    rows = tuple(
        (
            Cell(f"{_rater_name(pair.first)} · {_rater_name(pair.second)}"),
            cell(pair.tau),
            count(pair.swapped),
            count(pair.models),
        )
        for pair in pairs
    )
    return Table(title, columns, rows)


def _rank_cell(scores: Scores, ranking: Ranking, place: RankedModel) -> Cell:
    responses = link_to_responses(scores, place, about=_rater_name(ranking.rater), tasks=ranking.tasks)
    heat = 1 - (place.rank - 1) / max(len(ranking.places) - 1, 1)
    return Cell(
        str(place.rank),
        f"({percent(place.score)})",
        order=place.rank,
        link=RaterLink(ranking.rater, responses),
        heat=heat,
    )


def ranks_table(scores: Scores, rankings: Rankings, most_across: int) -> Table:
    """Show each model's rank by each rater. The raters run across or, where they are too many, the leading models."""
    cells_by_rater = [
        {entrant_name(place): _rank_cell(scores, ranking, place) for place in ranking.places}
        for ranking in rankings.raters
    ]
    raters = [_rater_name(ranking.rater) for ranking in rankings.raters]
    models = [name for name in map(entrant_name, scores.models) if any(name in cells for cells in cells_by_rater)]
    title = tr("Rank by whose marks")
    if len(raters) <= most_across:
        columns = [
            Column(rater, tr("Rank and score, on {tasks}.", tasks=task_count(len(ranking.tasks))), numeric=True)
            for rater, ranking in zip(raters, rankings.raters, strict=True)
        ]
        rows = [(Cell(model), *(cells.get(model, DASH) for cells in cells_by_rater)) for model in models]
        return Table(title, (Column(tr("Model")), *columns), tuple(rows))

    if len(models) > most_across:
        title = tr("{title}: the first {n} of {all:,}", title=title, n=most_across, all=len(models))
        models = models[:most_across]
    rows = [
        (Cell(rater), *(cells.get(model, DASH) for model in models))
        for rater, cells in zip(raters, cells_by_rater, strict=True)
    ]
    return Table(title, (Column(tr("Whose marks")), *(Column(model, numeric=True) for model in models)), tuple(rows))
