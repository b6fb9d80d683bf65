"""The bars around Mark's panes: where the expert is, how far they have come, and whether all is saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QProgressBar

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import time_left
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.keys import cap
from onemb_desktop.ui.marking.state import MarkingState, Showing
from onemb_desktop.ui.widgets.basics import Elided, button, frame, header, label, row, set_tone, tip


class Bars:
    def __init__(
        self, state: MarkingState, command: Callable[[str], object], show_only: Callable[[Showing], object]
    ) -> None:
        self._state = state
        self._title, self._about = Elided(bold=True), Elided(tone=Tone.MUTED)
        self._title.setMaximumWidth(self._title.fontMetrics().height() * 26)
        self.progress, self._bar = label(tone=Tone.MUTED, scale=0.9, wrap=False), QProgressBar(textVisible=False)
        self._bar.setFixedWidth(90)
        self._bar.setAccessibleName(tr("Responses finished"))
        self._previous = button("‹", partial(command, "previous"), name=tr("Previous response"))
        self._next = button("›", partial(command, "next"), name=tr("Next response"))
        onward = button(tr("Next unfinished"), partial(command, "next_unfinished"), "primary")
        onward.setToolTip(tip("Ctrl+Enter"))
        self.top = header(self._title, self._about, None, self.progress, self._bar, self._previous, self._next, onward)

        self._filters = {
            Showing.ALL: tr("All criteria"),
            Showing.UNMARKED: tr("Unmarked only"),
            Showing.UNSURE: tr("Unsure only"),
            Showing.FLAGGED: tr("Flagged only"),
        }
        self.filter, self.count = button("", lambda: None, "link"), label(tone=Tone.MUTED, wrap=False)
        self.filter.setFont(theme.font(0.9))
        menu = QMenu(self.filter)
        for showing, title in self._filters.items():
            menu.addAction(title, partial(show_only, showing))
        self.filter.setMenu(menu)
        self.rubric = frame(
            row(label(tr("Rubric"), bold=True, wrap=False), self.filter, None, self.count, margins=(18, 7)), "strip"
        )
        self.done = label(tone=Tone.GOOD)
        self.done_strip = frame(row(self.done, margins=(18, 9)), "strip")

        self._failure = label()
        self.alarm = frame(
            row(self._failure, button(tr("Try again"), partial(command, "retry")), margins=(20, 8)), "alarm"
        )
        self._failure.setSizePolicy(
            self._bar.sizePolicy().horizontalPolicy(), self._failure.sizePolicy().verticalPolicy()
        )
        hints = {
            "Y": tr("yes"),
            "N": tr("no"),
            "U": tr("unsure"),
            "C": tr("note"),
            "J": tr("jump"),
            "T": tr("task"),
            "?": tr("all keys"),
        }
        shown = (
            row(cap(key), label(words, Tone.MUTED, scale=0.88, wrap=False), spacing=5) for key, words in hints.items()
        )
        self.message, self._blind = Elided(tone=Tone.ACCENT, scale=0.9), label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._blind.setToolTip(
            tip(tr("Blind marks are made without seeing the model's name, a verdict or a colleague's mark."))
        )
        self.saved = label(scale=0.9, wrap=False)
        self.bottom = frame(
            row(*shown, None, self.message, self._blind, self.saved, spacing=14, margins=(20, 6)), "footer"
        )

    def show_response(self) -> None:
        state = self._state
        assert state.sheet
        task = state.sheet.task
        self._title.setText(task.title or task.key)
        self._about.setText(" · ".join(filter(None, (task.domain, task.as_of and tr("as of {date}", date=task.as_of)))))
        self._previous.setEnabled(state.neighbour(-1) is not None)
        self._next.setEnabled(state.neighbour(1) is not None)
        self._blind.setText(tr("Blind marking") if state.sheet.blind else tr("Not blind: you have seen a verdict"))

    def show_progress(self, *, typing: bool = False, file_lost: bool = False) -> None:
        state, total = self._state, len(self._state.queue.items)
        done, of = state.finished, total
        text = tr("{done:,} of {all:,} responses", done=done, all=of)
        if pending := len(state.sample_left()):
            done, of = len(state.queue.drawn) - pending, len(state.queue.drawn)
            text = tr("Sample: {done:,} of {all:,}", done=done, all=of)
        self.progress.setText(f"{text} · {time_left(left)}" if (left := state.seconds_left()) else text)
        self._bar.setMaximum(of)
        self._bar.setValue(done)
        self.filter.setText(self._filters[state.showing] + " ▾")
        self.count.setText(
            tr("{done:,} of {all:,} marked", done=state.queue.answered[state.item.response], all=state.item.leaves)
        )
        finished = state.is_finished(state.item)
        if finished:
            self.done.setText(
                tr("✓ You have finished every response.")
                if state.finished == total
                else tr("✓ Finished. Ctrl+Enter opens the next response.")
            )
        elif not state.outline.rows:
            self.done.setText(tr("No criterion here fits the filter."))
        self.done_strip.setVisible(finished or not state.outline.rows)
        self._failure.setText(
            tr("Not saved: {reason} Your marks are kept here, and onemb keeps trying.", reason=state.failure)
        )
        self.alarm.setVisible(bool(state.unsaved) and not file_lost)
        status = (
            (tr("✕ Not saved"), Tone.BAD)
            if state.unsaved or file_lost
            else (tr("Writing a note"), Tone.MUTED)
            if typing
            else (tr("✓ Saved"), Tone.GOOD)
        )
        if self.saved.text() != status[0]:
            self.saved.setText(status[0])
            set_tone(self.saved, status[1])
