"""Who has what, and what came back."""

from operator import attrgetter

from PySide6.QtWidgets import QStackedLayout

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Merge, PacketState
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.team import packets as told
from onemb_desktop.ui.team.assigning import assign
from onemb_desktop.ui.team.merging import merge_returns, withdraw_merge
from onemb_desktop.ui.widgets.basics import button, card, column, frame, invitation, row
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


class PacketsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.list: RowsView[PacketState] = RowsView(
            tr("Packets"), told.packet_columns(), told.packet_row, attrgetter("number")
        )
        self._lead, self._reassign = LeadCard(), button(tr("Reassign unfinished work…"), self._hand_on)
        empty, self._stack = told.lead(()), QStackedLayout(self)
        self._stack.addWidget(invitation("", tr("Reading the project…")))
        self._stack.addWidget(
            invitation(
                empty.finding, empty.figures, button(tr("Assign work…"), lambda: assign(self, workspace), "primary")
            )
        )
        table = card(self.list, row(self._reassign, None, *self.list.sharing_buttons(), spacing=2))
        body = column(self._lead, table, spacing=14, margins=(20, 18))
        body.setStretchFactor(table, 1)
        self._stack.addWidget(frame(body))
        self.list.chosen.connect(self._offer)

    def _offer(self) -> None:
        """Name the button for what the chosen packet lacks."""
        chosen = next(iter(self.list.selected()), None)
        only_new = bool(chosen and chosen.done and chosen.new_criteria)
        self._reassign.setText(tr("Send the new criteria…") if only_new else tr("Reassign unfinished work…"))
        self._reassign.setEnabled(only_new or bool(chosen and not chosen.done and not chosen.trial))

    def refresh(self) -> None:
        self.workspace.compute(self, merging.packets, self._arrived)

    def _arrived(self, packets: list[PacketState]) -> None:
        self._stack.setCurrentIndex(2 if packets else 1)
        self._lead.show_lead(told.lead(packets))
        self.list.show_items(packets)
        if not self.list.selected():
            self.list.selectRow(0)
        self._offer()

    def enter(self) -> None:
        self.list.setFocus()

    def _hand_on(self) -> None:
        assign(self, self.workspace, self.list.selected()[0])


class MergesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.list: RowsView[Merge] = RowsView(tr("Merges"), told.merge_columns(), told.merge_row, attrgetter("number"))
        self._withdraw = button(tr("Withdraw…"), lambda: withdraw_merge(self, workspace, self.list.selected()[0]))
        advice = tr("Drop the experts' return files on this window, in any order and as often as they come.")
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            invitation(
                tr("Nothing has come back yet."),
                advice,
                button(tr("Merge returns…"), lambda: merge_returns(self, workspace), "primary"),
            )
        )
        table = card(self.list, row(self._withdraw, None, *self.list.sharing_buttons(), spacing=2))
        self._stack.addWidget(frame(column(table, margins=(20, 18))))
        self.list.chosen.connect(
            lambda: self._withdraw.setEnabled(any(one.withdrawn is None for one in self.list.selected()))
        )

    def refresh(self) -> None:
        self.workspace.compute(self, merging.merges, self._arrived)

    def _arrived(self, merges: list[Merge]) -> None:
        self._stack.setCurrentIndex(1 if merges else 0)
        self.list.show_items(merges)
        if not self.list.selected():
            self.list.selectRow(0)

    def enter(self) -> None:
        self.list.setFocus()
