"""The bars around Mark's panes: where the expert is, how far they have come, and whether all is saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QMenu, QProgressBar

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.summaries.parts.answers import KEY_FOR_NOT_APPLICABLE, level_keys
from onemb_desktop.summaries.parts.numerals import time_left
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.keys import key_cap
from onemb_desktop.ui.marking.state import MarkingState, Showing
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import frame, header, row


def _filter_titles() -> dict[Showing, str]:
    return {
        Showing.ALL: tr("All criteria"),
        Showing.UNMARKED: tr("Unmarked only"),
        Showing.UNSURE: tr("Unsure only"),
        Showing.FLAGGED: tr("Flagged only"),
    }


def _key_hint(cap: QLabel, words: str) -> QFrame:
    return frame(row(cap, label(words, Tone.MUTED, scale=0.88, wrap=False), spacing=5))


class MarkBars:
    """Makes the bars and keeps them current. The page lays them out."""

    def __init__(
        self, state: MarkingState, command: Callable[[str], object], show_only: Callable[[Showing], object]
    ) -> None:
        self._state = state
        self.top = self._make_header(command)
        self.rubric = self._make_rubric_heading(show_only)
        self.done = label(tone=Tone.GOOD)
        self.done_strip = frame(row(self.done, margins=(18, 9)), "strip")
        self.alarm = self._make_alarm(command)
        self.bottom = self._make_footer()

    def _make_header(self, command: Callable[[str], object]) -> QFrame:
        self._title = ElidedLabel(bold=True)
        self._title.setMaximumWidth(self._title.fontMetrics().height() * 26)
        self._about = ElidedLabel(tone=Tone.MUTED)
        self.progress = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(90)
        self._bar.setAccessibleName(tr("Responses finished"))
        self._previous = button("‹", partial(command, "previous"), name=tr("Previous response"))
        self._next = button("›", partial(command, "next"), name=tr("Next response"))
        onward = button(tr("Next unfinished"), partial(command, "next_unfinished"), "primary")
        onward.setToolTip(tip("Ctrl+Enter"))
        return header(self._title, self._about, None, self.progress, self._bar, self._previous, self._next, onward)

    def _make_rubric_heading(self, show_only: Callable[[Showing], object]) -> QFrame:
        self.filter = button("", lambda: None, "link")
        self.filter.setFont(theme.font(0.9))
        menu = QMenu(self.filter)
        for showing, title in _filter_titles().items():
            menu.addAction(title, partial(show_only, showing))
        self.filter.setMenu(menu)
        self.count = label(tone=Tone.MUTED, wrap=False)
        heading = label(tr("Rubric"), bold=True, wrap=False)
        return frame(row(heading, self.filter, None, self.count, margins=(18, 7)), "strip")

    def _make_alarm(self, command: Callable[[str], object]) -> QFrame:
        self._failure = label()
        line = row(self._failure, button(tr("Try again"), partial(command, "retry")), margins=(20, 8))
        line.setStretchFactor(self._failure, 1)
        return frame(line, "alarm")

    def _make_footer(self) -> QFrame:
        self.message = ElidedLabel(tone=Tone.ACCENT, scale=0.9)
        self._blind = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._blind.setToolTip(
            tip(tr("Blind marks are made without seeing the model's name, a verdict or a colleague's mark."))
        )
        self.saved = label(scale=0.9, wrap=False)
        self._yes_and_no_hints = [_key_hint(key_cap("Y"), tr("yes")), _key_hint(key_cap("N"), tr("no"))]
        self._level_keys = key_cap("")
        self._level_hint = _key_hint(self._level_keys, tr("level"))
        self._not_applicable_hint = _key_hint(key_cap(KEY_FOR_NOT_APPLICABLE), tr("N/A"))
        others = {"U": tr("unsure"), "C": tr("note"), "J": tr("jump"), "T": tr("task"), "?": tr("all keys")}
        hints = [
            *self._yes_and_no_hints,
            self._level_hint,
            self._not_applicable_hint,
            *(_key_hint(key_cap(key), words) for key, words in others.items()),
        ]
        line = row(*hints, None, self.message, self._blind, self.saved, spacing=14, margins=(20, 6))
        return frame(line, "footer")

    def show_keys_for(self, leaf: Criterion | None) -> None:
        """Hint at the keys that answer the current criterion."""
        is_yes_no = leaf is None or leaf.scale.is_yes_no
        for hint in self._yes_and_no_hints:
            hint.setVisible(is_yes_no)
        if leaf and not is_yes_no:
            first, *_, last = level_keys(leaf.scale).values()
            self._level_keys.setText(f"{first}–{last}")
        self._level_hint.setVisible(not is_yes_no)
        self._not_applicable_hint.setVisible(leaf is not None and leaf.offers_na)

    def show_response(self) -> None:
        """Show what changes only when another response is opened."""
        state = self._state
        assert state.sheet
        task = state.sheet.task
        self._title.setText(task.title or task.key)
        about = [task.domain] if task.domain else []
        if task.as_of:
            about.append(tr("as of {date}", date=task.as_of))
        self._about.setText(" · ".join(about))
        self._previous.setEnabled(state.neighbour(-1) is not None)
        self._next.setEnabled(state.neighbour(1) is not None)
        self._blind.setText(tr("Blind marking") if state.sheet.blind else tr("Not blind: you have seen a verdict"))

    def show_progress(self, *, typing: bool = False, file_lost: bool = False) -> None:
        """Show what changes with each mark."""
        self._show_responses_finished()
        self._show_criteria_marked()
        self._show_whether_saved(typing=typing, file_lost=file_lost)

    def _show_responses_finished(self) -> None:
        """Count the sample's earliest unfinished batch, or else the sample, or else the whole queue."""
        state = self._state
        batch_of = state.queue.batch_of
        if left_in_batch := state.batch_left():
            batch = batch_of[left_in_batch[0].response]
            total = list(batch_of.values()).count(batch)
            done = total - len(left_in_batch)
            text = tr(
                "Batch {batch} of {batches}: {done:,} of {all:,}", batch=batch, batches=BATCHES, done=done, all=total
            )
        elif left_in_sample := state.sample_left():
            total = len(state.queue.drawn)
            done = total - len(left_in_sample)
            text = tr("Sample: {done:,} of {all:,}", done=done, all=total)
        else:
            total = len(state.queue.items)
            done = state.finished
            text = tr("{done:,} of {all:,} responses", done=done, all=total)
        if seconds := state.seconds_left():
            text += f" · {time_left(seconds)}"
        self.progress.setText(text)
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _show_criteria_marked(self) -> None:
        state = self._state
        self.filter.setText(_filter_titles()[state.showing] + " ▾")
        marked = state.queue.answered[state.item.response]
        self.count.setText(tr("{done:,} of {all:,} marked", done=marked, all=state.item.leaves))
        finished = state.is_finished(state.item)
        if finished and state.finished == len(state.queue.items):
            self.done.setText(tr("✓ You have finished every response."))
        elif finished:
            self.done.setText(tr("✓ Finished. Ctrl+Enter opens the next response."))
        elif not state.outline.rows:
            self.done.setText(tr("No criterion here fits the filter."))
        self.done_strip.setVisible(finished or not state.outline.rows)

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
