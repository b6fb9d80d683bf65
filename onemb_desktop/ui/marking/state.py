"""An expert's sitting at Mark: the queue, the open response, undo, and what is not yet saved. No Qt."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from string import ascii_uppercase
from typing import Any, NamedTuple

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import GoneError, StoreError
from onemb_desktop.domain.marking.marks import Flag, Mark
from onemb_desktop.domain.marking.pace import FEWEST_MARKS_FOR_TIME_LEFT, TimedResponse, pace
from onemb_desktop.domain.marking.queue import MarkingSheet, Queue, QueueItem
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN, Answer, CriterionId, ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.marking import Edit
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.ui.marking.clock import ActiveTimeClock
from onemb_desktop.ui.marking.outline import Outline

_NO_MARK = Mark()
_BEFORE_FIRST = -1


class Showing(Enum):
    ALL = auto()
    UNMARKED = auto()
    UNSURE = auto()
    FLAGGED = auto()

    def following(self) -> "Showing":
        """Return the next filter, and the first after the last."""
        filters = list(Showing)
        return filters[(filters.index(self) + 1) % len(filters)]


class ReadingPlace(NamedTuple):
    """Where the expert had read to in a response."""

    file: str = ""
    """Empty for the response's own text."""
    scroll: int = 0


class _UndoStep(NamedTuple):
    """An edit that waits on the undo or the redo stack, with the edit that reverses it."""

    edit: Edit
    opposite: Edit


class MarkingState:
    def __init__(self, project: OpenProject, expert: str, clock: ActiveTimeClock | None = None) -> None:
        self.project = project
        self.expert = expert
        self.clock = clock or ActiveTimeClock()
        self.queue = Queue(items=(), answered={}, covered=frozenset(), seconds={}, bookmark=None, require_note=False)
        self.sheet: MarkingSheet | None = None
        """The open response."""
        self.outline = Outline()
        self.showing = Showing.ALL
        self.unsaved: deque[Edit] = deque()
        """Edits that the project has refused so far, oldest first. They still show, and are tried again."""
        self.failure = ""
        """Why the last save failed; else empty."""
        self.dropped = 0
        """How many edits were not saved because their response or criterion had just been withdrawn."""
        self.finished = 0
        """How many of the queue's responses this expert has finished."""
        self.read_to: dict[ResponseId, ReadingPlace] = {}
        self._saved: list[Edit] = []
        self._position = 0
        """Of the open response in the queue."""
        self._positions: dict[ResponseId, int] = {}
        self._places_in_task: dict[ResponseId, int] = {}
        self._criteria_in_queue = 0
        self._left_at: dict[ResponseId, CriterionId] = {}
        """The criterion that was current when the expert left each response."""
        self._undo: list[_UndoStep] = []
        self._redo: list[_UndoStep] = []

    # The queue

    def load(self, queue: Queue) -> None:
        """Take a newly read queue, and stay on the open response or else go to where the expert stopped."""
        self.queue = queue
        self._positions = {item.response: position for position, item in enumerate(queue.items)}
        self._places_in_task = queue.places_in_task()
        self._criteria_in_queue = sum(item.leaves for item in queue.items)
        self.finished = sum(item.response in queue.answered and self.is_finished(item) for item in queue.items)
        if self.sheet and self.sheet.response in self._positions:
            self._reopen(self.sheet.response)
        elif queue.items:
            self._resume()
        else:
            self.sheet = None

    def _reopen(self, response: ResponseId) -> None:
        """Read the open response again, and keep its branches folded."""
        folded = self.outline.folded
        self.open(response)
        self.outline.folded |= folded
        self._apply_filter()
        self.outline.go(self.outline.current)

    def _resume(self) -> None:
        """Open the bookmarked response if it is unfinished, and else the next unfinished one."""
        bookmark = self.queue.bookmark
        if bookmark is not None and bookmark in self._positions:
            self._position = self._positions[bookmark]
            item = self.item
            if self.is_finished(item):
                item = self.next_unfinished() or item
        else:
            self._position = _BEFORE_FIRST
            item = self.next_unfinished() or self.queue.items[0]
        self.open(item.response)

    @property
    def item(self) -> QueueItem:
        return self.queue.items[self._position]

    def is_finished(self, item: QueueItem) -> bool:
        return self.queue.answered.get(item.response, 0) >= item.leaves

    def neighbour(self, by: int) -> QueueItem | None:
        """Return the item this many places after the open one, or before it if negative."""
        position = self._position + by
        return self.queue.items[position] if 0 <= position < len(self.queue.items) else None

    def batch_left(self) -> list[QueueItem]:
        """Return what nobody has finished of the sample's earliest unfinished batch."""
        batch_of = self.queue.batch_of
        left = [item for item in self.sample_left() if item.response in batch_of]
        earliest = min((batch_of[item.response] for item in left), default=None)
        return [item for item in left if batch_of[item.response] == earliest]

    def sample_left(self) -> list[QueueItem]:
        """Return the responses of the random sample that nobody has finished."""
        uncovered = self.queue.drawn - self.queue.covered
        items = [self.queue.items[self._positions[response]] for response in uncovered if response in self._positions]
        return [item for item in items if not self.is_finished(item)]

    def _next_in_sample(self) -> QueueItem | None:
        def batch_and_steps_ahead(item: QueueItem) -> tuple[int, int]:
            steps_ahead = (self._positions[item.response] - self._position) % len(self.queue.items)
            return self.queue.batch_of.get(item.response, BATCHES + 1), steps_ahead

        others = [item for item in self.sample_left() if self._positions[item.response] != self._position]
        return min(others, key=batch_and_steps_ahead, default=None)

    def next_unfinished(self) -> QueueItem | None:
        """Return the response to mark next: the random sample first, and last what a colleague has already done."""
        if sampled := self._next_in_sample():
            return sampled
        items = self.queue.items
        onward = items[self._position + 1 :] + items[: max(self._position, 0)]
        last_resort = None
        for item in onward:
            if self.is_finished(item):
                continue
            if not self._can_wait(item):
                return item
            last_resort = last_resort or item
        return last_resort

    def _can_wait(self, item: QueueItem) -> bool:
        """Say whether a colleague has finished a response, and this expert has not begun it and is on another task."""
        begun = bool(self.queue.answered.get(item.response))
        on_its_task = self.sheet is not None and self.sheet.task.id == item.task
        return item.response in self.queue.covered and not begun and not on_its_task

    def of_task(self, task: TaskId) -> QueueItem | None:
        """Return a task's first unfinished response, or else its first."""
        items = [item for item in self.queue.items if item.task == task]
        return min(items, key=self.is_finished, default=None)

    def letter(self) -> str:
        """Return the open response's neutral name, by its place among its task's: A to Z, then A2 to Z2, and so on."""
        laps, index = divmod(self._places_in_task[self.item.response], len(ascii_uppercase))
        suffix = str(laps + 1) if laps else ""
        return ascii_uppercase[index] + suffix

    def seconds_left(self) -> float | None:
        """Return how long the rest will take at this expert's pace so far, or None while that is unknown."""
        saved = self.queue.seconds
        unsaved = self.clock.unsaved
        timed = [
            TimedResponse(saved.get(response, 0) + unsaved.get(response, 0), self.queue.answered.get(response, 0))
            for response in saved.keys() | unsaved.keys()
        ]
        seconds_per_mark = pace(timed, FEWEST_MARKS_FOR_TIME_LEFT)
        return None if seconds_per_mark is None else seconds_per_mark * self._criteria_left()

    def _criteria_left(self) -> int:
        """Count the criteria still to mark: in the present batch, or else the random sample, or else the queue."""
        answered = self.queue.answered
        if sample := self.batch_left() or self.sample_left():
            return sum(item.leaves - answered.get(item.response, 0) for item in sample)
        marked = sum(count for response, count in answered.items() if response in self._positions)
        return self._criteria_in_queue - marked

    def open(self, response: ResponseId) -> None:
        """Open a response with its unsaved edits showing, on the criterion at which the expert left it."""
        if self.sheet and self.outline.current:
            self._left_at[self.sheet.response] = self.outline.current.id
        elif self.sheet:
            self._left_at.pop(self.sheet.response, None)
        self.sheet = marking.sheet(self.project, self.expert, response)
        self._position = self._positions[response]
        self.clock.touch(response)
        self.outline = Outline(self.sheet.task.rubric)
        for edit in self.unsaved:
            if edit.response == response and edit.digest == self.sheet.digest:
                self._show_on_sheet(edit)
        self._recount()
        self.show_only(self.showing)
        if response in self._left_at and (criterion := self.outline.by_id.get(self._left_at[response])):
            self.outline.go(criterion)

    def keep_place(self) -> None:
        """Save the bookmark and active time. Neither is worth an error: they are tried again later."""
        if self.sheet is None:
            return
        try:
            kept = marking.keep_place(self.project, self.expert, self.sheet.response, self.clock.unsaved)
        except StoreError:
            return
        if kept:
            for response, seconds in self.clock.unsaved.items():
                self.queue.seconds[response] = self.queue.seconds.get(response, 0) + seconds
            self.clock.unsaved.clear()

    # The rubric

    def mark(self, criterion: Criterion) -> Mark:
        assert self.sheet
        return self.sheet.marks.get(criterion.id, _NO_MARK)

    def lacks_note(self, criterion: Criterion) -> bool:
        mark = self.mark(criterion)
        return self.queue.require_note and mark.answer in GIVEN and not mark.note

    def is_done(self, criterion: Criterion) -> bool:
        return self.mark(criterion).answer in GIVEN and not self.lacks_note(criterion)

    def is_unsaved(self, criterion: Criterion) -> bool:
        return any(edit.criterion == criterion.id and edit.response == self.item.response for edit in self.unsaved)

    def _apply_filter(self) -> None:
        sheet = self.sheet
        assert sheet
        tests: dict[Showing, Callable[[Criterion], bool]] = {
            Showing.UNMARKED: lambda leaf: not self.is_done(leaf),
            Showing.UNSURE: lambda leaf: self.mark(leaf).answer is Answer.UNSURE,
            Showing.FLAGGED: lambda leaf: leaf.id in sheet.flags,
        }
        self.outline.keep(tests.get(self.showing))

    def show_only(self, showing: Showing) -> None:
        self.showing = showing
        self._apply_filter()
        target = self._first_unmarked()
        if target is None and showing is not Showing.ALL:
            target = next(iter(self.outline.kept_leaves()), None)
        self.outline.go(target)

    def _first_unmarked(self) -> Criterion | None:
        return next((leaf for leaf in self.outline.kept_leaves() if not self.is_done(leaf)), None)

    def advance(self, criterion: Criterion) -> None:
        """Go to the next criterion; after the last, to the first that is unmarked, if any is."""
        self.outline.go(self.outline.leaf_after(criterion) or self._first_unmarked())

    # Changes

    def change(self, criterion: Criterion, **fields: Any) -> None:
        """Set a mark's answer, note or quote, save it, and make that the next thing to undo."""
        assert self.sheet
        before = self.mark(criterion)
        edit = Edit(self.item.response, criterion.id, criterion.revision, fields, self.sheet.digest)
        if replace(before, **fields) != before:
            earlier_fields = {name: getattr(before, name) for name in fields}
            self._undo.append(_UndoStep(edit=replace(edit, fields=earlier_fields), opposite=edit))
            self._redo.clear()
            self._apply(edit)
        elif "note" in fields:  # saving a note, even an unchanged one, removes its draft
            self._apply(edit)

    def undo(self) -> bool:
        return self._replay(self._undo, self._redo)

    def redo(self) -> bool:
        return self._replay(self._redo, self._undo)

    def _replay(self, source: list[_UndoStep], target: list[_UndoStep]) -> bool:
        """Apply the last edit of a stack, and go to what it changes. Edits on a wording since replaced are dropped."""
        while source:
            edit, opposite = source.pop()
            if edit.response not in self._positions:
                continue
            if edit.response != self.item.response:
                self.open(edit.response)
            criterion = self.outline.by_id.get(edit.criterion)
            same_text = self.sheet is not None and self.sheet.digest == edit.digest
            if same_text and criterion and criterion.leaf and criterion.revision == edit.revision:
                target.append(_UndoStep(edit=opposite, opposite=edit))
                self._apply(edit)
                self.outline.go(criterion)
                return True
        return False

    def _apply(self, edit: Edit) -> None:
        self.unsaved.append(edit)
        if not self.failure:  # after a failure the page's timer tries again, so that keys never wait on a lock
            self.save()
        self._show_on_sheet(edit)
        self._recount()

    def _show_on_sheet(self, edit: Edit) -> None:
        assert self.sheet
        self.sheet.marks[edit.criterion] = replace(self.sheet.marks.get(edit.criterion, _NO_MARK), **edit.fields)

    def _recount(self) -> None:
        """Count the open response's marks again, and keep the count of finished responses in step."""
        if self.is_finished(self.item):
            self.finished -= 1
        self.queue.answered[self.item.response] = sum(map(self.is_done, self.outline.leaves))
        if self.is_finished(self.item):
            self.finished += 1

    def save(self) -> bool:
        """Write what is unsaved, in order, and say whether all is on disk."""
        try:
            while self.unsaved:
                self._write(self.unsaved[0])
                self.unsaved.popleft()
        except StoreError as error:
            self.failure = str(error)
        else:
            self.failure = ""
        return not self.unsaved

    def _write(self, edit: Edit) -> None:
        try:
            marking.set_mark(self.project, self.expert, edit)
        except GoneError:
            self.dropped += 1
        else:
            self._saved.append(edit)

    def save_sitting_again(self) -> None:
        """Queue every edit of this sitting, for a project that has gone back to a backup."""
        self.unsaved = deque([*self._saved, *self.unsaved])
        self._saved = []

    def save_draft(self, criterion: Criterion, note: str) -> None:
        if not self.failure:
            with suppress(StoreError, GoneError):  # the note is still in its field, and leaving that reports it
                marking.save_draft(self.project, self.expert, self.item.response, criterion.id, note)

    def set_flag(self, criterion: Criterion, flag: Flag | None) -> None:
        assert self.sheet
        marking.set_flag(self.project, self.expert, criterion.id, criterion.revision, flag)
        self.sheet.flags.pop(criterion.id, None)
        if flag:
            self.sheet.flags[criterion.id] = flag
