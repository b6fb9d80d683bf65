"""A study as the blocks that the report prints. It leaves out whatever the project has no data for."""

from collections.abc import Iterator

from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.analysis.scores.breakdown import Breakdown
from onemb_desktop.summaries.scores import breakdown, distribution, gated, pass_at_k, penalties, rankings, screening
from onemb_desktop.summaries.scores.sections import Block

_COLUMNS_ACROSS_PAGE = 5
_MOST_PENALTIES = 5


def plain_blocks(study: Study) -> Iterator[Block]:
    """Yield what a client needs besides the leaderboard: the domains, and the faults. Each opens with its finding."""
    for by_field in _breakdowns(study):
        if by_field.field == "domain":
            yield breakdown.headline(by_field)
            yield breakdown.heat_map(study.scores, by_field, _COLUMNS_ACROSS_PAGE)
    if study.penalties and study.penalties.incurred:
        yield penalties.headline(study.penalties)
        yield penalties.most_incurred_table(study.scores, study.penalties, _MOST_PENALTIES)


def _breakdowns(study: Study) -> list[Breakdown]:
    return [by_field for by_field in study.breakdowns or () if len(breakdown.scored_groups(by_field)) > 1]


def analysis_blocks(study: Study) -> Iterator[Block]:
    """Yield the other analyses, for the appendix."""
    scores = study.scores
    if not scores.has_marks:
        return
    for by_field in _breakdowns(study):
        if by_field.field != "domain":
            yield breakdown.heat_map(scores, by_field, _COLUMNS_ACROSS_PAGE)
    if study.distribution and any(study.distribution.all_models.counts):
        yield distribution.headline(scores, study.distribution)
        yield distribution.histogram(scores, study.distribution)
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
