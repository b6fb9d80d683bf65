"""The models' scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from onemb_desktop.analysis.scores.analyses import FOR_REPORT, Asked, Study, study
from onemb_desktop.analysis.scores.leaderboard import Scores, score
from onemb_desktop.analysis.scores.model_comparison import entrant_named
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import Result, default_rater, with_raters
from onemb_desktop.store import evidence
from onemb_desktop.store.agreement import cases


def scores(project: OpenProject, rater: str | None = None, *, missing_is_no: bool = False) -> Result[Scores]:
    """By `rater`, else by the reference."""
    facts = evidence.read(project.db)
    return with_raters(facts, score(facts, rater, missing_is_no=missing_is_no))


def study_of(project: OpenProject, facts: Evidence, rater: str | None, asked: Asked = FOR_REPORT) -> Study:
    """With the wording of the criteria that it lists."""
    with project.db.read():
        return study(facts, rater, partial(cases.wordings, project.db), asked)


def standings(
    project: OpenProject, asked: Asked, rater: str | None = None, *, or_judge: bool = False, pair: Sequence[str] = ()
) -> Result[Study]:
    """With `or_judge`, by a judge where there are no experts' marks. `pair` names the two to compare, as typed."""
    if not 0 < asked.low <= 1:
        raise InputError(tr("A very low score must be over 0 and at most 1, such as 0.2."))
    facts = evidence.read(project.db)
    if pair:
        asked = replace(asked, pair=tuple(entrant_named(facts, name) for name in pair))
        if len(set(asked.pair)) < len(pair):
            raise InputError(tr("Choose two different models or conditions."))
    chosen = default_rater(facts) if rater is None and or_judge else rater
    return with_raters(facts, study_of(project, facts, chosen, asked))
