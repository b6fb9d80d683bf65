"""Which further analyses a project has anything for, found without running them."""

from dataclasses import dataclass
from itertools import chain, compress

import numpy as np

from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.analysis.scores.breakdown import CRITERION_TYPE, FIELDS
from onemb_desktop.analysis.scores.gated import ALONE
from onemb_desktop.domain.evidence import Bools, Evidence
from onemb_desktop.domain.terms import RaterKind, name_key


@dataclass(frozen=True)
class Available:
    fields: tuple[str, ...]
    """Those that divide the scores into two groups or more."""
    distribution: bool
    penalties: bool
    attempts: bool
    gated: bool
    rankings: bool


def find_available(matrix: ScoreMatrix) -> Available:
    evidence = matrix.evidence
    grid = matrix.grid
    is_scored = matrix.found.complete & matrix.counted
    marked_cells = ~np.isnan(matrix.opinion.credit) & matrix.kept[grid.task]
    has_experts = bool(evidence.raters_with_marks(RaterKind.EXPERT))
    raters = len(evidence.raters_with_marks(RaterKind.JUDGE)) + int(has_experts)
    return Available(
        fields=_dividing_fields(evidence, matrix.sums(is_scored).sum(axis=0) > 0),
        distribution=bool(is_scored.any()),
        penalties=bool((evidence.criteria.weight[grid.criterion[marked_cells]] < 0).any()),
        attempts=bool((matrix.sums(matrix.found.passes_or_fails) > 1).any()),
        gated=any(name_key(entrant.condition) == ALONE for entrant in matrix.entrants),
        rankings=raters > 1 and int(matrix.ranked.sum()) > 1,
    )


def _dividing_fields(evidence: Evidence, is_scored: Bools) -> tuple[str, ...]:
    scored_tasks = list(compress(evidence.tasks, is_scored))
    fields = []
    for field in FIELDS:
        if field == CRITERION_TYPE:
            groups = set(chain.from_iterable(evidence.criteria.types)) if scored_tasks else set()
        else:
            groups = {name for task in scored_tasks for name in task.groups(field) or ("",)}
        if len(groups) > 1:
            fields.append(field)
    return tuple(fields)
