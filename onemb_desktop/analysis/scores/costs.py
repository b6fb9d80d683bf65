"""What one of each model's responses costs."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix
from onemb_desktop.domain.value.money import Money


def cost_per_response(matrix: ScoreMatrix) -> list[Money | None]:
    """Return each entrant's mean cost. None unless all its responses have one, recorded or stated, in one currency."""
    evidence = matrix.evidence
    recorded = dict(evidence.responses.costs)
    stated = {Entrant(model, condition): cost for model, condition, cost in evidence.model_costs}
    costs: list[list[Money | None]] = [[] for _ in matrix.entrants]
    if recorded or stated:
        for response in np.flatnonzero(matrix.counted).tolist():
            entrant = int(matrix.entrant[response])
            costs[entrant].append(recorded.get(response, stated.get(matrix.entrants[entrant])))
    return [_mean(own) for own in costs]


def _mean(costs: Sequence[Money | None]) -> Money | None:
    known = [cost for cost in costs if cost]
    if len(known) < len(costs) or len({cost.currency for cost in known}) != 1:
        return None
    return Money(sum((cost.amount for cost in known), Decimal(0)) / len(known), known[0].currency)
