"""The bars around either of Mark's views: where the expert is, how far they have come, and whether all is saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import cut_short, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.summaries.parts.answers import KEY_FOR_NOT_APPLICABLE, level_keys
from onemb_desktop.summaries.parts.numerals import time_left
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.text.conversation import turn_answered, turns
from onemb_desktop.ui.marking.keys import key_cap
from onemb_desktop.ui.marking.route import Progress
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import frame, row

_LONGEST_TURN_SHOWN = 280


def _key_hint(cap: QLabel, words: str) -> QFrame:
    return frame(row(cap, label(words, Tone.MUTED, scale=0.88, wrap=False), spacing=5))


def describe_progress(progress: Progress) -> str:
    if progress.batch is not None:
        return tr(
            "Batch {batch} of {batches}: {done:,} of {all:,}",
            batch=progress.batch,
            batches=BATCHES,
            done=progress.done,
            all=progress.total,
        )
    if progress.of_sample:
        return tr("Sample: {done:,} of {all:,}", done=progress.done, all=progress.total)
    return tr("{done:,} of {all:,} done", done=progress.done, all=progress.total)


def _turn_being_answered(prompt: str) -> str:
    """Say which turn of a conversation the response answers. For any other prompt, say nothing."""
    conversation = turns(prompt) or []
    answered = turn_answered(conversation)
    if answered is None or len(conversation) == 1:
        return ""
    words = cut_short(" ".join(conversation[answered].text.split()), _LONGEST_TURN_SHOWN)
    return tr("Answering turn {n:,} of {all:,}: {words}", n=answered + 1, all=len(conversation), words=words)


class MarkBars:
    """Makes the bars and keeps them current. The page lays them out."""

    def __init__(self, state: MarkingState, command: Callable[[str], object]) -> None:
        self._state = state
        self.top = self._make_header(command)
        self._turn = label(scale=0.93)
        self.turn_strip = frame(row(self._turn, margins=(20, 6)), "strip")
        self._caution = label(tone=Tone.CAUTION)
        self._take_back = button(tr("Take the task on again"), partial(command, "decline"), "link")
        caution_line = row(self._caution, self._take_back, margins=(20, 7))
        caution_line.setStretchFactor(self._caution, 1)
        self.caution_strip = frame(caution_line, "instructions")
        self.alarm = self._make_alarm(command)
        self.bottom = self._make_footer()

    def _make_header(self, command: Callable[[str], object]) -> QFrame:
        pages = button("☰", partial(command, "sidebar"), "link", name=tr("Show or hide the list of pages"))
        self._title = ElidedLabel(bold=True)
        self._title.setMaximumWidth(self._title.fontMetrics().height() * 26)
        self._about = ElidedLabel(tone=Tone.MUTED)
        self._one = button(tr("One response"), partial(command, "one_response"), "segment")
        self._several = button(tr("Side by side"), partial(command, "side_by_side"), "segment")
        for segment in (self._one, self._several):
            segment.setCheckable(True)
        self._views = frame(row(self._one, self._several, spacing=2))
        self.my_work = button("", partial(command, "my_work"), "link")
        self._previous = button("‹", partial(command, "previous"), "link", name=tr("Previous response"))
        self._next = button("›", partial(command, "next"), "link", name=tr("Next response"))
        onward = button(tr("Next"), partial(command, "next_unfinished"), "primary")
        onward.setToolTip(tip(tr("Next unfinished response") + " (Ctrl+Enter)"))
        items = (pages, self._title, self._about, None, self._views, self.my_work, self._previous, self._next, onward)
        return frame(row(*items, spacing=8, margins=(12, 5)), "header")

    def _make_alarm(self, command: Callable[[str], object]) -> QFrame:
        self._failure = label()
        line = row(self._failure, button(tr("Try again"), partial(command, "retry")), margins=(20, 8))
        line.setStretchFactor(self._failure, 1)
        return frame(line, "alarm")

    def _make_footer(self) -> QFrame:
        self.message = ElidedLabel(tone=Tone.ACCENT, scale=0.9)
        self._finished = ElidedLabel(tone=Tone.GOOD, bold=True)
        self._time_left = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._blind = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._blind.setToolTip(
            tip(tr("Blind marks are made without seeing the model's name, a verdict or a colleague's mark."))
        )
        self.saved = label(scale=0.9, wrap=False)
        self._yes_and_no_hints = [_key_hint(key_cap("Y"), tr("yes")), _key_hint(key_cap("N"), tr("no"))]
        self._level_keys = key_cap("")
        self._level_hint = _key_hint(self._level_keys, tr("level"))
        self._not_applicable_hint = _key_hint(key_cap(KEY_FOR_NOT_APPLICABLE), tr("N/A"))
        self._shift_hint = _key_hint(key_cap("Shift"), tr("with any: and write why"))
        self._arrow_hints = [_key_hint(key_cap("← →"), tr("response")), _key_hint(key_cap("↑ ↓"), tr("criterion"))]
        others = {"J": tr("next passage"), "T": tr("task"), "?": tr("all keys")}
        hints = [
            *self._yes_and_no_hints,
            self._level_hint,
            self._not_applicable_hint,
            _key_hint(key_cap("U"), tr("unsure")),
            self._shift_hint,
            *self._arrow_hints,
            *(_key_hint(key_cap(key), words) for key, words in others.items()),
        ]
        self._hints = frame(row(*hints, None, spacing=14))
        self._hints.setMinimumWidth(1)
        line = row(
            self._hints,
            self._finished,
            self.message,
            None,
            self._time_left,
            self._blind,
            self.saved,
            spacing=14,
            margins=(16, 4),
        )
        footer = frame(line, "footer")
        footer.setFixedHeight(footer.fontMetrics().height() + 12)
        return footer

    def say(self, message: str) -> None:
        """Show a message in place of the keys, or with none the keys again."""
        self.message.setText(message)
        self._choose_words_for_footer()

    def _choose_words_for_footer(self) -> None:
        self.message.setVisible(bool(self.message.text()))
        self._finished.setVisible(bool(self._finished.text()) and not self.message.text())
        self._hints.setVisible(not (self.message.text() or self._finished.text()))

    def show_response(self) -> None:
        """Show what changes only when other responses come into sight."""
        state = self._state
        assert state.sheet
        task = state.sheet.task
        self._title.setText(task.title or task.key)
        numbers = state.route.task_numbers
        about = [tr("Task {at:,} of {all:,}", at=numbers[task.id], all=len(numbers))]
        peers = state.route.peers(state.item)
        if state.side_by_side and len(peers) > len(state.sheets):
            about.append(tr("{shown} of its {all:,} responses", shown=len(state.sheets), all=len(peers)))
        if task.as_of:
            about.append(tr("as of {date}", date=task.as_of))
        self._about.setText(" · ".join(filter(None, [*about, task.domain])))
        self._previous.setEnabled(state.neighbour(-1) is not None)
        self._next.setEnabled(state.neighbour(1) is not None)
        self._views.setVisible(state.queue.allows_side_by_side)
        self._turn.setText(_turn_being_answered(task.prompt))
        self.turn_strip.setVisible(bool(self._turn.text()))

    def show_progress(self, *, typing: bool = False, file_lost: bool = False) -> None:
        """Show what changes with each mark."""
        state = self._state
        assert state.sheet
        self._one.setChecked(not state.side_by_side)
        self._several.setChecked(state.side_by_side)
        self._blind.setText(tr("Blind marking") if state.sheet.blind else tr("Not blind: you have seen a verdict"))
        progress = state.route.progress()
        self._show_my_work(progress)
        self._show_whether_finished(progress)
        self._show_caution()
        self._show_keys_for(state.outline.current_leaf)
        self._show_whether_saved(typing=typing, file_lost=file_lost)

    def _show_my_work(self, progress: Progress) -> None:
        state = self._state
        counts = [describe_progress(progress)]
        if unsure := sum(state.queue.unsure.values()):
            counts.append(tr("{n:,} unsure", n=unsure))
        self.my_work.setText(tr("My work: {counts}", counts=tr(", ").join(counts)) + " ▾")
        seconds = state.route.seconds_left(state.clock.unsaved)
        self._time_left.setText(time_left(seconds) if seconds else "")

    def _show_whether_finished(self, progress: Progress) -> None:
        text = ""
        if self._state.is_finished and progress.done == progress.total:
            text = tr("✓ You have finished every response.")
        elif self._state.is_finished:
            text = tr("✓ Finished. Ctrl+Enter opens the next response.")
        self._finished.setText(text)
        self._choose_words_for_footer()

    def _show_caution(self) -> None:
        state = self._state
        reason = state.queue.declined.get(state.item.task)
        if reason:
            self._caution.setText(
                tr("You have declined this task: {reason}", reason=quoted(reason, _LONGEST_TURN_SHOWN))
            )
        else:
            self._caution.setText(tr("No criterion here fits the filter. V changes it."))
        self._take_back.setVisible(bool(reason))
        self.caution_strip.setVisible(bool(reason) or not state.outline.rows)

    def _show_keys_for(self, leaf: Criterion | None) -> None:
        """Hint at the keys that answer the current criterion."""
        is_yes_no = leaf is None or leaf.scale.is_yes_no
        for hint in self._yes_and_no_hints:
            hint.setVisible(is_yes_no)
        if leaf and not is_yes_no:
            first, *_, last = level_keys(leaf.scale).values()
            self._level_keys.setText(f"{first}–{last}")
        self._level_hint.setVisible(not is_yes_no)
        self._not_applicable_hint.setVisible(leaf is not None and leaf.offers_na)
        self._shift_hint.setVisible(not self._state.side_by_side)
        for hint in self._arrow_hints:
            hint.setVisible(self._state.side_by_side)

    def _show_whether_saved(self, *, typing: bool, file_lost: bool) -> None:
        state = self._state
        self._failure.setText(
            tr("Not saved: {reason} Your marks are kept here, and onemb keeps trying.", reason=state.failure)
        )
        self.alarm.setVisible(bool(state.unsaved) and not file_lost)  # a lost file has a bar of its own
        if state.unsaved or file_lost:
            set_text_or_hide(self.saved, tr("✕ Not saved"), Tone.BAD)
        elif typing:
            set_text_or_hide(self.saved, tr("Writing a note"), Tone.MUTED)
        else:
            set_text_or_hide(self.saved, tr("✓ Saved"), Tone.GOOD)
