"""A study as the blocks that the report prints. It leaves out whatever the project has no data for."""

from collections.abc import Iterator

from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.summaries.scores import breakdown, distribution, gated, pass_at_k, penalties, rankings, screening
from onemb_desktop.summaries.scores.sections import Block, leaderboard_figures

_COLUMNS_ACROSS_PAGE = 5
_MOST_PENALTIES = 10


def leaderboard_blocks(study: Study) -> Iterator[Block]:
    if study.scores.has_marks:
        yield from leaderboard_figures(study)


def analysis_blocks(study: Study) -> Iterator[Block]:
    """Yield the analyses that follow the leaderboard."""
    scores = study.scores
    if not scores.has_marks:
        return
    for by_field in study.breakdowns or ():
        if len(breakdown.scored_groups(by_field)) > 1:
            yield breakdown.heat_map(scores, by_field, _COLUMNS_ACROSS_PAGE)
    if study.distribution and any(study.distribution.all_models.counts):
        yield distribution.headline(scores, study.distribution)
        yield distribution.histogram(scores, study.distribution)
    if study.penalties and study.penalties.incurred:
        yield penalties.headline(study.penalties)
        yield penalties.most_incurred_table(scores, study.penalties, _MOST_PENALTIES)
    if sampled := pass_at_k.with_several_samples(study.attempts or ()):
        yield pass_at_k.headline(sampled, sampled[0])
        yield from pass_at_k.curve_charts(sampled, sampled[0])
        yield pass_at_k.models_table(scores, sampled)
    if study.gated:
        yield gated.headline(study.gated)
        yield gated.models_table(scores, study.gated)
    if study.rankings and any(pair.tau.value is not None for pair in study.rankings.pairs):
        yield rankings.headline(study.rankings)
        yield rankings.agreement_table(study.rankings)
        yield rankings.ranks_table(scores, study.rankings, _COLUMNS_ACROSS_PAGE)
    if study.screening and study.screening.screened:
        yield screening.headline(scores, study.screening)
        yield from (table for table in screening.flagged_tables(scores, study.screening) if table.rows)
