"""The selected task, beside the list: its prompt, its rubric, the flags and advice on it, and one's own hours."""

from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QWidget

from onemb_desktop.analysis.tasks import check
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.marks import Flag, RaisedFlag
from onemb_desktop.domain.tasks.stages import Stage
from onemb_desktop.domain.tasks.task import Criterion, Task, TaskRow
from onemb_desktop.domain.terms import TaskId, name_key
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.tasks.reading import read_task, task_file, task_flags
from onemb_desktop.operations.tasks.stages import read_review_and_edits
from onemb_desktop.operations.value.own_hours import own_estimate
from onemb_desktop.summaries.parts.numerals import plain, weight
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.marking import dialogs
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.files import open_file, task_content
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.tasks.add_responses import add_responses
from onemb_desktop.ui.tasks.stages import ReviewBar, history_html
from onemb_desktop.ui.value.hours_dialog import HoursDialog
from onemb_desktop.ui.widgets.basics import Elided, button, column, row, tip
from onemb_desktop.ui.widgets.dialogs import dropped_paths
from onemb_desktop.ui.workspace import Workspace

_CRITERIA_SHOWN = 150
_FLAG = "flag-"
_UNDER_DISCUSSION = (Stage.CHANGES_ASKED, Stage.REVISED, Stage.DISPUTED, Stage.EDITED, Stage.REJECTED)
_NOT_RESPONSES = (".csv", ".tsv", ".json", ".jsonl", ".onemb")


def _flags(task: Task, flags: Sequence[RaisedFlag]) -> str:
    texts = {criterion.id: criterion.text or criterion.key for criterion in task.rubric}
    lines = []
    for raised in flags:
        wrong = raised.flag.reason == "wrong"
        said = (
            tr("{name} finds this wrong", name=raised.rater)
            if wrong
            else tr("{name} finds this unclear", name=raised.rater)
        )
        heading = f"{said}: {raised.flag.note}" if raised.flag.note else said
        lines.append(f'<p><span class="penalty">⚑ {escape(heading)}</span><br>{escape(texts[raised.criterion])}</p>')
    return "".join(lines)


def _flag_link(position: int) -> str:
    return f'<a href="{OWN}{_FLAG}{position}">{escape(tr("Flag…"))}</a>'


def _rubric(task: Task) -> str:
    advice: dict[int | None, str] = {}
    for one in check(task.rubric, task.scheme):
        advice[one.position] = (
            advice.get(one.position, "")
            + f'<br><i class="aside">{escape(tr("Advice: {advice}", advice=one.message))}</i>'
        )
    rows = "".join(
        f'<tr><td class="short" align="right">'
        f'<b class="{"penalty" if one.weight < 0 else "aside"}">'
        f'{weight(one.weight)}</b></td><td class="data">{"· " * one.depth}'
        f"{escape(one.text or tr('Criterion {id}', id=one.key))}{advice.get(position, '')}</td>"
        f'<td class="short">{_flag_link(position) if one.leaf else ""}</td></tr>'
        for position, one in enumerate(task.rubric[:_CRITERIA_SHOWN])
    )
    html = f"<p>{advice[None].removeprefix('<br>')}</p>" if None in advice else ""
    html += f'<table cellspacing="0" width="100%">{rows}</table>' if rows else ""
    if (more := len(task.rubric) - _CRITERIA_SHOWN) > 0:
        html += f'<p class="aside">{escape(tr("…and {n:,} more, which Edit shows.", n=more))}</p>'
    return html


class TaskDetail(QFrame):
    def __init__(self, workspace: Workspace, edit: Callable[[TaskId], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAcceptDrops(True)
        self._workspace = workspace
        self._task: Task | None = None
        self._title, self._about = Elided(bold=True), Elided(tone=Tone.MUTED, scale=0.9)
        self.view = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)
        self.view.own_link.connect(self._follow)
        self._mark = button(tr("Mark"), lambda: workspace.task_wanted.emit(self._task.id) if self._task else None)
        self._edit = button(tr("Edit…"), lambda: self._task and edit(self._task.id))
        add = button(tr("Add responses…"), self._add_responses)
        self._hours = button("", self._estimate, "link")
        verbs = row(self._mark, self._edit, add, None, spacing=6)
        self._review = ReviewBar(workspace, self._flag)
        top = column(self._title, self._about, verbs, row(self._hours, None), self._review, spacing=6, margins=(16, 4))
        self.setLayout(column(top, self.view, spacing=6, margins=(2, 10)))

    def show_task(self, listed: TaskRow | None) -> None:
        project = self._workspace.project
        before, place = self._task, self.view.verticalScrollBar().value()
        self._task = task = read_task(project, listed.id) if listed else None
        self.setEnabled(task is not None)
        self._review.setVisible(task is not None)
        held = bool(listed and listed.stage is not Stage.APPROVED and read_settings(project).approved_only)
        self._mark.setEnabled(bool(listed and listed.responses and listed.criteria) and not held)
        self._mark.setToolTip(tip(tr("This project limits marking to approved tasks.") if held else ""))
        self._title.setText(task.title or task.key if task else tr("No task is selected"))
        size = trn("{n} criterion", "{n} criteria", listed.criteria) if listed else ""
        self._about.setText(" · ".join(filter(None, (task.key, size, task.subset, *task.tags))) if task else "")
        own = own_estimate(project, self._workspace.expert, task.id) if task else None
        self._hours.setText(
            tr("Your estimate: {hours} h…", hours=plain(own.hours, 2)) if own else tr("Estimate the hours…")
        )
        if task is None:
            return self.view.show_content(())
        flags = TextSection(_flags(task, task_flags(project, task.id)), tr("Flags"), TextKind.HTML)
        review, edits = read_review_and_edits(project, task.id)
        self._review.show_review(task, review)
        past = TextSection(history_html(review, edits), tr("History"), TextKind.HTML)
        prompt, *given = task_content(task)
        body = (
            flags,
            TextSection(prompt.text, tr("Prompt")),
            *given,
            TextSection(_rubric(task), tr("Rubric"), TextKind.HTML),
        )
        sections = (past, *body) if review.stage in _UNDER_DISCUSSION else (*body, past)
        self.view.show_content(tuple(section for section in sections if section.text))
        if before == task:  # flagging one criterion after another keeps the place
            self.view.verticalScrollBar().setValue(place)
        return None

    def activate(self) -> None:
        (self._mark if self._mark.isEnabled() else self._edit).click()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Texts and folders dropped on a task are its responses. Tables pass on to the window, to be imported."""
        paths = dropped_paths(event)
        event.setAccepted(bool(paths) and not any(path.suffix.lower() in _NOT_RESPONSES for path in paths))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self._add_responses(paths))

    def _add_responses(self, paths: Sequence[Path] = ()) -> None:
        if self._task and add_responses(self, self._workspace, self._task, paths):
            self._workspace.announce_change()

    def _estimate(self) -> None:
        if self._task and HoursDialog(self, self._workspace, self._task).run():
            self._workspace.announce_change()

    def _follow(self, link: str) -> None:
        if link.startswith(_FLAG):
            assert self._task
            self._flag(self, self._task.rubric[int(link.removeprefix(_FLAG))])
        else:
            self._open_attachment(link)

    def _flag(self, parent: QWidget, criterion: Criterion) -> None:
        assert self._task
        project, me = self._workspace.project, self._workspace.expert
        raised = {(one.criterion, name_key(one.rater)): one.flag for one in task_flags(project, self._task.id)}

        def save(flag: Flag | None) -> None:
            marking.set_flag(project, me, criterion.id, criterion.revision, flag)
            self._workspace.announce_change()

        dialogs.flag(parent, criterion, raised.get((criterion.id, name_key(me))), save)

    def _open_attachment(self, number: str) -> None:
        assert self._task
        name = self._task.attachments[int(number)]
        open_file(self, name, task_file(self._workspace.project, self._task.id, name), self._workspace.formulas)
