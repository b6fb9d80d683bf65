"""Which rate each domain uses, and the library to choose from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTableView

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.rates import STARTER, ScopeRate
from onemb_desktop.operations.value import rates
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value import rates as told
from onemb_desktop.ui.value.rate_library import Library
from onemb_desktop.ui.value.rate_picker import choose_scope_rate
from onemb_desktop.ui.widgets.basics import Elided, button, card, column, row
from onemb_desktop.ui.widgets.dialogs import ask, wait_for
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


class RatesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._now = rates.InUse(Settings(), (), ())
        self._finding = Elided(scale=1.15, bold=True)
        self._source = Elided(tone=Tone.MUTED, scale=0.9)
        self.scopes: RowsView[ScopeRate] = RowsView(
            tr("Rates in use"),
            told.scope_columns(),
            lambda scope: told.scope_row(scope, self._now.settings),
            lambda scope: scope.scope,
            sortable=False,
        )
        self.scopes.setMinimumHeight(100)
        self.scopes.activated.connect(self._choose)
        self.scopes.chosen.connect(self._show_source)
        self._starters = button(tr("Use the starter rates…"), self._use_starters)
        self._change = button(tr("Choose a rate…"), self._choose, "primary")
        self._remove = button(tr("Remove"), self._remove_selected)
        self.library = Library(workspace, self._remove)
        self.library.list.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.library.list.chosen.connect(self._offer_removal)
        top = row(self._finding, self._starters, self._change)
        top.setStretch(0, 1)
        self._halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=14)
        self._halves.setStyleSheet("QSplitter::handle { background: transparent; }")
        self._halves.addWidget(card(top, self.scopes, self._source))
        self._halves.addWidget(card(self.library, title=tr("Rate library")))
        self._halves.setStretchFactor(1, 1)
        self.setLayout(column(self._halves, margins=(20, 18)))
        self._starters.hide()
        self._show_source()
        self._offer_removal()

    def refresh(self) -> None:
        self.workspace.compute(self, rates.in_use, self._present)
        self.library.refresh()

    def enter(self) -> None:
        self.scopes.setFocus()

    def _present(self, now: rates.InUse) -> None:
        resized, self._now = len(now.scopes) != len(self._now.scopes), now
        self._finding.setText(told.coverage(now.scopes))
        self._starters.setVisible(bool(now.starters))
        self.scopes.show_items(now.scopes)
        if not self.scopes.selected():
            self.scopes.selectRow(0)
        if resized:
            whole, line = sum(self._halves.sizes()), self.scopes.verticalHeader().defaultSectionSize()
            upper = min((len(now.scopes) + 5) * line, whole * 11 // 20)
            self._halves.setSizes([upper, whole - upper])

    def _show_source(self) -> None:
        chosen = next(iter(self.scopes.selected()), None)
        self._change.setEnabled(chosen is not None)
        if chosen and chosen.rate:
            self._source.setText(told.rate_with_source(chosen.rate, self._now.settings))
        else:
            self._source.setText(tr("A subset's rate outranks its domain's, and a task's own outranks both."))

    def _choose(self) -> None:
        if (chosen := self.scopes.selected()) and choose_scope_rate(self, self.workspace, chosen[0]):
            self.refresh()

    def _use_starters(self) -> None:
        plan = self._now.starters
        question = tr("Use these starter rates? Tasks that have a rate keep it.")
        source = tr("They include benefits. Source: {source}.", source=STARTER)
        text = "\n".join((question, "", *told.starter_lines(plan, self._now.settings), "", source))
        if ask(self, text, tr("Use them")) == 0:
            rates.set_scope_rates(self.workspace.project, dict(plan))
            self._changed()

    def _offer_removal(self) -> None:
        self._remove.setEnabled(any(not wage.starter for wage in self.library.list.selected()))

    def _remove_selected(self) -> None:
        selected, found, query = self.library.list.selected(), self.library.found, self.library.search.text()
        entries = [wage for wage in selected if not wage.starter]
        if len(selected) == len(found.wages) < found.total:  # selecting all means those that are not listed too
            job = self.workspace.job(lambda project: rates.search(project, query))
            entries = [wage for wage in wait_for(self, tr("Rate library"), lambda _: job()).wages if not wage.starter]
        question = trn(
            "Remove {n} rate from the library? Domains and tasks keep the rates that they have.",
            "Remove {n} rates from the library? Domains and tasks keep the rates that they have.",
            len(entries),
        )
        if ask(self, question, tr("Remove")) == 0:
            remove = self.workspace.job(lambda project: rates.remove_wages(project, entries))
            wait_for(self, tr("Saving…"), lambda _: remove())
            self._changed()

    def _changed(self) -> None:
        self.workspace.announce_change()
        self.refresh()
