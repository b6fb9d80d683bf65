"""Agreement on what people act on: scores, passes and rankings."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.bias import measure_length_bias
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import pair_terms, sum_by_task
from onemb_desktop.analysis.agreement.measuring.kappa import TwoAnswers, kappa_figure
from onemb_desktop.analysis.agreement.measuring.pairing import MINUS_ONE_TO_ONE, ZERO_TO_ONE, Pairing
from onemb_desktop.analysis.core.intervals import Limits, jackknife, without_spread
from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import Correction

_ENOUGH_UNLIKE_PASSES = 30
_FAIL_AND_PASS = TwoAnswers(usual=np.zeros((1, 1)), unusual=np.ones((1, 1)))


@dataclass(frozen=True)
class Passes:
    """Some responses whose pass both sides have settled."""

    responses: int
    tasks: int
    by_experts: int
    by_judge: int
    """How many each side passes."""
    gap: Figure
    """The judge's pass rate less the experts'."""
    kappa: Figure


@dataclass(frozen=True)
class Decisions:
    responses: int
    """Those that both the experts and the judge have scored completely."""
    tasks: int
    """The tasks that those are in."""
    score_gap: Figure
    """The judge's score less the experts'."""
    score_gap_by_model: dict[str, Figure]
    tasks_by_model: dict[str, int]
    pass_agreement: Figure
    passes: Passes
    """Of all the models together."""
    passes_by_model: dict[str, Passes]
    few_unlike: bool
    """So few passes differ that the interval for their agreement may be too narrow."""
    kendall_tau: Figure
    long_response_bias: Figure
    """How much more often the judge errs in a response's favour on the longer half than on the shorter, per mark."""


def compare_decisions(
    pairing: Pairing, by_experts: Outcomes, by_judge: Outcomes, responses_by_model: dict[str, Ints]
) -> Decisions:
    """Compare the scores, passes and ranking by the judge's verdicts with those by the experts' marks."""
    task = pairing.grid.evidence.responses.task
    allowed = pairing.allowed_tasks[task]
    scored_by_both = by_experts.complete & by_judge.complete & allowed
    scored_by_model = {
        model: responses[scored_by_both[responses]]
        for model, responses in responses_by_model.items()
        if scored_by_both[responses].any()
    }
    score_gap = by_judge.lowest - by_experts.lowest
    decided_by_both = by_experts.passes_or_fails & by_judge.passes_or_fails & allowed
    passes_alike = by_experts.passes == by_judge.passes
    return Decisions(
        responses=int(scored_by_both.sum()),
        tasks=len(np.unique(task[scored_by_both])),
        score_gap=measure_score_gap(pairing, by_experts, by_judge),
        score_gap_by_model={
            model: _mean_over(pairing, score_gap, responses, _gap_limits(pairing, score_gap))
            for model, responses in scored_by_model.items()
        },
        tasks_by_model={model: len(np.unique(task[responses])) for model, responses in scored_by_model.items()},
        passes=_compare_passes(pairing, by_experts, by_judge, np.flatnonzero(decided_by_both)),
        passes_by_model={
            model: _compare_passes(pairing, by_experts, by_judge, responses[decided_by_both[responses]])
            for model, responses in responses_by_model.items()
        },
        pass_agreement=_mean_over(pairing, passes_alike, np.flatnonzero(decided_by_both), ZERO_TO_ONE),
        few_unlike=int((decided_by_both & ~passes_alike).sum()) < _ENOUGH_UNLIKE_PASSES,
        kendall_tau=_ranking_agreement(by_experts, by_judge, scored_by_model.values()),
        long_response_bias=measure_length_bias(pairing),
    )


def measure_score_gap(pairing: Pairing, by_experts: Outcomes, by_judge: Outcomes) -> Figure:
    """Return the judge's score less the experts', over the responses that both have scored completely.

    Where no score differs there is no spread, so the interval is as if one criterion of one response had.
    """
    grid = pairing.grid
    responses = np.flatnonzero(
        by_experts.complete & by_judge.complete & pairing.allowed_tasks[grid.evidence.responses.task]
    )
    gaps = by_judge.lowest - by_experts.lowest
    limits = _gap_limits(pairing, gaps)
    if not len(responses) or gaps[responses].any() or not pairing.yardstick.methods.include(Correction.NO_ERRORS):
        return _mean_over(pairing, gaps, responses, limits)
    criteria_per_response = np.bincount(grid.response)[responses].mean()
    gaps[responses[0]] = 1 / criteria_per_response
    high = _mean_over(pairing, gaps, responses, limits).high
    return without_spread(0.0) if high is None else Figure(0.0, -high, high)


def _gap_limits(pairing: Pairing, gaps: Floats) -> Limits:
    """A gap is at most 100 points, unless HealthBench's scores, which have no floor, make one larger."""
    if not pairing.yardstick.methods.include(Correction.GAP_LIMITS):
        return (-np.inf, np.inf)
    widest = float(np.abs(gaps).max(initial=1))
    return (-widest, widest)


def _compare_passes(pairing: Pairing, by_experts: Outcomes, by_judge: Outcomes, responses: Ints) -> Passes:
    return Passes(
        responses=len(responses),
        tasks=len(np.unique(pairing.grid.evidence.responses.task[responses])),
        by_experts=int(by_experts.passes[responses].sum()),
        by_judge=int(by_judge.passes[responses].sum()),
        gap=_mean_over(pairing, by_judge.passes.astype(float) - by_experts.passes, responses, MINUS_ONE_TO_ONE),
        kappa=_pass_kappa(pairing, by_experts, by_judge, responses),
    )


def _pass_kappa(pairing: Pairing, by_experts: Outcomes, by_judge: Outcomes, responses: Ints) -> Figure:
    if not len(responses):
        return Figure.undefined(_why_no_scores())
    experts = by_experts.passes[responses]
    judge = by_judge.passes[responses]
    terms = pair_terms(
        experts[None, :].astype(float), judge[None, :].astype(float), differs=experts != judge, is_unusual=experts
    )
    task = pairing.grid.evidence.responses.task[responses]
    sums = sum_by_task(np.stack(terms, axis=1), task, pairing.task_count)
    return kappa_figure(sums, _FAIL_AND_PASS, pairing.yardstick.methods)


def _why_no_scores() -> str:
    return tr("No response is marked throughout by both the experts and the judge.")


def _mean_over(pairing: Pairing, values: Floats | Bools, responses: Ints, limits: Limits) -> Figure:
    """Average a value per response over these responses, with an interval that allows for their shared tasks."""
    terms = np.stack([np.ones(len(responses)), values[responses]], axis=1).astype(float)
    sums = sum_by_task(terms, pairing.grid.evidence.responses.task[responses], pairing.task_count)
    return jackknife(sums, statistics.mean, limits, _why_no_scores())


def _ranking_agreement(by_experts: Outcomes, by_judge: Outcomes, responses_of_models: Collection[Ints]) -> Figure:
    """Return Kendall's τ between the models' mean scores by the experts and by the judge."""
    experts_means = np.array([by_experts.lowest[responses].mean() for responses in responses_of_models])
    judges_means = np.array([by_judge.lowest[responses].mean() for responses in responses_of_models])
    tau = statistics.kendall_tau(experts_means, judges_means)
    if tau is None:
        return Figure.undefined(tr("It needs two models with different scores."))
    return Figure(tau)
