"""The models' scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.report.scope import narrow_to_lite
from onemb_desktop.analysis.scores.analyses import AnalysisRequest, Study, run_study
from onemb_desktop.analysis.scores.leaderboard import Scores, score_models
from onemb_desktop.analysis.scores.model_comparison import entrant_named
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.whose_marks import Result, default_rater, with_judge_check, with_raters
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.evidence import read as read_evidence
from onemb_desktop.store.tasks.lite import required_lite_tasks


def scores(project: OpenProject, rater: str | None = None, *, missing_is_no: bool = False) -> Result[Scores]:
    """Score the models and their responses by `rater`, or else by the reference."""
    evidence = read_evidence(project.db)
    return with_raters(evidence, score_models(evidence, rater, missing_is_no=missing_is_no))


def _find_pair(evidence: Evidence, names: Sequence[str]) -> tuple[Entrant, ...]:
    pair = tuple(entrant_named(evidence, name) for name in names)
    if len(set(pair)) < len(pair):
        raise InputError(tr("Choose two different models or conditions."))
    return pair


def study_models(
    project: OpenProject,
    asked: AnalysisRequest,
    rater: str | None = None,
    *,
    or_judge: bool = False,
    pair: Sequence[str] = (),
) -> Result[Study]:
    """Run the analyses that are asked for, by `rater` or else by the reference.

    With `or_judge`, a judge's verdicts are used where there are no experts' marks. `pair` names the two entrants to
    compare, as they were typed.
    """
    if not 0 < asked.low <= 1:
        raise InputError(tr("A very low score must be over 0 and at most 1, such as 0.2."))
    whole = read_evidence(project.db)
    if asked.lite:
        with project.db.read():
            required_lite_tasks(project.db)
    evidence = narrow_to_lite(whole) if asked.lite else whole
    if pair:
        asked = replace(asked, pair=_find_pair(evidence, pair))
    if rater is None and or_judge:
        rater = default_rater(evidence)
    with project.db.read():
        figures = run_study(evidence, rater, partial(cases.wordings, project.db), asked)
    return with_judge_check(whole, figures, rater)
