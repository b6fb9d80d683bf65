"""What a new version of a judge fixed and what it broke, against the experts' marks."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.cases import Case, cases_in_cells, worst_first
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.levels import is_decided
from onemb_desktop.domain.evidence import Evidence, Ints
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId


class VersionEffect(StrEnum):
    FIXED = "fixed"
    BROKEN = "broken"
    STILL_WRONG = "still-wrong"
    """Also where no earlier version has a verdict."""
    UNSCORED = "unscored"


class PenaltiesCaught(NamedTuple):
    """Of the yes/no faults that the experts found, and that both versions were asked about."""

    found: int
    before: int
    now: int


@dataclass(frozen=True)
class VersionComparison:
    judge: str
    earlier: tuple[str, ...]
    """The versions that it is compared with, the latest first. Each mark goes by the latest that judged it."""
    side: SplitSide
    marked: int
    """The marks on that side of the split."""
    judged: int
    compared: int
    """Those of the judged on which an earlier version has a verdict too."""
    cases: dict[VersionEffect, list[Case]]
    judged_before_by: dict[Case, str]
    penalties: PenaltiesCaught
    lost: int
    """Of the unscored, those that were right before."""
    read_before: int
    fixed_examples: int
    """Of the fixed, those whose answers the judge is sent as examples."""

    def count(self, effect: VersionEffect) -> int:
        return len(self.cases[effect])


class _LatestVerdicts(NamedTuple):
    state: Ints
    version: Ints
    """For each cell, the place among the versions of the one that gave it; -1 for none."""


def _latest_verdicts(grid: Grid, versions: Sequence[str]) -> _LatestVerdicts:
    state = np.full(len(grid.task), Answer.NONE)
    version = np.full(len(grid.task), -1)
    for place, name in enumerate(versions):
        verdicts = grid.opinion(grid.evidence.rater_named(name)).state
        is_latest = is_decided(verdicts) & (version < 0)
        state[is_latest] = verdicts[is_latest]
        version[is_latest] = place
    return _LatestVerdicts(state, version)


def latest_errors(evidence: Evidence, versions: Sequence[str]) -> list[Case]:
    """List what these versions, the latest first, last got wrong on the tuning tasks; the worst first."""
    grid = Grid(evidence)
    reference = grid.opinion(None).state
    verdicts = _latest_verdicts(grid, versions).state
    is_wrong = (
        evidence.tuning_tasks()[grid.task] & is_decided(reference) & is_decided(verdicts) & (reference != verdicts)
    )
    return sorted(cases_in_cells(grid, np.flatnonzero(is_wrong), reference, verdicts), key=worst_first)


def compare_versions(
    evidence: Evidence,
    judge: str,
    earlier: Sequence[str],
    side: SplitSide,
    examples: Container[tuple[ResponseId, CriterionId] | None],
) -> VersionComparison:
    """Compare a judge with its earlier versions. `examples` holds the cases that it is sent.

    Rulings count on the tuning tasks. On the held-out tasks only blind marks do, as in the finding.
    """
    grid = Grid(evidence)
    reference = grid.opinion(None, blind=side is SplitSide.HELD_OUT).state
    now = grid.opinion(evidence.rater_named(judge)).state
    before = _latest_verdicts(grid, earlier)
    is_marked = is_decided(reference) & (evidence.tuning_tasks()[grid.task] == (side is SplitSide.TUNING))
    is_judged = is_marked & is_decided(now)
    is_compared = is_judged & is_decided(before.state)
    was_right = before.state == reference
    cells_by_effect = {
        VersionEffect.FIXED: is_compared & ~was_right & (now == reference),
        VersionEffect.BROKEN: is_compared & was_right & (now != reference),
        VersionEffect.STILL_WRONG: is_judged & ~was_right & (now != reference),
        VersionEffect.UNSCORED: is_marked & (now == Answer.UNSCORED),
    }
    cases = {}
    judged_before_by = {}
    for effect, chosen in cells_by_effect.items():
        cells = np.flatnonzero(chosen)
        found = cases_in_cells(grid, cells, reference, now)
        for case, version in zip(found, before.version[cells].tolist(), strict=True):
            if version >= 0:
                judged_before_by[case] = earlier[version]
        cases[effect] = sorted(found, key=worst_first)

    is_unscored = cells_by_effect[VersionEffect.UNSCORED]
    was_asked = is_compared | (is_unscored & is_decided(before.state))
    is_fault = was_asked & (evidence.criteria.weight[grid.criterion] < 0) & (reference == Answer.YES)
    return VersionComparison(
        judge=judge,
        earlier=tuple(earlier[place] for place in np.unique(before.version[is_compared]).tolist()),
        side=side,
        marked=int(is_marked.sum()),
        judged=int(is_judged.sum()),
        compared=int(is_compared.sum()),
        cases=cases,
        judged_before_by=judged_before_by,
        penalties=PenaltiesCaught(
            found=int(is_fault.sum()),
            before=int((is_fault & was_right).sum()),
            now=int((is_fault & (now == reference)).sum()),
        ),
        lost=int((is_unscored & was_right).sum()),
        read_before=evidence.raters[evidence.rater_named(judge)].read_before,
        fixed_examples=sum((case.response, case.criterion) in examples for case in cases[VersionEffect.FIXED]),
    )
