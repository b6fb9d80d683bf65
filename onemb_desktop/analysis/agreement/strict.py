"""Strict κ, and the choice of which κ a finding rests on."""

from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.measuring.counts import Pairs
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.core.levels import TIED, level_of
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.report.methods import Correction

_MOST_TIES = 0.1
"""As a share of the reference. Plain κ drops ties, which are the hard cases."""


class DecidingSums(NamedTuple):
    """The sums by task that a finding rests on."""

    sums: Floats
    is_strict: bool


class Likeness(NamedTuple):
    """What the share of same answers rests on, and what to set it against. The counts are of strict κ's pairs."""

    pairs: int
    alike: int
    without_verdict: int
    by_commonest_answer: int
    """How many a judge would match if it always gave the experts' commonest answer on each scale."""
    among_experts: float | None
    """How often two experts give the same level, on the criteria that the judge was asked about."""
    has_one_answer: bool
    """The judge gave one and the same level throughout."""


def measure_likeness(pairing: Pairing, reference_experts: Experts, all_experts: Experts) -> Likeness:
    pairs = _strict_pairs(pairing, reference_experts)
    pairs = pairs.only(pairing.yardstick.covers[pairs.cell])
    scale = pairing.grid.scale[pairs.cell]
    has_verdict = pairing.verdicts.has_level[pairs.cell]
    commonest = [
        np.bincount(pairs.reference[scale == one], pairs.weight[scale == one]).max() for one in np.unique(scale)
    ]
    return Likeness(
        pairs=int(pairs.weight.sum()),
        alike=int(pairs.weight[pairs.reference == pairs.judge].sum()),
        without_verdict=int(pairs.weight[~has_verdict].sum()),
        by_commonest_answer=int(sum(commonest)),
        among_experts=all_experts.share_of_pairs_alike(pairing.was_asked),
        has_one_answer=pairing.is_measured.sum() > 1 and len(np.unique(pairs.judge[has_verdict])) == 1,
    )


def strict_sums(pairing: Pairing, experts: Experts) -> Floats:
    """Return the sums of strict κ by task. `experts` are those whose marks make the reference."""
    return pairing.yardstick.sum_by_task(_strict_pairs(pairing, experts))


def deciding_sums(pairing: Pairing, experts: Experts) -> DecidingSums:
    """Return the sums of κ or, where the experts are often tied, those of strict κ."""
    yardstick = pairing.yardstick
    ties = int((pairing.was_asked & yardstick.covers & (pairing.reference.state == TIED)).sum())
    has_many_ties = ties > _MOST_TIES * (ties + int(pairing.is_measured.sum()))
    if has_many_ties and yardstick.methods.include(Correction.STRICT_AMONG_TIES):
        return DecidingSums(strict_sums(pairing, experts), is_strict=True)
    return DecidingSums(pairing.per_task, is_strict=False)


def _strict_pairs(pairing: Pairing, experts: Experts) -> Pairs:
    """Pair the verdicts with every expert's own mark, or the ruling in its place.

    A verdict that is no level takes the one farthest from the expert's. The reference's "not applicable" stays out.
    """
    grid = pairing.grid
    reference = pairing.reference
    cells = np.flatnonzero(pairing.was_asked & ~reference.not_applicable)
    votes = experts.votes.by_level[:, cells]
    if reference.ruled is not None:
        ruled = np.flatnonzero(reference.ruled[cells] & reference.has_level[cells])
        # A ruling counts as often as the marks that it replaces, and at least once.
        replaced_marks = np.maximum(experts.votes.total[cells[ruled]], 1)
        votes[:, ruled] = 0
        votes[level_of(reference.state[cells[ruled]]), ruled] = replaced_marks

    pairs = Pairs.against_votes(cells, votes, level_of(pairing.verdicts.state[cells]))
    farthest = grid.scales.distance.argmax(axis=2)[grid.scale[pairs.cell], pairs.reference]
    return pairs._replace(judge=np.where(pairing.verdicts.has_level[pairs.cell], pairs.judge, farthest))
