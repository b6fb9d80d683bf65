"""A task's stage of review, the steps that are open to whoever is working, and its history."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.operations.tasks.reading import task_flags
from onemb_desktop.operations.tasks.stages import take_step
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import awaited, history, stage_cell
from onemb_desktop.ui.widgets.basics import Item, button, choice, column, label, paragraph_field, row, tell
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.workspace import Workspace

_EVENTS_SHOWN = 100


def history_html(review: Review, edits: Sequence[LoggedEdit]) -> str:
    """Newest first."""
    events = history(review, edits)[::-1]
    html = "".join(
        f'<p>{escape(one.what)} <span class="aside">{one.when}</span>'
        + "".join(f"<br><i>{escape(line)}</i>" for line in one.detail.splitlines())
        + "</p>"
        for one in events[:_EVENTS_SHOWN]
    )
    if (more := len(events) - _EVENTS_SHOWN) > 0:
        html += f'<p class="aside">{escape(tr("…and {n:,} earlier.", n=more))}</p>'
    return html


def _verbs() -> dict[Action, tuple[str, str]]:
    """Each step's button, and its name in the dialog."""
    return {
        Action.APPROVE: (tr("Approve…"), tr("Approve")),
        Action.ASK_CHANGES: (tr("Ask for changes…"), tr("Ask for changes")),
        Action.REVISE: (tr("Send the revision…"), tr("Send the revision")),
        Action.STAND_BY: (tr("Stand by it…"), tr("Stand by it")),
        Action.REJECT: (tr("Reject…"), tr("Reject")),
        Action.DRAFT: (tr("Take it up…"), tr("Become its author")),
    }


class ReviewBar(QWidget):
    def __init__(self, workspace: Workspace, flag: Callable[[QWidget, Criterion], object]) -> None:
        super().__init__()
        self._workspace, self._flag = workspace, flag
        self._shown: tuple[Task, Review] | None = None
        self._stage, self._turn = label(bold=True, wrap=False), label(tone=Tone.MUTED, scale=0.9)
        self._buttons = {action: button(text, partial(self._take, action)) for action, (text, _) in _verbs().items()}
        for one in self._buttons.values():
            one.hide()  # together they would widen the window past a small screen
        take_up = self._buttons[Action.DRAFT]
        take_up.setObjectName("link")
        verbs = row(*(one for one in self._buttons.values() if one is not take_up), None, spacing=6)
        self.setLayout(column(row(self._stage, None, take_up), self._turn, verbs, spacing=5))

    def show_review(self, task: Task, review: Review) -> None:
        self._shown = task, review
        cell, steps = stage_cell(review.stage), review.open_to(self._workspace.expert)
        tell(self._stage, tr("Review: {stage}", stage=cell.text), Tone.PLAIN if cell.tone is Tone.MUTED else cell.tone)
        self._turn.setText(awaited(review))
        for action, one in self._buttons.items():
            one.setVisible(action in steps and self._workspace.project.writable)

    def _flagging(self, task: Task) -> Item:
        """Flagging by keyboard, as the rubric's links do by mouse."""
        leaves = [one for one in task.rubric if one.leaf]
        which = choice(tr("Criterion"), ((quoted(one.text or one.key, 200), n) for n, one in enumerate(leaves)))
        raised = label(tone=Tone.MUTED, scale=0.9)

        def count() -> None:
            n = len({one.criterion for one in task_flags(self._workspace.project, task.id)})
            raised.setText(trn("{n} criterion is flagged.", "{n} criteria are flagged.", n))

        def flag() -> None:
            self._flag(which.window(), leaves[which.currentIndex()])
            count()

        count()
        return column(row(which, button(tr("Flag…"), flag), None), raised, spacing=4)

    def _take(self, action: Action) -> None:
        assert self._shown
        (task, review), workspace, verb = self._shown, self._workspace, _verbs()[action][1]
        hint = {
            Action.ASK_CHANGES: tr("What should change? Optional if you have flagged criteria."),
            Action.STAND_BY: tr("Your reason, for the third expert"),
            Action.REJECT: tr("Your reason"),
        }.get(action, tr("Optional"))
        note = paragraph_field(tr("Note"), placeholder=hint, lines=4)
        who = tr("You are working as {name}.", name=workspace.expert)
        if action is Action.DRAFT:
            who += " " + tr("An author answers requests for changes, and cannot approve the task.")

        def submit() -> None:
            take_step(workspace.project, workspace.expert, task.id, action, note.toPlainText(), seen=review.version)

        flagging = [self._flagging(task)] if action is Action.ASK_CHANGES and task.rubric else []
        dialog = FormDialog(
            self, verb, label(task.title or task.key), label(who, Tone.MUTED), *flagging, note, verb=verb, submit=submit
        )
        note.setFocus()
        if dialog.run():
            workspace.announce_change()
