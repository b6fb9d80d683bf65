"""Each part of a study as the blocks that the window, the terminal and the report show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from onemb_desktop.analysis.scores.analyses import Analysis, Study
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Lead, Table
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.scores import (
    breakdown,
    distribution,
    gated,
    leaderboard,
    model_comparison,
    pass_at_k,
    penalties,
    rankings,
    screening,
)
from onemb_desktop.summaries.scores.model_cells import name

Block = Lead | Table | Chart
_ON_PAPER = 5
"""Columns of figures that fit across a page."""


@dataclass(frozen=True)
class View:
    """Choices that change what is shown, and no figure."""

    model: str = ""
    """Whose distribution or curves to draw."""
    containing: str = ""
    """Only groups with this in their name go into a heat map."""
    whole: bool = True
    """A heat map has every group, whether or not they fit."""


def stand_ins(study: Study) -> str:
    return stand_in_notice(
        study.rankings.stand_ins if study.rankings else study.scores.stand_ins, study.stand_in_estimates
    )


def notes(study: Study) -> tuple[str, ...]:
    """What a table or a chart needs said beside it when it is taken away."""
    return tuple(filter(None, (stand_ins(study), leaderboard.marks(study.scores))))


def _leaderboard(study: Study) -> Iterator[Block]:
    yield from (leaderboard.models(study.scores, study.earnings or ()), leaderboard.chart(study.scores))
    yield from filter(None, [leaderboard.possible(study.scores, study.earnings or ())])


def section(study: Study, part: Analysis, view: View) -> Iterator[Block]:
    """A part that the study was asked for. Away from the leaderboard, its opening says whose marks it rests on."""
    alone = Analysis.LEADERBOARD not in study.asked.parts and part is not Analysis.RANKINGS
    for block in _blocks(study, part, view):
        if alone and isinstance(block, Lead):
            yield replace(block, basis=f"{block.basis} {leaderboard.marks(study.scores)}".strip())
        else:
            yield block


def _blocks(study: Study, part: Analysis, view: View) -> Iterator[Block]:
    result = study.scores
    match part:
        case Analysis.LEADERBOARD:
            yield from (leaderboard.lead(result), *_leaderboard(study))
        case Analysis.COMPARISON if pair := study.comparison:
            yield model_comparison.lead(pair)
            if pair.tasks and name(pair.first) != name(pair.second):
                yield from (model_comparison.chart(pair), model_comparison.tasks(result, pair))
        case Analysis.COMPARISON:
            yield Lead(
                tr("There is nothing to compare."), tr("It takes two models, or one model under two conditions.")
            )
        case Analysis.BREAKDOWNS:
            for field in study.breakdowns or ():
                yield breakdown.lead(field)
                table = breakdown.heat_map(result, breakdown.narrowed(field, view.containing), whole=view.whole)
                if table.rows or view.containing:
                    yield replace(table, empty=tr("No matches"))
        case Analysis.DISTRIBUTION if spread := study.distribution:
            chosen = next((one for one in spread.models if name(one) == view.model), None)
            yield from (distribution.lead(result, spread, chosen), distribution.chart(result, spread, chosen))
            yield from (distribution.nearest(result, spread, chosen), distribution.bands(result, spread))
        case Analysis.PENALTIES if faults := study.penalties:
            yield penalties.lead(faults)
            if faults.marked:
                yield from (penalties.most_incurred(result, faults), penalties.by_model(result, faults))
        case Analysis.ATTEMPTS:
            curves = pass_at_k.repeated(study.attempts or ())
            curve = next((one for one in curves if name(one) == view.model), curves[0] if curves else None)
            yield pass_at_k.lead(curves, curve)
            if curve:
                yield from pass_at_k.charts(curves, curve)
                yield from (pass_at_k.models(result, curves), pass_at_k.curve(result, curve))
        case Analysis.GATED:
            yield gated.lead(study.gated or ())
            if study.gated:
                yield from (gated.table(result, study.gated), gated.chart(study.gated))
        case Analysis.RANKINGS if orders := study.rankings:
            yield rankings.lead(orders)
            if orders.pairs:
                yield from (rankings.pairs(orders), rankings.places(result, orders))
        case Analysis.SCREENING if screened := study.screening:
            yield screening.lead(result, screened)
            yield from (
                *(screening.tables(result, screened) if screened.screened else ()),
                leaderboard.excluded(result),
            )
        case Analysis.RESPONSES:
            yield from filter(None, (leaderboard.domains(result), leaderboard.responses(result)))


def leaderboard_blocks(study: Study) -> Iterator[Block]:
    """For the report."""
    if any(model.possible_score for model in study.scores.models):
        yield from _leaderboard(study)


def analysis_blocks(study: Study) -> Iterator[Block]:
    """For the report, without the analyses that the project has no data for."""
    result = study.scores
    if not any(model.possible_score for model in result.models):
        return
    for field in study.breakdowns or ():
        if sum(any(one.tasks for one in group.models) for group in field.groups) > 1:
            yield breakdown.heat_map(result, field, _ON_PAPER)
    if (spread := study.distribution) and any(spread.all_models.counts):
        yield from (distribution.lead(result, spread), distribution.chart(result, spread))
    if (faults := study.penalties) and faults.incurred:
        yield from (penalties.lead(faults), penalties.most_incurred(result, faults, 10))
    if curves := pass_at_k.repeated(study.attempts or ()):
        yield pass_at_k.lead(curves, curves[0])
        yield from pass_at_k.charts(curves, curves[0])
        yield pass_at_k.models(result, curves)
    if study.gated:
        yield from (gated.lead(study.gated), gated.table(result, study.gated))
    if (orders := study.rankings) and any(pair.tau.value is not None for pair in orders.pairs):
        yield from (rankings.lead(orders), rankings.pairs(orders), rankings.places(result, orders, _ON_PAPER))
    if (screened := study.screening) and screened.screened:
        yield screening.lead(result, screened)
        yield from (table for table in screening.tables(result, screened) if table.rows)
