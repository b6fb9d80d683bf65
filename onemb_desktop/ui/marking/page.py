"""Mark: does this response meet this criterion?"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLineEdit, QPlainTextEdit, QStackedLayout, QStackedWidget, QWidget

from onemb_desktop.domain.errors import GoneError, StoreError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.project.status import Version
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.tasks.reading import count_awaiting_approval
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking import keys
from onemb_desktop.ui.marking.bars import MarkBars
from onemb_desktop.ui.marking.commands.answering import Answering
from onemb_desktop.ui.marking.commands.desk import Commands, Desk
from onemb_desktop.ui.marking.commands.moving import Moving
from onemb_desktop.ui.marking.commands.reading import Reading
from onemb_desktop.ui.marking.controls.note_typing import NoteTyping
from onemb_desktop.ui.marking.held_keys import HeldKeys
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.marking.text_size import step_text_size, text_scale
from onemb_desktop.ui.marking.views.mark_view import MarkView
from onemb_desktop.ui.marking.views.one_response import OneResponse
from onemb_desktop.ui.marking.views.side_by_side import SideBySide
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.layouts import column, frame, invitation
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.workspace import Page, Workspace

if TYPE_CHECKING:
    from onemb_desktop.ui.reading.files.file_panes import FilePanes

_WORK_AHEAD_MS = 60
_RETRY_MS = 2000
_MESSAGE_MS = 6000


def _nothing_to_mark(workspace: Workspace) -> QWidget:
    advice = tr("Marking needs a response's text and its task's rubric. Import them, or add them on Tasks.")
    import_button = button(tr("Import files…"), workspace.import_wanted.emit, "primary")
    return invitation(tr("There is nothing to mark yet."), advice, import_button)


def _awaiting_approval(workspace: Workspace) -> QWidget:
    advice = tr(
        "This project limits marking to approved tasks, and no task with a response is approved."
        " Review them on Tasks, or lift the limit in Settings. Marks already made still count."
    )
    tasks_button = button(tr("Go to Tasks"), partial(workspace.page_wanted.emit, "tasks"), "primary")
    return invitation(tr("The tasks are waiting for approval."), advice, tasks_button)


class MarkPage(Page):
    """Turns keys and clicks into commands, and shows the `MarkingState` after each in one of the two views."""

    def __init__(self, workspace: Workspace, state: MarkingState) -> None:
        super().__init__(workspace)
        self.state = state
        state.wants_side_by_side = preferences.get("side_by_side", False)
        self._shown_version: Version | None = None
        self._held_keys = HeldKeys(self)
        self.bars = MarkBars(state, self.command)
        self._views: dict[type[MarkView], MarkView] = {}
        self._view_stack = QStackedWidget()
        bars = self.bars
        work = column(
            bars.top, bars.alarm, bars.caution_strip, bars.turn_strip, self._view_stack, bars.bottom, spacing=0
        )
        work.setStretchFactor(self._view_stack, 1)
        self._work = frame(work)
        self._nothing_to_mark = _nothing_to_mark(workspace)
        self._awaiting_approval = _awaiting_approval(workspace)
        self._stack = QStackedLayout(self)
        for widget in (self._work, self._nothing_to_mark, self._awaiting_approval):
            self._stack.addWidget(widget)

        self._work_ahead_timer = self._timer(_WORK_AHEAD_MS, self._work_ahead)
        self._retry_timer = self._timer(_RETRY_MS, self._save_again)
        self._message_timer = self._timer(_MESSAGE_MS, partial(bars.say, ""))
        desk = Desk(self, workspace, state, lambda: self.view, self._say, self.command)
        self._answering = Answering(desk)
        self._moving = Moving(desk)
        self._commands: Commands = {
            **self._answering.commands(),
            **self._moving.commands(),
            **Reading(desk).commands(),
            "larger": partial(self._step_text_size, 1),
            "smaller": partial(self._step_text_size, -1),
            "sidebar": workspace.sidebar_wanted.emit,
            "help": partial(keys.show, self),
        }
        keys.bind([key for key in keys.all_keys() if not key.in_panes], self._work, self._key_pressed)
        bars.say("")

    def _timer(self, milliseconds: int, act: Callable[[], object]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(act)
        return timer

    # The views

    @property
    def view(self) -> MarkView:
        """The one that the state calls for. Each is made when it is first wanted."""
        kind = SideBySide if self.state.side_by_side else OneResponse
        if kind not in self._views:
            view = kind(self.workspace, self.state, self.command)
            self._views[kind] = view
            self._view_stack.addWidget(view)
            self._listen_to(view)
            view.set_scale(text_scale())
        return self._views[kind]

    def _listen_to(self, view: MarkView) -> None:
        """Connect the keys, the clicks, and whatever shows that the expert is at work."""
        view.criterion_pressed.connect(self._criterion_clicked)
        view.response_pressed.connect(self._response_clicked)
        for controls in view.all_controls:
            controls.answered.connect(self._answer_clicked)
            controls.typing.typed.connect(self._note_typed)
            controls.typing.both_kept.connect(self._say_both_notes_kept)
            controls.note.left.connect(self._note_left)
            controls.note.closed.connect(self._note_closed)
        panes: list[QAbstractScrollArea] = [view.keyboard]
        for reader in view.readers:
            reader.texts.focus_released.connect(self.enter)
            reader.view.selectionChanged.connect(self._count_time)
            reader.view.citation_followed.connect(partial(self._say, tr("R goes back to where you were reading.")))
            for file_view in (reader.texts.response, reader.texts.task):
                panes.append(file_view.text_pane)
                file_view.file_panes_made.connect(self._listen_to_file_panes)
        for pane in panes:
            self._listen_to_pane(pane)

    def _listen_to_pane(self, pane: QAbstractScrollArea, only: str = "") -> None:
        """Bind the keys that work in the panes, or those whose commands start with `only`."""
        pane.verticalScrollBar().actionTriggered.connect(self._count_time)
        keys.bind(
            [key for key in keys.all_keys() if key.in_panes and key.command.startswith(only)], pane, self._key_pressed
        )

    def _listen_to_file_panes(self, panes: "FilePanes") -> None:
        self._listen_to_pane(panes.pages)
        self._listen_to_pane(panes.sheet, only="page_")  # the arrow keys go through its cells
        bind(panes.sheet, "Esc", self.enter)

    def _is_reading(self) -> bool:
        """Say whether a text or a file has the keyboard."""
        readers = [reader for view in self._views.values() for reader in view.readers]
        return any(reader.texts.isAncestorOf(self.window().focusWidget()) for reader in readers)

    def _typings(self) -> list[NoteTyping]:
        return [controls.typing for view in self._views.values() for controls in view.all_controls]

    def _step_text_size(self, by: int) -> None:
        in_front = self.view.reader.texts.in_front
        if in_front.file_panes and in_front.shows_pages:
            in_front.file_panes.pages.zoom_by(by)
            return
        step_text_size(by)
        for view in self._views.values():
            view.set_scale(text_scale())

    # Commands

    def showEvent(self, _: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self._held_keys)

    def _key_pressed(self, key: keys.Key, command: str) -> None:
        if not key.repeats:
            self._held_keys.spend()
        self.command(command)

    def command(self, name: str) -> None:
        if self.state.sheet and not self.workspace.lost:
            self._perform(self._commands[name])

    def _perform(self, act: Callable[[], object]) -> None:
        """Save the note in hand, do what the expert asked for, and show the state that results."""
        self._count_time()
        self.bars.say("")
        self._put_down_what_is_in_hand()
        if isinstance(self.window().focusWidget(), QLineEdit | QPlainTextEdit):
            self.enter()
        sheets_before = self.state.sheets
        sheet_before = self.state.sheet
        criterion_before = self.state.outline.current
        act()
        if self.state.sheets is not sheets_before:
            self._show_responses()
            return
        if self.state.sheet is not sheet_before and self._is_reading():
            self.enter()  # or the keyboard would stay in a response that the keys no longer mark
        self._show_marks(moved=self.state.outline.current != criterion_before)

    def _put_down_what_is_in_hand(self) -> None:
        for typing in self._typings():
            typing.finish()
        if self.state.sheet:
            for reader in self.view.readers[: len(self.state.sheets)]:
                reader.keep_place(self.state.read_to)

    def open_task(self, task: TaskId) -> None:
        if self.state.sheet:
            self._perform(partial(self._moving.open_task, task))

    def _criterion_clicked(self, criterion: Criterion) -> None:
        self.enter()
        self._perform(partial(self._moving.go_to_criterion, criterion))

    def _response_clicked(self, response: ResponseId) -> None:
        self._count_time()
        self._put_down_what_is_in_hand()
        self.state.turn_to(response)
        self._show_marks()

    def _answer_clicked(self, answer: int) -> None:
        self.enter()
        self._perform(partial(self._answering.answer, Answer(answer)))

    def _note_typed(self) -> None:
        self._count_time()
        self._show_marks()

    def _say_both_notes_kept(self) -> None:
        self._say(tr("The note was also changed in another window, so both are kept."))

    def _note_left(self) -> None:
        if any(typing.under_way for typing in self._typings()):
            self._put_down_what_is_in_hand()
            self._show_marks()

    def _note_closed(self, by_enter: bool) -> None:
        self._perform(partial(self._answering.note_closed, by_enter))

    # Showing the state

    def _show_responses(self) -> None:
        """Show the responses in sight afresh, with their marks."""
        if self.state.sheet is None:
            return
        view = self.view
        is_other_view = view is not self._view_stack.currentWidget()
        self._view_stack.setCurrentWidget(view)
        self.bars.show_response()
        view.show_responses()
        self._work_ahead_timer.start()
        self._show_marks(moved=is_other_view)
        if is_other_view or self._is_reading():
            self.enter()

    def _show_marks(self, *, moved: bool = False) -> None:
        """Show the marks and whether they are saved. `moved` says that the expert has gone to another criterion."""
        if self.state.sheet is None:
            return
        typing = any(typing.under_way for typing in self._typings())
        self.bars.show_progress(typing=typing, file_lost=bool(self.workspace.lost))
        self.view.show_marks(moved=moved)
        self._follow_up_saving()

    def _follow_up_saving(self) -> None:
        """Retry unsaved edits soon, and report dropped ones. Saved ones are no reason to read the queue again."""
        if self.state.unsaved and not self._retry_timer.isActive():
            self._retry_timer.start()
        if self.state.dropped:
            self.state.dropped = 0
            QTimer.singleShot(0, self, self._show_dropped)
        elif self._shown_version and not self.workspace.lost:
            self._shown_version = self._shown_version._replace(own=self.workspace.project.version().own)

    def _save_again(self) -> None:
        self.state.save()
        self._show_marks()

    def _show_dropped(self) -> None:
        self.refresh()
        self._say(tr("What you marked has just been withdrawn, so that mark was not kept."))

    def show_file_lost(self) -> None:
        self._show_marks()

    def _say(self, message: str) -> None:
        self.bars.say(message)
        self._message_timer.start()

    def _work_ahead(self) -> None:
        """While the expert reads, save their place and get the next responses ready."""
        state = self.state
        if not state.sheet or self.workspace.lost:
            return
        if not state.unsaved:
            state.keep_place()
        with suppress(GoneError):  # the page is about to follow the withdrawal
            for item in dict.fromkeys(filter(None, (state.neighbour(1), state.next_unfinished()))):
                for reader, peer in zip(self.view.readers, state.in_sight_with(item), strict=False):
                    reader.prepare(marking.sheet(state.project, state.expert, peer.response))

    # Entering and leaving

    def refresh(self) -> None:
        project = self.workspace.project
        if self._shows_version(project.version()):
            return
        sheet_before = self.state.sheet
        if self._shown_version is None:
            with suppress(StoreError):  # they stay as drafts, for the next time
                marking.recover_drafts(project, self.workspace.expert)
        self._shown_version = project.version()
        self.state.load(marking.queue(project, self.workspace.expert))
        sheet = self.state.sheet
        if sheet_before and not sheet_before.has_same_text(sheet):
            for typing in self._typings():
                typing.abandon()  # the note was about the other response
        if sheet is None:
            self._stack.setCurrentWidget(
                self._awaiting_approval if count_awaiting_approval(project) else self._nothing_to_mark
            )
            return
        self._stack.setCurrentWidget(self._work)
        self._show_responses()
        if sheet_before is None:
            self.enter()
        else:
            self._say_what_changed(sheet_before, sheet)

    def _shows_version(self, version: Version) -> bool:
        """Say whether the page is current. A run's verdicts do not count, since Mark shows none."""
        shown = self._shown_version
        return shown is not None and shown.others_by_hand == version.others_by_hand and shown.own == version.own

    def _say_what_changed(self, before: MarkingSheet, now: MarkingSheet) -> None:
        if not before.has_same_text(now):
            self.enter()
            self._answering.ask_for_second_look()
        elif before.task.id == now.task.id and before.task != now.task:
            self._say(tr("This task has just been edited."))

    def wants_whole_window(self) -> bool:
        return self.state.sheet is not None

    def enter(self) -> None:
        if self.state.sheet:
            self.view.keyboard.setFocus()
            self._count_time()

    def leave(self) -> bool:
        self._put_down_what_is_in_hand()
        self.state.clock.touch()
        saved = self.state.save()
        self.state.keep_place()
        self._show_marks()
        return saved

    def _count_time(self) -> None:
        """Tell the clock that the expert is at work, on the responses in sight if the page is showing."""
        self.state.clock.touch(*(self.state.sheets if self.isVisible() else ()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.state.clock.touch()
