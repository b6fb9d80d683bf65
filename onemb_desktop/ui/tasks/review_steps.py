"""A task's stage of review, and the steps that are open to whoever is working."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.stages import Action, Review
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.tasks.reading import task_flags
from onemb_desktop.operations.tasks.stages import take_step
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_next_move, stage_cell
from onemb_desktop.ui.widgets.controls import button, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, row
from onemb_desktop.ui.workspace import Workspace


class _StepWords(NamedTuple):
    button: str
    verb: str
    """The title of its dialog, and the button that confirms it."""
    note_hint: str


def _step_words() -> dict[Action, _StepWords]:
    return {
        Action.APPROVE: _StepWords(tr("Approve…"), tr("Approve"), tr("Optional")),
        Action.ASK_CHANGES: _StepWords(
            tr("Ask for changes…"),
            tr("Ask for changes"),
            tr("What should change? Optional if you have flagged criteria."),
        ),
        Action.REVISE: _StepWords(tr("Send the revision…"), tr("Send the revision"), tr("Optional")),
        Action.STAND_BY: _StepWords(tr("Stand by it…"), tr("Stand by it"), tr("Your reason, for the third expert")),
        Action.REJECT: _StepWords(tr("Reject…"), tr("Reject"), tr("Your reason")),
        Action.DRAFT: _StepWords(tr("Take it up…"), tr("Become its author"), tr("Optional")),
    }


class ReviewSteps(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: tuple[Task, Review] | None = None
        self._stage = label(bold=True, wrap=False)
        self._next_move = label(tone=Tone.MUTED, scale=0.9)
        self._buttons = {
            action: button(words.button, partial(self._offer_step, action)) for action, words in _step_words().items()
        }
        for step_button in self._buttons.values():
            step_button.hide()  # together they would widen the window past a small screen
        take_up = self._buttons[Action.DRAFT]
        take_up.setObjectName("link")
        other_buttons = [step_button for step_button in self._buttons.values() if step_button is not take_up]
        line = row(self._stage, self._next_move, take_up, *other_buttons)
        line.setStretchFactor(self._next_move, 1)
        self.setLayout(line)

    def show_review(self, task: Task, review: Review) -> None:
        self._shown = task, review
        stage = stage_cell(review.stage)
        tone = Tone.PLAIN if stage.tone is Tone.MUTED else stage.tone
        set_text_or_hide(self._stage, tr("Review: {stage}", stage=stage.text), tone)
        self._next_move.setText(describe_next_move(review))
        open_steps = review.open_to(self._workspace.expert)
        for action, step_button in self._buttons.items():
            step_button.setVisible(action in open_steps and self._workspace.project.writable)

    def _offer_step(self, action: Action) -> None:
        """Ask for a note, and take the step if the user confirms it."""
        assert self._shown
        task, review = self._shown
        workspace = self._workspace
        words = _step_words()[action]
        who = tr("You are working as {name}.", name=workspace.expert)
        if action is Action.DRAFT:
            who += " " + tr("An author answers requests for changes, and cannot approve the task.")
        items: list[Item] = [label(task.title or task.key), label(who, Tone.MUTED)]
        if action is Action.ASK_CHANGES and task.rubric:
            flagged = {raised.criterion for raised in task_flags(workspace.project, task.id)}
            items.append(label(trn("{n} criterion is flagged.", "{n} criteria are flagged.", len(flagged))))
        note = paragraph_field(tr("Note"), placeholder=words.note_hint, lines=4)

        def submit() -> None:
            take_step(workspace.project, workspace.expert, task.id, action, note.toPlainText(), seen=review.version)

        dialog = FormDialog(self, words.verb, *items, note, verb=words.verb, submit=submit)
        dialog.guards_typing = True
        note.setFocus()
        if dialog.run():
            workspace.announce_change()
