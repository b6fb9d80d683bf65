"""Each expert beside the others."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.team.expert_quality import Quality
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.team import expert_quality
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.team import expert_quality as told
from onemb_desktop.ui.widgets.basics import column, frame, invitation, notice, scrolling
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.workspace import Page, Workspace


class ExpertsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shown: Quality | None = None
        self.body = scrolling(invitation("", tr("Working out the figures…")))
        self.setLayout(column(self.body))

    def refresh(self) -> None:
        self.workspace.compute(self, expert_quality.experts, self._arrived)

    def _arrived(self, result: Quality) -> None:
        if result != self._shown:
            self._shown, scrolled = result, self.body.verticalScrollBar().value()
            self.body.takeWidget().deleteLater()
            self.body.setWidget(self._content(result))
            self.body.verticalScrollBar().setValue(scrolled)

    def _content(self, result: Quality) -> QWidget:
        lead, stand_ins = told.lead(result), stand_in_notice(result.stand_ins)
        if not result.experts:
            return invitation(lead.finding, lead.figures)
        set_notes(self, stand_ins, lead.basis)
        cards = map(table_card, told.tables(result))
        return frame(column(notice(stand_ins), LeadCard(lead), *cards, None, spacing=14, margins=(20, 18)))
