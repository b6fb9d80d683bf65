"""What the lead can do to the tasks that are selected on Value."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations.value.hours import accept_suggestions, take_back_suggestions
from onemb_desktop.summaries.value.hours import describe_accuracy
from onemb_desktop.ui.value.given_values import enter_value
from onemb_desktop.ui.value.rate_picker import choose_task_rate
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.layouts import column, row
from onemb_desktop.ui.workspace import Workspace


class TaskActions(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._tasks: Sequence[TaskValue] = ()
        self._suggestions: Suggestions | None = None
        self._usual_currency = "USD"
        self.accept = button("", self._accept, "primary")
        self.take_back = button("", self._take_back)
        self.rate = button(tr("Choose a rate…"), self._choose_rate)
        self.value = button(tr("Give a value…"), self._enter_value)
        self.setLayout(column(self.accept, self.take_back, row(self.rate, self.value, spacing=6), spacing=6))
        self.offer((), None, self._usual_currency)

    def offer(self, tasks: Sequence[TaskValue], suggestions: Suggestions | None, usual_currency: str) -> None:
        self._tasks = tasks
        self._suggestions = suggestions
        self._usual_currency = usual_currency
        self.setEnabled(bool(tasks))
        acceptable = len(self._acceptable())
        self.accept.setText(trn("Accept the suggestion", "Accept {n} suggestions", acceptable))
        self.accept.setVisible(bool(acceptable))
        accepted = len(self._accepted_keys())
        self.take_back.setText(trn("Take back the suggestion", "Take back {n} suggestions", accepted))
        self.take_back.setVisible(bool(accepted))

    def _acceptable(self) -> list[Suggestion]:
        return self._suggestions.acceptable_for(self._tasks) if self._suggestions else []

    def _accepted_keys(self) -> list[str]:
        return [task.task for task in self._tasks if task.rests_on_suggestion]

    def _accept(self) -> None:
        chosen = self._acceptable()
        if len(chosen) > 1 and self._suggestions:
            question = tr("Count {n:,} suggestions in the totals, until experts estimate those tasks?", n=len(chosen))
            if ask(self, f"{question}\n\n{describe_accuracy(self._suggestions)}", tr("Accept")) is None:
                return
        accept_suggestions(self._workspace.project, self._workspace.expert, chosen)
        self._after_saving()

    def _take_back(self) -> None:
        take_back_suggestions(self._workspace.project, self._workspace.expert, self._accepted_keys())
        self._after_saving()

    def _after_saving(self) -> None:
        self.accept.hide()
        self.take_back.hide()
        self._workspace.announce_change()

    def _choose_rate(self) -> None:
        if choose_task_rate(self, self._workspace, [task.task for task in self._tasks]):
            self._workspace.announce_change()

    def _enter_value(self) -> None:
        enter_value(self, self._workspace, self._tasks, usual_currency=self._usual_currency)
