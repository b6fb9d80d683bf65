"""Each part of a study as the blocks that the window and the terminal show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from onemb_desktop.analysis.scores.analyses import Analysis, Study
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Headline, Table
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.scores import (
    breakdown,
    distribution,
    gated,
    leaderboard,
    leaderboard_tables,
    model_comparison,
    pass_at_k,
    penalties,
    rankings,
    reasons,
    screening,
)
from onemb_desktop.summaries.scores.lite import only_lite
from onemb_desktop.summaries.scores.model_cells import entrant_name, find_entrant

Block = Headline | Table | Chart


_MOST_RATERS_ACROSS = 6


@dataclass(frozen=True)
class ViewChoices:
    """Choices that change what is shown, and no figure."""

    model: str = ""
    """Whose distribution or curves to draw."""
    containing: str = ""
    """Only groups with this in their name go into a heat map."""
    every_group: bool = True
    """A heat map has every group, whether or not they fit."""


def stand_ins_note(study: Study) -> str:
    """Say how many of the marks and estimates behind the study are simulated or model-labelled. Empty if none is."""
    marks = study.rankings.stand_ins if study.rankings else study.scores.stand_ins
    return stand_in_notice(marks, study.stand_in_estimates)


def lite_note(study: Study) -> str:
    return only_lite(study.lite_tasks) if study.asked.lite else ""


def export_notes(study: Study) -> tuple[str, ...]:
    """Return what a table or a chart needs said beside it when it is copied or saved."""
    notes = (stand_ins_note(study), leaderboard.marks_note(study.scores), lite_note(study))
    return tuple(note for note in notes if note)


def section(study: Study, part: Analysis, view: ViewChoices) -> Iterator[Block]:
    """Yield the blocks of a part that the study was asked for.

    Away from the leaderboard, which says whose marks are used, a part's headline says so. The rankings use everyone's.
    """
    if part is Analysis.REASONS:  # they stand within the leaderboard or the comparison
        return
    must_name_marks = Analysis.LEADERBOARD not in study.asked.parts and part is not Analysis.RANKINGS
    for block in _SECTIONS[part](study, view):
        if must_name_marks and isinstance(block, Headline):
            yield replace(block, basis=f"{block.basis} {leaderboard.marks_note(study.scores)}".strip())
        else:
            yield block


def leaderboard_figures(study: Study) -> Iterator[Block]:
    """Yield the leaderboard's tables and chart, without its headline."""
    earnings = study.earnings or ()
    yield leaderboard_tables.leaderboard_table(study.scores, earnings)
    yield leaderboard_tables.leaderboard_chart(study.scores)
    if if_finished := leaderboard_tables.if_finished_table(study.scores, earnings):
        yield if_finished


def _leaderboard(study: Study, _: ViewChoices) -> Iterator[Block]:
    yield leaderboard.headline(study.scores)
    if not study.scores.has_marks:
        return
    table, *further = leaderboard_figures(study)
    yield table
    yield from _reasons(study)
    yield from further


def _reasons(study: Study) -> Iterator[Block]:
    if study.reasons and study.reasons.reasons:
        yield reasons.table(study.scores, study.reasons)


def _comparison(study: Study, _: ViewChoices) -> Iterator[Block]:
    comparison = study.comparison
    if comparison is None:
        yield Headline(
            tr("There is nothing to compare."), tr("It takes two models, or one model under two conditions.")
        )
        return
    yield model_comparison.headline(comparison)
    if comparison.tasks and entrant_name(comparison.first) != entrant_name(comparison.second):
        yield from _reasons(study)
        yield model_comparison.gap_chart(comparison)
        yield model_comparison.tasks_table(study.scores, comparison)


def _breakdowns(study: Study, view: ViewChoices) -> Iterator[Block]:
    for by_field in study.breakdowns or ():
        yield breakdown.headline(by_field)
        matching = breakdown.keep_groups_containing(by_field, view.containing)
        table = breakdown.heat_map(study.scores, matching, every_group=view.every_group)
        if table.rows or view.containing:
            yield replace(table, empty=tr("No matches"))


def _distribution(study: Study, view: ViewChoices) -> Iterator[Block]:
    if study.distribution is None:
        return
    chosen = find_entrant(study.distribution.models, view.model)
    yield distribution.headline(study.scores, study.distribution, chosen)
    yield distribution.histogram(study.scores, study.distribution, chosen)
    yield distribution.nearest_misses_table(study.scores, study.distribution, chosen)
    yield distribution.bands_table(study.scores, study.distribution)


def _penalties(study: Study, _: ViewChoices) -> Iterator[Block]:
    if study.penalties is None:
        return
    yield penalties.headline(study.penalties)
    if study.penalties.marked:
        yield penalties.most_incurred_table(study.scores, study.penalties)
        yield penalties.models_table(study.scores, study.penalties)


def _attempts(study: Study, view: ViewChoices) -> Iterator[Block]:
    models = pass_at_k.with_several_samples(study.attempts or ())
    if not models:
        yield pass_at_k.headline_without_samples()
        return
    chosen = find_entrant(models, view.model) or models[0]
    yield pass_at_k.headline(models, chosen)
    yield from pass_at_k.curve_charts(models, chosen)
    yield pass_at_k.models_table(study.scores, models)
    yield pass_at_k.every_k_table(study.scores, chosen)


def _gated(study: Study, _: ViewChoices) -> Iterator[Block]:
    yield gated.headline(study.gated or ())
    if study.gated:
        yield gated.models_table(study.scores, study.gated)
        yield gated.drop_chart(study.gated)


def _rankings(study: Study, _: ViewChoices) -> Iterator[Block]:
    if study.rankings is None:
        return
    yield rankings.headline(study.rankings)
    if study.rankings.pairs:
        yield rankings.agreement_table(study.rankings)
        yield rankings.ranks_table(study.scores, study.rankings, _MOST_RATERS_ACROSS)


def _screening(study: Study, _: ViewChoices) -> Iterator[Block]:
    if study.screening is None:
        return
    yield screening.headline(study.scores, study.screening)
    if study.screening.screened:
        yield from (table for table in screening.flagged_tables(study.scores, study.screening) if table.rows)
    if study.scores.excluded:
        yield leaderboard_tables.excluded_table(study.scores)


def _responses(study: Study, _: ViewChoices) -> Iterator[Block]:
    if not study.scores.has_marks:
        return
    if by_domain := leaderboard_tables.domains_table(study.scores):
        yield by_domain
    yield leaderboard_tables.responses_table(study.scores)


_SECTIONS = {
    Analysis.LEADERBOARD: _leaderboard,
    Analysis.COMPARISON: _comparison,
    Analysis.BREAKDOWNS: _breakdowns,
    Analysis.DISTRIBUTION: _distribution,
    Analysis.PENALTIES: _penalties,
    Analysis.ATTEMPTS: _attempts,
    Analysis.GATED: _gated,
    Analysis.RANKINGS: _rankings,
    Analysis.SCREENING: _screening,
    Analysis.RESPONSES: _responses,
}
