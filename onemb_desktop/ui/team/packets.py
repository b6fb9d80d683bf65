"""The Packets tab: who has what."""

from operator import attrgetter

from PySide6.QtWidgets import QStackedLayout, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import PacketState
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.team.packets import packet_columns, packet_row, packets_headline
from onemb_desktop.ui.team.assigning import assign
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.layouts import card, column, frame, invitation, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


class PacketsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.list: RowsView[PacketState] = RowsView(tr("Packets"), packet_columns(), packet_row, attrgetter("number"))
        self._headline = HeadlineCard()
        self._reassign_button = button(tr("Reassign unfinished work…"), self._reassign)
        self._when_empty = self._build_invitation()
        self._when_filled = self._build_table()
        self._stack = QStackedLayout(self)
        for content in (invitation("", tr("Reading the project…")), self._when_empty, self._when_filled):
            self._stack.addWidget(content)
        self.list.chosen.connect(self._update_reassign_button)

    def _build_invitation(self) -> QWidget:
        headline = packets_headline([])
        assign_button = button(tr("Assign work…"), lambda: assign(self, self.workspace), "primary")
        return invitation(headline.finding, headline.figures, assign_button)

    def _build_table(self) -> QWidget:
        table = card(self.list, row(self._reassign_button, None, *self.list.sharing_buttons(), spacing=2))
        body = column(self._headline, table, spacing=14, margins=(20, 18))
        body.setStretchFactor(table, 1)
        return frame(body)

    def refresh(self) -> None:
        self.workspace.compute(self, merging.packets, self._show_packets)

    def enter(self) -> None:
        self.list.setFocus()

    def _show_packets(self, packets: list[PacketState]) -> None:
        self._stack.setCurrentWidget(self._when_filled if packets else self._when_empty)
        self._headline.show_headline(packets_headline(packets))
        self.list.show_items(packets)
        if not self.list.selected():
            self.list.selectRow(0)
        self._update_reassign_button()

    def _update_reassign_button(self) -> None:
        """Name the button for what the chosen packet lacks. A qualification cannot be handed on."""
        selected = self.list.selected()
        tally = selected[0].tally if selected else None
        if tally and tally.done and tally.new_criteria:
            self._reassign_button.setText(tr("Send the new criteria…"))
            self._reassign_button.setEnabled(True)
        else:
            self._reassign_button.setText(tr("Reassign unfinished work…"))
            self._reassign_button.setEnabled(tally is not None and not tally.done and tally.qualification is None)

    def _reassign(self) -> None:
        assign(self, self.workspace, unfinished=self.list.selected()[0])
