"""Each model's score and pass rate, and their order."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.core.intervals import wilson
from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix, none_if_nan, row_means
from onemb_desktop.analysis.scores.costs import cost_per_response
from onemb_desktop.analysis.scores.model_comparison import Gap, gap_between
from onemb_desktop.analysis.scores.standing import Standing, find_standing
from onemb_desktop.domain.evidence import Bools, Evidence, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import Money

PLACES_THAT_RANK = 9
"""Scores that agree to this many decimal places share a rank."""


@dataclass(frozen=True)
class PossibleRange:
    """The lowest and highest that a figure could become, over every response that the rater began."""

    lowest: float
    highest: float


@dataclass(frozen=True)
class ResponseScore:
    task: str
    model: str
    condition: str
    sample: int
    score: float | None
    lowest: float | None
    highest: float | None
    passes: bool | None
    unknown: int
    """Criteria that are unmarked, unsure, unscored or tied."""
    excluded: bool
    """Its task is excluded, so it counts for no model."""


@dataclass(frozen=True)
class ModelScore:
    model: str
    condition: str
    score: Figure
    pass_rate: Figure
    possible_score: PossibleRange | None
    possible_pass_rate: PossibleRange | None
    tasks: int
    """Tasks with a complete response."""
    pass_tasks: int
    """Tasks with a response whose pass or fail is known."""
    complete: int
    incomplete: int
    undecided: int
    unmarked: int
    unscorable: int
    """These five count responses. An undecided one could still pass or fail; an unscorable one has nothing to earn."""
    domains: dict[str, float]
    common_score: float | None
    """The score on the tasks that every ranked model has a score for; models are ranked by it."""
    human: bool
    """A person's answers: a baseline, which has no rank."""
    in_progress: bool
    """It has a score on under half as many tasks as the best-covered model, and so has no rank."""
    cost: Money | None = None
    """Of one response, on average."""
    rank: int | None = None
    over_next: Gap | None = None
    """Its lead over the model below it."""
    over_best: Gap | None = None
    """A person's lead over the first model."""


@dataclass(frozen=True)
class Exclusion:
    task: str
    title: str
    reason: str


@dataclass(frozen=True)
class Scores:
    """The leaderboard."""

    basis: Basis
    pass_mark: float
    missing_is_no: bool
    common_tasks: int
    same_tasks: bool
    can_rank: bool
    cut_off: int
    """Responses begun that had been cut off or refused."""
    models: tuple[ModelScore, ...]
    """Best first; then the models in progress, and then people."""
    responses: tuple[ResponseScore, ...]
    stand_ins: StandIns
    tasks: tuple[str, ...]
    """Those that are not excluded."""
    shared: tuple[str, ...]
    """Those that every ranked model has a score for."""
    excluded: tuple[Exclusion, ...]
    named_criteria: int
    """Criteria on named scales, which are in no score."""
    not_applicable: int
    """Criteria of responses that are left out of their scores, because they do not apply."""
    averages_domains: bool = False
    """A score is a mean over several domains, and not simply over tasks."""
    standing: Standing | None = None

    @property
    def has_marks(self) -> bool:
        """Whether any response that could earn a score has been begun."""
        return any(model.possible_score for model in self.models)

    @property
    def contenders(self) -> list[ModelScore]:
        """The models that are set in order, best first: those with a score that are not in progress."""
        scored = [model for model in self.models if model.score.value is not None]
        return [model for model in scored if not model.human and not model.in_progress]


def by_model(evidence: Evidence) -> dict[tuple[str, str], Ints]:
    """Return the indexes of the responses of each model and condition."""
    groups = defaultdict(list)
    for index, key in enumerate(evidence.responses.keys):
        groups[key.model, key.condition].append(index)
    return {name: np.array(groups[name]) for name in sorted(groups)}


def score_models(evidence: Evidence, rater: str | None = None, *, missing_is_no: bool = False) -> Scores:
    """Return the leaderboard, with every response's score, by a rater's marks or else by the reference."""
    rater_index = None if rater is None else evidence.rater_named(rater)
    matrix = ScoreMatrix(Grid(evidence), rater_index, missing_is_no=missing_is_no)
    return replace(build_leaderboard(matrix), responses=response_scores(matrix))


def build_leaderboard(matrix: ScoreMatrix) -> Scores:
    """Return the scores without their per-response rows."""
    evidence = matrix.evidence
    grid = matrix.grid
    begun = matrix.found.begun & matrix.counted
    is_named = ~grid.scales.is_ordered[grid.scale_of_criterion]
    models = _rank(matrix, _score_entrants(matrix))
    ranked = [matrix.entrants.index(Entrant(model.model, model.condition)) for model in models if model.rank]
    return Scores(
        averages_domains=len(np.unique(matrix.averaged_in[matrix.kept])) > 1,
        standing=find_standing(matrix, ranked),
        basis=matrix.opinion.basis,
        pass_mark=matrix.pass_mark,
        missing_is_no=matrix.missing_is_no,
        common_tasks=int(matrix.common.sum()),
        same_tasks=matrix.same_tasks,
        can_rank=matrix.can_rank,
        cut_off=int(begun[list(evidence.responses.cut_off)].sum()),
        models=models,
        responses=(),
        stand_ins=matrix.opinion.stand_ins,
        tasks=matrix.keys(matrix.kept),
        shared=matrix.keys(matrix.common),
        named_criteria=int((is_named & matrix.kept[evidence.criteria.task]).sum()),
        not_applicable=int((matrix.opinion.not_applicable & matrix.kept[grid.task]).sum()),
        excluded=tuple(
            Exclusion(task.key, task.title, task.excluded_because)
            for task in evidence.tasks
            if task.excluded_because is not None
        ),
    )


def _rank(matrix: ScoreMatrix, unranked: list[ModelScore]) -> tuple[ModelScore, ...]:
    """Put the entrants' scores, given in the matrix's order, in the leaderboard's, and fill in their ranks and gaps."""
    models = list(unranked)
    common_scores = [round(model.common_score or 0, PLACES_THAT_RANK) for model in models]

    def sort_key(entrant: int) -> tuple[bool, bool, bool, float, float]:
        model = models[entrant]
        unscored = model.score.value is None
        return model.human, unscored, model.in_progress, -common_scores[entrant], -(model.score.value or 0)

    order = sorted(range(len(models)), key=sort_key)
    ranked = [entrant for entrant in order if matrix.ranked[entrant]]
    if matrix.can_rank:
        for entrant in ranked:
            ahead = sum(common_scores[other] > common_scores[entrant] for other in ranked)
            models[entrant] = replace(models[entrant], rank=1 + ahead)
    for above, below in pairwise(ranked):
        models[above] = replace(models[above], over_next=gap_between(matrix, above, below))
    if ranked:
        for person in np.flatnonzero(matrix.human).tolist():
            models[person] = replace(models[person], over_best=gap_between(matrix, person, ranked[0]))
    return tuple(models[entrant] for entrant in order)


class _ResponseCounts(NamedTuple):
    """How many responses an entrant has, to tasks that are not excluded."""

    total: int
    scorable: int
    begun: int
    complete: int
    decided: int


def _count_responses(matrix: ScoreMatrix) -> list[_ResponseCounts]:
    def per_entrant(chosen: Bools) -> list[int]:
        return [int(total) for total in matrix.sums(chosen).sum(axis=1)]

    outcome = matrix.found
    columns = (
        per_entrant(matrix.counted),
        per_entrant(outcome.scorable),
        per_entrant(outcome.begun),
        per_entrant(outcome.complete),
        per_entrant(outcome.passes | outcome.fails),
    )
    return [_ResponseCounts(*counts) for counts in zip(*columns, strict=True)]


def _why_no_score(responses: _ResponseCounts) -> str:
    if not responses.total:
        return tr("All its tasks are excluded.")
    if not responses.scorable:
        return tr("No rubric here has a positive weight that counts.")
    if not responses.begun:
        return tr("No response is marked.")
    return tr("No response has an answer on every criterion.")


def _possible_scores(matrix: ScoreMatrix) -> list[PossibleRange]:
    outcome = matrix.found
    lowest = matrix.over_domains(matrix.means(outcome.lowest, outcome.begun))
    highest = matrix.over_domains(matrix.means(outcome.highest, outcome.begun))
    return [PossibleRange(*ends) for ends in zip(lowest.tolist(), highest.tolist(), strict=True)]


def _possible_pass_rates(matrix: ScoreMatrix) -> list[PossibleRange]:
    outcome = matrix.found
    lowest = row_means(matrix.means(outcome.passes, outcome.begun))
    highest = row_means(matrix.means(~outcome.fails, outcome.begun))
    return [PossibleRange(*ends) for ends in zip(lowest.tolist(), highest.tolist(), strict=True)]


def _domain_scores(matrix: ScoreMatrix) -> list[dict[str, float]]:
    """Return each entrant's score in each domain where it has one."""
    per_entrant = []
    for scores in np.clip(matrix.per_domain(matrix.scores), 0, 1):
        scored = np.flatnonzero(~np.isnan(scores))
        per_entrant.append({str(matrix.domains[domain]): float(scores[domain]) for domain in scored})
    return per_entrant


def _score_entrants(matrix: ScoreMatrix) -> list[ModelScore]:
    """Return each entrant's figures, in the matrix's order, with no ranks or gaps."""
    possible_scores = _possible_scores(matrix)
    possible_pass_rates = _possible_pass_rates(matrix)
    domain_scores = _domain_scores(matrix)
    common_scores = matrix.over_domains(matrix.scores, matrix.common)
    costs = cost_per_response(matrix)
    models = []
    for entrant, responses in enumerate(_count_responses(matrix)):
        why_undefined = _why_no_score(responses)
        task_scores = matrix.scores[entrant]
        pass_shares = matrix.pass_shares[entrant][~np.isnan(matrix.pass_shares[entrant])]
        if len(pass_shares):
            pass_rate = wilson(float(pass_shares.mean()), len(pass_shares))
        else:
            pass_rate = Figure.undefined(why_undefined)
        has_common_score = not matrix.in_progress[entrant] and not np.isnan(task_scores[matrix.common]).any()
        models.append(
            ModelScore(
                *matrix.entrants[entrant],
                score=matrix.figure(task_scores, why_undefined),
                pass_rate=pass_rate,
                possible_score=possible_scores[entrant] if responses.begun else None,
                possible_pass_rate=possible_pass_rates[entrant] if responses.begun else None,
                tasks=int((~np.isnan(task_scores)).sum()),
                pass_tasks=len(pass_shares),
                complete=responses.complete,
                incomplete=responses.begun - responses.complete,
                undecided=responses.begun - responses.decided,
                unmarked=responses.scorable - responses.begun,
                unscorable=responses.total - responses.scorable,
                domains=domain_scores[entrant],
                common_score=none_if_nan(common_scores[entrant]) if has_common_score else None,
                human=bool(matrix.human[entrant]),
                in_progress=bool(matrix.in_progress[entrant]),
                cost=costs[entrant],
            )
        )
    return models


def pass_or_fail(passes: bool, fails: bool) -> bool | None:
    """Return True for a response that is sure to pass, False for one that is sure to fail, and else None."""
    if passes:
        return True
    if fails:
        return False
    return None


def response_scores(matrix: ScoreMatrix) -> tuple[ResponseScore, ...]:
    evidence = matrix.evidence
    # Lists, since taking items from an array one by one is slow.
    task_of = evidence.responses.task.tolist()
    scorable = matrix.found.scorable.tolist()
    complete = matrix.found.complete.tolist()
    lowest = matrix.found.lowest.tolist()
    highest = matrix.found.highest.tolist()
    passes = matrix.found.passes.tolist()
    fails = matrix.found.fails.tolist()
    unknown = matrix.found.unknown.tolist()
    rows = []
    for response, key in enumerate(evidence.responses.keys):
        task = evidence.tasks[task_of[response]]
        rows.append(
            ResponseScore(
                task=task.key,
                model=key.model,
                condition=key.condition,
                sample=key.sample,
                score=lowest[response] if complete[response] else None,
                lowest=lowest[response] if scorable[response] else None,
                highest=highest[response] if scorable[response] else None,
                passes=pass_or_fail(passes[response], fails[response]),
                unknown=int(unknown[response]),
                excluded=task.excluded_because is not None,
            )
        )
    return tuple(rows)
