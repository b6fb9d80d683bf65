"""Looking at the finding after each batch of the sample, so that the marking can stop once it is settled."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.finding import Finding, decide_finding
from onemb_desktop.analysis.agreement.measuring.counts import tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.random_sample import AssessedSample, BatchProgress
from onemb_desktop.analysis.agreement.strict import deciding_sums
from onemb_desktop.domain.figure import Figure

Z_OF_LOOK = (3.090, 2.714, 2.473, 2.280, 2.114)
"""Together the five looks pass a judge that is exactly at the bar as seldom as one 95% interval does."""


@dataclass(frozen=True)
class Look:
    batch: int
    """It takes the batches up to this one."""
    kappa: Figure
    """Its interval is wider than a 95% one."""
    is_strict: bool
    tasks: int
    finding: Finding


def take_looks(pairing: Pairing, experts: Experts, sample: AssessedSample, bar: float) -> tuple[Look, ...]:
    """Look after each finished batch, up to the first look that settles the finding."""
    progress = sample.summary.batches
    if progress is None:
        return ()
    batch_of_cell = sample.batch_of_response[pairing.grid.response]
    looks = []
    for batch in range(1, progress.finished + 1):
        sums, is_strict = deciding_sums(pairing.within((batch_of_cell > 0) & (batch_of_cell <= batch)), experts)
        kappa = pairing.yardstick.kappa(sums, NormalDist().cdf(Z_OF_LOOK[batch - 1]))
        tasks = tasks_with_marks(sums)
        looks.append(Look(batch, kappa, is_strict, tasks, decide_finding(kappa, bar, tasks)))
        if looks[-1].finding is not Finding.NOT_ENOUGH:
            break
    return tuple(looks)


def deciding_look(looks: Sequence[Look], on_all_marks: Finding, progress: BatchProgress | None) -> Look | None:
    """Return the look that the finding rests on: the last.

    It rests on all the marks instead where they plainly say the opposite, or went past batches that settled nothing.
    """
    if not looks or progress is None:
        return None
    last = looks[-1]
    if last.finding is Finding.NOT_ENOUGH:
        return None if progress.went_past else last
    return last if on_all_marks in (last.finding, Finding.NOT_ENOUGH) else None


def finding_after_looks(looks: Sequence[Look], on_all_marks: Finding, progress: BatchProgress | None) -> Finding:
    """Decide the finding. With a sample in batches there is none before the first look."""
    if progress and not looks:
        return Finding.NOT_ENOUGH
    look = deciding_look(looks, on_all_marks, progress)
    return look.finding if look else on_all_marks
