"""What the lead chooses for a report, remembered for each project."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QSizePolicy, QWidget

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportOptions, usual_sections
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report import previewing
from onemb_desktop.operations.report.previewing import SCOPES, ReportOffer
from onemb_desktop.operations.results import Result
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.names import kind_names, section_names
from onemb_desktop.ui.report import remembered
from onemb_desktop.ui.results.result_page import rater_options
from onemb_desktop.ui.widgets.basics import (
    button,
    card,
    choice,
    column,
    field,
    label,
    notice,
    refill,
    row,
    select,
    tell,
    tip,
)
from onemb_desktop.ui.widgets.dialogs import FormDialog, form


def _pick(parent: QWidget, title: str, names: tuple[str, ...], chosen: tuple[str, ...]) -> tuple[str, ...] | None:
    """The names ticked; none for all of them; None if the lead cancels."""
    listed = QListWidget()
    listed.setAccessibleName(title)
    listed.addItems([name or tr("(none)") for name in names])
    items = [listed.item(n) for n in range(len(names))]

    def tick(wanted: tuple[str, ...]) -> None:
        for item, name in zip(items, names, strict=True):
            item.setCheckState(Qt.CheckState.Checked if name in wanted else Qt.CheckState.Unchecked)

    def ticked() -> tuple[str, ...]:
        found = tuple(
            name for item, name in zip(items, names, strict=True) if item.checkState() is Qt.CheckState.Checked
        )
        if not found:
            raise InputError(tr("Tick at least one."))
        return () if found == names else found

    tick(chosen or names)
    listed.setCurrentRow(0)
    every = row(
        button(tr("Tick all"), lambda: tick(names), "link"), button(tr("Tick none"), lambda: tick(()), "link"), None
    )
    advice = label(tr("The report covers the ones that are ticked. Page one says so if any are left out."), Tone.MUTED)
    dialog = FormDialog(parent, title, advice, listed, every, verb=tr("Choose"), submit=ticked)
    listed.setFocus()
    return ticked() if dialog.run() else None


class Choices(QWidget):
    changed = Signal()
    typed = Signal()
    """The title changed, and more letters may follow."""

    def __init__(self, project: OpenProject) -> None:
        super().__init__()
        self._key = f"reports/{previewing.project_key(project)}"
        self.options = remembered.recall(self._key)
        self._names: dict[str, tuple[str, ...]] = {}
        self._gone = notice()
        self.kind = choice(tr("Kind"), ((name, kind) for kind, name in kind_names().items()))
        self.title = field(tr("Title"), self.options.title, project.name)
        self.rater = choice(tr("Whose marks"))
        self.rater.setToolTip(tip(tr("Whose marks the scores and earnings rest on.")))
        self.language = choice(
            tr("Language"), (("English", ReportLanguage.ENGLISH), ("简体中文", ReportLanguage.CHINESE))
        )
        self.paper = choice(tr("Paper"), (("A4", Paper.A4), (tr("US Letter"), Paper.LETTER)))
        self.hide_names = QCheckBox(tr("Hide the experts' names"))
        self._titles = dict(zip(SCOPES, (tr("Domains"), tr("Subsets"), tr("Models")), strict=True))
        self.scopes = {scope: button("", partial(self._narrow, scope)) for scope in SCOPES}
        self.sections = {section: QCheckBox(name) for section, name in section_names().items()}
        self._form = form(
            (tr("Kind"), self.kind),
            (tr("Title"), self.title),
            (tr("Scores"), self.rater),
            *((self._titles[scope], self.scopes[scope]) for scope in SCOPES),
            (tr("Language"), self.language),
            (tr("Paper"), self.paper),
        )
        self._form.setVerticalSpacing(6)
        for box in (self.kind, self.rater, self.language, self.paper):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        always = label(tr("Page one is always there. A section with no data is left out."), Tone.MUTED, scale=0.9)
        sections = card(column(*self.sections.values(), spacing=4), always, title=tr("Sections"))
        self.setLayout(column(self._gone, card(self._form, self.hide_names), sections, spacing=12))

        self.kind.activated.connect(lambda: self._choose(kind=ReportKind(self.kind.currentData()), sections=None))
        self.rater.activated.connect(lambda: self._choose(rater=self.rater.currentData()))
        self.language.activated.connect(lambda: self._choose(language=ReportLanguage(self.language.currentData())))
        self.paper.activated.connect(lambda: self._choose(paper=Paper(self.paper.currentData())))
        self.hide_names.clicked.connect(lambda: self._choose(hide_names=self.hide_names.isChecked()))
        self.title.textEdited.connect(self._retitle)
        for tick in self.sections.values():
            tick.clicked.connect(
                lambda: self._choose(sections=tuple(one for one, box in self.sections.items() if box.isChecked()))
            )
        self._show()

    def take(self, offered: Result[ReportOffer]) -> None:
        """Offer what the project now has, and let go of what it has lost."""
        self._names = offered.figures.scopes
        self.options, gone = previewing.within(self.options, offered)
        if gone:
            lost = some([quoted(name) for name in gone], 5)
            tell(self._gone, tr("No longer in the project, and so no longer chosen: {names}.", names=lost))
        refill(self.rater, rater_options(offered))
        self._show()

    def _keep(self, options: ReportOptions) -> None:
        self.options = options
        remembered.remember(self._key, options)
        self._gone.hide()
        self._show()

    def _choose(self, **changes: Any) -> None:
        self._keep(replace(self.options, **changes))
        self.changed.emit()

    def _retitle(self, title: str) -> None:
        self._keep(replace(self.options, title=title))
        self.typed.emit()

    def _narrow(self, scope: str) -> None:
        if (names := _pick(self, self._titles[scope], self._names[scope], getattr(self.options, scope))) is not None:
            self._choose(**{scope: names})

    def _show(self) -> None:
        options = self.options
        for box, value in (
            (self.kind, options.kind),
            (self.rater, options.rater),
            (self.language, options.language),
            (self.paper, options.paper),
        ):
            select(box, value)
        self.hide_names.setChecked(options.hide_names)
        sections = usual_sections(options.kind or ReportKind.AUDIT) if options.sections is None else options.sections
        for section, tick in self.sections.items():
            tick.setChecked(section in sections)
        self._form.setRowVisible(self.rater, self.rater.count() > 1)
        for scope, opener in self.scopes.items():
            chosen, known = getattr(options, scope), len(self._names.get(scope, ()))
            said = tr("{n:,} of {total:,}", n=len(chosen), total=known) if chosen else tr("All {n:,}", n=known)
            opener.setText(said + "…")
            opener.setAccessibleName(f"{self._titles[scope]}: {said}")
            opener.setToolTip(tip("\n".join(chosen)))
            self._form.setRowVisible(opener, known > 1 or bool(known and chosen))
