"""The Rulings tab: ruling on ties and unsure marks, by keyboard, with the names hidden."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.team.disputes import Dispute, DisputePlace
from onemb_desktop.domain.terms import Answer, ResponseId
from onemb_desktop.operations.team import rulings
from onemb_desktop.operations.team.rulings import OpenDispute, ReadersQueue
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team.rulings import (
    blind_columns,
    blind_row,
    blindness_warning,
    mark_headings,
    queue_headline,
    queue_progress,
)
from onemb_desktop.ui.reading.case import CaseReader
from onemb_desktop.ui.reading.ruling_buttons import RulingButtons
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import column, frame, invitation, row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


def _reads_the_same(before: OpenDispute | None, now: OpenDispute) -> bool:
    return before is not None and (before.dossier, before.own_ruling) == (now.dossier, now.own_ruling)


class RulingsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue: list[Dispute] = []
        self._still_to_mark: set[ResponseId] = set()
        self._warning_accepted = False
        self._focus_list_when_loaded = False
        self._opened: OpenDispute | None = None
        self._undo_stack: list[OpenDispute] = []
        """Each dispute as it stood before a ruling."""
        self._note_drafts: dict[DisputePlace, str] = {}

        self.list: RowsView[Dispute] = RowsView(tr("Rulings"), blind_columns(), blind_row, attrgetter("place"))
        self.reader = CaseReader(
            workspace.formulas, workspace.documents, tr("What the experts said"), side_by_side=True
        )
        self.progress = label(bold=True, wrap=False)
        self.answers = RulingButtons(self._rule)
        self._take_back_button = button(tr("Take my ruling back") + " (⌫)", partial(self._rule, Answer.CLEARED))
        self._undo_button = button(tr("Undo"), self.undo)
        self._lay_out()
        self._bind_keys()
        self.list.chosen.connect(self._open_selected)
        self.reader.note.textEdited.connect(self._keep_note_draft)
        self.reader.note.returnPressed.connect(self._end_note)

    def _lay_out(self) -> None:
        warning = blindness_warning()
        accept = button(tr("Show the marks, here and from now on") + " (Enter)", self._accept_warning, "primary")
        self._warning = invitation(warning.finding, warning.figures, accept)
        self._reader_or_warning = QStackedWidget()
        self._reader_or_warning.addWidget(self.reader)
        self._reader_or_warning.addWidget(self._warning)
        self._reader_or_warning.setContentsMargins(0, 10, 0, 0)

        empty_headline = queue_headline([])
        self._when_filled = self._build_ruling_area(empty_headline.basis)
        self._when_empty = invitation(empty_headline.finding, empty_headline.figures)
        self._body = QStackedWidget()
        for content in (invitation("", tr("Reading the project…")), self._when_filled, self._when_empty):
            self._body.addWidget(content)
        self.setLayout(column(self._body))

    def _build_ruling_area(self, basis: str) -> QWidget:
        hint = ElidedLabel(basis + " " + tr("Names, models and verdicts are hidden."), Tone.MUTED, scale=0.9)
        panes = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        panes.addWidget(self.list)
        panes.addWidget(self._reader_or_warning)
        panes.setSizes([2600, 7400])
        buttons = row(
            button(tr("Skip") + " (S)", self._go_to_next_waiting),
            button(tr("Note") + " (C)", self._begin_note),
            None,
            self._take_back_button,
            self._undo_button,
            spacing=6,
        )
        layout = column(row(self.progress, None, hint), panes, row(self.answers, None), buttons, margins=(20, 12))
        layout.setStretchFactor(panes, 1)
        return frame(layout)

    def _bind_keys(self) -> None:
        actions: dict[str, Callable[[], object]] = {
            "Backspace Del": partial(self._rule, Answer.CLEARED),
            "S": self._go_to_next_waiting,
            "C": self._begin_note,
            "Ctrl+Z": self.undo,
            "Esc": self.list.setFocus,
        }
        for keys, action in actions.items():
            bind(self._when_filled, keys, action)
        self.answers.bind_keys(self._when_filled)
        bind(self.list, "Return Enter", self._accept_warning)
        self.reader.scroll_from(self.list)
        self.reader.attachment_wanted.connect(partial(self.workspace.open_attachment, self))

    # The queue

    def refresh(self) -> None:
        self.workspace.compute(self, partial(rulings.queue_for, reader=self.workspace.expert), self._on_queue_loaded)

    def enter(self) -> None:
        self._focus_list_when_loaded = True
        self.list.setFocus()

    def leave(self) -> bool:
        self._save_note()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._open_selected()

    def _on_queue_loaded(self, queue: ReadersQueue) -> None:
        self._still_to_mark = queue.still_to_mark
        self._body.setCurrentWidget(self._when_filled if queue.disputes else self._when_empty)
        self._show_queue(queue.disputes)
        if queue.disputes and not self.list.selected():
            waiting_rows = (index for index, dispute in enumerate(self.list.items()) if not dispute.settled)
            self.list.selectRow(next(waiting_rows, 0))
        if self._focus_list_when_loaded and self.list.isVisible() and not self.reader.note.hasFocus():
            self.list.setFocus()
        self._focus_list_when_loaded = False

    def _show_queue(self, queue: list[Dispute]) -> None:
        self._queue = queue
        self.progress.setText(queue_progress(queue))
        self.list.show_items(queue)

    def _go_to_next_waiting(self) -> None:
        """Select the next dispute that waits, coming round to those that were skipped."""
        disputes = self.list.items()
        current = self.list.currentIndex().row()  # -1 with none
        for dispute in disputes[current + 1 :] + disputes[: max(current, 0)]:
            if not dispute.settled:
                self.list.choose(dispute.place)
                break
        self.list.setFocus()

    # Reading a dispute

    def _open_selected(self) -> None:
        """Open the selected dispute. Reading one is recorded, so none is opened while the page is hidden."""
        selected = self.list.selected()
        dispute = selected[0] if selected else None
        before = self._opened
        if before and (dispute is None or dispute.place != before.dispute.place):
            self._save_note()
        self._opened = None
        if dispute and self.isVisible():
            self._open_or_warn(dispute, before)
        self._update_buttons()

    def _open_or_warn(self, dispute: Dispute, before: OpenDispute | None) -> None:
        """Open a dispute, unless that would end the reader's blindness and they have not yet agreed to it."""
        if dispute.response in self._still_to_mark and not self._warning_accepted:
            self._reader_or_warning.setCurrentWidget(self._warning)
            return
        self._opened = rulings.open_dispute(self.workspace.project, self.workspace.expert, dispute)
        if not _reads_the_same(before, self._opened):
            self._show_in_reader(self._opened)

    def _show_in_reader(self, opened: OpenDispute) -> None:
        marks = opened.dossier.said
        headings = mark_headings(marks, opened.dossier.criterion.scale, penalty=opened.is_penalty)
        self._reader_or_warning.setCurrentWidget(self.reader)
        self.reader.show_case(opened.dossier, list(zip(headings, marks, strict=True)))
        self.reader.note.setText(self._note_on(opened))

    def _update_buttons(self) -> None:
        opened = self._opened
        if opened:
            self.answers.show_criterion(opened.dossier.criterion, opened.dossier.said)
        else:
            self.answers.show_criterion(None)
        self._take_back_button.setEnabled(opened is not None and opened.has_own_ruling)
        self._undo_button.setEnabled(bool(self._undo_stack))

    def _accept_warning(self) -> None:
        if self._reader_or_warning.currentWidget() is self._warning:
            self._warning_accepted = True
            self.list.setFocus()
            self._open_selected()

    # The note on a ruling

    def _note_on(self, opened: OpenDispute) -> str:
        """Return the note as it has been typed or, if it has not been touched, as it was saved."""
        return self._note_drafts.get(opened.dispute.place, opened.own_ruling.note)

    def _begin_note(self) -> None:
        if self._opened:
            self.reader.note.setFocus()

    def _keep_note_draft(self, text: str) -> None:
        if self._opened:
            self._note_drafts[self._opened.dispute.place] = text

    def _end_note(self) -> None:
        self._save_note()
        self._open_selected()
        self.list.setFocus()

    def _save_note(self) -> None:
        """Save a changed note on a standing ruling. Any other note waits for its ruling."""
        opened = self._opened
        if opened is None or not opened.has_own_ruling:
            return
        note = self._note_on(opened).strip()
        if note != opened.own_ruling.note:
            self._save_ruling(opened, Mark(opened.own_ruling.answer, note))
            self._undo_stack.append(opened)
            del self._note_drafts[opened.dispute.place]

    # Ruling

    def _save_ruling(self, opened: OpenDispute, ruling: Mark) -> Dispute | None:
        return rulings.rule(self.workspace.project, self.workspace.expert, opened, ruling)

    def _rule(self, answer: Answer) -> None:
        """Rule on the open dispute and move on or, with CLEARED, take the ruling back and stay."""
        opened = self._opened
        if opened is None:
            return
        taking_back = answer is Answer.CLEARED
        ruling = Mark(answer, "" if taking_back else self.reader.note.text().strip())
        if ruling != opened.own_ruling:
            updated = self._save_ruling(opened, ruling)
            self._undo_stack.append(opened)
            self._show_change(opened.dispute.place, updated)
        self.list.setFocus()
        if not taking_back:
            self._go_to_next_waiting()

    def undo(self) -> None:
        if not self._undo_stack:
            return
        before = self._undo_stack[-1]
        updated = self._save_ruling(before, before.own_ruling)
        self._undo_stack.pop()  # only now, so that an undo which could not be saved can be tried again
        self._show_change(before.dispute.place, updated)
        self.list.choose(before.dispute.place)
        self.list.setFocus()

    def _show_change(self, place: DisputePlace, updated: Dispute | None) -> None:
        """Put a dispute in the list as it now stands. One that is no longer a dispute stays until the next refresh."""
        self._note_drafts.pop(place, None)
        queue = self._queue
        if updated:
            queue = [updated if dispute.place == place else dispute for dispute in queue]
            if updated not in queue:
                queue.append(updated)
        self._show_queue(queue)
        self.workspace.announce_change()
