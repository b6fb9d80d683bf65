"""Hours suggested for a task by the estimated tasks whose wording is most like its own.

Likeness is the cosine between the tasks' sets of terms, each weighted by its rarity in the project.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onemb_desktop.analysis.value.hours import TaskHours, mean_hours
from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, Provenance, no_progress
from onemb_desktop.domain.value.estimates import Accuracy, EstimatedTask
from onemb_desktop.text.ranking import terms

PROMPT_LENGTH = 2000
"""How many characters of a prompt are compared."""
_NEIGHBOURS = 5
_FEWEST_NEIGHBOURS = 3
_MOST_TESTED = 1000
_CHUNK = 200
"""How many tasks are handled between reports of progress."""


@dataclass(frozen=True)
class Neighbour:
    task: str
    title: str
    hours: Decimal
    likeness: float


@dataclass(frozen=True)
class Suggestion:
    task: str
    hours: Decimal
    """The median of the neighbours' hours; `low` and `high` are their least and most."""
    low: Decimal
    high: Decimal
    neighbours: tuple[Neighbour, ...]
    provenance: Provenance
    """A suggestion drawn from a stand-in is a stand-in."""


@dataclass(frozen=True)
class Suggestions:
    by_task: dict[str, Suggestion]
    """For tasks with no expert's own estimate, even those whose suggestion was accepted."""
    accuracy: Accuracy | None = None
    reason: str | None = None
    """Why there is no accuracy, and so no suggestion."""

    def acceptable_for(self, tasks: Iterable[TaskHours | TaskValue]) -> list[Suggestion]:
        """List the suggestions for those of the tasks that have no hours yet."""
        return [self.by_task[task.task] for task in tasks if not task.estimates and task.task in self.by_task]


@lru_cache(maxsize=1 << 15)
def _hashed_terms(text: str) -> NDArray[np.uint32]:
    return np.fromiter({zlib.crc32(term.encode()) for term in terms(text)}, np.uint32)


def _term_vectors(texts: Sequence[str], progress: Progress) -> Any:
    """Build a sparse matrix with a row for each text and a column for each term. A row has length 1, or is empty.

    This is the first half of the progress.
    """
    terms_by_text = []
    for index, text in enumerate(texts):
        if index % _CHUNK == 0:
            progress(tr("Comparing tasks…"), index / len(texts) / 2)
        terms_by_text.append(_hashed_terms(text))
    _, columns, texts_per_term = np.unique(np.concatenate(terms_by_text), return_inverse=True, return_counts=True)
    terms_per_text = [len(hashes) for hashes in terms_by_text]
    rows = np.repeat(np.arange(len(texts)), terms_per_text)
    weights = np.log((len(texts) + 1) / texts_per_term)[columns]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    row_starts = np.cumsum([0, *terms_per_text])
    from scipy.sparse import csr_array  # noqa: PLC0415 (slow to load, and seldom needed)

    return csr_array((weights, columns, row_starts), (len(texts), max(len(texts_per_term), 1)))


def _likenesses(vectors: Any, rows: Sequence[int], pool_rows: Sequence[int], progress: Progress) -> Iterator[Floats]:
    """Yield, for each of `rows`, its likeness to each of `pool_rows`. This is the second half of the progress."""
    pool_vectors = vectors[pool_rows].T.tocsr()
    for start in range(0, len(rows), _CHUNK):
        progress(tr("Comparing tasks…"), (1 + start / len(rows)) / 2)
        yield from (vectors[rows[start : start + _CHUNK]] @ pool_vectors).toarray()


def _most_alike(likeness: Floats) -> list[int]:
    """Return the indices of the highest likenesses above zero, highest first. Of equals, the earlier comes first."""
    wanted = min(_NEIGHBOURS, len(likeness))
    threshold = np.partition(likeness, -wanted)[-wanted]
    contenders = np.flatnonzero((likeness >= threshold) & (likeness > 0))
    order = np.argsort(-likeness[contenders].round(12), kind="stable")
    nearest: list[int] = contenders[order[:_NEIGHBOURS]].tolist()
    return nearest


def _suggest_from_nearest(key: str, likeness: Floats, pool: Sequence[EstimatedTask]) -> Suggestion | None:
    """Suggest a task's hours, given its likeness to each task of the pool; or None, if too few are like it."""
    nearest = _most_alike(likeness)
    if len(nearest) < _FEWEST_NEIGHBOURS:
        return None
    neighbours = tuple(
        Neighbour(pool[index].key, pool[index].title, mean_hours(pool[index].estimates), float(likeness[index]))
        for index in nearest
    )
    hours = [neighbour.hours for neighbour in neighbours]
    return Suggestion(
        task=key,
        hours=median(hours),
        low=min(hours),
        high=max(hours),
        neighbours=neighbours,
        provenance=max(estimate.provenance for index in nearest for estimate in pool[index].estimates),
    )


def _accuracy(trials: dict[int, Suggestion], pool: Sequence[EstimatedTask]) -> Accuracy:
    """Compare trial suggestions, by their task's index in the pool, with the experts' hours."""
    exact_hours = [mean_hours(task.estimates) for task in pool]
    hours = np.array(exact_hours, float)
    errors = [abs(float(trial.hours) - hours[index]) for index, trial in trials.items()]
    errors_of_median = [abs(np.median(np.delete(hours, index)) - hours[index]) for index in trials]
    within_range = sum(trial.low <= exact_hours[index] <= trial.high for index, trial in trials.items())
    return Accuracy(
        tasks=len(trials),
        error=float(np.mean(errors)),
        median_error=float(np.mean(errors_of_median)),
        within_range=within_range / len(trials),
    )


def suggest(tasks: Sequence[EstimatedTask], texts: Sequence[str], progress: Progress = no_progress) -> Suggestions:
    """Suggest hours for the tasks that no expert has estimated. `texts` holds each task's wording.

    Only experts' own estimates are drawn on. No suggestion is made unless its error can be given.
    """
    has_own_estimate = [any(not estimate.suggested for estimate in task.estimates) for task in tasks]
    estimated = [index for index, has_own in enumerate(has_own_estimate) if has_own]
    unestimated = [index for index, has_own in enumerate(has_own_estimate) if not has_own]
    if len(estimated) <= _FEWEST_NEIGHBOURS:
        reason = tr("Suggestions need at least {n} tasks that experts have estimated.", n=_FEWEST_NEIGHBOURS + 1)
        return Suggestions({}, reason=reason)

    pool = [tasks[index] for index in estimated]
    tested = np.linspace(0, len(pool) - 1, min(len(pool), _MOST_TESTED)).round().astype(int).tolist()
    tested_then_unestimated = [estimated[pool_index] for pool_index in tested] + unestimated
    likenesses = _likenesses(_term_vectors(texts, progress), tested_then_unestimated, estimated, progress)

    trials = {}
    for pool_index in tested:
        likeness = next(likenesses)
        likeness[pool_index] = 0  # hides the task's own hours
        if trial := _suggest_from_nearest(pool[pool_index].key, likeness, pool):
            trials[pool_index] = trial
    if not trials:
        return Suggestions({}, reason=tr("The estimated tasks share too few words to suggest hours from."))

    by_task = {}
    for index, likeness in zip(unestimated, likenesses, strict=True):
        if suggestion := _suggest_from_nearest(tasks[index].key, likeness, pool):
            by_task[suggestion.task] = suggestion
    return Suggestions(by_task, _accuracy(trials, pool))
