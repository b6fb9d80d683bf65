"""How many marks would settle a finding, and how narrow an interval a number of marks would buy."""

import math
from dataclasses import dataclass, replace

import numpy as np

from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import MARKS, rarer_answer_count, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import jackknife_variance, leave_one_out
from onemb_desktop.domain.evidence import YES_NO_POSITION, Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.report.methods import Correction
from onemb_desktop.domain.terms import Answer, RaterKind

ASSUMED_KAPPA = 0.7
ASSUMED_YES_RATE = 0.5
ASSUMED_DESIGN_EFFECT = 2.0
ASSUMED_SECONDS = 45.0
"""How long an expert takes over one mark, until the project has measured it."""

_Z_FOR_95_PERCENT = 1.96
_Z_FOR_A_FINDING = 2.8
"""The normal quantiles for a two-sided 5% test and 80% power, added."""
GAP_THAT_A_SAMPLE_SETTLES = 0.05
_SMALLEST_GAP_TO_SETTLE = 0.02
_MOST_TIMES_AS_MANY = 20
_SECONDS_PER_HOUR = 3600


def _variance_on_two_answers(kappa: float, rarer_share: float) -> float:
    """Return the large-sample variance of κ from one mark, for two raters who say yes equally often."""
    unlike_by_chance = 2 * rarer_share * (1 - rarer_share)
    return max((1 - kappa) * ((1 - kappa) * (1 - 2 * kappa) + kappa * (2 - kappa) / unlike_by_chance), 0)


def _variance_on_scale(kappa: float) -> float:
    """Return the large-sample variance of a correlation from one mark, which weighted κ's is close to."""
    return (1 - kappa**2) ** 2


@dataclass(frozen=True)
class KappaSpread:
    """What the variance of κ depends on. The defaults are for a judge that cannot be measured yet."""

    kappa: float = ASSUMED_KAPPA
    variance_if_independent: float = _variance_on_two_answers(ASSUMED_KAPPA, ASSUMED_YES_RATE)
    """From one mark."""
    design_effect: float = ASSUMED_DESIGN_EFFECT
    """How many times larger the variance is than if the marks within a task were independent."""
    measured: bool = False

    @property
    def variance_of_one_mark(self) -> float:
        return self.variance_if_independent * self.design_effect

    def marks_to_settle(self, gap_to_bar: float) -> float:
        """Return how many marks in all would tell a judge from a bar that lies this far from it."""
        return _Z_FOR_A_FINDING**2 * self.variance_of_one_mark / gap_to_bar**2

    def half_width(self, marks: float) -> float:
        """Return half of the 95% interval for κ from this many marks."""
        return _Z_FOR_95_PERCENT * math.sqrt(self.variance_of_one_mark / marks)


@dataclass(frozen=True)
class MarksNeeded:
    marks: int | None
    """More marks; None where κ is too close to the bar to settle."""
    hours: float | None
    assumed: bool
    """There are too few marks to measure the judge, so κ, the yes rate and the design effect are assumed."""
    pace_measured: bool
    may_not_settle: bool = False
    """More would be needed than the project has left to mark."""
    experts_per_mark: float = 1


def measure_spread(pairing: Pairing, sums: Floats) -> KappaSpread:
    """Measure the spread of a judge's κ from its sums by task, and assume whatever they cannot show."""
    sums = sums[sums.any(axis=1)]
    kappa, without_each_task = leave_one_out(sums, statistics.kappa)
    rarer_answers = rarer_answer_count(sums)
    if np.isnan(kappa) or kappa == 1 or not rarer_answers:
        return KappaSpread()

    marks = float(sums[:, MARKS].sum())
    all_yes_no = (pairing.grid.scale[pairing.is_measured] == YES_NO_POSITION).all()
    variance = _variance_on_two_answers(kappa, rarer_answers / marks) if all_yes_no else _variance_on_scale(kappa)
    spread = KappaSpread(kappa, variance, measured=True)
    if len(sums) == 1 or not variance:
        return spread
    criteria_marked = max(int(pairing.is_measured.sum()), 1)  # strict κ's sums count one for each of its experts
    design_effect = float(jackknife_variance(without_each_task) / (variance / criteria_marked))
    if math.isnan(design_effect):
        return spread
    return replace(spread, design_effect=max(design_effect, 1))


def spread_of_best_judge(grid: Grid) -> KappaSpread:
    """Return the spread of the judge with the highest κ so far, or the assumed one where none can be measured."""
    reference = grid.opinion(None, blind=True)
    yardstick = Yardstick.for_finding(grid)
    judges = grid.evidence.raters_with_marks(RaterKind.JUDGE)
    pairings = [Pairing.for_judge(yardstick, reference, judge) for judge in judges]
    spreads = [measure_spread(pairing, pairing.per_task) for pairing in pairings]
    return max(spreads, key=lambda spread: (spread.measured, spread.kappa), default=KappaSpread())


def experts_per_mark(grid: Grid) -> float:
    """Return how many experts have marked each criterion that any has, on average; 1 before there are marks."""
    if not grid.evidence.methods.include(Correction.FORECAST):
        return 1.0
    cells = grid.blind_marks().cell
    return len(cells) / np.count_nonzero(np.bincount(cells)) if len(cells) else 1.0


def hours_to_mark(grid: Grid, marks: float) -> float:
    """Return the hours for this many criteria of responses, each marked by as many experts as so far."""
    seconds = grid.evidence.seconds_per_mark or ASSUMED_SECONDS
    return marks * experts_per_mark(grid) * seconds / _SECONDS_PER_HOUR


def marks_needed(pairing: Pairing, sums: Floats) -> MarksNeeded:
    """Work out how many more marks should settle a judge's finding, which rests on these sums.

    That is at least the marks of the tasks that it lacks, and at least a tenth more than it has. Marks that only await
    the judge take no expert, and no more are asked for than are left.
    """
    evidence = pairing.grid.evidence
    spread = measure_spread(pairing, sums)
    pace_measured = evidence.seconds_per_mark is not None
    gap_to_bar = abs(spread.kappa - float(evidence.settings.kappa_bar))
    if gap_to_bar < _SMALLEST_GAP_TO_SETTLE:
        return MarksNeeded(marks=None, hours=None, assumed=not spread.measured, pace_measured=pace_measured)

    marks_made = float(pairing.is_measured.sum())
    tasks = tasks_with_marks(pairing.per_task)
    marks_per_task = marks_made / max(tasks, 1)
    to_tell_from_bar = spread.marks_to_settle(gap_to_bar) - marks_made
    for_lacking_tasks = max(ENOUGH_TASKS_FOR_A_FINDING - tasks, 0) * marks_per_task
    a_tenth_more = marks_made / 10
    marks = math.ceil(max(to_tell_from_bar, for_lacking_tasks, a_tenth_more))
    left = marks
    if evidence.methods.include(Correction.FORECAST):
        measurable = pairing.allowed_cells & pairing.yardstick.covers
        marks = max(marks - int((measurable & pairing.reference.has_level & ~pairing.was_asked).sum()), 0)
        left = int((measurable & (pairing.reference.state == Answer.NONE)).sum())
    return MarksNeeded(
        marks=min(marks, left),
        hours=hours_to_mark(pairing.grid, min(marks, left)),
        assumed=not spread.measured,
        pace_measured=pace_measured,
        may_not_settle=marks > left,
        experts_per_mark=experts_per_mark(pairing.grid),
    )


def times_as_many(figure: Figure, distance: float) -> float | None:
    """Return how many times its present marks should tell a figure from a line that lies this far from it.

    None where it has no interval, or lies too near the line.
    """
    if figure.low is None or figure.high is None or not distance:
        return None
    standard_error = (figure.high - figure.low) / (2 * _Z_FOR_95_PERCENT)
    times = (_Z_FOR_A_FINDING * standard_error / distance) ** 2
    return times if times <= _MOST_TIMES_AS_MANY else None
