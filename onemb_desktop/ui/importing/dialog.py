"""The import dialog: what was recognised and what it would change, rehearsed again after every answer."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, MarkedChangeError, MissingRaterError, OnembError
from onemb_desktop.domain.importing.mapping import OverlapError, SheetView, TableMapping, UnsettledError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.importing.import_files import Rehearsal, rehearse_import
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.summaries.importing.import_result import changes_table, files_by_format, first_rows
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.importing import outcome
from onemb_desktop.ui.importing.column_mapping import ColumnMapping
from onemb_desktop.ui.importing.encoding_choice import EncodingChoice
from onemb_desktop.ui.widgets.controls import button, choice, refill
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, card, column, frame, row, scrolling
from onemb_desktop.ui.widgets.table import listed

_PAUSE_MS = 250
_SIZE_WITH_TABLES = (1120, 720)
_SIZE_WITHOUT_TABLES = (640, 520)
AskToDecide = Callable[[QWidget, InputError, ImportOptions], ImportOptions | None]
"""Asks whose the marks are, or what becomes of old ones. It gives the new options, or None if the user declines."""


class ImportDialog(QDialog):
    """Once accepted, `options` holds the answers."""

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
        self._project = project
        self._paths = paths
        self._options = options
        self._rehearsal = first
        self._ask_to_decide = ask_to_decide
        self._worker = Worker(self)
        self._changes = 0
        """Counts the answers, so that a rehearsal can tell that it is out of date."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._rehearse)
        self._forms: dict[str, ColumnMapping] = {}
        """By the key of their tables."""
        self._keys_to_forget: set[str] = set()
        self._listed_tables: list[str] | None = None
        self._make_widgets()
        self._lay_out()
        self._show_rehearsal(first)
        self.confirm.setDefault(True)
        if self.confirm.isEnabled():
            self.confirm.setFocus()
        else:
            self._cancel.setFocus()
        self._go_to_next_question()

    def _make_widgets(self) -> None:
        self._formats = ElidedLabel(tone=Tone.MUTED)
        self._table_label = label(tr("Table"), wrap=False)
        self._table_choice = choice(tr("Table"))
        self._table_choice.currentIndexChanged.connect(self._show_chosen_table)
        self._form_stack = column()
        self._forms_pane = scrolling(frame(self._form_stack))
        self._encodings = EncodingChoice()
        self._encodings.changed.connect(self._read_file_anew)
        self._first_rows = column()
        self._outcome_pane = scrolling()
        self._not_blind = QCheckBox(tr("The experts had seen a judge's verdicts when they made these marks"))
        self._not_blind.toggled.connect(self._answer_changed)
        self._restate = QCheckBox(tr("These files correct earlier imports, so take every row as it stands"))
        self._restate.toggled.connect(self._answer_changed)
        self._status = label(tone=Tone.MUTED)
        self.confirm = button(tr("Import"), self.accept, "primary")
        self._cancel = button(tr("Cancel"), self.reject)

    def _lay_out(self) -> None:
        title = column(label(self.windowTitle(), scale=1.2, bold=True), self._formats, spacing=2)
        heading = row(title, self._table_label, self._table_choice)
        heading.setStretchFactor(title, 1)
        right = column(self._encodings, self._first_rows, self._outcome_pane)
        right.setStretchFactor(self._outcome_pane, 1)
        body = row(self._forms_pane, right, spacing=14)
        body.setStretchFactor(self._forms_pane, 1)
        body.setStretchFactor(right, 1)
        foot = row(self._status, self._cancel, self.confirm)
        foot.setStretchFactor(self._status, 1)
        whole = column(heading, body, self._not_blind, self._restate, foot, spacing=10, margins=(22, 18))
        whole.setStretchFactor(body, 1)
        self.setLayout(whole)

    @property
    def options(self) -> ImportOptions:
        chosen = {}
        models = {}
        for key, form in self._forms.items():
            if key in self._keys_to_forget:
                chosen[key] = TableMapping()
            else:
                chosen[key] = deepcopy(form.mapping)
                models.update(form.models)
        return replace(
            self._options,
            blind=not self._not_blind.isChecked(),
            restate=self._restate.isChecked(),
            chosen=chosen,
            models=models,
            encodings=dict(self._encodings.chosen),
        )

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self._worker.busy

    def done(self, result: int) -> None:
        self._changes += 1
        self._pause.stop()
        self._worker.stop()
        super().done(result)

    # Answers

    def _answer_changed(self) -> None:
        self._changes += 1
        self._worker.forget()
        self.confirm.setEnabled(False)
        set_text_or_hide(self._status, tr("Checking the files") + "…", Tone.MUTED)
        self._pause.start()

    def _start_afresh(self, key: str) -> None:
        self._keys_to_forget.add(key)
        self._answer_changed()

    def _read_file_anew(self, file: str) -> None:
        """Drop the form of a file whose encoding has changed, since its headers and words may now be others."""
        for table in self._rehearsal.sheets:
            if table.name == file and table.key in self._forms:
                self._remove_form(table.key)
        self._answer_changed()

    def _decide(self, error: InputError) -> None:
        if options := self._ask_to_decide(self, error, self._options):
            self._options = options
            self._answer_changed()

    def _open_questions(self, table: SheetView) -> list[QWidget]:
        return list(self._forms[table.key].unanswered()) if table.key in self._forms else []

    def _go_to_next_question(self) -> None:
        for number, table in enumerate(self._rehearsal.sheets):
            if boxes := self._open_questions(table):
                self._table_choice.setCurrentIndex(number)
                self._forms_pane.ensureWidgetVisible(boxes[0])
                boxes[0].setFocus()
                return

    # Rehearsing

    def _rehearse(self) -> None:
        changes_at_start = self._changes

        def stop_if_out_of_date(_step: str, _share: float) -> None:
            if self._changes != changes_at_start:
                raise CancelledError

        rehearse = partial(rehearse_import, self._project, self._paths, self.options, stop_if_out_of_date)
        self._worker.start(rehearse, self._rehearsed)

    def _rehearsed(self, future: Future[Rehearsal]) -> None:
        try:
            self._show_rehearsal(future.result())
        except OnembError as error:
            set_text_or_hide(self._status, str(error), Tone.BAD)

    def _show_rehearsal(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        result = rehearsal.result
        has_untried_suggestions = self._update_forms()
        self._list_tables()
        self._show_chosen_table()
        self._formats.setText(files_by_format(result, rehearsal.sheets, [path.name for path in self._paths]))
        self._encodings.show_encodings(result.encodings)
        self._not_blind.setVisible(result.expert_marks or self._not_blind.isChecked())
        self._restate.setVisible(bool(result.held_back) or self._restate.isChecked())
        waiting = [
            table for table in rehearsal.sheets if (rehearsal.error or table.proposed) and self._open_questions(table)
        ]
        self._outcome_pane.setWidget(frame(column(*self._outcome_items(waiting))))
        self.confirm.setEnabled(bool(changes_table(result).rows) and not rehearsal.error and not waiting)
        self._show_status(waiting)
        if has_untried_suggestions:
            self._answer_changed()

    def _update_forms(self) -> bool:
        """Bring the forms up to date. Return whether they now suggest answers that might end the error."""
        tables = self._rehearsal.sheets
        error = self._rehearsal.error
        options_before = self.options
        for key in list(self._keys_to_forget):
            self._remove_form(key)
        for table in tables:
            if table.key not in self._forms:
                self._add_form(table)
            self._forms[table.key].update_from(
                table, several=len(tables) > 1, contradicted=isinstance(error, OverlapError)
            )
        suggests_words = any(any(table.proposed_words.values()) for table in tables)
        has_suggested = error is not None and suggests_words and self.options != options_before
        if isinstance(error, OverlapError) and not error.bare:
            for form in self._forms.values():
                has_suggested |= form.suggest_models([table.name for table in error.tables])
        return has_suggested

    def _add_form(self, table: SheetView) -> None:
        form = ColumnMapping(table)
        form.changed.connect(self._answer_changed)
        form.forgotten.connect(partial(self._start_afresh, table.key))
        self._form_stack.addWidget(form)
        form.hide()
        self._forms[table.key] = form

    def _remove_form(self, key: str) -> None:
        self._keys_to_forget.discard(key)
        form = self._forms.pop(key)
        form.hide()
        form.deleteLater()

    def _list_tables(self) -> None:
        """Fit the dialog to the tables. Another encoding can turn a file into one, or back."""
        tables = self._rehearsal.sheets
        names = [table.name for table in tables]
        if names == self._listed_tables:
            return
        self._listed_tables = names
        refill(self._table_choice, [(name, name) for name in names])
        unsettled = [number for number, table in enumerate(tables) if table.unsettled]
        self._table_choice.setCurrentIndex(unsettled[0] if unsettled else 0)
        self._table_choice.setVisible(len(tables) > 1)
        self._table_label.setVisible(len(tables) > 1)
        self._forms_pane.setVisible(bool(tables))
        width, height = _SIZE_WITH_TABLES if tables else _SIZE_WITHOUT_TABLES
        room = self.screen().availableGeometry()
        self.resize(min(width, room.width() - 40), min(height, room.height() - 60))
        if self.isVisible():
            self.move(room.center() - self.rect().center())

    def _show_chosen_table(self) -> None:
        if (item := self._first_rows.takeAt(0)) and (earlier_rows := item.widget()):
            earlier_rows.hide()
            earlier_rows.deleteLater()
        number = self._table_choice.currentIndex()
        if not 0 <= number < len(self._rehearsal.sheets):
            return
        table = self._rehearsal.sheets[number]
        for key, form in self._forms.items():
            form.setVisible(key == table.key)
        self._first_rows.addWidget(card(listed(first_rows(table), 3), title=tr("The first rows")))

    def _outcome_items(self, waiting: list[SheetView]) -> list[Item]:
        """Return the cards of the outcome, then a stretch, unless a list of problems takes that room."""
        items: list[Item] = []
        if waiting:
            boxes = dict.fromkeys(box for table in waiting for box in self._open_questions(table))
            items.append(outcome.questions_card([box.accessibleName() for box in boxes], self._go_to_next_question))
        error = self._rehearsal.error
        if error is None:
            items.append(outcome.changes_card(self._rehearsal.result))
            if notes := outcome.notes_notice(self._rehearsal):
                items.append(notes)
        elif isinstance(error, MissingRaterError | MarkedChangeError):
            items.append(outcome.decision_card(error, partial(self._decide, error)))
        elif isinstance(error, OverlapError) and not error.bare:
            items.append(card(label(str(error))))
        elif isinstance(error, UnsettledError) and not error.problems:
            items.append(label(tr("Answer the questions on the left to see what would be imported."), Tone.MUTED))
        else:
            return [*items, outcome.problems_card(error, self._answer_changed)]
        return [*items, None]

    def _show_status(self, waiting: list[SheetView]) -> None:
        if waiting:
            set_text_or_hide(
                self._status, tr("{file} needs an answer wherever it says “Choose…”.", file=waiting[0].name), Tone.BAD
            )
        elif self._rehearsal.error:
            set_text_or_hide(self._status, tr("Nothing can be imported until this is put right."), Tone.BAD)
        else:
            set_text_or_hide(self._status, tr("Nothing is saved until you choose Import."), Tone.MUTED)
