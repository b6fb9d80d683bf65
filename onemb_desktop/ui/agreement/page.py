"""Agreement: can I trust this judge, and where does it go wrong?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QTabBar, QWidget

from onemb_desktop.analysis.agreement.audit import Agreement, Finding, JudgeAudit
from onemb_desktop.analysis.agreement.cases import Pick, Which
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations import results
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement import among_experts, corrected_scores, finding, judge_detail
from onemb_desktop.summaries.agreement.judge_comparison import cost_chart, costs, differences, panels, tuning
from onemb_desktop.summaries.parts.tables import Table, Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice, whose
from onemb_desktop.ui.agreement import improve_judge, samples
from onemb_desktop.ui.agreement.cases import review
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.widgets.basics import Elided, Item, button, card, choice, column, frame, label, row, select
from onemb_desktop.ui.widgets.chart import ChartView, chart_card
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import TableView, table_card
from onemb_desktop.ui.workspace import Workspace

_SYMBOLS = {Finding.MEETS: "✓", Finding.FALLS_SHORT: "✕", Finding.NOT_ENOUGH: "?"}


class AgreementPage(ResultPage[Agreement]):
    def __init__(self, workspace: Workspace) -> None:
        self._improve = button(tr("Improve the judge…"), lambda: improve_judge.improve(self, workspace, self._judge))
        super().__init__(workspace, tr("Agreement"), button(tr("Draw a sample…"), self._draw), self._improve)
        self._judge, self._field, self._tab = "", "criterion_type", 0
        self._figures: Agreement | None = None

    def figures(self, rater: str | None) -> Callable[[OpenProject], results.Result[Agreement]]:
        return partial(agreement, reference=rater, by=[self._field])

    def options(self, result: results.Result[Agreement]) -> list[tuple[str, object]]:
        each = [(tr("Reference: {name}", name=name), name) for name in result.experts]
        return [(tr("Reference: all experts"), None), *each]

    def _draw(self) -> None:
        if samples.draw_sample(self, self.workspace):
            self.workspace.announce_change()

    def _review(self, pick: Pick) -> None:
        chosen = replace(pick, reference=self.rater.currentData())
        QTimer.singleShot(
            0, self, lambda: review(self, self.workspace, chosen)
        )  # the table that was clicked may be replaced

    def _card(self, table: Table, *more: Item, titled: bool = True) -> QFrame:
        view = TableView(table)
        view.followed.connect(self._review)
        return table_card(table, view, *more, titled=titled)

    def present(self, figures: Agreement) -> None:
        self._figures = figures
        set_notes(self, stand_in_notice(figures.stand_ins), whose(figures.basis))
        self._improve.setVisible(bool(figures.judges))
        if not any(judge.n for judge in figures.judges):
            self._judge = figures.judges[0].judge if figures.judges else ""
            if figures.experts.n:
                tables = map(self._card, among_experts.experts(figures))
                return self.show_cards(stand_in_notice(figures.stand_ins), LeadCard(finding.lead(figures)), *tables)
            return self.invite(finding.lead(figures), "mark" if figures.judges else "judges")
        table = finding.judges(figures)
        rows = tuple(
            (name, replace(found, text=f"{_SYMBOLS[judge.finding]} {found.text}"), *rest)
            for judge, (name, found, *rest) in zip(figures.judges, table.rows, strict=True)
        )
        self.lead, self.judges, self._detail = (
            LeadCard(),
            TableView(replace(table, rows=rows), selectable=True),
            column(),
        )
        self.judges.followed.connect(self._review)
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Details"))
        for title in (
            tr("Overview"),
            tr("Slices"),
            tr("More figures"),
            tr("Experts"),
            tr("Side by side"),
            tr("Corrected scores"),
        ):
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex(self._tab)
        self.tabs.currentChanged.connect(self._choose)
        self.show_cards(
            stand_in_notice(figures.stand_ins),
            self.lead,
            table_card(table, self.judges, titled=False),
            self.tabs,
            self._detail,
        )
        self.judges.chosen.connect(self._choose)
        if not self.judges.choose(self._judge):
            self.judges.selectRow(0)
        return None

    def _choose(self) -> None:
        if not (selected := self.judges.selected()) or (figures := self._figures) is None:
            return
        self._judge, self._tab = selected[0][0].text, self.tabs.currentIndex()
        judge = next(one for one in figures.judges if one.judge == self._judge)
        self.lead.show_lead(finding.lead(figures, judge))
        if (old := self._detail.takeAt(0)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        if self._field not in judge.slices:  # its slices are still being worked out
            return
        parts = (self._overview, self._slices, self._more, self._experts, self._side_by_side, self._corrected)[
            self._tab
        ]
        self._detail.addWidget(frame(column(*parts(figures, judge), spacing=14)))

    def _field_choice(self) -> QWidget:
        box = choice(tr("Slice"), ((title, name) for name, title in judge_detail.field_titles().items()))
        select(box, self._field)

        def chosen() -> None:
            self._field = box.currentData()
            self._shown = None
            self.refresh()

        box.activated.connect(chosen)
        return box

    def _slice_card(self, figures: Agreement, judge: JudgeAudit) -> QFrame:
        heading = row(Elided(tr("Where it agrees"), bold=True), None, self._field_choice())
        return card(heading, ChartView(judge_detail.slice_chart(figures, judge, self._field)), None)

    def _overview(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        if not judge.n:
            return []
        wrong = judge.confusion.reference_only + judge.confusion.judge_only
        links = [(wrong, trn("Review {n} disagreement", "Review {n} disagreements", wrong), Which.DISAGREEMENTS)]
        links.append((judge.ties, trn("Rule on {n} tie", "Rule on {n} ties", judge.ties), Which.TIES))
        buttons = (
            button(text, partial(self._review, Pick(judge.judge, which)), "link") for n, text, which in links if n
        )
        marks = self._card(
            judge_detail.confusion(judge),
            label(tr("Click a count to read those marks."), Tone.MUTED, scale=0.88),
            *buttons,
        )
        marks.setMinimumWidth(marks.sizeHint().width())
        cards = row(self._slice_card(figures, judge), chart_card(judge_detail.bias_chart(judge)), marks, spacing=14)
        cards.setStretch(0, 5)
        cards.setStretch(1, 4)
        return [cards, self._card(judge_detail.most_missed(judge))]

    def _slices(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        return [self._slice_card(figures, judge), self._card(judge_detail.slices(judge, self._field), titled=False)]

    def _more(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        return list(
            map(
                self._card,
                (judge_detail.decisions(judge), judge_detail.biases(judge), judge_detail.details(figures, judge)),
            )
        )

    def _experts(self, figures: Agreement, _: JudgeAudit) -> list[Item]:
        return list(map(self._card, among_experts.experts(figures)))

    def _side_by_side(self, figures: Agreement, _: JudgeAudit) -> list[Item]:
        act: list[Item] = []
        if figures.panels and figures.tuning_tasks:
            act = [
                row(
                    button(
                        tr("Add this panel…"),
                        partial(improve_judge.adopt_panel, self, self.workspace, figures.panels[0].members),
                    ),
                    None,
                )
            ]
        elif figures.panels:
            act = [row(button(tr("Split the tasks"), partial(samples.ensure_split, self, self.workspace)), None)]
        tried = [label(text, Tone.MUTED, scale=0.9)] if (text := tuning(figures)) else []
        chart = [chart_card(drawn)] if (drawn := cost_chart(figures)) else []
        return [
            self._card(differences(figures), *tried),
            self._card(costs(figures)),
            *chart,
            self._card(panels(figures), *act),
        ]

    def _corrected(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        lead = LeadCard(corrected_scores.lead(figures, judge))
        if corrected_scores.is_defined(judge):
            return [lead, *map(self._card, corrected_scores.tables(judge))]
        onward = button(tr("Go to Mark"), lambda: self.workspace.page_wanted.emit("mark"), "primary")
        return [
            lead,
            row(onward if figures.sample.unfinished else button(tr("Draw a sample…"), self._draw, "primary"), None),
        ]
