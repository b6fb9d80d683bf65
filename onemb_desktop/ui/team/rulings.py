"""Ruling on ties and unsure marks, by keyboard, with the names hidden."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.team.disputes import Dispute
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId
from onemb_desktop.operations.team import rulings
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team import rulings as told
from onemb_desktop.ui.reading.case import CaseReader
from onemb_desktop.ui.widgets.basics import Elided, button, column, frame, invitation, label, row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

Place = tuple[ResponseId, CriterionId]


class RulingsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue: list[Dispute] = []
        self._to_mark: set[ResponseId] = set()
        self._warned = self._entering = False
        self._open: tuple[Dispute, rulings.Hearing] | None = None
        self._done: list[tuple[Dispute, rulings.Hearing]] = []
        """Each case as it stood before a ruling, for undo."""
        self._drafts: dict[Place, str] = {}
        self.list: RowsView[Dispute] = RowsView(tr("Rulings"), told.columns(), told.row, lambda one: one.place)
        self.reader = CaseReader(workspace.formulas, tr("What the experts said"), side_by_side=True)
        self.progress = label(bold=True, wrap=False)
        self._yes = button("", partial(self._rule, Answer.YES))
        self._no = button("", partial(self._rule, Answer.NO))
        self._back = button(tr("Take my ruling back") + " (⌫)", partial(self._rule, Answer.CLEARED))
        self._undo = button(tr("Undo"), self.undo)
        self._lay_out()
        self._bind_keys()
        self.list.chosen.connect(self._show)
        self.reader.note.textEdited.connect(self._draft)
        self.reader.note.returnPressed.connect(self._end_note)

    def _lay_out(self) -> None:
        warning, empty = told.blindness_warning(), told.lead([])
        agree = button(tr("Show the marks, here and from now on") + " (Enter)", self._agree, "primary")
        self._warning = invitation(warning.finding, warning.figures, agree)
        self._case, self._body = QStackedWidget(), QStackedWidget()
        self._case.addWidget(self.reader)
        self._case.addWidget(self._warning)
        panes = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        self._case.setContentsMargins(0, 10, 0, 0)
        panes.addWidget(self.list)
        panes.addWidget(self._case)
        panes.setSizes([2600, 7400])
        hint = Elided(f"{empty.basis} {tr('Names, models and verdicts are hidden.')}", Tone.MUTED, scale=0.9)
        skip, note = button(tr("Skip") + " (S)", self._advance), button(tr("Note") + " (C)", self._write_note)
        buttons = row(self._yes, self._no, skip, note, None, self._back, self._undo, spacing=6)
        self._work = frame(column(row(self.progress, None, hint), panes, buttons, margins=(20, 12)))
        self._work.layout().setStretchFactor(panes, 1)  # type: ignore[union-attr]
        self._empty = invitation(empty.finding, empty.figures)
        for page in (invitation("", tr("Reading the project…")), self._work, self._empty):
            self._body.addWidget(page)
        self.setLayout(column(self._body))

    def _bind_keys(self) -> None:
        keys: dict[str, Callable[[], object]] = {
            "Y Shift+Y": partial(self._rule, Answer.YES),
            "N Shift+N": partial(self._rule, Answer.NO),
            "Backspace Del": partial(self._rule, Answer.CLEARED),
            "S": self._advance,
            "C": self._write_note,
            "Ctrl+Z": self.undo,
            "Esc": self.list.setFocus,
        }
        for names, act in keys.items():
            bind(self._work, names, act)
        bind(self.list, "Return Enter", self._agree)
        self.reader.scroll_from(self.list)

    def refresh(self) -> None:
        self.workspace.compute(self, partial(rulings.queue_for, reader=self.workspace.expert), self._arrived)

    def enter(self) -> None:
        self._entering = True
        self.list.setFocus()

    def leave(self) -> bool:
        self._save_note()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show()

    def _arrived(self, found: tuple[list[Dispute], set[ResponseId]]) -> None:
        queue, self._to_mark = found
        self._body.setCurrentWidget(self._work if queue else self._empty)
        self._list(queue)
        if queue and not self.list.selected():
            self.list.selectRow(next((n for n, one in enumerate(self.list.items()) if not one.settled), 0))
        if self._entering and self.list.isVisible() and not self.reader.note.hasFocus():
            self.list.setFocus()
        self._entering = False

    def _list(self, queue: list[Dispute]) -> None:
        self._queue = queue
        self.progress.setText(told.progress(queue))
        self.list.show_items(queue)

    def _show(self) -> None:
        """Reading a case is recorded, so none is opened while the page is hidden or before the warning is heeded."""
        dispute = next(iter(self.list.selected()), None)
        if self._open and (dispute is None or dispute.place != self._open[0].place):
            self._save_note()
        before, self._open = self._open, None
        if dispute and self.isVisible():
            if dispute.response in self._to_mark and not self._warned:
                self._case.setCurrentWidget(self._warning)
            else:
                self._open = dispute, (hearing := rulings.hear(self.workspace.project, self.workspace.expert, dispute))
                if before is None or before[1] != hearing:
                    self._read(dispute, hearing)
        self._label()

    def _read(self, dispute: Dispute, hearing: rulings.Hearing) -> None:
        dossier = hearing.dossier
        headings = told.headings(dossier.said, penalty=dossier.criterion.weight < 0)
        self._case.setCurrentWidget(self.reader)
        self.reader.show_case(dossier, list(zip(headings, dossier.said, strict=True)))
        self.reader.note.setText(self._drafts.get(dispute.place, hearing.mine.note))

    def _label(self) -> None:
        hearing = self._open[1] if self._open else None
        names = answer_names(hearing is not None and hearing.dossier.criterion.weight < 0)
        for one, answer, key in ((self._yes, Answer.YES, "Y"), (self._no, Answer.NO, "N")):
            one.setText(f"{tr('Rule: {answer}', answer=names[answer])} ({key})")
            one.setEnabled(hearing is not None)
        self._back.setEnabled(hearing is not None and hearing.mine.answer is not Answer.CLEARED)
        self._undo.setEnabled(bool(self._done))

    def _agree(self) -> None:
        if self._case.currentWidget() is self._warning:
            self._warned = True
            self.list.setFocus()
            self._show()

    def _write_note(self) -> None:
        if self._open:
            self.reader.note.setFocus()

    def _draft(self, text: str) -> None:
        if self._open:
            self._drafts[self._open[0].place] = text

    def _end_note(self) -> None:
        self._save_note()
        self._show()
        self.list.setFocus()

    def _save_note(self) -> None:
        """A note on a standing ruling is saved at once; any other waits for its ruling."""
        if self._open is None or self._open[1].mine.answer is Answer.CLEARED:
            return
        (dispute, hearing), mine = self._open, self._open[1].mine
        if (note := self._drafts.get(dispute.place, mine.note).strip()) != mine.note:
            rulings.rule(self.workspace.project, self.workspace.expert, hearing, Mark(mine.answer, note))
            self._done.append(self._open)
            del self._drafts[dispute.place]

    def _rule(self, answer: Answer) -> None:
        if self._open is None:
            return
        self._record(Mark(answer, "" if answer is Answer.CLEARED else self.reader.note.text().strip()))
        self.list.setFocus()
        if answer is not Answer.CLEARED:
            self._advance()

    def _record(self, ruling: Mark) -> None:
        if (case := self._open) and ruling != case[1].mine:
            now = rulings.rule(self.workspace.project, self.workspace.expert, case[1], ruling)
            self._done.append(case)
            self._changed(case[0].place, now)

    def _changed(self, place: Place, now: Dispute | None) -> None:
        self._drafts.pop(place, None)
        queue = [now if now and one.place == place else one for one in self._queue]
        self._list([*queue, now] if now and now not in queue else queue)
        self.workspace.announce_change()

    def undo(self) -> None:
        if self._done:
            dispute, hearing = self._done[-1]
            now = rulings.rule(self.workspace.project, self.workspace.expert, hearing, hearing.mine)
            self._done.pop()
            self._changed(dispute.place, now)
            self.list.choose(dispute.place)
            self.list.setFocus()

    def _advance(self) -> None:
        """To the next case that waits, coming round to those that were skipped."""
        items, at = self.list.items(), self.list.currentIndex().row()
        if ahead := next((one for one in items[at + 1 :] + items[: max(at, 0)] if not one.settled), None):
            self.list.choose(ahead.place)
        self.list.setFocus()
