"""The versions of the methods, and what each one corrected.

A report is recomputed by the version that it names, so a corrected figure keeps its earlier rule. To correct one:

1. Add a member to `Correction`, and list it in `_MADE_IN` under a version that has not been released.
2. Where the figure is computed, keep the earlier rule for when `evidence.methods.include(...)` is false.
"""

from dataclasses import dataclass
from enum import Enum, auto


class Correction(Enum):
    MODELS_IN_PROGRESS = auto()
    """A barely begun model is not ranked, and takes nothing from the tasks that the others share."""
    EVERY_STAND_IN_ESTIMATE = auto()
    """Scores count the stand-in estimates of excluded and unvalued tasks too, as Value does."""
    KAPPA_INTERVAL = auto()
    """The intervals of κ and α lean away from 1, and allow for tasks of uneven size."""
    NO_ERRORS = auto()
    """A judge with no errors, or with one answer throughout, has an interval, and so gets a finding."""
    STRICT_AMONG_TIES = auto()
    """With many ties, the finding rests on strict κ."""
    FORECAST = auto()
    """The marks needed are no more than are left, and their hours count every expert."""
    MORE_RESERVATIONS = auto()
    """Swapped κ, and falling short on one scale, qualify a finding."""
    GAP_LIMITS = auto()
    """The interval of a judge's gap in score ends where scores do."""
    SMALL_DOMAINS = auto()
    """Small domains pool their variance."""
    HEALTHBENCH_MEAN = auto()
    """HealthBench's examples are averaged directly, and not theme by theme."""
    WAGE_RANGE_OF_ONE_ESTIMATE = auto()
    """A task with no range of hours varies with the wage percentiles too."""


_MADE_IN = {
    Correction.MODELS_IN_PROGRESS: 2,
    Correction.EVERY_STAND_IN_ESTIMATE: 2,
    Correction.KAPPA_INTERVAL: 2,
    Correction.NO_ERRORS: 2,
    Correction.STRICT_AMONG_TIES: 2,
    Correction.FORECAST: 2,
    Correction.MORE_RESERVATIONS: 2,
    Correction.GAP_LIMITS: 2,
    Correction.SMALL_DOMAINS: 2,
    Correction.HEALTHBENCH_MEAN: 2,
    Correction.WAGE_RANGE_OF_ONE_ESTIMATE: 2,
}

NEWEST_METHODS = max(_MADE_IN.values())
"""The version by which this release works out its figures."""


@dataclass(frozen=True)
class Methods:
    """One version of the rules by which figures are worked out."""

    version: int = NEWEST_METHODS

    def include(self, correction: Correction) -> bool:
        """Say whether this version has the correction."""
        return self.version >= _MADE_IN[correction]
