"""Team: who has what, what came back, and what needs a ruling?"""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.remarks import Remark
from onemb_desktop.operations.agreement.samples import audit_of_batches
from onemb_desktop.operations.project.status import holdings
from onemb_desktop.operations.team import rulings
from onemb_desktop.operations.team.remarks import list_remarks
from onemb_desktop.ui.results.batch_card import batch_card
from onemb_desktop.ui.team.assigning import assign
from onemb_desktop.ui.team.expert_quality import ExpertsView
from onemb_desktop.ui.team.merging import merge_returns
from onemb_desktop.ui.team.packets import PacketsView
from onemb_desktop.ui.team.past_merges import MergesView
from onemb_desktop.ui.team.remarks import RemarksView
from onemb_desktop.ui.team.rulings import RulingsView
from onemb_desktop.ui.widgets.controls import button, tab_bar
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, header, refill_with, tab_strip
from onemb_desktop.ui.workspace import Page, Workspace

_TABS: dict[str, Callable[[Workspace], Page]] = {
    "packets": PacketsView,
    "merges": MergesView,
    "experts": ExpertsView,
    "rulings": RulingsView,
    "remarks": RemarksView,
}


class TeamPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.pages: dict[str, Page] = {}
        self.tabs = tab_bar((tr("Packets"), tr("Returns"), tr("Experts"), tr("Rulings"), tr("Comments")))
        self._show_remarks([])
        self._stack = QStackedWidget()
        merge_button = button(tr("Merge returns…"), lambda: merge_returns(self, workspace))
        assign_button = button(tr("Assign work…"), lambda: assign(self, workspace))
        top = header(label(tr("Team"), bold=True), None, merge_button, assign_button)
        self._batches = column()
        layout = column(top, tab_strip(self.tabs), self._batches, self._stack, spacing=0)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)
        self.page = self._open_page("packets")
        self.tabs.currentChanged.connect(self._on_tab_changed)

    def _open_page(self, name: str) -> Page:
        """Bring a tab's page to the front, making it when it is first wanted."""
        if name not in self.pages:
            self.pages[name] = _TABS[name](self.workspace)
            self._stack.addWidget(self.pages[name])
        self._stack.setCurrentWidget(self.pages[name])
        return self.pages[name]

    def show_tab(self, name: str) -> None:
        self.tabs.setCurrentIndex(list(_TABS).index(name))

    def _on_tab_changed(self, index: int) -> None:
        tabs_had_focus = self.tabs.hasFocus()
        self.page.leave()
        self.page = self._open_page(list(_TABS)[index])
        self.refresh()
        if tabs_had_focus:
            self.tabs.setFocus()
        else:
            self.page.enter()

    def refresh(self) -> None:
        self._offer_useful_tabs()
        self.page.refresh()
        self.workspace.compute(self, rulings.count_waiting, self._show_rulings_waiting)
        self.workspace.compute(self.tabs, list_remarks, self._show_remarks)
        self.workspace.compute(self._batches, audit_of_batches, self._show_batches)

    def _offer_useful_tabs(self) -> None:
        held = holdings(self.workspace.project)
        has_use = {
            "merges": held.returns,
            "experts": held.experts_with_marks > 0 or held.returns,
            "rulings": held.experts_with_marks > 0,
        }
        for name, useful in has_use.items():
            index = list(_TABS).index(name)
            self.tabs.setTabVisible(index, useful or index == self.tabs.currentIndex())

    def _show_batches(self, figures: Agreement | None) -> None:
        """Show how far the sample has come above Packets and Returns, where the lead follows the marking."""
        follows_marking = list(_TABS)[self.tabs.currentIndex()] in ("packets", "merges")
        bar = batch_card(self, figures) if figures and follows_marking else None
        refill_with(self._batches, [bar])
        self._batches.setContentsMargins(20, 14 if bar else 0, 20, 0)

    def _show_rulings_waiting(self, waiting: int) -> None:
        title = tr("Rulings")
        if waiting:
            title += f" ({waiting:,})"
        self.tabs.setTabText(list(_TABS).index("rulings"), title)

    def _show_remarks(self, remarks: list[Remark]) -> None:
        index = list(_TABS).index("remarks")
        self.tabs.setTabText(index, tr("Comments") + f" ({len(remarks):,})")
        self.tabs.setTabVisible(index, bool(remarks))

    def command(self, name: str) -> None:
        if name == "assign_hours":
            assign(self, self.workspace, hours_sample=True)
        elif name in _TABS:
            self.show_tab(name)

    def enter(self) -> None:
        self.page.enter()

    def leave(self) -> bool:
        return self.page.leave()
