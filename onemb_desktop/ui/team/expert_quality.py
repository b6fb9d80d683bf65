"""The Experts tab: each expert beside the others."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.team.expert_quality import TeamQuality
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.team.expert_quality import team_quality
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.team.expert_quality import quality_headline, quality_tables
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import notice
from onemb_desktop.ui.widgets.layouts import column, frame, invitation, scrolling
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.workspace import Page, Workspace


class ExpertsView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shown: TeamQuality | None = None
        self.body = scrolling(invitation("", tr("Working out the figures…")))
        self.setLayout(column(self.body))

    def refresh(self) -> None:
        self.workspace.compute(self, team_quality, self._show_quality)

    def _show_quality(self, quality: TeamQuality) -> None:
        if quality == self._shown:
            return
        self._shown = quality
        scroll_position = self.body.verticalScrollBar().value()
        self.body.takeWidget().deleteLater()
        self.body.setWidget(self._build_content(quality))
        self.body.verticalScrollBar().setValue(scroll_position)

    def _build_content(self, quality: TeamQuality) -> QWidget:
        headline = quality_headline(quality)
        if not quality.experts:
            return invitation(headline.finding, headline.figures)
        stand_ins = stand_in_notice(quality.stand_ins)
        set_notes(self, stand_ins, headline.basis)
        cards = map(table_card, quality_tables(quality))
        return frame(column(notice(stand_ins), HeadlineCard(headline), *cards, None, spacing=14, margins=(20, 18)))
