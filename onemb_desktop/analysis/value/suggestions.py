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
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, Provenance, no_progress
from onemb_desktop.domain.value.estimates import EstimatedTask
from onemb_desktop.text.passages import terms

PROMPT_LENGTH = 2000
"""How many characters of a prompt are compared."""
NEIGHBOURS, FEWEST_NEIGHBOURS = 5, 3
_MOST_TESTED, _CHUNK = 1000, 200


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
class Accuracy:
    """From hiding each estimated task's hours in turn, and suggesting them from the rest."""

    tasks: int
    error: float
    """The mean absolute error, in hours."""
    median_error: float
    """The same, of answering with the median of all the other tasks."""
    within_range: float


@dataclass(frozen=True)
class Suggestions:
    by_task: dict[str, Suggestion]
    """For tasks with no expert's own estimate, even those whose suggestion was accepted."""
    accuracy: Accuracy | None = None
    reason: str | None = None
    """Why there is no accuracy, and so no suggestion."""

    def open_for(self, tasks: Iterable[TaskHours]) -> list[Suggestion]:
        """Those that could yet be accepted."""
        return [self.by_task[one.task] for one in tasks if not one.estimates and one.task in self.by_task]


@lru_cache(maxsize=1 << 15)
def _hashed_terms(text: str) -> NDArray[np.uint32]:
    return np.fromiter({zlib.crc32(term.encode()) for term in terms(text)}, np.uint32)


def _vectors(texts: Sequence[str], progress: Progress) -> Any:
    """A sparse row of length 1 for each text, or an empty one."""
    hashed = []
    for n, text in enumerate(texts):
        if n % _CHUNK == 0:
            progress(tr("Comparing tasks…"), n / len(texts) / 2)
        hashed.append(_hashed_terms(text))
    _, columns, counts = np.unique(np.concatenate(hashed), return_inverse=True, return_counts=True)
    sizes = [len(one) for one in hashed]
    rows, weights = np.repeat(np.arange(len(texts)), sizes), np.log((len(texts) + 1) / counts)[columns]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    from scipy.sparse import csr_array  # noqa: PLC0415 (slow to load, and seldom needed)

    return csr_array((weights, columns, np.cumsum([0, *sizes])), (len(texts), max(len(counts), 1)))


def _likenesses(vectors: Any, wanted: Sequence[int], pool: Sequence[int], progress: Progress) -> Iterator[Floats]:
    others = vectors[pool].T.tocsr()
    for start in range(0, len(wanted), _CHUNK):
        progress(tr("Comparing tasks…"), (1 + start / len(wanted)) / 2)
        yield from (vectors[wanted[start : start + _CHUNK]] @ others).toarray()


def _from_nearest(key: str, likeness: Floats, pool: Sequence[EstimatedTask]) -> Suggestion | None:
    last = min(NEIGHBOURS, len(pool))
    best = np.flatnonzero((likeness >= np.partition(likeness, -last)[-last]) & (likeness > 0))
    near = best[np.argsort(-likeness[best].round(12), kind="stable")[:NEIGHBOURS]].tolist()
    if len(near) < FEWEST_NEIGHBOURS:
        return None
    named = tuple(
        Neighbour(pool[n].key, pool[n].title, mean_hours(pool[n].estimates), float(likeness[n])) for n in near
    )
    hours = [one.hours for one in named]
    provenance = max(one.provenance for n in near for one in pool[n].estimates)
    return Suggestion(key, median(hours), min(hours), max(hours), named, provenance)


def _accuracy(tried: dict[int, Suggestion], pool: Sequence[EstimatedTask]) -> Accuracy:
    exact = [mean_hours(task.estimates) for task in pool]
    hours = np.array(exact, float)
    return Accuracy(
        len(tried),
        float(np.mean([abs(float(one.hours) - hours[n]) for n, one in tried.items()])),
        float(np.mean([abs(np.median(np.delete(hours, n)) - hours[n]) for n in tried])),
        sum(one.low <= exact[n] <= one.high for n, one in tried.items()) / len(tried),
    )


def suggest(tasks: Sequence[EstimatedTask], texts: Sequence[str], progress: Progress = no_progress) -> Suggestions:
    """Only experts' own estimates are drawn on. No suggestion is made unless its error can be given."""
    estimated = [any(not one.suggested for one in task.estimates) for task in tasks]
    known, unknown = ([n for n, has in enumerate(estimated) if has is side] for side in (True, False))
    if len(known) <= FEWEST_NEIGHBOURS:
        reason = tr("Suggestions need at least {n} tasks that experts have estimated.", n=FEWEST_NEIGHBOURS + 1)
        return Suggestions({}, reason=reason)
    pool, vectors = [tasks[n] for n in known], _vectors(texts, progress)
    tested = np.linspace(0, len(pool) - 1, min(len(pool), _MOST_TESTED)).round().astype(int).tolist()
    rows = _likenesses(vectors, [known[n] for n in tested] + unknown, known, progress)
    tried = {}
    for n in tested:
        likeness = next(rows)
        likeness[n] = 0
        if found := _from_nearest(pool[n].key, likeness, pool):
            tried[n] = found
    if not tried:
        return Suggestions({}, reason=tr("The estimated tasks share too few words to suggest hours from."))
    made = (_from_nearest(tasks[n].key, likeness, pool) for n, likeness in zip(unknown, rows, strict=True))
    return Suggestions({one.task: one for one in made if one}, _accuracy(tried, pool))
