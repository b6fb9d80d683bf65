"""The Returns tab: what has been merged."""

from operator import attrgetter

from PySide6.QtWidgets import QStackedLayout

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.merges import PastMerge
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.team.merges import merge_columns, merge_row
from onemb_desktop.ui.team.merging import merge_returns, withdraw_merge
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.layouts import card, column, frame, invitation, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


class MergesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.list: RowsView[PastMerge] = RowsView(tr("Merges"), merge_columns(), merge_row, attrgetter("number"))
        self._withdraw_button = button(tr("Withdraw…"), self._withdraw)
        self._when_empty = invitation(
            tr("Nothing has come back yet."),
            tr("Drop the experts' return files on this window, in any order and as often as they come."),
            button(tr("Merge returns…"), lambda: merge_returns(self, workspace), "primary"),
        )
        table = card(self.list, row(self._withdraw_button, None, *self.list.sharing_buttons(), spacing=2))
        self._when_filled = frame(column(table, margins=(20, 18)))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._when_empty)
        self._stack.addWidget(self._when_filled)
        self.list.chosen.connect(self._update_withdraw_button)

    def refresh(self) -> None:
        self.workspace.compute(self, merging.merges, self._show_merges)

    def enter(self) -> None:
        self.list.setFocus()

    def _show_merges(self, merges: list[PastMerge]) -> None:
        self._stack.setCurrentWidget(self._when_filled if merges else self._when_empty)
        self.list.show_items(merges)
        if not self.list.selected():
            self.list.selectRow(0)

    def _update_withdraw_button(self) -> None:
        self._withdraw_button.setEnabled(any(merge.withdrawn_because is None for merge in self.list.selected()))

    def _withdraw(self) -> None:
        withdraw_merge(self, self.workspace, self.list.selected()[0])
