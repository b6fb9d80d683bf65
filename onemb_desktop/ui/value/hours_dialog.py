"""Estimating one task."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.operations.value.own_hours import own_estimate, set_hours
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import (
    RANGE_FIELDS,
    FieldError,
    as_typed,
    describe_doubt,
    field_titles,
    keep_provenance,
    read_estimate,
    what_to_estimate,
)
from onemb_desktop.text.hours import write_hours
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, may_discard
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import column, row
from onemb_desktop.ui.workspace import Workspace


class HoursDialog(FormDialog):
    """Shows only the working expert's own figures."""

    def __init__(self, parent: QWidget, workspace: Workspace, task: Task) -> None:
        self._workspace = workspace
        self._task = task
        self._before = own_estimate(workspace.project, workspace.expert, task.id)
        titles = field_titles() | {"hours": tr("Likely hours")}
        texts = as_typed(self._before)
        self.fields = {name: field(title, texts.get(name, "")) for name, title in titles.items()}

        def side_by_side(*names: str) -> QBoxLayout:
            return row(*(column(label(titles[name], scale=0.9), self.fields[name], spacing=3) for name in names))

        super().__init__(
            parent,
            tr("Your hours"),
            ElidedLabel(task.title or task.key, bold=True),
            label(what_to_estimate(), Tone.MUTED),
            side_by_side(*RANGE_FIELDS),
            label(tr("Or give steps, which add up to the likely hours."), Tone.MUTED),
            side_by_side(*STEPS),
            side_by_side("note"),
            verb=tr("Save"),
            submit=self._save,
        )
        self.resize(520, self.heightForWidth(520))
        self.fields["hours"].setPlaceholderText(tr("2.5, 2h30 or 90 min"))
        for name in ("low", "high", "note"):
            self.fields[name].setPlaceholderText(tr("Optional"))
        for name in STEPS:
            self.fields[name].textEdited.connect(self._add_up_steps)
        self.fields["hours"].setFocus()
        self.fields["hours"].selectAll()

    def _texts(self) -> dict[str, str]:
        texts = {name: box.text().strip() for name, box in self.fields.items()}
        return {name: text for name, text in texts.items() if text}

    def _is_unchanged(self) -> bool:
        return self._texts() == as_typed(self._before)

    def _add_up_steps(self) -> None:
        try:
            total = read_estimate({name: self.fields[name].text() for name in STEPS})
        except FieldError:
            return
        if total:
            self.fields["hours"].setText(write_hours(total.hours))

    def _save(self) -> None:
        if self._is_unchanged():
            return
        try:
            estimate = read_estimate(self._texts())
        except FieldError as error:
            at_fault = self.fields[error.fields[0]]
            at_fault.setFocus()
            at_fault.selectAll()
            raise
        doubt = describe_doubt(estimate, self._before)
        if doubt and ask(self, doubt, tr("Save it as it is"), dismiss=tr("Keep editing")) is None:
            raise CancelledError
        estimate = keep_provenance(estimate, self._before)
        set_hours(self._workspace.project, self._workspace.expert, {self._task.id: estimate})

    def reject(self) -> None:
        if self._is_unchanged() or may_discard(self):
            super().reject()
