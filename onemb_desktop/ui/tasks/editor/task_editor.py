"""Writing or editing a task."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFrame, QListWidget, QPushButton, QSizePolicy, QSplitter, QTabWidget, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, cut_short
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.tasks.drafts import EditEffects, TaskDraft
from onemb_desktop.domain.tasks.stages import Action, Stage
from onemb_desktop.domain.terms import OldMarks, TaskId, normalise_wording
from onemb_desktop.operations.tasks.editing import effects_of, read_attachment, save_task, split_names
from onemb_desktop.operations.tasks.reading import task_flags
from onemb_desktop.operations.tasks.stages import read_review_and_edits
from onemb_desktop.summaries.tasks import consequences
from onemb_desktop.ui.tasks.editor.prompt_editor import PromptEditor
from onemb_desktop.ui.tasks.editor.rubric_editor import RubricEditor
from onemb_desktop.ui.widgets.controls import button, choice, field, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form, may_discard, resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_files
from onemb_desktop.ui.widgets.labels import notice
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.widgets.old_marks import ask_old_marks
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.workspace import Workspace

_TIME_SENSITIVITIES = (
    translatable("Time-agnostic"),
    translatable("Weakly time-sensitive"),
    translatable("Strongly time-sensitive"),
)
"""Shown translated, and stored as $OneMillion-Bench writes them."""
_TAB_MARGINS = (12, 12)


def _sensitivity_to_show(stored: str) -> str:
    return tr(stored) if stored in _TIME_SENSITIVITIES else stored


def _sensitivity_to_store(shown: str) -> str:
    return next((level for level in _TIME_SENSITIVITIES if tr(level) == shown), shown)


def _editable_choice(name: str, text: str, options: Sequence[str]) -> QComboBox:
    box = choice(name, ((option, option) for option in options if option))
    box.setEditable(True)
    box.setCurrentText(text)
    return box


def confirm_effects(parent: QWidget, effects: EditEffects) -> OldMarks | None:
    """Tell the user of an edit's effects, if it has any. Return what becomes of old marks, or None not to save."""
    bullets = [f"• {consequence}" for consequence in consequences(effects)]
    if not bullets:
        return OldMarks.KEEP
    text = "\n".join([tr("This edit affects existing work. No mark is deleted."), *bullets])
    if effects.sign_changed or effects.prompt_changed:
        return ask_old_marks(parent, text)
    return None if ask(parent, text, tr("Save")) is None else OldMarks.KEEP


class TaskEditor(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, draft: TaskDraft, domains: Sequence[str]) -> None:
        self._project = workspace.project
        self._writer = workspace.expert
        self._original = draft
        self._files = dict(draft.attachments)
        self.saved: TaskId | None = None
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Parts of the task"))
        self.rubric = RubricEditor(
            draft, task_flags(self._project, draft.base.id) if draft.base else (), workspace.formulas
        )
        self.tabs.addTab(self._build_task_tab(draft), tr("Task"))
        self.tabs.addTab(self._build_details_tab(draft, domains), tr("Details"))
        self.tabs.addTab(self._build_reference_tab(draft), tr("Reference and attachments"))
        title = tr("Edit the task") if draft.base else tr("New task")
        panes = QSplitter(handleWidth=14, childrenCollapsible=False)
        panes.setStyleSheet("QSplitter::handle { background: transparent }")
        panes.addWidget(self.tabs)
        panes.addWidget(self.rubric)
        panes.setSizes([4000, 6000])
        panes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        super().__init__(parent, title, notice(self._changes_asked()), panes, verb=tr("Save"), submit=self._save)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        resize_within_screen(self, 1500, 900)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.accept)
        after_prompt = (self.prompt.turns[-1].text, self.rubric.table, self.rubric.types, self.rubric.rationale)
        for earlier, later in pairwise(after_prompt):
            self.setTabOrder(earlier, later)
        self._as_opened = self._typed_draft()
        (self.rubric.table if draft.base else self.title).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter as going on to the next field. It must never save half a task."""
        focused = self.focusWidget()
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif isinstance(focused, QPushButton):
            focused.click()
        elif self.tabs.isAncestorOf(focused):
            self.focusNextChild()

    def _changes_asked(self) -> str:
        """Return what the reviewer wrote, while the author has yet to answer."""
        if self._original.base is None:
            return ""
        review, _ = read_review_and_edits(self._project, self._original.base.id)
        asked = [step for step in review.steps if step.action is Action.ASK_CHANGES]
        if review.stage is not Stage.CHANGES_ASKED or not asked[-1].note:
            return ""
        return tr("{name} asked for changes", name=asked[-1].expert) + f": {cut_short(asked[-1].note, 600)}"

    def _build_task_tab(self, draft: TaskDraft) -> QFrame:
        self.title = field(tr("Title"), draft.title)
        self.prompt = PromptEditor(draft.prompt)
        return frame(column(form((tr("Title"), self.title)), self.prompt, margins=_TAB_MARGINS))

    def _build_details_tab(self, draft: TaskDraft, domains: Sequence[str]) -> QFrame:
        self.key = field(tr("Id"), draft.key, placeholder=tr("Automatic"))
        self.key.setEnabled(draft.base is None)
        self.key.setCursorPosition(0)
        self.domain = _editable_choice(tr("Domain"), draft.domain, domains)
        self.subset = field(tr("Subset"), draft.subset)
        self.tags = field(tr("Tags"), "; ".join(draft.tags), placeholder=tr("Separate several with ;"))
        levels = [tr(level) for level in _TIME_SENSITIVITIES]
        self.sensitivity = _editable_choice(
            tr("Time sensitivity"), _sensitivity_to_show(draft.time_sensitivity), levels
        )
        self.as_of = field(tr("As of"), draft.as_of, placeholder="2026-06-30")
        rows = form(
            (tr("Id"), self.key),
            (tr("Domain"), self.domain),
            (tr("Subset"), self.subset),
            (tr("Tags"), self.tags),
            (tr("Time sensitivity"), self.sensitivity),
            (tr("As of"), self.as_of),
        )
        return frame(column(rows, margins=_TAB_MARGINS))

    def _build_reference_tab(self, draft: TaskDraft) -> QFrame:
        self.reference_answer = paragraph_field(
            tr("Reference answer"), draft.reference_answer, placeholder=tr("Optional; experts see this")
        )
        self.system_prompt = paragraph_field(tr("System prompt"), draft.system_prompt, placeholder=tr("Optional"))
        self.attachments = QListWidget()
        self.attachments.setAccessibleName(tr("Attachments"))
        self.attachments.addItems(list(self._files))
        buttons = column(button(tr("Attach files…"), self._attach), button(tr("Remove"), self._detach), None)
        rows = form(
            (tr("Reference answer"), self.reference_answer),
            (tr("System prompt"), self.system_prompt),
            (tr("Attachments"), row(self.attachments, buttons)),
        )
        return frame(column(rows, margins=_TAB_MARGINS))

    def _attach(self) -> None:
        for path in choose_files(self, tr("Attach files…")):
            name, data = read_attachment(path)
            if name not in self._files:
                self.attachments.addItem(name)
            self._files[name] = data

    def _detach(self) -> None:
        if item := self.attachments.takeItem(self.attachments.currentRow()):
            del self._files[item.text()]

    def _typed_draft(self) -> TaskDraft:
        return replace(
            self._original,
            key=normalise_wording(self.key.text()),
            title=normalise_wording(self.title.text()),
            domain=normalise_wording(self.domain.currentText()),
            subset=normalise_wording(self.subset.text()),
            tags=split_names(self.tags.text()),
            time_sensitivity=_sensitivity_to_store(normalise_wording(self.sensitivity.currentText())),
            as_of=normalise_wording(self.as_of.text()),
            prompt=self.prompt.prompt(),
            system_prompt=self.system_prompt.toPlainText().rstrip(),
            reference_answer=self.reference_answer.toPlainText().rstrip(),
            rubric=self.rubric.rubric(),
            attachments=tuple(self._files.items()),
        )

    def _save(self) -> None:
        draft = self._typed_draft()
        old_marks = confirm_effects(self, effects_of(self._project, draft))
        if old_marks is None:
            raise CancelledError
        self.saved = save_task(self._project, draft, old_marks, writer=self._writer)

    def reject(self) -> None:
        try:
            untouched = self._typed_draft() == self._as_opened
        except InputError:
            untouched = False
        if untouched or may_discard(self):
            super().reject()


def edit_task(parent: QWidget, workspace: Workspace, draft: TaskDraft, domains: Sequence[str]) -> TaskId | None:
    """Edit a draft, and return its task if it was saved."""
    editor = TaskEditor(parent, workspace, draft, domains)
    editor.run()
    return editor.saved
