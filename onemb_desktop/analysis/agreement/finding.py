"""Whether a judge meets the bar, and with what reservations."""

from enum import StrEnum

from onemb_desktop.domain.figure import Figure

ENOUGH_TASKS_FOR_A_FINDING = 10


class Finding(StrEnum):
    MEETS = "meets"
    FALLS_SHORT = "falls_short"
    NOT_ENOUGH = "not_enough_marks"


class Reservation(StrEnum):
    CLEAR_CASES_ONLY = "clear_cases_only"
    NOT_ON_PENALTIES = "not_on_penalties"
    NOT_ON_REWARDS = "not_on_rewards"
    NO_BETTER_THAN_BASELINE = "no_better_than_baseline"
    NO_BETTER_SWAPPED = "no_better_swapped"
    NOT_ON_A_SCALE = "not_on_a_scale"
    OFF_BY_A_LEVEL = "off_by_a_level"
    UNCHECKED_VERSION = "unchecked_version"
    WORSE_WHEN_CHECKED_AGAIN = "worse_when_checked_again"


def decide_finding(kappa: Figure, bar: float, tasks: int) -> Finding:
    """Decide by where the whole interval for κ lies, given marks in enough tasks."""
    if tasks < ENOUGH_TASKS_FOR_A_FINDING or kappa.low is None or kappa.high is None:
        return Finding.NOT_ENOUGH
    if kappa.low >= bar:
        return Finding.MEETS
    if kappa.high < bar:
        return Finding.FALLS_SHORT
    return Finding.NOT_ENOUGH
