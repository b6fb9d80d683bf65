"""The commands that mark, and that say something of a criterion, a response or a task."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN, Answer, ResponseId
from onemb_desktop.operations import marking
from onemb_desktop.operations.marking import Edit
from onemb_desktop.summaries.parts.answers import (
    KEY_FOR_NOT_APPLICABLE,
    KEY_FOR_UNSURE,
    LABEL_KEYS,
    LEVEL_KEYS,
    answer_name,
    level_for_key,
    level_keys,
)
from onemb_desktop.ui.marking import dialogs
from onemb_desktop.ui.marking.commands.desk import Commands, Desk

_SECOND_LOOK_MS = 2000
"""How long answers are ignored after the text has changed under the expert, whose key was meant for the old one."""


class Answering:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._state = desk.state
        self._second_look = QTimer(desk.page, singleShot=True, interval=_SECOND_LOOK_MS)
        self._explaining: tuple[ResponseId, Criterion] | None = None
        """The answer whose note is being written before going on."""

    def commands(self) -> Commands:
        state = self._state
        on_leaf: dict[str, Callable[[Criterion], object]] = {
            "yes": partial(self._answer_by_key, key="Y"),
            "no": partial(self._answer_by_key, key="N"),
            "unsure": partial(self._answer_by_key, key=KEY_FOR_UNSURE),
            "not_applicable": partial(self._answer_by_key, key=KEY_FOR_NOT_APPLICABLE),
            "clear": self._clear,
            "note": lambda _: self._open_note(),
            "quote": self._quote,
            "unquote": lambda leaf: state.change(leaf, quote=None),
            "flag": self._flag,
            "history": self._restore_from_history,
        }
        for key in [*LEVEL_KEYS, *LABEL_KEYS, KEY_FOR_UNSURE]:
            on_leaf[f"level {key}"] = partial(self._answer_by_key, key=key)
            on_leaf[f"explain Shift+{key}"] = partial(self._answer_by_key, key=key, explaining=True)
        return {
            **{name: partial(self._on_current_leaf, act) for name, act in on_leaf.items()},
            "undo": self._undo,
            "redo": self._redo,
            "comment": self._comment,
            "decline": self._decline,
            "retry": state.save,
        }

    def _on_current_leaf(self, act: Callable[[Criterion], object]) -> None:
        if leaf := self._state.outline.current_leaf:
            act(leaf)
        else:
            self._desk.say(tr("No criterion is open. Go to one with ↑, or click it."))

    # Answers

    def ask_for_second_look(self) -> None:
        self._second_look.start()
        self._say_text_has_changed()

    def _say_text_has_changed(self) -> None:
        self._desk.say(tr("This is another response: yours was withdrawn."))

    def answer(self, answer: Answer, *, explaining: bool = False) -> None:
        """Mark the current criterion and go on, or to its note if the expert or the project wants one."""
        state = self._state
        leaf = state.outline.current_leaf
        if leaf is None:
            return
        if self._second_look.isActive():
            self._say_text_has_changed()
            return
        revising = state.is_done(leaf)
        self._say_if_changed(leaf, answer)
        self._quote_selection_for(leaf)
        state.change(leaf, answer=answer, side_by_side=len(state.sheets) > 1)
        if explaining or state.lacks_note(leaf):
            self._open_note()
            self._explaining = (state.item.response, leaf)
        else:
            state.advance(leaf, revising=revising)

    def _say_if_changed(self, leaf: Criterion, answer: Answer) -> None:
        before = self._state.mark(leaf).answer
        if before in GIVEN and before is not answer:
            old, new = (answer_name(given, leaf.scale, penalty=leaf.weight < 0) for given in (before, answer))
            number = self._state.outline.number_of(leaf)
            self._desk.say(
                tr("Criterion {n} changed from {old} to {new}. Ctrl+Z undoes it.", n=number, old=old, new=new)
            )

    def _quote_selection_for(self, leaf: Criterion) -> None:
        """Take words that stand selected as the answer's quote, or they would be left for the next criterion."""
        reader = self._desk.view().reader
        pane = reader.texts.response.pane
        if pane.has_selection() and not reader.texts.shows_task:
            if self._state.mark(leaf).quote:
                pane.clear_selection()
            else:
                self._quote(leaf)

    def _answer_by_key(self, leaf: Criterion, key: str, *, explaining: bool = False) -> None:
        """Mark the current criterion, unless it has been scrolled out of sight: then only show it."""
        others = {KEY_FOR_UNSURE: Answer.UNSURE, KEY_FOR_NOT_APPLICABLE: Answer.NOT_APPLICABLE}
        answer = others[key] if key in others else level_for_key(leaf.scale, key)
        view = self._desk.view()
        if answer is None:
            own_keys = " ".join(level_keys(leaf.scale).values())
            self._desk.say(tr("Nothing was marked. This criterion's keys are {keys}.", keys=own_keys))
        elif answer is Answer.NOT_APPLICABLE and not leaf.offers_na:
            self._desk.say(tr("This criterion does not allow “not applicable”."))
        elif view.current_in_sight():
            self.answer(answer, explaining=explaining)
        else:
            view.show_marks(moved=True)
            self._desk.say(tr("This is the current criterion. Press the key again to mark it."))

    def _clear(self, leaf: Criterion) -> None:
        if self._state.mark(leaf).answer in GIVEN:
            self._state.change(leaf, answer=Answer.CLEARED)

    def _undo(self) -> None:
        if self._state.remarked_last:
            self._state.remarked_last = False
            self._desk.say(tr("F, W and D change a flag, a comment and a decline. Undo again to undo the last mark."))
        elif edit := self._state.undo():
            self._desk.say(tr("Undone: {what}. Ctrl+Shift+Z brings it back.", what=self._describe(edit)))
        else:
            self._desk.say(tr("There is nothing to undo."))

    def _redo(self) -> None:
        edit = self._state.redo()
        self._desk.say(tr("Redone: {what}.", what=self._describe(edit)) if edit else tr("There is nothing to redo."))

    def _describe(self, edit: Edit) -> str:
        outline = self._state.outline
        number = outline.number_of(outline.by_id[edit.criterion])
        letter = self._state.route.letter(edit.response)
        if "answer" in edit.fields or not edit.fields:
            return tr("the answer to criterion {n} on response {letter}", n=number, letter=letter)
        if "note" in edit.fields:
            return tr("the note on criterion {n} of response {letter}", n=number, letter=letter)
        return tr("the quote for criterion {n} of response {letter}", n=number, letter=letter)

    def _restore_from_history(self, leaf: Criterion) -> None:
        """Offer the earlier marks. None is restored if the response was replaced while the dialog was open."""
        state = self._state
        asked_on = state.sheet
        assert asked_on
        past = marking.read_history(state.project, state.expert, asked_on.response, leaf.id)
        mark = dialogs.choose_past_mark(self._desk.page, leaf, past)
        if mark and asked_on.has_same_text(state.sheet):
            state.change(leaf, answer=mark.answer, note=mark.note, quote=mark.quote, side_by_side=len(state.sheets) > 1)

    # Notes and quotes

    def _open_note(self) -> None:
        self._explaining = None
        self._desk.view().controls.open_note()

    def note_closed(self, by_enter: bool) -> None:
        """Go on after a note that went with an answer, or that finishes a criterion which needed one."""
        state = self._state
        leaf = state.outline.current_leaf
        went_with_answer = self._explaining == (state.item.response, leaf)
        self._explaining = None
        if leaf and by_enter and (went_with_answer or state.queue.require_note) and state.is_done(leaf):
            state.advance(leaf)

    def _quote(self, leaf: Criterion) -> None:
        reader = self._desk.view().reader
        if reader.texts.shows_task:
            self._desk.say(tr("Only the response can be quoted. T goes back to it."))
        elif quote := reader.guide.take_quote():
            self._state.change(leaf, quote=quote)
            self._desk.say(tr("Quoted for criterion {n}.", n=self._state.outline.number_of(leaf)))
        else:
            self._desk.say(tr("First select a passage, or jump to one with J."))

    # Telling the lead

    def _flag(self, leaf: Criterion) -> None:
        assert self._state.sheet
        known = self._state.sheet.flags.get(leaf.id)
        dialogs.ask_for_flag(self._desk.page, leaf, known, partial(self._state.set_flag, leaf))

    def _comment(self) -> None:
        sheet = self._state.sheet
        assert sheet
        dialogs.ask_for_remark(
            self._desk.page,
            tr("Comment on response {letter}", letter=self._state.route.letter(sheet.response)),
            tr("Anything that the rubric misses. The audit lead reads it, and it changes no score."),
            sheet.comment,
            partial(self._state.set_comment, sheet.response),
            verb=tr("Save"),
        )

    def _decline(self) -> None:
        """Decline the open task and go on; or, if it was declined, take it on again."""
        state = self._state
        task = state.item.task
        if task in state.queue.declined:
            state.set_declined(task, "")
            self._desk.say(tr("You have taken the task on again."))
            return

        def save(reason: str) -> None:
            if not reason.strip():
                raise InputError(tr("Give your reason, so that the task can go to the right person."))
            state.set_declined(task, reason)

        about = tr(
            "Say why, such as a conflict of interest or another field. The audit lead can then give it to somebody"
            " else. Marks that you have made on it still count."
        )
        if dialogs.ask_for_remark(self._desk.page, tr("Decline this task?"), about, "", save, verb=tr("Decline")):
            if state.sheet and (item := state.next_unfinished()):
                state.open(item.response)
            self._desk.say(tr("The task is declined. My work lists it, in case you change your mind."))
