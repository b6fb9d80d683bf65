"""The working expert's own hours, beside each task's prompt. No colleague's figure, value or suggestion shows."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QSplitter, QStackedWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.estimates import STEPS, EstimatedTask
from onemb_desktop.operations.tasks.reading import read_task, task_file
from onemb_desktop.operations.value.own_hours import own_hours
from onemb_desktop.operations.value.pasted_hours import Pasted, UnclearIdsError, read_paste
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import guidance
from onemb_desktop.ui.reading.files import open_file, task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.value.hours_grid import HoursGrid, copy_rows
from onemb_desktop.ui.value.hours_sheet import HoursSheet, shortened
from onemb_desktop.ui.widgets.basics import (
    Elided,
    button,
    card,
    choice,
    column,
    field,
    frame,
    invitation,
    label,
    refill,
    row,
    select,
    tell,
)
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.workspace import Page, Workspace

_SHEETS: WeakKeyDictionary[Workspace, HoursSheet] = WeakKeyDictionary()
"""Unsaved rows outlive the page, which is built anew for another theme or language."""
_BOUNDS = ("low", "high")
_PAUSE_MS = 40


def has_unsaved_hours(workspace: Workspace) -> bool:
    return workspace in _SHEETS and bool(_SHEETS[workspace].drafts)


class MyHours(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.sheet = _SHEETS.setdefault(workspace, HoursSheet(workspace.project, workspace.expert))
        self.grid = HoursGrid(self.sheet)
        self.search = field(tr("Search"), placeholder=tr("Search titles and ids"))
        self.search.setClearButtonEnabled(True)
        self.domain = choice(tr("Domain"))
        self.domain.setMaximumWidth(190)
        self.only = choice(
            tr("Show"), ((tr("All tasks"), "all"), (tr("To estimate"), "left"), (tr("Not saved"), "bad"))
        )
        self.bounds, self.steps = QCheckBox(tr("Low and high")), QCheckBox(tr("Steps"))
        self._progress = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._unsaved = button("", self._next_unsaved, "link")
        self._said = label(scale=0.9)
        self._said.setMinimumHeight(2 * self._said.fontMetrics().lineSpacing())
        self._insist = button(tr("Save it as it is"), lambda: self._settle(keep=True))
        self._discard = button(tr("Discard"), lambda: self._settle(keep=False))
        self._about = ""
        """The task whose problem is being shown."""
        self._title, self._place = Elided(bold=True), Elided(tone=Tone.MUTED, scale=0.9)
        self.prompt = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)
        self._stack = QStackedWidget()
        self._lay_out()

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show_prompt)
        self.grid.moved.connect(self._moved)
        self.grid.changed.connect(self._changed)
        self.grid.paste_wanted.connect(self.paste)
        self.prompt.own_link.connect(self._open_attachment)
        for signal in (self.search.textChanged, self.domain.activated, self.only.activated):
            signal.connect(self._list)
        for box in (self.bounds, self.steps):
            box.toggled.connect(self._show_fields)
            box.clicked.connect(self.enter)
        self._show_fields()

    def _lay_out(self) -> None:
        tools = row(
            self.bounds,
            self.steps,
            None,
            button(tr("Copy the list"), self._copy_list, "link"),
            button(tr("Paste"), self.paste, "link"),
        )
        said = row(self._said, self._insist, self._discard, spacing=6)
        said.setStretch(0, 1)
        filters = row(self.search, self.domain, self.only, spacing=8)
        top = column(self._title, self._place, spacing=6, margins=(16, 4))
        panes = QSplitter(handleWidth=14, childrenCollapsible=False)
        panes.setStyleSheet("QSplitter::handle { background: transparent }")
        panes.addWidget(card(filters, tools, self.grid, said))
        panes.addWidget(frame(column(top, self.prompt, spacing=6, margins=(2, 10)), "card"))
        panes.setSizes([6200, 3800])
        self._panes = panes
        alone = tr("Only your own figures show here. Write them like 2.5, 2h30 or 90 min; each is saved as you go.")
        words = column(label(guidance(), bold=True), label(alone, Tone.MUTED, scale=0.9), spacing=4)
        opening = row(words, column(row(None, self._progress, margins=(6, 0)), self._unsaved, spacing=0))
        opening.setStretch(0, 1)
        body = column(card(opening), panes, spacing=14, margins=(20, 18))
        body.setStretchFactor(panes, 1)
        bring = button(tr("Import files…"), self.workspace.import_wanted.emit, "primary")
        self._stack.addWidget(invitation("", tr("Reading the project…")))
        self._stack.addWidget(invitation(tr("This project is empty."), tr("Import tasks to estimate."), bring))
        self._stack.addWidget(frame(body))
        self.setLayout(column(self._stack))

    def refresh(self) -> None:
        read = partial(own_hours, expert=self.sheet.expert)
        self.workspace.compute(self, read, partial(self._arrived, self.sheet.writes))

    def _arrived(self, writes: int, tasks: list[EstimatedTask]) -> None:
        if writes != self.sheet.writes:  # read before the last save
            return self.refresh()
        first, added = self._stack.currentIndex() != 2, len(tasks) != len(self.sheet.tasks)
        self.sheet.load(tasks)
        domains = sorted({task.domain for task in tasks})
        refill(self.domain, [(tr("All domains"), None), *((name or tr("No domain"), name) for name in domains)])
        self.domain.setVisible(len(domains) > 1)
        self._stack.setCurrentIndex(2 if tasks else 1)
        if first or added:
            self._list()
            self._reveal([*self.sheet.saved, *self.sheet.drafts])
        self.grid.changed.emit([])
        self._show_prompt()
        return self.enter() if first and self.isVisible() else None

    def enter(self) -> None:
        self.grid.setFocus()

    def leave(self) -> bool:
        self.grid.commit()
        self._pause.stop()
        self.grid.changed.emit(self.sheet.retry())
        return not has_unsaved_hours(self.workspace)

    def _list(self) -> None:
        sheet, domain, only = self.sheet, self.domain.currentData(), self.only.currentData()
        words = self.search.text().casefold().split()
        self.grid.show_tasks(
            [
                key
                for key, task in sheet.tasks.items()
                if domain in (None, task.domain)
                and (only == "all" or key in sheet.drafts or (only == "left" and key not in sheet.saved))
                and all(word in f"{key} {task.title}".casefold() for word in words)
            ]
        )

    def _show_fields(self) -> None:
        bounds, steps = self.bounds.isChecked(), self.steps.isChecked()
        self.grid.show_fields(("hours", "note", *_BOUNDS * bounds, *STEPS * steps))
        self._panes.setSizes([7600, 2400] if bounds and steps else [6200, 3800])

    def _reveal(self, keys: list[str]) -> None:
        """Show the columns that these rows use."""
        used = {name for key in keys for name in self.sheet.texts(key)}
        for box, names in ((self.bounds, _BOUNDS), (self.steps, STEPS)):
            if used.intersection(names):
                box.setChecked(True)

    def _changed(self, keys: list[str]) -> None:
        sheet = self.sheet
        self._progress.setText(tr("{at:,} of {all:,} estimated", at=len(sheet.saved), all=len(sheet.tasks)))
        self._unsaved.setText(trn("⚑ {n} row is not saved", "⚑ {n} rows are not saved", len(sheet.drafts)))
        self._unsaved.setVisible(bool(sheet.drafts))
        self._explain(next((key for key in (*keys, self._about, *sheet.drafts) if key in sheet.drafts), ""))

    def _moved(self) -> None:
        """A problem stays in view after Enter has moved on from its row."""
        self._explain(self.grid.key if self.grid.key and self.grid.key in self.sheet.drafts else self._about)
        self._pause.start()

    def _explain(self, key: str) -> None:
        draft, self._about = self.sheet.drafts.get(key), key
        self._insist.setVisible(bool(draft and not draft.fields))
        self._discard.setVisible(bool(draft))
        if draft:
            tell(self._said, self._problem(key), Tone.BAD)
        else:
            hint = tr("Enter moves down and Tab across. Paste a column of hours, or rows that start with task ids.")
            tell(self._said, hint, Tone.MUTED)

    def _problem(self, key: str) -> str:
        name = shortened(self.sheet.tasks[key].title or key)
        return tr("“{task}” is not saved. {problem}", task=name, problem=self.sheet.drafts[key].problem)

    def _settle(self, *, keep: bool) -> None:
        self.grid.commit()
        (self.sheet.insist if keep else self.sheet.discard)([self._about])
        self.grid.changed.emit([])
        self.enter()

    def _next_unsaved(self) -> None:
        self.grid.commit()
        if not self.sheet.drafts.keys() <= set(self.grid.keys):
            select(self.domain, None)
            select(self.only, "all")
            self.search.clear()
            self._list()
        keys, after = self.grid.keys, self.grid.at + 1
        if key := next((key for key in keys[after:] + keys[:after] if key in self.sheet.drafts), None):
            self._reveal([key])
            at_fault = (name for name in self.sheet.drafts[key].fields if name in self.grid.fields())
            self.grid.go(key, next(at_fault, "hours"))
        self.enter()

    def _show_prompt(self) -> None:
        key = self.grid.key
        task = read_task(self.workspace.project, self.sheet.tasks[key].id) if key else None
        self._title.setText(task.title or task.key if task else tr("No task is selected"))
        self._place.setText(" · ".join(filter(None, (task.key, task.domain, task.subset))) if task else "")
        self.prompt.show_content(task_content(task) if task else ())

    def _open_attachment(self, number: str) -> None:
        assert self.grid.key
        project, task = self.workspace.project, self.sheet.tasks[self.grid.key].id
        name = read_task(project, task).attachments[int(number)]
        open_file(self, name, task_file(project, task, name), self.workspace.formulas)

    def _copy_list(self) -> None:
        self.grid.commit()
        sheet, names = self.sheet, self.grid.fields()
        rows = (
            [key, sheet.tasks[key].title, *(sheet.texts(key).get(name, "") for name in names)] for key in self.grid.keys
        )
        copy_rows([["task", "title", *names], *rows])
        tell(self._said, tr("Copied. Fill it in a spreadsheet, then paste it back here with its headings."), Tone.GOOD)

    def _read_clipboard(self) -> Pasted | None:
        text, rows = QApplication.clipboard().text(), self.grid.selected()[0]
        if (one := text.strip("\r\n")) and "\n" not in one and "\t" not in one:
            text = "\n".join([one] * len(rows))
        read = partial(read_paste, text, self.sheet.tasks, self.grid.keys[rows.start :], self.grid.onward())
        try:
            return read()
        except UnclearIdsError as unclear:
            answer = ask(self, str(unclear), tr("Task ids"), tr("Hours"))
            return None if answer is None else read(ids=answer == 0)

    def paste(self) -> None:
        self.grid.commit()
        self.enter()
        try:
            pasted = self._read_clipboard()
        except InputError as error:
            return tell(self._said, str(error), Tone.BAD)
        if pasted is None:
            return None
        self.sheet.change(pasted.changes)
        keys = list(pasted.changes)
        self._reveal(keys)
        self.grid.changed.emit(keys)
        unsaved = [self._problem(key) for key in keys if key in self.sheet.drafts]
        done = trn("{n} pasted row is saved.", "{n} pasted rows are saved.", len(keys) - len(unsaved))
        if pasted.left_out or len(unsaved) > 1:
            ask(self, "\n".join((done, "", *pasted.left_out, *unsaved)))
        return None if unsaved else tell(self._said, f"{done} {tr('Ctrl+Z undoes the paste.')}", Tone.GOOD)
