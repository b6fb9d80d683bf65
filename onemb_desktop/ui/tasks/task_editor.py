"""Writing or editing a task."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QListWidget, QTabWidget, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError
from onemb_desktop.domain.language import tr, translatable, trn
from onemb_desktop.domain.tasks.drafts import EditEffects, TaskDraft
from onemb_desktop.domain.terms import OldMarks, TaskId, wording
from onemb_desktop.operations.tasks import editing
from onemb_desktop.ui.importing.import_files import ask_old_marks
from onemb_desktop.ui.tasks.rubric_editor import RubricEditor
from onemb_desktop.ui.widgets.basics import button, choice, column, field, frame, label, paragraph_field, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_files, form, may_discard
from onemb_desktop.ui.workspace import Workspace

_TIMINGS = translatable("Time-agnostic"), translatable("Weakly time-sensitive"), translatable("Strongly time-sensitive")
"""Shown translated, and stored as $OneMillion-Bench writes them."""


def _editable(name: str, text: str, options: Sequence[str]) -> QComboBox:
    box = choice(name, ((option, option) for option in options if option))
    box.setEditable(True)
    box.setCurrentText(text)
    return box


def _consequences(effects: EditEffects) -> list[str]:
    lines = [
        (
            effects.overwrites,
            tr("Somebody else has changed this task since you opened it. Saving replaces their changes."),
        ),
        (
            effects.reworded,
            tr(
                "Marks on reworded criteria stop counting, and those criteria need marking again: {n:,}.",
                n=effects.reworded,
            ),
        ),
        (effects.removed, tr("Marks on removed criteria stop counting: {n:,}.", n=effects.removed)),
        (
            effects.reweighted,
            tr("Marks on criteria with a new weight still count, and scores change: {n:,}.", n=effects.reweighted),
        ),
        (
            effects.incomplete,
            trn(
                "{n} marked response has no score until the new criteria are marked.",
                "{n} marked responses have no score until the new criteria are marked.",
                effects.incomplete,
            ),
        ),
        (
            effects.sign_changed,
            tr("Marks on criteria that change between reward and penalty: {n:,}.", n=effects.sign_changed),
        ),
        (effects.prompt_changed, tr("Marks that were given under the old prompt: {n:,}.", n=effects.prompt_changed)),
        (
            effects.outdates_packets,
            tr("Packets that have gone out keep the old rubric. Marks on reworded or removed criteria will not count."),
        ),
    ]
    return [text for applies, text in lines if applies]


class TaskEditor(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, draft: TaskDraft, domains: Sequence[str]) -> None:
        self._project, self._original, self._writer = workspace.project, draft, workspace.expert
        self.saved: TaskId | None = None
        self._files = dict(draft.attachments)
        self.title, self.key = field(tr("Title"), draft.title), field(tr("Id"), draft.key, tr("Automatic"))
        self.key.setEnabled(draft.base is None)
        self.key.setMaximumWidth(170)
        self.key.setCursorPosition(0)
        self.domain, self.subset = _editable(tr("Domain"), draft.domain, domains), field(tr("Subset"), draft.subset)
        self.tags = field(tr("Tags"), "; ".join(draft.tags), tr("Separate several with ;"))
        timing = tr(draft.time_sensitivity) if draft.time_sensitivity in _TIMINGS else draft.time_sensitivity
        levels = [tr(level) for level in _TIMINGS]
        self.timing, self.as_of = (
            _editable(tr("Time sensitivity"), timing, levels),
            field(tr("As of"), draft.as_of, "2026-06-30"),
        )
        self.prompt = paragraph_field(tr("Prompt"), draft.prompt, tr("What the model was asked"))
        self.answer = paragraph_field(tr("Reference answer"), draft.reference_answer, tr("Optional; experts see this"))
        self.system = paragraph_field(tr("System prompt"), draft.system_prompt, tr("Optional"))
        self.attachments = QListWidget()
        self.attachments.setAccessibleName(tr("Attachments"))
        self.attachments.addItems(list(self._files))
        self.rubric = RubricEditor(draft)

        def beside(name: str) -> QWidget:
            return label(name, wrap=False)

        about = form(
            (tr("Title"), row(self.title, beside(tr("Id")), self.key)),
            (tr("Prompt"), self.prompt),
            (tr("Domain"), row(self.domain, beside(tr("Subset")), self.subset, beside(tr("Tags")), self.tags)),
            (tr("Time sensitivity"), row(self.timing, beside(tr("As of")), self.as_of, None)),
        )
        files = row(
            self.attachments,
            column(button(tr("Attach files…"), self._attach), button(tr("Remove"), self._detach), None),
        )
        more = form(
            (tr("Reference answer"), self.answer), (tr("System prompt"), self.system), (tr("Attachments"), files)
        )
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Parts of the task"))
        self.tabs.addTab(frame(column(about, margins=(12, 12))), tr("Task"))
        self.tabs.addTab(self.rubric, tr("Rubric"))
        self.tabs.addTab(frame(column(more, margins=(12, 12))), tr("Reference and attachments"))
        super().__init__(
            parent, tr("Edit the task") if draft.base else tr("New task"), self.tabs, verb=tr("Save"), submit=self._save
        )
        self.confirm.setDefault(False)  # Enter in a field must not save half a task
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(QSize(920, 660).boundedTo(parent.window().size()))
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.accept)
        self._as_opened = self._typed()
        self.title.setFocus()

    def _attach(self) -> None:
        for path in choose_files(self, tr("Attach files…")):
            name, data = editing.read_attachment(path)
            if name not in self._files:
                self.attachments.addItem(name)
            self._files[name] = data

    def _detach(self) -> None:
        if item := self.attachments.takeItem(self.attachments.currentRow()):
            del self._files[item.text()]

    def _typed(self) -> TaskDraft:
        timing = wording(self.timing.currentText())
        return replace(
            self._original,
            key=wording(self.key.text()),
            title=wording(self.title.text()),
            domain=wording(self.domain.currentText()),
            subset=wording(self.subset.text()),
            tags=editing.split_names(self.tags.text()),
            time_sensitivity=next((level for level in _TIMINGS if tr(level) == timing), timing),
            as_of=wording(self.as_of.text()),
            prompt=self.prompt.toPlainText().rstrip(),
            system_prompt=self.system.toPlainText().rstrip(),
            reference_answer=self.answer.toPlainText().rstrip(),
            rubric=self.rubric.rubric(),
            attachments=tuple(self._files.items()),
        )

    def _save(self) -> None:
        draft = self._typed()
        effects, old_marks = editing.effects_of(self._project, draft), OldMarks.KEEP
        if lines := _consequences(effects):
            text = "\n".join(
                [tr("This edit affects existing work. No mark is deleted."), *(f"• {line}" for line in lines)]
            )
            if effects.sign_changed or effects.prompt_changed:
                if (chosen := ask_old_marks(self, text)) is None:
                    raise CancelledError
                old_marks = chosen
            elif ask(self, text, tr("Save")) is None:
                raise CancelledError
        self.saved = editing.save_task(self._project, draft, old_marks, writer=self._writer)

    def reject(self) -> None:
        try:
            untouched = self._typed() == self._as_opened
        except InputError:
            untouched = False
        if untouched or may_discard(self):
            super().reject()


def edit_task(parent: QWidget, workspace: Workspace, task: TaskId | None, domains: Sequence[str]) -> TaskId | None:
    editor = TaskEditor(parent, workspace, editing.draft_of(workspace.project, task) if task else TaskDraft(), domains)
    editor.run()
    return editor.saved
