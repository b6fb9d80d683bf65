"""The selected task, beside the list: its prompt, its rubric, the flags and advice on it, and one's own hours."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QMenu

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.stages import SETTLED, LoggedEdit, Review, Stage
from onemb_desktop.domain.tasks.task import Task, TaskRow
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.tasks.reading import read_task, task_flags
from onemb_desktop.operations.tasks.stages import read_review_and_edits
from onemb_desktop.operations.value.own_hours import own_estimate
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_next_move
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection
from onemb_desktop.ui.reading.task import task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.tasks.add_responses import add_responses
from onemb_desktop.ui.tasks.task_html import flags_html, rubric_html, with_history
from onemb_desktop.ui.value.hours_dialog import HoursDialog
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.file_choosers import dropped_paths
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import column, row
from onemb_desktop.ui.workspace import Workspace

_SUFFIXES_TO_IMPORT = (".csv", ".tsv", ".json", ".jsonl", ".onemb")


class TaskDetail(QFrame):
    def __init__(
        self, workspace: Workspace, edit_task: Callable[[TaskId], object], review: Callable[[], object], more: QMenu
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAcceptDrops(True)
        self._workspace = workspace
        self._edit_task = edit_task
        self._task: Task | None = None
        self._title = ElidedLabel(bold=True)
        self._subtitle = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self.view = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)
        self.view.own_link.connect(self._open_attachment)
        self._mark_button = button(tr("Mark"), self._mark)
        self._edit_button = button(tr("Edit…"), self._edit)
        self._hours_button = button("", self._estimate_hours, "link")
        self._next_move = label(tone=Tone.MUTED, scale=0.9)
        add_button = button(tr("Add responses…"), self._add_responses, "link")
        more_button = button(tr("More") + " ▾", lambda: None)
        more_button.setMenu(more)
        top = column(
            self._title,
            self._subtitle,
            row(self._mark_button, self._edit_button, button(tr("Review"), review), more_button, None, spacing=6),
            row(add_button, self._hours_button, None),
            self._next_move,
            spacing=6,
            margins=(16, 4),
        )
        self.setLayout(column(top, self.view, spacing=6, margins=(2, 10)))

    # Showing a task

    def show_task(self, listed: TaskRow | None) -> None:
        if listed is None:
            self._show_nothing()
            return
        project = self._workspace.project
        task = read_task(project, listed.id)
        is_same_task = task == self._task
        scroll_position = self.view.verticalScrollBar().value()
        self._task = task
        self.setEnabled(True)
        self._update_mark_button(listed)
        self._show_heading(task, listed.criteria)
        review, edits = read_review_and_edits(project, task.id)
        is_under_way = bool(review.steps) and review.stage not in SETTLED
        set_text_or_hide(
            self._next_move, tr("Next, under Review: {move}", move=describe_next_move(review)) if is_under_way else ""
        )
        self.view.show_content(self._sections(task, review, edits))
        if is_same_task:  # flagging one criterion after another keeps the place
            self.view.verticalScrollBar().setValue(scroll_position)

    def _show_nothing(self) -> None:
        self._task = None
        self.setEnabled(False)
        self._next_move.clear()
        self._mark_button.setEnabled(False)
        self._mark_button.setToolTip("")
        self._title.setText(tr("No task is selected"))
        self._subtitle.setText("")
        self._hours_button.setText(tr("Estimate the hours…"))
        self.view.show_content(())

    def _update_mark_button(self, listed: TaskRow) -> None:
        held_back = listed.stage is not Stage.APPROVED and read_settings(self._workspace.project).approved_only
        self._mark_button.setEnabled(listed.responses > 0 and listed.criteria > 0 and not held_back)
        self._mark_button.setToolTip(tip(tr("This project limits marking to approved tasks.") if held_back else ""))

    def _show_heading(self, task: Task, criteria: int) -> None:
        self._title.setText(task.title or task.key)
        facts = (task.key, trn("{n} criterion", "{n} criteria", criteria), task.subset, *task.tags)
        self._subtitle.setText(" · ".join(fact for fact in facts if fact))
        if estimate := own_estimate(self._workspace.project, self._workspace.expert, task.id):
            self._hours_button.setText(tr("Your estimate: {hours} h…", hours=plain(estimate.hours, 2)))
        else:
            self._hours_button.setText(tr("Estimate the hours…"))

    def _sections(self, task: Task, review: Review, edits: Sequence[LoggedEdit]) -> Content:
        flags = task_flags(self._workspace.project, task.id)
        prompt, *given_with_prompt = task_content(task)
        sections = (
            TextSection(flags_html(task, flags), tr("Flags"), TextKind.HTML),
            TextSection(prompt.text, tr("Prompt")),
            *given_with_prompt,
            TextSection(rubric_html(task), tr("Rubric"), TextKind.HTML),
        )
        return with_history(sections, review, edits)

    # Acting on it

    def activate(self) -> None:
        """Mark the task if that is possible, and else edit it."""
        if self._mark_button.isEnabled():
            self._mark_button.click()
        else:
            self._edit_button.click()

    def _mark(self) -> None:
        if self._task:
            self._workspace.task_wanted.emit(self._task.id)

    def _edit(self) -> None:
        if self._task:
            self._edit_task(self._task.id)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take texts and folders as the task's responses. Tables pass on to the window, to be imported."""
        paths = dropped_paths(event)
        event.setAccepted(bool(paths) and not any(path.suffix.lower() in _SUFFIXES_TO_IMPORT for path in paths))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self._add_responses(paths))

    def _add_responses(self, paths: Sequence[Path] = ()) -> None:
        if self._task and add_responses(self, self._workspace, self._task, paths):
            self._workspace.announce_change()

    def _estimate_hours(self) -> None:
        if self._task and HoursDialog(self, self._workspace, self._task).run():
            self._workspace.announce_change()

    def _open_attachment(self, link: str) -> None:
        assert self._task
        self._workspace.open_attachment(self, self._task, link)
