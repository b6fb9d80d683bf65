"""The leaderboard's headline: who leads, by how much, and what could change that."""

from collections.abc import Sequence

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.scores.leaderboard import ModelScore, PossibleRange, Scores
from onemb_desktop.analysis.scores.model_comparison import Gap
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import in_words, per_hundred, percent, plain, span
from onemb_desktop.summaries.parts.tables import Headline
from onemb_desktop.summaries.parts.whose_marks import describe_basis
from onemb_desktop.summaries.scores.model_cells import (
    entrant_name,
    task_count,
)
from onemb_desktop.summaries.scores.standing import describe_standing

_MOST_LEADERS_JOINED_BY_AND = 3


def headline(scores: Scores) -> Headline:
    """Say which model has the highest score, or why none can be said to."""
    if not scores.contenders:
        return _headline_without_models(scores)
    if reason := _why_not_ranked(scores):
        return Headline(tr("The models cannot be ranked on these marks."), reason, _basis(scores), _cautions(scores))
    finding, figures = _finding_and_figures(scores)
    basis = " ".join((*_baseline_gaps(scores), _basis(scores)))
    return Headline(finding, figures, basis, _cautions(scores))


def _headline_without_models(scores: Scores) -> Headline:
    """Say why no model has a score."""
    if not scores.models:
        return Headline(tr("There are no scores yet."), tr("The project has no responses."))
    if any(model.score.value is not None for model in scores.models):
        return Headline(tr("Only a human baseline has a score."), "", _basis(scores))
    furthest_marked = max(scores.models, key=lambda model: model.incomplete)
    return Headline(tr("There are no scores yet."), furthest_marked.score.reason or "", _basis(scores))


def _why_not_ranked(scores: Scores) -> str:
    """Say why the models cannot be ranked. Empty if they can."""
    if len(scores.contenders) > 1 and not scores.common_tasks:
        return tr("No task has a score for all of them.")
    if not scores.can_rank:
        return tr("They share only {tasks}.", tasks=task_count(scores.common_tasks))
    return ""


# Who leads


def _finding_and_figures(scores: Scores) -> tuple[str, str]:
    """Name the leader and give its figures, unless its place is in doubt."""
    best, *others = scores.contenders
    if any(is_sure_to_overtake(other, best) for other in others):
        return tr("The order is not settled."), tr("Counting the incomplete responses would change who leads.")

    gap = best.over_next
    is_overtaken = gap is not None and bool(gap.apart) and not gap.is_lead  # on the tasks that those two share
    if scores.standing and gap and not is_overtaken:
        figures = _leader_figures(scores, best, called=entrant_name(best))
        gap_to_next = tr(
            "Its gap to {model} is {gap} points.",
            model=entrant_name(others[0]),
            gap=in_words(gap.difference, per_hundred),
        )
        if not scores.same_tasks:
            gap_to_next += " " + tr("That is on the {tasks} that those two share.", tasks=task_count(gap.tasks))
        return describe_standing(scores, scores.standing), f"{figures} {gap_to_next}"

    level = [other for other in others if abs((other.common_score or 0) - (best.common_score or 0)) < ROUNDING]
    if level:
        return _name_joint_leaders([best, *level]), _leader_figures(scores, best, called=entrant_name(best))

    finding = _name_leader(scores, best)
    figures = _leader_figures(scores, best, called=tr("It"))
    if gap is None:
        return finding, figures
    figures += " " + _gap_to_next(gap, entrant_name(others[0]), on_own_tasks=not scores.same_tasks)
    if is_overtaken:
        return tr("The order is not settled."), f"{finding} {figures}"
    return finding, figures


def _name_joint_leaders(leaders: list[ModelScore]) -> str:
    names = [entrant_name(leader) for leader in leaders]
    listed = first_few(names) if len(names) > _MOST_LEADERS_JOINED_BY_AND else tr(" and ").join(names)
    return tr("{models} share the highest score.", models=listed)


def _name_leader(scores: Scores, best: ModelScore) -> str:
    name = entrant_name(best)
    if len(scores.contenders) == 1:
        if shows_unranked_score(scores):
            return tr("{model} is the only model with scores on enough tasks to be ranked.", model=name)
        return tr("{model} is the only model with a score.", model=name)
    if not scores.same_tasks:
        return tr("{model} has the highest score on the tasks that all share.", model=name)
    if shows_unranked_score(scores):
        return tr("{model} has the highest score of the models that are ranked.", model=name)
    return tr("{model} has the highest score.", model=name)


def shows_unranked_score(scores: Scores) -> bool:
    """Say whether a model in progress has a score, which may be higher than the leader's."""
    return any(model.in_progress and model.tasks for model in scores.models)


def _leader_figures(scores: Scores, best: ModelScore, *, called: str) -> str:
    if scores.same_tasks:
        return tr(
            "{model} scores {score} and passes {rate} of its tasks.",
            model=called,
            score=in_words(best.score, percent),
            rate=percent(best.pass_rate.value or 0),
        )
    return tr(
        "{model} scores {score} on the {tasks} shared.",
        model=called,
        score=percent(best.common_score or 0),
        tasks=task_count(scores.common_tasks),
    )


# Gaps


def _gap_to_next(gap: Gap, next_model: str, *, on_own_tasks: bool) -> str:
    if gap.apart is None:
        return tr("Next is {model}; the gap cannot be tested.", model=next_model)
    points = in_words(gap.difference, per_hundred)
    if on_own_tasks:
        points = tr("{gap}, on the {tasks} that those two share", gap=points, tasks=task_count(gap.tasks))
    if not gap.apart:
        return tr("It cannot be told apart from {model}: the gap in points is {gap}.", model=next_model, gap=points)
    if (gap.difference.value or 0) < 0:
        return tr("But {model} is measurably ahead of it: the gap in points is {gap}.", model=next_model, gap=points)
    return tr("It is measurably ahead of {model}: the gap in points is {gap}.", model=next_model, gap=points)


def _baseline_gaps(scores: Scores) -> list[str]:
    """Say how each person differs from the leader."""
    contenders = scores.contenders
    sentences = []
    for person in scores.models:
        if person.over_best and person.over_best.tasks:
            sentences.append(
                tr(
                    "The baseline, {name}, differs from {model} by {gap} points on {tasks}.",
                    name=person.model,
                    model=entrant_name(contenders[0]),
                    gap=in_words(person.over_best.difference, per_hundred),
                    tasks=task_count(person.over_best.tasks),
                )
            )
    return sentences


# What the incomplete responses could change


def _score_range(model: ModelScore) -> PossibleRange:
    return model.possible_score or PossibleRange(0, 0)


def range_in_words(possible: PossibleRange) -> str:
    if possible.lowest == possible.highest:
        return percent(possible.lowest)
    return span(possible.lowest, possible.highest, percent)


def possible_score(model: ModelScore) -> str:
    """Say what the model could score over all its responses that were begun."""
    return range_in_words(_score_range(model))


def is_sure_to_overtake(lower: ModelScore, upper: ModelScore) -> bool:
    """Say whether counting the incomplete responses puts `lower` ahead, whatever the missing answers are."""
    return bool(lower.incomplete or upper.incomplete) and _score_range(lower).lowest > _score_range(upper).highest


def _may_overtake(lower: ModelScore, upper: ModelScore) -> bool:
    """Say whether counting the incomplete responses puts `lower` ahead, if the missing answers go its way."""
    if not (lower.incomplete or upper.incomplete):
        return False
    return _score_range(lower).highest > _score_range(upper).lowest + ROUNDING


def could_reverse(scores: Scores) -> str:
    """Name the model best placed to overtake the first once the incomplete responses count. Empty if none can."""
    if not scores.can_rank or not scores.contenders:
        return ""
    best, *others = scores.contenders
    rivals = [other for other in others if _may_overtake(other, best)]
    if not rivals:
        return ""
    rival = max(rivals, key=lambda model: (_score_range(model).lowest, _score_range(model).highest))
    return tr(
        "{first} leads with the incomplete responses left out. Over all responses begun it would score {own},"
        " and {second} {other}.",
        first=entrant_name(best),
        own=possible_score(best),
        second=entrant_name(rival),
        other=possible_score(rival),
    )


# Cautions, and what the scores rest on


def in_progress(scores: Scores) -> str:
    """Name the models that are in progress. Empty if none is."""
    names = [entrant_name(model) for model in scores.models if model.in_progress]
    if not names:
        return ""
    return tr(
        "In progress and not ranked, with scores on under half as many tasks as the best-covered model: {models}.",
        models=first_few(names),
    )


def _missing_is_no_note() -> str:
    return tr("Criteria with no answer count as no, or as the lowest level, on every response that was begun.")


def cut_off_caution(scores: Scores) -> str:
    return tr("Responses that were cut off or refused are scored as they stand: {n:,}.", n=scores.cut_off)


def _cautions(scores: Scores) -> tuple[str, ...]:
    cautions = []
    if unranked := in_progress(scores):
        cautions.append(unranked)
    if not scores.same_tasks and scores.common_tasks and scores.can_rank:
        cautions.append(tr("The models have scores on different tasks, so they are ranked on those that all share."))
    if scores.cut_off:
        cautions.append(cut_off_caution(scores))
    if scores.missing_is_no:
        cautions.append(_missing_is_no_note())
    if not scores.can_rank:
        cautions.append(tr("Any two can still be compared on the tasks that those two share."))
    if reversal := could_reverse(scores):
        cautions.append(reversal)
    return tuple(cautions)


def judge_advice(scores: Scores, judges: Sequence[str]) -> str:
    """Point to the judges where the experts' marks are too scattered to rank on, as a sample's are. Else empty."""
    if scores.basis.is_judge or scores.can_rank or not judges:
        return ""
    return tr("The experts have marked too few of the same tasks. To rank the models, choose a judge under Marks.")


def passing(pass_mark: float) -> str:
    return tr("A response passes at {mark}%.", mark=plain(100 * pass_mark))


def marks_note(scores: Scores) -> str:
    """Say whose marks are used, and how."""
    note = describe_basis(scores.basis)
    if scores.missing_is_no:
        note += " " + _missing_is_no_note()
    return note.strip()


def criteria_left_out(scores: Scores) -> list[str]:
    """Count, in words, each kind of criterion that is in no score."""
    parts = []
    if scores.named_criteria:
        parts.append(
            trn(
                "{n} criterion whose answers have no order",
                "{n} criteria whose answers have no order",
                scores.named_criteria,
            )
        )
    if scores.not_applicable:
        parts.append(trn("{n} mark of not applicable", "{n} marks of not applicable", scores.not_applicable))
    return parts


def _left_out(scores: Scores) -> list[str]:
    """Count, in words, each kind of response or task that is in no score."""
    parts = []
    if incomplete := sum(model.incomplete for model in scores.models):
        parts.append(trn("{n} incomplete response", "{n} incomplete responses", incomplete))
    if unmarked := sum(model.unmarked for model in scores.models):
        parts.append(trn("{n} unmarked response", "{n} unmarked responses", unmarked))
    if unscorable := sum(model.unscorable for model in scores.models):
        parts.append(trn("{n} response with no positive weight", "{n} responses with no positive weight", unscorable))
    parts += criteria_left_out(scores)
    if scores.excluded:
        parts.append(trn("{n} excluded task", "{n} excluded tasks", len(scores.excluded)))
    return parts


def _basis(scores: Scores) -> str:
    """Say whose marks are used, what passes, and what is left out."""
    sentences = []
    if whose_marks := describe_basis(scores.basis):
        sentences.append(whose_marks)
    if scores.averages_domains:
        sentences.append(tr("In a score every domain counts equally, however many tasks it has."))
    sentences.append(passing(scores.pass_mark))
    if left_out := _left_out(scores):
        sentences.append(tr("Left out: {parts}.", parts=tr(", ").join(left_out)))
    if any(model.pass_tasks > model.tasks for model in scores.models):
        sentences.append(tr("The pass rate does count an incomplete response whose pass or fail is already certain."))
    return " ".join(sentences)
