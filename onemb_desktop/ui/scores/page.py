"""Scores: which model is best, and is the difference real?"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QSizePolicy, QWidget

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.analyses import Analysis, AnalysisRequest, Study
from onemb_desktop.analysis.scores.screening import VERY_LOW
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.scores import study_models
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.parts.charts import LineChart
from onemb_desktop.summaries.parts.tables import Headline, Table
from onemb_desktop.summaries.scores import breakdown, leaderboard, pass_at_k, sections
from onemb_desktop.summaries.scores.leaderboard_tables import ComparisonLink
from onemb_desktop.summaries.scores.model_cells import (
    AboutEntrant,
    entrant_name,
)
from onemb_desktop.summaries.scores.rankings import RaterLink
from onemb_desktop.ui.results.drill_down import show_drill_down
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.scores import dialogs
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select, tab_bar
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import Item, column, frame, row, tab_strip
from onemb_desktop.ui.workspace import Workspace

_VERY_LOW_PERCENTS = (10, 20, 30, 40)


def _tab_titles() -> dict[Analysis, str]:
    return {
        Analysis.LEADERBOARD: tr("Leaderboard"),
        Analysis.COMPARISON: tr("Compare"),
        Analysis.BREAKDOWNS: tr("Heat map"),
        Analysis.DISTRIBUTION: tr("Near misses"),
        Analysis.PENALTIES: tr("Penalties"),
        Analysis.ATTEMPTS: tr("Several tries"),
        Analysis.GATED: tr("Gated"),
        Analysis.RANKINGS: tr("By judge"),
        Analysis.SCREENING: tr("Screening"),
    }


def _name_options(entrants: Iterable[AboutEntrant]) -> list[tuple[str, str]]:
    """Return the options of a choice among entrants, each of which stands for its own name."""
    return [(entrant_name(entrant), entrant_name(entrant)) for entrant in entrants]


class ScoresPage(ResultPage[Study]):
    """The leaderboard, with a tab for each further analysis.

    Only the tab that is showing is computed and built. Its choices sit above the cards, and so keep the focus.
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
        missing_is_no.setToolTip(tip(tr("As the benchmarks' own scripts do. The report never does.")))
        missing_is_no.toggled.connect(self.refresh)
        self.tabs = tab_bar(_tab_titles().values())
        self.tabs.currentChanged.connect(self.refresh)
        self._choice_bars = self._build_choice_bars()
        self._tabs_and_choices = frame(column(tab_strip(self.tabs), *self._choice_bars.values(), spacing=0))
        self._tabs_and_choices.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tabs_and_choices.hide()
        cast(QBoxLayout, self.layout()).insertWidget(1, self._tabs_and_choices)  # between the header and the cards
        self._set_focus_order()

    # The choices above each tab

    def _build_choice_bars(self) -> dict[Analysis, QWidget]:
        controls = {
            Analysis.COMPARISON: self._build_comparison_choices(),
            Analysis.BREAKDOWNS: self._build_heat_map_choices(),
            Analysis.DISTRIBUTION: self._build_distribution_choices(),
            Analysis.ATTEMPTS: self._build_curve_choices(),
            Analysis.SCREENING: self._build_screening_choices(),
        }
        return {part: frame(row(*items, None, margins=(20, 8)), "header") for part, items in controls.items()}

    def _build_comparison_choices(self) -> list[Item]:
        self.first = choice(tr("First model"))
        self.second = choice(tr("Second model"))
        self.first.activated.connect(self._compare_chosen_pair)
        self.second.activated.connect(self._compare_chosen_pair)
        return [self.first, label(tr("against"), wrap=False), self.second]

    def _build_heat_map_choices(self) -> list[Item]:
        self.field = choice(tr("Slice"), [(title, key) for key, title in breakdown.heat_map_titles().items()])
        self.field.activated.connect(self.refresh)
        self._find_group = field(tr("Find"), placeholder=tr("Find"))
        self._find_group.setMaximumWidth(240)
        self._find_group.textChanged.connect(self._show_section)
        self._every_group = QCheckBox(tr("Show all"))
        self._every_group.toggled.connect(self._show_section)
        return [self.field, self._find_group, self._every_group]

    def _build_distribution_choices(self) -> list[Item]:
        self._distribution_model = choice(tr("Model"))
        self._distribution_model.activated.connect(self._show_section)
        return [self._distribution_model]

    def _build_curve_choices(self) -> list[Item]:
        self._curve_model = choice(tr("Model"))
        self._curve_model.activated.connect(self._show_section)
        return [self._curve_model]

    def _build_screening_choices(self) -> list[Item]:
        options = [(tr("Very low: under {n}%", n=percent), percent / 100) for percent in _VERY_LOW_PERCENTS]
        self._very_low = choice(tr("Very low"), options)
        select(self._very_low, VERY_LOW)
        self._very_low.activated.connect(self.refresh)
        exclude_button = button(tr("Exclude a task…"), self._ask_to_exclude)
        self._include_button = button(tr("Take back an exclusion…"), self._ask_to_include)
        return [self._very_low, exclude_button, self._include_button]

    def _set_focus_order(self) -> None:
        """Let Tab go from the choice of rater to the tabs, and on through their choices."""
        controls = [
            widget
            for widget in self._tabs_and_choices.findChildren(QWidget)
            if widget.parent() in self._choice_bars.values() and not isinstance(widget, QLabel)
        ]
        for before, after in pairwise([self.rater, self.tabs, *controls]):
            self.setTabOrder(before, after)

    def _update_choices(self, study: Study) -> None:
        """Offer the study's entrants, and show only the choices that this tab has a use for."""
        models = study.scores.models
        if study.comparison:
            self._entrants = [Entrant(model.model, model.condition) for model in models]
            for box, side in ((self.first, study.comparison.first), (self.second, study.comparison.second)):
                refill(box, _name_options(models))
                box.setCurrentIndex(self._entrants.index(Entrant(side.model, side.condition)))
        with_scores = [model for model in models if model.complete]
        refill(self._distribution_model, [(tr("All models"), ""), *_name_options(with_scores)])
        with_curves = pass_at_k.with_several_samples(study.attempts or ())
        if with_curves:
            refill(self._curve_model, _name_options(with_curves))
        many_groups = any(len(by_field.groups) > breakdown.COLUMNS_ACROSS_SCREEN for by_field in study.breakdowns or ())
        self._find_group.setVisible(many_groups)
        self._every_group.setVisible(many_groups)
        self._include_button.setVisible(bool(study.scores.excluded))
        nothing_to_choose = {Analysis.COMPARISON: not study.comparison, Analysis.ATTEMPTS: len(with_curves) < 2}
        for part, bar in self._choice_bars.items():
            bar.setVisible(part in study.asked.parts and not nothing_to_choose.get(part))

    def _compare_chosen_pair(self) -> None:
        self._pair = (self._entrants[self.first.currentIndex()], self._entrants[self.second.currentIndex()])
        self.refresh()

    # The figures

    @property
    def missing_is_no(self) -> bool:
        return bool(self._study and self._study.scores.missing_is_no)

    def figures(self, rater: str | None) -> Callable[[OpenProject], Result[Study]]:
        part = list(_tab_titles())[self.tabs.currentIndex()]
        asked = AnalysisRequest(
            parts=(part,),
            missing_is_no=self._missing_box.isChecked(),
            by=(self.field.currentData(),),
            pair=self._pair,
            low=self._very_low.currentData(),
        )
        return partial(study_models, asked=asked, rater=rater, or_judge=True)

    def present(self, figures: Study) -> None:
        tab_changed = self._study is not None and self._study.asked.parts != figures.asked.parts
        if tab_changed:
            self.body.verticalScrollBar().setValue(0)
        self._study = figures
        scores = figures.scores
        self._baseline_button.setVisible(bool(scores.tasks))
        needs_tabs = scores.has_marks or bool(scores.excluded)  # an exclusion is taken back on Screening
        self._tabs_and_choices.setVisible(needs_tabs)
        if needs_tabs:
            self._update_choices(figures)
            self._show_section()
        else:
            self.invite(leaderboard.headline(scores), "mark" if scores.models else "judges")

    def _show_section(self) -> None:
        """Build the cards of the tab that is showing, from the figures that the page already has."""
        study = self._study
        if study is None:
            return
        (part,) = study.asked.parts
        model_choice = self._curve_model if part is Analysis.ATTEMPTS else self._distribution_model
        view = sections.ViewChoices(
            model=model_choice.currentData() or "",
            containing="" if self._find_group.isHidden() else self._find_group.text(),
            every_group=self._every_group.isChecked(),
        )
        set_notes(self, *sections.export_notes(study))
        self.show_cards(sections.stand_ins_note(study), *self._lay_out(sections.section(study, part, view)))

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
            self.tabs.setCurrentIndex(list(_tab_titles()).index(Analysis.COMPARISON))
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

    def _ask_to_include(self) -> None:
        if self._study and dialogs.ask_to_include(self, self.workspace, self._study.scores.excluded):
            self.workspace.announce_change()
