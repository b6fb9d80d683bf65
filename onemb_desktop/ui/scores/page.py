"""Scores: which model is best, and is the difference real?"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy, QWidget

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.analyses import Analysis, AnalysisRequest, Study
from onemb_desktop.analysis.scores.available import Available
from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.screening import VERY_LOW
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.scores import study_models
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.agreement.unfit import USES_OF_SCORES, unfit_notes
from onemb_desktop.summaries.parts.charts import LineChart
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.tables import Headline, Table, Tone
from onemb_desktop.summaries.scores import breakdown, leaderboard, pass_at_k, sections
from onemb_desktop.summaries.scores.leaderboard_tables import ComparisonLink
from onemb_desktop.summaries.scores.lite import describe_drawn
from onemb_desktop.summaries.scores.model_cells import (
    AboutEntrant,
    entrant_name,
)
from onemb_desktop.summaries.scores.rankings import RaterLink
from onemb_desktop.ui.results.drill_down import show_drill_down
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.results.unfit_judge import unfit_judge_cards
from onemb_desktop.ui.scores import dialogs
from onemb_desktop.ui.scores.lite_dialog import ask_to_draw_lite
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.headline_card import HeadlineCard, headline_bar
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import Item, column, frame, invitation, row, tab_strip
from onemb_desktop.ui.widgets.tab_choice import TabChoice
from onemb_desktop.ui.workspace import Workspace

_VERY_LOW_PERCENTS = (10, 20, 30, 40)


class _Tab(Enum):
    LEADERBOARD = auto()
    COMPARE = auto()
    DETAILS = auto()
    TASKS = auto()


class _Detail(NamedTuple):
    """One thing that the Details tab can show."""

    part: Analysis
    field: str = "domain"
    """What a heat map is divided by."""


def _detail_titles(available: Available) -> dict[_Detail, str]:
    """Title each of the details that the project has something for."""
    titles = {_Detail(Analysis.BREAKDOWNS, field): breakdown.heat_map_titles()[field] for field in available.fields}
    for part, title, has_content in (
        (Analysis.DISTRIBUTION, tr("Near misses"), available.distribution),
        (Analysis.PENALTIES, tr("Penalties"), available.penalties),
        (Analysis.ATTEMPTS, tr("Several tries"), available.attempts),
        (Analysis.GATED, tr("Gated score"), available.gated),
        (Analysis.RANKINGS, tr("Rank by whose marks"), available.rankings),
    ):
        if has_content:
            titles[_Detail(part)] = title
    return titles


def _name_options(entrants: Iterable[AboutEntrant]) -> list[tuple[str, str]]:
    """Return the options of a choice among entrants, each of which stands for its own name."""
    return [(entrant_name(entrant), entrant_name(entrant)) for entrant in entrants]


class ScoresPage(ResultPage[Study]):
    """The leaderboard, with tabs for a comparison, the details and the tasks.

    Only what is showing is computed and built. Its choices sit above the cards, and so keep the focus.
    """

    def __init__(self, workspace: Workspace) -> None:
        missing_is_no = QCheckBox(tr("Count missing answers as no"))
        add_baseline = button(tr("Add a human's answer…"), lambda: self._ask_for_baseline())
        super().__init__(workspace, tr("Scores"), missing_is_no, add_baseline)
        self._missing_box = missing_is_no
        self._baseline_button = add_baseline
        self._study: Study | None = None
        self._entrants: list[Entrant] = []
        """The options of the two choices on Compare, in order."""
        self._pair: tuple[Entrant, ...] = ()
        self._details: list[_Detail] = []
        """The options of the choice on Details, in order."""

        missing_is_no.setToolTip(tip(tr("As the benchmarks' own scripts do. The report never does.")))
        missing_is_no.toggled.connect(self.refresh)
        self.tabs: TabChoice[_Tab] = TabChoice()
        self.tabs.offer({_Tab.LEADERBOARD: tr("Leaderboard")})
        self.tabs.chosen.connect(self.refresh)
        self.lite = QCheckBox(tr("Only the Lite subset"))
        self.lite.toggled.connect(self.refresh)
        self._choice_bars = self._build_choice_bars()
        self._tabs_and_choices = frame(column(tab_strip(self.tabs, self.lite), *self._choice_bars.values(), spacing=0))
        self._tabs_and_choices.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tabs_and_choices.hide()
        self.add_under_header(self._tabs_and_choices)
        self._set_focus_order()

    # The choices above each tab

    def _build_choice_bars(self) -> dict[_Tab, QWidget]:
        controls = {
            _Tab.COMPARE: self._build_comparison_choices(),
            _Tab.DETAILS: self._build_detail_choices(),
            _Tab.TASKS: self._build_task_choices(),
        }
        return {tab: frame(row(*items, None, margins=(20, 8)), "header") for tab, items in controls.items()}

    def _build_comparison_choices(self) -> list[Item]:
        self.first = choice(tr("First model"))
        self.second = choice(tr("Second model"))
        self.first.activated.connect(self._compare_chosen_pair)
        self.second.activated.connect(self._compare_chosen_pair)
        return [self.first, label(tr("against"), wrap=False), self.second]

    def _build_detail_choices(self) -> list[Item]:
        self.detail = choice(tr("Show"))
        self.detail.activated.connect(self.refresh)
        self._model = choice(tr("Model"))
        self._model.activated.connect(self._show_section)
        self._find_group = field(tr("Find"), placeholder=tr("Find"))
        self._find_group.setMaximumWidth(240)
        self._find_group.textChanged.connect(self._show_section)
        self._every_group = QCheckBox(tr("Show all"))
        self._every_group.toggled.connect(self._show_section)
        return [label(tr("Show"), wrap=False), self.detail, self._model, self._find_group, self._every_group]

    def _build_task_choices(self) -> list[Item]:
        options = [(tr("Very low: under {n}%", n=percent), percent / 100) for percent in _VERY_LOW_PERCENTS]
        self._very_low = choice(tr("Very low"), options)
        select(self._very_low, VERY_LOW)
        self._very_low.activated.connect(self.refresh)
        exclude_button = button(tr("Exclude a task…"), self._ask_to_exclude)
        self._include_button = button(tr("Take back an exclusion…"), self._ask_to_include)
        self._lite_button = button(tr("Draw the Lite subset…"), self._ask_to_draw_lite)
        return [self._very_low, exclude_button, self._include_button, self._lite_button]

    def _set_focus_order(self) -> None:
        """Let Tab go from the choice of rater to the tabs, and on through their choices."""
        controls = [
            widget
            for widget in self._tabs_and_choices.findChildren(QWidget)
            if widget.parent() in self._choice_bars.values() and not isinstance(widget, QLabel)
        ]
        for before, after in pairwise([self.rater, self.tabs, self.lite, *controls]):
            self.setTabOrder(before, after)

    def _offer_tabs(self, study: Study) -> None:
        """Offer only the tabs and the details that have something to show."""
        details = _detail_titles(study.available)
        self._details = list(details)
        refill(self.detail, [(title, title) for title in details.values()])
        titles = {_Tab.LEADERBOARD: tr("Leaderboard")}
        if sum(model.score.value is not None for model in study.scores.models) > 1:
            titles[_Tab.COMPARE] = tr("Compare")
        if details:
            titles[_Tab.DETAILS] = tr("Details")
        titles[_Tab.TASKS] = tr("Tasks")
        self.tabs.offer(titles)

    def _update_choices(self, study: Study) -> None:
        """Offer the study's entrants, and show only the choices that this tab has a use for."""
        models = study.scores.models
        if study.comparison:
            self._entrants = [Entrant(model.model, model.condition) for model in models]
            for box, side in ((self.first, study.comparison.first), (self.second, study.comparison.second)):
                refill(box, _name_options(models))
                box.setCurrentIndex(self._entrants.index(Entrant(side.model, side.condition)))

        if study.distribution:
            refill(self._model, [(tr("All models"), ""), *_name_options(model for model in models if model.complete)])
        elif study.attempts:
            refill(self._model, _name_options(pass_at_k.with_several_samples(study.attempts)))
        self._model.setVisible(bool(study.distribution or study.attempts) and self._model.count() > 1)

        many_groups = any(len(by_field.groups) > breakdown.COLUMNS_ACROSS_SCREEN for by_field in study.breakdowns or ())
        self._find_group.setVisible(many_groups)
        self._every_group.setVisible(many_groups)
        self._include_button.setVisible(bool(study.scores.excluded))
        self._lite_button.setVisible(not study.lite_tasks and len(study.scores.tasks) > 1)
        self.lite.setVisible(bool(study.lite_tasks))
        for tab, bar in self._choice_bars.items():
            bar.setVisible(tab is self.tabs.current)

    def _compare_chosen_pair(self) -> None:
        self._pair = (self._entrants[self.first.currentIndex()], self._entrants[self.second.currentIndex()])
        self.refresh()

    # The figures

    @property
    def missing_is_no(self) -> bool:
        return bool(self._study and self._study.scores.missing_is_no)

    def _request(self) -> AnalysisRequest:
        detail = self._details[self.detail.currentIndex()] if self._details else _Detail(Analysis.DISTRIBUTION)
        parts = {
            _Tab.LEADERBOARD: (Analysis.LEADERBOARD, Analysis.REASONS),
            _Tab.COMPARE: (Analysis.COMPARISON, Analysis.REASONS),
            _Tab.DETAILS: (detail.part,),
            _Tab.TASKS: (Analysis.SCREENING,),
        }
        return AnalysisRequest(
            parts=parts[self.tabs.current],
            missing_is_no=self._missing_box.isChecked(),
            by=(detail.field,),
            pair=self._pair,
            low=self._very_low.currentData(),
            lite=self.lite.isChecked(),
        )

    def figures(self, rater: str | None) -> Callable[[OpenProject], Result[Study]]:
        return partial(study_models, asked=self._request(), rater=rater, or_judge=True)

    def present(self, figures: Study) -> None:
        tab_changed = self._study is not None and self._study.asked.parts != figures.asked.parts
        if tab_changed:
            self.body.verticalScrollBar().setValue(0)
        self._study = figures
        scores = figures.scores
        self._baseline_button.setVisible(bool(scores.tasks))
        self._missing_box.setVisible(scores.missing_is_no or any(model.incomplete for model in scores.models))
        # An exclusion is taken back on Tasks, and the Lite subset is left beside the tabs.
        needs_tabs = scores.has_marks or bool(scores.excluded) or figures.asked.lite
        self._tabs_and_choices.setVisible(needs_tabs)
        if not needs_tabs:
            self._invite_scoring(scores)
            return
        self._offer_tabs(figures)
        wanted = self._request()
        if wanted.parts != figures.asked.parts or (figures.breakdowns and wanted.by != figures.asked.by):
            self.refresh()  # what was chosen has nothing to show by these marks
            return
        self._update_choices(figures)
        self._show_section()

    def _invite_scoring(self, scores: Scores) -> None:
        if not scores.models:
            self.invite(leaderboard.headline(scores), "judges")
        elif any(model.unmarked or not model.unscorable for model in scores.models):
            self.invite(leaderboard.headline(scores), "mark")
        else:
            why = tr(
                "A score needs a criterion with a positive weight, answered yes or no or on a scale with an order."
                " Labels with no order audit a judge, and give no score."
            )
            self.show_body(invitation(tr("These rubrics give no scores."), why))

    def _show_section(self) -> None:
        """Build the cards of the tab that is showing, from the figures that the page already has."""
        study = self._study
        if study is None:
            return
        view = sections.ViewChoices(
            model=self._model.currentData() or "",
            containing="" if self._find_group.isHidden() else self._find_group.text(),
            every_group=self._every_group.isChecked(),
        )
        set_notes(self, *sections.export_notes(study), *unfit_notes(self.judge_check, USES_OF_SCORES))
        cards = unfit_judge_cards(self, self.judge_check, USES_OF_SCORES)
        if self._shown and (advice := leaderboard.judge_advice(study.scores, self._shown.judges)):
            cards.append(headline_bar(Headline("", advice), tone=Tone.MUTED))
        if study.asked.lite:
            cards.append(label(sections.lite_note(study), Tone.MUTED))
        cards += self._lay_out(sections.section(study, study.asked.parts[0], view))
        if study.screening and study.lite_tasks:
            cards.append(HeadlineCard(Headline("", describe_drawn(study.lite_tasks))))
        self.show_cards(sections.stand_ins_note(study), *cards)

    def _card_for(self, block: sections.Block) -> QWidget:
        if isinstance(block, Headline):
            return HeadlineCard(block)
        if isinstance(block, Table):
            return self.card(block)
        return chart_card(block)

    def _lay_out(self, blocks: Iterable[sections.Block]) -> Iterator[Item]:
        """Yield a card for each block. Line charts that follow one another share a row."""
        for kind, neighbours in groupby(blocks, type):
            cards = [self._card_for(block) for block in neighbours]
            if kind is LineChart:
                yield row(*cards, spacing=14)
            else:
                yield from cards

    def follow(self, link: object) -> None:
        if isinstance(link, RaterLink):
            show_drill_down(self, self.workspace, link.responses, link.rater, missing_is_no=self.missing_is_no)
        elif isinstance(link, ComparisonLink):
            self._pair = (link.first, link.second)
            self.tabs.choose(_Tab.COMPARE)
        elif isinstance(link, DrillDown) and self._study and self._study.asked.lite:
            super().follow(replace(link, tasks=link.tasks or self._study.scores.tasks))
        else:
            super().follow(link)

    # Changing the project

    def _ask_for_baseline(self) -> None:
        if dialogs.ask_for_baseline(self, self.workspace):
            self.workspace.announce_change()

    def _ask_to_exclude(self) -> None:
        if self._study is None or self._study.screening is None:
            return
        screening = self._study.screening
        flagged = {task.task: tr("every model passes") for task in screening.all_pass}
        flagged |= {task.task: tr("every model scores very low") for task in screening.all_low}
        if dialogs.ask_to_exclude(self, self.workspace, self._study.scores.tasks, flagged):
            self.workspace.announce_change()

    def _ask_to_draw_lite(self) -> None:
        tasks = len(self._study.scores.tasks) if self._study else 0
        if ask_to_draw_lite(self, self.workspace, self.rater.currentData(), tasks):
            self.workspace.announce_change()

    def _ask_to_include(self) -> None:
        if self._study and dialogs.ask_to_include(self, self.workspace, self._study.scores.excluded):
            self.workspace.announce_change()
