"""What must be said beside the finding that a judge meets the bar."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.finding import Finding, Reservation
from onemb_desktop.analysis.agreement.fitness.drift import Drift
from onemb_desktop.analysis.agreement.fitness.swapped import Swapped
from onemb_desktop.analysis.agreement.on_scales import ScaleAudit
from onemb_desktop.analysis.agreement.slices import PENALTY, REWARD, Slice
from onemb_desktop.analysis.agreement.yes_no import YesNoFigures
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.report.methods import Correction, Methods
from onemb_desktop.domain.scales.scale import YES_NO, Scale

_MOST_LEVELS_OFF = 0.5
"""On average. Weighted κ barely notices a judge that is one level out on every mark."""


def list_reservations(
    bar: float,
    methods: Methods,
    *,
    strict_kappa: Figure,
    sign_slices: Sequence[Slice],
    yes_no: YesNoFigures,
    scales: Sequence[ScaleAudit],
    swapped: Swapped,
    drift: Drift,
) -> tuple[Reservation, ...]:
    def is_under_bar(figure: Figure) -> bool:
        return figure.value is not None and figure.value < bar

    weak_signs = {sign.name for sign in sign_slices if is_under_bar(sign.kappa)}
    applies = {
        Reservation.CLEAR_CASES_ONLY: is_under_bar(strict_kappa),
        Reservation.NOT_ON_PENALTIES: PENALTY in weak_signs,
        Reservation.NOT_ON_REWARDS: REWARD in weak_signs,
        Reservation.NO_BETTER_THAN_BASELINE: yes_no.is_no_better_than_a_baseline,
    }
    if methods.include(Correction.MORE_RESERVATIONS):
        applies |= {
            Reservation.NO_BETTER_SWAPPED: swapped.casts_doubt(bar),
            Reservation.NOT_ON_A_SCALE: bool(scales_falling_short(scales, yes_no, bar)),
            Reservation.OFF_BY_A_LEVEL: any(abs(audited.levels_higher) >= _MOST_LEVELS_OFF for audited in scales),
            Reservation.UNCHECKED_VERSION: bool(drift.unchecked_versions),
            Reservation.WORSE_WHEN_CHECKED_AGAIN: drift.got_worse,
        }
    return tuple(reservation for reservation, holds in applies.items() if holds)


def scales_falling_short(scales: Sequence[ScaleAudit], yes_no: YesNoFigures, bar: float) -> dict[Scale, Figure]:
    """Return κ on each scale on which the judge falls short by itself. Beside an ordered scale, yes and no is one."""
    kappas = {
        audited.scale: audited.weighted_kappa or audited.exact_kappa
        for audited in scales
        if audited.finding is Finding.FALLS_SHORT
    }
    beside_ordered = any(audited.scale.is_ordered for audited in scales)
    if beside_ordered and yes_no.kappa.high is not None and yes_no.kappa.high < bar:
        kappas[YES_NO] = yes_no.kappa
    return kappas
