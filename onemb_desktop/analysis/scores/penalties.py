"""The penalties that the models incur."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.core.score_matrix import ScoreMatrix
from onemb_desktop.domain.terms import Answer, CriterionId

Wordings = Callable[[set[CriterionId]], Mapping[CriterionId, tuple[str, str]]]
"""Gives each criterion's id within its task, and its text."""
_LISTED = 25


@dataclass(frozen=True)
class Penalty:
    task: str
    criterion: str
    text: str
    weight: float
    incurred: int
    marked: int
    """Responses with a yes or no on it."""
    models: int
    id: int


@dataclass(frozen=True)
class ModelPenalties:
    model: str
    condition: str
    incurred: int
    marked: int
    responses_with_one: int
    responses: int
    """Those with a yes or no on some penalty."""
    tasks: tuple[str, ...]
    """Where it incurred one."""


@dataclass(frozen=True)
class Penalties:
    incurred: int
    marked: int
    most_incurred: tuple[Penalty, ...]
    models: tuple[ModelPenalties, ...]


def penalties(tally: ScoreMatrix, order: Sequence[int], wordings: Wordings) -> Penalties:
    """People have their own rows, and are in neither the totals nor the list."""
    grid, criteria = tally.grid, tally.evidence.criteria
    cells = np.flatnonzero((criteria.weight < 0)[grid.criterion] & tally.opinion.decided & tally.kept[grid.task])
    response, criterion, yes = grid.response[cells], grid.criterion[cells], tally.opinion.state[cells] == Answer.YES
    entrant = tally.entrant[response]
    by_model = ~tally.human[entrant]
    marked, incurred = (np.bincount(criterion[use], minlength=len(criteria.task)) for use in (by_model, by_model & yes))
    hit = np.flatnonzero(incurred)
    worst = hit[np.lexsort((criteria.weight[hit], marked[hit], -incurred[hit]))][:_LISTED].tolist()
    texts = wordings({CriterionId(criteria.ids[n]) for n in worst})

    def penalty(n: int) -> Penalty:
        task, id_ = tally.evidence.tasks[criteria.task[n]].key, CriterionId(criteria.ids[n])
        models = len(np.unique(entrant[by_model & yes & (criterion == n)]))
        return Penalty(task, *texts[id_], float(criteria.weight[n]), int(incurred[n]), int(marked[n]), models, id_)

    def of_model(n: int) -> ModelPenalties:
        own, faulty = response[entrant == n], response[(entrant == n) & yes]
        tasks = tally.keys(np.unique(tally.evidence.responses.task[faulty]))
        return ModelPenalties(
            *tally.entrants[n], len(faulty), len(own), len(np.unique(faulty)), len(np.unique(own)), tasks
        )

    return Penalties(int(incurred.sum()), int(marked.sum()), tuple(map(penalty, worst)), tuple(map(of_model, order)))
