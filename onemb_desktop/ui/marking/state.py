"""An expert's sitting at Mark: the queue, the open response, undo, and what is not yet saved. No Qt."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import GoneError, StoreError
from onemb_desktop.domain.marking.marks import Flag, Mark
from onemb_desktop.domain.marking.queue import MarkingSheet, Queue, QueueItem
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN, Answer, CriterionId, ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.marking import Edit
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.ui.marking.clock import ActiveTimeClock
from onemb_desktop.ui.marking.outline import Outline
from onemb_desktop.ui.marking.route import Route

_NO_MARK = Mark()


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
    part: int = 0


class _UndoStep(NamedTuple):
    """An edit that waits on the undo or the redo stack, with the edit that reverses it."""

    edit: Edit
    opposite: Edit


class _Cell(NamedTuple):
    leaf: Criterion
    sheet: MarkingSheet


class MarkingState:
    def __init__(self, project: OpenProject, expert: str, clock: ActiveTimeClock | None = None) -> None:
        self.project = project
        self.expert = expert
        self.clock = clock or ActiveTimeClock()
        self.route = Route(
            Queue(items=(), answered={}, covered=frozenset(), seconds={}, bookmark=None, require_note=False)
        )
        self.wants_side_by_side = False
        self.sheets: dict[ResponseId, MarkingSheet] = {}
        """The responses in sight, in their order."""
        self.sheet: MarkingSheet | None = None
        """The one of them that the keys mark."""
        self.outline = Outline()
        self.showing = Showing.ALL
        self.unsaved: deque[Edit] = deque()
        """Edits that the project has refused so far, oldest first. They still show, and are tried again."""
        self.failure = ""
        """Why the last save failed; else empty."""
        self.dropped = 0
        """How many edits were not saved because their response or criterion had just been withdrawn."""
        self.remarked_last = False
        """The last thing saved was a flag, a comment or a decline, which undo does not cover."""
        self.read_to: dict[ResponseId, ReadingPlace] = {}
        self._saved: list[Edit] = []
        self._left_at: dict[ResponseId, CriterionId] = {}
        """The criterion that was current when the expert left each response."""
        self._undo: list[_UndoStep] = []
        self._redo: list[_UndoStep] = []

    @property
    def queue(self) -> Queue:
        return self.route.queue

    @property
    def item(self) -> QueueItem:
        assert self.sheet
        return self.route.item(self.sheet.response)

    @property
    def side_by_side(self) -> bool:
        return self.wants_side_by_side and self.queue.allows_side_by_side

    @property
    def is_finished(self) -> bool:
        """Whether every response in sight is."""
        return all(self.queue.is_finished(self.route.item(response)) for response in self.sheets)

    # Opening responses

    def load(self, queue: Queue) -> None:
        """Take a newly read queue, and stay on the open response or else go to where the expert stopped."""
        self.route = Route(queue)
        if self.sheet and self.sheet.response in self.route:
            self._reopen()
        elif queue.items:
            self.open(self.route.resume().response)
        else:
            self.sheet = None
            self.sheets = {}

    def _reopen(self) -> None:
        """Read the responses in sight again, and keep the place in the rubric and its folded branches."""
        response = self.item.response
        before = self.outline
        self.open(response)
        self.outline.folded |= before.folded
        self._apply_filter()
        if before.current is None and self.is_finished:
            self.outline.go(None)
        else:
            self.outline.go(self.outline.current)
        if before.current:
            self.turn_to(response)

    def choose_view(self, *, side_by_side: bool) -> None:
        self.wants_side_by_side = side_by_side
        self._reopen()

    def next_unfinished(self) -> QueueItem | None:
        return self.route.next_unfinished(self.item, self.sheets)

    def neighbour(self, direction: int) -> QueueItem | None:
        return self.route.neighbour(self.item, direction, self.sheets)

    def in_sight_with(self, item: QueueItem) -> list[QueueItem]:
        return self.route.group(item) if self.side_by_side else [item]

    def open(self, response: ResponseId, at: CriterionId | None = None) -> None:
        """Open a response with its unsaved edits showing: at a criterion, or else where the expert left it."""
        for leaving in self.sheets:
            self._left_at.pop(leaving, None)
            if self.outline.current:
                self._left_at[leaving] = self.outline.current.id
        in_sight = self.in_sight_with(self.route.item(response))
        self.sheets = {peer.response: marking.sheet(self.project, self.expert, peer.response) for peer in in_sight}
        self.sheet = self.sheets[response]
        self.clock.touch(*self.sheets)
        self.outline = Outline(self.sheet.task.rubric)
        for edit in self.unsaved:
            if edit.response in self.sheets and edit.digest == self.sheets[edit.response].digest:
                self._show_on_sheet(edit)
        for sheet in self.sheets.values():
            self._recount(sheet)
        self.show_only(self.showing)
        place = at or self._left_at.get(response)
        if place is not None and place in self.outline.by_id:
            self.turn_to(response)
            self.outline.go(self.outline.by_id[place])
        if self.side_by_side and self.outline.current and not self.outline.current.leaf:
            self.outline.go(self.outline.leaves_under(self.outline.current)[0])

    def turn_to(self, response: ResponseId) -> None:
        """Give the keys to another of the responses in sight."""
        self.sheet = self.sheets[response]

    def step_sideways(self, direction: int) -> None:
        """Go to the task's next response (1) or its previous (-1), on the same criterion."""
        peers = self.route.peers(self.item)
        index = peers.index(self.item) + direction
        if not 0 <= index < len(peers):
            return
        if peers[index].response in self.sheets:
            self.turn_to(peers[index].response)
        else:
            self.open(peers[index].response, self.outline.current.id if self.outline.current else None)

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

    def mark(self, criterion: Criterion, sheet: MarkingSheet | None = None) -> Mark:
        """Return a criterion's mark on the response that has the keys, or on another of those in sight."""
        sheet = sheet or self.sheet
        assert sheet
        return sheet.marks.get(criterion.id, _NO_MARK)

    def lacks_note(self, criterion: Criterion, sheet: MarkingSheet | None = None) -> bool:
        mark = self.mark(criterion, sheet)
        return self.queue.require_note and mark.answer in GIVEN and not mark.note

    def is_done(self, criterion: Criterion, sheet: MarkingSheet | None = None) -> bool:
        return self.mark(criterion, sheet).answer in GIVEN and not self.lacks_note(criterion, sheet)

    def is_unsaved(self, criterion: Criterion, sheet: MarkingSheet | None = None) -> bool:
        response = sheet.response if sheet else self.item.response
        return any(edit.criterion == criterion.id and edit.response == response for edit in self.unsaved)

    def _apply_filter(self) -> None:
        sheets = self.sheets.values()
        tests: dict[Showing, Callable[[Criterion], bool]] = {
            Showing.UNMARKED: lambda leaf: not all(self.is_done(leaf, sheet) for sheet in sheets),
            Showing.UNSURE: lambda leaf: any(self.mark(leaf, sheet).answer is Answer.UNSURE for sheet in sheets),
            Showing.FLAGGED: lambda leaf: any(leaf.id in sheet.flags for sheet in sheets),
        }
        self.outline.keep(tests.get(self.showing))

    def show_only(self, showing: Showing) -> None:
        """Filter the rubric, and go to the first thing to mark; with nothing to mark, to the first criterion."""
        self.showing = showing
        self._apply_filter()
        cells = self._cells()
        self._go(next(filter(self._is_open, cells), None) or next(iter(cells), None))

    def _cells(self) -> list[_Cell]:
        """List what there is to mark in sight, in the order of marking: each criterion across the responses."""
        return [_Cell(leaf, sheet) for leaf in self.outline.kept_leaves() for sheet in self.sheets.values()]

    def _is_open(self, cell: _Cell) -> bool:
        return not self.is_done(cell.leaf, cell.sheet)

    def _go(self, cell: _Cell | None) -> None:
        self.outline.go(cell.leaf if cell else None)
        if cell:
            self.sheet = cell.sheet

    def advance(self, criterion: Criterion, *, revising: bool = False) -> None:
        """Go on from a mark to the next thing that is unmarked, round to the start; or, when revising, to the next.

        Side by side, a criterion is finished before it is left.
        """
        self.outline.go(criterion)
        cells = self._cells()
        here = next(index for index, cell in enumerate(cells) if cell.leaf == criterion and cell.sheet is self.sheet)
        others = cells[here + 1 :] + cells[:here]
        candidates = [cell for cell in others if cell.leaf == criterion and self._is_open(cell)]
        if revising:
            candidates += cells[here + 1 :]
        self._go(next(iter(candidates), None) or next(filter(self._is_open, others), None))

    # Changes

    def change(self, criterion: Criterion, **fields: Any) -> None:
        """Set a mark's answer, note or quote, save it, and make that the next thing to undo."""
        assert self.sheet
        before = self.mark(criterion)
        edit = Edit(self.item.response, criterion.id, criterion.revision, fields, self.sheet.digest)
        self.remarked_last = False
        if replace(before, **fields) != before:
            earlier_fields = {name: getattr(before, name) for name in fields}
            self._undo.append(_UndoStep(edit=replace(edit, fields=earlier_fields), opposite=edit))
            self._redo.clear()
            self._apply(edit)
        elif "answer" in fields:  # an undo that is meant for this key must not take something earlier
            no_change = replace(edit, fields={})
            self._undo.append(_UndoStep(edit=no_change, opposite=no_change))
        elif "note" in fields:  # saving a note, even an unchanged one, removes its draft
            self._apply(edit)

    def undo(self) -> Edit | None:
        return self._replay(self._undo, self._redo)

    def redo(self) -> Edit | None:
        return self._replay(self._redo, self._undo)

    def _replay(self, source: list[_UndoStep], target: list[_UndoStep]) -> Edit | None:
        """Apply and return the last edit of a stack, and go to what it changes. Those on an old wording are dropped."""
        while source:
            edit, opposite = source.pop()
            if edit.response not in self.route:
                continue
            if edit.response not in self.sheets:
                self.open(edit.response)
            self.turn_to(edit.response)
            criterion = self.outline.by_id.get(edit.criterion)
            same_text = self.sheet is not None and self.sheet.digest == edit.digest
            if same_text and criterion and criterion.leaf and criterion.revision == edit.revision:
                target.append(_UndoStep(edit=opposite, opposite=edit))
                self._apply(edit)
                self.outline.go(criterion)
                return edit
        return None

    def _apply(self, edit: Edit) -> None:
        self.unsaved.append(edit)
        if not self.failure:  # after a failure the page's timer tries again, so that keys never wait on a lock
            self.save()
        self._show_on_sheet(edit)
        self._recount(self.sheets[edit.response])

    def _show_on_sheet(self, edit: Edit) -> None:
        marks = self.sheets[edit.response].marks
        marks[edit.criterion] = replace(marks.get(edit.criterion, _NO_MARK), **edit.fields)

    def _recount(self, sheet: MarkingSheet) -> None:
        self.queue.answered[sheet.response] = sum(self.is_done(leaf, sheet) for leaf in self.outline.leaves)
        self.queue.unsure[sheet.response] = sum(mark.answer is Answer.UNSURE for mark in sheet.marks.values())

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
        marking.set_flag(self.project, self.expert, criterion.id, criterion.revision, flag)
        self.remarked_last = True
        for sheet in self.sheets.values():
            sheet.flags.pop(criterion.id, None)
            if flag:
                sheet.flags[criterion.id] = flag

    def set_comment(self, response: ResponseId, text: str) -> None:
        marking.set_remark(self.project, self.expert, RemarkKind.COMMENT, response, text)
        self.remarked_last = True
        if response in self.sheets:
            self.sheets[response] = replace(self.sheets[response], comment=text.strip())
            self.turn_to(self.item.response)

    def set_declined(self, task: TaskId, reason: str) -> None:
        """Decline a task or, with no reason, take it on again."""
        marking.set_remark(self.project, self.expert, RemarkKind.DECLINE, task, reason)
        self.remarked_last = True
        self.queue.declined.pop(task, None)
        if reason.strip():
            self.queue.declined[task] = reason.strip()
