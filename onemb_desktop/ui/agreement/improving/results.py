"""What a version of a judge fixed, broke and still gets wrong, with each side's reasons."""

from itertools import chain

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.agreement.cases import Case, Pick
from onemb_desktop.analysis.agreement.versions import VersionEffect
from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement import cases
from onemb_desktop.operations.judging.versions import ComparedVersions
from onemb_desktop.summaries.agreement.cases import mark_line
from onemb_desktop.summaries.judging.versions import comparison_headline, effect_titles, trial_columns, trial_row
from onemb_desktop.summaries.parts.tables import Cell
from onemb_desktop.ui.agreement.cases import ReviewDialog, marks_to_show
from onemb_desktop.ui.widgets.controls import button, paragraph_field
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.layouts import column, frame, invitation, row
from onemb_desktop.ui.widgets.tab_choice import TabChoice
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class TrialResults(QWidget):
    example_wanted = Signal(object)
    """The case to make an example of."""
    finding_wanted = Signal()
    ruled = Signal()
    """The reference may have changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._on_tuning: ComparedVersions | None = None
        self._on_held_out: ComparedVersions | None = None
        self._may_list = False
        self._has_agreed = False
        """The reader has accepted that their later marks on the tuning tasks are not blind."""
        self.headline = HeadlineCard()
        self.tabs: TabChoice[VersionEffect | SplitSide] = TabChoice()
        self.list: RowsView[Case] = RowsView(tr("Marks"), trial_columns(), self._cells_of, identity=lambda case: case)
        self.reasons = paragraph_field(tr("What each rater said"), lines=5)
        self.reasons.setReadOnly(True)
        self._open_button = button(tr("Read it beside the response…"), self._open)
        self._example_button = button(tr("Make it an example…"), self._ask_for_example)
        buttons = row(self._open_button, self._example_button, None, spacing=6)
        self._cases = frame(column(self.list, self.reasons, buttons, spacing=6))
        self._instead_of_cases = invitation(
            "",
            tr("The held-out tasks only measure. Their errors are not listed here."),
            button(tr("Read its finding"), self.finding_wanted.emit),
        )
        self._blindness = invitation(
            "",
            tr(
                "The list shows verdicts on responses that you have yet to mark."
                " Your later marks on them are not blind."
            ),
            button(tr("Show it anyway"), self._agree, "primary"),
        )
        self.setLayout(
            column(self.tabs, self.headline, self._cases, self._blindness, self._instead_of_cases, spacing=6)
        )
        self._blindness.hide()
        self._instead_of_cases.hide()
        self.tabs.chosen.connect(self._show_tab)
        self.list.chosen.connect(self._show_reasons)
        self.list.activated.connect(self._open)

    def show_results(self, on_tuning: ComparedVersions, on_held_out: ComparedVersions) -> None:
        figures = on_tuning.figures
        self.list.show_items([])
        self._on_tuning = on_tuning
        self._on_held_out = on_held_out
        project = self._workspace.project
        self._may_list = self._has_agreed or not cases.still_to_mark(project, self._workspace.expert, self._all_cases())
        if self._may_list:
            cases.record_seen(project, self._workspace.expert, self._all_cases())
        titles: dict[VersionEffect | SplitSide, str] = dict(effect_titles(figures).items())
        if self._is_measured():
            titles[SplitSide.HELD_OUT] = tr("On the held-out tasks")
        self.tabs.offer(titles)
        self._show_tab()

    def _is_measured(self) -> bool:
        held_out = self._on_held_out
        return held_out is not None and held_out.figures.judged > 0 and not held_out.is_first_version

    def _all_cases(self) -> list[Case]:
        assert self._on_tuning
        return list(chain.from_iterable(self._on_tuning.figures.cases.values()))

    def _agree(self) -> None:
        assert self._on_tuning
        assert self._on_held_out
        self._has_agreed = True
        self.show_results(self._on_tuning, self._on_held_out)

    def open_on(self, side: SplitSide) -> None:
        """Go to the result on the held-out tasks, or else to the first group that has any."""
        if side is SplitSide.HELD_OUT and self._is_measured():
            self.tabs.choose(side)
        elif self._on_tuning:
            figures = self._on_tuning.figures
            groups = list(effect_titles(figures))
            self.tabs.choose(next((effect for effect in groups if figures.count(effect)), groups[0]))

    def _show_tab(self) -> None:
        current = self.tabs.current
        compared = self._on_tuning if isinstance(current, VersionEffect) else self._on_held_out
        assert compared
        self.headline.show_headline(comparison_headline(compared.figures, compared.held_out_looks))
        self._cases.setVisible(isinstance(current, VersionEffect) and self._may_list)
        self._blindness.setVisible(isinstance(current, VersionEffect) and not self._may_list)
        self._instead_of_cases.setVisible(not isinstance(current, VersionEffect))
        if isinstance(current, VersionEffect):
            self.list.show_items(compared.figures.cases[current] if self._may_list else [])
            if not self.list.selected():
                self.list.selectRow(0)

    def _cells_of(self, case: Case) -> tuple[Cell, ...]:
        assert self._on_tuning
        return trial_row(case, self._on_tuning.wordings)

    def _show_reasons(self) -> None:
        selected = self.list.selected()
        self._open_button.setEnabled(bool(selected))
        self._example_button.setEnabled(bool(selected))
        self.reasons.clear()
        if not selected or self._on_tuning is None:
            return
        case = selected[0]
        figures = self._on_tuning.figures
        dossier = cases.open_case(self._workspace.project, self._workspace.expert, case)
        marks = marks_to_show(dossier, [figures.earlier, figures.judge])
        lines = [mark_line(mark, dossier.sheet, case.scale, penalty=case.penalty) for mark in marks]
        self.reasons.setPlainText("\n".join(lines))

    def _open(self) -> None:
        if self._on_tuning is None or not self.list.selected():
            return
        figures = self._on_tuning.figures
        found = cases.FoundCases(self.list.items(), self._on_tuning.wordings, earlier=figures.earlier)
        ReviewDialog(self, self._workspace, Pick(figures.judge), found, start=self.list.currentIndex().row()).run()
        self.ruled.emit()

    def _ask_for_example(self) -> None:
        for case in self.list.selected():
            self.example_wanted.emit(case)
