"""The commands that go to another criterion, another response or the other view."""

from functools import partial

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.commands.desk import Commands, Desk
from onemb_desktop.ui.marking.my_work import choose_work
from onemb_desktop.ui.marking.state import Showing


class Moving:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._state = desk.state

    def commands(self) -> Commands:
        state = self._state
        return {
            "up": partial(self._step, -1),
            "down": partial(self._step, 1),
            "left": partial(self._step_sideways, -1),
            "right": partial(self._step_sideways, 1),
            "filter": lambda: state.show_only(state.showing.following()),
            **{f"show {showing.name}": partial(state.show_only, showing) for showing in Showing},
            "next_unfinished": self._open_next_unfinished,
            "previous": partial(self._open_neighbour, -1),
            "next": partial(self._open_neighbour, 1),
            "one_response": partial(self._choose_view, side_by_side=False),
            "side_by_side": partial(self._choose_view, side_by_side=True),
            "other_view": lambda: self._choose_view(side_by_side=not state.side_by_side),
            "my_work": self._show_my_work,
        }

    def _step(self, by: int) -> None:
        if self._state.side_by_side:
            self._state.outline.step_over_leaves(by)
        else:
            self._state.outline.step(by)

    def _step_sideways(self, direction: int) -> None:
        outline = self._state.outline
        if self._state.side_by_side:
            self._state.step_sideways(direction)
        elif outline.current and direction < 0:
            outline.fold(outline.current)
        elif outline.current:
            outline.unfold(outline.current)

    def go_to_criterion(self, criterion: Criterion) -> None:
        """Open a leaf, or fold or unfold a branch."""
        outline = self._state.outline
        if criterion.leaf:
            outline.go(criterion)
        elif criterion.id in outline.folded:
            outline.unfold(criterion)
        else:
            outline.fold(criterion)

    def open_task(self, task: TaskId) -> None:
        if item := self._state.route.of_task(task):
            self._state.open(item.response)
        else:
            self._desk.say(tr("That task has no response to mark."))

    def _open_next_unfinished(self) -> None:
        if item := self._state.next_unfinished():
            self._state.open(item.response)
        elif not self._state.is_finished:  # and else the footer says that all is finished
            self._desk.say(tr("No other response is unfinished."))

    def _open_neighbour(self, direction: int) -> None:
        if item := self._state.neighbour(direction):
            self._state.open(item.response)

    def _choose_view(self, *, side_by_side: bool) -> None:
        state = self._state
        if not state.queue.allows_side_by_side:
            self._desk.say(tr("This packet is to be marked one response at a time."))
            return
        preferences.put("side_by_side", side_by_side)
        state.choose_view(side_by_side=side_by_side)
        if side_by_side and len(state.sheets) == 1:
            self._desk.say(tr("There is no other response to set beside this one."))

    def _show_my_work(self) -> None:
        desk = self._desk
        others: Commands = {}
        if self._state.item.task not in self._state.queue.declined:
            others[tr("Decline the open task…")] = partial(desk.command, "decline")
        if desk.workspace.brief:
            others[tr("Save return file…")] = desk.workspace.return_wanted.emit
        line = choose_work(desk.page, self._state, others)
        if line and line.response in self._state.route:
            self._state.open(line.response, line.criterion)
