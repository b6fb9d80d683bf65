"""Stepping through the marks behind a count, and settling each."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from onemb_desktop.analysis.agreement.cases import Case, Pick
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, RaterMark
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind, name_key
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement import cases as agreement_cases
from onemb_desktop.summaries.agreement import cases as told
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.reading.case import CaseReader
from onemb_desktop.ui.widgets.basics import button, label, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, wait_for
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class ReviewDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        pick: Pick,
        cases: list[Case],
        texts: Mapping[CriterionId, tuple[str, str]],
    ) -> None:
        self._workspace, self._judge = workspace, pick.judge or ""
        self._open: tuple[Case, agreement_cases.Dossier] | None = None
        self._settled: dict[Case, str] = {}
        self.list: RowsView[Case] = RowsView(
            tr("Marks"), told.columns(), partial(told.row, texts=texts, settled=self._settled)
        )
        self.reader = CaseReader(workspace.formulas, tr("What each rater said"))
        self.response, self.opinions, self.note = self.reader.response, self.reader.opinions, self.reader.note
        self.choices = [button("", partial(self._settle, n)) for n in range(4)]
        for n in range(4):
            bind(self.list, str((n + 1) % 4), partial(self._settle, n))
        self.reader.scroll_from(self.list)
        whole = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        whole.addWidget(self.list)
        whole.addWidget(self.reader)
        whole.setSizes([2800, 7200])
        hint = label(
            tr("↑ ↓ step through. A ruling changes scores and κ after review, and not the finding.")
            if self._judge
            else tr("↑ ↓ step through. A ruling changes the reference, and never the agreement among experts."),
            Tone.MUTED,
            scale=0.88,
        )
        super().__init__(
            parent,
            tr("Marks to read: {n:,}", n=len(cases)),
            whole,
            row(*self.choices, None, spacing=6),
            verb=tr("Close"),
        )
        self.layout().insertWidget(1, hint)  # type: ignore[union-attr]
        self.layout().setStretchFactor(whole, 1)  # type: ignore[union-attr]
        self.layout().setSpacing(8)  # type: ignore[union-attr]
        self.cancel.hide()
        self.confirm.setDefault(False)
        self.resize(QSize(1240, 820).boundedTo(parent.window().size()))
        self.note.returnPressed.connect(self.list.setFocus)
        self.list.chosen.connect(self._show)
        self.list.show_items(cases)
        self.list.selectRow(0)
        self.list.setFocus()

    def _said(self) -> list[RaterMark]:
        """The judge under review, and the experts."""
        said = self._open[1].said if self._open else []
        shown = (
            one for one in said if one.rater_kind is RaterKind.EXPERT or name_key(one.rater) == name_key(self._judge)
        )
        return sorted(shown, key=lambda one: (one.kind, one.rater_kind is RaterKind.JUDGE))

    def _show(self) -> None:
        if not (selected := self.list.selected()):
            return
        case = selected[0]
        project, reader = self._workspace.project, self._workspace.expert
        self._open = case, (dossier := agreement_cases.open_case(project, reader, case, verdicts=bool(self._judge)))
        self.reader.show_case(dossier, [(told.opinion(one, penalty=case.penalty), one) for one in self._said()])
        self.note.clear()
        self._label(case)

    def _rulings(self, case: Case) -> tuple[tuple[str, Answer], tuple[str, Answer]]:
        if {case.reference, case.verdict} == {Answer.YES, Answer.NO}:
            return (tr("The judge is wrong"), case.reference), (tr("The mark was wrong"), case.verdict)
        names = answer_names(case.penalty)
        yes, no = ((tr("Rule: {answer}", answer=names[answer]), answer) for answer in (Answer.YES, Answer.NO))
        return yes, no

    def _label(self, case: Case) -> None:
        titles = (
            *(title for title, _ in self._rulings(case)),
            tr("The criterion is unclear"),
            tr("Take my ruling back"),
        )
        for n, (one, title) in enumerate(zip(self.choices, titles, strict=True)):
            one.setText(f"{title} ({(n + 1) % 4})")
        mine = name_key(self._workspace.expert)
        self.choices[3].setVisible(
            any(one.kind is MarkKind.RULING and name_key(one.rater) == mine for one in self._said())
        )

    def _settle(self, choice: int) -> None:
        if self._open is None:
            return
        (case, dossier), note = self._open, self.note.text().strip()
        project, expert = self._workspace.project, self._workspace.expert
        if choice == 2:
            marking.set_flag(project, expert, dossier.criterion.id, dossier.criterion.revision, Flag("unclear", note))
        else:
            agreement_cases.rule(
                project, expert, dossier, Answer.CLEARED if choice == 3 else self._rulings(case)[choice][1], note
            )
        self._settled[case] = ("✓", "✓", "⚑", "")[choice]
        self.list.viewport().update()
        self.list.setFocus()
        if choice != 3 and (below := self.list.currentIndex().row() + 1) < len(self.list.items()):
            self.list.selectRow(below)
        else:
            self._show()


def may_show(parent: QWidget, workspace: Workspace, cases: list[Case], *, verdicts: bool = True) -> bool:
    """A list gives away the verdict of every row, so all of its responses are recorded as seen."""
    project, reader = workspace.project, workspace.expert
    at_stake = agreement_cases.blindness_at_stake(project, reader, cases)
    if at_stake and ask(parent, told.blindness_warning(at_stake), tr("Show it anyway")) is None:
        return False
    agreement_cases.record_seen(project, reader, cases, verdicts=verdicts)
    return True


def review(parent: QWidget, workspace: Workspace, pick: Pick) -> None:
    job = workspace.job(partial(agreement_cases.find_cases, pick=pick))
    cases, texts = wait_for(parent, tr("Reading the project…"), lambda _: job())
    if cases and may_show(parent, workspace, cases, verdicts=pick.judge is not None):
        ReviewDialog(parent, workspace, pick, cases, texts).run()
        workspace.announce_change()
