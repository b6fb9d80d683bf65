"""An expert's sitting at Mark: the queue, the open response, undo, and what is not yet saved. No Qt."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from onemb_desktop.domain.errors import GoneError, StoreError
from onemb_desktop.domain.marking.marks import GIVEN, Flag, Mark
from onemb_desktop.domain.marking.queue import MarkingSheet, Queue, QueueItem
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.marking import Edit
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.ui.marking.clock import Clock
from onemb_desktop.ui.marking.outline import Outline

_ENOUGH_FOR_A_PACE = 10
_NO_MARK = Mark()


class Showing(Enum):
    ALL = auto()
    UNMARKED = auto()
    UNSURE = auto()
    FLAGGED = auto()


class MarkingState:
    def __init__(self, project: OpenProject, expert: str, clock: Clock | None = None) -> None:
        self.project, self.expert, self.clock = project, expert, clock or Clock()
        self.queue = Queue((), {}, frozenset(), {}, None, False)
        self.sheet: MarkingSheet | None = None
        self.outline = Outline()
        self.showing = Showing.ALL
        self.unsaved: deque[Edit] = deque()
        """Edits that the project has refused so far, oldest first. They still show, and are tried again."""
        self.failure = ""
        self.dropped = 0
        """Edits that were not saved because their response or criterion had just been withdrawn."""
        self._saved: list[Edit] = []
        self.finished = 0
        self._at = 0
        self._places: dict[ResponseId, int] = {}
        self._criteria = 0
        self._was_at: dict[ResponseId, CriterionId] = {}
        self.read_to: dict[ResponseId, tuple[str, int]] = {}
        """The file, and how far down it, that the expert left each response at."""
        self._undo: list[tuple[Edit, Edit]] = []
        self._redo: list[tuple[Edit, Edit]] = []

    # The queue

    def load(self, queue: Queue) -> None:
        """Take a newly read queue, and stay on the open response or else go to where the expert stopped."""
        self.queue = queue
        self._places = {item.response: n for n, item in enumerate(queue.items)}
        self._criteria = sum(item.leaves for item in queue.items)
        self.finished = sum(self.is_finished(queue.items[self._places[r]]) for r in queue.answered if r in self._places)
        if self.sheet and self.sheet.response in self._places:
            was = self.outline
            self.open(self.sheet.response)
            self.outline.folded |= was.folded
            self._filter()
            self.outline.go(self.outline.current)
        elif queue.items:
            stopped = self._places.get(queue.bookmark) if queue.bookmark else None
            self._at = -1 if stopped is None else stopped
            resume = stopped is not None and not self.is_finished(self.item)
            self.open(((None if resume else self.next_unfinished()) or queue.items[max(self._at, 0)]).response)
        else:
            self.sheet = None

    @property
    def item(self) -> QueueItem:
        return self.queue.items[self._at]

    def is_finished(self, item: QueueItem) -> bool:
        return self.queue.answered.get(item.response, 0) >= item.leaves

    def neighbour(self, by: int) -> QueueItem | None:
        return self.queue.items[self._at + by] if 0 <= self._at + by < len(self.queue.items) else None

    def sample_left(self) -> list[int]:
        """The places of the drawn responses that nobody has finished."""
        places = (self._places.get(response) for response in self.queue.drawn - self.queue.covered)
        return [at for at in places if at is not None and not self.is_finished(self.queue.items[at])]

    def _next_in_sample(self) -> QueueItem | None:
        others = [at for at in self.sample_left() if at != self._at]
        return self.queue.items[min(others, key=lambda at: (at - self._at) % len(self.queue.items))] if others else None

    def next_unfinished(self) -> QueueItem | None:
        """Responses that a colleague has finished come last, unless this expert has begun them or is on their task."""
        if (sampled := self._next_in_sample()) is not None:
            return sampled
        items, fallback = self.queue.items, None
        task = self.sheet.task.id if self.sheet else None
        for step in range(1, len(items) + (self._at < 0)):
            item = items[(self._at + step) % len(items)]
            if not self.is_finished(item):
                if (
                    item.response not in self.queue.covered
                    or self.queue.answered.get(item.response)
                    or item.task == task
                ):
                    return item
                fallback = fallback or item
        return fallback

    def of_task(self, task: TaskId) -> QueueItem | None:
        items = [item for item in self.queue.items if item.task == task]
        return min(items, key=self.is_finished, default=None)

    def letter(self) -> str:
        """The response's neutral name: A, B, … by its place among its task's."""
        place = 0
        while (earlier := self.neighbour(-place - 1)) and earlier.task == self.item.task:
            place += 1
        return chr(ord("A") + place % 26) + (str(place // 26 + 1) if place >= 26 else "")

    def seconds_left(self) -> float | None:
        """At this expert's pace per criterion so far."""
        answered, spent = self.queue.answered, self.queue.seconds
        timed = [response for response in spent.keys() | self.clock.unsaved.keys() if answered.get(response)]
        if (done := sum(answered[response] for response in timed)) < _ENOUGH_FOR_A_PACE:
            return None
        seconds = sum(spent.get(response, 0) + self.clock.unsaved.get(response, 0) for response in timed)
        if sample := [self.queue.items[at] for at in self.sample_left()]:
            return seconds / done * sum(item.leaves - answered.get(item.response, 0) for item in sample)
        return (
            seconds / done * (self._criteria - sum(n for response, n in answered.items() if response in self._places))
        )

    def open(self, response: ResponseId) -> None:
        if self.sheet and self.outline.current:
            self._was_at[self.sheet.response] = self.outline.current.id
        elif self.sheet:
            self._was_at.pop(self.sheet.response, None)
        self.sheet = marking.sheet(self.project, self.expert, response)
        self._at = self._places[response]
        self.clock.touch(response)
        self.outline = Outline(self.sheet.task.rubric)
        for edit in self.unsaved:
            if edit.response == response and edit.digest == self.sheet.digest:
                self._show(edit)
        self._recount()
        self.show_only(self.showing)
        if response in self._was_at and (criterion := self.outline.by_id.get(self._was_at[response])):
            self.outline.go(criterion)

    def keep_place(self) -> None:
        """Save the bookmark and active time. Neither is worth an error: they are tried again later."""
        if self.sheet:
            with suppress(StoreError):
                if marking.keep_place(self.project, self.expert, self.sheet.response, self.clock.unsaved):
                    for response, seconds in self.clock.unsaved.items():
                        self.queue.seconds[response] = self.queue.seconds.get(response, 0) + seconds
                    self.clock.unsaved.clear()

    # The rubric

    def mark(self, criterion: Criterion) -> Mark:
        assert self.sheet
        return self.sheet.marks.get(criterion.id, _NO_MARK)

    def lacks_note(self, criterion: Criterion) -> bool:
        return self.queue.require_note and (mark := self.mark(criterion)).answer in GIVEN and not mark.note

    def is_done(self, criterion: Criterion) -> bool:
        return self.mark(criterion).answer in GIVEN and not self.lacks_note(criterion)

    def is_unsaved(self, criterion: Criterion) -> bool:
        return any(edit.criterion == criterion.id and edit.response == self.item.response for edit in self.unsaved)

    def _filter(self) -> None:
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
        self._filter()
        first = next(iter(self.outline.kept_leaves()), None) if showing is not Showing.ALL else None
        self.outline.go(self._first_open() or first)

    def _first_open(self) -> Criterion | None:
        return next((leaf for leaf in self.outline.kept_leaves() if not self.is_done(leaf)), None)

    def advance(self, criterion: Criterion) -> None:
        """To the next criterion; after the last, to the first still open, if any is."""
        self.outline.go(self.outline.leaf_after(criterion) or self._first_open())

    # Changes

    def change(self, criterion: Criterion, **fields: Any) -> None:
        assert self.sheet
        before = self.mark(criterion)
        if replace(before, **fields) == before and "note" not in fields:
            return
        edit = Edit(self.item.response, criterion.id, criterion.revision, fields, self.sheet.digest)
        if replace(before, **fields) != before:
            self._undo.append((replace(edit, fields={name: getattr(before, name) for name in fields}), edit))
            self._redo.clear()
        self._apply(edit)

    def undo(self) -> bool:
        return self._replay(self._undo, self._redo)

    def redo(self) -> bool:
        return self._replay(self._redo, self._undo)

    def _replay(self, source: list[tuple[Edit, Edit]], target: list[tuple[Edit, Edit]]) -> bool:
        """Apply the last edit of a stack, and go to what it changes. Edits on a wording since replaced are dropped."""
        while source:
            edit, opposite = source.pop()
            if edit.response not in self._places:
                continue
            if edit.response != self.item.response:
                self.open(edit.response)
            criterion = self.outline.by_id.get(edit.criterion)
            same_text = self.sheet is not None and self.sheet.digest == edit.digest
            if same_text and criterion and criterion.leaf and criterion.revision == edit.revision:
                target.append((opposite, edit))
                self._apply(edit)
                self.outline.go(criterion)
                return True
        return False

    def _apply(self, edit: Edit) -> None:
        self.unsaved.append(edit)
        if not self.failure:  # after a failure the page's timer tries again, so that keys never wait on a lock
            self.save()
        self._show(edit)
        self._recount()

    def _show(self, edit: Edit) -> None:
        assert self.sheet
        self.sheet.marks[edit.criterion] = replace(self.sheet.marks.get(edit.criterion, _NO_MARK), **edit.fields)

    def _recount(self) -> None:
        self.finished -= self.is_finished(self.item)
        self.queue.answered[self.item.response] = sum(map(self.is_done, self.outline.leaves))
        self.finished += self.is_finished(self.item)

    def save(self) -> bool:
        """Write what is unsaved, in order. Returns whether all is on disk."""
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
