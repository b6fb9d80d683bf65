"""Drawing a random sample for experts to mark, and splitting the tasks for tuning."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from onemb_desktop.analysis.agreement import sample_size
from onemb_desktop.analysis.agreement.audit import measurable
from onemb_desktop.analysis.agreement.pairing import Pairing
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.domain.agreement import SamplePlan
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind, ResponseId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.tasks import tasks

T = TypeVar("T")
_FEWEST_TO_SPLIT = 4


def _spread(items: Sequence[T], group: Callable[[T], object], n: int, dice: random.Random) -> list[T]:
    """n items, each as likely as any other, and each group within one of its share: every kth, from a random start."""
    order = list(items)
    dice.shuffle(order)
    place = {name: dice.random() for name in map(group, order)}
    order.sort(key=lambda item: place[group(item)])
    start = dice.randrange(len(order))
    return [order[(start + step * len(order)) // n] for step in range(n)]


@dataclass(frozen=True)
class _Frame:
    models: dict[ResponseId, str]
    """The responses that may still be drawn."""
    leaves: dict[ResponseId, int]
    drawn: frozenset[ResponseId]
    extends: int | None
    unapproved: int
    """Left out for that reason alone."""


def _frame(project: OpenProject, *, anew: bool) -> _Frame:
    """Responses with a text where the project has any. An extension keeps to the frame of the first draw."""
    every, chain = samples.candidates(project.db), [] if anew else samples.present(project.db)
    within = set(chain[0][1]) if chain else {row[0] for row in every if row[4]} or {row[0] for row in every}
    drawn = frozenset(response for _, _, chosen in chain for response in chosen)
    barred = (within - drawn) & samples.unapproved(project.db)
    left = within - drawn - barred
    models = {response: model for response, _, model, _, _ in every if response in left}
    return _Frame(models, {row[0]: row[3] for row in every}, drawn, chain[-1][0] if chain else None, len(barred))


def plan_sample(project: OpenProject, *, anew: bool = False) -> SamplePlan:
    with project.db.read():
        frame, facts = _frame(project, anew=anew), evidence.read(project.db)
        finished = {response for _, response, _, _, whole in tasks.progress(project.db) if whole}
        present = len(samples.drawn(project.db))
        others = len(samples.candidates(project.db)) - len(frame.models) - len(frame.drawn)
    grid, known = Grid(facts), [sample_size.Precision()]
    truth = grid.opinion(None, blind=True)
    for judge in facts.raters_with_marks(RaterKind.JUDGE):
        known.append(sample_size.precision(Pairing(grid, truth, grid.opinion(judge), measurable(facts, judge)).counts))
    best, size = max(known, key=lambda one: (one.measured, one.kappa)), max(len(frame.models), 1)
    return SamplePlan(
        available=len(frame.models),
        drawn=len(frame.drawn),
        replaces=present if anew else 0,
        marked_share=len(frame.models.keys() & finished) / size,
        outside=others,
        marks_drawn=sum(frame.leaves.get(response, 0) for response in frame.drawn),
        marks_each=sum(map(frame.leaves.__getitem__, frame.models)) / size,
        hours_each=sample_size.hours(
            facts, sum(frame.leaves[response] for response in frame.models.keys() - finished) / size
        ),
        half_width_of_one=best.half_width(1),
        kappa=best.kappa,
        measured=best.measured,
        pace_measured=facts.seconds_per_mark is not None,
    )


def check_size(n: int, available: int) -> None:
    if not 1 <= n <= available:
        raise InputError(
            tr("Responses left to draw from: {n:,}. Choose at least one, and no more than that.", n=available)
        )


def drawn_responses(project: OpenProject) -> list[dict[str, object]]:
    with project.db.read():
        return samples.described(project.db)


def draw_sample(project: OpenProject, n: int, *, anew: bool = False, dice: random.Random | None = None) -> int:
    """Draw n more responses, or with `anew` begin another sample. Returns the sample's size."""
    with project.db.write():
        frame = _frame(project, anew=anew)
        if frame.unapproved and frame.extends:  # leaving them out now would make some likelier to be drawn than others
            raise InputError(
                tr(
                    "This sample was drawn from tasks that are not all approved now. Approve them, or begin a new"
                    " sample."
                )
            )
        if frame.unapproved and not frame.models:
            raise InputError(tr("Only approved tasks can be drawn, and none with a response is approved yet."))
        check_size(n, len(frame.models))
        chosen = _spread(list(frame.models), frame.models.__getitem__, n, dice or random.SystemRandom())
        samples.record(project.db, frame.models, set(chosen), frame.extends)
    return len(frame.drawn) + n


def split_tasks(project: OpenProject, share: float = 1 / 3, dice: random.Random | None = None) -> tuple[int, int]:
    """Set this share of the tasks aside for tuning, once, at random within domains. Returns both counts."""
    with project.db.write():
        rows = tasks.rows(project.db)
        if samples.is_split(project.db):
            raise InputError(
                tr("The tasks are split already. Another split would measure judges on what they were tuned on.")
            )
        if len(rows) < _FEWEST_TO_SPLIT or not 0 < share < 1 or not 0 < (n := round(share * len(rows))) < len(rows):
            raise InputError(tr("A split needs four tasks, and some on each side."))
        samples.split(
            project.db, (row.id for row in _spread(rows, lambda row: row.domain, n, dice or random.SystemRandom()))
        )
    return n, len(rows) - n
