"""Whether a judge favours some models, or long responses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import MARKS, positions_summed, sum_by_task
from onemb_desktop.analysis.agreement.measuring.pairing import (
    MINUS_ONE_TO_ONE,
    MINUS_TWO_TO_TWO,
    Pairing,
    agreement_figure,
)
from onemb_desktop.analysis.core.intervals import jackknife
from onemb_desktop.domain.evidence import Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

_ENOUGH_MARKS_FOR_A_BIAS = 30
_STEPS_OF_THE_INTEGRAL = 2001


class ModelBias(NamedTuple):
    by_model: dict[str, Figure]
    """How much more credit the judge gives each model than the reference does, per mark."""
    bias_index: Figure
    """The largest of those less the smallest."""
    index_if_fair: float | None = None
    """What the index would be on average, by chance alone, for a judge that errs as much and favours no model."""


def _why_not_on_named_scale() -> str:
    return tr("A named scale has no better or worse level.")


def measure_model_bias(pairing: Pairing, responses_by_model: dict[str, Ints], why_no_marks: str) -> ModelBias:
    """Measure the judge's bias on each model that has paired marks, and the range of those biases."""
    if pairing.yardstick.named_scale:
        return ModelBias({}, Figure.undefined(_why_not_on_named_scale()))
    sums_by_model = {}
    for model, responses in responses_by_model.items():
        sums = pairing.sums_on_responses(responses)
        if sums.any():
            sums_by_model[model] = sums
    by_model = {
        model: agreement_figure(sums, statistics.bias, MINUS_ONE_TO_ONE) for model, sums in sums_by_model.items()
    }
    if not by_model:
        return ModelBias(by_model, Figure.undefined(why_no_marks))
    if len(by_model) == 1:
        return ModelBias(by_model, Figure.undefined(tr("It compares models, and there is only one.")))
    return ModelBias(by_model, _bias_index(by_model, sums_by_model), _index_if_fair(list(sums_by_model.values())))


def _bias_index(by_model: dict[str, Figure], sums_by_model: dict[str, Floats]) -> Figure:
    """Return the range of the biases. One barely marked model can set a range, and then the figure says so."""
    bias_of = {model: figure.value or 0.0 for model, figure in by_model.items()}
    least_favoured = min(bias_of, key=lambda model: bias_of[model])
    most_favoured = max(bias_of, key=lambda model: bias_of[model])
    index = bias_of[most_favoured] - bias_of[least_favoured]
    marks, model = min((int(sums_by_model[model][:, MARKS].sum()), model) for model in (least_favoured, most_favoured))
    if marks >= _ENOUGH_MARKS_FOR_A_BIAS:
        return Figure(index)
    caution = tr("It rests on few marks for {model} ({n}), so it may be chance.", model=model, n=marks)
    return Figure(index, reason=caution)


def _index_if_fair(sums_of_models: Sequence[Floats]) -> float:
    sums = np.sum(sums_of_models, axis=0)
    reference, judge = positions_summed(sums)
    errors = (judge - reference)[:, 0]
    marks = sums[:, MARKS]
    variance_of_one_mark = ((errors - marks * errors.sum() / marks.sum()) ** 2).sum() / marks.sum()
    marks_of_models = np.array([own[:, MARKS].sum() for own in sums_of_models])
    return expected_range(np.sqrt(variance_of_one_mark / marks_of_models))


def expected_range(deviations: Floats) -> float:
    """Return the mean range of independent normal values around 0, which have these standard deviations."""
    if not deviations.all():
        return 0.0
    x, step = np.linspace(-6 * deviations.max(), 6 * deviations.max(), _STEPS_OF_THE_INTEGRAL, retstep=True)
    below = ndtr(x[:, None] / deviations)
    chance_that_range_spans_x = 1 - below.prod(axis=1) - (1 - below).prod(axis=1)
    return float(chance_that_range_spans_x.sum() * step)


def measure_length_bias(pairing: Pairing) -> Figure:
    """Return how much more the judge errs in a response's favour on the longer half than on the shorter, per mark."""
    if pairing.yardstick.named_scale:
        return Figure.undefined(_why_not_on_named_scale())
    grid = pairing.grid
    responses = grid.evidence.responses
    why_undefined = tr("It needs the texts of responses of different lengths.")
    if not responses.length:
        return Figure.undefined(why_undefined)
    length = np.array(responses.length, np.int64)
    compared = (length > 0) & pairing.per_response.any(axis=1)
    if not compared.any():
        return Figure.undefined(why_undefined)
    is_long = compared & (length > np.median(length[compared]))
    is_short = compared & ~is_long

    cells = np.flatnonzero(pairing.is_measured)
    is_penalty = grid.evidence.criteria.weight[grid.criterion[cells]] < 0
    # The judge's error in credit, which is positive where it raises the score.
    favour = (pairing.verdicts.credit[cells] - pairing.reference.credit[cells]) * np.where(is_penalty, -1, 1)
    in_long = is_long[grid.response[cells]]
    in_short = is_short[grid.response[cells]]
    terms = np.stack([in_long, in_long * favour, in_short, in_short * favour], axis=1).astype(float)
    sums = sum_by_task(terms, grid.task[cells], pairing.task_count)
    return jackknife(sums, statistics.mean_difference, MINUS_TWO_TO_TWO, why_undefined)
