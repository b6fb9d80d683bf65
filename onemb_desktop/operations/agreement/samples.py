"""Drawing a random sample for experts to mark, and splitting the tasks for tuning."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement, audit
from onemb_desktop.analysis.agreement.random_sample import deal_into_batches, draw_across_groups
from onemb_desktop.analysis.agreement.sample_size import (
    GAP_THAT_A_SAMPLE_SETTLES,
    experts_per_mark,
    hours_to_mark,
    spread_of_best_judge,
)
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.domain.agreement import SamplePlan
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import ResponseId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import evidence
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.agreement.samples import DrawableResponse, RecordedDraw
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.team import assigned_work

USUAL_TUNING_SHARE = 1 / 3
_FEWEST_TO_SPLIT = 4


class TaskSplit(NamedTuple):
    """How many tasks are on each side."""

    tuning: int
    measuring: int


@dataclass(frozen=True)
class _NextDraw:
    """What the next draw starts from."""

    responses: dict[ResponseId, DrawableResponse]
    """All that have a rubric."""
    available: list[ResponseId]
    """Those that may still be drawn."""
    drawn: frozenset[ResponseId]
    """Those in the sample that it would extend."""
    extends: int | None
    """That sample's last draw."""
    unapproved: int
    """How many would be available if their tasks were approved."""
    is_stopped: bool
    """The lead has called off some of that sample's batches."""

    def model_of(self, response: ResponseId) -> str:
        return self.responses[response].model

    def count_marks(self, responses: Iterable[ResponseId]) -> int:
        """Count the marks that these responses call for. One that has lost its rubric calls for none."""
        return sum(self.responses[response].leaves for response in responses if response in self.responses)


def _read_next_draw(project: OpenProject, *, anew: bool) -> _NextDraw:
    responses = {response.id: response for response in samples.responses_with_rubrics(project.db)}
    draws = [] if anew else samples.present_draws(project.db)
    drawn = frozenset(response for draw in draws for response in draw.drawn)
    undrawn = _frame(responses.values(), draws) - drawn
    unapproved = undrawn & samples.unapproved_responses(project.db)
    return _NextDraw(
        responses=responses,
        available=[response for response in responses if response in undrawn and response not in unapproved],
        drawn=drawn,
        extends=draws[-1].id if draws else None,
        unapproved=len(unapproved),
        is_stopped=bool(draws) and draws[0].stopped_after is not None,
    )


def _frame(responses: Collection[DrawableResponse], earlier_draws: Sequence[RecordedDraw]) -> set[ResponseId]:
    """Return the responses that the sample stands for: those with a text, or all where none has one.

    An extension keeps to the frame of the first draw.
    """
    if earlier_draws:
        return set(earlier_draws[0].frame)
    with_text = {response.id for response in responses if response.has_text}
    return with_text or {response.id for response in responses}


def plan_sample(project: OpenProject, *, anew: bool = False) -> SamplePlan:
    """Work out what extending the sample, or with `anew` beginning another, would cost and buy."""
    db = project.db
    with db.read():
        draw = _read_next_draw(project, anew=anew)
        facts = evidence.read(db)
        finished = set(tasks.finished_responses(db))
        replaced = len(samples.drawn(db)) if anew else 0
    grid = Grid(facts)
    spread = spread_of_best_judge(grid)
    unfinished = set(draw.available) - finished
    divisor = max(len(draw.available), 1)
    return SamplePlan(
        available=len(draw.available),
        drawn=len(draw.drawn),
        replaces=replaced,
        marked_share=len(finished.intersection(draw.available)) / divisor,
        outside=len(draw.responses) - len(draw.available) - len(draw.drawn),
        marks_drawn=draw.count_marks(draw.drawn),
        marks_per_response=draw.count_marks(draw.available) / divisor,
        hours_per_response=hours_to_mark(grid, draw.count_marks(unfinished) / divisor),
        experts_per_mark=experts_per_mark(grid),
        marks_to_settle=spread.marks_to_settle(GAP_THAT_A_SAMPLE_SETTLES),
        is_stopped=draw.is_stopped,
        half_width_of_one_mark=spread.half_width(1),
        kappa=spread.kappa,
        kappa_measured=spread.measured,
        pace_measured=facts.seconds_per_mark is not None,
    )


def check_size(n: int, available: int) -> None:
    """Refuse to draw none, or more than are available."""
    if not 1 <= n <= available:
        raise InputError(
            tr("Responses left to draw from: {n:,}. Choose at least one, and no more than that.", n=available)
        )


def drawn_responses(project: OpenProject) -> list[dict[str, object]]:
    """Return the task, model, condition and sample number of each response in the sample."""
    with project.db.read():
        return samples.describe_drawn(project.db)


def draw_sample(project: OpenProject, n: int, *, anew: bool = False, dice: random.Random | None = None) -> int:
    """Draw n more responses, or with `anew` begin another sample, and return the sample's size.

    A new sample is divided into batches.
    """
    dice = dice or random.SystemRandom()
    with project.db.write():
        draw = _read_next_draw(project, anew=anew)
        if draw.is_stopped:
            raise InputError(
                tr("The marking of this sample was stopped. Go on with its batches, or begin a new sample.")
            )
        _check_approved(draw)
        check_size(n, len(draw.available))
        chosen = draw_across_groups(draw.available, draw.model_of, n, dice)
        if draw.extends:
            samples.record_extension(project.db, draw.available, chosen, draw.extends)
        else:
            batch_of = deal_into_batches(chosen, draw.model_of, dice)
            samples.record_sample(project.db, draw.available, batch_of, settings.read(project.db).kappa_bar)
    return len(draw.drawn) + n


def audit_of_batches(project: OpenProject) -> Agreement | None:
    """Audit the judges, if there is a sample in batches to say how far it has come."""
    with project.db.read():
        if not samples.batch_numbers(project.db):
            return None
        return audit(evidence.read(project.db))


def check_can_stop(figures: Agreement | None) -> Agreement:
    """Refuse to stop a sample that is not under way, or that has settled nothing."""
    progress = figures.sample.batches if figures else None
    if figures is None or progress is None or not progress.is_under_way:
        raise InputError(tr("No sample is being marked in batches."))
    if not any(judge.settled_by for judge in figures.judges):
        raise InputError(tr("No judge's finding is settled yet, so the marking cannot stop."))
    return figures


def stop_sample(project: OpenProject) -> None:
    """Call off the batches that are not finished, once a look has settled some judge's finding. No packet owes them."""
    with project.db.write():
        progress = check_can_stop(audit_of_batches(project)).sample.batches
        assert progress
        draw = samples.present_draws(project.db)[0]
        samples.record_stop(project.db, draw, progress.finished)
        called_off = [response for response, batch in draw.batch_of.items() if batch > progress.finished]
        assigned_work.call_off(project.db, draw.id, called_off)


def resume_sample(project: OpenProject) -> None:
    """Go on with the batches that were called off. Each packet owes its part of them again."""
    with project.db.write():
        draws = samples.present_draws(project.db)
        if not draws or draws[0].stopped_after is None:
            raise InputError(tr("The marking of the sample has not been stopped."))
        samples.record_stop(project.db, draws[0], after_batch=None)
        assigned_work.call_on_again(project.db, draws[0].id)


def _check_approved(draw: _NextDraw) -> None:
    """Refuse a draw that unapproved tasks would skew or leave empty."""
    if not draw.unapproved:
        return
    if draw.extends:  # leaving them out now would make some likelier to be drawn than others
        raise InputError(
            tr("This sample was drawn from tasks that are not all approved now. Approve them, or begin a new sample.")
        )
    if not draw.available:
        raise InputError(tr("Only approved tasks can be drawn, and none with a response is approved yet."))


def split_tasks(
    project: OpenProject, share: float = USUAL_TUNING_SHARE, dice: random.Random | None = None
) -> TaskSplit:
    """Set this share of the tasks aside for tuning, once, at random within domains."""
    with project.db.write():
        if samples.is_split(project.db):
            raise InputError(
                tr("The tasks are split already. Another split would measure judges on what they were tuned on.")
            )
        all_tasks = tasks.list_rows(project.db)
        tuning_count = round(share * len(all_tasks)) if 0 < share < 1 else 0
        if len(all_tasks) < _FEWEST_TO_SPLIT or not 0 < tuning_count < len(all_tasks):
            raise InputError(tr("A split needs four tasks, and some on each side."))
        tuning = draw_across_groups(all_tasks, lambda task: task.domain, tuning_count, dice or random.SystemRandom())
        samples.record_split(project.db, (task.id for task in tuning))
    return TaskSplit(tuning=tuning_count, measuring=len(all_tasks) - tuning_count)


def is_split(project: OpenProject) -> bool:
    """Say whether the tasks have been split into some for tuning and the rest for measuring."""
    with project.db.read():
        return samples.is_split(project.db)


def should_offer_split(project: OpenProject) -> bool:
    """Say whether the tasks could be split, and the lead has yet to choose."""
    with project.db.read():
        is_settled = samples.is_split(project.db) or samples.was_split_declined(project.db)
        return project.writable and not is_settled and len(tasks.list_rows(project.db)) >= _FEWEST_TO_SPLIT


def decline_split(project: OpenProject) -> None:
    with project.db.write():
        samples.record_split_declined(project.db)
