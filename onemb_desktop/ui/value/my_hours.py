"""The working expert's own hours, beside each task's prompt. No colleague's figure, value or suggestion shows."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QSplitter, QStackedWidget, QWidget

from onemb_desktop.domain.errors import InputError, cut_short
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.estimates import STEPS, EstimatedTask
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.own_hours import own_hours
from onemb_desktop.operations.value.pasted_hours import PastedHours, UnclearIdsError, read_paste
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import what_to_estimate
from onemb_desktop.ui.reading.content import TextKind, TextSection
from onemb_desktop.ui.reading.task import task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.value.hours_grid import HoursGrid, copy_rows
from onemb_desktop.ui.value.hours_sheet import HoursSheet
from onemb_desktop.ui.value.task_panes import holds_every_word, list_beside_task, task_place
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, frame, invitation, row
from onemb_desktop.ui.workspace import Page, Workspace

_SHEETS: WeakKeyDictionary[Workspace, HoursSheet] = WeakKeyDictionary()
"""Unsaved rows outlive the page, which is built anew for another language."""
_BOUNDS = ("low", "high")
_LONGEST_TITLE = 160
_LONGEST_NAME = 40
_PAUSE_MS = 40
"""How long the cursor rests on a task before its prompt is read."""
_PANE_SIZES = (6600, 3400)
_PANE_SIZES_FOR_EVERY_COLUMN = (7600, 2400)


def has_unsaved_hours(workspace: Workspace) -> bool:
    return workspace in _SHEETS and bool(_SHEETS[workspace].drafts)


def how_to_type() -> str:
    return tr("Only your own figures show here. Write them like 2.5, 2h30 or 6-8; each is saved as you go.")


class TaskFilter(NamedTuple):
    title: str
    takes: Callable[[str], bool]
    """Says whether the task with this key is listed."""


class MyHours(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.sheet = _SHEETS.setdefault(workspace, HoursSheet(workspace.project, workspace.expert))
        self.grid = HoursGrid(self.sheet)
        self.search = field(tr("Search"), placeholder=tr("Search titles and ids"))
        self.search.setClearButtonEnabled(True)
        self.domain = choice(tr("Domain"))
        self.domain.setMaximumWidth(190)
        self.only = choice(tr("Show"))
        self.bounds = QCheckBox(tr("Low and high"))
        self.steps = QCheckBox(tr("Steps"))
        self._progress = label(tone=Tone.MUTED, scale=0.9, wrap=False)
        self._unsaved = button("", self._next_unsaved, "link")
        self._message = label(scale=0.9)
        self._message.setMinimumHeight(2 * self._message.fontMetrics().lineSpacing())
        self._insist = button(tr("Save it as it is"), self._insist_on_row)
        self._discard = button(tr("Discard"), self._discard_row)
        self._explained_key = ""
        """The task whose problem is being shown."""
        self._title = label(bold=True)
        self._place = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self.prompt = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)

        self._question = label(what_to_estimate(), bold=True)
        self._hint = label(how_to_type(), Tone.MUTED, scale=0.9)
        self._beside_progress = row(spacing=10)
        self._under_title = column(spacing=4)
        self._panes = self._build_panes()
        self._body = self._build_body()
        import_button = button(tr("Import files…"), self.workspace.import_wanted.emit, "primary")
        self._no_tasks = invitation(tr("This project is empty."), tr("Import tasks to estimate."), import_button)
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation("", tr("Reading the project…")))
        self._stack.addWidget(self._no_tasks)
        self._stack.addWidget(self._body)
        self.setLayout(column(self._stack))

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show_prompt)
        self.grid.moved.connect(self._moved)
        self.grid.changed.connect(self._changed)
        self.grid.changed.connect(self._reveal_columns)
        self.grid.paste_wanted.connect(self.paste)
        self.prompt.own_link.connect(self._open_link)
        for signal in (self.search.textChanged, self.domain.activated, self.only.activated):
            signal.connect(self._list_tasks)
        for box in (self.bounds, self.steps):
            box.toggled.connect(self._show_fields)
            box.clicked.connect(self.enter)
        self._show_fields()

    def _build_panes(self) -> QSplitter:
        tool_row = row(
            self.bounds,
            self.steps,
            None,
            button(tr("Copy the list"), self._copy_list, "link"),
            button(tr("Paste"), self.paste, "link"),
        )
        problem = row(self._message, self._insist, self._discard, spacing=6)
        problem.setStretch(0, 1)
        filters = row(self.search, self.domain, self.only, spacing=8)
        self._tools = frame(tool_row)
        self._problem_row = frame(problem)
        listing = card(filters, self._tools, self.grid, self._problem_row)
        return list_beside_task(listing, (self._title, self._place, self._under_title), self.prompt)

    def _build_body(self) -> QWidget:
        instructions = column(self._question, self._hint, spacing=4)
        progress = column(row(None, self._progress, margins=(6, 0)), self._unsaved, spacing=0)
        opening = row(instructions, progress, self._beside_progress)
        opening.setStretch(0, 1)
        body = column(card(opening), self._panes, spacing=10, margins=(20, 12))
        body.setStretchFactor(self._panes, 1)
        return frame(body)

    def refresh(self) -> None:
        read = partial(own_hours, expert=self.sheet.expert)
        self.workspace.compute(self, read, partial(self._arrived, self.sheet.writes))

    def _arrived(self, writes_when_read: int, tasks: list[EstimatedTask]) -> None:
        if writes_when_read != self.sheet.writes:
            self.refresh()
            return
        is_first_showing = self._stack.currentWidget() is not self._body
        task_count_changed = len(tasks) != len(self.sheet.tasks)
        self.sheet.load(tasks)
        domains = sorted({task.domain for task in tasks})
        refill(self.domain, [(tr("All domains"), None), *((name or tr("No domain"), name) for name in domains)])
        self.domain.setVisible(len(domains) > 1)
        self._offer_filters()
        self._stack.setCurrentWidget(self._body if tasks else self._no_tasks)
        if is_first_showing or task_count_changed:
            self._list_tasks()
            self._reveal_columns([*self.sheet.saved, *self.sheet.drafts])
        self.grid.changed.emit([])
        self._show_prompt()
        if is_first_showing and self.isVisible():
            self.enter()

    def enter(self) -> None:
        self.grid.setFocus()

    def leave(self) -> bool:
        self.grid.commit()
        self._pause.stop()
        self.grid.changed.emit(self.sheet.retry())
        return not has_unsaved_hours(self.workspace)

    def _list_tasks(self) -> None:
        self.grid.show_tasks(self._keys_to_list())

    def _keys_to_list(self) -> list[str]:
        domain = self.domain.currentData()
        search = self.search.text()
        filters = self._filters()
        takes = filters.get(self.only.currentData(), filters["all"]).takes
        return [
            key
            for key, task in self.sheet.tasks.items()
            if takes(key) and domain in (None, task.domain) and holds_every_word(f"{key} {task.title}", search)
        ]

    def _filters(self) -> dict[str, TaskFilter]:
        """Return what the Show box offers, by name."""
        sheet = self.sheet
        return {
            "all": TaskFilter(tr("All tasks"), lambda _: True),
            "to estimate": TaskFilter(tr("To estimate"), lambda key: key in sheet.drafts or key not in sheet.saved),
            "unsaved": TaskFilter(tr("Not saved"), lambda key: key in sheet.drafts),
        }

    def _offer_filters(self) -> None:
        refill(self.only, [(offered.title, name) for name, offered in self._filters().items()])

    def _show_fields(self) -> None:
        fields = ["hours", "note"]
        if self.bounds.isChecked():
            fields += _BOUNDS
        if self.steps.isChecked():
            fields += STEPS
        self.grid.show_fields(fields)
        shows_every_column = self.bounds.isChecked() and self.steps.isChecked()
        self._panes.setSizes(list(_PANE_SIZES_FOR_EVERY_COLUMN if shows_every_column else _PANE_SIZES))

    def _reveal_columns(self, keys: list[str]) -> None:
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
        most_pressing_first = (*keys, self._explained_key, *sheet.drafts)
        self._explain(next((key for key in most_pressing_first if key in sheet.drafts), ""))

    def _moved(self) -> None:
        """Explain the new row's problem. If it has none, the last one stays in view, since Enter moves on."""
        key = self.grid.key
        self._explain(key if key and key in self.sheet.drafts else self._explained_key)
        self._pause.start()

    def _explain(self, key: str) -> None:
        self._explained_key = key
        draft = self.sheet.drafts.get(key)
        self._insist.setVisible(bool(draft and not draft.fields))
        self._discard.setVisible(bool(draft))
        if draft:
            set_text_or_hide(self._message, self._problem(key), Tone.BAD)
        else:
            hint = tr("Enter moves down and Tab across. Paste a column of hours, or rows that start with task ids.")
            set_text_or_hide(self._message, hint, Tone.MUTED)

    def _problem(self, key: str) -> str:
        name = cut_short(self.sheet.tasks[key].title or key, _LONGEST_NAME)
        return tr("“{task}” is not saved. {problem}", task=name, problem=self.sheet.drafts[key].problem)

    def _insist_on_row(self) -> None:
        self._settle_row(self.sheet.insist)

    def _discard_row(self) -> None:
        self._settle_row(self.sheet.discard)

    def _settle_row(self, settle: Callable[[list[str]], None]) -> None:
        self.grid.commit()
        settle([self._explained_key])
        self.grid.changed.emit([])
        self.enter()

    def _next_unsaved(self) -> None:
        self.grid.commit()
        if not self.sheet.drafts.keys() <= set(self.grid.keys):  # the filters hide some
            select(self.domain, None)
            select(self.only, "all")
            self.search.clear()
            self._list_tasks()
        next_row = self.grid.current_row + 1
        round_from_cursor = self.grid.keys[next_row:] + self.grid.keys[:next_row]
        key = next((key for key in round_from_cursor if key in self.sheet.drafts), None)
        if key:
            self._reveal_columns([key])
            at_fault = (name for name in self.sheet.drafts[key].fields if name in self.grid.fields())
            self.grid.go(key, next(at_fault, "hours"))
        self.enter()

    def _show_prompt(self) -> None:
        key = self.grid.key
        if not key:
            self._title.setText(tr("No task is selected"))
            self._place.setText("")
            self.prompt.show_content(())
            return
        task = read_task(self.workspace.project, self.sheet.tasks[key].id)
        self._title.setText(cut_short(task.title or task.key, _LONGEST_TITLE))
        self._place.setText(task_place(task.key, task.domain, task.subset))
        above = self._sections_on(key)
        content = list(task_content(task))
        if above and task.prompt:
            content[0] = TextSection(task.prompt, tr("Prompt"))
        self.prompt.show_content((*above, *content))

    def _sections_on(self, key: str) -> tuple[TextSection, ...]:
        """Return what stands above a task's prompt: the expert's own note, in full."""
        note = self.sheet.texts(key).get("note")
        return (TextSection(f"<p>{escape(note)}</p>", tr("Your note"), TextKind.HTML),) if note else ()

    def _open_link(self, index: str) -> None:
        """Open one of the task's attachments."""
        assert self.grid.key
        project = self.workspace.project
        task = self.sheet.tasks[self.grid.key].id
        self.workspace.open_attachment(self, read_task(project, task), index)

    def _copy_list(self) -> None:
        self.grid.commit()
        fields = self.grid.fields()
        rows = [["task", "title", *fields]]
        for key in self.grid.keys:
            texts = self.sheet.texts(key)
            rows.append([key, self.sheet.tasks[key].title, *(texts.get(name, "") for name in fields)])
        copy_rows(rows)
        advice = tr("Copied. Fill it in a spreadsheet, then paste it back here with its headings.")
        set_text_or_hide(self._message, advice, Tone.GOOD)

    def _read_clipboard(self) -> PastedHours | None:
        """Work out what a paste changes; or return None if the expert is asked about it, and cancels."""
        text = QApplication.clipboard().text()
        rows, _ = self.grid.selected()
        cell = text.strip("\r\n")
        if cell and "\n" not in cell and "\t" not in cell:  # a single cell fills every selected row
            text = "\n".join([cell] * len(rows))
        read = partial(
            read_paste, text, self.sheet.tasks, self.grid.keys[rows.start :], self.grid.fields_from_selection()
        )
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
            set_text_or_hide(self._message, str(error), Tone.BAD)
            return
        if pasted is None:
            return
        self.sheet.change(pasted.changes)
        keys = list(pasted.changes)
        self._reveal_columns(keys)
        self.grid.changed.emit(keys)
        self._report_paste(pasted)

    def _report_paste(self, pasted: PastedHours) -> None:
        problems = [self._problem(key) for key in pasted.changes if key in self.sheet.drafts]
        saved = trn("{n} pasted row is saved.", "{n} pasted rows are saved.", len(pasted.changes) - len(problems))
        if pasted.left_out or len(problems) > 1:
            ask(self, "\n".join((saved, "", *pasted.left_out, *problems)))
        if not problems:
            set_text_or_hide(self._message, f"{saved} {tr('Ctrl+Z undoes the paste.')}", Tone.GOOD)
