"""The responses behind a figure."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.terms import Answer, ResponseId


class Traced(NamedTuple):
    response: ResponseId
    task: str
    title: str
    key: ResponseKey
    lowest: float | None
    highest: float | None
    """Both are None for a response that is unmarked, or whose rubric has no positive weight."""
    complete: bool
    passes: bool | None


def trace(
    evidence: Evidence,
    rater: str | None,
    *,
    missing_is_no: bool = False,
    models: Collection[tuple[str, str]] = (),
    tasks: Collection[str] = (),
    criterion: int | None = None,
    criterion_type: str | None = None,
    scores: tuple[float, float] | None = None,
    passes: Collection[bool | None] = (),
    incomplete: bool = False,
) -> list[Traced]:
    """Excluded tasks are behind no figure, so they come only when asked for by name."""
    grid, responses, criteria = Grid(evidence), evidence.responses, evidence.criteria
    opinion = grid.opinion(None if rater is None else evidence.rater_named(rater))
    found, named, wanted = outcomes(grid, opinion, missing_is_no=missing_is_no), set(tasks), set(models)
    kept = np.array([one.key in named if named else one.excluded_because is None for one in evidence.tasks], bool)
    if criterion_type is not None:
        typed = [criterion_type in (types or ("",)) for types in criteria.types]
        kept &= np.bincount(criteria.task, typed, len(kept)) > 0
    chosen = kept[responses.task] & np.array([not wanted or key[:2] in wanted for key in responses.keys], bool)
    if criterion is not None:
        incurred = (np.array(criteria.ids)[grid.criterion] == criterion) & (opinion.state == Answer.YES)
        chosen &= np.bincount(grid.response, incurred, len(chosen)) > 0
    if scores is not None:
        low, high = scores[0] - 1e-9 if scores[0] > 0 else -np.inf, scores[1] - 1e-9 if scores[1] < 1 else np.inf
        chosen &= found.complete & (found.lowest >= low) & (found.lowest < high)
    if incomplete:
        chosen &= found.begun & ~found.complete
    if passes:
        sides = {True: found.passes, False: found.fails, None: found.begun & ~found.passes & ~found.fails}
        chosen &= np.any([sides[side] for side in passes], axis=0)
    return [
        Traced(
            ResponseId(responses.ids[n]),
            task.key,
            task.title,
            responses.keys[n],
            float(found.lowest[n]) if found.begun[n] else None,
            float(found.highest[n]) if found.begun[n] else None,
            bool(found.complete[n]),
            True if found.passes[n] else False if found.fails[n] else None,
        )
        for n in np.flatnonzero(chosen).tolist()
        for task in [evidence.tasks[responses.task[n]]]
    ]
