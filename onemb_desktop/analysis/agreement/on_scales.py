"""One judge on each scale besides yes and no, and on whether a criterion applies at all."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement.finding import Finding, decide_finding
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import BOTH_YES, JUDGE_ONLY, REFERENCE_ONLY, Pairs, tabulate
from onemb_desktop.analysis.agreement.measuring.kappa import (
    ENOUGH_EVEN_TASKS,
    ENOUGH_OF_RARER_ANSWER,
    exact_kappa_figure,
    is_thin,
)
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing, agreement_figure
from onemb_desktop.domain.evidence import YES_NO_POSITION
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.scales.scale import Scale


@dataclass(frozen=True)
class ScaleAudit:
    scale: Scale
    n: int
    tasks: int
    table: tuple[tuple[int, ...], ...]
    """How many marks have each pair of levels: a row for each of the reference's, a column for each of the judge's."""
    weighted_kappa: Figure | None
    """None on a named scale."""
    exact_kappa: Figure
    same_level: Figure
    """The share of the marks."""
    macro_f1: Figure
    finding: Finding
    """On this scale alone: by weighted κ or, on a named one, by exact κ."""
    thin: bool
    """Its intervals may be too narrow."""
    rare_levels: tuple[str, ...]
    """Those in use that the reference gives so seldom that macro-F1 is unsteady."""

    @property
    def levels_higher(self) -> float:
        """By how many levels the judge marks higher than the reference, on average. 0 on a named scale."""
        if not self.scale.is_ordered:
            return 0.0
        reference, judge = np.indices(np.shape(self.table))
        return float(((judge - reference) * np.array(self.table)).sum() / self.n)


@dataclass(frozen=True)
class Applicability:
    """Agreement on whether criteria apply, wherever both sides give a level or "not applicable"."""

    n: int
    both: int
    """How often both say that it does not apply. The next two count where only one side does."""
    reference_only: int
    judge_only: int
    kappa: Figure
    thin: bool


def audit_scales(pairing: Pairing, bar: float) -> tuple[ScaleAudit, ...]:
    """Audit the judge on each scale that has paired marks, the most marked first."""
    pairs = pairing.pairs_in(pairing.is_paired & (pairing.grid.scale != YES_NO_POSITION))
    scale_of_pair = pairing.grid.scale[pairs.cell]
    audits = [
        _audit_scale(pairing, position, pairs.only(scale_of_pair == position), bar)
        for position in np.unique(scale_of_pair).tolist()
    ]
    return tuple(sorted(audits, key=lambda audited: (-audited.n, audited.scale.labels)))


def _audit_scale(pairing: Pairing, position: int, pairs: Pairs, bar: float) -> ScaleAudit:
    grid = pairing.grid
    scale = grid.evidence.criteria.scales[position]
    levels = len(scale.levels)
    tasks, task_of_pair = np.unique(grid.task[pairs.cell], return_inverse=True)
    counts = tabulate(pairs, levels, task_of_pair, len(tasks))
    table = counts.sum(axis=0).reshape(levels, levels).astype(int)
    yardstick = pairing.yardstick.on_scale(position)
    sums = yardstick.sum_by_task(pairs)
    kappa = yardstick.kappa(sums)

    by_reference = table.sum(axis=1)
    is_rare = (by_reference + table.sum(axis=0) > 0) & (by_reference < ENOUGH_OF_RARER_ANSWER)
    return ScaleAudit(
        scale=scale,
        n=len(pairs.cell),
        tasks=len(tasks),
        table=tuple(map(tuple, table.tolist())),
        weighted_kappa=kappa if scale.is_ordered else None,
        exact_kappa=exact_kappa_figure(counts, yardstick.methods),
        same_level=agreement_figure(counts, statistics.raw_agreement),
        macro_f1=agreement_figure(counts, statistics.macro_f1_of_used_levels),
        finding=decide_finding(kappa, bar, len(tasks)),
        thin=is_thin(sums, yardstick.methods),
        rare_levels=tuple(label for label, rare in zip(scale.labels, is_rare, strict=True) if rare),
    )


def audit_applicability(pairing: Pairing) -> Applicability | None:
    """Treat "not applicable" as a yes and any level as a no. None where neither side ever says it."""
    cells = np.flatnonzero(pairing.both_decided)
    by_reference = pairing.reference.not_applicable[cells]
    by_judge = pairing.verdicts.not_applicable[cells]
    if not (by_reference.any() or by_judge.any()):
        return None
    pairs = Pairs.one_to_one(cells, by_reference.astype(np.int64), by_judge.astype(np.int64))
    counts = tabulate(pairs, 2, pairing.grid.task[cells], pairing.task_count)
    total = counts.sum(axis=0)
    tasks_with_it = len(np.unique(pairing.grid.task[cells[by_reference]]))
    return Applicability(
        n=len(cells),
        both=int(total[BOTH_YES]),
        reference_only=int(total[REFERENCE_ONLY]),
        judge_only=int(total[JUDGE_ONLY]),
        kappa=exact_kappa_figure(counts, pairing.yardstick.methods),
        thin=tasks_with_it < ENOUGH_EVEN_TASKS or int(by_reference.sum()) < ENOUGH_OF_RARER_ANSWER,
    )
