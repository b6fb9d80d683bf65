"""What limits the models' scores."""

from collections.abc import Iterator

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.report.limits.limit import ReportLimit, join_counts
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.scores.leaderboard import cut_off_caution

_ENOUGH_TASKS = 20


def score_limits(scores: Scores) -> Iterator[ReportLimit]:
    marked_models = [model for model in scores.models if model.possible_score and not model.human]
    if not marked_models:
        return
    basis = scores.basis
    if not basis.is_judge and (basis.rater or len(basis.experts) == 1):
        yield ReportLimit("one-marker", tr("The scores rest on one expert's marks. Another might mark differently."))
    left_out = join_counts(
        (tr("incomplete"), sum(model.incomplete for model in scores.models)),
        (tr("unmarked"), sum(model.unmarked for model in scores.models)),
    )
    if left_out:
        yield ReportLimit("scores-missing", tr("The scores leave out responses that are {counts}.", counts=left_out))
    if criteria := leaderboard.criteria_left_out(scores):
        yield ReportLimit("criteria-left-out", tr("The scores leave out {parts}.", parts=tr(" and ").join(criteria)))
    if reversal_warning := leaderboard.could_reverse(scores):
        yield ReportLimit("could-reverse", reversal_warning)
    in_progress_warning = leaderboard.in_progress(scores)
    if in_progress_warning:
        yield ReportLimit("in-progress", in_progress_warning)
    fewest_tasks = min(model.tasks for model in marked_models if not model.in_progress)
    if fewest_tasks < _ENOUGH_TASKS:
        yield ReportLimit("few-tasks", _describe_few_tasks(fewest_tasks, any_in_progress=bool(in_progress_warning)))
    if not scores.same_tasks:
        text = tr("The models have scores on different tasks; they share {n:,}.", n=scores.common_tasks)
        yield ReportLimit("different-tasks", text)
    if scores.cut_off:
        yield ReportLimit("cut-off", cut_off_caution(scores))


def _describe_few_tasks(fewest: int, *, any_in_progress: bool) -> str:
    if any_in_progress:
        return tr("A small sample: apart from those in progress, the fewest tasks behind a score is {n}.", n=fewest)
    return tr("A small sample: the fewest tasks behind a model's score is {n}.", n=fewest)
