"""What the lead chooses for a report, remembered for each project."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QSizePolicy, QWidget

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import (
    Paper,
    ReportKind,
    ReportLanguage,
    ReportOptions,
    ReportSection,
    usual_sections,
)
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.previewing import ReportOffer, fit_to_offer, project_key
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.names import kind_names, section_names
from onemb_desktop.ui.report import remembered
from onemb_desktop.ui.report.scope_picker import Names, ScopePicker
from onemb_desktop.ui.results.result_page import rater_options
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select
from onemb_desktop.ui.widgets.dialogs import form
from onemb_desktop.ui.widgets.labels import label, notice, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import card, column

_LOST_NAMES_SHOWN = 5


class ReportChoices(QWidget):
    changed = Signal()
    title_edited = Signal()
    """More letters may follow."""
    cover_wanted = Signal()
    examples_wanted = Signal()

    def __init__(self, project: OpenProject) -> None:
        super().__init__()
        self._preference_key = f"reports/{project_key(project)}"
        self.options = remembered.recall(self._preference_key)

        self._lost_notice = notice()
        self.kind = choice(tr("Kind"), [(name, kind) for kind, name in kind_names().items()])
        self.judge = choice(tr("Judge"))
        self.cover = button(tr("Recommendation, client, logo…"), self.cover_wanted.emit)
        self.examples = button("", self.examples_wanted.emit)
        self.titles = QCheckBox(tr("List tasks by title"))
        self.title = field(tr("Title"), self.options.title, project.name)
        self.rater = choice(tr("Whose marks"))
        self.rater.setToolTip(tip(tr("Whose marks the scores and earnings rest on.")))
        languages = [("English", ReportLanguage.ENGLISH), ("简体中文", ReportLanguage.CHINESE)]
        self.language = choice(tr("Language"), languages)
        self.paper = choice(tr("Paper"), [("A4", Paper.A4), (tr("US Letter"), Paper.LETTER)])
        self.hide_names = QCheckBox(tr("Hide the experts' names"))
        self.domains = ScopePicker(self, tr("Domains"), self._choose_domains)
        self.subsets = ScopePicker(self, tr("Subsets"), self._choose_subsets)
        self.models = ScopePicker(self, tr("Models"), self._choose_models)
        self.sections = {section: QCheckBox(name) for section, name in section_names().items()}
        self._form = self._make_form()

        advice = label(tr("Page one is always there. A section with no data is left out."), Tone.MUTED, scale=0.9)
        section_card = card(column(*self.sections.values(), spacing=4), advice, title=tr("Sections"))
        self.setLayout(
            column(
                self._lost_notice, card(self._form, self.cover, self.titles, self.hide_names), section_card, spacing=12
            )
        )
        self._connect_signals()
        self._show_options()

    def take_offer(self, offered: Result[ReportOffer]) -> None:
        """Offer what the project now has, and let go of what it has lost."""
        offer = offered.figures
        self.domains.offered = offer.domains
        self.subsets.offered = offer.subsets
        self.models.offered = offer.models
        self.options, lost_names = fit_to_offer(self.options, offered)
        if lost_names:
            names = first_few([quoted(name) for name in lost_names], _LOST_NAMES_SHOWN)
            set_text_or_hide(
                self._lost_notice, tr("No longer in the project, and so no longer chosen: {names}.", names=names)
            )
        refill(self.rater, rater_options(offered))
        refill(self.judge, [(tr("The best judge"), None), *((name, name) for name in offered.judges)])
        self._show_options()

    def _make_form(self) -> QFormLayout:
        layout = form(
            (tr("Kind"), self.kind),
            (tr("Judge"), self.judge),
            (tr("Examples"), self.examples),
            (tr("Title"), self.title),
            (tr("Scores"), self.rater),
            (self.domains.title, self.domains.button),
            (self.subsets.title, self.subsets.button),
            (self.models.title, self.models.button),
            (tr("Language"), self.language),
            (tr("Paper"), self.paper),
        )
        layout.setVerticalSpacing(6)
        for box in (self.kind, self.judge, self.rater, self.language, self.paper):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return layout

    def _connect_signals(self) -> None:
        self.kind.activated.connect(self._choose_kind)
        self.judge.activated.connect(self._choose_judge)
        self.titles.clicked.connect(self._choose_titles)
        self.rater.activated.connect(self._choose_rater)
        self.language.activated.connect(self._choose_language)
        self.paper.activated.connect(self._choose_paper)
        self.hide_names.clicked.connect(self._choose_hide_names)
        self.title.textEdited.connect(self._edit_title)
        for box in self.sections.values():
            box.clicked.connect(self._choose_sections)

    def _choose_kind(self) -> None:
        """Change the kind, and go back to its usual sections."""
        self._choose(replace(self.options, kind=ReportKind(self.kind.currentData()), sections=None))

    def _choose_judge(self) -> None:
        if self.judge.currentData() != self.options.judge:
            self._choose(replace(self.options, judge=self.judge.currentData(), examples=()))

    def choose_examples(self, names: Names | None) -> None:
        """Show these disagreements. With no names onemb picks them, and with None there are none."""
        sections: list[ReportSection] = [
            section for section in self._chosen_sections() if section is not ReportSection.EXAMPLES
        ]
        if names is not None:
            sections.append(ReportSection.EXAMPLES)
        self._choose(replace(self.options, examples=names or (), sections=tuple(sections)))

    def _chosen_sections(self) -> tuple[ReportSection, ...]:
        options = self.options
        return usual_sections(options.kind or ReportKind.AUDIT) if options.sections is None else options.sections

    def _choose_titles(self) -> None:
        self._choose(replace(self.options, titles=self.titles.isChecked()))

    def _choose_rater(self) -> None:
        self._choose(replace(self.options, rater=self.rater.currentData()))

    def _choose_domains(self, domains: Names) -> None:
        self._choose(replace(self.options, domains=domains))

    def _choose_subsets(self, subsets: Names) -> None:
        self._choose(replace(self.options, subsets=subsets))

    def _choose_models(self, models: Names) -> None:
        self._choose(replace(self.options, models=models))

    def _choose_language(self) -> None:
        self._choose(replace(self.options, language=ReportLanguage(self.language.currentData())))

    def _choose_paper(self) -> None:
        self._choose(replace(self.options, paper=Paper(self.paper.currentData())))

    def _choose_hide_names(self) -> None:
        self._choose(replace(self.options, hide_names=self.hide_names.isChecked()))

    def _choose_sections(self) -> None:
        ticked = tuple(section for section, box in self.sections.items() if box.isChecked())
        self._choose(replace(self.options, sections=ticked))

    def _choose(self, options: ReportOptions) -> None:
        self._remember(options)
        self.changed.emit()

    def _edit_title(self, title: str) -> None:
        self._remember(replace(self.options, title=title))
        self.title_edited.emit()

    def _remember(self, options: ReportOptions) -> None:
        self.options = options
        remembered.remember(self._preference_key, options)
        self._lost_notice.hide()
        self._show_options()

    def _show_options(self) -> None:
        options = self.options
        select(self.kind, options.kind)
        select(self.rater, options.rater)
        select(self.judge, options.judge)
        self.titles.setChecked(options.titles)
        select(self.language, options.language)
        select(self.paper, options.paper)
        self.hide_names.setChecked(options.hide_names)
        self.domains.show_chosen(options.domains)
        self.subsets.show_chosen(options.subsets)
        self.models.show_chosen(options.models)

        sections = self._chosen_sections()
        for section, box in self.sections.items():
            box.setChecked(section in sections)

        topics = replace(options, sections=sections).topics
        self._show_examples(is_shown=ReportSection.EXAMPLES in sections)
        self._form.setRowVisible(self.judge, ReportKind.AUDIT in topics and self.judge.count() > 2)
        self._form.setRowVisible(self.examples, ReportKind.AUDIT in topics and self.judge.count() > 1)
        self._form.setRowVisible(self.rater, self.rater.count() > 1 and topics != (ReportKind.AUDIT,))
        for picker in (self.domains, self.subsets, self.models):
            self._form.setRowVisible(picker.button, picker.has_choice_to_make)

    def _show_examples(self, *, is_shown: bool) -> None:
        if not is_shown:
            state = tr("Left out")
        elif self.options.examples:
            state = tr("{n} of your choice", n=len(self.options.examples))
        else:
            state = tr("Picked by onemb")
        self.examples.setText(state + "…")
        self.examples.setAccessibleName(f"{tr('Worked disagreements')}: {state}")
