"""Tasks that do not tell the models apart."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Bools

VERY_LOW = 0.2


@dataclass(frozen=True)
class Screened:
    task: str
    title: str
    domain: str
    models: int
    lowest: float
    highest: float
    """Of the models' responses; an incomplete one counts at the least and the most that it could score."""


@dataclass(frozen=True)
class Screening:
    low: float
    screened: int
    """Tasks that two or more models answered, with every such response begun."""
    not_screened: int
    all_pass: tuple[Screened, ...]
    all_low: tuple[Screened, ...]


def screening(tally: ScoreMatrix, low: float = VERY_LOW) -> Screening:
    """Find the tasks that every model passes or scores very low on.

    People's answers play no part. A model in progress counts only where its response is complete.
    """
    found, of_task, size = tally.found, tally.evidence.responses.task, len(tally.kept)
    awaited = tally.in_progress[tally.entrant] & ~found.complete
    used = ~tally.human[tally.entrant] & ~awaited

    def every(holds: Bools) -> Bools:
        return np.asarray(tally.sums(used & ~holds).sum(axis=0) == 0)

    models = (tally.sums(used) > 0).sum(axis=0)
    screened = (models >= 2) & every(found.begun)
    lowest, highest = np.full(size, np.inf), np.full(size, -np.inf)
    np.minimum.at(lowest, of_task[used], found.lowest[used])
    np.maximum.at(highest, of_task[used], found.highest[used])

    def listed(tasks: Bools) -> list[Screened]:
        return [
            Screened(task.key, task.title, task.domain, int(models[n]), float(lowest[n]), float(highest[n]))
            for n, task in enumerate(tally.evidence.tasks)
            if screened[n] and tasks[n]
        ]

    return Screening(
        low,
        int(screened.sum()),
        int((tally.kept & ~screened).sum()),
        tuple(sorted(listed(every(found.passes)), key=lambda one: -one.lowest)),
        tuple(sorted(listed(highest < low - ROUNDING), key=lambda one: one.highest)),
    )
