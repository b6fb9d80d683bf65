"""The leads of one model over another that a judge shows, and whether the experts bear them out."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, compress

import numpy as np

from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import sum_by_task, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.core.intervals import jackknife
from onemb_desktop.analysis.core.response_scores import ROUNDING, Outcomes
from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.in_progress import in_progress
from onemb_desktop.analysis.scores.leaderboard import PLACES_THAT_RANK, by_model
from onemb_desktop.domain.evidence import Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr


class LeadCheck(StrEnum):
    CONFIRMED = "confirmed"
    REVERSED = "reversed"
    UNSETTLED = "unsettled"


@dataclass(frozen=True)
class Lead:
    ahead: Entrant
    behind: Entrant
    by_judge: float
    corrected: Figure
    """The same, less how much more the judge overrates the one than the other."""
    check: LeadCheck


@dataclass(frozen=True)
class ModelMeans:
    """One model's mean scores, on the responses that both sides have scored completely."""

    entrant: Entrant
    by_experts: float
    by_judge: float


@dataclass(frozen=True)
class Leads:
    models: int
    """How many the judge has scored enough of to rank."""
    leads: tuple[Lead, ...]
    """The widest first."""
    means: tuple[ModelMeans, ...]
    """The best by the experts first."""
    missed: tuple[Lead, ...] = ()
    """Pairs that the judge puts level, the wrong way round, where one surely leads by over the allowance."""

    def with_check(self, check: LeadCheck) -> list[Lead]:
        return [lead for lead in self.leads if lead.check is check]


def responses_by_entrant(evidence: Evidence) -> dict[Entrant, Ints]:
    """Return the responses of each model and condition, without those of people."""
    return {
        Entrant(*name): responses
        for name, responses in by_model(evidence).items()
        if not np.isin(responses, evidence.responses.human).any()
    }


def check_leads(
    pairing: Pairing, by_experts: Outcomes, by_judge: Outcomes, entrants: dict[Entrant, Ints], allowance: float
) -> Leads:
    """Check each pair of models that the judge's scores, on all that it judged, separate by over the allowance."""
    task = pairing.grid.evidence.responses.task
    scores = _scores_by_judge(pairing.grid.evidence, by_judge, entrants)
    scored_by_both = by_experts.complete & by_judge.complete & pairing.allowed_tasks[task]
    terms = np.stack([np.ones(len(task)), by_judge.lowest - by_experts.lowest], axis=1)

    gap_sums = {}
    means = []
    for entrant, all_responses in entrants.items():
        responses = all_responses[scored_by_both[all_responses]]
        gap_sums[entrant] = sum_by_task(terms[responses], task[responses], pairing.task_count)
        if len(responses):
            experts_mean = float(by_experts.lowest[responses].mean())
            means.append(ModelMeans(entrant, experts_mean, float(by_judge.lowest[responses].mean())))

    leads = []
    missed = []
    for ahead, behind in combinations(sorted(scores, key=lambda entrant: -scores[entrant]), 2):
        by_judge_alone = scores[ahead] - scores[behind]
        corrected = _correct(by_judge_alone, gap_sums[ahead], gap_sums[behind])
        lead = Lead(ahead, behind, by_judge_alone, corrected, _check(corrected))
        if by_judge_alone > allowance + ROUNDING:
            leads.append(lead)
        elif corrected.high is not None and corrected.high < -allowance:
            missed.append(lead)
    return Leads(
        models=len(scores),
        leads=tuple(sorted(leads, key=lambda lead: -round(lead.by_judge, PLACES_THAT_RANK))),
        means=tuple(sorted(means, key=lambda model: -round(model.by_experts, PLACES_THAT_RANK))),
        missed=tuple(sorted(missed, key=lambda lead: round(lead.corrected.value or 0, PLACES_THAT_RANK))),
    )


def _scores_by_judge(evidence: Evidence, by_judge: Outcomes, entrants: dict[Entrant, Ints]) -> dict[Entrant, float]:
    """Return each model's mean score by the judge, but for the models in progress."""
    task = evidence.responses.task
    is_scored = by_judge.complete & evidence.included_tasks()[task]
    scored = {entrant: responses[is_scored[responses]] for entrant, responses in entrants.items()}
    tasks_covered = np.array([len(np.unique(task[responses])) for responses in scored.values()], np.int64)
    is_ranked = (tasks_covered > 0) & ~in_progress(tasks_covered, evidence.methods)
    return {entrant: float(by_judge.lowest[scored[entrant]].mean()) for entrant in compress(scored, is_ranked)}


def _correct(lead: float, gaps_ahead: Floats, gaps_behind: Floats) -> Figure:
    """Take the difference of the two models' gaps in score from a lead. Each is given as its sums by task."""
    too_few = tr("Experts must mark each of the two models on {n} tasks.", n=ENOUGH_TASKS_FOR_A_FINDING)
    if min(tasks_with_marks(gaps_ahead), tasks_with_marks(gaps_behind)) < ENOUGH_TASKS_FOR_A_FINDING:
        return Figure.undefined(too_few)

    def corrected(sums: Floats) -> Floats:
        return lead - statistics.mean_difference(sums)

    return jackknife(np.hstack([gaps_ahead, gaps_behind]), corrected, (-np.inf, np.inf), too_few)


def _check(corrected: Figure) -> LeadCheck:
    if corrected.value is None:
        return LeadCheck.UNSETTLED
    # With enough tasks, only a judge that treats the two exactly alike on each leaves no interval.
    low = corrected.value if corrected.low is None else corrected.low
    high = corrected.value if corrected.high is None else corrected.high
    if low > 0:
        return LeadCheck.CONFIRMED
    return LeadCheck.REVERSED if high < 0 else LeadCheck.UNSETTLED
