"""Mark: does this response meet this criterion?"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent, QTextCursor
from PySide6.QtWidgets import QStackedLayout

from onemb_desktop.domain.errors import GoneError, StoreError
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.marking.marks import GIVEN
from onemb_desktop.domain.marking.queue import MarkingSheet, QueueItem
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.operations.tasks.reading import held_back
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking import dialogs, keys
from onemb_desktop.ui.marking.bars import Bars
from onemb_desktop.ui.marking.held_keys import HeldKeys
from onemb_desktop.ui.marking.panes import Panes
from onemb_desktop.ui.marking.rubric_view import RubricView
from onemb_desktop.ui.marking.state import MarkingState, Showing
from onemb_desktop.ui.reading.files import task_content
from onemb_desktop.ui.widgets.basics import button, column, frame, invitation
from onemb_desktop.ui.workspace import Page, Workspace

_SIZES = (80, 90, 100, 110, 125, 140, 160, 180)
_DRAFT_MS, _AHEAD_MS, _RETRY_MS, _MESSAGE_MS = 150, 60, 2000, 6000
_SECOND_LOOK_MS = 2000
"""How long answers are ignored after the text has changed under the expert, whose key was meant for the old one."""
_ANOTHER_RESPONSE = translatable("This is another response: yours was withdrawn.")


def _same_text(one: MarkingSheet | None, other: MarkingSheet | None) -> bool:
    return one is not None and other is not None and (one.response, one.digest) == (other.response, other.digest)


class MarkPage(Page):
    def __init__(self, workspace: Workspace, state: MarkingState) -> None:
        super().__init__(workspace)
        self.state = state
        self._held, self._note_before = HeldKeys(self), ""
        self._version: tuple[int, int] | None = None
        self._typing: Criterion | None = None
        """The criterion whose note has been typed in and not yet saved."""
        self.bars, self.rubric = (
            Bars(state, self.command, self._show_only),
            RubricView(state, self.command, workspace.formulas),
        )
        rubric = frame(column(self.bars.rubric, self.rubric, self.bars.done_strip, spacing=0))
        self.panes = Panes(workspace, self.command, rubric)
        self._response, self._note = self.panes.response, self.rubric.detail.note
        work = column(self.bars.top, self.bars.alarm, self.panes, self.bars.bottom, spacing=0)
        work.setStretchFactor(self.panes, 1)
        self._work = frame(work)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._work)
        advice = tr("Marking needs a response's text and its task's rubric. Import them, or add them on Tasks.")
        bring = button(tr("Import files…"), workspace.import_wanted.emit, "primary")
        self._stack.addWidget(invitation(tr("There is nothing to mark yet."), advice, bring))
        advice = tr(
            "This project limits marking to approved tasks, and no task with a response is approved."
            " Review them on Tasks, or lift the limit in Settings. Marks already made still count."
        )
        review = button(tr("Go to Tasks"), partial(workspace.page_wanted.emit, "tasks"), "primary")
        self._stack.addWidget(invitation(tr("The tasks are waiting for approval."), advice, review))

        self._draft, self._ahead = self._timer(_DRAFT_MS, self._save_draft), self._timer(_AHEAD_MS, self._work_ahead)
        self._retry, self._quiet = (
            self._timer(_RETRY_MS, self._save_again),
            self._timer(_MESSAGE_MS, self.bars.message.clear),
        )
        self._second_look = QTimer(self, singleShot=True, interval=_SECOND_LOOK_MS)
        self.rubric.answered.connect(self._answer_clicked)
        self.rubric.pressed.connect(self._row_pressed)
        self._note.textChanged.connect(self._typed)
        self._note.left.connect(self._note_left)
        self._note.closed.connect(self._note_closed)
        self._response.focus_released.connect(self.enter)
        for pane in (self.rubric, self._response.view, self.panes.task):
            pane.verticalScrollBar().actionTriggered.connect(self._touch)
        self._response.view.selectionChanged.connect(self._touch)
        self._commands = self._list_commands()
        self._bind_keys()
        self._resize_text(0)

    def _timer(self, milliseconds: int, act: Callable[[], object]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(act)
        return timer

    def _list_commands(self) -> dict[str, Callable[[], object]]:
        state, response = self.state, self._response

        def on_leaf(act: Callable[[Criterion], object]) -> Callable[[], object]:
            return lambda: act(current) if (current := state.outline.current) and current.leaf else None

        def fold(shut: bool) -> None:
            if state.outline.current:
                state.outline.fold(state.outline.current, shut)

        return {
            "yes": on_leaf(partial(self._answer_key, answer=Answer.YES)),
            "no": on_leaf(partial(self._answer_key, answer=Answer.NO)),
            "unsure": on_leaf(partial(self._answer_key, answer=Answer.UNSURE)),
            "clear": on_leaf(self._clear),
            "note": on_leaf(lambda _: self._open_note()),
            "quote": on_leaf(self._quote),
            "unquote": on_leaf(lambda leaf: state.change(leaf, quote=None)),
            "show_quote": lambda: self._unless(
                response.show_quote(), tr("The quoted words are not in the text as shown.")
            ),
            "flag": on_leaf(self._flag),
            "history": on_leaf(self._history),
            "undo": lambda: self._unless(state.undo(), tr("There is nothing to undo.")),
            "redo": lambda: self._unless(state.redo(), tr("There is nothing to redo.")),
            "up": lambda: state.outline.step(-1),
            "down": lambda: state.outline.step(1),
            "fold": partial(fold, True),
            "unfold": partial(fold, False),
            "filter": lambda: state.show_only(Showing(state.showing.value % len(Showing) + 1)),
            "next_unfinished": lambda: self._unless(
                self._open(state.next_unfinished()), tr("No other response is unfinished.")
            ),
            "previous": lambda: self._open(state.neighbour(-1)),
            "next": lambda: self._open(state.neighbour(1)),
            "page_down": lambda: self.panes.reading.scroll_by(0.8),
            "page_up": lambda: self.panes.reading.scroll_by(-0.8),
            "passage": partial(response.jump, 1),
            "passage_back": partial(response.jump, -1),
            "passages": response.toggle_passages,
            "task": self.panes.toggle_task,
            "find": response.open_find,
            "source": response.toggle_source,
            "larger": partial(self._resize_text, 1),
            "smaller": partial(self._resize_text, -1),
            "help": lambda: keys.show(self),
            "retry": state.save,
        }

    def _bind_keys(self) -> None:
        """A text field keeps letters for itself, so they never mark while one has the focus."""
        for key in (key for group in keys.groups() for key in group):
            for owner in (self.rubric, self._response.view, self.panes.task) if key.in_panes else (self._work,):
                shortcut = QShortcut(owner)
                shortcut.setKeys([QKeySequence(text) for text in key.keys.split()])
                shortcut.setContext(
                    Qt.ShortcutContext.WidgetShortcut if key.in_panes else Qt.ShortcutContext.WidgetWithChildrenShortcut
                )
                shortcut.setAutoRepeat(key.repeats)
                shortcut.activated.connect(partial(self._pressed, key))

    def showEvent(self, _: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self._held)

    def _pressed(self, key: keys.Key) -> None:
        if not key.repeats:
            self._held.spend()
        self.command(key.command)

    def command(self, name: str) -> None:
        if self.state.sheet and not self.workspace.lost:
            self._do(self._commands[name])

    def _do(self, act: Callable[[], object]) -> None:
        """Every action first saves the note in hand, and afterwards shows the state."""
        self._touch()
        self.bars.message.clear()
        self._save_note()
        self._keep_scroll()
        if self._note.hasFocus() or self._response.finder.words.hasFocus():
            self.enter()
        sheet, current = self.state.sheet, self.state.outline.current
        act()
        self._show(turned=self.state.sheet is not sheet, follow=self.state.outline.current != current)

    def _keep_scroll(self) -> None:
        if self.state.sheet:
            self.state.read_to[self.state.sheet.response] = self._response.place()

    def _show(self, *, turned: bool, follow: bool) -> None:
        state = self.state
        assert state.sheet
        if turned:
            self.bars.show_response()
            self.panes.show_task(state.sheet.task)
            name = tr("Response {letter}", letter=state.letter())
            self._response.name.setText(
                tr("{response}, cut off or refused", response=name) if state.sheet.cut_off else name
            )
            self._response.show_sheet(state.sheet, state.read_to.get(state.sheet.response, ("", 0)))
            self._ahead.start()
        leaf = current if (current := state.outline.current) and current.leaf else None
        mark = state.mark(leaf) if leaf else None
        if self._typing is None and (note := mark.note if mark else "") != self._note.toPlainText():
            self._note.blockSignals(True)
            self._note.setPlainText(note)
            self._note.blockSignals(False)
        self.bars.show_progress(typing=self._typing is not None, file_lost=bool(self.workspace.lost))
        self.rubric.arrange(follow=follow or turned)
        self._response.show_criterion(leaf.text if leaf else "", mark.quote if mark else None)
        if state.unsaved and not self._retry.isActive():
            self._retry.start()
        if state.dropped:
            state.dropped = 0
            QTimer.singleShot(0, self, self._show_dropped)
        elif self._version and not self.workspace.lost:
            self._version = self._version[0], self.workspace.project.version().own

    def _show_dropped(self) -> None:
        self.refresh()
        self._say(tr("What you marked has just been withdrawn, so that mark was not kept."))

    def show_file_lost(self) -> None:
        if self.state.sheet:
            self._show(turned=False, follow=False)

    def _say(self, message: str) -> None:
        self.bars.message.setText(message)
        self._quiet.start()

    def _unless(self, done: bool, message: str) -> None:
        if not done:
            self._say(message)

    def _touch(self) -> None:
        self.state.clock.touch(self.state.sheet.response if self.state.sheet and self.isVisible() else None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.state.clock.touch(None)

    # Entering and leaving

    def refresh(self) -> None:
        project = self.workspace.project
        if project.version()[1:] == self._version:
            return
        before = self.state.sheet
        if self._version is None:
            with suppress(StoreError):  # they stay as drafts, for the next time
                marking.recover_drafts(project, self.workspace.expert)
        self._version = project.version()[1:]
        self.state.load(marking.queue(project, self.workspace.expert))
        self._stack.setCurrentIndex(0 if self.state.sheet else 2 if held_back(project) else 1)
        now = self.state.sheet
        replaced = before is not None and not _same_text(before, now)
        if replaced:
            self._typing = None  # the note was about the other response
        if now is None:
            return
        self._show(turned=True, follow=False)
        if before is None:
            self.enter()
        elif replaced:
            self.enter()
            self._second_look.start()
            self._say(tr(_ANOTHER_RESPONSE))
        elif before.task.id == now.task.id and before.task != now.task:
            self._say(tr("This task has just been edited."))

    def enter(self) -> None:
        if self.state.sheet:
            self.rubric.setFocus()
            self._touch()

    def leave(self) -> bool:
        self._save_note()
        self._keep_scroll()
        self.state.clock.touch(None)
        saved = self.state.save()
        self.state.keep_place()
        if self.state.sheet:
            self._show(turned=False, follow=False)
        return saved

    def open_task(self, task: TaskId) -> None:
        self._do(lambda: self._unless(self._open(self.state.of_task(task)), tr("That task has no response to mark.")))

    def _open(self, item: QueueItem | None) -> bool:
        if item:
            self.state.open(item.response)
        return item is not None

    def _work_ahead(self) -> None:
        """While the expert reads: save their place, and get the next response ready."""
        if not self.state.sheet or self.workspace.lost:
            return
        if not self.state.unsaved:
            self.state.keep_place()
        with suppress(GoneError):  # the page is about to follow the withdrawal
            for item in {self.state.next_unfinished(), self.state.neighbour(1)} - {None}:
                assert item
                sheet = marking.sheet(self.workspace.project, self.workspace.expert, item.response)
                self._response.view.prepare(self._response.content_of(sheet))
                self.panes.task.prepare(task_content(sheet.task))

    def _save_again(self) -> None:
        self.state.save()
        if self.state.sheet:
            self._show(turned=False, follow=False)

    # Marking

    def _answer(self, leaf: Criterion, answer: Answer) -> None:
        if self._second_look.isActive():
            self._say(tr(_ANOTHER_RESPONSE))
            return
        self.state.change(leaf, answer=answer)
        if self.state.lacks_note(leaf):
            self.state.outline.go(leaf)
            self._open_note()
        else:
            self.state.advance(leaf)

    def _answer_key(self, leaf: Criterion, answer: Answer) -> None:
        if self.rubric.current_in_sight():
            self._answer(leaf, answer)
        else:
            self.rubric.arrange(follow=True)
            self._say(tr("This is the current criterion. Press the key again to mark it."))

    def _clear(self, leaf: Criterion) -> None:
        if self.state.mark(leaf).answer in GIVEN:
            self.state.change(leaf, answer=Answer.CLEARED)

    def _answer_clicked(self, leaf: Criterion, answer: Answer) -> None:
        self.enter()
        self._do(partial(self._answer, leaf, answer))

    def _row_pressed(self, criterion: Criterion) -> None:
        outline = self.state.outline
        self.enter()
        self._do(
            lambda: (
                outline.go(criterion) if criterion.leaf else outline.fold(criterion, criterion.id not in outline.folded)
            )
        )

    def _show_only(self, showing: Showing) -> None:
        self.enter()
        self._do(partial(self.state.show_only, showing))

    def _quote(self, leaf: Criterion) -> None:
        if quote := self._response.take_quote():
            self.state.change(leaf, quote=quote)
        else:
            self._say(tr("First select a passage, or jump to one with J."))

    def _flag(self, leaf: Criterion) -> None:
        assert self.state.sheet
        dialogs.flag(self, leaf, self.state.sheet.flags.get(leaf.id), partial(self.state.set_flag, leaf))

    def _history(self, leaf: Criterion) -> None:
        asked_on = self.state.sheet
        past = marking.read_history(self.workspace.project, self.workspace.expert, self.state.item.response, leaf.id)
        if (mark := dialogs.history(self, leaf, past)) and _same_text(asked_on, self.state.sheet):
            self.state.change(leaf, answer=mark.answer, note=mark.note, quote=mark.quote)

    def _resize_text(self, by: int) -> None:
        size = preferences.get("text_size", 100)
        at = min(range(len(_SIZES)), key=lambda n: abs(_SIZES[n] - size))
        size = _SIZES[min(max(at + by, 0), len(_SIZES) - 1)]
        if by:
            preferences.put("text_size", size)
        self.panes.set_scale(size / 100)
        self.rubric.set_scale(min(size, 140) / 100)

    # Notes

    def _open_note(self) -> None:
        self._show(turned=False, follow=True)
        self._note.setFocus()
        self._note.moveCursor(QTextCursor.MoveOperation.End)

    def _typed(self) -> None:
        if self._typing is None and (leaf := self.state.outline.current):
            self._typing, self._note_before = leaf, self.state.mark(leaf).note
        self._touch()
        if not self._draft.isActive():
            self._draft.start()
        self._show(turned=False, follow=True)

    def _save_draft(self) -> None:
        if self._typing:
            self.state.save_draft(self._typing, self._note.toPlainText())

    def _save_note(self) -> None:
        if leaf := self._typing:
            self._typing = None
            note, stored = self._note.toPlainText().strip(), self.state.mark(leaf).note
            if stored != self._note_before and stored not in note:
                note = f"{stored}\n{note}".strip()
                self._say(tr("The note was also changed in another window, so both are kept."))
            self.state.change(leaf, note=note)

    def _note_left(self) -> None:
        if self._typing:
            self._save_note()
            self._show(turned=False, follow=False)

    def _note_closed(self, by_enter: bool) -> None:
        """Where a note is required, finishing it finishes the criterion, and so moves on."""
        leaf = self.state.outline.current
        onward = by_enter and self.state.queue.require_note
        self._do(lambda: self.state.advance(leaf) if leaf and onward and self.state.is_done(leaf) else None)
