"""What a new version of a judge fixed and what it broke, against the experts' marks."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.cases import Case, cases_in_cells, worst_first
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.levels import is_decided
from onemb_desktop.domain.evidence import Bools, Evidence, Ints
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId


class VersionEffect(StrEnum):
    FIXED = "fixed"
    BROKEN = "broken"
    STILL_WRONG = "still-wrong"
    """All that is wrong, where there is nothing to compare with."""
    NOT_COMPARED = "not-compared"
    """Wrong where the earlier version has no verdict."""
    UNSCORED = "unscored"


class PenaltiesCaught(NamedTuple):
    """Of the yes/no faults that the experts found, and that both versions were asked about."""

    found: int
    before: int
    now: int


@dataclass(frozen=True)
class VersionComparison:
    judge: str
    earlier: str
    """The version that it is compared with; empty if none was asked about the same marks."""
    side: SplitSide
    marked: int
    """The marks on that side of the split."""
    judged: int
    compared: int
    """Those of the judged on which the earlier version has a verdict too."""
    cases: dict[VersionEffect, list[Case]]
    penalties: PenaltiesCaught
    lost: int
    """Of the unscored, those that were right before."""
    read_before: int
    fixed_examples: int
    """Of the fixed, those whose answers the judge is sent as examples."""

    def count(self, effect: VersionEffect) -> int:
        return len(self.cases[effect])


def _answers_of(grid: Grid, judge: str) -> Ints:
    return grid.opinion(grid.evidence.rater_named(judge)).state


def _was_asked(answers: Ints) -> Bools:
    return is_decided(answers) | np.isin(answers, [Answer.UNSCORED])


def _version_to_compare_with(grid: Grid, earlier: Sequence[str], is_asked_now: Bools) -> str:
    """Choose the latest of those that were asked about the most of these marks.

    Joining several versions' verdicts would make a judge that never existed, and better than any of them.
    """
    chosen = ""
    most_shared = 0
    for name in earlier:
        shared = int((is_asked_now & _was_asked(_answers_of(grid, name))).sum())
        if shared > most_shared:
            chosen, most_shared = name, shared
    return chosen


def latest_errors(evidence: Evidence, versions: Sequence[str]) -> list[Case]:
    """List what these versions, the latest first, last got wrong on the tuning tasks; the worst first."""
    grid = Grid(evidence)
    reference = grid.opinion(None).state
    verdicts = np.full(len(grid.task), Answer.NONE)
    for name in versions:
        verdicts = np.where(is_decided(verdicts), verdicts, _answers_of(grid, name))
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
    """Compare a judge with one of these earlier versions, the latest first. `examples` holds the cases that it is sent.

    Rulings count on the tuning tasks. On the held-out tasks only blind marks do, as in the finding.
    """
    grid = Grid(evidence)
    reference = grid.opinion(None, blind=side is SplitSide.HELD_OUT).state
    now = _answers_of(grid, judge)
    is_marked = is_decided(reference) & (evidence.tuning_tasks()[grid.task] == (side is SplitSide.TUNING))
    baseline = _version_to_compare_with(grid, earlier, is_marked & _was_asked(now))
    before = _answers_of(grid, baseline) if baseline else np.full(len(now), Answer.NONE)
    is_judged = is_marked & is_decided(now)
    is_compared = is_judged & is_decided(before)
    was_right = before == reference
    is_wrong = is_judged & (now != reference)
    is_still_wrong = is_wrong & is_compared & ~was_right if is_compared.any() else is_wrong
    cells_by_effect = {
        VersionEffect.FIXED: is_compared & ~was_right & (now == reference),
        VersionEffect.BROKEN: is_wrong & was_right,
        VersionEffect.STILL_WRONG: is_still_wrong,
        VersionEffect.NOT_COMPARED: is_wrong & ~is_compared & ~is_still_wrong,
        VersionEffect.UNSCORED: is_marked & (now == Answer.UNSCORED),
    }
    cases = {
        effect: sorted(cases_in_cells(grid, np.flatnonzero(chosen), reference, now), key=worst_first)
        for effect, chosen in cells_by_effect.items()
    }

    is_unscored = cells_by_effect[VersionEffect.UNSCORED]
    was_asked = is_compared | (is_unscored & is_decided(before))
    is_fault = was_asked & (evidence.criteria.weight[grid.criterion] < 0) & (reference == Answer.YES)
    return VersionComparison(
        judge=judge,
        earlier=baseline,
        side=side,
        marked=int(is_marked.sum()),
        judged=int(is_judged.sum()),
        compared=int(is_compared.sum()),
        cases=cases,
        penalties=PenaltiesCaught(
            found=int(is_fault.sum()),
            before=int((is_fault & was_right).sum()),
            now=int((is_fault & (now == reference)).sum()),
        ),
        lost=int((is_unscored & was_right).sum()),
        read_before=evidence.raters[evidence.rater_named(judge)].read_before,
        fixed_examples=sum((case.response, case.criterion) in examples for case in cases[VersionEffect.FIXED]),
    )
