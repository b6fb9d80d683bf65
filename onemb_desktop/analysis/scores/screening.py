"""Tasks that do not tell the models apart."""

from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.response_scores import ROUNDING
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.evidence import Bools

VERY_LOW = 0.2
_FEWEST_MODELS = 2


@dataclass(frozen=True)
class ScreenedTask:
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
    all_pass: tuple[ScreenedTask, ...]
    all_low: tuple[ScreenedTask, ...]


def screen_tasks(matrix: ScoreMatrix, low: float = VERY_LOW) -> Screening:
    """Find the tasks that every model passes or scores very low on.

    People's answers play no part. A model in progress counts only where its response is complete.
    """
    outcome = matrix.found
    awaited = matrix.in_progress[matrix.entrant] & ~outcome.complete
    used = ~matrix.human[matrix.entrant] & ~awaited

    def tasks_where_all(responses: Bools) -> Bools:
        """Say of each task whether every response to it that is used is among these."""
        return np.asarray(matrix.sums(used & ~responses).sum(axis=0) == 0)

    models_per_task = (matrix.sums(used) > 0).sum(axis=0)
    screened = (models_per_task >= _FEWEST_MODELS) & tasks_where_all(outcome.begun)
    task_of_used = matrix.evidence.responses.task[used]
    lowest = np.full(len(screened), np.inf)
    highest = np.full(len(screened), -np.inf)
    np.minimum.at(lowest, task_of_used, outcome.lowest[used])
    np.maximum.at(highest, task_of_used, outcome.highest[used])

    def describe(chosen: Bools) -> list[ScreenedTask]:
        return [
            ScreenedTask(
                task=task.key,
                title=task.title,
                domain=task.domain,
                models=int(models_per_task[index]),
                lowest=float(lowest[index]),
                highest=float(highest[index]),
            )
            for index, task in enumerate(matrix.evidence.tasks)
            if chosen[index]
        ]

    all_pass = describe(screened & tasks_where_all(outcome.passes))
    all_low = describe(screened & (highest < low - ROUNDING))
    return Screening(
        low=low,
        screened=int(screened.sum()),
        not_screened=int((matrix.kept & ~screened).sum()),
        all_pass=tuple(sorted(all_pass, key=lambda task: -task.lowest)),
        all_low=tuple(sorted(all_low, key=lambda task: task.highest)),
    )
