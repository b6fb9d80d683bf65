"""What was recognised and what it would change, rehearsed again after every answer."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QWidget

from onemb_desktop.domain.errors import (
    CancelledError,
    InputError,
    MarkedChangeError,
    MissingRaterError,
    OnembError,
    ProblemsError,
    quoted,
    some,
)
from onemb_desktop.domain.importing.mapping import Mapping, OverlapError, SheetView, UnsettledError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.importing.import_files import ImportOptions, Rehearsal, rehearse
from onemb_desktop.summaries.importing.import_result import first_rows, import_notes, imported, recognised
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.importing.column_mapping import ColumnMapping
from onemb_desktop.ui.widgets.basics import (
    Elided,
    Item,
    button,
    card,
    choice,
    column,
    frame,
    label,
    notice,
    paragraph_field,
    row,
    scrolling,
    tell,
)
from onemb_desktop.ui.widgets.table import TableView, listed

_PAUSE = 250
Asker = Callable[[QWidget, InputError, ImportOptions], ImportOptions | None]


class ImportDialog(QDialog):
    """Once accepted, `options` holds the answers. `ask` settles whose the marks are, or what becomes of old ones."""

    def __init__(
        self,
        parent: QWidget,
        project: Path,
        paths: Sequence[Path],
        options: ImportOptions,
        first: Rehearsal,
        ask: Asker,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import these?"))
        self._project, self._paths, self._options, self._latest, self._ask = project, paths, options, first, ask
        self._worker, self._round = Worker(self), 0
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._rehearse)
        self._forms: dict[str, ColumnMapping] = {}
        self._afresh: set[str] = set()
        self._stack, self._outcome, self._rows = column(), scrolling(), column()
        self._which = choice(tr("Table"), ((sheet.name, n) for n, sheet in enumerate(first.sheets)))
        self._which.setCurrentIndex(next((n for n, sheet in enumerate(first.sheets) if sheet.unsettled), 0))
        self._which.currentIndexChanged.connect(self._show_sheet)
        self._seen = QCheckBox(tr("The experts had seen a judge's verdicts when they made these marks"))
        self._restate = QCheckBox(tr("These files correct earlier imports, so take every row as it stands"))
        for box in (self._seen, self._restate):
            box.toggled.connect(self._changed)
        self._status, self._found = label(tone=Tone.MUTED), Elided(tone=Tone.MUTED)
        self.confirm, self._cancel = button(tr("Import"), self.accept, "primary"), button(tr("Cancel"), self.reject)
        self._lay_out()
        self._show(first)
        self.confirm.setDefault(True)
        (self.confirm if self.confirm.isEnabled() else self._cancel).setFocus()
        self._next_question()

    def _lay_out(self) -> None:
        sheets, room = self._latest.sheets, self.screen().availableGeometry()
        self._left = scrolling(frame(self._stack))
        right = column(self._rows, self._outcome)
        right.setStretch(1, 1)
        body = row(*[self._left] * bool(sheets), right, spacing=14)
        for n in range(body.count()):
            body.setStretch(n, 1)
        picker: list[Item] = [label(tr("Table"), wrap=False), self._which] if len(sheets) > 1 else []
        heading = row(column(label(self.windowTitle(), scale=1.2, bold=True), self._found, spacing=2), *picker)
        heading.setStretch(0, 1)
        foot = row(self._status, self._cancel, self.confirm)
        foot.setStretch(0, 1)
        layout = column(heading, body, self._seen, self._restate, foot, spacing=10, margins=(22, 18))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        width, height = (1120, 720) if sheets else (640, 520)
        self.resize(min(width, room.width() - 40), min(height, room.height() - 60))

    @property
    def options(self) -> ImportOptions:
        chosen = {key: deepcopy(form.mapping) for key, form in self._forms.items()}
        chosen |= {key: Mapping() for key in self._afresh}
        models = {
            table: name
            for key, form in self._forms.items()
            if key not in self._afresh
            for table, name in form.models.items()
        }
        return replace(
            self._options,
            blind=not self._seen.isChecked(),
            restate=self._restate.isChecked(),
            chosen=chosen,
            models=models,
        )

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._worker.busy

    def _changed(self) -> None:
        self._round += 1
        self._worker.forget()
        self.confirm.setEnabled(False)
        tell(self._status, tr("Checking the files") + "…", Tone.MUTED)
        self._timer.start()

    def _rehearse(self) -> None:
        options, round_ = self.options, self._round

        def progress(_step: str, _share: float) -> None:
            if round_ != self._round:
                raise CancelledError

        self._worker.start(lambda: rehearse(self._project, self._paths, options, progress), self._arrived)

    def _arrived(self, future: Future[Rehearsal]) -> None:
        try:
            self._show(future.result())
        except OnembError as error:
            tell(self._status, str(error), Tone.BAD)

    def _forget(self, key: str) -> None:
        self._afresh.add(key)
        self._changed()

    def _update_forms(self, sheets: list[SheetView], *, contradicted: bool) -> None:
        for key in self._afresh:
            (old := self._forms.pop(key)).hide()
            old.deleteLater()
        self._afresh = set()
        for sheet in sheets:
            if sheet.key not in self._forms:
                form = self._forms[sheet.key] = ColumnMapping(sheet)
                form.changed.connect(self._changed)
                form.forgotten.connect(lambda key=sheet.key: self._forget(key))
                self._stack.addWidget(form)
                form.hide()
            self._forms[sheet.key].update_from(sheet, several=len(sheets) > 1, contradicted=contradicted)
        self._show_sheet()

    def _show_sheet(self) -> None:
        if not 0 <= (number := self._which.currentIndex()) < len(self._latest.sheets):
            return
        sheet = self._latest.sheets[number]
        for key, form in self._forms.items():
            form.setVisible(key == sheet.key)
        if (item := self._rows.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        self._rows.addWidget(card(listed(first_rows(sheet), 3), title=tr("The first rows")))

    def _show(self, found: Rehearsal) -> None:
        self._latest, result, error = found, found.result, found.error
        before = self.options
        self._update_forms(found.sheets, contradicted=isinstance(error, OverlapError))
        untried = error and self.options != before and any(any(s.proposed_words.values()) for s in found.sheets)
        if isinstance(error, OverlapError) and not error.bare:
            tables = [table.name for table in error.tables]
            untried = sum(form.suggest_models(tables) for form in self._forms.values()) > 0 or untried
        self._found.setText(recognised(result, found.sheets, [path.name for path in self._paths]))
        self._seen.setVisible(result.expert_marks or self._seen.isChecked())
        self._restate.setVisible(bool(result.held_back) or self._restate.isChecked())
        waiting = [s for s in found.sheets if (error or s.proposed) and self._forms[s.key].unanswered()]
        table, notes = imported(result), import_notes(result)
        items: list[Item] = []
        fills = False
        if waiting:
            boxes = dict.fromkeys(box for s in waiting for box in self._forms[s.key].unanswered())
            names = some([quoted(box.accessibleName(), 28) for box in boxes])
            onward = button(tr("Go to the next question"), self._next_question, "link")
            items.append(card(label(names), title=tr("Still to answer"), actions=[onward]))
        if isinstance(error, MissingRaterError | MarkedChangeError):
            verb = tr("Say whose marks these are…") if isinstance(error, MissingRaterError) else tr("Decide…")
            items.append(card(label(str(error)), row(button(verb, lambda: self._settle(error), "primary"), None)))
        elif isinstance(error, OverlapError) and not error.bare:
            items.append(card(label(str(error))))
        elif isinstance(error, UnsettledError) and not error.problems:
            items.append(label(tr("Answer the questions on the left to see what would be imported."), Tone.MUTED))
        elif error:
            items.append(_problems(error.problems if isinstance(error, ProblemsError) else [str(error)], self._changed))
            fills = True
        elif table.rows:
            items.append(card(TableView(replace(table, title=tr("Changes"))), title=tr("What would be imported")))
        else:
            items.append(card(label(tr("There is nothing new to import."))))
        if notes and not error:
            prefix = f"{found.sheets[0].name}: " if len(result.files) == len(found.sheets) == 1 else ""
            items.append(notice("\n".join(f"• {note.removeprefix(prefix)}" for note in notes)))
        self._outcome.setWidget(frame(column(*items, *[None] * (not fills))))
        self.confirm.setEnabled(bool(table.rows) and not error and not waiting)
        if waiting:
            tell(self._status, tr("{file} needs an answer wherever it says “Choose…”.", file=waiting[0].name), Tone.BAD)
        elif error:
            tell(self._status, tr("Nothing can be imported until this is put right."), Tone.BAD)
        else:
            tell(self._status, tr("Nothing is saved until you choose Import."), Tone.MUTED)
        if untried:
            self._changed()

    def _next_question(self) -> None:
        for number, sheet in enumerate(self._latest.sheets):
            if boxes := self._forms[sheet.key].unanswered():
                self._which.setCurrentIndex(number)
                self._left.ensureWidgetVisible(boxes[0])
                boxes[0].setFocus()
                return

    def _settle(self, error: InputError) -> None:
        if options := self._ask(self, error, self._options):
            self._options = options
            self._changed()

    def done(self, result: int) -> None:
        self._round += 1
        self._timer.stop()
        self._worker.stop()
        super().done(result)


def _problems(lines: list[str], check: Callable[[], None]) -> QWidget:
    text = "\n".join(lines)
    shown = paragraph_field(tr("Problems"), text)
    shown.setReadOnly(True)
    shown.setMinimumHeight(4 * shown.fontMetrics().lineSpacing())
    copy = button(tr("Copy"), lambda: QApplication.clipboard().setText(text), "link")
    again = row(
        label(tr("Correct the files and save them, then:"), Tone.MUTED, wrap=False),
        button(tr("Check again"), check),
        None,
    )
    return card(shown, again, title=tr("Problems and conflicts"), actions=[copy])
