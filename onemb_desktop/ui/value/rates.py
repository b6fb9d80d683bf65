"""Which rate each domain uses, and the library to choose from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTableView

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.rate_scopes import ScopeRate
from onemb_desktop.domain.value.rates import STARTER_SOURCE, Wage
from onemb_desktop.operations.value.rate_choices import RatesInUse, rates_in_use, set_scope_rates
from onemb_desktop.operations.value.rates import remove_wages, search
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.rates import (
    describe_coverage,
    rate_with_source,
    scope_columns,
    scope_rate_lines,
    scope_row,
    which_rate_outranks,
)
from onemb_desktop.ui.value.rate_library import RateLibrary
from onemb_desktop.ui.value.rate_picker import choose_scope_rate
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import ElidedLabel
from onemb_desktop.ui.widgets.layouts import card, column, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_ROWS_AROUND_THE_LIST = 5
"""The height of the headings and the source line, in rows."""


class RatesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._in_use = RatesInUse(Settings(), scopes=(), starters={}, starters_of_china={})
        self._finding = ElidedLabel(scale=1.15, bold=True)
        self._source = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self.scopes: RowsView[ScopeRate] = RowsView(
            tr("Rates in use"),
            scope_columns(),
            lambda scope_rate: scope_row(scope_rate, self._in_use.settings),
            lambda scope_rate: scope_rate.scope,
            sortable=False,
        )
        self.scopes.setMinimumHeight(100)
        self.scopes.activated.connect(self._choose_rate)
        self.scopes.chosen.connect(self._show_source)
        self._starters = button(tr("Use the starter rates…"), self._use_starters)
        self._change = button(tr("Choose a rate…"), self._choose_rate, "primary")
        self._remove = button(tr("Remove"), self._remove_selected)
        self.library = RateLibrary(workspace, self._remove)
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
        self.workspace.compute(self, rates_in_use, self._present)
        self.library.refresh()

    def enter(self) -> None:
        self.scopes.setFocus()

    def _present(self, in_use: RatesInUse) -> None:
        row_count_changed = len(in_use.scopes) != len(self._in_use.scopes)
        self._in_use = in_use
        self._finding.setText(describe_coverage(in_use.scopes))
        self._starters.setVisible(bool(in_use.starters))
        self.scopes.show_items(in_use.scopes)
        if not self.scopes.selected():
            self.scopes.selectRow(0)
        if row_count_changed:
            self._fit_upper_half()

    def _fit_upper_half(self) -> None:
        """Make room for every domain and subset, but leave the library nearly half the height."""
        height = sum(self._halves.sizes())
        row_height = self.scopes.verticalHeader().defaultSectionSize()
        needed = (len(self._in_use.scopes) + _ROWS_AROUND_THE_LIST) * row_height
        upper = min(needed, height * 11 // 20)
        self._halves.setSizes([upper, height - upper])

    def _show_source(self) -> None:
        chosen = next(iter(self.scopes.selected()), None)
        self._change.setEnabled(chosen is not None)
        if chosen and chosen.rate:
            self._source.setText(rate_with_source(chosen.rate, self._in_use.settings))
        else:
            self._source.setText(which_rate_outranks())

    def _choose_rate(self) -> None:
        selected = self.scopes.selected()
        if selected and choose_scope_rate(self, self.workspace, selected[0]):
            self.refresh()

    def _use_starters(self) -> None:
        in_use = self._in_use
        offers = {tr("Use the global rates"): in_use.starters, tr("Use China's rates"): in_use.starters_of_china}
        if any(scope.subset and rate.currency == "CNY" for scope, rate in in_use.starters.items()):
            offers = {tr("Use them"): in_use.starters}  # the subsets already say which tasks are China's
        lists = ["\n".join(scope_rate_lines(starters, in_use.settings)) for starters in offers.values()]
        question = tr("Use these starter rates? Tasks that have a rate keep it.")
        source = tr("They include benefits. Source: {source}.", source=STARTER_SOURCE)
        chosen = ask(self, "\n\n".join((question, *lists, source)), *offers)
        if chosen is not None:
            set_scope_rates(self.workspace.project, list(offers.values())[chosen])
            self._changed()

    def _offer_removal(self) -> None:
        self._remove.setEnabled(any(not wage.starter for wage in self.library.list.selected()))

    def _entries_to_remove(self) -> list[Wage]:
        """List the selected entries, but for starter rates. Selecting all means those that are not listed too."""
        entries = self.library.list.selected()
        matches = self.library.matches
        if len(entries) == len(matches.wages) < matches.total:
            query = self.library.search.text()
            found = self.workspace.wait_for(self, tr("Rate library"), lambda project: search(project, query))
            entries = list(found.wages)
        return [wage for wage in entries if not wage.starter]

    def _remove_selected(self) -> None:
        entries = self._entries_to_remove()
        question = trn(
            "Remove {n} rate from the library? Domains and tasks keep the rates that they have.",
            "Remove {n} rates from the library? Domains and tasks keep the rates that they have.",
            len(entries),
        )
        if ask(self, question, tr("Remove")) == 0:
            self.workspace.wait_for(self, tr("Saving…"), lambda project: remove_wages(project, entries))
            self._changed()

    def _changed(self) -> None:
        self.workspace.announce_change()
        self.refresh()
