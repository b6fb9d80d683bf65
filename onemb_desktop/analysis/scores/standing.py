"""Which models lead, and which others they are measurably ahead of."""

from collections.abc import Sequence
from dataclasses import dataclass

from onemb_desktop.analysis.core.score_matrix import Entrant, ScoreMatrix
from onemb_desktop.analysis.scores.model_comparison import gap_between

LEVEL_WITHIN = 0.02
"""Leaders whose scores lie further apart than this are not called level, though they cannot be told apart."""


@dataclass(frozen=True)
class Standing:
    leaders: tuple[Entrant, ...]
    """The first model, and each that it is not measurably ahead of."""
    are_level: bool
    beaten: tuple[Entrant, ...]
    """The models that every leader is measurably ahead of."""
    others: tuple[Entrant, ...]
    """The rest. The first model is measurably ahead of them too."""


def find_standing(matrix: ScoreMatrix, ranked: Sequence[int]) -> Standing | None:
    """Divide the ranked models, given best first by their rows. None where a gap to the first cannot be tested."""
    if len(ranked) < 2:
        return None
    first, *rest = ranked
    gap_to = {other: gap_between(matrix, first, other) for other in rest}
    if any(gap.apart is None for gap in gap_to.values()):
        return None
    close = [other for other in rest if not gap_to[other].is_lead]
    behind = [other for other in rest if gap_to[other].is_lead]
    beaten = [
        other for other in behind if all(gap_between(matrix, leader, other).is_lead for leader in reversed(close))
    ]
    return Standing(
        leaders=tuple(matrix.entrants[entrant] for entrant in (first, *close)),
        are_level=all(
            abs(gap_to[other].difference.value or 0) <= LEVEL_WITHIN and not gap_to[other].apart for other in close
        ),
        beaten=tuple(matrix.entrants[entrant] for entrant in beaten),
        others=tuple(matrix.entrants[entrant] for entrant in behind if entrant not in beaten),
    )
