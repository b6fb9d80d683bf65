"""Agreement: can I trust this judge, and where does it go wrong?"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.cases import Pick
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.judging.judges import can_be_run
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.agreement import among_experts, corrected_scores, finding, judge_comparison, judge_detail
from onemb_desktop.summaries.agreement.batches import looks_table
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.parts.whose_marks import describe_basis, stand_in_notice
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.agreement import finding_view, samples
from onemb_desktop.ui.agreement.adopt_panel import adopt_panel
from onemb_desktop.ui.agreement.cards import review_card, review_cards
from onemb_desktop.ui.agreement.cases import review
from onemb_desktop.ui.agreement.differences_view import DifferencesView
from onemb_desktop.ui.judging.run_card import RunCard
from onemb_desktop.ui.judging.start_run import start_checking_again
from onemb_desktop.ui.results.batch_card import batch_card
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.controls import button, choice, refill, select
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.headline_card import HeadlineCard, headline_bar
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, column, frame, row, tab_strip
from onemb_desktop.ui.widgets.tab_choice import TabChoice
from onemb_desktop.ui.widgets.table import TableView, table_card
from onemb_desktop.ui.workspace import Workspace

_WATCH_MS = 200
_FINDING_OF = "finding of "


class _Tab(Enum):
    FINDING = auto()
    DIFFERENCES = auto()
    CORRECTED = auto()
    FIGURES = auto()


class _Subject(Enum):
    """What All figures can be about."""

    JUDGE = auto()
    JUDGES = auto()
    EXPERTS = auto()


class AgreementPage(ResultPage[Agreement]):
    """The chosen judge's finding, with its detail on further tabs."""

    def __init__(self, workspace: Workspace) -> None:
        self._improve_button = button(tr("Improve the judge…"), self._improve_judge)
        self._check_button = button(tr("Check again…"), self._check_again)
        draw_button = button(tr("Draw a sample…"), self._draw_sample)
        super().__init__(workspace, tr("Agreement"), draw_button, self._improve_button, self._check_button)
        self._figures: Agreement | None = None
        self._judge_wanted = ""
        """The judge to show once the figures arrive."""
        self._slice_field: str | None = None
        """None for the first that the project has."""
        self.tabs: TabChoice[_Tab] = TabChoice()
        self.tabs.chosen.connect(self._show_from_top)
        self.judge = choice(tr("Judge"))
        self.judge.activated.connect(self._show_tab)
        self.subject = choice(tr("Figures about"))
        self.subject.activated.connect(self._show_from_top)
        self._strip = tab_strip(self.tabs, self.subject, self.judge)
        self._check: ActiveRun | None = None
        self._run_card = RunCard(workspace)
        self._run_bar = frame(column(self._run_card, margins=(20, 10)))
        self._run_bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._follow_check)
        self.add_under_header(self._run_bar)
        self.add_under_header(self._strip)
        for hidden in (self._run_bar, self._strip, self._improve_button, self._check_button):
            hidden.hide()

    def command(self, name: str) -> None:
        if name.startswith(_FINDING_OF):
            self._judge_wanted = name.removeprefix(_FINDING_OF)
            if self.tabs.count():
                self.tabs.choose(_Tab.FINDING)
            self.refresh()
        else:
            super().command(name)

    # The figures

    def figures(self, rater: str | None) -> Callable[[OpenProject], Result[Agreement]]:
        return partial(agreement, reference=rater, by=[self._slice_field] if self._slice_field else None)

    def options(self, result: Result[Agreement]) -> list[tuple[str, object]]:
        each_expert = [(tr("Reference: {name}", name=name), name) for name in result.experts]
        return [(tr("Reference: all experts"), None), *(each_expert if len(each_expert) > 1 else [])]

    def present(self, figures: Agreement) -> None:
        self._figures = figures
        set_notes(self, stand_in_notice(figures.stand_ins), describe_basis(figures.basis))
        refill(self.judge, [(tr("Judge: {name}", name=judge.judge), judge.judge) for judge in figures.judges])
        if self._judge_wanted:
            select(self.judge, self._judge_wanted)
            self._judge_wanted = ""
        self._improve_button.setVisible(bool(figures.judges))
        is_audited = any(judge.n for judge in figures.judges)
        self._strip.setVisible(is_audited)
        if is_audited:
            self._show_tab()
        else:
            self._check_button.hide()
            self._present_without_audit(figures)

    def _present_without_audit(self, figures: Agreement) -> None:
        """Say what the audit lacks, above the sample's progress and the experts' own agreement if there are any."""
        headline = finding.headline(figures)
        next_page = "mark" if figures.judges else "judges"
        progress = batch_card(self, figures)
        cards = review_cards(among_experts.expert_tables(figures), self._review) if figures.experts.n else []
        if progress:
            cards.insert(0, progress)
        if cards:
            opening = headline_bar(headline, self.go_to_button(next_page))
            self.show_cards(stand_in_notice(figures.stand_ins), opening, *cards)
        else:
            self.invite(headline, next_page)

    def _chosen_judge(self, figures: Agreement) -> JudgeAudit:
        return figures.judges[self.judge.currentIndex()]

    def _show_from_top(self) -> None:
        self.body.verticalScrollBar().setValue(0)
        self._show_tab()

    def _show_tab(self) -> None:
        figures = self._figures
        if figures is None:
            return
        judge = self._chosen_judge(figures)
        self._update_choices(figures, judge)
        build = {
            _Tab.FINDING: self._finding_tab,
            _Tab.DIFFERENCES: self._differences_tab,
            _Tab.CORRECTED: self._corrected_scores_tab,
            _Tab.FIGURES: self._figures_tab,
        }[self.tabs.current]
        self.show_cards(stand_in_notice(figures.stand_ins), *build(figures, judge))

    def _update_choices(self, figures: Agreement, judge: JudgeAudit) -> None:
        """Offer only the tabs, choices and buttons that have something for this judge."""
        titles = {_Tab.FINDING: tr("Finding")}
        if judge.n:
            titles[_Tab.DIFFERENCES] = tr("Where it differs")
        if corrected_scores.is_defined(judge):
            titles[_Tab.CORRECTED] = tr("Corrected scores")
        if judge.n:
            titles[_Tab.FIGURES] = tr("All figures")
        self.tabs.offer(titles)

        subjects = [(tr("This judge"), _Subject.JUDGE)]
        if len(figures.judges) > 1:
            subjects.append((tr("The judges side by side"), _Subject.JUDGES))
        if figures.experts.n:
            subjects.append((tr("Among the experts"), _Subject.EXPERTS))
        refill(self.subject, subjects)
        self.subject.setVisible(self.tabs.current is _Tab.FIGURES and len(subjects) > 1)
        self.judge.setVisible(len(figures.judges) > 1)
        self._check_button.setVisible(bool(judge.n) and can_be_run(self.workspace.project, judge.judge))

    # The tabs

    def _finding_tab(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        progress = batch_card(self, figures)
        all_judges = self._judges_card(figures) if len(figures.judges) > 1 else None
        cards: list[Item]
        if judge.n:
            cards = [
                finding_view.answer_banner(figures, judge),
                progress,
                finding_view.recheck_bar(judge),
                finding_view.uses_card(self, figures, judge, self._next_steps(judge)),
                finding_view.failures_card(judge, self._review),
                *finding_view.drift_cards(judge, self._review),
                all_judges,
                finding_view.charts_row(figures, judge),
                finding_view.limits_card(figures, judge),
            ]
        else:
            cards = [HeadlineCard(finding.headline(figures, judge)), progress, all_judges]
        return [card for card in cards if card is not None]

    def _next_steps(self, judge: JudgeAudit) -> dict[Use, QPushButton]:
        """Make a button for each use whose remedy is on another tab."""
        steps = {}
        if judge.uses[Use.MARKING] in (Fitness.NO, Fitness.QUALIFIED):
            steps[Use.MARKING] = self._link_to(_Tab.DIFFERENCES, tr("Where it differs"))
        for use in (Use.RANKING, Use.SCORES):
            if judge.uses.get(use) is Fitness.NO and corrected_scores.is_defined(judge):
                steps[use] = self._link_to(_Tab.CORRECTED, tr("Corrected scores"))
        return steps

    def _link_to(self, tab: _Tab, title: str) -> QPushButton:
        return button(title, partial(self.tabs.choose, tab), "link")

    def _judges_card(self, figures: Agreement) -> QFrame:
        table = finding.judges_table(figures)
        self.judges = TableView(table, selectable=True)
        self.judges.choose(self.judge.currentData())
        self.judges.clicked.connect(self._take_judge_from_table, Qt.ConnectionType.QueuedConnection)
        self.judges.activated.connect(self._take_judge_from_table, Qt.ConnectionType.QueuedConnection)
        return table_card(table, self.judges, label(tr("Click a judge to read its finding."), Tone.MUTED, scale=0.9))

    def _take_judge_from_table(self) -> None:
        if selected := self.judges.selected():
            select(self.judge, selected[0][0].text)
            self._show_from_top()

    def _differences_tab(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        field = next((field for field in judge.slices if field in figures.fields), None)
        return DifferencesView(figures, judge, self._review).cards(field, self._slice_by)

    def _slice_by(self, field: str) -> None:
        self._slice_field = field
        self.refresh()

    def _corrected_scores_tab(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        headline = HeadlineCard(corrected_scores.headline(figures, judge))
        return [headline, *review_cards(corrected_scores.tables(judge), self._review)]

    def _figures_tab(self, figures: Agreement, judge: JudgeAudit) -> list[Item]:
        match self.subject.currentData():
            case _Subject.JUDGES:
                return self._side_by_side(figures)
            case _Subject.EXPERTS:
                return review_cards(among_experts.expert_tables(figures), self._review)
        tables = [*judge_detail.figure_tables(figures, judge), *judge_detail.score_tables(judge), looks_table(judge)]
        return review_cards(tables, self._review)

    def _side_by_side(self, figures: Agreement) -> list[Item]:
        tables = [judge_comparison.figures_table(figures), judge_comparison.differences_table(figures)]
        if any(judge.cost_per_thousand for judge in figures.judges):
            tables.append(judge_comparison.costs_table(figures))
        cards = review_cards(tables, self._review)
        if tuning_note := judge_comparison.tuning_note(figures):
            cards.insert(0, label(tuning_note, Tone.MUTED))
        if cost_chart := judge_comparison.cost_chart(figures):
            cards.append(chart_card(cost_chart))
        if figures.panels:
            cards.append(self._panels_card(figures))
        return cards

    def _panels_card(self, figures: Agreement) -> QFrame:
        """Show the panels, with a button to add the one that was picked or, before that, to split the tasks."""
        if figures.tuning_tasks:
            adopt = partial(adopt_panel, self, self.workspace, figures.panels[0].members)
            next_step = button(tr("Add this panel…"), adopt)
        else:
            next_step = button(tr("Split the tasks"), partial(samples.ensure_split, self, self.workspace))
        return review_card(judge_comparison.panels_table(figures), self._review, row(next_step, None))

    # The buttons

    def _review(self, pick: Pick) -> None:
        against_reference = replace(pick, reference=self.rater.currentData())
        # The click must be over first, because the table that was clicked may be replaced.
        QTimer.singleShot(0, self, lambda: review(self, self.workspace, against_reference))

    def _draw_sample(self) -> None:
        if samples.draw_sample(self, self.workspace):
            self.workspace.announce_change()

    def _improve_judge(self) -> None:
        self.workspace.improving_wanted.emit(self.judge.currentData())

    def _check_again(self) -> None:
        if self.workspace.running:
            raise InputError(tr("Another run is under way. Wait for it to end, or cancel it on Judges."))
        if start_checking_again(self, self.workspace, self.judge.currentData()):
            self._check = self.workspace.run
            self._watch.start()

    def _follow_check(self) -> None:
        """Show the check that was started here while it runs, and afterwards if it left anything undone."""
        check = self._check
        is_latest = check is not None and check is self.workspace.run
        self._run_card.refresh()
        self._run_bar.setVisible(is_latest and not (check and check.ended and check.state.complete))
        if check is None or check.ended:
            self._watch.stop()
            self.refresh()
