"""The import dialog: how the files are read and what they would bring, rehearsed again after every answer."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, OnembError
from onemb_desktop.domain.importing.mapping import OverlapError, SheetView, Topic
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.importing.command import equivalent_command
from onemb_desktop.operations.importing.import_files import Rehearsal, preview_import, rehearse_import
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.summaries.importing.import_result import changes_table, files_by_format, unused_in_short
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.importing import outcome
from onemb_desktop.ui.importing.answers import ImportAnswers
from onemb_desktop.ui.importing.encoding_choice import EncodingChoice
from onemb_desktop.ui.importing.first_response import content_of
from onemb_desktop.ui.importing.more_options import ask_more_options
from onemb_desktop.ui.importing.rater_kinds import RaterKinds
from onemb_desktop.ui.importing.table_form import TableForm
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.controls import button, choice, refill
from onemb_desktop.ui.widgets.dialogs import resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_new_project
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, set_tone, tip
from onemb_desktop.ui.widgets.layouts import card, column, frame, refill_with, row, scrolling

_PAUSE_MS = 250
_WIDTHS = (5, 2)
"""Of the table and of the first response beside it."""
AskToDecide = Callable[[QWidget, InputError, ImportOptions], ImportOptions | None]
"""Asks whose the marks are, or what becomes of old ones. It gives the new options, or None if the user declines."""


class ImportDialog(QDialog):
    """Once accepted, `options` holds the answers, and `project` the file that is to be imported into."""

    def __init__(
        self,
        parent: QWidget,
        project: Path,
        paths: Sequence[Path],
        options: ImportOptions,
        first: Rehearsal,
        ask_to_decide: AskToDecide,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import these?"))
        self.project = project
        self._paths = paths
        self._answers = ImportAnswers(options)
        self._rehearsal = first
        self._ask_to_decide = ask_to_decide
        self._worker = Worker(self)
        self._changes = 0
        """Counts the answers, so that a rehearsal can tell that it is out of date."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(partial(self._rehearse, preview_import))
        self._forms: dict[str, TableForm] = {}
        """By their tables' names."""
        self._command_text = ""
        self._make_widgets()
        self._lay_out()
        self._show_rehearsal(first)
        self.confirm.setDefault(True)
        (self.confirm if self.confirm.isEnabled() else self._cancel).setFocus()
        self._go_to_next_question()

    def _make_widgets(self) -> None:
        self._headline = ElidedLabel(scale=1.2, bold=True)
        self._formats = ElidedLabel(tone=Tone.MUTED)
        self._table_choice = choice(tr("Table"))
        self._table_choice.currentIndexChanged.connect(self._show_chosen_table)
        self._grids = column()
        self._questions = column()
        self._encodings = EncodingChoice()
        self._encodings.changed.connect(self._take_encodings)
        self._raters = RaterKinds()
        self._raters.kind_chosen.connect(self._take_kind)
        self._not_blind = QCheckBox(tr("The experts had seen a judge's verdicts when they made these marks"))
        self._not_blind.toggled.connect(lambda seen: self._take_options(replace(self.options, blind=not seen)))
        self._raters_card = card(self._raters, self._not_blind, title=tr("Who marked? Every figure depends on this."))
        self._restate = QCheckBox(tr("These files correct earlier imports, so take every row as it stands"))
        self._restate.toggled.connect(lambda restate: self._take_options(replace(self.options, restate=restate)))
        self._obstacles = column()
        self._notes = column()
        self._formulas = Formulas(self)
        self._first_response = ReadingView(tr("The first response"), self._formulas, scale=0.95, margin=2)
        self._place = button("", self._choose_place, "link")
        self._place.setVisible(not self.project.exists())
        self._status = label(tone=Tone.MUTED)
        self.confirm = button(tr("Import"), self.accept, "primary")
        self._cancel = button(tr("Cancel"), self.reject)

    def _lay_out(self) -> None:
        title = column(self._headline, self._formats, spacing=2)
        heading = row(title, self._table_choice, button(tr("More options…"), self._ask_more_options))
        heading.setStretchFactor(title, 1)
        cards = column(
            self._encodings, self._obstacles, self._raters_card, self._questions, self._restate, self._notes, None
        )
        self._cards_pane = scrolling(frame(cards))
        left = column(self._grids, self._cards_pane)
        left.setStretchFactor(self._cards_pane, 1)
        body = self._body = row(left, card(self._first_response, title=tr("The first response")))
        self.copy_command = button(
            tr("Copy the command"), lambda: QApplication.clipboard().setText(self._command_text), "link"
        )
        foot = row(self._status, self.copy_command, self._place, self._cancel, self.confirm)
        foot.setStretchFactor(self._status, 1)
        whole = column(heading, body, foot, spacing=8, margins=(18, 12))
        whole.setStretchFactor(body, 1)
        self.setLayout(whole)
        resize_within_screen(self, 1340, 760)

    @property
    def options(self) -> ImportOptions:
        return self._answers.options

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self._worker.busy

    def done(self, result: int) -> None:
        self._changes += 1
        self._pause.stop()
        self._worker.stop()
        self._formulas.stop()
        super().done(result)

    # Answers

    def _answer_changed(self) -> None:
        self._changes += 1
        self._worker.forget()
        self.confirm.setEnabled(False)
        set_text_or_hide(self._status, tr("Checking the files") + "…", Tone.MUTED)
        self._pause.start()

    def _table_named(self, name: str) -> SheetView:
        return next(table for table in self._rehearsal.sheets if table.name == name)

    def _take_answer(self, table_name: str, topic: Topic, name: str, answer: str) -> None:
        self._answers.answer(self._rehearsal.sheets, self._table_named(table_name), topic, name, answer)
        self._answer_changed()

    def _take_kind(self, rater: str, kind: str) -> None:
        self._answers.say_kind(self._rehearsal.sheets, rater, RaterKind(kind))
        self._answer_changed()

    def _take_options(self, options: ImportOptions | None) -> None:
        if options:
            self._answers.options = options
            self._answer_changed()

    def _take_encodings(self) -> None:
        self._take_options(replace(self.options, encodings=self.options.encodings | self._encodings.chosen))

    def _ask_more_options(self) -> None:
        self._take_options(ask_more_options(self, self.options))

    def _start_afresh(self, table_name: str) -> None:
        self._answers.start_afresh(self._table_named(table_name))
        self._answer_changed()

    def _choose_place(self) -> None:
        self.project = choose_new_project(self, self.project.name) or self.project
        self._show_command()

    def _go_to_next_question(self) -> None:
        for number, form in enumerate(self._forms.values()):
            if boxes := form.unanswered():
                self._table_choice.setCurrentIndex(number)
                boxes[0].setFocus()
                self._cards_pane.ensureWidgetVisible(boxes[0])
                return

    # Rehearsing

    def _rehearse(self, rehearse: Callable[..., Rehearsal]) -> None:
        changes_at_start = self._changes

        def stop_if_out_of_date(_step: str, _share: float) -> None:
            if self._changes != changes_at_start:
                raise CancelledError

        job = partial(rehearse, self.project, self._paths, self.options, stop_if_out_of_date)
        self._worker.start(job, self._rehearsed)

    def _rehearsed(self, future: Future[Rehearsal]) -> None:
        try:
            self._show_rehearsal(future.result())
        except OnembError as error:
            set_text_or_hide(self._status, str(error), Tone.BAD)

    def _show_rehearsal(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        result = rehearsal.result
        self._show_tables()
        self._headline.setText(outcome.headline(rehearsal))
        set_tone(self._headline, Tone.BAD if rehearsal.error else Tone.PLAIN)
        formats = files_by_format(result, rehearsal.sheets, [path.name for path in self._paths])
        self._formats.setText(" · ".join(filter(None, (formats, unused_in_short(result)))))
        self._encodings.show_encodings(result.encodings)
        self._raters.show_raters({rater.name: rater.kind for rater in result.raters})
        self._raters_card.setVisible(bool(result.raters) or result.expert_marks)
        self._not_blind.setVisible(result.expert_marks or self._not_blind.isChecked())
        self._restate.setVisible(bool(result.held_back) or self._restate.isChecked())
        self._first_response.show_content(content_of(result.first_response))
        self._show_outcome()
        self._show_command()
        self.confirm.setEnabled(bool(changes_table(result).rows) and not rehearsal.error and rehearsal.is_whole)
        if not rehearsal.is_whole:
            self._rehearse(rehearse_import)

    def _show_tables(self) -> None:
        """Fit the forms to the tables. Another encoding or format can turn a file into one, or back."""
        tables = {table.name: table for table in self._rehearsal.sheets}
        for name, form in list(self._forms.items()):
            if name not in tables or not form.fits(tables[name]):
                self._forms.pop(name).remove()
        self._forms = {name: self._forms.get(name) or self._new_form(table) for name, table in tables.items()}
        contradicted = isinstance(self._rehearsal.error, OverlapError)
        for name, form in self._forms.items():
            form.show_table(tables[name], several=len(tables) > 1, contradicted=contradicted)
        with QSignalBlocker(self._table_choice):
            refill(self._table_choice, [(name, name) for name in tables])
        self._table_choice.setVisible(len(tables) > 1)
        for place, width in enumerate(_WIDTHS if tables else (1, 1)):
            self._body.setStretch(place, width)
        self._show_chosen_table()

    def _new_form(self, table: SheetView) -> TableForm:
        form = TableForm(self, table, partial(self._start_afresh, table.name))
        form.answered.connect(partial(self._take_answer, table.name))
        self._grids.addWidget(form.columns_card)
        self._questions.addWidget(form.questions_card)
        return form

    def _show_chosen_table(self) -> None:
        for name, form in self._forms.items():
            form.set_shown(name == self._table_choice.currentData())

    def _show_outcome(self) -> None:
        rehearsal = self._rehearsal
        waiting = [box.accessibleName() for form in self._forms.values() for box in form.unanswered()]
        obstacle = outcome.obstacle_card(
            rehearsal.error, waiting, self._go_to_next_question, self._decide, self._answer_changed
        )
        refill_with(self._obstacles, [obstacle])
        refill_with(self._notes, [] if rehearsal.error else outcome.notes(rehearsal))
        if not rehearsal.is_whole:
            set_text_or_hide(self._status, tr("This is the start of the files. Checking the rest…"), Tone.MUTED)
        else:
            set_text_or_hide(self._status, tr("Nothing is saved until you choose Import."), Tone.MUTED)

    def _decide(self, error: InputError) -> None:
        self._take_options(self._ask_to_decide(self, error, self.options))

    def _show_command(self) -> None:
        rehearsal = self._rehearsal
        self._command_text = equivalent_command(
            self.project, self._paths, self.options, rehearsal.sheets, rehearsal.result
        )
        self.copy_command.setToolTip(tip(self._command_text))
        place = tr(
            "New project: {file} in {folder}. Change…", file=self.project.name[-40:], folder=self.project.parent.name
        )
        self._place.setText(place.replace("&", "&&"))
