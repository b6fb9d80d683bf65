"""The scores around the pass mark."""

import math
from dataclasses import replace
from itertools import pairwise

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.scores.distribution import Distribution, ModelSpread, ScoreBands
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.charts import Bar, BarChart
from onemb_desktop.summaries.parts.numerals import count, fixed, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.scores.model_cells import behind, name, share


def _spread(found: Distribution, chosen: ModelSpread | None) -> ScoreBands:
    return chosen.spread if chosen else found.all_models


def lead(result: Scores, found: Distribution, chosen: ModelSpread | None = None) -> Lead:
    spread = _spread(found, chosen)
    if not (total := sum(spread.counts)):
        return Lead(tr("No response is marked yes or no on every criterion."))
    return Lead(
        trn("{n} response is a near miss.", "{n} responses are near misses.", spread.near_misses),
        tr(
            "That is, at most {points} points under the pass mark of {mark}%. Narrow passes: {n:,}.",
            points=plain(100 * found.near),
            mark=plain(100 * result.pass_mark),
            n=spread.narrow_passes,
        ),
        tr("{who}. Complete responses: {n:,}.", who=name(chosen) if chosen else tr("All models"), n=total),
    )


def chart(result: Scores, found: Distribution, chosen: ModelSpread | None = None) -> BarChart:
    def tone(low: float) -> Tone:
        short = result.pass_mark - low - ROUNDING
        return Tone.ACCENT if short < 0 else Tone.BAD if short < found.near else Tone.MUTED

    bars = tuple(
        Bar(100 * low, max(100 * high, 100 * low + 1), n, tone(low))
        for (low, high), n in zip(pairwise(found.edges), _spread(found, chosen).counts, strict=True)
    )
    title = tr("Distribution of scores: {who}", who=name(chosen) if chosen else tr("All models"))
    axis = tr("score in %; the dashed line is the pass mark")
    return BarChart(title, axis, tr("responses"), bars, 100 * result.pass_mark)


def bands(result: Scores, found: Distribution) -> Table:
    points, mark = plain(100 * found.near), result.pass_mark
    columns = (
        Column(tr("Well short"), tr("More than {points} points under the pass mark.", points=points), True),
        Column(tr("Near misses"), tr("Up to {points} points under the pass mark.", points=points), True),
        Column(tr("Narrow passes"), tr("Less than {points} points over the pass mark.", points=points), True),
        Column(tr("Clear passes"), tr("{points} points or more over the pass mark.", points=points), True),
    )
    edges = (-math.inf, *(edge - ROUNDING for edge in (mark - found.near, mark, mark + found.near)), math.inf)

    def row(one: ModelSpread) -> tuple[Cell, ...]:
        counts = (one.spread.well_short, one.spread.near_misses, one.spread.narrow_passes, one.spread.clear_passes)
        cells = (
            count(n, replace(behind(result, one, about=column.title), scores=ends))
            for n, column, ends in zip(counts, columns, pairwise(edges), strict=True)
        )
        return Cell(name(one)), *cells

    rows = tuple(row(one) for one in found.models if any(one.spread.counts))
    return Table(tr("Responses around the pass mark"), (Column(tr("Model")), *columns), rows)


def nearest(result: Scores, found: Distribution, chosen: ModelSpread | None = None) -> Table:
    columns = (
        Column(tr("Task")),
        Column(tr("Model")),
        Column(tr("Score"), numeric=True),
        Column(tr("Points short"), numeric=True),
    )
    rows = []
    for one in _spread(found, chosen).nearest:
        title, short = one.title or one.task, 100 * (result.pass_mark - one.score)
        link = behind(result, one, about=title, tasks=(one.task,))
        points = Cell(fixed(short, 2), order=short, link=link)
        who = Cell(name(one), tr("sample {n}", n=one.sample) if one.sample != 1 else "")
        rows.append((Cell(title), who, share(one.score, link), points))
    return Table(tr("The nearest misses"), columns, tuple(rows), tr("There are none."))
