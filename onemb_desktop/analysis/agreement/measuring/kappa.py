"""κ with its interval, and when that interval can be trusted."""

from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import (
    MARKS,
    UNLIKE,
    UNUSUAL,
    pair_terms,
    positions_summed,
    rarer_answer_count,
    tasks_with_marks,
)
from onemb_desktop.analysis.core.intervals import (
    UPPER_QUANTILE,
    Statistic,
    effective_tasks,
    jackknife,
    jackknife_correlation,
)
from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import Correction, Methods

ENOUGH_EVEN_TASKS = 30
"""With tasks that weigh like fewer equal ones than this, intervals covered too seldom in `benchmarks/coverage.py`."""
ENOUGH_OF_RARER_ANSWER = 30
"""With fewer marks of either answer than this, intervals covered too seldom in `benchmarks/coverage.py`."""
_ENOUGH_TASKS_AT_FIRST = 20
"""By version 1 of the methods, which counted every task alike."""


class TwoAnswers(NamedTuple):
    """Where the experts' commonest answer lies, and their next commonest; each with a row per axis and one column."""

    usual: Floats
    unusual: Floats


def why_undefined(counts: Floats) -> str:
    """Say why a statistic of these counts or sums would have no value."""
    if counts.any():
        return tr("One side gave one and the same answer throughout.")
    return tr("No criterion has both an expert's blind mark and this judge's verdict.")


def beyond_chance_figure(
    counts: Floats, statistic: Statistic, marks: Floats, methods: Methods, reason: str, quantile: float = UPPER_QUANTILE
) -> Figure:
    """Return a κ or an α with its interval. `marks` counts each task's, and `reason` is for when it is undefined."""
    if methods.include(Correction.KAPPA_INTERVAL):
        return jackknife_correlation(counts, statistic, marks, reason, quantile)
    return jackknife(counts, statistic, (-1, 1), reason)


def exact_kappa_figure(counts: Floats, methods: Methods) -> Figure:
    """Return Cohen's κ from one scale's counts by task."""
    return beyond_chance_figure(counts, statistics.exact_kappa, counts.sum(axis=1), methods, why_undefined(counts))


def kappa_figure(sums: Floats, answers: TwoAnswers, methods: Methods, quantile: float = UPPER_QUANTILE) -> Figure:
    """Return κ from sums by task.

    A judge that never errs, or that gives one answer throughout, shows no spread. The open end of its interval is then
    as if one verdict had been otherwise.
    """

    def figure_of(rows: Floats) -> Figure:
        return beyond_chance_figure(rows, statistics.kappa, rows[:, MARKS], methods, why_undefined(rows), quantile)

    figure = figure_of(sums)
    if figure.value is None or figure.low is not None or not methods.include(Correction.NO_ERRORS):
        return figure
    if not sums[:, UNLIKE].any():
        low = figure_of(_with_one_error(sums, answers)).low
        return figure if low is None else Figure(1.0, low, 1.0)
    if abs(figure.value) < ROUNDING and rarer_answer_count(sums):
        high = figure_of(_with_one_miss_mended(sums, answers)).high
        return figure if high is None else Figure(0.0, 0.0, high)
    return figure


def _with_one_error(sums: Floats, answers: TwoAnswers) -> Floats:
    """Turn one agreement on the rarer answer into an error, in the task with most of them."""
    on_unusual = sums[:, UNUSUAL]
    on_usual = sums[:, MARKS] - on_unusual
    if on_unusual.sum() <= on_usual.sum():
        return _change_verdict(sums, int(on_unusual.argmax()), answers.unusual, old=answers.unusual, new=answers.usual)
    return _change_verdict(sums, int(on_usual.argmax()), answers.usual, old=answers.usual, new=answers.unusual)


def _with_one_miss_mended(sums: Floats, answers: TwoAnswers) -> Floats:
    """Let a judge that gives one answer throughout give the other once, rightly, in the task with most of those."""
    total = sums.sum(axis=0)
    given = positions_summed(total)[1][:, None] / total[MARKS]
    if np.allclose(given, answers.unusual):
        task = int((sums[:, MARKS] - sums[:, UNUSUAL]).argmax())
        return _change_verdict(sums, task, answers.usual, old=given, new=answers.usual)
    return _change_verdict(sums, int(sums[:, UNUSUAL].argmax()), answers.unusual, old=given, new=answers.unusual)


def _change_verdict(sums: Floats, task: int, reference: Floats, *, old: Floats, new: Floats) -> Floats:
    """Return the sums with one verdict of a task moved from one position to another."""

    def terms(verdict: Floats) -> Floats:
        differs = np.array([not np.allclose(reference, verdict)])
        return np.concatenate(pair_terms(reference, verdict, differs=differs, is_unusual=np.array([False])))

    changed = sums.copy()
    changed[task] += terms(new) - terms(old)
    return changed


def has_few_tasks(sums: Floats, methods: Methods) -> bool:
    if methods.include(Correction.KAPPA_INTERVAL):
        return round(effective_tasks(sums[:, MARKS]), 6) < ENOUGH_EVEN_TASKS
    return tasks_with_marks(sums) < _ENOUGH_TASKS_AT_FIRST


def lacks_an_answer(sums: Floats) -> bool:
    return rarer_answer_count(sums) < ENOUGH_OF_RARER_ANSWER


def is_thin(sums: Floats, methods: Methods) -> bool:
    """Say whether an interval from these sums may be too narrow."""
    return has_few_tasks(sums, methods) or lacks_an_answer(sums)
