"""The random sample that experts mark: how one is drawn, and how much of it counts so far."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from onemb_desktop.analysis.agreement.sample_size import hours_to_mark
from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.evidence import Bools, Evidence, Ints
from onemb_desktop.domain.terms import Answer

T = TypeVar("T")


@dataclass(frozen=True)
class BatchProgress:
    """How far the marking of a sample's batches has come."""

    finished: int
    """How many batches are wholly marked, from the first on."""
    size: int
    """The responses in all the batches."""
    left_in_next: int
    """Responses of the next batch that are still to be marked."""
    hours_to_next: float
    hours_to_last: float
    stopped: bool
    """The lead has called off the batches that are not finished."""
    bar: float
    """The bar for κ when the sample was drawn."""
    went_past: bool
    """Every batch is finished, and experts have marked other responses too."""

    @property
    def is_under_way(self) -> bool:
        return self.finished < BATCHES and not self.stopped


@dataclass(frozen=True)
class Sample:
    """How many responses count as a random sample, and how many they stand for."""

    drawn: int
    finished: int
    """The drawn responses with an answer on every criterion."""
    declared: bool
    """There is no finished draw, and the lead has declared that the marked responses were a random sample."""
    extended: bool
    frame: int
    """The responses that could have been drawn."""
    outside: int
    """The responses that could not."""
    discarded: int
    """Samples that were drawn before this one."""
    batches: BatchProgress | None = None
    """None unless it was drawn in batches."""

    @property
    def unfinished(self) -> bool:
        return self.finished < self.drawn


@dataclass(frozen=True)
class AssessedSample:
    summary: Sample
    is_sampled: Bools | None
    """For each response, whether it counts as part of the sample. None while there is no sample to use."""
    in_frame: Bools
    """For each response, whether the sample stands for it."""
    batch_of_response: Ints
    """From 1; 0 for a response in no batch."""


def draw_across_groups(items: Sequence[T], group_of: Callable[[T], object], n: int, dice: random.Random) -> list[T]:
    """Draw n items, each as likely as any other, with each group within one of its share.

    The items are lined up group by group, in a random order, and taken at even steps from a random start.
    """
    line = list(items)
    dice.shuffle(line)
    place_of_group = {group_of(item): dice.random() for item in line}
    line.sort(key=lambda item: place_of_group[group_of(item)])
    start = dice.randrange(len(line))
    return [line[(start + step * len(line)) // n] for step in range(n)]


def deal_into_batches(items: Sequence[T], group_of: Callable[[T], object], dice: random.Random) -> dict[T, int]:
    """Give each item a batch, from 1. The batches are as equal as can be, and each is a random draw from the rest."""
    batch_of: dict[T, int] = {}
    for batch in range(1, BATCHES + 1):
        rest = [item for item in items if item not in batch_of]
        if rest:
            size = math.ceil(len(rest) / (BATCHES - batch + 1))
            batch_of |= dict.fromkeys(draw_across_groups(rest, group_of, size, dice), batch)
    return batch_of


def assess_sample(grid: Grid, reference: Opinion) -> AssessedSample:
    """Work out which responses are the sample: those of the batches and draws up to the last that is wholly marked.

    With no such draw, the marked responses count if the lead has declared them to be a random sample.
    """
    evidence = grid.evidence
    response_count = len(evidence.responses.task)
    is_marked = _is_wholly_answered(grid, reference)
    batch_of_response = _batch_of_each_response(evidence)
    progress = _measure_progress(grid, reference, batch_of_response, is_marked)
    is_drawn = np.zeros(response_count, bool)
    is_sampled = None
    in_frame = np.ones(response_count, bool)
    for part in _parts_in_order(evidence, progress):
        is_drawn[part] = True
        if is_marked[is_drawn].all() and (progress is None or is_drawn.any()):
            is_sampled = is_drawn.copy()
            in_frame = np.isin(np.arange(response_count), evidence.draws[0].frame)
    declared = is_sampled is None and evidence.settings.random_sample
    if declared:
        is_sampled = is_marked

    frame_size = len(evidence.draws[0].frame) if evidence.draws else response_count
    summary = Sample(
        drawn=int(is_drawn.sum()),
        finished=int((is_drawn & is_marked).sum()),
        declared=declared,
        extended=len(evidence.draws) > 1,
        frame=frame_size,
        outside=response_count - frame_size,
        discarded=evidence.earlier_samples,
        batches=progress,
    )
    return AssessedSample(summary, is_sampled, in_frame, batch_of_response)


def _batch_of_each_response(evidence: Evidence) -> Ints:
    numbers = np.zeros(len(evidence.responses.task), np.int64)
    for draw in evidence.draws:
        if draw.batches:
            numbers[draw.drawn] = draw.batches.number
    return numbers


def _parts_in_order(evidence: Evidence, progress: BatchProgress | None) -> Iterator[Ints]:
    """Yield the responses of each batch that has not been called off, and then those of each extension."""
    for draw in evidence.draws:
        if draw.batches is None or progress is None:
            yield draw.drawn
            continue
        last = max(draw.batches.stopped_after or BATCHES, progress.finished)
        for batch in range(1, last + 1):
            yield draw.drawn[draw.batches.number == batch]


def _measure_progress(
    grid: Grid, reference: Opinion, batch_of_response: Ints, is_marked: Bools
) -> BatchProgress | None:
    evidence = grid.evidence
    batches = evidence.draws[0].batches if evidence.draws else None
    if batches is None:
        return None
    in_batches = batch_of_response > 0
    unfinished = in_batches & ~is_marked
    next_batch = int(batch_of_response[unfinished].min(initial=BATCHES + 1))
    left_in_next = unfinished & (batch_of_response == next_batch)
    unanswered = grid.count_per_response(reference.state == Answer.NONE)
    hours_per_mark = hours_to_mark(grid, 1)
    marked_others = (grid.count_per_response(reference.decided) > 0) & ~in_batches
    return BatchProgress(
        finished=next_batch - 1,
        size=int(in_batches.sum()),
        left_in_next=int(left_in_next.sum()),
        hours_to_next=hours_per_mark * int(unanswered[left_in_next].sum()),
        hours_to_last=hours_per_mark * int(unanswered[unfinished].sum()),
        stopped=batches.stopped_after is not None and bool(unfinished.any()),
        bar=float(batches.bar),
        went_past=not unfinished.any() and bool(marked_others.any()),
    )


def _is_wholly_answered(grid: Grid, reference: Opinion) -> Bools:
    """Say of each response whether it has criteria, and an answer on each, if only unsure or a tie."""
    answered = grid.count_per_response(reference.state != Answer.NONE)
    unanswered = grid.count_per_response(reference.state == Answer.NONE)
    return np.asarray((answered > 0) & (unanswered == 0))


def count_marked_undrawn(grid: Grid, reference: Opinion) -> int:
    """Count the responses that have a decided criterion in the reference, though no random draw chose them."""
    is_marked_undrawn = grid.count_per_response(reference.decided) > 0
    for draw in grid.evidence.draws:
        is_marked_undrawn[draw.drawn] = False
    return int(is_marked_undrawn.sum())
