"""Whether a judge may mark criteria, rank models, report scores, and pass or fail responses."""

from enum import StrEnum

from onemb_desktop.analysis.agreement.decisions import Decisions, Passes
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Finding, decide_finding
from onemb_desktop.analysis.agreement.fitness.leads import LeadCheck, Leads
from onemb_desktop.domain.figure import Figure


class Use(StrEnum):
    MARKING = "marking"
    RANKING = "ranking"
    SCORES = "scores"
    PASSING = "passing"


class Fitness(StrEnum):
    YES = "yes"
    QUALIFIED = "qualified"
    UNSETTLED = "unsettled"
    NO = "no"


_FITNESS_BY_FINDING = {
    Finding.MEETS: Fitness.YES,
    Finding.NOT_ENOUGH: Fitness.UNSETTLED,
    Finding.FALLS_SHORT: Fitness.NO,
}


def fitness_for_marking(finding: Finding, *, has_exceptions: bool) -> Fitness:
    if finding is Finding.MEETS and has_exceptions:
        return Fitness.QUALIFIED
    return _FITNESS_BY_FINDING[finding]


def fitness_for_ranking(leads: Leads) -> Fitness:
    if leads.with_check(LeadCheck.REVERSED) or leads.missed:
        return Fitness.NO
    if leads.leads and not leads.with_check(LeadCheck.UNSETTLED):
        return Fitness.YES
    return Fitness.UNSETTLED


def fitness_for_scores(decisions: Decisions, allowance: float) -> Fitness:
    """Decide by the gap in score. One model's gap can say no too, since two can cancel out."""
    if misscored_models(decisions, allowance):
        return Fitness.NO
    return fitness_by_gap(decisions.score_gap, decisions.tasks, allowance)


def misscored_models(decisions: Decisions, allowance: float) -> list[str]:
    """List the models whose own gap in score lies wholly outside the allowance, the widest first."""
    gaps = decisions.score_gap_by_model
    models = [
        model
        for model, gap in gaps.items()
        if fitness_by_gap(gap, decisions.tasks_by_model[model], allowance) is Fitness.NO
    ]
    return sorted(models, key=lambda model: -abs(gaps[model].value or 0))


def fitness_by_gap(gap: Figure, tasks: int, allowance: float) -> Fitness:
    if tasks < ENOUGH_TASKS_FOR_A_FINDING or gap.low is None or gap.high is None:
        return Fitness.UNSETTLED
    if -allowance <= gap.low and gap.high <= allowance:
        return Fitness.YES
    if gap.low > allowance or gap.high < -allowance:
        return Fitness.NO
    return Fitness.UNSETTLED


def fitness_for_passing(decisions: Decisions, bar: float, allowance: float) -> Fitness:
    """Decide by κ on passing. One model can say no too, since the others can hide it."""
    if mispassed_models(decisions, bar, allowance):
        return Fitness.NO
    return fitness_by_passes(decisions.passes, bar)


def fitness_by_passes(passes: Passes, bar: float) -> Fitness:
    return _FITNESS_BY_FINDING[decide_finding(passes.kappa, bar, passes.tasks)]


def mispassed_models(decisions: Decisions, bar: float, allowance: float) -> list[str]:
    """List the models on which κ on passing falls short and the pass rate is off too, the farthest off first.

    κ alone would not do, since it is low wherever a model nearly always passes or nearly always fails.
    """
    by_model = decisions.passes_by_model
    models = [
        model
        for model, passes in by_model.items()
        if fitness_by_passes(passes, bar) is Fitness.NO
        and fitness_by_gap(passes.gap, passes.tasks, allowance) is Fitness.NO
    ]
    return sorted(models, key=lambda model: -abs(by_model[model].gap.value or 0))
