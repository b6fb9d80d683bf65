"""The models' scores."""

from onemb_desktop.analysis.scores import Scores, score
from onemb_desktop.operations.project import Project
from onemb_desktop.operations.results import Result, default_rater, with_raters
from onemb_desktop.store import evidence


def scores(
    project: Project, rater: str | None = None, *, missing_is_no: bool = False, or_judge: bool = False
) -> Result[Scores]:
    """By `rater`, else by the reference; with `or_judge`, by a judge where there are no experts' marks."""
    facts = evidence.read(project.db)
    chosen = default_rater(facts) if rater is None and or_judge else rater
    return with_raters(facts, score(facts, chosen, missing_is_no=missing_is_no))
