"""Why a judge may or may not rank models, report scores, and pass or fail responses."""

import math

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.decisions import Passes
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.fitness.leads import LeadCheck
from onemb_desktop.analysis.agreement.fitness.uses import (
    Fitness,
    Use,
    fitness_by_gap,
    fitness_by_passes,
    mispassed_models,
    misscored_models,
)
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.sample_size import times_as_many
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import corrected_scores
from onemb_desktop.summaries.agreement.reasons.why import Why, rounded, write_bar
from onemb_desktop.summaries.parts.numerals import fixed, in_a_hundred, in_words, per_hundred, plain, span
from onemb_desktop.summaries.parts.whose_marks import model_name

_LEAN_WORTH_SAYING = 0.02
"""A share of the responses."""
_A_FEW_MORE = 1.5
"""Times as many marks."""


def _more_marking(result: Agreement, judge: JudgeAudit, times: float | None, otherwise: str) -> str:
    """Say how many marked responses should settle a use that takes this many times as many as there are."""
    if times is None:
        return otherwise
    if times <= _A_FEW_MORE:
        return tr("A few more marked responses should settle it.")
    needed = math.ceil(times * judge.decisions.responses)
    in_project = result.sample.frame + result.sample.outside
    if needed > in_project:
        return tr(
            "Settling it may take about {needed} marked responses, and the project has {n:,}.",
            needed=rounded(needed),
            n=in_project,
        )
    return tr("About {n} marked responses in all should settle it.", n=rounded(needed))


def _needs_tasks(judge: JudgeAudit) -> str:
    if judge.ties:
        return tr("A response on which the experts are tied has no score. Rule on the ties, under Team.")
    return tr("It needs responses with every criterion marked, in at least {n} tasks.", n=ENOUGH_TASKS_FOR_A_FINDING)


def _use_corrected_scores(judge: JudgeAudit) -> str:
    if corrected_scores.is_defined(judge):
        return tr("Use the corrected scores.")
    return tr("Use the experts' own marks, or have a random sample marked to correct its scores.")


# Ranking models


def for_ranking(result: Agreement, judge: JudgeAudit) -> Why:
    leads = judge.leads
    points = plain(100 * result.allowance)
    if reversed_leads := [*leads.with_check(LeadCheck.REVERSED), *leads.missed]:
        lead = reversed_leads[0]
        reason = tr(
            "It puts {ahead} {by_judge} points ahead of {behind}, but by the experts' marks {ahead} is {behind_by}"
            " points behind.",
            ahead=model_name(*lead.ahead),
            behind=model_name(*lead.behind),
            by_judge=fixed(100 * lead.by_judge, 1),
            behind_by=fixed(-100 * (lead.corrected.value or 0), 1),
        )
        return Why(reason, _use_corrected_scores(judge))
    if not leads.leads:
        reason = tr(
            "It puts no model more than {points} points ahead of another, so there is no lead to confirm.",
            points=points,
        )
        return Why(
            f"{reason} {_lead_by_experts(judge, result.allowance)}".strip(),
            tr("Do not rank these models on its scores alone."),
        )
    shown = trn(
        "It shows {n} clear lead between models (over {points} points).",
        "It shows {n} clear leads between models (over {points} points).",
        len(leads.leads),
        points=points,
    )
    open_leads = leads.with_check(LeadCheck.UNSETTLED)
    if not open_leads:
        return Why(f"{shown} {tr('The experts confirm every one.')}")
    confirmed = tr("The experts confirm {n} so far.", n=len(leads.with_check(LeadCheck.CONFIRMED)))
    reason = f"{shown} {confirmed}"
    lead = open_leads[0]
    still_open = tr(
        "Still open: {ahead} over {behind}.", ahead=model_name(*lead.ahead), behind=model_name(*lead.behind)
    )
    if lead.corrected.value is None:
        return Why(f"{reason} {still_open}", _needs_tasks(judge) if judge.ties else lead.corrected.reason or "")
    corrected = tr("Less its errors, that lead is {points} points.", points=in_words(lead.corrected, per_hundred))
    times = times_as_many(lead.corrected, abs(lead.corrected.value))
    return Why(
        f"{reason} {still_open} {corrected}", _more_marking(result, judge, times, tr("Treat those two as level."))
    )


def _lead_by_experts(judge: JudgeAudit, allowance: float) -> str:
    """Name the widest lead by the experts' marks, if it is over the allowance. Else empty."""
    means = judge.leads.means
    if not means or means[0].by_experts - means[-1].by_experts <= allowance:
        return ""
    return tr(
        "On the marked responses the experts put {ahead} {points} points ahead of {behind}.",
        ahead=model_name(*means[0].entrant),
        behind=model_name(*means[-1].entrant),
        points=fixed(100 * (means[0].by_experts - means[-1].by_experts), 1),
    )


# Reporting scores


def for_scores(result: Agreement, judge: JudgeAudit) -> Why:
    decisions = judge.decisions
    gap = decisions.score_gap
    if gap.value is None:
        return Why(gap.reason or "", _needs_tasks(judge))
    allowed = plain(100 * result.allowance)
    reason = tr(
        "On {responses} its scores differ from the experts' by {gap} points; ±{allowed} are allowed.",
        responses=trn("{n} response", "{n} responses", decisions.responses),
        gap=in_words(gap, per_hundred),
        allowed=allowed,
    )
    fitness = judge.uses_as_audited[Use.SCORES]
    if fitness is Fitness.NO and fitness_by_gap(gap, decisions.tasks, result.allowance) is not Fitness.NO:
        model = misscored_models(decisions, result.allowance)[0]
        reason = tr(
            "Its scores for {model} differ from the experts' by {gap} points; ±{allowed} are allowed.",
            model=model,
            gap=in_words(decisions.score_gap_by_model[model], per_hundred),
            allowed=allowed,
        )
    if fitness is Fitness.YES:
        return Why(f"{reason} {_gaps_of_single_models(result, judge)}".strip())
    if fitness is Fitness.NO:
        return Why(reason, _use_corrected_scores(judge))
    if decisions.tasks < ENOUGH_TASKS_FOR_A_FINDING:
        return Why(reason, _needs_tasks(judge))
    times = times_as_many(gap, abs(abs(gap.value) - result.allowance))
    too_close = (
        f"{tr('That is so near the limit that it may take many more marks to settle.')} {_use_corrected_scores(judge)}"
    )
    return Why(reason, _more_marking(result, judge, times, too_close))


def _gaps_of_single_models(result: Agreement, judge: JudgeAudit) -> str:
    """Give the range of the models' own gaps, if any is over the allowance. Else empty."""
    gaps = [gap.value for gap in judge.decisions.score_gap_by_model.values() if gap.value is not None]
    if not gaps or max(map(abs, gaps)) <= result.allowance:
        return ""
    ends = span(min(gaps), max(gaps), per_hundred)
    return tr("Model by model it is {ends}; more marks could show one to be too far off.", ends=ends)


# Passing or failing


def for_passing(result: Agreement, judge: JudgeAudit) -> Why:
    decisions = judge.decisions
    passes = decisions.passes
    kappa = passes.kappa
    alike = decisions.pass_agreement.value
    if alike is None:
        return Why(decisions.pass_agreement.reason or "", _needs_tasks(judge))
    needs_both = tr("It takes some responses that pass and some that fail, in several tasks.")
    if kappa.value is None:
        return Why(tr("Every response passes, or every one fails, by the experts and the judge alike."), needs_both)
    reason = tr(
        "On {responses} it makes the experts' decision {n} times in 100; κ is {kappa}, against a bar of {bar}.",
        responses=trn("{n} response", "{n} responses", passes.responses),
        n=in_a_hundred(alike),
        kappa=in_words(kappa),
        bar=write_bar(result.bar),
    )
    fitness = judge.uses_as_audited[Use.PASSING]
    if fitness is Fitness.YES:
        leans = abs(passes.by_judge - passes.by_experts) > _LEAN_WORTH_SAYING * passes.responses
        return Why(f"{reason} {_count_passes(passes)}" if leans else reason)
    if fitness is Fitness.NO:
        return Why(
            f"{reason} {_wrong_passes(result, judge)}", tr("Have an expert decide whether each response passes.")
        )
    if passes.tasks < ENOUGH_TASKS_FOR_A_FINDING:
        return Why(reason, _needs_tasks(judge))
    if kappa.low is None:
        return Why(reason, needs_both)
    times = times_as_many(kappa, abs(kappa.value - result.bar))
    return Why(
        reason,
        _more_marking(result, judge, times, tr("That is so near the bar that it may take many more marks to settle.")),
    )


def _count_passes(passes: Passes) -> str:
    return tr("It passes {judge:,}, and the experts {experts:,}.", judge=passes.by_judge, experts=passes.by_experts)


def _wrong_passes(result: Agreement, judge: JudgeAudit) -> str:
    """Count the passes by each side: of all the models or, where only one's are wrong, of that one."""
    decisions = judge.decisions
    if fitness_by_passes(decisions.passes, result.bar) is Fitness.NO:
        return _count_passes(decisions.passes)
    model = mispassed_models(decisions, result.bar, result.allowance)[0]
    passes = decisions.passes_by_model[model]
    return tr(
        "But of {n:,} responses by {model} it passes {judge:,}, and the experts {experts:,}.",
        n=passes.responses,
        model=model,
        judge=passes.by_judge,
        experts=passes.by_experts,
    )
