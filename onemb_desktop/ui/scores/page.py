"""Scores: which model is best, and is the difference real?"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QSizePolicy, QWidget

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.analyses import Analysis, Asked, Study
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import results, scores
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.parts.charts import LineChart
from onemb_desktop.summaries.parts.tables import Lead, Table
from onemb_desktop.summaries.scores import analyses, breakdown, leaderboard, pass_at_k
from onemb_desktop.summaries.scores.model_cells import name
from onemb_desktop.summaries.scores.rankings import ByRater
from onemb_desktop.ui.results.drill_down import show_drill_down
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.scores import dialogs
from onemb_desktop.ui.widgets.basics import (
    Item,
    button,
    choice,
    column,
    field,
    frame,
    label,
    refill,
    row,
    select,
    tab_bar,
    tab_strip,
    tip,
)
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.copy_and_save import set_notes
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.workspace import Workspace


def _tabs() -> dict[Analysis, str]:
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


class ScoresPage(ResultPage[Study]):
    """Only the tab that is showing is computed and built. Its choices sit above the cards, and so keep the focus."""

    def __init__(self, workspace: Workspace) -> None:
        missing = QCheckBox(tr("Count missing answers as no"))
        person = button(tr("Add a human's answer…"), lambda: self._changed(dialogs.add_baseline(self, workspace)))
        super().__init__(workspace, tr("Scores"), missing, person)
        self._missing, self._person = missing, person
        self._study: Study | None = None
        self._entrants: list[Entrant] = []
        self._pair: tuple[Entrant, ...] = ()
        missing.setToolTip(tip(tr("As the benchmarks' own scripts do. The report never does.")))
        missing.toggled.connect(self.refresh)
        self.tabs = tab_bar(_tabs().values())
        self.tabs.currentChanged.connect(self.refresh)
        self._bars = self._choices()
        self._top = frame(column(tab_strip(self.tabs), *self._bars.values(), spacing=0))
        self._top.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._top.hide()
        cast(QBoxLayout, self.layout()).insertWidget(1, self._top)
        controls = (one for one in self._top.findChildren(QWidget) if one.parent() in self._bars.values())
        for before, after in pairwise(
            (self.rater, self.tabs, *(one for one in controls if not isinstance(one, QLabel)))
        ):
            self.setTabOrder(before, after)

    def _choices(self) -> dict[Analysis, QWidget]:
        self.first, self.second = choice(tr("First model")), choice(tr("Second model"))
        self.field = choice(tr("Slice"), ((title, key) for key, title in breakdown.titles().items()))
        self._whose, self._curve = choice(tr("Model")), choice(tr("Model"))
        self._low = choice(tr("Very low"), ((tr("Very low: under {n}%", n=n), n / 100) for n in (10, 20, 30, 40)))
        select(self._low, Asked.low)
        self._exclude = button(tr("Exclude a task…"), self._ask_to_exclude)
        self._include = button(tr("Take back an exclusion…"), self._ask_to_include)
        self._every, self._find = QCheckBox(tr("Show all")), field(tr("Find"), placeholder=tr("Find"))
        self._find.setMaximumWidth(240)
        for box in (self.first, self.second):
            box.activated.connect(self._pair_chosen)
        for box in (self.field, self._low):
            box.activated.connect(self.refresh)
        for signal in (self._whose.activated, self._curve.activated, self._every.toggled, self._find.textChanged):
            signal.connect(self._draw)
        bars: dict[Analysis, tuple[Item, ...]] = {
            Analysis.COMPARISON: (self.first, label(tr("against"), wrap=False), self.second),
            Analysis.BREAKDOWNS: (self.field, self._find, self._every),
            Analysis.DISTRIBUTION: (self._whose,),
            Analysis.ATTEMPTS: (self._curve,),
            Analysis.SCREENING: (self._low, self._exclude, self._include),
        }
        return {part: frame(row(*items, None, margins=(20, 8)), "header") for part, items in bars.items()}

    def _pair_chosen(self) -> None:
        self._pair = tuple(self._entrants[box.currentIndex()] for box in (self.first, self.second))
        self.refresh()

    @property
    def missing_is_no(self) -> bool:
        return bool(self._study and self._study.scores.missing_is_no)

    def figures(self, rater: str | None) -> Callable[[OpenProject], results.Result[Study]]:
        part = list(_tabs())[self.tabs.currentIndex()]
        asked = Asked(
            (part,), self._missing.isChecked(), (self.field.currentData(),), self._pair, self._low.currentData()
        )
        return partial(scores.standings, asked=asked, rater=rater, or_judge=True)

    def present(self, figures: Study) -> None:
        if self._study and self._study.asked.parts != figures.asked.parts:
            self.body.verticalScrollBar().setValue(0)
        self._study, models = figures, figures.scores.models
        self._person.setVisible(bool(figures.scores.tasks))
        self._top.setVisible(bool(figures.scores.excluded) or any(model.possible_score for model in models))
        if self._top.isHidden():
            return self.invite(leaderboard.lead(figures.scores), "mark" if models else "judges")
        curves = pass_at_k.repeated(figures.attempts or ())
        if pair := figures.comparison:
            self._entrants = [Entrant(model.model, model.condition) for model in models]
            for box, side in ((self.first, pair.first), (self.second, pair.second)):
                refill(box, ((name(model), name(model)) for model in models))
                box.setCurrentIndex(self._entrants.index(Entrant(side.model, side.condition)))
        refill(self._whose, [(tr("All models"), ""), *((name(one), name(one)) for one in models if one.complete)])
        if curves:
            refill(self._curve, ((name(one), name(one)) for one in curves))
        many = any(len(one.groups) > breakdown.ACROSS for one in figures.breakdowns or ())
        for widget in (self._find, self._every):
            widget.setVisible(many)
        self._include.setVisible(bool(figures.scores.excluded))
        nothing_to_choose = {Analysis.COMPARISON: not pair, Analysis.ATTEMPTS: len(curves) < 2}
        for part, bar in self._bars.items():
            bar.setVisible(part in figures.asked.parts and not nothing_to_choose.get(part))
        return self._draw()

    def _draw(self) -> None:
        if (study := self._study) is None:
            return
        (part,) = study.asked.parts
        model = (self._curve if part is Analysis.ATTEMPTS else self._whose).currentData() or ""
        view = analyses.View(model, "" if self._find.isHidden() else self._find.text(), self._every.isChecked())
        set_notes(self, *analyses.notes(study))
        self.show_cards(analyses.stand_ins(study), *self._cards(analyses.section(study, part, view)))

    def _cards(self, blocks: Iterable[analyses.Block]) -> Iterator[Item]:
        for kind, run in groupby(blocks, type):
            cards = [
                LeadCard(one)
                if isinstance(one, Lead)
                else self.card(one)
                if isinstance(one, Table)
                else chart_card(one)
                for one in run
            ]
            yield from [row(*cards, spacing=14)] if kind is LineChart else cards

    def follow(self, link: object) -> None:
        if isinstance(link, ByRater):
            show_drill_down(self, self.workspace, link.behind, link.rater, missing_is_no=self.missing_is_no)
        elif isinstance(link, leaderboard.Versus):
            self._pair = link.first, link.second
            self.tabs.setCurrentIndex(list(_tabs()).index(Analysis.COMPARISON))
        else:
            super().follow(link)

    def _changed(self, changed: bool) -> None:
        if changed:
            self.workspace.announce_change()

    def _ask_to_exclude(self) -> None:
        if self._study and (found := self._study.screening):
            flagged = {one.task: tr("every model passes") for one in found.all_pass}
            flagged |= {one.task: tr("every model scores very low") for one in found.all_low}
            self._changed(dialogs.exclude(self, self.workspace, self._study.scores.tasks, flagged))

    def _ask_to_include(self) -> None:
        if self._study:
            self._changed(dialogs.include(self, self.workspace, self._study.scores.excluded))
