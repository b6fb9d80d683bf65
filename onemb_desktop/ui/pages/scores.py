"""Scores: which model is best?"""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from onemb_desktop.analysis.scores import Scores
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import results, scoring
from onemb_desktop.operations.project import Project
from onemb_desktop.summaries import scores as told
from onemb_desktop.summaries.sources import stand_in_notice
from onemb_desktop.ui.pages.result import ResultPage
from onemb_desktop.ui.widgets.basics import tip
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.lead import LeadCard
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.workspace import Workspace


class ScoresPage(ResultPage[Scores]):
    def __init__(self, workspace: Workspace) -> None:
        missing = QCheckBox(tr("Count missing answers as no"))
        super().__init__(workspace, tr("Scores"), missing)
        self._missing = missing
        missing.setToolTip(tip(tr("As the benchmarks' own scripts do. The report never does.")))
        missing.toggled.connect(self.refresh)

    def figures(self, rater: str | None) -> Callable[[Project], results.Result[Scores]]:
        missing_is_no = self._missing.isChecked()
        return lambda project: scoring.scores(project, rater, missing_is_no=missing_is_no, or_judge=True)

    def present(self, figures: Scores) -> None:
        if not any(model.possible_score for model in figures.models):
            return self.invite(told.lead(figures), "mark" if figures.models else "judges")
        more = (table_card(table) for table in (told.possible(figures), told.domains(figures)) if table)
        return self.show_cards(
            stand_in_notice(figures.stand_ins),
            LeadCard(told.lead(figures)),
            table_card(told.models(figures)),
            chart_card(told.chart(figures)),
            *more,
        )
