"""Each model's score, pass rate and earned value by a judge, corrected with a random sample that experts marked."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.prediction_powered import Corrected, correct_mean, uncorrected_mean
from onemb_desktop.analysis.agreement.random_sample import AssessedSample
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

_MOST_LEFT_OUT = 0.1
"""How many sampled responses may be left out for each one that is used, before a figure carries a warning."""


@dataclass(frozen=True)
class ModelCorrection:
    model: str
    score: Corrected
    pass_rate: Corrected
    earned: dict[str, Corrected] = field(default_factory=dict)
    """By currency."""


def correct_models(
    pairing: Pairing,
    by_experts: Outcomes,
    by_judge: Outcomes,
    sample: AssessedSample,
    responses_by_model: dict[str, Ints],
) -> tuple[ModelCorrection, ...]:
    """Correct each model's figures, over its responses that the judge has begun and the sample stands for."""
    evidence = pairing.grid.evidence
    task = evidence.responses.task
    is_sampled = None
    if sample.is_sampled is not None:
        is_sampled = sample.is_sampled & pairing.allowed_tasks[task]
    corrector = _Corrector(pairing.grid, by_experts, by_judge, is_sampled)
    is_counted = by_judge.begun & sample.in_frame & evidence.included_tasks()[task]

    corrections = []
    for model, all_responses in responses_by_model.items():
        responses = all_responses[is_counted[all_responses]]
        if len(responses):
            corrections.append(
                ModelCorrection(
                    model=model,
                    score=corrector.correct_score(responses),
                    pass_rate=corrector.correct_pass_rate(responses),
                    earned=corrector.correct_earned_value(responses),
                )
            )
    return tuple(corrections)


class _Quantity(NamedTuple):
    """What is averaged, such as the score, with one item per response."""

    by_experts: Floats
    known_to_experts: Bools
    by_judge: Floats
    made_of_passes: bool


class _Corrector:
    """Corrects one judge's figures. Each method takes the positions of one model's responses."""

    def __init__(self, grid: Grid, by_experts: Outcomes, by_judge: Outcomes, is_sampled: Bools | None) -> None:
        evidence = grid.evidence
        self._task = evidence.responses.task
        self._by_judge = by_judge
        self._is_sampled = is_sampled
        self._marks_per_response = np.bincount(grid.response, minlength=len(self._task))

        # Any function of the verdicts is a valid predictor, so an incomplete response enters at its middle,
        # and an undecided one as half a pass.
        self._score = _Quantity(
            by_experts=by_experts.lowest,
            known_to_experts=by_experts.complete,
            by_judge=(by_judge.lowest + by_judge.highest) / 2,
            made_of_passes=False,
        )
        self._passes = _Quantity(
            by_experts=by_experts.passes.astype(float),
            known_to_experts=by_experts.passes_or_fails,
            by_judge=np.select([by_judge.passes, by_judge.fails], [1.0, 0.0], default=0.5),
            made_of_passes=True,
        )

        # Valuing the tasks takes time, and with no sample there is no earned value to correct.
        values = [] if is_sampled is None else [task_value(task, evidence.settings) for task in evidence.tasks]
        self._amount_of_task = np.array([float(value.value or 0) for value in values])
        self._currency_of_task = np.array([value.currency or "" for value in values])

    def correct_score(self, responses: Ints) -> Corrected:
        complete = responses[self._by_judge.complete[responses]]
        judge_alone = uncorrected_mean(self._score.by_judge[complete], self._task[complete], highest=1.0)
        return self._correct(self._score, responses, judge_alone, worth=np.ones(len(responses)))

    def correct_pass_rate(self, responses: Ints) -> Corrected:
        decided = responses[self._by_judge.passes_or_fails[responses]]
        judge_alone = uncorrected_mean(self._passes.by_judge[decided], self._task[decided], highest=1.0)
        return self._correct(self._passes, responses, judge_alone, worth=np.ones(len(responses)))

    def correct_earned_value(self, responses: Ints) -> dict[str, Corrected]:
        """Correct the total that the responses earn in each currency. Tasks with no value are left out."""
        if self._is_sampled is None:
            return {}
        currency_of_response = self._currency_of_task[self._task[responses]]
        currencies = sorted(set(currency_of_response.tolist()) - {""})
        return {currency: self._correct_total(responses[currency_of_response == currency]) for currency in currencies}

    def _correct_total(self, responses: Ints) -> Corrected:
        """Correct what responses earn, whose tasks are all valued in one currency."""
        task = self._task[responses]
        # A task's value is shared among the responses to it, and scaled so that their mean is the total.
        worth = self._amount_of_task[task] / np.bincount(task)[task] * len(responses)
        # The judge alone earns only on what it has passed.
        judge_alone = uncorrected_mean(self._by_judge.passes[responses] * worth, task, highest=float(worth.mean()))
        return self._correct(self._passes, responses, judge_alone, worth)

    def _correct(self, quantity: _Quantity, responses: Ints, judge_alone: Figure, worth: Floats) -> Corrected:
        """Correct the mean over these responses of the quantity times each one's worth."""
        if self._is_sampled is None:
            return _not_corrected(judge_alone, responses, tr("It needs a finished random sample."))
        sampled = self._is_sampled[responses]
        marked = sampled & quantity.known_to_experts[responses]
        if not marked.any():
            return _not_corrected(judge_alone, responses, tr("The sample has no scored response of this model."))

        root_mean_square_worth = float(np.sqrt((worth**2).mean()))
        corrected = correct_mean(
            quantity.by_experts[responses] * worth,
            quantity.by_judge[responses] * worth,
            marked,
            self._task[responses],
            pass_worth=root_mean_square_worth if quantity.made_of_passes else 0,
            highest=float(worth.mean()),
        )
        warning = corrected.warning
        left_out = int(sampled.sum() - marked.sum())
        if left_out > _MOST_LEFT_OUT * marked.sum():
            warning = tr(
                "Sampled responses with ties or unsure marks are left out, which can bias it: {n}.", n=left_out
            )
        marks_saved = None
        if corrected.responses_saved is not None:
            marks_saved = round(corrected.responses_saved * self._marks_per_response[responses].mean())
        return replace(corrected, judge=judge_alone, marks_saved=marks_saved, warning=warning)


def _not_corrected(judge_alone: Figure, responses: Ints, reason: str) -> Corrected:
    undefined = Figure.undefined(reason)
    return Corrected(judge=judge_alone, experts=undefined, corrected=undefined, judged_only=len(responses))
