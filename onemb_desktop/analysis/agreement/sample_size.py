"""How many marks would settle a finding, and what a sample would buy."""

import math
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.domain.evidence import Evidence, Floats

ASSUMED_KAPPA, ASSUMED_YES_RATE, ASSUMED_DESIGN_EFFECT, ASSUMED_SECONDS = 0.7, 0.5, 2.0, 45.0
_POWER = 2.8
"""The normal quantiles for a two-sided 5% test and 80% power, added."""
_TOO_CLOSE = 0.02


@dataclass(frozen=True)
class Precision:
    """What the variance of κ depends on."""

    kappa: float = ASSUMED_KAPPA
    yes_rate: float = ASSUMED_YES_RATE
    design_effect: float = ASSUMED_DESIGN_EFFECT
    measured: bool = False

    @property
    def variance(self) -> float:
        """For one mark: V · D."""
        k, yes = self.kappa, self.yes_rate
        return max((1 - k) * ((1 - k) * (1 - 2 * k) + k * (2 - k) / (2 * yes * (1 - yes))), 0) * self.design_effect

    def half_width(self, marks: float) -> float:
        return 1.96 * math.sqrt(self.variance / marks)


@dataclass(frozen=True)
class Needed:
    marks: int | None
    """More marks; None where κ is too close to the bar to settle."""
    hours: float | None
    assumed: bool
    """There are too few marks to measure the judge, so κ, the yes rate and the design effect are assumed."""
    pace_measured: bool


def precision(counts: Floats) -> Precision:
    counts = counts[counts.any(axis=1)]
    total = counts.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        kappa, without = float(statistics.kappa(total)), statistics.kappa(total - counts)
    n = total.sum()
    if np.isnan(kappa) or kappa == 1 or not 0 < total[:2].sum() < n:
        return Precision()
    alone = Precision(kappa, float(total[:2].sum() / n), 1, measured=True)
    effect = (len(counts) - 1) * without.var() / (alone.variance / n) if len(counts) > 1 and alone.variance else np.nan
    return Precision(
        kappa, alone.yes_rate, ASSUMED_DESIGN_EFFECT if np.isnan(effect) else max(float(effect), 1), measured=True
    )


def hours(evidence: Evidence, marks: float) -> float:
    return marks * (evidence.seconds_per_mark or ASSUMED_SECONDS) / 3600


def needed(evidence: Evidence, counts: Floats, tasks_lacking: int) -> Needed:
    """An unsettled finding needs at least its missing tasks' marks, and a tenth more than it has."""
    known, made = precision(counts), float(counts.sum())
    gap = abs(known.kappa - float(evidence.settings.kappa_bar))
    if gap < _TOO_CLOSE:
        return Needed(None, None, not known.measured, evidence.seconds_per_mark is not None)
    per_task = made / max(int(counts.any(axis=1).sum()), 1)
    marks = math.ceil(max(_POWER**2 * known.variance / gap**2 - made, tasks_lacking * per_task, made / 10))
    return Needed(marks, hours(evidence, marks), not known.measured, evidence.seconds_per_mark is not None)
