"""The figures of one judge that rest on the yes/no criteria alone."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import (
    BOTH_NO,
    BOTH_YES,
    JUDGE_ONLY,
    REFERENCE_ONLY,
    YES_NO_COLUMNS,
    Pairs,
    sum_by_task,
    tabulate,
    tasks_with_marks,
)
from onemb_desktop.analysis.agreement.measuring.kappa import ENOUGH_EVEN_TASKS, exact_kappa_figure
from onemb_desktop.analysis.agreement.measuring.pairing import (
    MINUS_ONE_TO_ONE,
    ZERO_TO_ONE,
    Pairing,
    agreement_figure,
    yes_no_counts,
)
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import Limits, Statistic
from onemb_desktop.analysis.core.levels import level_of
from onemb_desktop.domain.evidence import YES_NO_POSITION, Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import NO_AND_YES, Answer

_ERRORS_BEHIND = {"precision": JUDGE_ONLY, "specificity": JUDGE_ONLY, "recall": REFERENCE_ONLY}
"""For each figure that rests on one kind of error, the column that counts those errors."""
_ENOUGH_ERRORS = 50


@dataclass(frozen=True)
class Confusion:
    """How many marks fall under each pair of answers, by who says yes."""

    both_yes: int
    reference_only: int
    judge_only: int
    both_no: int

    @classmethod
    def from_counts(cls, counts: Floats) -> "Confusion":
        total = counts.sum(axis=0)
        return cls(
            both_yes=int(total[BOTH_YES]),
            reference_only=int(total[REFERENCE_ONLY]),
            judge_only=int(total[JUDGE_ONLY]),
            both_no=int(total[BOTH_NO]),
        )

    @property
    def reference_yes(self) -> int:
        return self.both_yes + self.reference_only

    @property
    def total(self) -> int:
        return self.reference_yes + self.judge_only + self.both_no


@dataclass(frozen=True)
class YesNoFigures:
    confusion: Confusion
    penalties: Confusion
    kappa: Figure
    sign_baseline: Figure
    other_responses_baseline: Figure
    macro_f1: Figure
    f1_yes: Figure
    f1_no: Figure
    precision: Figure
    recall: Figure
    specificity: Figure
    raw_agreement: Figure
    ac1: Figure
    pooled_f1: Figure
    """Macro-F1 against every expert's own mark."""
    doubtful: tuple[str, ...]
    """Figures whose intervals may be too narrow, because they rest on few errors or tasks."""

    @property
    def is_no_better_than_a_baseline(self) -> bool:
        baselines = (self.sign_baseline.value, self.other_responses_baseline.value)
        kappa = self.kappa.value
        return kappa is not None and any(baseline is not None and baseline >= kappa for baseline in baselines)


def measure_yes_no(pairing: Pairing, experts: Experts) -> YesNoFigures:
    """Measure a judge on the yes/no criteria. `experts` are those whose marks make the reference."""
    grid = pairing.grid
    pairs = pairing.pairs_in(pairing.is_paired & (grid.scale == YES_NO_POSITION))
    counts = yes_no_counts(grid, pairs)
    on_penalty = grid.evidence.criteria.weight[grid.criterion[pairs.cell]] < 0
    by_sign = pairs._replace(judge=level_of(np.where(on_penalty, Answer.NO, Answer.YES)))
    judged = np.flatnonzero(pairing.has_usable_verdict)
    against_each_mark = experts.pairs_with_each_mark(judged, level_of(pairing.verdicts.state[judged]))

    def figure(of_counts: Floats, statistic: Statistic, limits: Limits = ZERO_TO_ONE) -> Figure:
        if pairing.is_paired.any() and not of_counts.any():
            return Figure.undefined(tr("It needs marks on yes/no criteria."))
        return agreement_figure(of_counts, statistic, limits)

    return YesNoFigures(
        confusion=Confusion.from_counts(counts),
        penalties=Confusion.from_counts(yes_no_counts(grid, pairs.only(on_penalty))),
        kappa=exact_kappa_figure(counts, pairing.yardstick.methods)
        if counts.any()
        else figure(counts, statistics.exact_kappa),
        sign_baseline=_as_baseline(figure(yes_no_counts(grid, by_sign), statistics.exact_kappa, MINUS_ONE_TO_ONE)),
        other_responses_baseline=_other_responses_baseline(grid, pairs),
        macro_f1=figure(counts, statistics.macro_f1),
        f1_yes=figure(counts, statistics.f1_yes),
        f1_no=figure(counts, statistics.f1_no),
        precision=figure(counts, statistics.precision),
        recall=figure(counts, statistics.recall),
        specificity=figure(counts, statistics.specificity),
        raw_agreement=figure(counts, statistics.raw_agreement),
        ac1=figure(counts, statistics.ac1, MINUS_ONE_TO_ONE),
        pooled_f1=figure(yes_no_counts(grid, against_each_mark), statistics.macro_f1),
        doubtful=_doubtful_figures(counts),
    )


def _as_baseline(kappa: Figure) -> Figure:
    """Return κ without its interval: a baseline is only for comparison, and its interval covers too seldom to show."""
    return kappa if kappa.value is None else Figure(kappa.value)


def _other_responses_baseline(grid: Grid, pairs: Pairs) -> Figure:
    """Return κ for a judge that copies the reference's mark from another response.

    Each mark is paired with that criterion's on every other response, and its pairs together count as one.
    """
    per_criterion = tabulate(pairs, len(NO_AND_YES), grid.criterion[pairs.cell], len(grid.is_leaf))
    yes = per_criterion[:, BOTH_YES] + per_criterion[:, REFERENCE_ONLY]
    no = per_criterion[:, BOTH_NO] + per_criterion[:, JUDGE_ONLY]
    copied = np.zeros((len(yes), YES_NO_COLUMNS))
    copied[:, BOTH_YES] = yes * (yes - 1)
    copied[:, BOTH_NO] = no * (no - 1)
    copied[:, REFERENCE_ONLY] = yes * no
    copied[:, JUDGE_ONLY] = yes * no
    other_responses = np.maximum(yes + no - 1, 1)
    counts = sum_by_task(copied / other_responses[:, None], grid.evidence.criteria.task, len(grid.evidence.tasks))
    if not counts.any():
        return Figure.undefined(tr("It needs two marked responses to one task."))
    return _as_baseline(agreement_figure(counts, statistics.exact_kappa, MINUS_ONE_TO_ONE))


def _doubtful_figures(counts: Floats) -> tuple[str, ...]:
    """Name the figures that rest on too few errors or tasks for their intervals to be trusted."""
    names = [name for name, column in _ERRORS_BEHIND.items() if counts[:, column].sum() < _ENOUGH_ERRORS]
    if tasks_with_marks(counts) < ENOUGH_EVEN_TASKS:
        names.append("ac1")
    return tuple(names)
