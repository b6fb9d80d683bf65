"""Stepping through the marks behind a count, and settling each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from onemb_desktop.analysis.agreement.cases import Case, CaseKind, Pick
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, RaterMark
from onemb_desktop.domain.terms import DECIDED, Answer, MarkKind, RaterKind, name_key
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement import cases
from onemb_desktop.summaries.agreement.cases import (
    RULED_SYMBOL,
    blindness_warning,
    case_columns,
    case_row,
    held_out_warning,
    mark_heading,
)
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.agreement.samples import offer_split
from onemb_desktop.ui.reading.case import CaseReader
from onemb_desktop.ui.reading.ruling_buttons import RulingButtons
from onemb_desktop.ui.results.reading_dialog import ReadingDialog, list_above
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace

_FLAGGED_SYMBOL = "⚑"


class _OpenCase(NamedTuple):
    case: Case
    dossier: cases.CaseDetails


def _sides_differ(opened: _OpenCase) -> bool:
    """Say whether the experts and the judge gave different answers, on the scale that the criterion still has."""
    case = opened.case
    differ = case.reference in DECIDED and case.verdict in DECIDED and case.reference is not case.verdict
    return differ and case.scale.has_same_levels(opened.dossier.criterion.scale)


def marks_to_show(dossier: cases.CaseDetails, judges: Sequence[str]) -> list[RaterMark]:
    """Return the experts' marks, then the verdicts of these judges in this order, and then the rulings."""
    by_experts = [mark for mark in dossier.said if mark.rater_kind is RaterKind.EXPERT]
    verdicts = [
        mark
        for judge in judges
        for mark in sorted(dossier.said, key=lambda mark: mark.repeat)
        if name_key(mark.rater) == name_key(judge)
    ]
    return sorted([*by_experts, *verdicts], key=lambda mark: mark.kind is MarkKind.RULING)


def _title(found: cases.FoundCases) -> str:
    if found.withheld:
        return tr("Marks to read on the tuning tasks: {n:,}", n=len(found.cases))
    return tr("Marks to read: {n:,}", n=len(found.cases))


def _agree_to_read_held_out(parent: QWidget, question: str) -> bool:
    return ask(parent, question, tr("Read them anyway")) is not None


class ReviewDialog(ReadingDialog):
    """A list of cases, above the chosen one's response and marks."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, pick: Pick, found: cases.FoundCases, start: int = 0
    ) -> None:
        self._found = found
        self.wants_held_out = False
        """The reader closed it to go on to the cases on the held-out tasks."""
        self._workspace = workspace
        self._judge = pick.judge or ""
        self._later_runs = pick.kind is CaseKind.CHANGED
        self._open: _OpenCase | None = None
        self._settled: dict[Case, str] = {}
        self.list: RowsView[Case] = RowsView(
            tr("Marks"), case_columns(), partial(case_row, wordings=found.wordings, settled=self._settled)
        )
        self.reader = CaseReader(workspace.formulas, workspace.documents, tr("What each rater said"))
        self.answers = RulingButtons(self._rule)
        self.answers.bind_keys(self.list)
        self._experts_right = self._action(tr("The experts are right"), "E", partial(self._take_side, with_judge=False))
        self._judge_right = self._action(tr("The judge is right"), "J", partial(self._take_side, with_judge=True))
        flag = self._action(tr("The criterion is unclear"), "F", self._flag_as_unclear)
        self._take_back = button(tr("Take my ruling back") + " (⌫)", partial(self._rule, Answer.CLEARED))
        bind(self.list, "Backspace Del", partial(self._rule, Answer.CLEARED))
        actions = row(self._experts_right, self._judge_right, flag, self._take_back, None, spacing=6)
        self.reader.scroll_from(self.list)
        self.reader.attachment_wanted.connect(partial(self._workspace.open_attachment, self))
        super().__init__(
            parent,
            _title(found),
            above=self._heading(),
            body=list_above(self.list, self.reader, list_percent=28),
            below=column(row(self.answers, None), actions, spacing=6),
        )
        self.confirm.setDefault(False)  # Return in the note must not close the dialog
        self.reader.note.returnPressed.connect(self.list.setFocus)
        self.list.chosen.connect(self._show_selected)
        self.list.show_items(found.cases)
        self.list.selectRow(start)
        self.list.setFocus()

    def _action(self, title: str, key: str, act: Callable[[], object]) -> QPushButton:
        bind(self.list, key, act)
        return button(f"{title} ({key})", act)

    def _heading(self) -> QBoxLayout:
        hint = label(self._hint(), Tone.MUTED, scale=0.88)
        if not self._found.withheld:
            return row(hint)
        text = tr("On the held-out tasks: {n:,}.", n=self._found.withheld)
        line = row(hint, label(text, wrap=False), button(tr("Read those…"), self._go_on_to_held_out, "link"))
        line.setStretch(0, 1)
        return line

    def _go_on_to_held_out(self) -> None:
        self.wants_held_out = _agree_to_read_held_out(self, held_out_warning())
        if self.wants_held_out:
            self.accept()

    def _hint(self) -> str:
        if self._judge:
            return tr("↑ ↓ step through. A ruling changes scores and κ after review, and not the finding.")
        return tr("↑ ↓ step through. A ruling changes the reference, and never the agreement among experts.")

    def _show_selected(self) -> None:
        selected = self.list.selected()
        if not selected:
            return
        case = selected[0]
        dossier = cases.open_case(
            self._workspace.project,
            self._workspace.expert,
            case,
            verdicts=bool(self._judge),
            later_runs=self._later_runs,
        )
        self._open = _OpenCase(case, dossier)
        marks = marks_to_show(dossier, [self._found.earlier, self._judge])
        self.reader.show_case(
            dossier, [(mark_heading(mark, dossier.criterion.scale, penalty=case.penalty), mark) for mark in marks]
        )
        self.reader.note.clear()
        self._update_buttons(self._open, marks)

    def _update_buttons(self, opened: _OpenCase, marks: list[RaterMark]) -> None:
        self.answers.show_criterion(opened.dossier.criterion, marks)
        self._experts_right.setVisible(_sides_differ(opened))
        self._judge_right.setVisible(_sides_differ(opened))
        reader = name_key(self._workspace.expert)
        has_ruled = any(mark.kind is MarkKind.RULING and name_key(mark.rater) == reader for mark in marks)
        self._take_back.setVisible(has_ruled)

    def _take_side(self, *, with_judge: bool) -> None:
        if self._open and _sides_differ(self._open):
            self._rule(self._open.case.verdict if with_judge else self._open.case.reference)

    def _rule(self, answer: Answer) -> None:
        """Rule on the open case and go on to the next or, with CLEARED, take the ruling back and stay."""
        if self._open is None:
            return
        case, dossier = self._open
        cases.rule(self._workspace.project, self._workspace.expert, dossier, answer, self.reader.note.text().strip())
        self._show_settled(case, "" if answer is Answer.CLEARED else RULED_SYMBOL)

    def _flag_as_unclear(self) -> None:
        if self._open is None:
            return
        case, dossier = self._open
        criterion = dossier.criterion
        flag = Flag("unclear", self.reader.note.text().strip())
        marking.set_flag(self._workspace.project, self._workspace.expert, criterion.id, criterion.revision, flag)
        self._show_settled(case, _FLAGGED_SYMBOL)

    def _show_settled(self, case: Case, symbol: str) -> None:
        """Put a symbol beside a case, and go on to the next. With no symbol, stay."""
        self._settled[case] = symbol
        self.list.viewport().update()
        self.list.setFocus()
        next_row = self.list.currentIndex().row() + 1
        if symbol and next_row < len(self.list.items()):
            self.list.selectRow(next_row)
        else:
            self._show_selected()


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
    """Find the cases that are picked, and let the reader step through them. Those on the tuning tasks come first."""
    if pick.shows_errors and not offer_split(parent, workspace):
        return
    found = workspace.wait_for(parent, tr("Reading the project…"), partial(cases.find_cases, pick=pick))
    wants_held_out = False
    if found.withheld and not found.cases:
        question = f"{tr('All of these marks are on held-out tasks.')} {held_out_warning()}"
        wants_held_out = _agree_to_read_held_out(parent, question)
    elif found.cases and agree_to_see(parent, workspace, found.cases, verdicts=pick.judge is not None):
        dialog = ReviewDialog(parent, workspace, pick, found)
        dialog.run()
        wants_held_out = dialog.wants_held_out
        workspace.announce_change()
    if wants_held_out:
        review(parent, workspace, replace(pick, held_out=True))
