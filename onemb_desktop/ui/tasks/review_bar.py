"""A task's stage of review, and the steps that are open to whoever is working."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.stages import Action, Review
from onemb_desktop.domain.tasks.task import Criterion, Task
from onemb_desktop.operations.tasks.reading import task_flags
from onemb_desktop.operations.tasks.stages import take_step
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_next_move, stage_cell
from onemb_desktop.ui.widgets.controls import button, choice, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, column, row
from onemb_desktop.ui.workspace import Workspace

_LONGEST_CRITERION_IN_A_LIST = 200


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


class ReviewBar(QWidget):
    def __init__(self, workspace: Workspace, flag_criterion: Callable[[QWidget, Criterion], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._flag_criterion = flag_criterion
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
        steps = row(*other_buttons, None, spacing=6)
        self.setLayout(column(row(self._stage, None, take_up), self._next_move, steps, spacing=5))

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
            items.append(self._flagging_controls(task))
        note = paragraph_field(tr("Note"), placeholder=words.note_hint, lines=4)

        def submit() -> None:
            take_step(workspace.project, workspace.expert, task.id, action, note.toPlainText(), seen=review.version)

        dialog = FormDialog(self, words.verb, *items, note, verb=words.verb, submit=submit)
        note.setFocus()
        if dialog.run():
            workspace.announce_change()

    def _flagging_controls(self, task: Task) -> Item:
        """Make the controls that flag a criterion by keyboard, as the rubric's links do by mouse."""
        leaves = [criterion for criterion in task.rubric if criterion.leaf]
        titles = [quoted(leaf.text or leaf.key, _LONGEST_CRITERION_IN_A_LIST) for leaf in leaves]
        leaf_choice = choice(tr("Criterion"), ((title, index) for index, title in enumerate(titles)))
        count_label = label(tone=Tone.MUTED, scale=0.9)

        def show_count() -> None:
            flagged = {raised.criterion for raised in task_flags(self._workspace.project, task.id)}
            count_label.setText(trn("{n} criterion is flagged.", "{n} criteria are flagged.", len(flagged)))

        def flag_chosen() -> None:
            self._flag_criterion(leaf_choice.window(), leaves[leaf_choice.currentIndex()])
            show_count()

        show_count()
        return column(row(leaf_choice, button(tr("Flag…"), flag_chosen), None), count_label, spacing=4)
