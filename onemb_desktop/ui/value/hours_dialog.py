"""Estimating one task."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.operations.value.own_hours import own_estimate, set_hours
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import (
    RANGE,
    FieldError,
    field_titles,
    guidance,
    question,
    read_estimate,
    revised,
    typed,
)
from onemb_desktop.text.hours import write_hours
from onemb_desktop.ui.widgets.basics import Elided, column, field, label, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, may_discard
from onemb_desktop.ui.workspace import Workspace


class HoursDialog(FormDialog):
    """Shows only the working expert's own figures."""

    def __init__(self, parent: QWidget, workspace: Workspace, task: Task) -> None:
        self._workspace, self._task = workspace, task
        self._before = own_estimate(workspace.project, workspace.expert, task.id)
        titles, texts = field_titles() | {"hours": tr("Likely hours")}, typed(self._before)
        self.fields = {name: field(title, texts.get(name, "")) for name, title in titles.items()}

        def across(*names: str) -> QBoxLayout:
            return row(*(column(label(titles[name], scale=0.9), self.fields[name], spacing=3) for name in names))

        super().__init__(
            parent,
            tr("Your hours"),
            Elided(task.title or task.key, bold=True),
            label(guidance(), Tone.MUTED),
            across(*RANGE),
            label(tr("Or give steps, which add up to the likely hours."), Tone.MUTED),
            across(*STEPS),
            across("note"),
            verb=tr("Save"),
            submit=self._save,
        )
        self.resize(520, self.heightForWidth(520))
        self.fields["hours"].setPlaceholderText(tr("2.5, 2h30 or 90 min"))
        for name in ("low", "high", "note"):
            self.fields[name].setPlaceholderText(tr("Optional"))
        for name in STEPS:
            self.fields[name].textEdited.connect(self._add_up)
        self.fields["hours"].setFocus()
        self.fields["hours"].selectAll()

    def _texts(self) -> dict[str, str]:
        return {name: text for name, box in self.fields.items() if (text := box.text().strip())}

    def _add_up(self) -> None:
        try:
            total = read_estimate({name: self.fields[name].text() for name in STEPS})
        except FieldError:
            return
        if total:
            self.fields["hours"].setText(write_hours(total.hours))

    def _save(self) -> None:
        if self._texts() == typed(self._before):
            return
        try:
            estimate = read_estimate(self._texts())
        except FieldError as error:
            self.fields[error.fields[0]].setFocus()
            self.fields[error.fields[0]].selectAll()
            raise
        doubt = question(estimate, self._before)
        if doubt and ask(self, doubt, tr("Save it as it is"), dismiss=tr("Keep editing")) is None:
            raise CancelledError
        set_hours(self._workspace.project, self._workspace.expert, {self._task.id: revised(estimate, self._before)})

    def reject(self) -> None:
        if self._texts() == typed(self._before) or may_discard(self):
            super().reject()
