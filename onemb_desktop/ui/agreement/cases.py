"""Stepping through the marks behind a count, and settling each."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.agreement.cases import Case, Pick
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, RaterMark
from onemb_desktop.domain.terms import Answer, MarkKind, RaterKind, name_key
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement import cases
from onemb_desktop.summaries.agreement.cases import (
    RULED_SYMBOL,
    blindness_warning,
    case_columns,
    case_row,
    mark_heading,
)
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.reading.case import CaseReader
from onemb_desktop.ui.results.reading_dialog import ReadingDialog, list_above
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace

_FLAGGED_SYMBOL = "⚑"


class _Action(Enum):
    """What the reader can do with a case. Each value is its key."""

    FIRST_RULING = "1"
    SECOND_RULING = "2"
    FLAG_UNCLEAR = "3"
    TAKE_BACK = "0"


class _Ruling(NamedTuple):
    title: str
    answer: Answer


class _OpenCase(NamedTuple):
    case: Case
    dossier: cases.CaseDetails


def _rulings_on(case: Case) -> dict[_Action, _Ruling]:
    """Offer to side with the experts or with the judge where they disagree, and otherwise a plain yes or no."""
    if {case.reference, case.verdict} == {Answer.YES, Answer.NO}:
        first = _Ruling(tr("The judge is wrong"), case.reference)
        second = _Ruling(tr("The mark was wrong"), case.verdict)
    else:
        names = answer_names(case.penalty)
        first = _Ruling(tr("Rule: {answer}", answer=names[Answer.YES]), Answer.YES)
        second = _Ruling(tr("Rule: {answer}", answer=names[Answer.NO]), Answer.NO)
    return {_Action.FIRST_RULING: first, _Action.SECOND_RULING: second}


class ReviewDialog(ReadingDialog):
    """A list of cases, above the chosen one's response and marks."""

    def __init__(self, parent: QWidget, workspace: Workspace, pick: Pick, found: cases.FoundCases) -> None:
        self._workspace = workspace
        self._judge = pick.judge or ""
        self._open: _OpenCase | None = None
        self._settled: dict[Case, str] = {}
        self.list: RowsView[Case] = RowsView(
            tr("Marks"), case_columns(), partial(case_row, wordings=found.wordings, settled=self._settled)
        )
        self.reader = CaseReader(workspace.formulas, tr("What each rater said"))
        self._buttons = {action: button("", partial(self._settle, action)) for action in _Action}
        for action in _Action:
            bind(self.list, action.value, partial(self._settle, action))
        self.reader.scroll_from(self.list)
        super().__init__(
            parent,
            tr("Marks to read: {n:,}", n=len(found.cases)),
            above=label(self._hint(), Tone.MUTED, scale=0.88),
            body=list_above(self.list, self.reader, list_percent=28),
            below=row(*self._buttons.values(), None, spacing=6),
        )
        self.confirm.setDefault(False)  # Return in the note must not close the dialog
        self.reader.note.returnPressed.connect(self.list.setFocus)
        self.list.chosen.connect(self._show_selected)
        self.list.show_items(found.cases)
        self.list.selectRow(0)
        self.list.setFocus()

    def _hint(self) -> str:
        if self._judge:
            return tr("↑ ↓ step through. A ruling changes scores and κ after review, and not the finding.")
        return tr("↑ ↓ step through. A ruling changes the reference, and never the agreement among experts.")

    def _show_selected(self) -> None:
        selected = self.list.selected()
        if not selected:
            return
        case = selected[0]
        dossier = cases.open_case(self._workspace.project, self._workspace.expert, case, verdicts=bool(self._judge))
        self._open = _OpenCase(case, dossier)
        marks = self._marks_to_show(dossier)
        self.reader.show_case(dossier, [(mark_heading(mark, penalty=case.penalty), mark) for mark in marks])
        self.reader.note.clear()
        self._label_buttons(case, marks)

    def _marks_to_show(self, dossier: cases.CaseDetails) -> list[RaterMark]:
        """Return the experts' marks, then the verdict of the judge under review, and then the rulings."""
        marks = [
            mark
            for mark in dossier.said
            if mark.rater_kind is RaterKind.EXPERT or name_key(mark.rater) == name_key(self._judge)
        ]
        return sorted(marks, key=lambda mark: (mark.kind is MarkKind.RULING, mark.rater_kind is RaterKind.JUDGE))

    def _label_buttons(self, case: Case, marks: list[RaterMark]) -> None:
        titles = {action: ruling.title for action, ruling in _rulings_on(case).items()}
        titles[_Action.FLAG_UNCLEAR] = tr("The criterion is unclear")
        titles[_Action.TAKE_BACK] = tr("Take my ruling back")
        for action, title in titles.items():
            self._buttons[action].setText(f"{title} ({action.value})")
        reader = name_key(self._workspace.expert)
        has_ruled = any(mark.kind is MarkKind.RULING and name_key(mark.rater) == reader for mark in marks)
        self._buttons[_Action.TAKE_BACK].setVisible(has_ruled)

    def _settle(self, action: _Action) -> None:
        """Act on the open case, and go on to the next unless a ruling was taken back."""
        if self._open is None:
            return
        case, dossier = self._open
        self._settled[case] = self._save(action, case, dossier)
        self.list.viewport().update()
        self.list.setFocus()
        next_row = self.list.currentIndex().row() + 1
        if action is not _Action.TAKE_BACK and next_row < len(self.list.items()):
            self.list.selectRow(next_row)
        else:
            self._show_selected()

    def _save(self, action: _Action, case: Case, dossier: cases.CaseDetails) -> str:
        """Save what the reader chose, and return the symbol that shows it in the list."""
        project = self._workspace.project
        expert = self._workspace.expert
        note = self.reader.note.text().strip()
        if action is _Action.FLAG_UNCLEAR:
            marking.set_flag(project, expert, dossier.criterion.id, dossier.criterion.revision, Flag("unclear", note))
            return _FLAGGED_SYMBOL
        if action is _Action.TAKE_BACK:
            cases.rule(project, expert, dossier, Answer.CLEARED, note)
            return ""
        cases.rule(project, expert, dossier, _rulings_on(case)[action].answer, note)
        return RULED_SYMBOL


def agree_to_see(parent: QWidget, workspace: Workspace, listed: list[Case], *, verdicts: bool = True) -> bool:
    """Ask before showing cases that the reader could still mark blind, and say whether they may be shown.

    A list gives away the verdict of every row, so all of its responses are then recorded as seen.
    """
    still_blind = cases.still_to_mark(workspace.project, workspace.expert, listed)
    if still_blind and ask(parent, blindness_warning(len(still_blind)), tr("Show it anyway")) is None:
        return False
    cases.record_seen(workspace.project, workspace.expert, listed, verdicts=verdicts)
    return True


def review(parent: QWidget, workspace: Workspace, pick: Pick) -> None:
    """Find the cases that are picked, and let the reader step through them."""
    job = workspace.job(partial(cases.find_cases, pick=pick))
    found = wait_for(parent, tr("Reading the project…"), lambda _: job())
    if found.cases and agree_to_see(parent, workspace, found.cases, verdicts=pick.judge is not None):
        ReviewDialog(parent, workspace, pick, found).run()
        workspace.announce_change()
