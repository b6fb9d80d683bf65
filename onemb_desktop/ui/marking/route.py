"""An expert's way through their queue: what comes next, what stands side by side, and how much is left. No Qt."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.marking.pace import FEWEST_MARKS_FOR_TIME_LEFT, TimedResponse, pace
from onemb_desktop.domain.marking.queue import Queue, QueueItem
from onemb_desktop.domain.terms import ResponseId, TaskId

SIDE_BY_SIDE = 3
"""How many responses are in sight at once."""


class Progress(NamedTuple):
    """How far the sample's earliest unfinished batch has come; or else the sample; or else the whole queue."""

    done: int
    total: int
    batch: int | None = None
    of_sample: bool = False


class Route:
    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self._positions = {item.response: position for position, item in enumerate(queue.items)}
        self._items_by_task: dict[TaskId, list[QueueItem]] = defaultdict(list)
        for item in queue.items:
            self._items_by_task[item.task].append(item)
        self.task_numbers = {task: number for number, task in enumerate(self._items_by_task, 1)}
        self._criteria_in_queue = sum(item.leaves for item in queue.items)

    def __contains__(self, response: ResponseId | None) -> bool:
        return response in self._positions

    def item(self, response: ResponseId) -> QueueItem:
        return self.queue.items[self._positions[response]]

    def letter(self, response: ResponseId) -> str:
        """Return a response's neutral name, by its place among its task's: A to Z, then A2 to Z2, and so on."""
        item = self.item(response)
        laps, index = divmod(self._items_by_task[item.task].index(item), len(ascii_uppercase))
        return ascii_uppercase[index] + (str(laps + 1) if laps else "")

    def of_task(self, task: TaskId) -> QueueItem | None:
        """Return a task's first unfinished response, or else its first."""
        return min(self._items_by_task.get(task, ()), key=self.queue.is_finished, default=None)

    def peers(self, item: QueueItem) -> list[QueueItem]:
        """Return a task's responses that may stand together. Those of the random sample stay among themselves."""
        drawn = self.queue.drawn
        return [peer for peer in self._items_by_task[item.task] if (peer.response in drawn) == (item.response in drawn)]

    def group(self, item: QueueItem) -> list[QueueItem]:
        """Return the responses that stand side by side with this one, itself among them."""
        peers = self.peers(item)
        first = peers.index(item) // SIDE_BY_SIDE * SIDE_BY_SIDE
        return peers[first : first + SIDE_BY_SIDE]

    def neighbour(self, item: QueueItem, direction: int, in_sight: Container[ResponseId]) -> QueueItem | None:
        """Return the nearest item after this one (1) or before it (-1) that is not in sight."""
        position = self._positions[item.response] + direction
        while 0 <= position < len(self.queue.items):
            if self.queue.items[position].response not in in_sight:
                return self.queue.items[position]
            position += direction
        return None

    # What comes next

    def resume(self) -> QueueItem:
        """Return the bookmarked response if it is unfinished, and else the next unfinished one."""
        bookmark = self.queue.bookmark
        if bookmark is None or bookmark not in self:
            return self.next_unfinished(None) or self.queue.items[0]
        item = self.item(bookmark)
        return item if self.queue.is_left(item) else self.next_unfinished(item) or item

    def next_unfinished(self, after: QueueItem | None, in_sight: Container[ResponseId] = ()) -> QueueItem | None:
        """Return the response to mark next: the random sample first, and last what a colleague has already done."""
        items = self.queue.items
        start = self._positions[after.response] + 1 if after else 0

        def batch_and_steps_ahead(item: QueueItem) -> tuple[int, int]:
            steps_ahead = (self._positions[item.response] - start) % len(items)
            return self.queue.batch_of.get(item.response, BATCHES + 1), steps_ahead

        if sampled := [item for item in self._sample_left() if item.response not in in_sight]:
            return min(sampled, key=batch_and_steps_ahead)
        last_resort = None
        for position in chain(range(start, len(items)), range(start)):
            item = items[position]
            if not self.queue.is_left(item) or item.response in in_sight:
                continue
            if not self._can_wait(item, after):
                return item
            last_resort = last_resort or item
        return last_resort

    def _can_wait(self, item: QueueItem, open_item: QueueItem | None) -> bool:
        """Say whether a colleague has finished a response, and this expert has not begun it and is on another task."""
        begun = bool(self.queue.answered.get(item.response))
        on_its_task = open_item is not None and open_item.task == item.task
        return item.response in self.queue.covered and not begun and not on_its_task

    # What is left

    def _sample_left(self) -> list[QueueItem]:
        """Return the responses of the random sample that nobody has finished."""
        items = [self.item(response) for response in self.queue.drawn - self.queue.covered if response in self]
        return [item for item in items if self.queue.is_left(item)]

    def _batch_left(self) -> list[QueueItem]:
        """Return what nobody has finished of the sample's earliest unfinished batch."""
        batch_of = self.queue.batch_of
        left = [item for item in self._sample_left() if item.response in batch_of]
        earliest = min((batch_of[item.response] for item in left), default=None)
        return [item for item in left if batch_of[item.response] == earliest]

    def _declined(self) -> list[QueueItem]:
        items = [item for task in self.queue.declined for item in self._items_by_task.get(task, ())]
        return [item for item in items if self.queue.is_declined(item)]

    def progress(self) -> Progress:
        """Count the responses that are done. Declined ones are in neither count."""
        queue = self.queue
        declined = {item.response for item in self._declined()}
        if left := self._batch_left():
            batch = queue.batch_of[left[0].response]
            total = sum(number == batch and response not in declined for response, number in queue.batch_of.items())
            return Progress(total - len(left), total, batch)
        if left := self._sample_left():
            total = len(queue.drawn - declined)
            return Progress(total - len(left), total, of_sample=True)
        done = sum(queue.is_finished(self.item(response)) for response in queue.answered if response in self)
        return Progress(done, len(queue.items) - len(declined))

    def seconds_left(self, unsaved: Mapping[ResponseId, float]) -> float | None:
        """Return how long the rest will take at this expert's pace so far, or None while that is unknown."""
        saved = self.queue.seconds
        timed = [
            TimedResponse(saved.get(response, 0) + unsaved.get(response, 0), self.queue.answered.get(response, 0))
            for response in saved.keys() | unsaved.keys()
        ]
        seconds_per_mark = pace(timed, FEWEST_MARKS_FOR_TIME_LEFT)
        return None if seconds_per_mark is None else seconds_per_mark * self._criteria_left()

    def _criteria_left(self) -> int:
        """Count the criteria still to mark: in the present batch, or else the random sample, or else the queue."""
        if sample := self._batch_left() or self._sample_left():
            return self._unmarked_in(sample)
        marked = sum(count for response, count in self.queue.answered.items() if response in self)
        return self._criteria_in_queue - marked - self._unmarked_in(self._declined())

    def _unmarked_in(self, items: list[QueueItem]) -> int:
        return sum(item.leaves - self.queue.answered.get(item.response, 0) for item in items)
